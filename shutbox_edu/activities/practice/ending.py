"""The end of a sitting: the sums that were made, and what is new."""

from dataclasses import dataclass

from shutbox_edu.activities.practice.scene import Scene
from shutbox_edu.language import phrase, plural
from shutbox_edu.rules.tiles import as_sum
from shutbox_edu.sums.facts import COUNTING, LEVELS, Fact, is_half, tracked_as, with_answer
from shutbox_edu.sums.memory import is_secure, is_weak


@dataclass
class FinishedSum:
    sum: str
    secured: bool
    new: bool


@dataclass
class News:
    icon: str
    words: str


def finished_sums(scene: Scene) -> list[FinishedSum]:
    """Each sum once, in its own form: adding first, then taking away, then halves."""
    tally = scene.sums.tally

    def marked(text: str, fact: Fact | None) -> FinishedSum:
        return FinishedSum(text, fact in tally.secured, fact in tally.met)

    added = {tuple(sorted(parts)) for parts in scene.made if len(parts) > 1}
    listed = []
    for parts in sorted(added, key=lambda parts: (sum(parts), parts)):
        fact = tracked_as((parts[0], parts[1])) if len(parts) == 2 else None
        listed.append(marked(f"{as_sum(parts[::-1])} = {sum(parts)}", fact))
    for each in sorted(set(scene.undone), key=lambda each: (is_half(each), each[0], -each[1])):
        listed.append(marked(with_answer(each), tracked_as(each)))
    return listed


def news(scene: Scene) -> list[News]:
    tally, level, filled = scene.sums.tally, scene.sums.level, scene.filled
    found = []
    if len(filled) == 1:
        found.append(News("cup", phrase("Box full: {level}", level=LEVELS[filled[0]].name)))
    elif filled:
        found.append(News("cup", plural("{count} box full", "{count} boxes full", len(filled))))
    if level in tally.reached:  # Not one that was reached and then left.
        found.append(News("up", phrase("New level: {level}", level=LEVELS[level].name)))
    if stars := len(tally.secured):
        found.append(News("star", plural("{count} new star", "{count} new stars", stars)))
    if tally.was_counting:
        if right := tally.unaided:
            found.append(News("check", plural("{count} right", "{count} right", right)))
    elif met := len({*tally.met} - {*COUNTING}):
        found.append(News("spark", plural("{count} new sum", "{count} new sums", met)))
    return found or [_still_worth_it(scene)]


def _still_worth_it(scene: Scene) -> News:
    """Nothing is new, so this says what the day's right answers were good for."""
    memories = [each for fact, each in scene.sums.memories.items() if fact not in COUNTING]
    right = [each for each in memories if each.last_day == scene.day and not is_weak(each)]
    if nearer := sum(not is_secure(memory) for memory in right):
        words = plural(
            "{count} sum nearer to a star today", "{count} sums nearer to a star today", nearer
        )
        return News("up", words)
    if right:
        words = plural(
            "{count} star kept bright today", "{count} stars kept bright today", len(right)
        )
        return News("star", words)
    return News("check", phrase("You kept going to the end"))
