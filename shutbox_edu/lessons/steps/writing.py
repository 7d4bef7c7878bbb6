"""A reason in the pupil's own words."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import Language, drawing_in, phrase, plainly_translated
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Block, Say, Stage
from shutbox_edu.lessons.step import AnyStep, Phase, Result, Step, some
from shutbox_edu.lessons.step_pictures import figures, settled
from shutbox_edu.pictures import stills
from shutbox_edu.rules.errors import ShutboxError, shown

LONGEST = 300  # Four of them must fit on a projector.
MOST_STARTERS, LONGEST_STARTER = 4, 60
STARTERS = (phrase("I think"), phrase("This is because"), phrase("I noticed that"))
# Control codes, and those that would turn the words round them back to front.
_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SIMULATED = (  # From the least sure pupil to the surest.
    "it might just be luck, but I am not sure.",
    "it is what happened when I tried it.",
    "my result was not the same as my partner's, so one try is not enough.",
    "some things can happen in more ways than others.",
    "luck matters a lot in a few tries, but it matters less and less when there are many.",
)


class Written(TypedDict):
    """An Explain's mark. It is for the teacher, so it is never gathered for classmates."""

    question: str
    text: str


class ExplainState(TypedDict):
    draft: str  # What is in the box. It is kept as it is typed, and is in no mark or event.
    text: str  # What was last saved.
    aloud: bool


@dataclass
class WritingBox(Block):
    drawn_by = "writing"
    draft: str
    saved: bool  # The draft is what the teacher has.
    starters: Sequence[str]
    longest: int = LONGEST
    labels: list[str] = field(init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.starters = [plainly_translated(each) for each in self.starters]  # To be typed on.
        self.labels = [f"{each.rstrip(',،')}…" for each in self.starters]

    def still(self) -> list[str]:
        starters = [stills.keys(self.labels)] if self.starters else []
        return [*starters, stills.words(self.draft) if self.draft else stills.keys(["_" * 40])]


@dataclass(eq=False, repr=False)
class Explain(Step[ExplainState]):
    """A question that is answered in writing, for the teacher to read. It is not marked.

    A tap puts one of the `starters` in the box. A pupil who cannot type may say it instead.
    """

    starters: Sequence[str] = STARTERS
    _: KW_ONLY
    picture: object = None
    after: AnyStep | None = None

    phase = Phase(phrase("Explain"), "pencil")
    kind = "explain"
    wording = ("starters", "picture", "after")
    spoken = ("words",)  # The starters are trimmed first.
    teaser = phrase("Something to explain")

    def prepare(self) -> None:
        self.picture = settled(self.picture)
        if not isinstance(self.after, Step | None):
            raise ShutboxError(f"after takes an earlier step, not {shown(self.after)}.")
        none = isinstance(self.starters, list | tuple) and not self.starters
        given = [] if none else some(self.starters, "the starters", MOST_STARTERS)
        self.starters = tuple(dict.fromkeys(map(_starter, given)))

    def fresh(self) -> ExplainState:
        return {"draft": "", "text": "", "aloud": False}

    @property
    def done(self) -> bool:
        return bool(self.state["text"] or self.state["aloud"])

    def on_draft(self, press: Press) -> None:
        self.state["draft"] = press.text("text", LONGEST)

    def on_save(self, press: Press) -> None:
        self.on_draft(press)
        if not self._save():
            self.said = Say(phrase("Add some words of your own, then press Save."))

    def on_aloud(self, _press: Press) -> None:
        self.state["aloud"] = True

    def leave(self) -> None:
        """An improvement is not lost for want of a second Save."""
        if self.state["text"]:
            self._save()

    def interrupt(self) -> None:
        """Half a new sentence must not replace a whole one. It stays as the draft."""

    def draw(self) -> Stage:
        draft, text = self.state["draft"], self.state["text"]
        saved, say = bool(text) and _single_spaced(draft) == text, None
        if saved:
            say = Say(phrase("Saved. You can still improve it."), "right")
        elif self.state["aloud"] and not text:
            say = Say(phrase("Tell someone your reason, then go on."))
        box = WritingBox(draft, saved, self.starters)
        return {"blocks": [*figures(self.picture), box], "say": say, "who": self._readers()}

    def paper(self) -> Task:
        return Task(self.words, lines=3)

    def result(self) -> Written | None:
        text = self.state["text"]
        return Written(question=self.words, text=text) if text else None

    def take_up(self, mark: Result) -> None:
        """The teacher has a line from each device. The box can hold only one."""
        texts, state = str(mark.get("text", "")).split("\n"), self.state
        if state["text"] not in texts:
            unsaved = _single_spaced(state["draft"]) != state["text"]
            state |= {"text": texts[0], "draft": state["draft"] if unsaved else texts[0]}

    def simulated_result(self, random: Random, skill: float) -> Written | None:
        sureness = min(max(skill + random.uniform(-0.3, 0.3), 0), 0.99)
        self.state["draft"] = f"(Simulated) I think {_SIMULATED[int(sureness * len(_SIMULATED))]}"
        self._save()
        return self.result()

    def _save(self) -> bool:
        """False if there is nothing but starters in the box. What was saved before then stands."""
        text = _single_spaced(self.state["draft"])
        if not has_own_words(text, self.starters, self.language):
            return False
        self.state["text"] = text
        return True

    def _readers(self) -> str:
        if self.standing.in_class:
            return phrase(
                "Your teacher can read this, and may show it to the class without your name."
            )
        if self.standing.hands_in:
            return phrase(
                "Once you hand in, your teacher can read this, and may show it with no name."
            )
        if self.standing.name:
            return phrase("A grown-up at home can read this.")
        return phrase("This is not shown to a teacher.")


def _single_spaced(text: str) -> str:
    return " ".join(_UNSEEN.sub(" ", text).split())


def has_own_words(text: str, starters: Sequence[str], language: Language) -> bool:
    with drawing_in(language):
        offered = [plainly_translated(each) for each in starters]
    for starter in sorted([*offered, *starters], key=len, reverse=True):
        text = text.replace(starter, "")
    return bool(text.strip(" .…"))


def _starter(given: object) -> str:
    words = _single_spaced(given).rstrip(" .…") if isinstance(given, str) else ""
    if not 0 < len(words) <= LONGEST_STARTER:
        raise ShutboxError(
            f'A starter is 1 to {LONGEST_STARTER} letters in quotes, like "I think", '
            f"not {shown(given)}."
        )
    return translatable(words)
