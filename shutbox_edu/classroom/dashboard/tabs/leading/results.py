"""A class's dice, answers and pools, for Lessons and the projector. They hold no names."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import ClassPool
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.language import phrase, plural
from shutbox_edu.odds.chances import totals
from shutbox_edu.pictures.charts import bar_chart, data_table

ANSWERS_SHOWN = 12
OTHERS = phrase("Other answers")


@dataclass(frozen=True)
class ResultsChart:
    title: str
    svg: str
    words: str  # How many results, and from how many pupils.
    counts: list[tuple[str, int]]
    expected: list[float]  # Empty with no model.
    rolls: int
    model: str = ""  # This and the rest are a pool's. A model is named only where it has a rival.
    pool: tuple[str, ...] = ()
    table: str = ""
    flat: bool = False  # Its labels are long, so its bars are best laid on their side.


def class_dice(snapshot: ClassSnapshot) -> ResultsChart:
    thrown, throwers = reports.pooled_dice(snapshot.store, snapshot.class_id)
    ways, rolls, title = totals(2), thrown.total(), phrase("Totals of two fair dice")
    labels = sorted(ways)
    counts = [thrown[total] for total in labels]
    expected = [rolls * ways[total] / ways.total() for total in labels]
    svg = bar_chart(labels, counts, title, expected, phrase("Total"), phrase("Rolls"))
    whose = _out_of_class(throwers, snapshot)
    words = plural("{count} roll from {pupils}", "{count} rolls from {pupils}", rolls, pupils=whose)
    numbers = list(zip(map(str, labels), counts, strict=True))
    return ResultsChart(title, svg, words, numbers, expected, rolls)


def tally(answers: Counter[str], choices: list[str], total: int) -> list[tuple[str, int]]:
    """How many gave each choice, or else each of the commonest answers. Then the rest."""
    common = Counter(dict(sorted(answers.items()))).most_common(ANSWERS_SHOWN)
    labels = choices or marks.in_order(sorted(dict(common)))  # Steady, so that no bar jumps.
    counts = {label: answers[label] for label in labels}
    others = total - sum(counts.values())
    return [*counts.items(), (OTHERS, others)] if others else [*counts.items()]


def pool_charts(snapshot: ClassSnapshot, pool: ClassPool) -> list[ResultsChart]:
    """A pool that tests rival models has a chart for each."""
    return [_pool_chart(snapshot, pool, model) for model in pool.models or [""]]


def _pool_chart(snapshot: ClassSnapshot, pool: ClassPool, model: str) -> ResultsChart:
    labels = [pool.names.get(label, label) for label in pool.counts]
    counts, chances = list(pool.counts.values()), pool.models.get(model)
    expected = [chances.get(label, 0) * sum(counts) for label in pool.counts] if chances else []
    rival = model if len(pool.models) > 1 else ""
    title = phrase("{title}: {model}", title=pool.title, model=rival) if rival else pool.title
    columns: dict[str, Iterable[object]] = {phrase("Result"): labels, phrase("Count"): counts}
    if expected:
        columns[phrase("Expected")] = [f"{each:,.1f}" for each in expected]
    svg = bar_chart(labels, counts, title, expected or None)
    table = data_table(columns, zip(*columns.values(), strict=True), title)
    words = plural(
        "{count} result from {pupils}",
        "{count} results from {pupils}",
        sum(counts),
        pupils=_out_of_class(pool.pupils, snapshot),
    )
    flat = not chances and not all(label.isdecimal() for label in pool.counts)
    numbers = list(zip(labels, counts, strict=True))
    total = sum(counts)
    return ResultsChart(title, svg, words, numbers, expected, total, rival, pool.id, table, flat)


def _out_of_class(some: int, snapshot: ClassSnapshot) -> str:
    size = len(snapshot.learners)
    # Translators: this fills {pupils} in "{count} rolls from {pupils}".
    return plural("{some} of {count} pupil", "{some} of {count} pupils", size, some=some)
