"""The board and practice as versions 1 and 2 saved them."""

import re
from typing import Any

Saved = dict[str, Any]
_FACTS = [f"{small}+{large}" for small in range(1, 10) for large in range(small, 10)]


def board(saved: Saved) -> Saved:
    """A slip was kept as the sentence that was said, and the total that was picked."""
    match saved:
        case {"moment": {"slip": str(sentence), "picked": total, **moment}}:
            return saved | {"moment": moment | {"wrong_tiles": _tiles_in(sentence, total)}}
    return saved


def practice(saved: Saved) -> Saved:
    """The sum that had just been made was kept with the sentence that praised it."""
    match saved:
        case {"praise": {"words": _, **praise}}:
            return saved | {"praise": praise}
    return saved


def sitting(saved: Saved) -> Saved:
    """There was a shorter path too. Version 1 kept the waits as a list, in the order of _FACTS."""
    today = {**saved, "ladder": dict(saved["ladder"])}
    today["ladder"].pop("whole_path", None)
    if isinstance(waits := saved["schedule"]["waits"], list):
        today["schedule"] = saved["schedule"] | {"waits": dict(zip(_FACTS, waits, strict=True))}
    return today


def _tiles_in(sentence: str, total: int) -> list[int]:
    """As in "4 and 6 make 10". Where it names none, only their total is ever shown."""
    if not sentence:
        return []
    named = [int(each) for each in re.findall(r"\d+", sentence.partition(" make ")[0])]
    return named if sum(named) == total else [total]
