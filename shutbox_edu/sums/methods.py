"""The way to each kind of sum from an easier one. No method says the answer itself."""

from collections.abc import Sequence
from typing import NamedTuple

from shutbox_edu.language import phrase
from shutbox_edu.sums.facts import Fact, fact_of

Line = str | tuple[int, int]  # A sentence, or a sum to write out: (13, -3) is 13 − 3 = 10.
_ONE_FULL = phrase("One frame is full.")
_INTO_TENS = phrase("Now make each one a ten.")


class Method(NamedTuple):
    strategy: str  # Its name, which only teachers are shown.
    helper: Fact | None  # An easier fact that it leans on.
    lines: Sequence[Line]
    picture: str = "frames"  # Or "leaving", "twins", "rods", "line", "square", "row" or "rows".
    stops: tuple[int, ...] = ()  # For "line" and "square": the numbers that it goes by.
    doubled: int = 0  # For "twins": the easier double that it starts from, if it does.


def counting() -> Method:
    lines = [phrase("Touch each one as you count."), phrase("The last number says how many.")]
    return Method("touch and count", None, lines, "row")


def comparing(kind: str) -> Method:
    more = phrase("The row with some left over has more.")
    fewer = phrase("The row that runs out has fewer.")
    lines = [phrase("Put them in pairs."), more if kind == "more" else fewer]
    return Method("pair them up", None, lines, "rows")


