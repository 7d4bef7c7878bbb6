"""What a move in a game shows about the facts that a child knows."""

from collections.abc import Iterable

from shutbox_edu.sums.facts import FACTS, fact_of
from shutbox_edu.sums.memory import Attempt


def evidence(faces: Iterable[int], tiles: Iterable[int], hinted: bool = False) -> list[Attempt]:
    """The attempts, if any, that choosing these tiles for this roll amounts to.

    A right pair of tiles proves its fact, unless it only copies the dice. One tile proves
    nothing, and nor do three, which could have been added in any order. A slip is blamed on a
    fact only if the child had just one sum to do.
    """
    dice, move = tuple(sorted(faces)), tuple(sorted(tiles))
    correct = sum(dice) == sum(move)
    if not dice or dice == move:
        return []
    if len(move) == 2 and (correct or len(dice) == 1):
        fact, claimed = fact_of(*move), sum(dice)
    elif len(move) == 1 and len(dice) == 2 and not correct and move[0] not in dice:
        fact, claimed = fact_of(*dice), move[0]  # A tile that matches a die may be half a copy.
    else:
        return []
    return [Attempt(fact, correct, hinted, claimed, "game")] if fact in FACTS else []
