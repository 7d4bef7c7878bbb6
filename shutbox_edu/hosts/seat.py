"""Who a kernel is working for. The server says; a page never does."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from shutbox_edu.engine.company import Children
from shutbox_edu.engine.context import Context
from shutbox_edu.language import best_for
from shutbox_edu.lessons.notebooks import dry_run
from shutbox_edu.records import Store
from shutbox_edu.records.people import GUEST


@dataclass
class Seat:
    """The defaults are JupyterLab's: an unnamed guest, whose work is not written to disk."""

    learner: str = GUEST + "notebook"
    resets: int = 0  # How often the learner's secret had been reset when they signed in.
    partners: list[tuple[str, int]] = field(default_factory=list)  # The same two, for each.
    page: str = ""  # The address being served, such as "lessons/3".
    folder: str = ""  # The data folder.
    base_url: str = "/"
    followed: float = 0  # When the teacher gave the last "go to" that this browser has obeyed.
    at_home: bool = False  # The page is a family's, not a class's.
    device: str = ""  # Only the static site has one.
    language: str = ""  # The device's.
    spread: bool = False  # Its lesson is drawn in the pupil's notebook, a step under each cell.
    # Only the teacher's own page is told the rest.
    teacher: bool = False
    join_url: str = ""  # Empty unless the server is open to a class.
    address_file: str = ""  # Empty unless the server listens on every address.
    presence_file: str = ""
    own_lessons: str = ""  # Their folder.
    demo: bool = False
    laptop: dict[str, Any] | None = None  # If the page is open on the one that serves it.
    tab_unknown: bool = False  # It is in the address's fragment, which the server never sees.
    shared_store: Store | None = field(default=None, repr=False)  # One that outlasts the page.
    gathered: Callable[[], list[Children]] = list  # The devices that have Play together open.
    screens: list[object] = field(default_factory=list, repr=False)  # Made so far on this page.

    @property
    def served(self) -> bool:
        return bool(self.page)

    @property
    def for_a_class(self) -> bool:
        """Served by `shutbox serve`, and not to a family."""
        return bool(self.folder) and not self.at_home

    @property
    def children(self) -> Children:
        return (self.learner, *(partner for partner, _ in self.partners))

    @property
    def home(self) -> str:
        return self.base_url if self.served else ""

    @cached_property
    def store(self) -> Store:
        return self.shared_store or Store(Path(self.folder) if self.folder else None)

    def context(self, name: str = "") -> Context:
        """For the page's next screen, which is saved by its address, then a name or its number."""
        first = self.served and not name and not self.screens
        activity = self.page if first else f"{self.page}#{name or len(self.screens) + 1}"
        partners = tuple(self._context(*each, activity) for each in self.partners)
        return replace(self._context(self.learner, self.resets, activity), partners=partners)

    def _context(self, learner: str, resets: int, activity: str) -> Context:
        return Context(
            self.store.journal(learner),
            learner,
            activity,
            home=self.home,
            at_home=self.at_home,
            device=self.device,
            resets=resets,
            followed=self.followed,
            language=best_for([self.language, device_language]),
        )


device_language = ""  # That of the page, where Python is in the browser.
_current: Seat | None = None
_sitting: ContextVar[Seat | None] = ContextVar("seat", default=None)
_notebook = Seat()


def current() -> Seat:
    """The served page's seat. In a notebook each activity has its own, and so starts afresh."""
    if run := dry_run.under_way.get():
        return Seat(page=run.address, screens=run.screens)
    return _sitting.get() or _current or Seat()


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    for_a_page = _current or _sitting.get() or dry_run.under_way.get()
    return bool(ipython and ipython.get_ipython()) and not for_a_page


def lasting(name: str) -> Context:
    """Work that is still there when its cell is run again, for as long as the kernel lives."""
    return (_notebook if in_notebook() else current()).context(name)


def take(seat: Seat | None) -> None:
    """For a kernel that works for one page."""
    global _current
    if _current and "store" in vars(_current) and not _current.shared_store:
        _current.store.close()
    _current = seat


@contextmanager
def sitting(seat: Seat) -> Iterator[None]:
    """For one page's turn, in a Python that works for many."""
    token = _sitting.set(seat)
    try:
        yield
    finally:
        _sitting.reset(token)
