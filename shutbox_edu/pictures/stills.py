"""A card of words and pictures in one SVG, which stands in for a widget where none can run."""

import html
import re
import textwrap
from collections.abc import Iterable, Sequence

from shutbox_edu.pictures.svg import GREEN, INK, picture, tag, text

PAPER, CARD, LINE, EDGE = "#faf3e3", "#fffdf7", "#dfcfae", "#8f7753"
WIDTH, MARGIN, GAP, TALLEST = 640, 18, 12, 230
ROOM = WIDTH - 2 * MARGIN
LETTER = 0.6  # A generous width for one, as a part of the font's size: SVG cannot wrap text.

_PARTS = re.compile(r"<table>.*?</table>|<svg.*?</svg>|<p>.*?</p>", re.DOTALL)


def card(heading: str, label: str, parts: Iterable[str]) -> str:
    """The parts, which are pictures, go one under another."""
    drawn = [
        text(heading, MARGIN, 30, "start", fill=GREEN, font_size=16, font_weight="bold"),
        text("Run this cell to play", WIDTH - MARGIN, 30, "end", fill="#66523c", font_size=13),
    ]
    top = 46.0
    for part in parts:
        width, height = _size(part)
        scale = min(1, ROOM / width, TALLEST / height if width < ROOM else 1)
        drawn.append(_placed(part, (WIDTH - width * scale) / 2, top, scale))
        top += height * scale + GAP
    height = round(top) + MARGIN - GAP
    ground = tag("rect", width=WIDTH, height=height, rx=16, fill=PAPER)
    size = {"width": WIDTH, "height": height, "style": "max-width:100%;height:auto"}
    return picture(WIDTH, height, label, ground, *drawn, color=INK, **size)


def words(said: str, size: int = 16, bold: bool = False) -> str:
    """Centred, on as many lines as they need."""
    most = int(ROOM / (size * LETTER))
    lines = [line for part in said.splitlines() for line in textwrap.wrap(part, most)] or [""]
    looks = {"font_size": size, "font_weight": "bold" if bold else None}
    rows = [
        text(line, ROOM / 2, (n * 1.3 + 1) * size, "middle", **looks)
        for n, line in enumerate(lines)
    ]
    return picture(ROOM, len(lines) * size * 1.3, said, *rows)


def keys(labels: Iterable[object], main: bool = False) -> str:
    """Buttons, on as many lines as they need."""
    names = [textwrap.shorten(str(label), 60, placeholder="…") for label in labels]
    lines: list[list[str]] = [[]]
    for name in names:
        if sum(map(_key_room, [*lines[-1], name])) > ROOM and lines[-1]:
            lines.append([])
        lines[-1].append(name)
    fill, ink = (GREEN, "#fff") if main else (CARD, INK)
    drawn = []
    for row, line in enumerate(lines):
        x, y = (ROOM - sum(map(_key_room, line))) / 2 + 3, row * 46 + 1
        for name in line:
            wide = _key_room(name) - 6
            drawn.append(
                tag("rect", x=x, y=y, width=wide, height=38, rx=10, fill=fill, stroke=EDGE)
            )
            drawn.append(text(name, x + wide / 2, y + 25, fill=ink, font_size=15))
            x += wide + 6
    return picture(ROOM, len(lines) * 46 - 6, "; ".join(names), *drawn)


def table(rows: Sequence[Sequence[str]]) -> str:
    wide = max(len(cell) for row in rows for cell in row) * 14 * LETTER + 20
    drawn = []
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            x, y = across * wide + 1, down * 28 + 1
            drawn.append(tag("rect", x=x, y=y, width=wide, height=28, fill=CARD, stroke=LINE))
            drawn.append(text(cell, x + wide / 2, y + 19, font_size=14))
    return picture(wide * max(map(len, rows)) + 2, 28 * len(rows) + 2, "A table", *drawn)


def parts_of(markup: str) -> list[str]:
    """Our own markup, which is pictures, tables and captions, as pictures alone."""
    parts = []
    for part in _PARTS.findall(markup):
        if part.startswith("<table>"):
            rows = re.findall(r"<tr>(.*?)</tr>", part, re.DOTALL)
            cells = (re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.DOTALL) for row in rows)
            parts.append(table([[_plain(cell) for cell in row] for row in cells]))
        else:
            parts.append(words(_plain(part)) if part.startswith("<p>") else part)
    return parts


def _plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def _key_room(label: str) -> float:
    return max(46, len(label) * 15 * LETTER + 26)


def _size(svg: str) -> tuple[float, float]:
    width, height = re.findall(r'viewBox="0 0 (\S+) (\S+)"', svg)[0]
    return float(width), float(height)


def _placed(svg: str, x: float, y: float, scale: float) -> str:
    """Its own sizing gives way to ours."""
    width, height = (round(each * scale, 1) for each in _size(svg))
    root, rest = svg.split(">", 1)
    root = re.sub(r' (style|width|height|xmlns)="[^"]*"', "", root)
    return f'{root} x="{x:.1f}" y="{y:.1f}" width="{width}" height="{height}">{rest}'
