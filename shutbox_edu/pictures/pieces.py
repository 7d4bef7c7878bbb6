"""What the lessons make of tiles and dice: sums, tallies, a race, the grid."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from shutbox_edu.language import listed, phrase, sentences, translated
from shutbox_edu.language.direction import is_read_leftwards
from shutbox_edu.pictures.svg import BLUE, GOLD, GREEN, INK, RED, WOOD, picture, tag, text
from shutbox_edu.pictures.toy import CREAM, die, tile
from shutbox_edu.rules.dice import FACES, Faces

PITCH = 50  # The room that one tile, die or sign takes.
TALL = 66
SHADE = "#ffd964"
BLANK = "□"  # A box to write in.

Piece = int | str | Faces  # A tile's number, a sign such as "+", or dice.


def rows(lines: Sequence[Sequence[Piece]], dots: bool = False, colours: bool = False) -> str:
    """Centred lines of pieces. "?" is a tile lying face down."""
    lines = [[translated(each) if isinstance(each, str) else each for each in row] for row in lines]
    width = max(map(_width, lines)) * PITCH
    parts = []
    for row, line in enumerate(lines):
        x, y = (width - _width(line) * PITCH) / 2, row * TALL
        for piece in _from_the_left(line):
            if isinstance(piece, tuple):
                paints = (RED, BLUE) if colours else ("", "")
                parts += [
                    die(face, x + 3 + n * PITCH, y + 10, colour=paints[n % 2], sides=max(piece))
                    for n, face in enumerate(piece)
                ]
            elif piece == BLANK:
                parts.append(tile("", x, y))
            elif isinstance(piece, int) or piece == "?":
                parts.append(tile(piece, x, y, dots))
            else:
                parts.append(text(piece, x + _room(piece) * PITCH / 2, y + 42, **_bold(26)))
            x += _room(piece) * PITCH
    label = ". ".join(
        " ".join(translated(described(each, colours)) for each in row) for row in lines
    )
    style = f"display:block;width:100%;max-width:{width / 11:.1f}em;height:auto"
    return picture(width, len(lines) * TALL, label, *parts, style=style)


def _from_the_left(line: list[Piece]) -> list[Piece]:
    """Among words that are read leftwards, each run of mathematics keeps its own order."""
    runs = groupby(line, lambda piece: isinstance(piece, str) and is_read_leftwards(piece))
    parts = [[*run][:: -1 if are_words else 1] for are_words, run in runs]
    return [piece for part in reversed(parts) for piece in part]


def way_bars(counts: Mapping[str, int], mine: Collection[str], title: str) -> str:
    """A bar for each sum such as "1 + 3", labelled with its tiles. A star marks one's own."""
    sums = [[int(part) for part in label.split(" + ")] for label in counts]
    left = max(map(len, sums), default=1) * PITCH + 10
    most = max([*counts.values(), 1])
    parts = []
    for row, (move, (label, count)) in enumerate(zip(sums, counts.items(), strict=True)):
        y, long = row * TALL, 300 * count / most
        start = left - 10 - len(move) * PITCH
        parts += [tile(number, start + n * PITCH, y, True) for n, number in enumerate(move)]
        parts.append(tag("rect", x=left, y=y + 12, width=long + 2, height=40, rx=4, fill=GOLD))
        star = " ★" if label in mine else ""
        parts.append(text(f"{count}{star}", left + long + 10, y + 42, "start", **_bold(28)))
    return picture(left + 400, len(counts) * TALL, _ways_said(counts, mine, title), *parts)


def way_towers(counts: Mapping[str, int], mine: Collection[str], title: str) -> str:
    """The same bars, standing on their tiles."""
    most, base, gap = max([*counts.values(), 1]), 250, 24
    left, parts = 0.0, []
    for label, count in counts.items():
        move = [int(part) for part in label.split(" + ")]
        wide = max(len(move), 1.3) * PITCH + gap
        middle, high = left + wide / 2, 210 * count / most + 2
        start = middle - len(move) * PITCH / 2
        parts += [tile(number, start + n * PITCH, base + 6, True) for n, number in enumerate(move)]
        parts.append(
            tag("rect", x=middle - 36, y=base - high, width=72, height=high, rx=4, fill=GOLD)
        )
        star = " ★" if label in mine else ""
        parts.append(text(f"{count}{star}", middle, base - high - 10, **_bold(28)))
        left += wide
    return picture(left, base + 6 + TALL, _ways_said(counts, mine, title), *parts)


