"""Bar charts, dot plots and data tables. They fit a phone, a dark theme and a plain printer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from math import ceil, floor, isfinite, log10
from textwrap import wrap
from typing import NamedTuple, SupportsFloat

from shutbox_edu.language import Numerals, phrase, plural, sentences, translated
from shutbox_edu.pictures.svg import BLUE, GOLD, GREEN, INK, RED, WOOD, escaped, picture, tag, text
from shutbox_edu.rules.errors import ShutboxError

WIDTH = 360  # Units are pixels on a phone.
FONT = 13
LETTER = 7.4  # A generous width for one letter.
LINE = 18
PLOT_HEIGHT = 150
STACK_HEIGHT = 84
MOST_COLUMNS = 200


class Diamonds(NamedTuple):
    """What a bar chart's expected values are called."""

    in_key: str
    read_out: str  # In the middle of a sentence.


# Translators: what a chart's diamonds show, in its key and then in "7: 4 (expected 5)".
EXPECTED = Diamonds(phrase("Expected"), phrase("expected"))


@dataclass(frozen=True, repr=False)
class Chart:
    """A picture and the table of its numbers. It draws itself in a notebook."""

    title: str
    svg: str
    table: str

    def __repr__(self) -> str:
        return f"<Chart: {self.title}>"

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        summary = tag("summary", escaped(phrase("The numbers")))
        return tag("div", self.svg, tag("details", summary, self.table))


def data_table(
    headings: Iterable[object], rows: Iterable[Iterable[object]], caption: str = ""
) -> str:
    """An HTML table in which each row's first cell is its heading. None is shown as a dash."""
    head = [tag("th", escaped(heading), scope="col") for heading in headings]
    body = [
        tag("tr", tag("th", first, scope="row"), *(tag("td", cell) for cell in rest))
        for first, *rest in ([escaped(_cell(value)) for value in row] for row in rows)
    ]
    title = tag("caption", escaped(caption)) if caption else ""
    return tag("table", title, tag("thead", tag("tr", *head)), tag("tbody", *body))


def bar_chart(
    labels: Iterable[object],
    values: Iterable[SupportsFloat],
    title: str,
    expected: Iterable[SupportsFloat] | None = None,
    label_name: str = "",
    value_name: str = "",
    diamonds: Diamonds = EXPECTED,
) -> str:
    """A bar for each label, and a diamond for each expected value.

    If words will not fit under the bars, the bars lie flat, so that no label is turned on end.
    """
    names, heights = [translated(label) for label in labels], _amounts(values)
    marks = [] if expected is None else _amounts(expected)
    if len(names) != len(heights) or (expected is not None and len(marks) != len(names)):
        raise ShutboxError("A bar chart needs one value for each label.")
    _check_columns(len(names))
    highest = max([*heights, *marks], default=0) or 1
    whole = all(height.is_integer() for height in heights)
    step = next(size for size in _steps(1 if whole else highest / 50) if highest / size <= 5)
    ticks = [step * n for n in range(ceil(highest / step) + 1)]
    parts, top = _heading(title)
    fits = _fit(names, (WIDTH - 8 - _margin(map(_number, ticks))) / max(len(names), 1))
    parts.append(text(value_name if fits else label_name, 2, top + LINE, "start"))
    if marks:
        key = translated(diamonds.in_key)
        parts.append(_diamond(WIDTH - 14 - LETTER * len(key), top + LINE - 4, 5))
        parts.append(text(key, WIDTH - 4 - LETTER * len(key), top + LINE, "start"))
    plot, axis_name = (_columns, label_name) if fits else (_rows, value_name)
    drawn, bottom = plot(names, heights, marks, ticks, top + LINE, axis_name)
    said = _described(names, heights, marks, diamonds)
    label = sentences(phrase("{title}. Bar chart.", title=title), said)
    return picture(WIDTH, bottom, label, *parts, *drawn, font_size=FONT)


def scores_compared(players: Sequence[tuple[str, Mapping[int, int]]]) -> Chart:
    """Each player's name, with how many games ended on each score. All have played as many."""
    games = sum(players[0][1].values())
    title = plural("Scores in {count} game each", "Scores in {count} games each", games)
    scores = sorted({score for _, tally in players for score in tally})
    rows = [[score, *(tally.get(score, 0) for _, tally in players)] for score in scores]
    table = data_table([phrase("Score"), *(name for name, _ in players)], rows, title)
    return Chart(title, dot_plots(dict(players), title), table)


