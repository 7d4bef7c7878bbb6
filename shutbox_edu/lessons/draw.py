"""Pictures for a step's `picture=`. Each also draws itself in a notebook."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Real
from typing import SupportsFloat

from shutbox_edu.language import language_drawn, phrase, phrase_meaning
from shutbox_edu.lessons.events import Events, Test, as_events, as_things, region_of
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.step import some
from shutbox_edu.lessons.two_stages import TwoStages, Ways
from shutbox_edu.pictures import bag as bags
from shutbox_edu.pictures import charts, pieces, regions, scales, tens
from shutbox_edu.pictures import part_whole as wholes
from shutbox_edu.pictures.frames import leaving, ten_frames
from shutbox_edu.pictures.svg import escaped, tag
from shutbox_edu.pictures.trees import tree_diagram
from shutbox_edu.rules.errors import ShutboxError, one_of, whole

__all__ = [
    "bag",
    "bars",
    "dice",
    "dot_plots",
    "frames",
    "grid",
    "number_line",
    "part_whole",
    "rods",
    "row",
    "rows",
    "scale",
    "table",
    "taking",
    "tree",
    "two_way",
    "venn",
]

IN_ALL = phrase_meaning("the margin of a two-way table", "Total")


class Picture:
    """It is drawn at once, so that a mistake shows in its own cell, and again for each language."""

    def __init__(
        self, draw: Callable[[], str], loose: bool = False, lengthways: bool = False
    ) -> None:
        self._draw, self._drawn = draw, {language_drawn().code: draw()}
        self.loose = loose  # It shows pieces of the toy, so it needs no card under it.
        self.lengthways = lengthways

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
    """Several rows like those of `row`, one under another."""
    checked = [as_things(line) for line in lines]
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
            lines.append(as_things([throw]))
        else:
            lines[-1] += as_things(["", throw])
    title = translatable(title)

    def draw() -> str:
        heading = tag("p", escaped(title)) if title else ""
        return heading + pieces.rows(lines, colours=True)

    return Picture(draw, loose=True)


def frames(first: int, second: int = 0, missing: bool = False) -> Picture:
    """Ten frames. A `missing` second part is drawn as empty rings."""
    return Picture(lambda: ten_frames(first, second, missing), loose=True)


def taking(total: int, taken: int) -> Picture:
    """Ten frames in which some of the counters are crossed out."""
    left = whole(total, "The total", 1, 20) - whole(taken, "The number taken", 0, total)
    return Picture(lambda: leaving(left, taken), loose=True)


def rods(first: int, second: int = 0) -> Picture:
    """Tens and ones: one number in red, and any other in blue."""
    whole(second, "The second number", 0, 100 - whole(first, "The first number", 1, 100))
    return Picture(lambda: tens.rods(first, second))


def part_whole(first: int, second: int, hide: str | None = None) -> Picture:
    """The two parts under their whole. It can `hide` the "first", the "second" or the "whole"."""
    whole(second, "The second part", 0, 20 - whole(first, "The first part", 0, 20))
    places = ["first", "second", "whole"]
    hidden = places.index(one_of(hide, "something to hide", places)) if hide else None
    return Picture(lambda: wholes.part_whole(first, second, hidden), loose=True)


def number_line(*stops: int, ends: tuple[int, int] | None = None) -> Picture:
    """Hops from each stop to the next. Unless it is given `ends`, the line runs between tens."""
    for stop in (*stops, *(ends or ())):
        whole(stop, "A place on the line", 0, 120)
    least, most = ends or scales.ends_round(stops or [0])
    if not least <= min(stops, default=least) <= max(stops, default=least) <= most > least:
        raise ShutboxError("Give the smaller end first, and keep the stops between the ends.")
    return Picture(lambda: scales.hopped_line(least, most, stops), lengthways=True)


def grid(*totals: int) -> Picture:
    """The 36 outcomes of two dice, with these totals shaded."""
    return Picture(lambda: pieces.dice_grid(totals))


def bars(title: str, counts: Mapping[object, SupportsFloat], across: str = "") -> Picture:
    """A bar chart of `counts`, such as {"Odd": 5, "Even": 4}. `across` names the bottom axis."""
    title, counts, across = translatable((title, dict(counts), across))
    return Picture(lambda: charts.bar_chart(counts, counts.values(), title, label_name=across))


def dot_plots(title: str, groups: Mapping[str, Iterable[int]]) -> Picture:
    """Dot plots of scores, on one scale."""
    title, scores = translatable((title, {name: list(each) for name, each in groups.items()}))
    return Picture(lambda: charts.dot_plots(scores, title))


def table(headings: Iterable[object], *lines: Iterable[object]) -> Picture:
    """A table: the headings, then a list for each row."""
    top, *rest = translatable([list(line) for line in (headings, *lines)])
    return Picture(lambda: charts.data_table(top, rest))


def venn(things: Iterable[object], events: Events, shade: Test | None = None) -> Picture:
    """How many of the things are in each region. It shades those whose things pass `shade`."""
    tests, sorted_things = as_events(events, 2, 2), as_things(things)
    places = [region_of(thing, tests) for thing in sorted_things]
    shaded = {
        place for place, thing in zip(places, sorted_things, strict=True) if shade and shade(thing)
    }
    counts = [places.count(place) for place in range(4)]
    return Picture(lambda: regions.venn(*tests).counting(counts, shaded))


def two_way(things: Iterable[object], events: Events) -> Picture:
    """A two-way table that counts the things by two events, with totals."""
    tests = as_events(events, 2, 2)
    places = [region_of(thing, tests) for thing in as_things(things)]
    neither, first, second, both = (places.count(place) for place in range(4))
    one, other = tests
    return table(
        [phrase("Count"), other, phrase("Other"), IN_ALL],
        [one, both, first, both + first],
        [phrase("Other"), second, neither, second + neither],
        [IN_ALL, both + second, first + neither, len(places)],
    )


def tree(
    first: Ways,
    then: Mapping[str, Ways] | None = None,
    *,
    headings: Sequence[str] = (),
    frequencies: bool = False,
    paths: bool = True,
) -> Picture:
    """A finished `TreeDiagram`. With `paths`, each path has its chance at its end."""
    stages = TwoStages.of(first, then, frequencies, paths)
    known, titles = {each.path: each.written for each in stages.gaps()}, translatable([*headings])
    return Picture(lambda: tree_diagram([stages.root(known)], titles))


def bag(tiles: Iterable[int]) -> Picture:
    """A bag that holds up to 15 tiles."""
    inside = [whole(tile, "A tile", 0, 99) for tile in some(tiles, "the tiles", 15)]
    return Picture(lambda: bags.bag(inside), loose=True)


def scale(marks: Mapping[str, Fraction] | None = None, parts: int = 6) -> Picture:
    """The chance scale from 0 to 1, with an arrow at each mark, such as {"A": sb.chance(7)}."""
    arrows = {str(name): chance for name, chance in (marks or {}).items()}
    if not all(isinstance(each, Real) and 0 <= each <= 1 for each in arrows.values()):
        raise ShutboxError('Each mark is a chance from 0 to 1, like {"A": sb.chance(7)}.')
    whole(parts, "The number of parts", 1, 36)
    return Picture(lambda: scales.chance_scale(translatable(arrows), parts), lengthways=True)
