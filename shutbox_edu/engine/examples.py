"""What the hand shows for each kind of question. Each kind has two, with no number in common."""

from collections.abc import Sequence

from shutbox_edu.engine.demonstrations import Demonstration, Examples, Look, Piece, Tap

PLUS, MINUS, EQUALS, HALF = (Piece("sign", sign) for sign in "+−=½")
BLANK = Piece("blank")


def _all(look: Look, *values: int | str) -> list[Piece]:
    return [Piece(look, value) for value in values]


def _around(number: int) -> range:
    """Three numbers to choose from. The right one is not always in the same place."""
    least = max(1, number - number % 3)
    return range(least, least + 3)


def _choosing(
    numbers: Sequence[int],
    shown: Sequence[Piece],
    choices: Sequence[Piece],
    right: Sequence[int | str],
    button: str = "check",
) -> Demonstration:
    """Tap each of the `right` choices, which fills in any blank, and then any button."""
    values = [each.value for each in choices]
    filled = [Piece("blank", right[0]) if each == BLANK else each for each in shown]
    taps = [
        Tap(len(shown) + values.index(each), filled if BLANK in shown else ()) for each in right
    ]
    if not button:
        return Demonstration(numbers, shown, choices, None, taps)
    taps.append(Tap(len(shown) + len(choices)))
    return Demonstration(numbers, shown, choices, Piece("button", button), taps)


def _keyed(shown: Sequence[Piece], answer: int, button: str = "check") -> Demonstration:
    numbers = [each.value for each in shown if isinstance(each.value, int)]
    return _choosing([*numbers, answer], shown, _all("key", *_around(answer)), [answer], button)


def _pressing(icon: str, shown: Sequence[Piece], then: Sequence[Piece] = ()) -> Demonstration:
    numbers = [each.value for each in then if isinstance(each.value, int)]
    return Demonstration(numbers, shown, (), Piece("button", icon), [Tap(len(shown), then)])


def _add(one: int, other: int) -> Demonstration:
    return _keyed([Piece("die", one), PLUS, Piece("die", other), EQUALS, BLANK], one + other)


def _missing(part: int, hidden: int) -> Demonstration:
    return _keyed(
        [Piece("tile", part), PLUS, BLANK, EQUALS, Piece("number", part + hidden)], hidden
    )


def _taking(whole: int, taken: int) -> list[Piece]:
    return [Piece("number", whole), MINUS, Piece("tile", taken), EQUALS, BLANK]


def _take_with_a_tile(whole: int, taken: int) -> Demonstration:
    left = whole - taken
    tiles = _all("tile", *_around(left))
    return _choosing([whole, taken, left], _taking(whole, taken), tiles, [left], "down")


def _making(shown: Sequence[Piece], move: Sequence[int], button: str) -> Demonstration:
    """Of four tiles, only those of the `move` make the total."""
    spare = [each for each in range(1, 10) if each not in (*move, sum(move))]
    tiles = _all("tile", *sorted([*move, *spare[:2]]))
    return _choosing([*move, sum(move)], shown, tiles, move, button)


def _totals(button: str) -> Examples:
    return (
        _making([Piece("number", 3)], (1, 2), button),
        _making([Piece("number", 9)], (4, 5), button),
    )


def _rolls(button: str) -> Examples:
    """The tiles are not the dice's own numbers, which a child would learn to copy."""
    return _making(_all("die", 2, 2), (1, 3), button), _making(_all("die", 6, 3), (2, 7), button)


def _real_dice(one: int, other: int) -> Demonstration:
    taps = [Tap(8), Tap(1 + one, _all("die", one, 0)), Tap(1 + other, _all("die", one, other))]
    keys = _all("die", *range(1, 7))
    return Demonstration([one, other], _all("die", 0, 0), keys, Piece("button", "dice"), taps)


def _count(number: int) -> Demonstration:
    def counted(so_far: int) -> list[Piece]:
        return [Piece("number", number), Piece("frame", "r" * so_far)]

    taps = [*(Tap(2, counted(n + 1)) for n in range(number)), Tap(3)]
    return Demonstration([number], counted(0), [Piece("counter")], Piece("button", "check"), taps)


def _match(number: int) -> Demonstration:
    return _choosing([number], [Piece("number", number)], _all("card", *_around(number)), [number])


def _compare(icon: str, cards: Sequence[int], right: int) -> Demonstration:
    return _choosing(cards, [Piece("icon", icon)], _all("card", *cards), [right])


def _choose(icon: str) -> Demonstration:
    """Pictures, since a number here might be copied."""
    keys = _all("picture-key", "flag", "star", "cup")
    return _choosing((), [Piece("icon", icon), EQUALS, BLANK], keys, [icon], button="")