def tally_marks(count: int, room: int = 10) -> str:
    """Gates of five."""
    strokes = [
        f"M{n // 5 * 34 + 1} 20l28-14" if n % 5 == 4 else f"M{n // 5 * 34 + n % 5 * 6 + 6} 3v20"
        for n in range(count)
    ]
    marks = tag("path", d="".join(strokes), stroke="currentColor", stroke_width=2)
    label = phrase("Tally of {number}", number=count)
    return picture((max(count, room) + 4) // 5 * 34, 26, label, marks)


def race_track(counts: Mapping[int, int], finish: int, moved: int = 0) -> str:
    """A lane for each total. Counters climb to the chequered line."""
    wide, rise = 40, 200 / finish
    parts = [tag("rect", width=wide * len(counts), height=264, rx=10, fill=GREEN)]
    parts += [
        tag("rect", x=n * 10, y=14 + n % 2 * 8, width=10, height=8, fill="#fff")
        for n in range(len(counts) * 4)
    ]
    for n, (lane, count) in enumerate(counts.items()):
        x, y = wide * (n + 0.5), 240 - count * rise - 18 * (count >= finish)
        parts.append(tag("path", d=f"M{wide * n} 30V264", stroke="#fff", opacity=0.3))
        for step in range(finish):
            opacity = 1 if step < count else 0.25
            parts.append(
                tag("circle", cx=x, cy=240 - step * rise, r=4, fill="#fff", opacity=opacity)
            )
        paint = GOLD if lane == moved or count >= finish else CREAM
        parts.append(tag("circle", cx=x, cy=y, r=16, fill=paint, stroke=INK))
        parts.append(text(lane, x, y + 6, fill=INK, **_bold(18)))
    said = (phrase("lane {lane}: {moves}", lane=lane, moves=n) for lane, n in counts.items())
    label = phrase("A race to {finish}. {lanes}.", finish=finish, lanes=_in_turn(said))
    return picture(wide * len(counts), 264, label, *parts)


def dice_grid(shaded: Collection[int] = (), totals: bool = True) -> str:
    """The 36 outcomes with their totals. Shaded totals are ringed as well."""
    ringed = listed(sorted(shaded), "or")
    label = sentences(
        phrase("A 6 by 6 grid of totals: a row for each red number and a column for each blue."),
        phrase("Cells with a total of {totals} are ringed.", totals=ringed) if shaded else "",
    )
    return picture(282, 282, label, _grid_cells(frozenset(shaded), totals))


@lru_cache(maxsize=64)  # Each pupil's run of a lesson draws the same ones.
def _grid_cells(shaded: frozenset[int], totals: bool) -> str:
    parts = []
    for face in FACES:
        parts += [die(face, 4, face * 40 + 4, 32, RED), die(face, face * 40 + 4, 4, 32, BLUE)]
        for blue in FACES:
            x, y, on = blue * 40, face * 40, face + blue in shaded
            paint = SHADE if on else "#fffdf7"
            parts.append(tag("rect", x=x, y=y, width=40, height=40, fill=paint, stroke=WOOD))
            if on:
                parts.append(tag("circle", cx=x + 20, cy=y + 20, r=15, fill="none", stroke=INK))
            if totals:
                parts.append(text(face + blue, x + 20, y + 26, fill=INK, font_size=17))
    return "".join(parts)


def _ways_said(counts: Mapping[str, int], mine: Collection[str], title: str) -> str:
    said = (
        phrase("{way}: {times} (yours too)", way=way, times=n) if way in mine else f"{way}: {n}"
        for way, n in counts.items()
    )
    return phrase("{title}. {bars}.", title=title, bars=_in_turn(said))


def _in_turn(parts: Iterable[str]) -> str:
    return "; ".join(map(translated, parts))


def _bold(size: int) -> dict[str, Any]:
    return {"font_size": size, "font_weight": "bold"}


def _width(line: Sequence[Piece]) -> float:
    return sum(map(_room, line))


def _room(piece: Piece) -> float:
    if isinstance(piece, tuple):
        return len(piece)
    return 1 if isinstance(piece, int) or piece in ("?", BLANK) else 0.4 + 0.3 * len(piece)


def described(piece: Piece, colours: bool) -> str:
    if isinstance(piece, tuple):
        return listed(_die_said(face, place, colours) for place, face in enumerate(piece))
    if isinstance(piece, int):
        return phrase("tile {number}", number=piece)
    return phrase("a hidden tile") if piece == "?" else piece


def _die_said(face: int, place: int, colours: bool) -> str:
    if not colours:
        return phrase("die showing {face}", face=face)
    if place % 2:
        return phrase("blue die showing {face}", face=face)
    return phrase("red die showing {face}", face=face)
