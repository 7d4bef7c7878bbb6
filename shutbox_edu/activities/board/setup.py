"""The board's settings: what its form shows, and the game that the form asks for."""

from dataclasses import asdict
from typing import TypedDict, cast

from shutbox_edu.engine.press import Press
from shutbox_edu.odds.opponent import STRENGTHS
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import HIGHEST_STAKE, HIGHEST_TARGET, Match
from shutbox_edu.rules.names import MOST_PLAYERS
from shutbox_edu.rules.options import HOUSE_RULES, Options
from shutbox_edu.rules.tiles import MOST_TILES

AnyGame = Game | Duel | Match

GAMES: dict[str, type[AnyGame]] = {game.kind: game for game in (Game, Duel, Match)}
PERSON = "person"


class Offered(TypedDict):
    """A house rule, as a list to choose from."""

    name: str
    label: str
    choices: list[tuple[object, str]]
    needs: dict[str, object]


class Form(TypedDict):
    """It also has the value of each house rule, under the rule's name."""

    game: str
    tiles: int
    players: list[dict[str, str]]
    target: int
    starter: int | None
    stake: int
    equalTurns: bool
    houseRules: list[Offered]
    strengths: tuple[str, ...]
    mostPlayers: int


def form(game: AnyGame, seats: list[str], own_name: str) -> Form:
    """The form, filled in to describe this game."""
    options = asdict(Options()) | game.to_dict()["options"]
    names = options.get("players") or [own_name or "Red", "Gold" if own_name == "Blue" else "Blue"]
    players = zip(names, [*seats, PERSON], strict=False)
    filled: Form = {
        "game": game.kind,
        "tiles": game.options.tiles,
        "players": [{"name": name, "seat": seat} for name, seat in players],
        "target": options.get("target", 200),
        "starter": names.index(options["first"]) if options.get("first") else None,
        "stake": options.get("stake", 0),
        "equalTurns": options.get("equal_turns", False),
        "houseRules": sorted(map(_offered, HOUSE_RULES), key=lambda rule: bool(rule["needs"])),
        "strengths": STRENGTHS,
        "mostPlayers": MOST_PLAYERS,
    }
    return cast(Form, filled | {_sent_as(name): options[name] for name in HOUSE_RULES})


def new_game(press: Press) -> tuple[AnyGame, list[str]]:
    """The game that a filled-in form asks for, and who sits in each seat."""
    kind, tiles = press.choice("game", GAMES), press.number("tiles", 4, MOST_TILES)
    house = {
        name: press.choice(_sent_as(name), HOUSE_RULES[name]["choices"]) for name in HOUSE_RULES
    }
    if kind == Game.kind:
        return Game(tiles, **house), [PERSON]
    players = press.parts("players", MOST_PLAYERS)
    names = [player.text("name") for player in players]
    seats = [player.choice("seat", (PERSON, *STRENGTHS)) for player in players]
    if kind == Duel.kind:
        return Duel(names, tiles), seats
    first = names[press.number("starter", 0, len(names) - 1)] if press.has("starter") else None
    target = press.number("target", 1, HIGHEST_TARGET)
    stake = press.number("stake", 0, HIGHEST_STAKE)
    return Match(names, target, first, stake, press.flag("equalTurns"), tiles, **house), seats


def _sent_as(name: str) -> str:
    return "rule" if name == "one_die" else name  # That is its name in the stored events.


def _offered(name: str) -> Offered:
    rule = HOUSE_RULES[name]
    choices = list(rule["choices"].items())
    needs = {_sent_as(other): value for other, value in rule["needs"].items()}
    return Offered(name=_sent_as(name), label=rule["label"], choices=choices, needs=needs)


def rematch(game: AnyGame) -> AnyGame:
    """The same game again, with new dice."""
    return type(game)(**game.to_dict()["options"] | {"seed": None})
