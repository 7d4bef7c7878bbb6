"""Ten frames and dot patterns, for a child who counts rather than reads."""

from shutbox_edu.rules.errors import counted, whole

RED, BLUE, INK, PAPER = "#b3372f", "#235f9e", "#2b2118", "#fffaf0"

CELL, MARGIN, BETWEEN = 40, 2, 16

# Places on a three by three grid, counted in reading order: dice to 6, dominoes beyond.
PATTERNS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
    7: (0, 2, 3, 4, 5, 6, 8),
    8: (0, 1, 2, 3, 5, 6, 7, 8),
    9: tuple(range(9)),
}


def ten_frames(first: int, second: int = 0, missing: bool = False) -> str:
    """Red circles, then blue squares, in one frame of ten or two.

    A `missing` second part is drawn as empty rings, and its label does not give it away.
    """
    first = whole(first, "The first part", 0, 20)
    second = whole(second, "The second part", 0, 20 - first)
    frames = 1 if first + second <= 10 else 2
    shapes = [_frame(_left(frame)) for frame in range(frames)]
    for place in range(first + second):
        x = _left(place // 10) + place % 5 * CELL + CELL // 2
        y = MARGIN + place % 10 // 5 * CELL + CELL // 2
        shapes.append((_circle if place < first else _ring if missing else _square)(x, y))
    label = f"{'Ten frame' if frames == 1 else 'Two ten frames'}: {counted(first, 'red circle')}"
    if second and missing:
        label += f", and empty rings up to {first + second}"
    elif second:
        label += f" and {counted(second, 'blue square')}"
    return _svg(_left(frames) - BETWEEN + MARGIN, 2 * (CELL + MARGIN), label, shapes)


def dots(number: int, second: bool = False) -> str:
    """A face with 1 to 9 dots: red circles, or blue squares for the `second` part of a sum."""
    number = whole(number, "The number of dots", 1, 9)
    shape = _square if second else _circle
    face = f'<rect x="2" y="2" width="136" height="136" rx="20" {_OUTLINE}/>'
    pips = [shape(32 + place % 3 * 38, 32 + place // 3 * 38) for place in PATTERNS[number]]
    return _svg(140, 140, counted(number, "dot"), [face, *pips])


_OUTLINE = f'fill="{PAPER}" stroke="{INK}" stroke-width="3"'


def _svg(width: int, height: int, label: str, shapes: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{label}">{"".join(shapes)}</svg>'
    )


def _left(frame: int) -> int:
    return MARGIN + frame * (5 * CELL + BETWEEN)


def _frame(left: int) -> str:
    lines = "".join(f"M{left + column * CELL} {MARGIN}v{2 * CELL}" for column in range(1, 5))
    return (
        f'<rect x="{left}" y="{MARGIN}" width="{5 * CELL}" height="{2 * CELL}" rx="4" {_OUTLINE}/>'
        f'<path d="{lines}M{left} {MARGIN + CELL}h{5 * CELL}" stroke="{INK}" stroke-width="1.5"/>'
    )


def _circle(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="14" fill="{RED}"/>'


def _square(x: int, y: int) -> str:
    return f'<rect x="{x - 13}" y="{y - 13}" width="26" height="26" rx="3" fill="{BLUE}"/>'


def _ring(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="12.5" fill="none" stroke="{BLUE}" stroke-width="3"/>'
