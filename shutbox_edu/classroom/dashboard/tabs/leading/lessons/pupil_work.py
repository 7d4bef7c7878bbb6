"""One pupil's work on one step: reading it, and copying it for the projector."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, Stop, screen_at
from shutbox_edu.classroom.dashboard.tabs.leading.lessons.grid import Row
from shutbox_edu.classroom.dashboard.tabs.leading.projecting import exhibits
from shutbox_edu.classroom.dashboard.tabs.leading.showcases import own_box
from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.view import LessonView
from shutbox_edu.records.people import Learner

_SHARED = ("pool", "challenge")  # These show classmates' work, and have views of their own.


@dataclass(frozen=True)
class Reading:
    """The cell that is open. Its writing is held, so that what is chosen is what was read."""

    learner: str
    address: str
    place: int
    key: str
    writing: str


@dataclass
class Opened:
    id: str
    label: str
    step: int
    state: str
    words: str
    first: str
    tries: list[str]
    writing: str
    changed: bool
    screen: LessonView | None
    undrawn: bool
    showable: bool
    shown: bool
    outdated: bool  # The projector has it as it was before.
    earlier: str  # The nearest pupils who have begun this step.
    later: str


def opened(work: Classwork, reading: Reading, learner: Learner, rows: dict[str, Row]) -> Opened:
    place, stop = reading.place, work.stops[reading.place]
    answer, state = work.answer(learner.id, stop) or {}, rows[learner.id].cells[place]
    first, wrong = str(answer.get("answer", "")), answer.get("wrong")
    tries = dict.fromkeys(map(str, wrong if isinstance(wrong, list) else []))
    kept = bool(stop.step and work.saved(learner.id))
    screen = None
    if kept and state != "waiting":
        screen = screen_at(work.outline.player(work.store, learner.id), place)
    begun = [who for who, row in rows.items() if row.cells[place] != "waiting" or who == learner.id]
    among = begun.index(learner.id) + 1
    earlier, _, later = ["", *begun, ""][among - 1 : among + 2]
    copy, on_show = copy_of(work, reading), exhibits(work, stop).get(learner.id)
    return Opened(
        id=learner.id,
        label=learner.label,
        step=place,
        state=state,
        words=stop.words,
        first=str(answer.get("typed", first)),
        tries=[each for each in tries if each != first],
        writing=reading.writing,
        changed=work.writing(learner.id, stop) != reading.writing,
        screen=screen,
        undrawn=not kept and state != "waiting",
        showable=bool(work.class_id and copy),
        shown=on_show is not None,
        outdated=bool(on_show and copy) and on_show != copy,
        earlier=earlier,
        later=later,
    )


def copy_of(work: Classwork, reading: Reading) -> Json | None:
    """The least that draws the work on the projector, if there is any. This is stored format."""
    stop = work.stops[reading.place]
    if stop.kind == "explain":
        return {"writing": reading.writing} if reading.writing else None
    if stop.kind == "challenge":
        return own_box(work, stop, reading.learner)
    if answer := work.answer(reading.learner, stop):
        return {"answer": str(answer["answer"]), "correct": answer.get("correct")}
    states = (work.saved(reading.learner) or {}).get("steps")
    if stop.kind in _SHARED or not isinstance(states, dict) or stop.key not in states:
        return None
    return {"steps": {key: states[key] for key in _drawn_from(work, stop) if key in states}}


def _drawn_from(work: Classwork, stop: Stop) -> list[str]:
    needs = stop.step.needs if stop.step else []
    earlier = [each for each in work.stops if each.step in needs and each.kind != "explain"]
    return [stop.key, *(key for each in earlier for key in _drawn_from(work, each))]
