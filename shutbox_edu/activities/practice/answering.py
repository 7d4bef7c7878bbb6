"""What the child answers on, where it is not the number pad or the tiles."""

from dataclasses import dataclass
from random import Random

from shutbox_edu.activities.practice.sum_layout import TENS
from shutbox_edu.pictures import frames
from shutbox_edu.sums.counting import three_about
from shutbox_edu.sums.questions import Question

FRAME_SIZE = 10


@dataclass
class Card:
    number: int
    picture: str  # If there is one, the numeral is not shown.


def cards(question: Question, few_keys: bool, luck: Random) -> list[Card]:
    if question.is_counting:
        pictured = question.kind != "glance"
        return [Card(each, frames.dots(each) if pictured else "") for each in question.choices]
    if question.tiles or not few_keys:
        return []
    step = 10 if question.level == TENS else 1
    return [Card(each, "") for each in three_about(question.target, 0, 200, luck, step)]


def counted_out(question: Question) -> list[str]:
    """A frame with each number of counters that can be put in it, from none."""
    if question.kind != "count":
        return []
    return [frames.ten_frames(count) for count in range(FRAME_SIZE + 1)]