def adding(small: int, large: int) -> Method:
    lines: list[Line]
    total = small + large
    if small == 0:
        return Method("zero", None, [phrase("Zero adds nothing.")])
    if large == 10 and small < 10:
        lines = [phrase("A full frame and {number} more.", number=small)]
        return Method("ten and some more", None, lines)
    if small % 10 == large % 10 == 0:
        ones = (large // 10, small // 10)
        return Method("count in tens", fact_of(*ones), [ones, _INTO_TENS], "rods")
    if total == 20:
        return pair_to_twenty(large)
    if total == 100:
        return pair_to_hundred(large)
    if large > 20:
        return _along_the_line(large, small)
    if total == 10:
        lines = [phrase("{first} and {second} fill the frame.", first=large, second=small)]
        return Method("pair to ten", None, lines)
    if small == large and 2 < small < 5:
        return _from_a_double("double", small - 1, phrase("Add 2 more."))
    if large == small + 1 and small > 1 and large < 9:
        return _from_a_double("near double", small, phrase("Add 1 more."))
    if total > 10:
        gap, rest = 10 - large, total - 10
        then = phrase("So it is 10 and {number} more.", number=rest)
        lines = [(large, gap), _split(small, gap), then]
        return Method("make ten", (gap, large), lines)
    lines = [_start_at(large), phrase("Count on {number} more.", number=small)]
    return Method("count on", None, lines)


def finding(part: int, hidden: int) -> Method:
    lines: list[Line]
    total = part + hidden
    if total == 100 and part % 10 == 0:
        lines = [(part // 10, hidden // 10), _INTO_TENS]
        return Method("count in tens", fact_of(part // 10, hidden // 10), lines, "rods")
    if total == 100:
        return pair_to_hundred(part)
    if total == 20:
        return pair_to_twenty(part)
    if total == 10:
        lines = [phrase("You have {number}.", number=part), phrase("Fill the frame to make 10.")]
        return Method("pair to ten", None, lines)
    if total > 10:
        gap, rest = 10 - part, total - 10
        lines = [
            (part, gap),
            phrase("{total} is {number} more.", total=total, number=rest),
            _needing(gap, rest),
        ]
        return Method("make ten", fact_of(part, gap), lines)
    lines = [_start_at(part), phrase("Count up to {number}.", number=total)]
    return Method("count on", None, lines)


def taking(whole: int, taken: int) -> Method:
    lines: list[Line]
    left = whole - taken
    if whole % 10 == taken % 10 == 0:
        ones = (whole // 10, -taken // 10)
        return Method("count in tens", ones, [ones, _INTO_TENS], "rods")
    if whole > 20:
        return _along_the_line(whole, -taken)
    if whole <= 10:
        lines = [
            phrase("Start with {number}.", number=whole),
            phrase("{part} and what make {total}?", part=taken, total=whole),
        ]
        return Method("think of adding", fact_of(taken, left), lines, "leaving")
    ones_in = whole - 10
    if 10 in (taken, left):
        lines = [phrase("{number} is a full frame and some more.", number=whole)]
        if taken == 10:
            lines.append(phrase("Take the full frame away."))
        else:
            lines.append(phrase("Take the extra ones away."))
        return Method("ten and some more", (ones_in, 10), lines, "leaving")
    rest = taken - ones_in
    lines = [
        (whole, -ones_in),
        _split(taken, ones_in),
        phrase("Take {number} more from 10.", number=rest),
    ]
    return Method("back to ten", (10, -rest), lines, "leaving")


def doubling(part: int) -> Method:
    lines: list[Line]
    if part <= 5:
        lines = [phrase("Each frame has {number}.", number=part), phrase("Count them in twos.")]
        return Method("double", None, lines, "twins")
    rest = part - 5
    lines = [
        (5, 5),
        phrase("Each frame has {number} more.", number=rest),
        phrase("Add {number} and {number} to 10.", number=rest),
    ]
    return Method("double", (rest, rest), lines, "twins", doubled=5)


def halving(whole: int) -> Method:
    lines = [
        phrase("Share {number} between two frames.", number=whole),
        phrase("Both get the same."),
    ]
    return Method("think of the double", (whole // 2, whole // 2), lines, "twins")


def pair_to_twenty(part: int) -> Method:
    if part == 10:
        lines: list[Line] = [_ONE_FULL, phrase("Fill the other.")]
        return Method("pair to ten inside", None, lines)
    ones = part % 10
    pair = (ones, 10 - ones)
    lines = [
        _ONE_FULL,
        phrase("The other has {number}.", number=ones),
        phrase("Fill it to make 10."),
    ]
    if part < 10:
        lines = [pair, phrase("Then fill a whole frame more.")]
    return Method("pair to ten inside", fact_of(*pair), lines)


def pair_to_hundred(part: int) -> Method:
    gap = -part % 10
    ten = part + gap
    if ten == 100:
        lines: list[Line] = [_start_at(part), phrase("Count the ones up to 100.")]
    else:
        lines = [(part, gap), (ten, 100 - ten), _needing(gap, 100 - ten)]
    stops = tuple(dict.fromkeys((part, ten, 100)))
    return Method("ones, then tens", fact_of(gap, 10 - gap), lines, "square", stops)


def counting_on(start: int, step: int) -> Method:
    """From a score that is past ten."""
    tens, ones = step - step % 10, step % 10
    lines: list[Line]
    if not tens and start % 10:
        return _along_the_line(start, ones)
    if not tens:
        lines = [_start_at(start), phrase("Count on {number} more.", number=ones)]
        return Method("count on", None, lines, "line", (start, start + ones))
    if not ones:
        lines = [_start_at(start), phrase("Count on in tens.")]
        return Method("count in tens", None, lines, "line", (*range(start, start + step + 1, 10),))
    lines = [_split(step, tens), (start, tens), phrase("Go on {number} more.", number=ones)]
    return Method("tens, then ones", None, lines, "line", (start, start + tens, start + step))


def _start_at(number: int) -> str:
    return phrase("Start at {number}.", number=number)


def _split(whole: int, part: int) -> str:
    # Translators: a number is split in two, as in "5 is 2 and 3."
    return phrase("{whole} is {first} and {second}.", whole=whole, first=part, second=whole - part)


def _needing(first: int, second: int) -> str:
    return phrase("So you need {first} and {second}.", first=first, second=second)


def _from_a_double(strategy: str, part: int, then: str) -> Method:
    return Method(strategy, (part, part), [(part, part), then], "twins", doubled=part)


def _along_the_line(start: int, step: int) -> Method:
    """Two digits and ones. A negative step goes back."""
    ones, end = start % 10, start + step
    gap = 10 - ones if step > 0 else -ones
    if step < 0 and ones == 0:
        lines: list[Line] = [(10, step), phrase("Do the same from {number}.", number=start)]
        return Method("pair to ten", (10, step), lines, "line", (start, end))
    if step > 0 and step == gap:
        lines = [(ones, step), phrase("That fills the next ten.")]
        return Method("pair to ten", fact_of(ones, step), lines, "line", (start, end))
    if abs(step) <= abs(gap):
        helper = (ones, step) if step < 0 else fact_of(ones, step)
        lines = [(ones, step), phrase("The tens stay the same.")]
        known = helper if ones + step else None
        return Method("just the ones", known, lines, "line", (start, end))
    rest = abs(step - gap)
    lines = [(start, gap), _split(abs(step), abs(gap))]
    if step > 0:
        lines.append(phrase("Go on {number} more.", number=rest))
    else:
        lines.append(phrase("Go back {number} more.", number=rest))
    helper = fact_of(ones, step) if step > 0 else (10 + ones, step)
    return Method("by the next ten", helper, lines, "line", (start, start + gap, end))
