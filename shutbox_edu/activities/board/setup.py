"""The board's settings: what its form shows, and the game that the form asks for."""

import re
from dataclasses import asdict
from functools import cache
from itertools import product
from typing import TypedDict, cast

from shutbox_edu.activities.board.whose import PERSON, SPARE_NAMES
from shutbox_edu.engine.press import Press
from shutbox_edu.odds.opponent import STRENGTHS
from shutbox_edu.odds.possible import can_shut
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import HIGHEST_STAKE, HIGHEST_TARGET, Match
from shutbox_edu.rules.names import MOST_PLAYERS
from shutbox_edu.rules.options import HOUSE_RULES, Options
from shutbox_edu.rules.tiles import FEWEST_TILES, MOST_TILES, full_box

AnyGame = Game | Duel | Match

GAMES: dict[str, type[AnyGame]] = {game.kind: game for game in (Game, Duel, Match)}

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
    sizes: dict[str, list[int]]  # By game.
    hopeless: list[Hopeless]
    strengths: tuple[str, ...]
    spareNames: tuple[str, ...]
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
        "players": [{"name": name, "seat": seat} for name, seat in players],
        "target": options.get("target", 200),
        "starter": starter,
        "stake": options.get("stake", 0),
        "equalTurns": options.get("equal_turns", False),
        "houseRules": sorted(map(_offered, HOUSE_RULES), key=lambda rule: bool(rule["needs"])),
        "sizes": {kind: _sizes(each._fewest_tiles) for kind, each in GAMES.items()},
        "hopeless": _hopeless(),
        "strengths": STRENGTHS,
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
    seats = [player.choice("seat", (PERSON, *STRENGTHS)) for player in players]
    if kind == Duel.kind:
        return Duel(names, tiles), seats
    first = names[press.number("starter", 0, len(names) - 1)] if press.has("starter") else None
    target = _typed(press, "target", "The target", 1, HIGHEST_TARGET)
    stake = _typed(press, "stake", "The number of counters", 0, HIGHEST_STAKE)
    return Match(names, target, first, stake, press.flag("equalTurns"), tiles, **house), seats


def _typed(press: Press, name: str, what: str, least: int, most: int) -> int:
    """The number in a box. A refusal quotes what was typed, and an empty box means none."""
    typed = press.sent.get(name) if press.has(name) else ""
    if isinstance(typed, str):
        typed = typed.strip()
        if not typed and least:
            raise ShutboxError(f"{what} is missing. Type a whole number from {least} to {most:,}.")
        if _WHOLE_NUMBER.fullmatch(typed or "0"):
            typed = int(re.sub(r"\D", "", typed) or 0)
    number = press.read[name] = whole(typed, what, least, most)
    return number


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
        words = "With these rules, this box can never be shut."
        if fair:
            words += f" A box of 1 to {max(fair)} can."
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
