"""A child's shelf of boxes. Each secure fact puts a tile in one, and lifts its toy a little."""

from collections.abc import Iterable, Sequence
from math import ceil

from shutbox_edu.language import phrase, plural
from shutbox_edu.pictures.prizes import PRIZES, PURPLE, prize
from shutbox_edu.pictures.svg import BLUE, GOLD, GREEN, INK, WOOD, escaped, picture, tag, text
from shutbox_edu.pictures.toy import CREAM, die
from shutbox_edu.sums.boxes import Box
from shutbox_edu.sums.facts import LEVELS

WIDTH, HEIGHT = 100, 128
RIM = 76  # The top of a box's front.
WINDOW = (17, 84, 66, 36)  # The felt that its tiles lie on: left, top, width and height.
PINE, EDGE = "#d89c58", "#4a280f"
NEW, SLOT = "#ffcf40", "#12452b"  # A tile that was won today, and an empty place.
_PEN = {"stroke_linejoin": "round", "stroke_linecap": "round", "style": None}
STAR = "M0-10l3 6.2 6.8 1-4.9 4.8 1.2 6.8L0 5.6l-6.1 3.2 1.2-6.8-4.9-4.8 6.8-1z"
_QUERY = "c0-6 9-6 9 0c0 4-4.5 3-4.5 7m0 5v.1"
_SPARK = "M0-7q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7z"


def shelf(boxes: Iterable[Box], today: int, buttons: bool = False) -> str:
    """A list, so that shelf.css can wrap it to any width. What was won `today` stands out.

    With `buttons`, each box is one, whose value is its level.
    """
    items = []
    for box in boxes:
        example = tag("small", escaped(LEVELS[box.level].example), dir="ltr", aria_hidden="true")
        looks = "sb-grew" if today in box.won else None
        drawn = level_box(box, today)
        if buttons:
            drawn = tag(
                "button", drawn, type="button", value=str(box.level), aria_haspopup="dialog"
            )
        items.append(tag("li", drawn, example, class_=looks))
    count = f"--boxes:{len(items)}"
    return tag("ol", *items, class_="sb-shelf", style=count, aria_label=phrase("My boxes"))


def large_toy(box: Box) -> str:
    """Out of its box, with a star if it has been won."""
    parts = [_halo(), prize(box.level, 11, 9, 1.3)]
    if box.full:
        parts.append(_shape(STAR, GOLD, transform="translate(85 81) scale(1.2)"))
    return picture(WIDTH, 96, PRIZES[box.level].name, *parts, **_PEN)


def best_of_the_day(boxes: Sequence[Box], today: int, level: int) -> str:
    """A few of the boxes that grew today, the full ones first. If none did, the level's own."""
    grown = [box for box in boxes if today in box.won]
    grown.sort(key=lambda box: (not box.finished_on, -box.won.count(today)))
    shown = grown[:3] or [box for box in boxes if box.level == level]
    return "".join(level_box(box, today) for box in shown)


def level_box(box: Box, today: int) -> str:
    """Shut until it is begun. Then its toy looks out, and it stands clear once the box is full."""
    colour, new = PRIZES[box.level].colour, box.won.count(today)
    if box.full:
        toy = prize(box.level, 15.5, RIM - 68, 1.15)
        parts = [_halo(), _open_lid(colour, 44), toy, _front(GOLD), _tiles(box, new), _medal()]
    elif box.begun:
        share = len(box.won) / box.size
        toy = prize(box.level, 20, RIM - 28 - round(26 * share))
        parts = [_open_lid(colour, 34 + round(10 * share)), toy, _front(PINE), _tiles(box, new)]
    else:
        parts = [_front(WOOD), prize(box.level, 32, 87, 0.6, EDGE), _shut_lid(colour)]
    if new:
        parts.append(_news(new))
    return picture(WIDTH, HEIGHT, described(box, today), *parts, **_PEN)


def puzzle_box(shut: bool) -> str:
    """The day's puzzle: tiles that stand waiting, or a shut lid with a star on it."""
    if shut:
        star = _shape(STAR, GOLD, transform="translate(50 105) scale(1.6)", stroke_width=0.9)
        parts = [_sparks("14 50", "50 42", "86 50"), _front(PINE), _shut_lid(PURPLE), star]
    else:
        tiles = "".join(f"M{x} {RIM}v-24q0-4 4-4h12q4 0 4 4v24z" for x in (17, 40, 63))
        asking = "".join(f"M{x} 57{_QUERY}" for x in (22.5, 45.5, 68.5))
        dice = die(5, 22, 90, 24) + die(2, 54, 90, 24)
        marks = _shape(asking, "none", stroke_width=2.6)
        parts = [_open_lid(PURPLE, 40), _shape(tiles, CREAM), marks, _front(PINE), _felt(), dice]
    label = phrase("Today's box is shut") if shut else phrase("Today's box is open")
    return picture(WIDTH, HEIGHT, label, *parts, **_PEN, viewBox="0 32 100 96")


def box_to_make() -> str:
    """A box with room for another tile, which is on its way in."""
    tiles = "".join(f"M{x} {RIM}v-24q0-4 4-4h12q4 0 4 4v24z" for x in (17, 40))
    numbers = [text(n, 4 + 23 * n, 69, fill=INK, font_size=18, font_weight="bold") for n in (1, 2)]
    coming = _shape("M67 65v-24q0-4 4-4h12q4 0 4 4v24zM72 51h10M77 46v10", NEW, stroke_width=2.2)
    room = _shape("M54 90h24v24h-24z", "none", stroke="#fff", stroke_dasharray="3 4")
    parts = [_open_lid(BLUE, 40), _shape(tiles, CREAM), *numbers, coming, _front(PINE), _felt()]
    parts += [die(3, 22, 90, 24), room]
    label = phrase("A box being made")
    return picture(WIDTH, HEIGHT, label, *parts, **_PEN, viewBox="0 32 100 96")


