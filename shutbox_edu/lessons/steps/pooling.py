"""The class's results put together."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.step import Counts, Shared, Step, markup
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.pictures.pieces import way_bars
from shutbox_edu.rules.errors import ShutboxError, counted, shown

SIMULATED = 29  # With the pupil, a class of 30.


@dataclass(eq=False, repr=False)
class Pool(Step):
    """An earlier step's results across the class: live, or simulated for a pupil who is alone.

    Each of the `models` gives the chance of every label, and is drawn over the results.
    Real dice are never simulated.
    """

    source: Shared
    _: KW_ONLY
    models: Mapping[str, Mapping[Any, Fraction | float]] = field(default_factory=dict)
    ask: str = ""

    phase = "Our class"
    wording = ("words", "models", "ask")

    def prepare(self) -> None:
        if not isinstance(self.source, Shared):
            raise ShutboxError(f"{shown(self.source)} has no results to pool.")
        self.classmates: list[Any] | None = None  # The lesson keeps this up to date.
        labels = [*self.source.counts()]
        for name, chances in self.models.items():
            if not isinstance(chances, Mapping) or not {*map(str, chances)} <= {*labels}:
                raise ShutboxError(f"The model {shown(name)} must give chances for {labels}.")

    def fresh(self) -> Json:
        return {"simulated": {}}

    def arrive(self) -> None:
        if self.classmates is None and not self.source.real and not self.state["simulated"]:
            random = Random()
            results = (label for _ in range(SIMULATED) for label in self.source.simulated(random))
            self.state["simulated"] = dict(Counter(results))

    def result(self) -> Json | None:
        counts = self.source.counts()
        shared = self.source.done and any(counts.values())
        return self.mark(counts) if shared else None

    def mark(self, counts: Counts) -> Json:
        """One pupil's share of the pool, with the models for the projector to draw."""
        models = {
            str(name): {str(label): round(float(chance), 6) for label, chance in model.items()}
            for name, model in self.models.items()
        }
        mark: Json = {"title": self.source.title(), "counts": counts}
        return mark | {"models": models} if models else mark

    def draw(self) -> Json:
        mine = self.source.counts()
        others: list[Counts] = []
        if self.classmates is None and self.source.real:
            group, who = "You", "Only your own rolls. Real dice are never simulated."
        elif self.classmates is None:
            self.arrive()  # In case the pupil has left a class while on this step.
            group, others = "Simulated class", [self.state["simulated"]]
            who = f"You and {SIMULATED} simulated classmates, played by the computer"
        else:
            others = [mark["counts"] for mark in self.classmates if self._alike(mark, mine)]
            group, who = "Our class", f"You and {counted(len(others), 'classmate')} so far"
            if not others:
                who = "Only you so far. Classmates will appear as they finish."
        ours = {label: n + sum(each.get(label, 0) for each in others) for label, n in mine.items()}
        if self.source.real and not any(ours.values()):
            who = "No real dice have been entered, so there is no chart."
            return {"blocks": [], "who": who, "ask": self.ask}
        drawn: Json = {"blocks": self._charts(mine, ours, group), "who": who, "ask": self.ask}
        if len(self.models) > 1 and len(mine) == 2:  # The models have taken the pupil's own chart.
            drawn["recall"] = ["Your own:", ", ".join(f"{label} {n}" for label, n in mine.items())]
        return drawn

    def _alike(self, mark: object, mine: Counts) -> bool:
        """A classmate may have done the step before the lesson was edited."""
        return (
            isinstance(mark, dict)
            and mark.get("title") == self.source.title()
            and set(mark.get("counts", ())) == set(mine)
        )

    def _charts(self, mine: Counts, ours: Counts, group: str) -> list[Json]:
        source = self.source
        if not source.unit:  # The labels are sums of tiles, for children who cannot read a scale.
            own = [label for label, n in mine.items() if n]
            return [markup(way_bars(ours, own, source.title())) | {"caption": "★ You did this too"}]
        if len(self.models) > 1:
            return [chart(source, f"{m}. {group}", ours, self.models[m]) for m in self.models]
        model = next(iter(self.models.values()), None)
        both = {"You": mine, group: ours}.items()  # Just one, if the group is "You".
        return [chart(source, name, counts, model) for name, counts in both if any(counts.values())]


def chart(
    source: Shared, name: str, counts: Counts, model: Mapping[Any, Fraction | float] | None = None
) -> Json:
    """A bar chart of a step's counts, with its numbers, and with what a model expects."""
    total = sum(counts.values())
    title = f"{name}: {counted(total, source.unit)}"
    columns: list[list[Any]] = [[*counts], [*counts.values()]]
    if model:
        chances = {str(label): chance for label, chance in model.items()}
        columns.append([float(chances.get(label, 0) * total) for label in counts])
    expected = columns[2] if model else None
    bars = bar_chart(counts, counts.values(), title, expected, source.across)
    headings = [source.across or "Result", "Count", "Expected"][: len(columns)]
    return markup(bars, data_table(headings, zip(*columns, strict=True), title))
