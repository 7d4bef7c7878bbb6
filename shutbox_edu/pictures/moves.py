"""Pictures that a child works through, a tap at a time. Each function gives every stage in turn.

A stage comes with the number that has been counted to. The piece that moves next is marked, and the
one that has just moved is marked with where it came from.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from shutbox_edu.language import phrase
from shutbox_edu.pictures import frames, tens
from shutbox_edu.pictures.frames import BETWEEN, CELL, FADED, PAPER
from shutbox_edu.pictures.svg import BLUE, GOLD, INK, RED, picture, tag, text
from shutbox_edu.pictures.toy import round_pip, square_pip

Stage = tuple[str, int | None]
Point = tuple[float, float]

HEAP_DOWN = 2 * CELL + 32
FRAME_WIDTH = 5 * CELL + BETWEEN
BOLD = {"fill": INK, "font_weight": "bold"}


def filling(
    there: Sequence[int],
    places: Sequence[Sequence[int]],
    counts: Sequence[int],
    rings: bool = False,
) -> Iterator[Stage]:
    """Counters go into ten frames that have some `there`. Each tap fills one group of `places`.

    They come from a heap. If it is `rings` that they fill, the heap does not show how many.
    """
    coming = [place for group in places for place in group]
    frame_count = 1 + max([*there, *coming]) // 10
    width = frame_count * FRAME_WIDTH - BETWEEN + 4
    pitch = min(CELL, (width - 8) / len(coming))

    def in_heap(place: int) -> Point:
        along = 0 if rings else coming.index(place) - (len(coming) - 1) / 2
        return width / 2 + along * pitch, HEAP_DOWN

    for done, count in enumerate(counts):
        shapes = [*frames.grids(frame_count), *map(frames.circle, there)]
        for turn, group in enumerate(places):
            for place in group:
                if turn < done:
                    piece = frames.square(place)
                    moved = _moved(piece, in_heap(place), frames.centre(place))
                    shapes.append(moved if turn == done - 1 else piece)
                    continue
                shapes.append(frames.ring(place) if rings else "")
                waiting = square_pip(*in_heap(place), min(14, 0.42 * pitch), BLUE)
                shapes.append(_next(waiting) if turn == done else "" if rings else waiting)
        yield _drawn(width, HEAP_DOWN + 22, shapes), count


def crossing_out(total: int, groups: Sequence[Sequence[int]]) -> Iterator[Stage]:
    """Each tap takes one group of counters out of ten frames."""
    frame_count = 1 + (total - 1) // 10
    for done in range(len(groups) + 1):
        gone = {place for group in groups[:done] for place in group}
        going = groups[done] if done < len(groups) else ()
        shapes = frames.grids(frame_count)
        for place in range(total):
            piece = frames.crossed_out(place) if place in gone else frames.circle(place)
            shapes.append(_next(piece) if place in going else piece)
        yield (
            _drawn(frame_count * FRAME_WIDTH - BETWEEN + 4, 2 * CELL + 4, shapes),
            total - len(gone),
        )


def touching(number: int) -> Iterator[Stage]:
    """Each tap moves a counter up into the row that has been counted, under its numeral."""
    width = max(number, 4) * CELL
    for done in range(number + 1):
        shapes = []
        for n in range(number):
            x = width / 2 + (n - (number - 1) / 2) * CELL
            if n < done:
                piece = round_pip(x, 44, 15, RED)
                shapes += [text(n + 1, x, 21, font_size=22, **BOLD)]
                shapes += [_moved(piece, (x, 88), (x, 44)) if n == done - 1 else piece]
            else:
                piece = round_pip(x, 88, 15, RED)
                shapes.append(_next(piece) if n == done else piece)
        yield _drawn(width, 108, shapes), done or None


def pairing(first: int, second: int, sought: int) -> Iterator[Stage]:
    """Each tap joins a counter to the one below it. At the end, the row that is sought glows."""
    pairs, longest = min(first, second), max(first, second)
    width = max(longest, 4) * CELL
    across = [width / 2 + (n - (longest - 1) / 2) * CELL for n in range(longest)]
    for done in range(pairs + 1):
        shapes = [tag("path", d=f"M{x} 24v56", stroke=INK, stroke_width=4) for x in across[:done]]
        for count, y in ((first, 24), (second, 80)):
            for n, x in enumerate(across[:count]):
                if done == pairs and count == sought:
                    shapes.append(tag("circle", cx=x, cy=y, r=19, fill=GOLD))
                piece = round_pip(x, y, 14, RED)
                shapes.append(_next(piece) if n == done < pairs else piece)
        yield _drawn(width, 104, shapes), None


def jumping(stops: Sequence[int]) -> Iterator[Stage]:
    """Along a line that is not to scale. A hop of less than ten is made a step at a time."""
    landings = [stops[0]]
    for start, end in pairwise(stops):
        step = (1 if abs(end - start) < 10 else 10) * (1 if end > start else -1)
        landings += range(start + step, end + step, step)
    pitch = min(56, 400 / len(landings))
    width = max(pitch * len(landings), 200)
    middle = (len(landings) - 1) / 2
    across = {n: width / 2 + (place - middle) * pitch for place, n in enumerate(sorted(landings))}
    for done, count in enumerate(landings):
        ticks = "".join(f"M{x:.1f} 52v12" for x in across.values())
        shapes = [tag("path", d=f"M4 58H{width - 4:.1f}{ticks}", stroke=INK, stroke_width=2.5)]
        for place, (start, end) in enumerate(pairwise(landings)):
            hop = tens.hop(across[start], across[end], end - start, missing=abs(end - start) < 10)
            shapes.append(hop if place < done else tag("g", hop, opacity=0.25))
        size = min(22, 0.62 * pitch)
        shapes += [text(n, across[n], 92, font_size=size, **BOLD) for n in landings[: done + 1]]
        jumper = round_pip(across[count], 58, 10, RED)
        jumper = _next(jumper) if done < len(landings) - 1 else jumper
        before = across[landings[max(done - 1, 0)]]
        yield _drawn(width, 100, [*shapes, _moved(jumper, (before, 0), (across[count], 0))]), count


def bringing_rods(first: int, second: int, missing: bool) -> Iterator[Stage]:
    """Each tap colours in a rod."""
    for brought in range(0, second + 1, 10):
        blue, empty = tens.columns(brought, BLUE, PAPER), tens.columns(10, PAPER, BLUE, empty=True)
        waiting = empty * ((second - brought) // 10)
        others = [*blue, *map(_next, waiting[:1]), *waiting[1:]]
        yield tens.in_a_row(_label(), first, others), brought + (0 if missing else first)


def taking_rods(total: int, taken: int) -> Iterator[Stage]:
    """Each tap takes a rod away."""
    for gone in range(0, taken + 1, 10):
        going = [_next(rod) for rod in tens.columns(10 * (gone < taken), RED, PAPER)]
        rods = [*tens.columns(total - gone - 10 * len(going), RED, PAPER), *going]
        yield tens.in_a_row(_label(), 0, [*rods, *tens.crossed_rods(gone)]), total - gone


def breaking_a_rod(total: int, taken: int) -> Iterator[Stage]:
    """From whole tens. The first tap breaks a rod into ones, and each of the others takes one."""
    whole = tens.columns(total - 10, RED, PAPER)
    [last] = tens.columns(10, RED, PAPER)
    yield tens.in_a_row(_label(), 0, [*whole, _next(last), ""]), total
    for gone in range(taken + 1):
        ones = []
        for n in range(10):
            paint = FADED if n < gone else RED
            x, y = n // 5 * tens.ROD_PITCH + 2, n % 5 * 18 + 2
            cube = tag("rect", x=x, y=y, width=14, height=14, rx=3, fill=paint)
            if n < gone:
                cube += tag("path", d=f"M{x} {y}l14 14m0-14l-14 14", stroke=BLUE, stroke_width=2.5)
            ones.append(_next(cube) if n == gone < taken else cube)
        yield tens.in_a_row(_label(), 0, [*whole, "".join(ones), ""]), total - gone


def filling_the_square(first: int, missing: bool) -> Iterator[Stage]:
    """Ones to the end of the row, then a row at each tap."""
    ones = -first % 10
    for added in (*range(ones), *range(ones, 100 - first + 1, 10)):
        yield tens.hundred_square(first, added), added + (0 if missing else first)


def _label() -> str:
    return phrase("Things to move")


def _drawn(width: float, height: float, shapes: Sequence[str]) -> str:
    return picture(round(width), round(height), _label(), *shapes, style=None)


def _next(shape: str) -> str:
    return tag("g", shape, class_="sb-next-piece")


def _moved(shape: str, start: Point, end: Point) -> str:
    came = f"--came: {start[0] - end[0]:.0f}px, {start[1] - end[1]:.0f}px"
    return tag("g", shape, class_="sb-moved-piece", style=came)
