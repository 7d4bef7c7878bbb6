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


def practice(saved: Saved) -> Saved:
    """A level of 0 meant none. The sum just made was kept with the sentence that praised it."""
    if "kinds_done" not in saved:
        saved = saved | {"noted": saved.get("noted") or None}
    match saved:
        case {"praise": {"words": _, **praise}}:
            return saved | {"praise": praise}
    return saved


def sitting(saved: Saved) -> Saved:
    """There was a shorter path too. Facts took turns by how long each had waited."""
    today = {**saved, "ladder": dict(saved["ladder"]), "progress": dict(saved["progress"])}
    today["ladder"].pop("whole_path", None)
    if today["progress"].pop("was_weak", None) is not None:  # Then any slip was told the answer.
        today["progress"]["told"] = saved["progress"]["slipped"]
    if "waits" in saved["schedule"]:
        today["schedule"] = {"missed": saved["schedule"]["missed"]}
    return today


def _tiles_in(sentence: str, total: int) -> list[int]:
    """As in "4 and 6 make 10". Where it names none, only their total is ever shown."""
    if not sentence:
        return []
    named = [int(each) for each in re.findall(r"\d+", sentence.partition(" make ")[0])]
    return named if sum(named) == total else [total]
