"""One pupil's work on one step: reading it, and copying it for the projector."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, TrackedStep, screen_at
from shutbox_edu.classroom.dashboard.tabs.leading.lessons.grid import CellState, Row
from shutbox_edu.classroom.dashboard.tabs.leading.projecting import exhibits
from shutbox_edu.classroom.dashboard.tabs.leading.showcases import own_box
from shutbox_edu.engine.journal import Json
from shutbox_edu.lessons.view import LessonView
from shutbox_edu.records.learners import Learner

# These show classmates' work, and have views of their own.
_SHARED = ("pool", "challenge", "game")


@dataclass(frozen=True)
class OpenCell:
    """The cell that is open. Its writing is held, so that what is chosen is what was read."""

    learner: str
    address: str
    place: int
    key: str
    writing: str


@dataclass
class PupilWork:
    id: str
    label: str
    step: int
    state: CellState
    words: str
    first: str
    tries: list[str]
    writing: str
    verdict: str  # Only for Python, whose `writing` is code.
    changed: bool
    screen: LessonView | None
    undrawn: bool
    showable: bool
    shown: bool
    outdated: bool  # The projector has it as it was before.
    earlier: str  # The nearest pupils who have begun this step.
    later: str


def opened(work: Classwork, cell: OpenCell, learner: Learner, rows: dict[str, Row]) -> PupilWork:
    place, step = cell.place, work.steps[cell.place]
    answer, state = work.answer(learner.id, step) or {}, rows[learner.id].cells[place]
    first, wrong = str(answer.get("answer", "")), answer.get("wrong")
    tries = dict.fromkeys(map(str, wrong if isinstance(wrong, list) else []))
    kept = bool(step.definition and work.saved(learner.id))
    screen = None
    if kept and state != "waiting":
        screen = screen_at(work.outline.player(work.store, learner.id), place)
    begun = [who for who, row in rows.items() if row.cells[place] != "waiting" or who == learner.id]
    among = begun.index(learner.id) + 1
    earlier, _, later = ["", *begun, ""][among - 1 : among + 2]
    copy, on_show = copy_of(work, cell), exhibits(work, step).get(learner.id)
    return PupilWork(
        id=learner.id,
        label=learner.label,
        step=place,
        state=state,
        words=step.words,
        first=str(answer.get("typed", first)),
        tries=[each for each in tries if each != first],
        writing=cell.writing,
        verdict=go.words if (go := work.go(learner.id, step)) else "",
        changed=work.writing(learner.id, step) != cell.writing,
        screen=screen,
        undrawn=not (kept or step.task) and state != "waiting",
        showable=bool(work.class_id and copy),
        shown=on_show is not None,
        outdated=bool(on_show and copy) and on_show != copy,
        earlier=earlier,
        later=later,
    )


def copy_of(work: Classwork, cell: OpenCell) -> Json | None:
    """The least that draws the work on the projector, if there is any. This is stored format."""
    step = work.steps[cell.place]
    if step.task:
        return {"code": cell.writing} if cell.writing else None
    if step.kind == "explain":
        return {"writing": cell.writing} if cell.writing else None
    if step.kind == "challenge":
        return own_box(work, step, cell.learner)
    if answer := work.answer(cell.learner, step):
        return {"answer": str(answer["answer"]), "correct": answer.get("correct")}
    states = (work.saved(cell.learner) or {}).get("steps")
    if step.kind in _SHARED or not isinstance(states, dict) or step.key not in states:
        return None
    return {"steps": {key: states[key] for key in _drawn_from(work, step) if key in states}}


def _drawn_from(work: Classwork, step: TrackedStep) -> list[str]:
    needs = step.definition.needs if step.definition else []
    earlier = [each for each in work.steps if each.definition in needs and each.kind != "explain"]
    return [step.key, *(key for each in earlier for key in _drawn_from(work, each))]
