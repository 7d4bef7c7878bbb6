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
    from shutbox_edu.activities.board.board import play
    from shutbox_edu.activities.practice.practice import practice
    from shutbox_edu.classroom.dashboard.dashboard import dashboard
    from shutbox_edu.odds.chances import chance
    from shutbox_edu.odds.duels import first_player_wins
    from shutbox_edu.odds.hints import hint
    from shutbox_edu.odds.positions import chance_to_shut, solve
    from shutbox_edu.odds.simulation import compare, simulate
    from shutbox_edu.odds.strategies import best, highest_tile, most_tiles, random_move
    from shutbox_edu.sums.sitting import Sums

_HOMES = {
    "Sums": "sums.sitting",
    "best": "odds.strategies",
    "chance": "odds.chances",
    "chance_to_shut": "odds.positions",
    "compare": "odds.simulation",
    "dashboard": "classroom.dashboard.dashboard",
    "first_player_wins": "odds.duels",
    "highest_tile": "odds.strategies",
    "hint": "odds.hints",
    "most_tiles": "odds.strategies",
    "play": "activities.board.board",
    "practice": "activities.practice.practice",
    "random_move": "odds.strategies",
    "simulate": "odds.simulation",
    "solve": "odds.positions",
}

__all__ = [
    "Duel",
    "Game",
    "Match",
    "ShutboxError",
    "Sums",
    "best",
    "chance",
    "chance_to_shut",
    "compare",
    "dashboard",
    "first_player_wins",
    "highest_tile",
    "hint",
    "most_tiles",
    "play",
    "practice",
    "random_move",
    "simulate",
    "solve",
    "ways",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
