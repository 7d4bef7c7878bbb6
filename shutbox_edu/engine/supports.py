"""What a teacher can set for one pupil."""

from collections.abc import Sequence
from dataclasses import dataclass

from shutbox_edu.sums.tuning import SITTING

SITTING_LENGTHS = (5, 10, SITTING)


@dataclass(frozen=True)
class Supports:
    aloud: bool = False  # Read-aloud is always on.
    dots: bool = False  # On every number.
    large: bool = False  # Larger and plainer print.
    sitting: int = SITTING  # Questions.
    few_keys: bool = False  # Three answers to choose from, in place of the pad.
    switches: int = 0  # One or two, in place of touch.


NO_SUPPORTS = Supports()


def for_all(each: Sequence[Supports]) -> Supports:
    """For children who work as one. Whoever can use two switches can use one."""
    return Supports(
        aloud=any(one.aloud for one in each),
        dots=any(one.dots for one in each),
        large=any(one.large for one in each),
        sitting=min(one.sitting for one in each),
        few_keys=any(one.few_keys for one in each),
        switches=min((one.switches for one in each if one.switches), default=0),
    )
