"""What every step of a lesson shares, and the blocks that the page knows how to draw."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, dataclass, fields
from fractions import Fraction
from random import Random
from typing import ClassVar
from zlib import crc32

from shutbox_edu.engine.journal import Json, Record
from shutbox_edu.lessons.draw import Picture
from shutbox_edu.pictures.charts import Chart
from shutbox_edu.rules.errors import ShutboxError, shown

Counts = dict[str, int]
Drawn = Picture | Chart | Sequence[Picture | Chart]
Pictures = Drawn | Callable[[], Drawn] | None  # A function is called only once its step is reached.


@dataclass(eq=False, repr=False)
class Step:
    """One screen of a lesson. A press with the action "roll" calls `on_roll(press)`.

    All that a pupil has done is in `state`, as plain data.
    """

    words: str

    phase: ClassVar[str] = "Play"
    # A teacher may change these fields without wiping what pupils have done in the step.
    wording: ClassVar[tuple[str, ...]] = ("words", "picture", "feedback", "hint", "because")

    def __post_init__(self) -> None:
        if not isinstance(self.words, str) or not self.words.strip():
            name = type(self).__name__
            raise ShutboxError(f'{name} starts with its words in quotes, like {name}("...").')
        self.prepare()
        self.state = self.fresh()
        self.said: Json | None = None  # The reply to the last press.
        self.noted: list[Record] = []

    def prepare(self) -> None:
        """Check the step's settings. This runs for every pupil, so it solves nothing."""

    def fresh(self) -> Json:
        return {}

    @property
    def done(self) -> bool:
        """Whether the pupil may go on."""
        return True

    def draw(self) -> Json:
        """`blocks`, and perhaps `buttons`, `say`, `count` and a `round` that clears selections."""
        raise NotImplementedError

    def result(self) -> Json | None:
        """For the teacher, once a question has been answered."""
        return None

    def leave(self) -> None:
        """The pupil has pressed Next."""

    def reply(self, words: str, tone: str = "") -> None:
        self.said = say(words, tone)

    @property
    def key(self) -> str:
        """What the state is saved under: a step whose task has been changed starts afresh.

        Settings left at their default are no part of it, so a class can gain an option.
        """
        settings = {}
        for each in sorted(fields(self), key=lambda each: each.name):
            value = getattr(self, each.name)
            default = each.default if each.default_factory is MISSING else each.default_factory()
            if each.name not in self.wording and value != default:
                settings[each.name] = value
        return f"{type(self).__name__}-{crc32(json.dumps(settings, default=_plain).encode()):x}"

    def restore(self, saved: object) -> None:
        """Take each saved part that still fits. The rest start fresh."""
        fresh, old = self.fresh(), saved if isinstance(saved, dict) else {}
        kept = {name: old[name] for name in fresh if type(old.get(name)) is type(fresh[name])}
        self.state, self.said, self.noted = fresh | kept, None, []

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.words}>"


class Shared(Step):
    """A step whose results a class can pool."""

    topic: str  # Names the mark.
    across: str = ""  # What the chart's labels are,
    unit: str = ""  # and what it counts.
    real: bool = False  # Results from real dice, for which the computer must not stand in.

    def title(self) -> str:
        raise NotImplementedError

    def counts(self) -> Counts:
        """The pupil's results: every label, in display order."""
        raise NotImplementedError

    def simulated(self, random: Random) -> Iterable[str]:
        """The labels that one simulated classmate gets, each as often as they get it."""
        raise NotImplementedError


def _plain(value: object) -> object:
    if isinstance(value, Step):
        return value.key
    return str(Fraction(value)) if isinstance(value, Fraction) else getattr(value, "__name__", "")


def say(words: str, tone: str = "") -> Json:
    """A line under the activity. The tone is "right", "wrong" or neither."""
    return {"words": words, "tone": tone}


def button(label: str, icon: str, action: str, main: bool = True, **sent: object) -> Json:
    """With `picks=True` it sends what is selected on the page, and waits for a selection."""
    picks = sent.pop("picks", False)
    return {"label": label, "icon": icon, "action": action, "main": main, "picks": picks} | {
        "sent": sent
    }


ANOTHER = button("Another", "again", "another")


def choices(labels: Iterable[object], action: str | None, name: str, **more: object) -> Json:
    """Buttons that send their place in the list. With no action they only show."""
    options = [str(label) for label in labels]
    return {"type": "choices", "options": options, "action": action, "name": name} | more


def markup(drawn: str, table: str = "") -> Json:
    return {"type": "picture", "markup": drawn, "table": table}


def pictures(picture: Pictures) -> list[Json]:
    drawn = picture() if callable(picture) else picture
    if drawn is None:
        return []
    if isinstance(drawn, Picture):
        return [markup(drawn.markup)]
    if isinstance(drawn, Chart):
        return [markup(drawn.svg, drawn.table)]
    if isinstance(drawn, list | tuple):
        return [block for each in drawn for block in pictures(each)]
    raise ShutboxError(f"{shown(drawn)} is not a picture. Use one like draw.row(1, 2, 3).")


def check_pictures(picture: Pictures) -> None:
    if not callable(picture):
        pictures(picture)


def as_sum(move: Iterable[int]) -> str:
    return " + ".join(map(str, move))


def some(values: object, what: str, most: int = 40) -> list[object]:
    """A teacher's list, if it is one of a usable length."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        found = [value for value, _ in zip(values, range(most + 1), strict=False)]
        if 1 <= len(found) <= most:
            return found
    raise ShutboxError(f"Give {what} as a list of 1 to {most}, not {shown(values)}.")
