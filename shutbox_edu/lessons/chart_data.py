"""A pooled chart as tidy data. It is made from the summed counts, so no row is any one pupil's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from shutbox_edu.engine.files import File
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.spreadsheets import csv_file
from shutbox_edu.rules.errors import ShutboxError

MOST_ROWS = 20_000


@dataclass
class ChartData:
    title: str
    across: str  # What the labels are.
    sources: Mapping[str, Mapping[Any, int]]  # The counts, by whose they are, such as "Class".
    models: Mapping[str, Mapping[Any, Fraction | float]] = field(default_factory=dict)

    def file(self, press: Press) -> File:
        if not any(any(counts.values()) for counts in self.sources.values()):
            raise ShutboxError("There are no results yet. Try again when there are some.")
        return self._results() if press.flag("each") else self._counts()

    def _counts(self) -> File:
        expected = [f"Expected: {name}" for name in self.models]
        rows: list[list[object]] = [["Source", self.across, "Count", *expected]]
        models = [{str(label): p for label, p in model.items()} for model in self.models.values()]
        for source, counts in self.sources.items():
            total = sum(counts.values())
            for label, count in counts.items() if total else ():
                chances = [float(model.get(str(label), 0)) for model in models]
                rows.append([source, label, count, *(round(p * total, 2) for p in chances)])
        return csv_file(f"{self.title} counts", rows)

    def _results(self) -> File:
        if sum(sum(counts.values()) for counts in self.sources.values()) > MOST_ROWS:
            raise ShutboxError(f"There are over {MOST_ROWS:,} results. Save the counts instead.")
        rows = [["Source", self.across]]
        for source, counts in self.sources.items():
            for label, count in counts.items():
                rows += [[source, label]] * count
        return csv_file(f"{self.title} results", rows)
