"""House rules as a form: what it shows, and the options that it asks for."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from itertools import product
from typing import Any, TypedDict, cast

from shutbox_edu.engine.press import Press
from shutbox_edu.language import Numerals, Phrase, phrase, sentences
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import (
    GOLF_ROUNDS,
    HIGHEST_STAKE,
    HIGHEST_TARGET,
    MOST_ROUNDS,
    USUAL_TARGET,
    Match,
)
from shutbox_edu.rules.options import HOUSE_RULES, Options
from shutbox_edu.rules.tiles import FEWEST_TILES, MOST_TILES

AnyGame = Game | Duel | Match

GAMES: dict[str, type[AnyGame]] = {game.kind: game for game in (Game, Duel, Match)}
ENDINGS = {
    "target": phrase("First to a target"),
    "rounds": phrase("Most points after some rounds"),
    "golf": phrase("Golf: fewest points left open"),
}

_WHOLE_NUMBER = re.compile(r"\d{1,9}|\d{1,3}[, ]\d{3}")


class Offered(TypedDict):
    """A house rule, as a list to choose from."""

    name: str
    label: str
    choices: list[tuple[object, str]]
    needs: dict[str, list[object]]  # The values that other rules must have.


class Hopeless(TypedDict):
    """House rules under which boxes of some sizes can never be shut."""

    rules: dict[str, object]
    sizes: list[int]
    words: str


class RulesForm(TypedDict):
    """It also has the value of each house rule, under the rule's name."""

    game: str
    tiles: int
    ending: str
    target: int
    rounds: int
    stake: int
    equalTurns: bool
    endings: list[tuple[str, str]]
    houseRules: list[Offered]
    sizes: dict[str, list[int]]  # By game.
    hopeless: list[Hopeless]


def rules_form(game: str, chosen: Mapping[str, Any]) -> RulesForm:
    options = asdict(Options()) | dict(chosen)
    fixed_length = "rounds" if options.get("rounds") else "target"
    filled: RulesForm = {
        "game": game,
        "tiles": options["tiles"],
        "ending": "golf" if options.get("scoring") == "golf" else fixed_length,
        "target": options.get("target", USUAL_TARGET),
        "rounds": options.get("rounds") or GOLF_ROUNDS,
        "stake": options.get("stake", 0),
        "equalTurns": options.get("equal_turns", False),
        "endings": list(ENDINGS.items()),
        "houseRules": sorted(map(_offered, HOUSE_RULES), key=lambda rule: bool(rule["needs"])),
        "sizes": {kind: _sizes(each) for kind, each in GAMES.items()},
        "hopeless": _hopeless(),
    }
    return cast(RulesForm, filled | {_sent_as(name): options[name] for name in HOUSE_RULES})


def box_options(press: Press) -> dict[str, Any]:
    """Those that solitaire has."""
    tiles = press.number("tiles", FEWEST_TILES, MOST_TILES)
    house = {
        name: press.choice(_sent_as(name), HOUSE_RULES[name]["choices"]) for name in HOUSE_RULES
    }
    return {"tiles": tiles, **house}


def match_options(press: Press) -> dict[str, Any]:
    """All of a match's but its players."""
    options = box_options(press)
    if (ending := press.choice("ending", ENDINGS)) == "target":
        options |= {"target": _target(press), "equal_turns": press.flag("equalTurns")}
    else:
        options |= {"rounds": _rounds(press), "scoring": "golf" if ending == "golf" else "shut"}
    return options | {"stake": _stake(press)}


def _target(press: Press) -> int:
    typed, most = _typed(press, "target"), Numerals(f"{HIGHEST_TARGET:,}")
    if typed == "":
        raise ShutboxError(
            phrase("The target is missing. Type a whole number from 1 to {most}.", most=most)
        )
    refusal = phrase(
        "The target must be a whole number from 1 to {most}, not {typed}.",
        most=most,
        typed=shown(typed),
    )
    return _within(press, "target", typed, range(1, HIGHEST_TARGET + 1), refusal)


def _rounds(press: Press) -> int:
    refusal = phrase("Type a number of rounds from 1 to {most}.", most=MOST_ROUNDS)
    return _within(press, "rounds", _typed(press, "rounds"), range(1, MOST_ROUNDS + 1), refusal)


def _stake(press: Press) -> int:
    typed, most = _typed(press, "stake"), Numerals(f"{HIGHEST_STAKE:,}")
    refusal = phrase(
        "The number of counters must be a whole number from 0 to {most}, not {typed}.",
        most=most,
        typed=shown(typed),
    )
    return _within(press, "stake", 0 if typed == "" else typed, range(HIGHEST_STAKE + 1), refusal)


def _within(press: Press, name: str, typed: object, allowed: range, refusal: Phrase) -> int:
    if type(typed) is not int or typed not in allowed:
        raise ShutboxError(refusal)
    press.read[name] = typed
    return typed


def _typed(press: Press, name: str) -> object:
    """What is in a box: a number if it spells one, or else as it is, for a refusal to quote."""
    typed = press.sent[name] if press.has(name) else ""
    if not isinstance(typed, str):
        return typed
    text = typed.strip()
    return int(re.sub(r"\D", "", text)) if _WHOLE_NUMBER.fullmatch(text) else text


def _sizes(game: type[AnyGame]) -> list[int]:
    return list(range(game._fewest_tiles, game._most_tiles + 1))


@cache
def _hopeless() -> list[Hopeless]:
    """A full box can be shut unless a tile is higher than any roll."""
    found = []
    for dice, sides in product(HOUSE_RULES["dice"]["choices"], HOUSE_RULES["sides"]["choices"]):
        highest = Options(dice=dice, sides=sides).highest_roll
        if sizes := [size for size in _sizes(Game) if size > highest]:
            words = sentences(
                phrase("With these rules, this box can never be shut."),
                phrase("A box of 1 to {size} can.", size=highest),
            )
            found.append(Hopeless(rules={"dice": dice, "sides": sides}, sizes=sizes, words=words))
    return found


def _sent_as(name: str) -> str:
    return "rule" if name == "one_die" else name  # That is its name in the stored events.


def _offered(name: str) -> Offered:
    rule = HOUSE_RULES[name]
    choices = list(rule["choices"].items())
    needs = {_sent_as(other): value for other, value in rule["needs"].items()}
    return Offered(name=_sent_as(name), label=rule["label"], choices=choices, needs=needs)
