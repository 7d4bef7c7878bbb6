"""Shut the Box, for teaching sums and probability.

The names in `__all__` are a promise. All but the rules load on first use, so that importing
this package starts no widget or server code.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import ways

if TYPE_CHECKING:
    from shutbox_edu.widgets.board import play

_HOMES = {
    "play": "widgets.board",
}

__all__ = ["Duel", "Game", "Match", "ShutboxError", "play", "ways"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
