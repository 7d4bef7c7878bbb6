"""The dashboard's dice and lessons, and the projector's view of both, which holds no names."""

from collections import Counter
from collections.abc import Iterable

from shutbox_edu.classroom.dashboard.tab import Look, who
from shutbox_edu.classroom.reports import lessons as reports_lessons
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.lessons import Asked, Marks, Pool, in_order
from shutbox_edu.engine.journal import Json
from shutbox_edu.odds.chances import totals
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.rules.errors import counted

ANSWERS_SHOWN = 12
WRONG_SHOWN = 3
COMMON = 2  # The fewest pupils who make a wrong answer a common one.
COUNTS_SHOWN = 20


def dice(look: Look) -> Json:
    thrown, throwers = reports.pooled_dice(look.store, look.class_id)
    ways, rolls = totals(2), thrown.total()
    labels = sorted(ways)
    counts = [thrown[total] for total in labels]
    expected = [rolls * ways[total] / ways.total() for total in labels]
    chances = [f"{ways[total]}/{ways.total()}" for total in labels]
    rows = zip(labels, counts, (f"{each:,.1f}" for each in expected), chances, strict=True)
    return {
        "rolls": rolls,
        "counts": list(zip(labels, counts, strict=True)),
        "words": f"{counted(rolls, 'roll')} from {throwers} of {_size(look)}",
        "svg": bar_chart(labels, counts, "Totals of two fair dice", expected, "Total", "Rolls"),
        "table": data_table(["Total", "Rolled", "Expected", "Chance"], rows),
    }


def lessons(look: Look) -> Json:
    begun = look.store.overview.marked(look.class_id, "progress")
    offered = look.pages.lessons
    sent = look.group.sent_to if look.group else ""
    address = next((a for a in (look.place["lesson"], sent, *begun, *offered) if a in offered), "")
    look.place["lesson"] = address  # It opens on the latest sent or worked on, then stays put.
    everyone = look.store.overview.marks(look.class_id, address)
    pupils = []
    for learner in look.learners:
        marks = everyone.get(learner.id, {})
        progress = reports_lessons.progress(marks.get("progress"))
        right, marked = reports_lessons.exit_score(marks)
        pupils.append(
            who(learner)
            | {
                "progress": progress and vars(progress) | {"words": str(progress)},
                "exit": [right, marked] if marked else None,
            }
        )
    return {
        "lessons": [(a, title, len(begun.get(a, ()))) for a, title in offered.items()],
        "address": address,
        "sheets": [*dict.fromkeys(["boards", *look.pages.sheets(address)])] if address else [],
        "pupils": pupils,
        "questions": [_marked(asked) for asked in reports_lessons.questions(everyone.values())],
        "pools": _pools(look, everyone.values()),
    }


def wall(look: Look) -> Json:
    """Predictions are shown unmarked, so that the wall gives no answer away."""
    address = look.place["lesson"] if look.place["lesson"] in look.pages.lessons else ""
    shown = {"lessons": list(look.pages.lessons.items()), "address": address}
    if not address:
        return shown | {"dice": dice(look)}
    everyone = look.store.overview.marks(look.class_id, address).values()
    predictions = [a for a in reports_lessons.questions(everyone) if a.kind == "prediction"]
    return shown | {
        "size": len(look.learners),
        "order": reports_lessons.lesson_order(everyone),
        "questions": [_tally(asked) for asked in predictions],
        "pools": _pools(look, everyone),
    }


def _size(look: Look) -> str:
    return counted(len(look.learners), "pupil")


def _tally(asked: Asked) -> Json:
    if asked.choices:
        labels = asked.choices
    else:
        common = Counter(dict(sorted(asked.answers.items()))).most_common(ANSWERS_SHOWN)
        labels = in_order(sorted(dict(common)))  # Steady, so that bars grow rather than jump.
    counts = {label: asked.answers[label] for label in labels}
    answers = list(counts.items())
    if others := asked.answers.total() - sum(counts.values()):
        answers.append(("Other answers", others))
    return {
        "name": asked.name,
        "question": asked.question,
        "answered": asked.answers.total(),
        "answers": answers,
    }


def _marked(asked: Asked) -> Json:
    common = [each for each in asked.wrong.items() if each[1] >= COMMON]
    wrong = sorted(common, key=lambda each: (-each[1], each[0]))
    tally = _tally(asked)
    return tally | {
        "kind": asked.kind,
        "right": [asked.right, asked.marked] if asked.marked else None,
        "wrong": wrong[:WRONG_SHOWN],
        "crossed": [answer for answer, _ in tally["answers"] if answer in asked.wrong],
    }


def _pools(look: Look, everyone: Iterable[Marks]) -> list[Json]:
    """A pool that tests rival models has a chart for each."""
    pools = reports_lessons.pools(everyone)
    return [_pool(look, pool, model) for pool in pools for model in pool.models or [""]]


def _pool(look: Look, pool: Pool, model: str) -> Json:
    labels = in_order(pool.counts)
    counts = [pool.counts[label] for label in labels]
    title = f"{pool.title}: {model}" if len(pool.models) > 1 else pool.title
    columns: dict[str, Iterable[object]] = {"Result": labels, "Count": counts}
    expected = None
    if chances := pool.models.get(model):
        expected = [chances.get(label, 0) * sum(counts) for label in labels]
        columns["Expected"] = [f"{each:,.1f}" for each in expected]
    unnumbered = expected and len(labels) <= COUNTS_SHOWN  # Diamonds take the numbers' place.
    return {
        "name": pool.name,
        "heading": pool.title,
        "counts": list(zip(labels, counts, strict=True)) if unnumbered else [],
        "title": title,
        "words": f"{counted(sum(counts), 'result')} from {pool.pupils} of {_size(look)}",
        "svg": bar_chart(labels, counts, title, expected),
        "table": data_table(columns, zip(*columns.values(), strict=True), title),
    }