def dot_plots(groups: Mapping[str, Mapping[int, int] | Iterable[int]], title: str) -> str:
    """A dot plot of games for each group, which is their scores or a count of each score."""
    tallies = {name: +Counter(values) for name, values in groups.items()}
    seen = {value for tally in tallies.values() for value in tally} or {0}
    values = range(min(seen), max(seen) + 1)
    _check_columns(len(values))
    slot = (WIDTH - 24) / len(values)
    centres = [12 + slot * (n + 0.5) for n in range(len(values))]
    size = max(min(slot, 12), 3)
    tallest = max((times for tally in tallies.values() for times in tally.values()), default=1)
    each = int(next(n for n in _steps(1) if tallest / n * size <= STACK_HEIGHT))
    parts, bottom = _heading(title)
    key = [plural("● {count} game", "● {count} games", each), phrase("▲ mean")]
    if each > 1:
        key.insert(1, phrase("○ fewer"))
    bottom += LINE
    parts.append(text("\u2003".join(map(translated, key)), WIDTH / 2, bottom))
    said = []
    for (name, tally), colour in zip(tallies.items(), cycle([GREEN, WOOD, BLUE, RED])):
        mean = sum(value * times for value, times in tally.items()) / (tally.total() or 1)
        note = phrase("mean {mean}", mean=round(mean, 1)) if tally else phrase("no games yet")
        said.append(phrase("{player}: {result}.", player=name, result=note))
        parts.append(
            text(_cut(translated(name), 28), 2, bottom + LINE + 4, "start", font_weight="bold")
        )
        parts.append(text(note, WIDTH - 2, bottom + LINE + 4, "end"))
        base = bottom + LINE + 12 + ceil(tallest / each) * size
        dots = [
            dot
            for x, value in zip(centres, values, strict=True)
            for dot in _stack(x, base, size, tally[value] / each)
        ]
        parts.append(tag("g", *dots, fill=colour, stroke="currentColor", stroke_width=0.6))
        parts.append(_rule(8, WIDTH - 8, base, 1))
        if tally:
            x = centres[0] + (mean - values[0]) * slot
            parts.append(tag("path", d=f"M{x:.1f} {base:.1f}l5 8h-10z"))
        across = phrase("Score") if len(said) == len(tallies) else ""
        axis, bottom = _axis([*map(str, values)], centres, slot, base + 6, across)
        parts += axis
    label = sentences(phrase("{title}. Dot plots.", title=title), *said)
    return picture(WIDTH, bottom, label, *parts, font_size=FONT)


def _columns(
    names: list[str],
    heights: list[float],
    marks: list[float],
    ticks: list[float],
    top: float,
    axis_name: str,
) -> tuple[list[str], float]:
    """Standing bars with their scale and labels, and where they end."""
    left = _margin(map(_number, ticks))
    slot = (WIDTH - 8 - left) / max(len(names), 1)
    base = top + 20 + PLOT_HEIGHT
    scale = PLOT_HEIGHT / ticks[-1]
    parts = []
    for tick in ticks:
        parts.append(_rule(left, WIDTH - 8, base - tick * scale, 0.2 if tick else 1))
        parts.append(text(_number(tick), left - 5, base - tick * scale + 4, "end"))
    centres = [left + slot * (n + 0.5) for n in range(len(names))]
    wide = min(slot * 0.76, 48)
    bars = [
        tag("rect", x=x - wide / 2, y=base - height * scale, width=wide, height=height * scale)
        for x, height in zip(centres, heights, strict=True)
        if height
    ]
    parts.append(tag("g", *bars, fill=GREEN, stroke="currentColor", stroke_width=0.6))
    for x, mark in zip(centres, marks, strict=False):
        parts.append(_diamond(x, base - mark * scale, min(5, max(slot / 2, 2.5))))
    if not marks and all(len(_number(height)) * LETTER <= slot for height in heights):
        for x, height in zip(centres, heights, strict=True):
            parts.append(text(_number(height), x, base - height * scale - 4, font_size=FONT - 1))
    axis, bottom = _axis(names, centres, slot, base, axis_name)
    return parts + axis, bottom


def _rows(
    names: list[str],
    lengths: list[float],
    marks: list[float],
    ticks: list[float],
    top: float,
    axis_name: str,
) -> tuple[list[str], float]:
    """The same with the bars lying flat, each beside its label."""
    names = [_cut(name, 22) for name in names]
    left = _margin(names)
    scale = (WIDTH - _margin(map(_number, [*lengths, *ticks])) - left) / ticks[-1]
    slot = min(max(PLOT_HEIGHT / len(names), LINE), 40)
    middles = [top + 8 + slot * (n + 0.5) for n in range(len(names))]
    base = top + 8 + slot * len(names)
    every = ceil(_margin(map(_number, ticks)) / (ticks[1] * scale))
    parts = []
    for tick in ticks[::every]:
        x, opacity = left + tick * scale, 0.2 if tick else 1
        parts.append(
            tag("path", d=f"M{x:.1f} {top + 8}V{base:.1f}", stroke="currentColor", opacity=opacity)
        )
        parts.append(text(_number(tick), x, base + 16))
    bars = []
    for name, length, y in zip(names, lengths, middles, strict=True):
        parts.append(text(name, left - 5, y + 4, "end"))
        bars.append(
            tag("rect", x=left, y=y - slot * 0.38, width=length * scale, height=slot * 0.76)
        )
        if not marks:
            parts.append(text(_number(length), left + length * scale + 4, y + 4, "start"))
    parts.append(tag("g", *bars, fill=GREEN, stroke="currentColor", stroke_width=0.6))
    parts += [_diamond(left + mark * scale, y, 5) for y, mark in zip(middles, marks, strict=False)]
    if axis_name:
        base += LINE
        parts.append(text(axis_name, (left + WIDTH) / 2, base + 16))
    return parts, base + LINE + 4


