"""The board and practice as versions 1 and 2 saved them."""

import re
from typing import Any

Saved = dict[str, Any]


def board(saved: Saved) -> Saved:
    """A slip was kept as the sentence that was said, and the total that was picked."""
    match saved:
        case {"moment": {"slip": str(sentence), "picked": total, **moment}}:
            return saved | {"moment": moment | {"wrong_tiles": _tiles_in(sentence, total)}}
    return saved


def _tiles_in(sentence: str, total: int) -> list[int]:
    """As in "4 and 6 make 10". Where it names none, only their total is ever shown."""
    if not sentence:
        return []
    named = [int(each) for each in re.findall(r"\d+", sentence.partition(" make ")[0])]
    return named if sum(named) == total else [total]
