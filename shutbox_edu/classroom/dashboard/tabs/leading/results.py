"""A class's dice, answers and pools, for Lessons and the projector. They hold no names."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import Look
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.language import phrase, plural
from shutbox_edu.odds.chances import totals
from shutbox_edu.pictures.charts import Chart, bar_chart, data_table

ANSWERS_SHOWN = 12
OTHERS = phrase("Other answers")


@dataclass(frozen=True)
class ResultsChart(Chart):
    words: str
    counts: list[tuple[str, int]]
    expected: list[float]  # Empty with no model.
    rolls: int
    name: str = ""  # A pool's mark,
    heading: str = ""  # and its title without the model's name.
    model: str = ""  # Named only where it has a rival.
    flat: bool = False  # Its labels are long, so its bars are best laid on their side.


def class_dice(look: Look) -> ResultsChart:
    thrown, throwers = reports.pooled_dice(look.store, look.class_id)
    ways, rolls, title = totals(2), thrown.total(), phrase("Totals of two fair dice")
    labels = sorted(ways)
    counts = [thrown[total] for total in labels]
    expected = [rolls * ways[total] / ways.total() for total in labels]
    svg = bar_chart(labels, counts, title, expected, phrase("Total"), phrase("Rolls"))
    whose = _out_of_class(throwers, look)
    words = plural("{count} roll from {pupils}", "{count} rolls from {pupils}", rolls, pupils=whose)
    numbers = list(zip(map(str, labels), counts, strict=True))
    return ResultsChart(title, svg, "", words, numbers, expected, rolls)


def tally(answers: Counter[str], choices: list[str], total: int) -> list[tuple[str, int]]:
    """How many gave each choice, or else each of the commonest answers. Then the rest."""
    common = Counter(dict(sorted(answers.items()))).most_common(ANSWERS_SHOWN)
    labels = choices or marks.in_order(sorted(dict(common)))  # Steady, so that no bar jumps.
    counts = {label: answers[label] for label in labels}
    others = total - sum(counts.values())
    return [*counts.items(), (OTHERS, others)] if others else [*counts.items()]


def pooled(look: Look, everyone: Iterable[marks.Marks]) -> list[ResultsChart]:
    """A pool that tests rival models has a chart for each."""
    pools = marks.pools(everyone)
    return [_pool(look, pool, model) for pool in pools for model in pool.models or [""]]


def _pool(look: Look, pool: marks.Pooled, model: str) -> ResultsChart:
    labels = marks.in_order(pool.counts)
    counts = [pool.counts[label] for label in labels]
    title = pool.title
    if len(pool.models) > 1:
        title = phrase("{title}: {model}", title=title, model=model)
    columns: dict[str, Iterable[object]] = {"Result": labels, "Count": counts}
    expected = []
    if chances := pool.models.get(model):
        expected = [chances.get(label, 0) * sum(counts) for label in labels]
        columns["Expected"] = [f"{each:,.1f}" for each in expected]
    svg = bar_chart(labels, counts, title, expected or None)
    table = data_table(columns, zip(*columns.values(), strict=True), title)
    words = plural(
        "{count} result from {pupils}",
        "{count} results from {pupils}",
        sum(counts),
        pupils=_out_of_class(pool.pupils, look),
    )
    flat = not chances and not all(label.isdecimal() for label in labels)
    numbers = list(zip(labels, counts, strict=True))
    about = (pool.name, pool.title, model if len(pool.models) > 1 else "", flat)
    return ResultsChart(title, svg, table, words, numbers, expected, sum(counts), *about)


def _out_of_class(some: int, look: Look) -> str:
    size = len(look.learners)
    # Translators: this fills {pupils} in "{count} rolls from {pupils}".
    return plural("{some} of {count} pupil", "{some} of {count} pupils", size, some=some)
