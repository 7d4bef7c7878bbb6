"""The class's results put together.

Results are saved and pooled under ids. They read as English, since the first releases saved what
was on show, but they are stored format: reword a step's `title` and `names`, never its ids.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from random import Random
from typing import Any, NotRequired, TypedDict

from shutbox_edu.language import phrase, plural, sentences, translated
from shutbox_edu.language.phrases import with_commas
from shutbox_edu.lessons.chart_data import ChartData
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Figure, Stage
from shutbox_edu.lessons.step import AnyStep, Counts, Phase, S, Step
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.pictures.pieces import tally_marks, way_bars, way_towers
from shutbox_edu.pictures.svg import Markup
from shutbox_edu.rules.errors import ShutboxError, shown

SIMULATED = 29  # With the pupil, a class of 30.
MOST_TOWERS = 12  # With more side by side, their tiles could not be read.
YOU, RESULT = phrase("You"), phrase("Result")


class Shared(Step[S]):
    """A step whose results a class can pool."""

    topic: str  # Names the mark.
    pool_id: str  # Tells its task from others of the topic. Only results of one task are pooled.
    title: str
    names: Mapping[str, str] = {}  # What its labels are called, unless they are numbers or sums.
    across: str = ""  # What the labels are.
    of_ways = False  # They are sums of tiles, and are drawn as tiles.
    own_chart = True  # Whether one pupil has enough results for a chart beside the class's.
    real = False  # Results from real dice, for which the computer must not stand in.

    def counts(self) -> Counts:
        """The pupil's results, by the id of every label, in display order."""
        raise NotImplementedError

    def simulated(self, random: Random) -> Iterable[str]:
        """The labels that one simulated classmate gets, each as often as they get it."""
        raise NotImplementedError

    def amount(self, results: int) -> str:
        """So many results, in words."""
        return plural("{count} roll", "{count} rolls", results)

    def name_of(self, label: str) -> str:
        return self.names.get(label, label)


def tiles_id(tiles: Sequence[int]) -> str:
    """Tiles as an id spells them: "1, 2 and 5". Unlike `listed`, this can never change."""
    *rest, last = map(str, tiles)
    return f"{', '.join(rest)} and {last}" if rest else last


class Share(TypedDict):
    """A pool's mark: one pupil's counts, with the models for the projector to draw."""

    title: str  # The step's `pool_id`.
    counts: Counts
    models: NotRequired[dict[str, dict[str, float]]]


class PoolState(TypedDict):
    simulated: Counts
    brought_on: NotRequired[bool]  # The pupil came with their own part unfinished.


def is_tally(counts: object) -> bool:
    """A mark may have come in a file, so it can hold anything."""
    return isinstance(counts, dict) and all(
        type(count) is int and 0 <= count < 10**12 for count in counts.values()
    )


