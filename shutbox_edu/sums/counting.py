"""The level before adding: seeing how many, counting out, matching a numeral, more and fewer."""

from random import Random

from shutbox_edu.sums.facts import COUNTING, MOST_COUNTED, Fact
from shutbox_edu.sums.questions import Question, shuffled


def counting_question(fact: Fact, random: Random) -> Question:
    kind, number = COUNTING[fact], fact[1]
    if kind == "count":
        return Question(kind, (number,))
    if kind in ("more", "fewer"):
        others = range(1, number) if kind == "more" else range(number + 1, MOST_COUNTED + 1)
        pair = shuffled((number, shuffled(others, random)[0]), random)
        return Question(kind, (number,), choices=tuple(pair))
    return Question(kind, (number,), choices=three_about(number, 1, MOST_COUNTED, random))


def three_about(
    answer: int, least: int, most: int, random: Random, step: int = 1
) -> tuple[int, ...]:
    """Three numbers running. The answer is as often first or last as in the middle."""
    starts = (answer - step * before for before in range(3))
    start = shuffled((each for each in starts if least <= each <= most - 2 * step), random)[0]
    return start, start + step, start + 2 * step
