"""What a tab is. Each folder in tabs/ has a subclass in tab.py, and a tab.ts that draws it."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.engine.company import Children
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records import Store
from shutbox_edu.records.learners import Group, Learner


@dataclass
class ClassSnapshot:
    """One refresh's view of one class, or of the home profiles if there is no `group`."""

    store: Store
    group: Group | None
    devices: dict[Children, str]  # The page that is open on each.
    now: float

    @property
    def class_id(self) -> str | None:
        return self.group.id if self.group else None

    @cached_property
    def here(self) -> dict[str, str]:
        """The page that each learner has open."""
        return {child: page for children, page in self.devices.items() for child in children}

    @cached_property
    def learners(self) -> list[Learner]:
        return reports.learners(self.store, self.class_id)

    @cached_property
    def pupils(self) -> list[reports.Pupil]:
        return reports.pupils(self.store, self.class_id)


class Tab:
    """A press `{do: "add"}` calls `on_add(press)` of the tab that has it, open or not."""

    button: ClassVar[tuple[int, str, str] | None] = None  # Its place in the row, label and icon.
    names: ClassVar[tuple[str, ...]] = ()  # In the page's address, if not its folder's name.
    projected: ClassVar[bool] = False  # If so it has no frame, and must be sent no names.

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.leave()

    def draw(self, snapshot: ClassSnapshot) -> object:
        """A dataclass. Only the open tab is ever worked out."""
        raise NotImplementedError

    def leave(self) -> None:
        """Forget whatever was half done: the teacher has gone to another tab or class."""


@dataclass
class NamedPupil:
    """How every row about a pupil begins."""

    id: str
    label: str
    badge: str


def named(learner: Learner) -> tuple[str, str, str]:
    return learner.id, learner.label, ANIMALS.get(learner.picture, "")
