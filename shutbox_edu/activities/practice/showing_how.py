"""What the hand is to show in practice."""

from shutbox_edu.activities.practice.scene import Scene
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.sums.questions import Question


def asking(scene: Scene) -> Asking | None:
    """The help points at its own next tap, so the hand keeps out of its way."""
    sums = scene.sums
    if scene.praise or sums.done or sums.explanation or not sums.ask().parts:
        return None
    question = sums.ask()
    kind, numbers = kind_of(question), {question.total}
    if kind in ("more", "fewer"):
        numbers.update(question.choices)
    elif kind != "tiles":  # There the parts are the answer, which the example must not hint at.
        numbers.update(question.parts)
    which = (sums.tally.questions, question.parts)
    return Asking(EXAMPLES[kind], numbers, which, first=kind not in scene.kinds_done)


def kind_of(question: Question) -> str:
    """Kinds that are answered in the same way are one."""
    if question.tiles:
        return "take-tile" if question.kind == "take" else "tiles"
    return question.kind
