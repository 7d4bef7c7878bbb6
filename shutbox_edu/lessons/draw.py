"""Pictures for a step's `picture=`. Each also draws itself in a notebook."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import SupportsFloat

from shutbox_edu.language import language_drawn
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.pictures import charts, pieces
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.pictures.svg import escaped, tag
from shutbox_edu.rules.dice import as_faces
from shutbox_edu.rules.errors import ShutboxError, whole

__all__ = ["bars", "dice", "dot_plots", "frames", "grid", "row", "rows", "table"]


class Picture:
    """It is drawn at once, so that a mistake shows in its own cell, and again for each language."""

    def __init__(self, draw: Callable[[], str], loose: bool = False) -> None:
        self._draw, self._drawn = draw, {language_drawn().code: draw()}
        self.loose = loose  # It shows pieces of the toy, so it needs no card under it.

    @property
    def markup(self) -> str:
        code = language_drawn().code
        if code not in self._drawn:
            self._drawn[code] = self._draw()
        return self._drawn[code]

    def __repr__(self) -> str:
        return "<Picture>"

    def _repr_html_(self) -> str:
        return self.markup

    def _repr_svg_(self) -> str | None:
        """For readers that strip SVG out of HTML."""
        return self.markup if self.markup.startswith("<svg") else None


def row(*things: pieces.Piece, dots: bool = False) -> Picture:
    """Numbers are tiles, tuples are dice, "?" is a hidden tile, and other text is written."""
    return rows([things], dots)


def rows(lines: Iterable[Sequence[pieces.Piece]], dots: bool = False) -> Picture:
    """Several rows, one under another."""
    checked = [[_piece(thing) for thing in line] for line in lines]
    if not checked or not all(checked):
        raise ShutboxError('Each row needs something in it, like row(1, "+", 3).')
    return Picture(lambda: pieces.rows(checked, dots), loose=True)


def dice(*throws: tuple[int, int], title: str = "") -> Picture:
    """Throws of a red die and a blue die, three to a line."""
    if not throws:
        raise ShutboxError("Give at least one throw, like dice((2, 5)).")
    lines: list[list[pieces.Piece]] = []
    for place, throw in enumerate(throws):
        if place % 3 == 0:
            lines.append([_piece(throw)])
        else:
            lines[-1] += ["", _piece(throw)]
    title = translatable(title)

    def draw() -> str:
        heading = tag("p", escaped(title)) if title else ""
        return heading + pieces.rows(lines, colours=True)

    return Picture(draw, loose=True)


def frames(first: int, second: int = 0, missing: bool = False) -> Picture:
    """Ten frames. A `missing` second part is drawn as empty rings."""
    return Picture(lambda: ten_frames(first, second, missing), loose=True)


def grid(*totals: int) -> Picture:
    """The 36 outcomes of two dice, with these totals shaded."""
    return Picture(lambda: pieces.dice_grid(totals))


def bars(title: str, counts: Mapping[object, SupportsFloat], across: str = "") -> Picture:
    title, counts, across = translatable((title, dict(counts), across))
    return Picture(lambda: charts.bar_chart(counts, counts.values(), title, label_name=across))


def dot_plots(title: str, groups: Mapping[str, Iterable[int]]) -> Picture:
    """Dot plots of scores, on one scale."""
    title, scores = translatable((title, {name: list(each) for name, each in groups.items()}))
    return Picture(lambda: charts.dot_plots(scores, title))


def table(headings: Iterable[object], *lines: Iterable[object]) -> Picture:
    top, *rest = translatable([list(line) for line in (headings, *lines)])
    return Picture(lambda: charts.data_table(top, rest))


def _piece(thing: object) -> pieces.Piece:
    if isinstance(thing, tuple | list):
        return as_faces(thing)
    return translatable(thing) if isinstance(thing, str) else whole(thing, "A tile", 0, 99)
