"""What a step puts on the screen. A block's `drawn_by` names its script in steps/web."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypedDict

from shutbox_edu.language import phrase
from shutbox_edu.pictures import stills

SIGNS = {"Yes": "check", "No": "close"}  # Pictures for choices, for a child who cannot read.


@dataclass
class Say:
    """A line under the activity."""

    words: str
    tone: Literal["", "right", "wrong"] = ""


@dataclass(frozen=True)
class Button:
    label: str
    icon: str
    action: str
    main: bool = True
    picks: bool = False  # It sends what is selected on the page, and waits for a selection.
    repeats: bool = False  # Two quick taps are two presses.
    sent: dict[str, int] = field(default_factory=dict)
    off: bool = False  # It does nothing for now, but keeps its place.


ANOTHER = Button(phrase("Another"), "again", "another")
CHECK = Button(phrase("Check"), "check", "check", picks=True)


@dataclass
class Block:
    drawn_by: ClassVar[str]
    type: str = field(init=False)

    def __post_init__(self) -> None:
        self.type = self.drawn_by

    def still(self) -> list[str]:
        """Pictures of it as a pupil first sees it, for where no script can run."""
        return []


@dataclass
class Figure(Block):
    drawn_by = "picture"
    markup: str
    table: str = ""
    caption: str = ""
    loose: bool = False  # Tiles, dice and counters lie on the felt. The rest need a card.
    sideways: str = ""  # The same picture drawn wide, for a screen that is held sideways.
    lengthways: bool = False  # It needs the whole width of the felt, with nothing beside it.

    def still(self) -> list[str]:
        return stills.parts_of(self.markup)


@dataclass
class Choices(Block):
    """Buttons that send their place in the list. With no action they only show."""

    drawn_by = "choices"
    options: Iterable[object]
    action: str | None
    name: str
    chosen: str = ""
    right: str | None = None
    wrong: Sequence[str] = ()
    faces: bool = False
    picks: bool = False  # They also send what is selected on the page.
    repeats: bool = False  # Two quick taps on one of them are two presses.
    sent: dict[str, int] = field(default_factory=dict)
    signs: list[str | None] = field(init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.options = labels = [str(option) for option in self.options]
        self.signs = [SIGNS.get(label) for label in labels]
        # A state holds a choice as plain English. The page must get the option's own Phrase.
        own = {label: label for label in labels}
        self.chosen = own.get(self.chosen, self.chosen)
        self.right = self.right and own.get(self.right, self.right)
        self.wrong = [own.get(each, each) for each in self.wrong]

    def still(self) -> list[str]:
        return [stills.keys(self.options)]


class Stage(TypedDict, total=False):
    blocks: Sequence[Block]
    buttons: Sequence[Button]
    say: Say | None
    count: list[int] | None  # So many done, out of so many.
    round: object  # When this changes, the page clears what is selected or typed.
    clear: bool  # Clear it now.
    checked: Sequence[int]  # What was selected at the last Check, for a page that lacks it.
    endless: bool  # There is always more to do, so its own buttons go on leading.
    has_data: bool  # Its chart can be saved as a file.
    who: str
    ask: str
    recall: tuple[str, str] | None
