"""The board's settings: what its form shows, and the game that the form asks for."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from itertools import product
from typing import TypedDict, cast

from shutbox_edu.activities.board.seats import PERSON, SPARE_NAMES, shown_name
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, sentences
from shutbox_edu.odds.possible import can_shut
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import HIGHEST_STAKE, HIGHEST_TARGET, Match
from shutbox_edu.rules.names import MOST_PLAYERS
from shutbox_edu.rules.options import HOUSE_RULES, Options
from shutbox_edu.rules.tiles import FEWEST_TILES, MOST_TILES, full_box

AnyGame = Game | Duel | Match

GAMES: dict[str, type[AnyGame]] = {game.kind: game for game in (Game, Duel, Match)}
SEAT_KINDS = {
    PERSON: phrase("Person"),
    "easy": phrase("Computer, easy"),
    "medium": phrase("Computer, medium"),
    "hard": phrase("Computer, hard"),
}

_WHOLE_NUMBER = re.compile(r"\d{1,9}|\d{1,3}[, ]\d{3}")


class Offered(TypedDict):
    """A house rule, as a list to choose from."""

    name: str
    label: str
    choices: list[tuple[object, str]]
    needs: dict[str, object]


class Hopeless(TypedDict):
    """House rules under which boxes of some sizes can never be shut."""

    rules: dict[str, object]
    sizes: list[int]
    words: str


class Player(TypedDict):
    name: str  # What is sent back. It differs from the label only until a name is typed.
    label: str
    seat: str


class Form(TypedDict):
    """It also has the value of each house rule, under the rule's name."""

    game: str
    tiles: int
    players: list[Player]
    target: int
    starter: int | None
    stake: int
    equalTurns: bool
    houseRules: list[Offered]
    sizes: dict[str, list[int]]  # By game.
    hopeless: list[Hopeless]
    seatKinds: list[tuple[str, str]]
    spareNames: Mapping[str, str]  # The label of each.
    mostPlayers: int


def form(game: AnyGame, seats: list[str], own_name: str, own_seat: int | None) -> Form:
    """The form, filled in to describe this game, with the learner under their name of today."""
    options = asdict(Options()) | game.to_dict()["options"]
    names = options.get("players") or [own_name or "Red", "Gold" if own_name == "Blue" else "Blue"]
    starter = names.index(options["first"]) if options.get("first") else None
    if own_name and own_seat is not None:
        names = [own_name if seat == own_seat else name for seat, name in enumerate(names)]
    players = zip(names, [*seats, PERSON], strict=False)
    filled: Form = {
        "game": game.kind,
        "tiles": game.options.tiles,
        "players": [Player(name=name, label=shown_name(name), seat=seat) for name, seat in players],
        "target": options.get("target", 200),
        "starter": starter,
        "stake": options.get("stake", 0),
        "equalTurns": options.get("equal_turns", False),
        "houseRules": sorted(map(_offered, HOUSE_RULES), key=lambda rule: bool(rule["needs"])),
        "sizes": {kind: _sizes(each._fewest_tiles) for kind, each in GAMES.items()},
        "hopeless": _hopeless(),
        "seatKinds": list(SEAT_KINDS.items()),
        "spareNames": SPARE_NAMES,
        "mostPlayers": MOST_PLAYERS,
    }
    return cast(Form, filled | {_sent_as(name): options[name] for name in HOUSE_RULES})


def new_game(press: Press) -> tuple[AnyGame, list[str]]:
    """The game that a filled-in form asks for, and who sits in each seat."""
    kind, tiles = press.choice("game", GAMES), press.number("tiles", FEWEST_TILES, MOST_TILES)
    house = {
        name: press.choice(_sent_as(name), HOUSE_RULES[name]["choices"]) for name in HOUSE_RULES
    }
    if kind == Game.kind:
        return Game(tiles, **house), [PERSON]
    players = press.parts("players", MOST_PLAYERS)
    names = [player.text("name") for player in players]
    seats = [player.choice("seat", SEAT_KINDS) for player in players]
    if kind == Duel.kind:
        return Duel(names, tiles), seats
    first = names[press.number("starter", 0, len(names) - 1)] if press.has("starter") else None
    target, stake = _target(press), _stake(press)
    return Match(names, target, first, stake, press.flag("equalTurns"), tiles, **house), seats


def _target(press: Press) -> int:
    typed, most = _typed(press, "target"), f"{HIGHEST_TARGET:,}"
    if typed == "":
        raise ShutboxError(
            phrase("The target is missing. Type a whole number from 1 to {most}.", most=most)
        )
    if type(typed) is not int or not 1 <= typed <= HIGHEST_TARGET:
        raise ShutboxError(
            phrase(
                "The target must be a whole number from 1 to {most}, not {typed}.",
                most=most,
                typed=shown(typed),
            )
        )
    press.read["target"] = typed
    return typed


def _stake(press: Press) -> int:
    typed, most = _typed(press, "stake"), f"{HIGHEST_STAKE:,}"
    stake = 0 if typed == "" else typed
    if type(stake) is not int or not 0 <= stake <= HIGHEST_STAKE:
        raise ShutboxError(
            phrase(
                "The number of counters must be a whole number from 0 to {most}, not {typed}.",
                most=most,
                typed=shown(typed),
            )
        )
    press.read["stake"] = stake
    return stake


def _typed(press: Press, name: str) -> object:
    """What is in a box: a number if it spells one, or else as it is, for a refusal to quote."""
    typed = press.sent[name] if press.has(name) else ""
    if not isinstance(typed, str):
        return typed
    text = typed.strip()
    return int(re.sub(r"\D", "", text)) if _WHOLE_NUMBER.fullmatch(text) else text


def _sizes(fewest: int) -> list[int]:
    return list(range(fewest, MOST_TILES + 1))


@cache
def _hopeless() -> list[Hopeless]:
    """Found by trying every size of box under every mix of house rules."""
    found = []
    for choices in product(*(rule["choices"] for rule in HOUSE_RULES.values())):
        house = dict(zip(HOUSE_RULES, choices, strict=True))
        sizes = _sizes(FEWEST_TILES)
        fair = [size for size in sizes if can_shut(Options(size, **house), full_box(size))]
        if fair == sizes:
            continue
        words: str = phrase("With these rules, this box can never be shut.")
        if fair:
            words = sentences(words, phrase("A box of 1 to {size} can.", size=max(fair)))
        rules = {_sent_as(name): choice for name, choice in house.items()}
        found.append(Hopeless(rules=rules, sizes=sorted({*sizes} - {*fair}), words=words))
    return found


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
