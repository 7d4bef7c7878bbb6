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
    from shutbox_edu.hosts.dashboard import dashboard
    from shutbox_edu.hosts.notebook_language import set_language
    from shutbox_edu.hosts.open_screens import play, practice
    from shutbox_edu.lessons.entering import enter
    from shutbox_edu.odds.chances import chance
    from shutbox_edu.odds.duels import first_player_wins
    from shutbox_edu.odds.hints import hint
    from shutbox_edu.odds.positions import chance_to_shut, solve
    from shutbox_edu.odds.simulation import compare, simulate
    from shutbox_edu.odds.strategies import best, highest_tile, most_tiles, random_move
    from shutbox_edu.sums.sitting import Sums

__version__ = "0.2.0"

_HOMES = {
    "hosts.open_screens": ["play", "practice"],
    "hosts.notebook_language": ["set_language"],
    "hosts.dashboard": ["dashboard"],
    "lessons.entering": ["enter"],
    "odds.chances": ["chance"],
    "odds.duels": ["first_player_wins"],
    "odds.hints": ["hint"],
    "odds.positions": ["chance_to_shut", "solve"],
    "odds.simulation": ["compare", "simulate"],
    "odds.strategies": ["best", "highest_tile", "most_tiles", "random_move"],
    "sums.sitting": ["Sums"],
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
    "enter",
    "first_player_wins",
    "highest_tile",
    "hint",
    "most_tiles",
    "play",
    "practice",
    "random_move",
    "set_language",
    "simulate",
    "solve",
    "ways",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
