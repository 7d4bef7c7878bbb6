"""What every step of a lesson shares."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from fractions import Fraction
from functools import partial
from importlib import import_module
from itertools import islice
from numbers import Number
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast
from zlib import crc32

from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.journal import Journal, Record, Standing
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import ENGLISH, phrase
from shutbox_edu.lessons.chart_data import ChartData
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Say, Stage
from shutbox_edu.rules.errors import ShutboxError, shown

Counts = dict[str, int]
Result = Mapping[str, object]  # A TypedDict, saved as the step's mark.
S = TypeVar("S", bound=Mapping[str, object])


class Phase(NamedTuple):
    name: str
    icon: str


PLAY = Phase(phrase("Play"), "dice")


@dataclass(eq=False, repr=False)
class Step(Generic[S]):
    """One screen of a lesson. A press with the action "roll" calls `on_roll(press)`.

    All that a pupil has done is in `state`, a TypedDict. Its keys are stored format, and so are
    the names of the class and its fields.
    """

    words: str

    phase: ClassVar[Phase] = PLAY
    kind = ""  # Starts the name of its mark. A step with none leaves no mark.
    standing = Standing()  # The pupil's, where the step's mark reaches the dashboard.
    language = ENGLISH  # The pupil's, for reading what they write.
    can_exit: ClassVar[bool] = False  # Whether it can be an exit question.
    answers_note: ClassVar[str] = ""  # Goes before its answers on the plan.
    teaser: ClassVar[str] = ""  # Shown in place of words that may answer a step that it needs.
    # A teacher may change these fields without wiping what pupils have done in the step.
    wording: ClassVar[tuple[str, ...]] = (
        "words",
        "picture",
        "feedback",
        "hint",
        "because",
        "after",
    )

    # The fields, of any step, in which a notebook gives words to show.
    spoken: ClassVar[tuple[str, ...]] = (
        *("words", "in_short", "ask", "hint", "because", "feedback"),
        *("choices", "answer", "models", "robots"),
    )

    def __post_init__(self) -> None:
        if not isinstance(self.words, str) or not self.words.strip():
            name = type(self).__name__
            raise ShutboxError(f'{name} starts with its words in quotes, like {name}("...").')
        for each in fields(self):
            if each.name in self.spoken:
                setattr(self, each.name, translatable(getattr(self, each.name)))
        self.random: Random  # The context's, which the lesson hands on.
        self.prepare()
        self.state = self.fresh()
        self.said: Say | None = None  # The reply to the last press.
        self.noted: list[Record] = []

    def prepare(self) -> None:
        """Check the step's settings. This runs for every pupil, so it solves nothing."""

    def fresh(self) -> S:
        return cast(S, {})

    @property
    def done(self) -> bool:
        """Whether the pupil may go on."""
        return True

    @property
    def heading(self) -> str:
        """What stands over the stage."""
        return self.words

    def draw(self) -> Stage:
        raise NotImplementedError

    def asking(self) -> Asking | None:
        """For the hand, in an infants' lesson. It is `first` if it is the first in this step."""
        return None

    @property
    def actions(self) -> list[str]:
        """A step with none is only to be looked at."""
        return [name.removeprefix("on_") for name in dir(self) if name.startswith("on_")]

    def act(self, press: Press) -> list[Record]:
        """Take a press, and give what it showed."""
        actions = self.actions
        if press.sent.get("action") not in actions:
            raise ShutboxError(UNCLEAR)
        self.said, self.noted = None, []
        getattr(self, f"on_{press.choice('action', actions)}")(press)
        return self.noted

    @property
    def needs(self) -> list["AnyStep"]:
        """The steps whose work it shows, as a Pool does its source's."""
        named = []
        for value in vars(self).values():  # A picture may be a step's method, or be given one.
            given = [*value.args, *value.keywords.values()] if isinstance(value, partial) else []
            named += [getattr(value, "__self__", value), *given]
        return [each for each in named if isinstance(each, Step) and each is not self]

    @property
    def waits_for(self) -> list["AnyStep"]:
        """Those that must be done before it opens, even if a teacher brings the pupil past them."""
        return self.needs

    def arrive(self) -> None:
        """The pupil has come to this step."""

    def gather(self, classmates: Callable[[], list[object] | None]) -> bool:
        """Look at the class's marks for this step, if they are wanted. True if they are new."""
        return False

    def consult(self, journal: Journal) -> bool:
        """The same for work that is kept outside the lesson."""
        return False

    def leave(self) -> None:
        """The pupil has pressed Next."""

    def interrupt(self) -> None:
        """The teacher has brought the pupil to another step."""
        self.leave()

    def data(self) -> ChartData:
        """What a pupil can take away, if the stage says `has_data`."""
        raise ShutboxError(UNCLEAR)

    def mark_name(self, number: int) -> str:
        """`number` counts the lesson's steps of this kind."""
        return self.kind and f"{self.kind}:{number}"

    def result(self) -> Result | None:
        """For the teacher, once a question has been answered."""
        return None

    def take_up(self, mark: Result) -> None:
        """The teacher has this result, which may have been joined from several devices."""

    def solution(self) -> str:
        """The right answer in a sentence or two, for when the teacher shows it to the class."""
        return ""

    def completed(self) -> S | None:
        """Its state once it has been done rightly, if the finished stage is itself the answer."""
        return None

    def answers(self) -> list[str]:
        """Each right answer, as briefly as it can be written, for the plan."""
        return []

    def paper(self) -> Task | None:
        """For the lesson's sheet, unless the step needs a screen."""
        return None

    def simulated_result(self, random: Random, skill: float) -> Result | None:
        """The same for a pupil of the demo class, whose `skill` is from 0 to 1."""
        return None

    @property
    def key(self) -> str:
        """What the state is saved under: a step whose task has been changed starts afresh.

        Settings left at their default are no part of it, so a class can gain an option.
        """
        settings = json.dumps(self._settings(), default=_plain)
        return f"{type(self).__name__}-{crc32(settings.encode()):x}"

    @property
    def task(self) -> str:
        """All that decides what is right in this step. Unlike the key, it is not stored format."""
        return type(self).__name__ + json.dumps(self._settings(), default=_spelt_out)

    def _settings(self) -> dict[str, object]:
        settings = {}
        for each in sorted(fields(self), key=lambda each: each.name):
            value = getattr(self, each.name)
            default = each.default if each.default_factory is MISSING else each.default_factory()
            if each.name not in self.wording and value != default:
                settings[each.name] = value
        if (worked_out := self.worked_out()) is not None:
            settings["worked_out"] = worked_out
        return settings

    def worked_out(self) -> object:
        """What its functions make of its things. That goes in its key, as a function cannot."""
        return None

    def restore(self, saved: object) -> None:
        """Take each saved part that still fits. The rest start fresh."""
        state = dict(self.fresh())
        for name, value in saved.items() if isinstance(saved, dict) else ():
            if name in state and _kind(value) is _kind(state[name]):
                state[name] = value
        self.state, self.said, self.noted = cast(S, state), None, []

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.words}>"

    def _repr_mimebundle_(self, **_: object) -> object:
        """In a notebook, a step shows itself live."""
        return import_module("shutbox_edu.hosts.open_screens").alone(self)._repr_mimebundle_()


AnyStep = Step[Any]


def _kind(value: object) -> type:
    return str if isinstance(value, str) else type(value)


def _plain(value: object) -> object:
    if isinstance(value, Step):
        return value.key
    return str(Fraction(value)) if isinstance(value, Fraction) else getattr(value, "__name__", "")


def _spelt_out(value: object) -> object:
    """Also tells apart what a key does not, such as sets and NumPy's numbers."""
    if isinstance(value, Step):
        return value.task
    if isinstance(value, Iterable):
        return sorted(map(str, value))
    return str(value) if isinstance(value, Number) else getattr(value, "__name__", "")


def some(values: object, what: str, most: int = 40) -> list[object]:
    """A teacher's list, if it is one of a usable length."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        found = list(islice(values, most + 1))
        if 1 <= len(found) <= most:
            return found
    raise ShutboxError(f"Give {what} as a list of 1 to {most}, not {shown(values)}.")
