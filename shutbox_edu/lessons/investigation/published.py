"""The games that a class has published, read from its marks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict
from zlib import crc32

from shutbox_edu.language import phrase, plural
from shutbox_edu.lessons.investigation import variants

LONGEST_REASON = 200
MOST_PLAYS = 9999
_JOINERS = "\u200c\u200d"  # They cannot be printed, but some scripts are misspelt without them.

Plays = dict[str, list[int]]  # By a game's code: how often it was played, and how often shut.


class GameMark(TypedDict):
    """A Publish's mark. Nothing in it leads to another pupil."""

    game: str
    goal: int
    chance: float
    reason: str
    down: bool  # The teacher has taken it down.
    plays: Plays


@dataclass
class GameCard:
    id: str
    tiles: int
    dice: int
    sides: int
    rules: str
    goal: str
    chance: str
    reason: str = ""
    plays: str = ""
    whose: str = ""


def as_one_line(text: str) -> str:
    """Without control codes, or those that would turn the words round them back to front."""
    seen = (each if each.isprintable() or each in _JOINERS else " " for each in text)
    return " ".join("".join(seen).split())


def game_marks(marks: Iterable[object]) -> list[GameMark]:
    """Those that hold a game. A mark may have come in a file, so it can hold anything."""
    found = []
    for mark in marks:
        match mark:
            case {
                "game": str(game),
                "goal": int(goal),
                "chance": float(chance) | int(chance),
                "reason": str(reason),
                "down": bool(down),
                "plays": dict(plays),
            } if variants.game_of(game) and 0 <= chance <= 1 and 0 < goal <= 100:
                reason = as_one_line(reason[:LONGEST_REASON])
                plays = {code: each for code, each in plays.items() if _is_tally(each)}
                found.append(
                    GameMark(
                        game=game, goal=goal, chance=chance, reason=reason, down=down, plays=plays
                    )
                )
    return found


def _is_tally(counts: object) -> bool:
    match counts:
        case [int(played), int(shut)]:
            return 0 <= shut <= played <= MOST_PLAYS
    return False


def id_of(mark: GameMark) -> str:
    """It changes with the reason, so that what a teacher has chosen is what they have read."""
    return f"{crc32(ascii([mark['game'], mark['goal'], mark['reason']]).encode()):x}"


def card_of(mark: GameMark, everyone: Iterable[GameMark] = (), whose: str = "") -> GameCard:
    """It counts the games that `everyone` has played with its rules."""
    game = variants.game_of(mark["game"])
    if game is None:
        raise ValueError(mark["game"])
    goal = phrase("Goal: {goal}.", goal=variants.one_in(mark["goal"]))
    chance = phrase("Exact chance: {share}.", share=variants.percent(mark["chance"]))
    tallies = [each["plays"].get(mark["game"], [0, 0]) for each in everyone]
    played, shut = (sum(each[n] for each in tallies) for n in (0, 1))
    plays = plural(
        "Shut in {shut} of {count} game.", "Shut in {shut} of {count} games.", played, shut=shut
    )
    kit, rules = (game.tiles, game.dice, game.sides), variants.in_words(game)
    return GameCard(
        id_of(mark), *kit, rules, goal, chance, mark["reason"], plays if played else "", whose
    )
