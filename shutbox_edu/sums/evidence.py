"""What a move in a game shows about the facts that a child knows."""

from collections.abc import Iterable

from shutbox_edu.sums.facts import FACTS, KINDS, fact_of, tracked_as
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


def score_evidence(parts: tuple[int, int], given: int | None) -> list[Attempt]:
    """The same for adding to a score. With nothing `given`, a hint was asked for.

    No level asks sums like 45 + 27, so it stands for its last step, 65 + 7. A slip is blamed on
    that step only if it is out by ten or less.
    """
    asked, total = fact_of(*parts), sum(parts)
    small, large = asked
    if not tracked_as(asked):
        if given is None or abs(given - total) > 10 or not large % 10:
            return []
        asked = fact_of(small % 10, (total - small % 10) % 100)
        given += sum(asked) - total
    if not (fact := tracked_as(asked)):
        return []
    numbers = asked if fact in KINDS else None
    return [Attempt(fact, given == sum(asked), given is None, given, numbers=numbers)]
