"""Keeping the score: a player adds up the tiles of their turn, and then their new total."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate

from shutbox_edu.activities.practice.worked_help import WorkedHelp, worked_help
from shutbox_edu.language import phrase, sentences
from shutbox_edu.rules.tiles import as_sum
from shutbox_edu.sums.explanations import explain_score
from shutbox_edu.sums.facts import PATH
from shutbox_edu.sums.questions import Question

Sum = tuple[int, int]

TENS = 11  # The first level whose sums go past 20.
LARGEST_ANSWER = 99_999


@dataclass
class Chalked:
    """What is written up. It never has the answer that is being asked for."""

    tiles: list[int]
    added: int  # So many of them are in the sum, or behind it.
    to_total: bool  # The tiles are done, and the sum is the player's total and their score.
    last: str  # The sum that has just been got right.
    sum: Sum
    help: WorkedHelp | None
    digits: int  # The most that the pad takes.


def in_order(tiles: Collection[int]) -> list[int]:
    return sorted(tiles, reverse=True)


def sums(tiles: Collection[int], new_total: int) -> list[Sum]:
    """One tile at a time, so that each is a sum of two numbers, and a slip can be helped."""
    order, score = in_order(tiles), sum(tiles)
    found = list(zip(accumulate(order), order[1:], strict=False))
    return [*found, (new_total - score, score)] if 0 < score < new_total else found


def is_beyond(asked: Sum, level: int | None) -> bool:
    """Such a sum comes with its help, and says nothing of what the child knows."""
    return level is not None and sum(asked) > 20 and PATH.index(level) < PATH.index(TENS)


def chalked(tiles: Collection[int], every: list[Sum], done: int, helped: bool) -> Chalked:
    asked = every[done]
    explanation = explain_score(asked, tell=False)
    return Chalked(
        in_order(tiles),
        added=done + 2,
        to_total=done >= len(tiles) - 1,
        last=f"{as_sum(every[done - 1])} = {sum(every[done - 1])} ✓" if done else "",
        sum=asked,
        help=worked_help(Question("add", asked), explanation, tell=False) if helped else None,
        digits=len(str(2 * max(asked) + 9)),
    )


def words(asked: Sum, wrong: int | None) -> str:
    if wrong is None:
        return Question("add", asked).words
    return sentences(phrase("Not {number}.", number=wrong), phrase("Tap the picture."))


def spoken(board: Chalked, headline: str) -> str:
    return sentences(headline, explain_score(board.sum, tell=False).words if board.help else "")
