"""The calls that open a screen. Each gives an ipywidget, wherever ipywidgets is installed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shutbox_edu.activities.board.board import Board
from shutbox_edu.activities.board.setup import AnyGame
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts import seat
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.game import Game

try:
    import ipywidgets  # noqa: F401
except ImportError:
    if not TYPE_CHECKING:
        from shutbox_edu.hosts.holder import Holder as Base
else:
    from shutbox_edu.hosts.notebook.widget import ScreenWidget as Base


class Opened(Base):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        seat.current().screens.append(self)


def play(game: AnyGame | None = None) -> Opened:
    """A board to click. Given a Game, Duel or Match, pressing the board changes that object."""
    if game is not None and not isinstance(game, AnyGame):
        raise ShutboxError(f"play() takes a game, like play(Game()), not {shown(game)}.")
    return Opened(Board(seat.current().context(), game or Game()))


def practice(level: int | None = None) -> Opened:
    """Sums to practise, at a level from 1 to 5. With no level, it finds the child's own."""
    return Opened(Practice(seat.current().context(), level))


class Lesson(Opened):
    """The steps in order, then the `exits` questions. `infants` makes everything bigger."""

    def __init__(
        self,
        title: str,
        *steps: AnyStep,
        exits: Sequence[AnyStep] | AnyStep = (),
        infants: bool = False,
    ) -> None:
        last = exits if isinstance(exits, Sequence) else [exits]
        super().__init__(LessonPlayer(seat.current().context(), title, steps, last, infants))


def dashboard() -> Opened:
    """The teacher's view of every class saved on this computer."""
    # Late, so that a pupil's activities need nothing but the standard library.
    from shutbox_edu.hosts.teaching import dashboard_screen

    return Opened(dashboard_screen())