def _hidden_tile(part: int, hidden: int) -> Demonstration:
    def line(found: int, blank: Piece = BLANK) -> list[Piece]:
        frame = Piece("frame", "r" * part + "b" * found + "o" * (hidden - found))
        return [Piece("tile", part), PLUS, blank, EQUALS, Piece("number", part + hidden), frame]

    keys = _around(hidden)
    taps = [Tap(5, line(n + 1), cell=part + n) for n in range(hidden)]
    taps.append(Tap(6 + keys.index(hidden), line(hidden, Piece("blank", hidden))))
    return Demonstration([part, hidden, part + hidden], line(0), _all("key", *keys), None, taps)


def _make_ten(one: int, other: int) -> Demonstration:
    def frames(moved: int) -> list[Piece]:
        return _all("frame", "r" * one + "b" * moved, "b" * (other - moved))

    keys = _around(total := one + other)
    taps = [*(Tap(0, frames(n + 1)) for n in range(10 - one)), Tap(2 + keys.index(total))]
    return Demonstration([one, other, total], frames(0), _all("key", *keys), None, taps)


def _hop(start: int, sign: Piece, far: int) -> Demonstration:
    """The gap follows the hops, as the mark on the line does."""
    way = 1 if sign == PLUS else -1
    asked = [Piece("number", start), sign, Piece("number", far), EQUALS]
    taps = [Tap(5, [*asked, Piece("blank", start + way * (n + 1))]) for n in range(far)]
    key, check = Piece("key", f"{sign.value}1"), Piece("button", "check")
    numbers = [start, far, start + way * far]
    return Demonstration(numbers, [*asked, BLANK], [key], check, [*taps, Tap(6)])


def _raise_tiles(*tiles: int) -> Demonstration:
    return _choosing(tiles, (), _all("tile", *range(1, 6)), tiles, "dice")


def _give_rolls(one: int, other: int) -> Demonstration:
    shown = [Piece("tile", one), PLUS, Piece("tile", other), EQUALS, BLANK]
    return _keyed(shown, one + other, "play")


def _onward(button: str, *icons: str) -> Examples:
    """With no numbers to avoid, one example serves twice."""
    example = _pressing(button, _all("icon", *icons))
    return example, example


EXAMPLES: dict[str, Examples] = {
    # Practice, by the kinds of its questions.
    "add": (_add(2, 1), _add(4, 5)),
    "missing": (_missing(2, 1), _missing(5, 4)),
    "take": (_keyed(_taking(3, 1), 2), _keyed(_taking(9, 4), 5)),
    "take-tile": (_take_with_a_tile(3, 1), _take_with_a_tile(9, 4)),
    "half": (
        _keyed([HALF, Piece("number", 4), EQUALS, BLANK], 2),
        _keyed([HALF, Piece("number", 6), EQUALS, BLANK], 3),
    ),
    "tiles": _totals("down"),
    "puzzle": _totals("down"),
    "glance": (_keyed([Piece("card", 2)], 2), _keyed([Piece("card", 3)], 3)),
    "count": (_count(3), _count(2)),
    "match": (_match(2), _match(3)),
    "more": (_compare("more", (1, 5), 5), _compare("more", (6, 2), 6)),
    "fewer": (_compare("fewer", (5, 1), 1), _compare("fewer", (2, 6), 2)),
    # The board.
    "roll": (
        _pressing("dice", _all("die", 0, 0), _all("die", 3, 1)),
        _pressing("dice", _all("die", 0, 0), _all("die", 2, 5)),
    ),
    "real-dice": (_real_dice(3, 1), _real_dice(2, 5)),
    "shut": _rolls("down"),
    "raise": _rolls("up"),
    # Lessons.
    "choose": (_choose("star"), _choose("cup")),
    "wall": _totals("plus"),
    "target": _totals("check"),
    "hidden-tile": (_hidden_tile(1, 2), _hidden_tile(5, 4)),
    "make-ten": (_make_ten(8, 4), _make_ten(9, 5)),
    "hop-on": (_hop(4, PLUS, 2), _hop(5, PLUS, 3)),
    "hop-back": (_hop(6, MINUS, 2), _hop(8, MINUS, 3)),
    "raise-tiles": (_raise_tiles(1, 3), _raise_tiles(2, 4)),
    "give-rolls": (_give_rolls(1, 2), _give_rolls(4, 5)),
    "try-a-box": _onward("play", "grid"),
    "again": _onward("again", "star"),
    "talk": _onward("next", "eye", "people"),
    "next": _onward("next", "star"),
}
