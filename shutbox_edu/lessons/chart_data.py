"""A pooled chart as tidy data. It is made from the summed counts, so no row is any one pupil's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from shutbox_edu.engine.files import File
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.spreadsheets import csv_file
from shutbox_edu.language import phrase, plainly_translated, plural
from shutbox_edu.rules.errors import ShutboxError

MOST_ROWS = 20_000
# Translators: the heading of a column that says whose each result is.
SOURCE = phrase("Source")


@dataclass
class ChartData:
    title: str
    across: str  # What the labels are.
    sources: Mapping[str, Mapping[Any, int]]  # The counts, by whose they are, such as "Class".
    models: Mapping[str, Mapping[Any, Fraction | float]] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # For labels that are ids.

    def file(self, press: Press) -> File:
        """In the language that is being drawn."""
        if not any(any(counts.values()) for counts in self.sources.values()):
            raise ShutboxError(phrase("There are no results yet. Try again when there are some."))
        return self._results() if press.flag("each") else self._counts()

    def _counts(self) -> File:
        expected = [phrase("Expected: {model}", model=name) for name in self.models]
        rows: list[list[object]] = [[SOURCE, self.across, phrase("Count"), *expected]]
        models = [{str(label): p for label, p in model.items()} for model in self.models.values()]
        for source, counts in self.sources.items():
            total = sum(counts.values())
            for label, count in counts.items() if total else ():
                chances = [float(model.get(str(label), 0)) for model in models]
                name = self.names.get(label, label)
                rows.append([source, name, count, *(round(p * total, 2) for p in chances)])
        # Translators: the name of a file.
        return _file(phrase("{title} counts", title=self.title), rows)

    def _results(self) -> File:
        if sum(sum(counts.values()) for counts in self.sources.values()) > MOST_ROWS:
            raise ShutboxError(
                plural(
                    "There is over {count} result. Save the counts instead.",
                    "There are over {count} results. Save the counts instead.",
                    MOST_ROWS,
                )
            )
        rows = [[SOURCE, self.across]]
        for source, counts in self.sources.items():
            for label, count in counts.items():
                rows += [[source, self.names.get(label, label)]] * count
        # Translators: the name of a file.
        return _file(phrase("{title} results", title=self.title), rows)


def _file(title: str, rows: Iterable[Iterable[object]]) -> File:
    return csv_file(plainly_translated(title), (map(plainly_translated, row) for row in rows))
