"""Certificates, drawn in outline so that they take little ink and can be coloured in."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from markupsafe import Markup

from shutbox_edu.classroom.printing.documents import for_families, rendered
from shutbox_edu.classroom.printing.paper_pictures import outlined_toy
from shutbox_edu.classroom.reports.certificates import Certificate
from shutbox_edu.language import Language, phrase, translated
from shutbox_edu.pictures.prizes import PRIZES
from shutbox_edu.pictures.shelf import STAR
from shutbox_edu.pictures.svg import picture, tag, text
from shutbox_edu.pictures.toy import die
from shutbox_edu.records.learners import Group
from shutbox_edu.sums.facts import COUNTING, KINDS, LEVELS, Fact, written_briefly

MOST_AT_ONCE = 400  # Pages. A class of thirty can earn 390.
NAME_ROOM = 400  # Points.
# Everything is drawn in millimetres.
PAGE_WIDTH, PAGE_HEIGHT = 184, 250
WIDTH, HEIGHT, RIM = 150, 140, 76  # The picture, and the top of the box's front.
TRAY = (17, RIM + 13, 116, 45)  # Where the tiles lie: left, top, width and height.
_PEN = {"stroke": "#000", "stroke_linejoin": "round", "stroke_linecap": "round"}


def certificates(
    earned: Sequence[Certificate],
    group: Group | None,
    view: str,
    pupil: str,
    xsrf: str,
    language: Language | None = None,
) -> str:
    """The `view` is "new", "all", or one certificate's key. `pupil` is kept in the page's links."""
    new = [each for each in earned if each.is_new]
    one = [each for each in earned if each.key == view]
    wanted = {"new": new, "all": earned}.get(view, one)
    shown = wanted[:MOST_AT_ONCE]
    values = {"shown": shown, "view": view, "pupil": pupil, "earned": len(earned), "new": len(new)}
    return for_families(
        "certificates",
        phrase("Certificates"),
        group,
        language,
        tools=rendered("certificate-tools", **values, xsrf=xsrf),
        **values,
        wanted=len(wanted),
        levels=LEVELS,
        prizes=PRIZES,
        kinds=KINDS,
        counting=COUNTING,
        border=_border(),
        open_box=cache(lambda level, _language: _open_box(level)),  # It has words in it.
        points_for=_points_for,
    )


def _points_for(name: str) -> int:
    """A size of type that fits the name on one line, or a very long one on three."""
    narrow = sum(letter in "abcdefghijklnopqrstuvxyz -'" for letter in name)
    ems = 0.62 * narrow + 1.05 * (len(name) - narrow)
    return min(max(int(NAME_ROOM / ems), 15), 44)


def _open_box(level: int) -> Markup:
    """The level's toy, standing in a box that has a tile for every one of its facts."""
    lid = _shape(f"M20 {RIM - 6}l-6-30q-1-7 6-7h110q7 0 6 7l-6 30z")
    lining = _shape(f"M24.5 {RIM - 6}l-5.5-29q-.5-3.5 3-3.5h106q3.5 0 3 3.5l-5.5 29", 0.4)
    inside = _shape(f"M11 {RIM}l9-6h110l9 6z", fill="#ccc")
    front = _shape(f"M11 {RIM}h128v58q0 5-5 5h-118q-5 0-5-5z", 1)
    name = text(LEVELS[level].name, WIDTH / 2, RIM + 9, font_size=7.5, font_weight="bold")
    places = ((7, 22, 0.5), (25, 10, 0.7), (33, 25, 0.35), (32, 54, 0.55))
    stars = [_star(across, y, size) for x, y, size in places for across in (x, WIDTH - x)]
    toy = tag("g", outlined_toy(level, 0.75), transform=f"translate(39 {RIM - 74}) scale(1.2)")
    drawn = (lid, lining, inside, *stars, toy, front, name, *_tiles(LEVELS[level].facts))
    label = phrase(
        "The {toy} in its open box, {level}", toy=PRIZES[level].name, level=LEVELS[level].name
    )
    return Markup(picture(WIDTH, HEIGHT, label, *drawn, style=None))


def _tiles(facts: Sequence[Fact]) -> list[str]:
    left, top, width, height = TRAY
    rows = ceil((len(facts) / 1.5) ** 0.5)
    across = ceil(len(facts) / rows)
    wide, tall = width / across, height / ceil(len(facts) / across)
    names = [translated(written_briefly(fact)) for fact in facts]
    size = min(tall * 0.5, 1.62 * wide / (max(map(len, names)) + 0.5))
    tiles = []
    for place, name in enumerate(names):
        row, column = divmod(place, across)
        spare = max(0, (row + 1) * across - len(facts))  # A short last row is centred.
        x, y = left + (column + spare / 2) * wide, top + row * tall
        outline = {"x": x + 0.5, "y": y + 0.5, "width": wide - 1, "height": tall - 1, "rx": 1.4}
        tiles.append(tag("rect", **outline, fill="#fff", stroke="#000", stroke_width=0.35))
        tiles.append(text(name, x + wide / 2, y + tall / 2 + size * 0.35, font_size=size))
    return tiles


@cache
def _border() -> Markup:
    """Dice and stars by turns, all the way round the page."""
    columns = [7 + n * (PAGE_WIDTH - 14) / 14 for n in range(15)]
    rows = [7 + n * (PAGE_HEIGHT - 14) / 20 for n in range(21)]
    edge = [
        (x, y, column + row)
        for column, x in enumerate(columns)
        for row, y in enumerate(rows)
        if x in (columns[0], columns[-1]) or y in (rows[0], rows[-1])
    ]
    shapes = []
    for x, y, turn in edge:
        tilt = f"rotate({12 if turn % 4 else -12} {x:.1f} {y:.1f})"
        face = die(turn // 2 % 6 + 1, x - 4.5, y - 4.5, 9)
        shapes.append(_star(x, y, 0.33) if turn % 2 else tag("g", face, transform=tilt))
    size = {"width": PAGE_WIDTH - 29, "height": PAGE_HEIGHT - 29}
    frame = tag("rect", x=14.5, y=14.5, **size, rx=5, fill="none", stroke="#000", stroke_width=0.8)
    return Markup(tag("g", *shapes, frame, id="border"))


def _star(x: float, y: float, size: float) -> str:
    place = f"translate({x:.1f} {y:.1f}) scale({size})"
    return tag("g", _shape(STAR, 0.45 / size), transform=place)


def _shape(path: str, width: float = 0.8, fill: str = "#fff") -> str:
    return tag("path", d=path, fill=fill, stroke_width=width, **_PEN)
