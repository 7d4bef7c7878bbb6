"""The board's settings: what its form shows, and the game that the form asks for."""

from collections.abc import Mapping
from typing import TypedDict

from shutbox_edu.activities.board.rules_form import (
    GAMES,
    AnyGame,
    RulesForm,
    box_options,
    match_options,
    rules_form,
)
from shutbox_edu.activities.board.seats import PERSON, SPARE_NAMES, shown_name
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.names import MOST_PLAYERS

STRENGTHS = {
    "easy": phrase("Computer, easy"),
    "medium": phrase("Computer, medium"),
    "hard": phrase("Computer, hard"),
}
SEAT_KINDS = {PERSON: phrase("Person"), **STRENGTHS}


class Player(TypedDict):
    name: str  # What is sent back. It differs from the label only until a name is typed.
    label: str
    seat: str


class Form(RulesForm):
    players: list[Player]
    starter: int | None
    seatKinds: list[tuple[str, str]]
    spareNames: Mapping[str, str]  # The label of each.
    mostPlayers: int


def form(game: AnyGame, seats: list[str], own_name: str, own_seat: int | None) -> Form:
    """The form, filled in to describe this game, with the learner under their name of today."""
    options = game.to_dict()["options"]
    names = options.get("players") or [own_name or "Red", "Gold" if own_name == "Blue" else "Blue"]
    starter = names.index(options["first"]) if options.get("first") else None
    if own_name and own_seat is not None:
        names = [own_name if seat == own_seat else name for seat, name in enumerate(names)]
    players = zip(names, [*seats, PERSON], strict=False)
    return {
        **rules_form(game.kind, options),
        "players": [Player(name=name, label=shown_name(name), seat=seat) for name, seat in players],
        "starter": starter,
        "seatKinds": list(SEAT_KINDS.items()),
        "spareNames": SPARE_NAMES,
        "mostPlayers": MOST_PLAYERS,
    }


def new_game(press: Press) -> tuple[AnyGame, list[str]]:
    """The game that a filled-in form asks for, and who sits in each seat."""
    kind, box = press.choice("game", GAMES), box_options(press)
    if kind == Game.kind:
        return Game(**box), [PERSON]
    players = press.parts("players", MOST_PLAYERS)
    names = [player.text("name") for player in players]
    seats = [player.choice("seat", SEAT_KINDS) for player in players]
    if kind == Duel.kind:
        return Duel(names, box["tiles"]), seats
    first = names[press.number("starter", 0, len(names) - 1)] if press.has("starter") else None
    return Match(names, first=first, **match_options(press)), seats


def rematch(game: AnyGame) -> AnyGame:
    """The same game again, with new dice."""
    return type(game)(**game.to_dict()["options"] | {"seed": None})
