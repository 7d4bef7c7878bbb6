"""Things sorted into the regions of a Venn diagram, a two-way table or a list of groups."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import acos, ceil, cos, pi, sin
from typing import NamedTuple

from shutbox_edu.language import listed, phrase, sentences, translated
from shutbox_edu.pictures import pieces
from shutbox_edu.pictures.frames import PAPER
from shutbox_edu.pictures.svg import BLUE, GREEN, INK, RED, WOOD, picture, tag, text
from shutbox_edu.pictures.toy import CREAM, die, tile

WIDTH, HEIGHT = 440, 320
LEAST_BAND = 72  # On a phone, that is as tall as a finger.
LEFT, RIGHT, MIDDLE, WIDE, TALL = 160, 280, 136, 128, 104  # The two ellipses of a Venn diagram.
SIGNS = {"Yes": "M-13 0l9 10l17-20", "No": "M-11-11l22 22m0-22l-22 22"}

Point = tuple[float, float]
Things = Sequence[pieces.Piece]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        right, foot = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, foot), (self.x, foot)]


@dataclass
class Region:
    name: str
    outline: list[Point]
    room: Box  # Where its things lie.


@dataclass
class Diagram:
    regions: list[Region]
    lines: str
    title: str
    height: int = HEIGHT

    def holding(self, held: Sequence[Things], full: Sequence[Things]) -> str:
        """Things are as large as they can be once each region is `full`."""
        sizes = [_size(thing) for things in full for thing in things]
        size = max(wide for wide, _ in sizes), max(tall for _, tall in sizes)
        counts = zip(self.regions, map(len, full), strict=True)
        scale = min(_fitting(region.room, size, max(count, 1)) for region, count in counts)
        drawn, said = [], []
        for region, things in zip(self.regions, held, strict=True):
            drawn += _laid_out(things, region.room, size, scale)
            if things:
                names = listed(pieces.described(each, is_pair(each)) for each in things)
                said.append(phrase("{region}: {things}.", region=region.name, things=names))
        label, ground = (
            sentences(self.title, *said),
            tag("rect", width=WIDTH, height=self.height, fill=PAPER),
        )
        return picture(WIDTH, self.height, label, ground, self.lines, *drawn, color=INK)

    def counting(self, counts: Sequence[object], shaded: Collection[int] = ()) -> str:
        """A number in each region. Those of `shaded` regions are ringed as well."""
        grounds, drawn, said = [], [], []
        for place, (region, count) in enumerate(zip(self.regions, counts, strict=True)):
            points = " ".join(f"{x:.0f},{y:.0f}" for x, y in region.outline)
            paint = pieces.SHADE if place in shaded else PAPER
            grounds.append(tag("polygon", points=points, fill=paint))
            x, y = region.room.centre
            drawn.append(text(count, x, y + 11, font_size=32, font_weight="bold"))
            said.append(phrase("{region}: {things}.", region=region.name, things=count))
            if place in shaded:
                drawn.append(tag("circle", cx=x, cy=y, r=28, fill="none", stroke=INK))
                said.append(phrase("That is ringed."))
        label = sentences(self.title, *said)
        return picture(WIDTH, self.height, label, *grounds, self.lines, *drawn, color=INK)


def venn(one: str, other: str) -> Diagram:
    """Its regions are neither, the first only, the second only, and both."""
    turn = acos((RIGHT - LEFT) / 2 / WIDE)  # To where the ellipses cross.
    frame = Box(1, 1, WIDTH - 2, HEIGHT - 2).corners
    rings = [*_arc(LEFT, 2 * pi - turn, turn), *_arc(RIGHT, pi - turn, turn - pi)]
    outlines = [
        [*frame, frame[0], *rings, rings[0]],  # The rings are a hole, as they wind the other way.
        [*_arc(LEFT, turn, 2 * pi - turn), *_arc(RIGHT, pi + turn, pi - turn)],
        [*_arc(RIGHT, pi - turn, turn - pi), *_arc(LEFT, -turn, turn)],
        [*_arc(LEFT, -turn, turn), *_arc(RIGHT, pi - turn, pi + turn)],
    ]
    rooms = [Box(8, 244, 424, 70), Box(58, 74, 92, 124), Box(290, 74, 92, 124)]
    rooms.append(Box(178, 80, 84, 112))
    pen = {"cy": MIDDLE, "rx": WIDE, "ry": TALL, "fill": "none", "stroke_width": 2.5}
    lines = [
        tag("rect", x=1, y=1, width=WIDTH - 2, height=HEIGHT - 2, fill="none", stroke=INK),
        tag("ellipse", cx=LEFT, stroke=GREEN, **pen),
        tag("ellipse", cx=RIGHT, stroke=WOOD, **pen),
        _heading(one, 112, 24, 204),
        _heading(other, WIDTH - 112, 24, 204),
    ]
    regions = list(map(Region, _names(one, other), outlines, rooms))
    return Diagram(regions, "".join(lines), phrase("A Venn diagram."))


def two_way(one: str, other: str) -> Diagram:
    """The same regions, with rows for the first event and columns for the second."""
    left, top, wide, tall = 76, 58, 181, 130
    places = ((1, 1), (0, 1), (1, 0), (0, 0))
    cells = [Box(left + column * wide, top + row * tall, wide, tall) for row, column in places]
    lines = [_framed(cell) for cell in cells]
    lines.append(_heading(other, left + wide, 24, 2 * wide))
    upright = _heading(one, 0, 0, 2 * tall)
    lines.append(tag("g", upright, transform=f"translate(22 {top + tall}) rotate(-90)"))
    for place, word in enumerate((phrase("Yes"), phrase("No"))):
        lines.append(text(word, left + (place + 0.5) * wide, top - 8, font_size=18))
        lines.append(text(word, left - 6, top + (place + 0.5) * tall + 6, "end", font_size=18))
    names = zip(_names(one, other), cells, strict=True)
    regions = [Region(name, cell.corners, _inside(cell)) for name, cell in names]
    return Diagram(regions, "".join(lines), phrase("A two-way table."))


def groups(names: Sequence[str]) -> Diagram:
    """A band for each. Yes and No have a tick and a cross, for a child who cannot read."""
    height = max(HEIGHT, LEAST_BAND * len(names))
    tall = (height - 2) / len(names)
    wide = min(max(len(translated(name)) for name in names) * 10 + 80, 144)
    regions, lines = [], []
    for place, name in enumerate(names):
        band = Box(1, 1 + place * tall, WIDTH - 2, tall)
        middle, sign = band.y + tall / 2, SIGNS.get(name)
        key = _inside(band._replace(width=wide))._asdict()
        lines += [_framed(band), tag("rect", rx=10, fill=CREAM, stroke=WOOD, stroke_width=3, **key)]
        if sign:
            pen = {"stroke": GREEN if name == "Yes" else RED, "stroke_width": 6, "fill": "none"}
            lines.append(
                tag("path", d=sign, transform=f"translate({wide / 2} {middle - 18})", **pen)
            )
        lines.append(_heading(name, wide / 2, middle + (24 if sign else 7), wide - 22))
        room = _inside(band._replace(x=wide, width=WIDTH - wide))
        regions.append(Region(name, band.corners, room))
    return Diagram(regions, "".join(lines), phrase("Groups to sort into."), height)


def is_pair(thing: pieces.Piece) -> bool:
    """Two dice are a red one and a blue one."""
    return isinstance(thing, tuple) and len(thing) == 2


def _names(one: str, other: str) -> list[str]:
    only = [phrase("{event} only", event=each) for each in (one, other)]
    return [phrase("Neither"), *only, phrase("Both")]


def _arc(centre: float, start: float, end: float) -> list[Point]:
    angles = (start + (end - start) * n / 20 for n in range(21))
    return [(centre + WIDE * cos(angle), MIDDLE + TALL * sin(angle)) for angle in angles]


def _framed(box: Box) -> str:
    return tag("rect", fill="none", stroke=INK, **box._asdict())


def _inside(box: Box) -> Box:
    return Box(box.x + 6, box.y + 5, box.width - 12, box.height - 10)


def _heading(words: str, x: float, y: float, room: float) -> str:
    size = min(20, room / (0.54 * len(translated(words))))
    return text(words, x, y, font_size=float(size), font_weight="bold")


def _size(thing: pieces.Piece) -> Point:
    if isinstance(thing, str):
        return len(translated(thing)) * 14 + 20, 38
    return (56 * len(thing) - 4, 52) if isinstance(thing, tuple) else (52, 66)


def _fitting(room: Box, size: Point, count: int) -> float:
    """The largest scale, up to 1, at which so many things fit in rows."""
    scales = (
        min(room.width / (across * size[0]), room.height / (ceil(count / across) * size[1]))
        for across in range(1, count + 1)
    )
    return min(max(scales), 1)


def _laid_out(things: Things, room: Box, size: Point, scale: float) -> list[str]:
    wide, tall = size[0] * scale, size[1] * scale
    across = max(min(int(room.width / wide + 0.001), len(things)), 1)
    left = room.x + (room.width - across * wide) / 2
    top = room.y + (room.height - ceil(len(things) / across) * tall) / 2
    drawn = []
    for place, thing in enumerate(things):
        x, y = left + (place % across + 0.5) * wide, top + (place // across + 0.5) * tall
        drawn.append(
            tag("g", _thing(thing), transform=f"translate({x:.0f} {y:.0f}) scale({scale:.2f})")
        )
    return drawn


def _thing(thing: pieces.Piece) -> str:
    """Drawn round the origin."""
    if isinstance(thing, str):
        return text(thing, 0, 9, font_size=27)
    if isinstance(thing, int):
        return tile(thing, -25, -32)
    paints = (RED, BLUE) if is_pair(thing) else [""] * len(thing)
    return "".join(
        die(face, 46 * (n - len(thing) / 2), -22, colour=paints[n], sides=max(thing))
        for n, face in enumerate(thing)
    )
