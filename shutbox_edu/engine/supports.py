"""What a teacher can set for one pupil. Its field names are stored format."""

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