def described(box: Box, today: int) -> str:
    new = box.won.count(today)
    name = phrase(
        "The {toy} box, {level}", toy=PRIZES[box.level].name, level=LEVELS[box.level].name
    )
    if box.full:
        return phrase("{box}: filled today!", box=name) if new else phrase("{box}: full.", box=name)
    if not box.begun:
        return phrase("{box}: not open yet.", box=name)
    tiles = plural("{won} of {count} tile", "{won} of {count} tiles", box.size, won=len(box.won))
    if not new:
        return phrase("{box}: {tiles}.", box=name, tiles=tiles)
    return plural(
        "{box}: {tiles}, {count} new today.",
        "{box}: {tiles}, {count} new today.",
        new,
        box=name,
        tiles=tiles,
    )


def _shape(path: str, fill: str, **attributes: object) -> str:
    return tag("path", d=path, fill=fill, **{"stroke": EDGE, "stroke_width": 1.4} | attributes)


def _front(wood: str) -> str:
    body = _shape(f"M9 {RIM}h82v46q0 5-5 5h-72q-5 0-5-5z", wood)
    grain = "M12 90q20-3 38 0t38-1M12 103q24 3 42 0t34 1M12 115q18-3 36 0t40-1"
    return (
        body
        + _shape(grain, "none", opacity=0.18, stroke_width=1)
        + _shape(f"M12 {RIM + 2.5}h76", "none", stroke="#fff", opacity=0.45)
        + _shape("M13 124.5h74", "none", opacity=0.25, stroke_width=3)
    )


def _shut_lid(colour: str) -> str:
    lid = _shape(f"M6 {RIM + 4}v-9q0-9 10-9h68q10 0 10 9v9z", colour)
    shine = _shape(f"M12 {RIM - 6}q1-4 6-4h62", "none", stroke="#fff", opacity=0.5, stroke_width=2)
    return lid + shine + _shape(f"M45 {RIM - 2}h10v6q0 4-5 4t-5-4z", GOLD)


def _open_lid(colour: str, height: int) -> str:
    lid = _shape(f"M13 {RIM - 5}l-4 {13 - height}q0-8 8-8h66q8 0 8 8l-4 {height - 13}z", PINE)
    lining = f"M18 {RIM - 5}l-3.5 {14 - height}q0-4 4-4h63q4 0 4 4l-3.5 {height - 14}z"
    inside = _shape(f"M9 {RIM}l4-7h74l4 7z", "#2f1a0b")
    return lid + _shape(lining, colour, stroke_width=1) + inside


def _felt() -> str:
    x, y, width, height = WINDOW
    size = {"x": x - 2, "y": y - 2, "width": width + 4, "height": height + 4}
    return tag("rect", **size, rx=3, fill=GREEN, stroke=EDGE, stroke_width=1.4)


def _tiles(box: Box, new: int) -> str:
    """A place for every fact, filled from the bottom."""
    left, top, width, height = WINDOW
    rows = min(range(1, 7), key=lambda rows: _misfit(box.size, rows))
    across = ceil(box.size / rows)
    wide, tall = width / across, height / rows
    gap = min(wide, tall) * 0.44  # The stroke that rounds a tile's corners takes half of it.
    places = []
    for place in range(box.size):
        row, column = divmod(place, across)
        spare = max(0, (row + 1) * across - box.size)
        x = left + (column + spare / 2) * wide + gap / 2
        y = top + height - (row + 1) * tall + gap / 2
        places.append(f"M{x:.1f} {y:.1f}h{wide - gap:.1f}v{tall - gap:.1f}H{x:.1f}z")
    won = box.size if box.full else len(box.won)
    layers = {CREAM: places[: won - new], NEW: places[won - new : won], SLOT: places[won:]}
    return _felt() + "".join(
        _shape("".join(paths), fill, stroke=fill, stroke_width=gap * 0.55)
        for fill, paths in layers.items()
        if paths
    )


def _misfit(count: int, rows: int) -> float:
    """How far so many rows are from being full rows of upright tiles."""
    across = ceil(count / rows)
    shape = (WINDOW[2] / across) / (WINDOW[3] / rows)
    return abs(shape - 0.85) + (rows * across - count) / across


def _halo() -> str:
    rings = (tag("circle", cx=50, cy=48, r=reach, fill=NEW, opacity=0.22) for reach in (47, 39))
    return "".join(rings) + _sparks("10 22", "90 18")


def _sparks(*places: str) -> str:
    moves = (f"translate({place})" for place in places)
    return "".join(tag("path", d=_SPARK, fill="#fff", transform=move) for move in moves)


def _medal() -> str:
    return _shape(STAR, "#ffe27a", transform=f"translate(85 {RIM + 1}) scale(1.35)")


def _news(count: int) -> str:
    badge = tag("rect", x=1, y=1, width=36, height=22, rx=11, fill="#fff", stroke=EDGE)
    return badge + text(f"+{count}", 19, 18, fill=INK, font_size=17, font_weight="bold")