@dataclass(eq=False, repr=False)
class Pool(Step[PoolState]):
    """An earlier step's results across the class: live, or simulated for a pupil who is alone.

    Each of the `models` gives the chance of every label, and is drawn over the results.
    Real dice are never simulated.
    """

    source: Shared[Any]
    _: KW_ONLY
    models: Mapping[str, Mapping[Any, Fraction | float]] = field(default_factory=dict)
    ask: str = ""

    phase = Phase(phrase("Our class"), "chart")
    wording = ("words", "models", "ask")

    def prepare(self) -> None:
        if not isinstance(self.source, Shared):
            raise ShutboxError(f"{shown(self.source)} has no results to pool.")
        self.kind = f"pool:{self.source.topic}"
        self.classmates: list[Any] | None = None
        labels = list(self.source.counts())
        for name, chances in self.models.items():
            if not isinstance(chances, Mapping) or not set(map(str, chances)) <= set(labels):
                raise ShutboxError(f"The model {shown(name)} must give chances for {labels}.")

    def fresh(self) -> PoolState:
        return {"simulated": {}}

    @property
    def waits_for(self) -> list[AnyStep]:
        """The class's dice are for everyone to see, but its ways to make a total are answers."""
        return self.needs if self.source.of_ways else []

    def gather(self, classmates: Callable[[], list[object] | None]) -> bool:
        before, self.classmates = self.classmates, classmates()
        return self.classmates != before

    def arrive(self) -> None:
        if not self.source.of_ways and not self.source.done:
            self.state["brought_on"] = True
        if self.classmates is None and not self.source.real and not self.state["simulated"]:
            results: Counter[str] = Counter()
            for _ in range(SIMULATED):
                results.update(self.source.simulated(self.random))
            self.state["simulated"] = dict(results)

    def mark_name(self, number: int) -> str:
        return self.kind if number == 1 else f"{self.kind}-{number}"

    def result(self) -> Share | None:
        """Whatever counts in the pupil's own chart of the class counts in everyone's."""
        counts, over = self.source.counts(), self.source.done or self.state.get("brought_on")
        return self._share(counts) if over and any(counts.values()) else None

    def simulated_result(self, random: Random, skill: float) -> Share:
        results = Counter(self.source.simulated(random))
        return self._share({label: results[label] for label in self.source.counts()})

    def _share(self, counts: Counts) -> Share:
        share = Share(title=self.source.pool_id, counts=counts)
        for name, model in self.models.items():
            chances = {str(label): round(float(chance), 6) for label, chance in model.items()}
            share.setdefault("models", {})[str(name)] = chances
        return share

    def draw(self) -> Stage:
        mine = self.source.counts()
        others: list[Counts] = []
        who: str
        if self.classmates is None and self.source.real:
            group, who = YOU, phrase("Only your own rolls. Real dice are never simulated.")
        elif self.classmates is None:
            self.arrive()  # In case the pupil has left a class while on this step.
            group, others = phrase("Simulated class"), [self.state["simulated"]]
            who = with_simulated_class()
        else:
            others = [mark["counts"] for mark in self.classmates if self._alike(mark, mine)]
            group, who = phrase("Our class"), so_far(len(others), with_you=any(mine.values()))
            if not others and not self.source.done and not any(mine.values()):
                who = phrase("Nobody has finished yet. Results will appear as they do.")
            elif not others:
                who = phrase("Only you so far. Classmates will appear as they finish.")
        ours = {label: n + sum(each.get(label, 0) for each in others) for label, n in mine.items()}
        if self.source.real and not any(ours.values()):
            who = phrase("No real dice have been entered, so there is no chart.")
            return {"who": who, "ask": self.ask}
        stage = Stage(blocks=self._charts(mine, ours, group), who=who, ask=self.ask, has_data=True)
        # Rival models have taken the place of the pupil's own chart.
        if len(self.models) > 1 and len(mine) == 2 and any(mine.values()):
            own = (f"{translated(self.source.name_of(label))} {n}" for label, n in mine.items())
            stage["recall"] = (phrase("Your own:"), with_commas([*own]))
        return stage

    def data(self) -> ChartData:
        mine = self.source.counts()
        whose, others = phrase("Simulated classmates"), [self.state["simulated"]]
        if self.classmates is not None:
            whose = phrase("Classmates")
            others = [mark["counts"] for mark in self.classmates if self._alike(mark, mine)]
        theirs = {label: sum(each.get(label, 0) for each in others) for label in mine}
        source, across = self.source, self.source.across or RESULT
        return ChartData(
            source.title, across, {YOU: mine, whose: theirs}, self.models, source.names
        )

    def _alike(self, mark: object, mine: Counts) -> bool:
        """A classmate may have done the step before the lesson was edited."""
        return (
            isinstance(mark, dict)
            and mark.get("title") == self.source.pool_id
            and is_tally(mark.get("counts"))
            and set(mark["counts"]) == set(mine)
        )

    def _charts(self, mine: Counts, ours: Counts, group: str) -> list[Figure]:
        source = self.source
        if source.of_ways:  # For children who cannot read a scale.
            own = [label for label, n in mine.items() if n]
            key = phrase("★ You did this too") if own else ""
            bars = way_bars(ours, own, source.title)
            towers = way_towers(ours, own, source.title) if len(ours) <= MOST_TOWERS else ""
            return [Figure(bars, caption=key, loose=True, sideways=towers)]
        if len(self.models) > 1:
            return [
                # Translators: a chart's title, such as "36 outcomes. Our class".
                chart(source, phrase("{model}. {group}", model=name, group=group), ours, model)
                for name, model in self.models.items()
            ]
        model = next(iter(self.models.values()), None)
        mine = mine if source.own_chart else {}
        both = {YOU: mine, group: ours}.items()  # Just one, if the group is YOU.
        return [chart(source, name, counts, model) for name, counts in both if any(counts.values())]


def with_simulated_class() -> str:
    return plural(
        "You and {count} simulated classmate, played by the computer",
        "You and {count} simulated classmates, played by the computer",
        SIMULATED,
    )


def so_far(classmates: int, with_you: bool) -> str:
    if not with_you:
        return plural("{count} classmate so far", "{count} classmates so far", classmates)
    return plural(
        "You and {count} classmate so far", "You and {count} classmates so far", classmates
    )


def tally_task(source: Shared[Any], goes: int, *pictures: str) -> Task:
    how_often = plural("Do this {count} time.", "Do this {count} times.", goes)
    return Task(sentences(source.words, how_often), [*pictures, tally_table(source)])


def tally_table(source: Shared[Any], counts: Counts | None = None, room: int = 0) -> str:
    """With no `counts`, it is to be filled in with a pencil."""
    rows = [
        [source.name_of(label), *((Markup(tally_marks(n, room)), n) if counts else ("", ""))]
        for label, n in (counts or source.counts()).items()
    ]
    return data_table([source.across or RESULT, phrase("Tally"), phrase("Count")], rows)


def chart(
    source: Shared[Any],
    name: str,
    counts: Counts,
    model: Mapping[Any, Fraction | float] | None = None,
) -> Figure:
    """A bar chart of a step's counts, with its numbers, and with what a model expects."""
    total = sum(counts.values())
    # Translators: a chart's title, such as "Our class: 300 rolls".
    title = phrase("{whose}: {amount}", whose=name, amount=source.amount(total))
    labels = [source.name_of(label) for label in counts]
    columns: dict[str, Iterable[object]] = {source.across or RESULT: labels}
    columns[phrase("Count")], expected = counts.values(), None
    if model:
        chances = {str(label): chance for label, chance in model.items()}
        expected = [float(chances.get(label, 0) * total) for label in counts]
        columns[phrase("Expected")] = expected
    bars = bar_chart(labels, counts.values(), title, expected, source.across)
    return Figure(bars, data_table(columns, zip(*columns.values(), strict=True), title))
