"""A class's dice, answers and pools, for the tabs and the projector. They hold no names."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import Look
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.odds.chances import totals
from shutbox_edu.pictures.charts import Chart, bar_chart, data_table
from shutbox_edu.rules.errors import counted

ANSWERS_SHOWN = 12
OTHERS = "Other answers"


@dataclass(frozen=True)
class Plotted(Chart):
    words: str
    counts: list[tuple[str, int]]
    expected: list[float]  # Empty with no model.
    rolls: int
    name: str = ""  # A pool's mark,
    heading: str = ""  # and its title without the model's name.
    model: str = ""  # Named only where it has a rival.
    flat: bool = False  # Its labels are long, so its bars are best laid on their side.


@dataclass
class Spread:
    name: str
    question: str
    answered: int
    answers: list[tuple[str, int]]


def class_dice(look: Look) -> Plotted:
    thrown, throwers = reports.pooled_dice(look.store, look.class_id)
    ways, rolls, title = totals(2), thrown.total(), "Totals of two fair dice"
    labels = sorted(ways)
    counts = [thrown[total] for total in labels]
    expected = [rolls * ways[total] / ways.total() for total in labels]
    chances = [f"{ways[total]}/{ways.total()}" for total in labels]
    rows = zip(labels, counts, (f"{each:,.1f}" for each in expected), chances, strict=True)
    svg = bar_chart(labels, counts, title, expected, "Total", "Rolls")
    table = data_table(["Total", "Rolled", "Expected", "Chance"], rows)
    words = f"{counted(rolls, 'roll')} from {throwers} of {_size(look)}"
    numbers = list(zip(map(str, labels), counts, strict=True))
    return Plotted(title, svg, table, words, numbers, expected, rolls)


def tally(asked: marks.Asked) -> Spread:
    labels = asked.choices
    if not labels:
        given = sorted(each for each in asked.answers.items() if each[0] != OTHERS)
        common = Counter(dict(given)).most_common(ANSWERS_SHOWN)
        labels = marks.in_order(sorted(dict(common)))  # Steady, so bars grow rather than jump.
    counts = {label: asked.answers[label] for label in labels}
    answers = list(counts.items())
    if others := asked.answers.total() - sum(counts.values()):
        answers.append((OTHERS, others))
    return Spread(asked.name, asked.question, asked.answers.total(), answers)


def pooled(look: Look, everyone: Iterable[marks.Marks]) -> list[Plotted]:
    """A pool that tests rival models has a chart for each."""
    pools = marks.pools(everyone)
    return [_pool(look, pool, model) for pool in pools for model in pool.models or [""]]


def _pool(look: Look, pool: marks.Pooled, model: str) -> Plotted:
    labels = marks.in_order(pool.counts)
    counts = [pool.counts[label] for label in labels]
    title = f"{pool.title}: {model}" if len(pool.models) > 1 else pool.title
    columns: dict[str, Iterable[object]] = {"Result": labels, "Count": counts}
    expected = []
    if chances := pool.models.get(model):
        expected = [chances.get(label, 0) * sum(counts) for label in labels]
        columns["Expected"] = [f"{each:,.1f}" for each in expected]
    svg = bar_chart(labels, counts, title, expected or None)
    table = data_table(columns, zip(*columns.values(), strict=True), title)
    words = f"{counted(sum(counts), 'result')} from {pool.pupils} of {_size(look)}"
    flat = not chances and not all(label.isdecimal() for label in labels)
    numbers = list(zip(labels, counts, strict=True))
    about = (pool.name, pool.title, model if len(pool.models) > 1 else "", flat)
    return Plotted(title, svg, table, words, numbers, expected, sum(counts), *about)


def _size(look: Look) -> str:
    return counted(len(look.learners), "pupil")
