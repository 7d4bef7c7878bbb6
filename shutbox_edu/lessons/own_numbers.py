"""For a notebook that works everything out from its own numbers."""

from itertools import count

from shutbox_edu.rules.errors import ShutboxError

FEWEST_CHOICES = 4


def require(condition: object, advice: str) -> None:
    """Stop the notebook with this advice, and no traceback, unless the condition holds."""
    if not condition:
        raise ShutboxError(f"These numbers do not suit the lesson. {advice}")


def near(answer: int, *slips: int) -> list[int]:
    """Choices in rising order: the answer, the slips, and enough neighbours to make four."""
    choices = {answer, *(slip for slip in slips if slip >= 0)}
    neighbours = (answer + way * gap for gap in count(1) for way in (1, -1))
    while len(choices) < FEWEST_CHOICES:
        choices.add(next(each for each in neighbours if each > 0))
    return sorted(choices)
