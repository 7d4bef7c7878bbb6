"""The end of a sitting: the sums that were made, and what is new."""

from dataclasses import dataclass

from shutbox_edu.activities.practice.scene import Scene
from shutbox_edu.rules.errors import counted
from shutbox_edu.rules.tiles import as_sum
from shutbox_edu.sums.facts import LEVELS, Fact, answer_to, is_half, tracked_as, written
from shutbox_edu.sums.memory import is_secure
from shutbox_edu.sums.scheduler import is_weak


@dataclass
class Made:
    sum: str
    secured: bool
    new: bool


@dataclass
class News:
    icon: str
    words: str


def made(scene: Scene) -> list[Made]:
    """Each sum once, in its own form: adding first, then taking away, then halves."""
    tally = scene.sums.tally

    def marked(text: str, fact: Fact | None) -> Made:
        return Made(text, fact in tally.secured, fact in tally.met)

    added = {tuple(sorted(parts)) for parts in scene.made if len(parts) > 1}
    listed = []
    for parts in sorted(added, key=lambda parts: (sum(parts), parts)):
        fact = tracked_as((parts[0], parts[1])) if len(parts) == 2 else None
        listed.append(marked(f"{as_sum(parts[::-1])} = {sum(parts)}", fact))
    for each in sorted(set(scene.undone), key=lambda each: (is_half(each), each[0], -each[1])):
        listed.append(marked(f"{written(each)} = {answer_to(each)}", tracked_as(each)))
    return listed


def news(scene: Scene) -> list[News]:
    tally, level, filled = scene.sums.tally, scene.sums.level, scene.filled
    found = []
    if len(filled) == 1:
        found.append(News("cup", f"Box full: {LEVELS[filled[0]].name}"))
    elif filled:
        found.append(News("cup", f"{len(filled)} boxes full"))
    if level in tally.reached:  # Not one that was reached and then left.
        found.append(News("up", f"New level: {LEVELS[level].name}"))
    if tally.secured:
        found.append(News("star", counted(len(tally.secured), "new star")))
    if tally.met:
        found.append(News("spark", counted(len(tally.met), "new sum")))
    return found or [_still_worth_it(scene)]


def _still_worth_it(scene: Scene) -> News:
    """Nothing is new, so this says what the day's right answers were good for."""
    memories = scene.sums.memories.values()
    right = [each for each in memories if each.last_day == scene.day and not is_weak(each)]
    if nearer := sum(not is_secure(memory) for memory in right):
        return News("up", f"{counted(nearer, 'sum')} nearer to a star today")
    if right:
        return News("star", f"{counted(len(right), 'star')} kept bright today")
    return News("check", "You kept going to the end")
