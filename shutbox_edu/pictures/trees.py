"""Tree diagrams as an exam wants them: left to right, with straight branches from a point."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from shutbox_edu.language import phrase, sentences, translated
from shutbox_edu.pictures.frames import PAPER
from shutbox_edu.pictures.pieces import SHADE
from shutbox_edu.pictures.svg import GREEN, INK, picture, tag, text

SIZE, LETTER, LINE, GAP = 17, 9.2, 108, 6
ASKED, BLANK = "?", ""  # The number that is wanted now, and one that is still to come.


@dataclass
class Branch:
    label: str
    number: str  # Its chance, or its frequency.
    then: Sequence["Branch"] = ()
    path: str | None = None  # The chance of the whole path, where that ends here.
    note: str = ""  # After that.


@dataclass
class Root:
    branches: Sequence[Branch]
    title: str = ""
    total: str | None = None  # Only a frequency tree has one.


@dataclass
class _Drawing:
    """Each column is as wide as its longest label, so nothing moves as numbers are filled in."""

    widths: list[float]
    frequencies: bool
    row: float
    down: float
    lines: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    def fork(self, branches: Sequence[Branch], x: float, level: int) -> float:
        """Draw the branches from a point at `x`. Gives the height of that point."""
        end = x + LINE + (self.widths[level] - 46 if self.frequencies else 0)
        after = x + LINE + self.widths[level]
        heights = [self._tip(each, after, level) for each in branches]
        start = (heights[0] + heights[-1]) / 2
        for branch, y in zip(branches, heights, strict=True):
            self.lines.append(f"M{x:.1f} {start:.1f}L{end:.1f} {y:.1f}")
            if self.frequencies:
                self.marks += [_tag(branch.label, (x + end) / 2, start + (y - start) * 0.62)]
                self.marks += [_box(branch.number, end + 23, y, 46, oval=True)]
            else:
                self.marks += [_box(branch.number, x + LINE * 0.68, start + (y - start) * 0.68, 52)]
                self.marks += [_words(branch.label, end + GAP, y, "start", font_weight="bold")]
        return start

    def _tip(self, branch: Branch, after: float, level: int) -> float:
        if branch.then:
            return self.fork(branch.then, after, level + 1)
        y, self.down = self.down + self.row / 2, self.down + self.row
        x = after + GAP + max(_wide(branch.label) + 2 * GAP - self.widths[level], 0)
        if branch.path is not None:
            self.marks.append(_box(branch.path, x + 42, y, 84))
            x += 84 + GAP
        if branch.note:
            self.marks.append(_words(branch.note, x, y, "start", fill=GREEN))
        return y


def tree_diagram(roots: Sequence[Root], headings: Sequence[str] = ()) -> str:
    """One tree under another. The `headings` stand over their stages, and then over the paths."""
    levels = list(_levels([each for root in roots for each in root.branches]))
    frequencies = roots[0].total is not None
    leading = [[each for each in level if each.then] or level for level in levels]
    widths = [max(_wide(each.label) for each in level) + 2 * GAP for level in leading]
    if frequencies:
        widths = [max(_wide(each.label) - 20 for each in level) for level in levels]
        widths = [max(wide, 46) for wide in widths]
    tips = [each for level in levels for each in level if not each.then]
    left = 50 if frequencies else 4
    drawing = _Drawing(widths, frequencies, 66 if len(tips) < 6 else 42, 26 if headings else 0)
    for root in roots:
        if root.title:
            drawing.marks.append(_words(root.title, 2, drawing.down + 14, "start", fill=GREEN))
            drawing.down += 22
        start = drawing.fork(root.branches, left, 0)
        if root.total is not None:
            drawing.marks.append(_box(root.total, left - 23, start, 46, oval=True))
    right = float(left)
    ends = [
        (84 + 2 * GAP if tip.path is not None else 0) + (_wide(tip.note) + GAP if tip.note else 0)
        for tip in levels[-1]
    ]
    for place, wide in enumerate([*(LINE + each for each in widths), max(ends)]):
        if place < len(headings):
            drawing.marks.append(_words(headings[place], right + wide / 2, 11, fill=GREEN))
        right += wide
    lines = tag("path", d="".join(drawing.lines), stroke="currentColor", stroke_width=1.8)
    said: list[str] = [phrase("A tree diagram.")]
    for root in roots:
        said += [phrase("{title}.", title=root.title)] if root.title else []
        said += _described(root.branches)
    return picture(
        right + 4, drawing.down, sentences(*said), lines, *drawing.marks, class_="sb-tree"
    )


def _levels(branches: Sequence[Branch]) -> Iterator[Sequence[Branch]]:
    while branches:
        yield branches
        branches = [each for branch in branches for each in branch.then]


def _described(branches: Sequence[Branch], before: str = "") -> Iterator[str]:
    for each in branches:
        name = each.label
        if before:
            name = phrase("{first}, then {second}", first=before, second=name)
        yield phrase("{branch}: {number}.", branch=name, number=each.number or "…")
        if each.path is not None:
            yield phrase("That path: {chance}.", chance=each.path or "…")
        if each.note:
            yield phrase("{result}.", result=each.note)
        yield from _described(each.then, name)


def _wide(words: str) -> float:
    return len(translated(words)) * LETTER


def _words(words: str, x: float, y: float, anchor: str = "middle", **looks: object) -> str:
    return text(words, x, y + SIZE / 3, anchor, font_size=SIZE, **looks)


def _tag(words: str, x: float, y: float) -> str:
    """Words that lie across a branch."""
    wide = _wide(words) + GAP
    ground = tag("rect", x=x - wide / 2, y=y - 10, width=wide, height=20, rx=6, fill=PAPER)
    return ground + _words(words, x, y, fill=INK, font_weight="bold")


def _box(number: str, x: float, y: float, wide: float, oval: bool = False) -> str:
    tall, asked = 34 if oval else 23, number == ASKED
    place = {"x": x - wide / 2, "y": y - tall / 2, "width": wide, "height": tall}
    paint = {
        "fill": SHADE if asked else PAPER,
        "stroke": INK,
        "stroke_width": 2.5 if asked else 0.8,
    }
    ground = tag("rect", rx=tall / 2 if oval else 5, **place, **paint)
    squeezed = {"textLength": wide - 4, "lengthAdjust": "spacingAndGlyphs"}
    fit = squeezed if _wide(number) > wide - 2 else {}
    return ground + text(number, x, y + SIZE / 3, "middle", font_size=SIZE, fill=INK, **fit)