def _margin(labels: Iterable[str]) -> float:
    return 8 + LETTER * max(map(len, labels))


def _fit(names: list[str], slot: float) -> bool:
    """Whether labels can go under columns. Numbers always can, since they thin out."""
    return all(name.isdecimal() for name in names) or _lines(names, slot) is not None


def _lines(names: list[str], slot: float) -> list[list[str]] | None:
    """Each label on one line, or else on two if it is two words, such as a date."""
    whole = [[name] for name in names]
    split = [name.split() if name.count(" ") == 1 else [name] for name in names]
    for labels in (whole, split):
        if all(len(line) * LETTER + 3 <= slot for lines in labels for line in lines):
            return labels
    return None


def _amounts(values: Iterable[SupportsFloat]) -> list[float]:
    amounts = [float(value) for value in values]
    if not all(isfinite(amount) and amount >= 0 for amount in amounts):
        raise ShutboxError("The values in a bar chart must be numbers from 0 up.")
    return amounts


def _check_columns(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise ShutboxError(f"A chart has room for {MOST_COLUMNS} columns, not {columns:,}.")


def _steps(least: float) -> Iterator[float]:
    """Round numbers, rising from about the least: 1, 2, 5, 10, 20..."""
    return (digit * 10**power for power in count(floor(log10(least))) for digit in (1, 2, 5))


def _number(value: float) -> str:
    return translated(Numerals(f"{value:,.0f}" if value >= 100 else f"{value:.3g}"))


def _cell(value: object) -> object:
    if isinstance(value, float):
        value = f"{value:,.2f}" if abs(value) >= 1 else f"{value:.3g}"
    elif type(value) is int:
        value = f"{value:,}"
    if type(value) is str and not any(map(str.isalpha, value)):
        return Numerals(value)
    return "–" if value is None else value


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def _heading(title: str) -> tuple[list[str], float]:
    """The title's lines, and where they end."""
    lines = wrap(translated(title), 40, max_lines=3, placeholder="…")
    drawn = [
        text(line, WIDTH / 2, LINE * n - 3, font_weight="bold") for n, line in enumerate(lines, 1)
    ]
    return drawn, LINE * len(lines)


def _rule(left: float, right: float, y: float, opacity: float) -> str:
    return tag("line", x1=left, x2=right, y1=y, y2=y, stroke="currentColor", opacity=opacity)


def _diamond(x: float, y: float, reach: float) -> str:
    corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
    points = " ".join(f"{across:.1f},{down:.1f}" for across, down in corners)
    return tag("polygon", points=points, fill=GOLD, stroke=INK)


def _stack(x: float, base: float, size: float, dots: float) -> list[str]:
    """A column of dots. What is left over gets a hollow one, so that a rare value still shows."""
    return [
        tag("circle", cx=x, cy=base - size * (n + 0.5), r=size * 0.42, fill=fill)
        for n, fill in enumerate([None] * floor(dots) + ["none"] * (ceil(dots) - floor(dots)))
    ]


def _axis(
    names: list[str], centres: list[float], slot: float, base: float, label_name: str
) -> tuple[list[str], float]:
    """Labels under the columns, and where they end. Crowded numbers thin out."""
    depth = LINE
    if labels := _lines(names, slot):
        depth += FONT * (max(map(len, labels)) > 1)
        parts = [
            text(line, x, base + 16 + FONT * n)
            for lines, x in zip(labels, centres, strict=True)
            for n, line in enumerate(lines)
        ]
    else:
        longest = max(map(len, names), default=0)
        every = int(next(n for n in _steps(1) if n * slot >= longest * LETTER + min(3 * n, 9)))
        columns = list(zip(names, centres, strict=True))
        kept = columns[::every]
        if all(int(name) == int(names[0]) + n for n, name in enumerate(names)):
            kept = [(name, x) for name, x in columns if int(name) % every == 0]
        parts = [text(name, x, base + 16) for name, x in kept]
    if label_name:
        depth += LINE
        parts.append(text(label_name, WIDTH / 2, base + depth - 2))
    return parts, base + depth + 4


def _described(
    names: list[str], heights: list[float], marks: list[float], diamonds: Diamonds
) -> str:
    """Every bar of a short chart in words; only the tallest of a long one."""
    if not any(heights) and not marks:
        return phrase("Nothing yet.")
    said = [f"{name}: {_number(height)}" for name, height in zip(names, heights, strict=True)]
    for n, mark in enumerate(marks):
        # Translators: a bar and its diamond, such as "7: 4 (expected 5)".
        both = phrase(
            "{bar} ({diamond} {height})",
            bar=said[n],
            diamond=diamonds.read_out,
            height=_number(mark),
        )
        said[n] = translated(both)
    if len(said) <= 12:
        return "; ".join(said) + "."
    tallest = said[heights.index(max(heights))]
    return phrase(
        "From {first} to {last}. Tallest is {bar}.", first=names[0], last=names[-1], bar=tallest
    )
