"""The way to each kind of sum from an easier one. No method says the answer itself."""

from typing import NamedTuple

from shutbox_edu.sums.facts import Fact, fact_of

Line = str | tuple[int, int]  # A sentence, or a sum to write out: (13, -3) is 13 − 3 = 10.


class Method(NamedTuple):
    strategy: str
    helper: Fact | None  # An easier fact that it leans on.
    lines: list[Line]
    picture: str = "frames"  # Or "leaving", "twins", "rods", "line" or "square".
    stops: tuple[int, ...] = ()  # For "line" and "square": the numbers that it goes by.
    doubled: int = 0  # For "twins": the easier double that it starts from, if it does.


def adding(small: int, large: int) -> Method:
    total = small + large
    if small == 0:
        return Method("zero", None, ["Zero adds nothing."])
    if large == 10 and small < 10:
        return Method("ten and some more", None, [f"A full frame and {small} more."])
    if small % 10 == large % 10 == 0:
        ones = (large // 10, small // 10)
        return Method("count in tens", fact_of(*ones), [ones, "Now make each one a ten."], "rods")
    if total == 20:
        return pair_to_twenty(large)
    if total == 100:
        return pair_to_hundred(large)
    if large > 20:
        return _along_the_line(large, small)
    if total == 10:
        return Method("pair to ten", None, [f"{large} and {small} fill the frame."])
    if small == large and 2 < small < 5:
        return _from_a_double("double", small - 1, "Add 2 more.")
    if large == small + 1 and small > 1 and large < 9:
        return _from_a_double("near double", small, "Add 1 more.")
    if total > 10:
        gap, rest = 10 - large, total - 10
        lines: list[Line] = [(large, gap), f"{small} is {gap} and {rest}."]
        return Method("make ten", (gap, large), [*lines, f"So it is 10 and {rest} more."])
    return Method("count on", None, [f"Start at {large}.", f"Count on {small} more."])


def finding(part: int, hidden: int) -> Method:
    total = part + hidden
    if total == 100 and part % 10 == 0:
        lines: list[Line] = [(part // 10, hidden // 10), "Now make each one a ten."]
        return Method("count in tens", fact_of(part // 10, hidden // 10), lines, "rods")
    if total == 100:
        return pair_to_hundred(part)
    if total == 20:
        return pair_to_twenty(part)
    if total == 10:
        return Method("pair to ten", None, [f"You have {part}.", "Fill the frame to make 10."])
    if total > 10:
        gap, rest = 10 - part, total - 10
        lines = [(part, gap), f"{total} is {rest} more.", f"So you need {gap} and {rest}."]
        return Method("make ten", fact_of(part, gap), lines)
    return Method("count on", None, [f"Start at {part}.", f"Count up to {total}."])


def taking(whole: int, taken: int) -> Method:
    left = whole - taken
    if whole % 10 == taken % 10 == 0:
        ones = (whole // 10, -taken // 10)
        return Method("count in tens", ones, [ones, "Now make each one a ten."], "rods")
    if whole > 20:
        return _along_the_line(whole, -taken)
    if whole <= 10:
        lines: list[Line] = [f"Start with {whole}.", f"{taken} and what make {whole}?"]
        return Method("think of adding", fact_of(taken, left), lines, "leaving")
    ones_in = whole - 10
    if 10 in (taken, left):
        lines = [f"{whole} is a full frame and some more."]
        lines.append("Take the full frame away." if taken == 10 else "Take the extra ones away.")
        return Method("ten and some more", (ones_in, 10), lines, "leaving")
    rest = taken - ones_in
    lines = [(whole, -ones_in), f"{taken} is {ones_in} and {rest}.", f"Take {rest} more from 10."]
    return Method("back to ten", (10, -rest), lines, "leaving")


def doubling(part: int) -> Method:
    if part <= 5:
        return Method("double", None, [f"Each frame has {part}.", "Count them in twos."], "twins")
    rest = part - 5
    lines: list[Line] = [(5, 5), f"Each frame has {rest} more.", f"Add {rest} and {rest} to 10."]
    return Method("double", (rest, rest), lines, "twins", doubled=5)


def halving(whole: int) -> Method:
    lines: list[Line] = [f"Share {whole} between two frames.", "Both get the same."]
    return Method("think of the double", (whole // 2, whole // 2), lines, "twins")


def pair_to_twenty(part: int) -> Method:
    if part == 10:
        return Method("pair to ten inside", None, ["One frame is full.", "Fill the other."])
    ones = part % 10
    pair = (ones, 10 - ones)
    lines: list[Line] = ["One frame is full.", f"The other has {ones}.", "Fill it to make 10."]
    if part < 10:
        lines = [pair, "Then fill a whole frame more."]
    return Method("pair to ten inside", fact_of(*pair), lines)


def pair_to_hundred(part: int) -> Method:
    gap = -part % 10
    ten = part + gap
    if ten == 100:
        lines: list[Line] = [f"Start at {part}.", "Count the ones up to 100."]
    else:
        lines = [(part, gap), (ten, 100 - ten), f"So you need {gap} and {100 - ten}."]
    stops = tuple(dict.fromkeys((part, ten, 100)))
    return Method("ones, then tens", fact_of(gap, 10 - gap), lines, "square", stops)


def _from_a_double(strategy: str, part: int, then: str) -> Method:
    return Method(strategy, (part, part), [(part, part), then], "twins", doubled=part)


def _along_the_line(start: int, step: int) -> Method:
    """Two digits and ones. A negative step goes back."""
    ones, end = start % 10, start + step
    gap = 10 - ones if step > 0 else -ones
    if step < 0 and ones == 0:
        lines: list[Line] = [(10, step), f"Do the same from {start}."]
        return Method("pair to ten", (10, step), lines, "line", (start, end))
    if step > 0 and step == gap:
        lines = [(ones, step), "That fills the next ten."]
        return Method("pair to ten", fact_of(ones, step), lines, "line", (start, end))
    if abs(step) <= abs(gap):
        helper = (ones, step) if step < 0 else fact_of(ones, step)
        lines = [(ones, step), "The tens stay the same."]
        known = helper if ones + step else None
        return Method("just the ones", known, lines, "line", (start, end))
    rest = abs(step - gap)
    lines = [(start, gap), f"{abs(step)} is {abs(gap)} and {rest}."]
    lines.append(f"Go on {rest} more." if step > 0 else f"Go back {rest} more.")
    helper = fact_of(ones, step) if step > 0 else (10 + ones, step)
    return Method("by the next ten", helper, lines, "line", (start, start + gap, end))
