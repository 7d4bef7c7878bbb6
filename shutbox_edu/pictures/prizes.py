"""The toy that lives in each level's box, drawn in a square of 60."""

from typing import NamedTuple

from shutbox_edu.language import phrase
from shutbox_edu.pictures.svg import GOLD, INK, tag

RED, ORANGE, YELLOW, GREEN, TEAL = "#e2503f", "#f58a33", "#ffd84a", "#6cbf57", "#35b8b0"
BLUE, PURPLE, PINK, BROWN, GREY = "#4a9be0", "#a377d9", "#f590b8", "#c98544", "#c3cfd9"
WHITE, TAN, LINE = "#fffdf6", "#f6dfae", "none"


class Prize(NamedTuple):
    name: str
    colour: str  # Its box is painted to match.
    shapes: tuple[tuple[str, str], ...]  # Each is a fill and a path, from the back to the front.


def _discs(reach: float, *centres: tuple[float, float]) -> str:
    arc = f"a{reach:g} {reach:g} 0 1 0"
    return "".join(
        f"M{x - reach:g} {y:g}{arc} {2 * reach:g} 0{arc} {-2 * reach:g} 0" for x, y in centres
    )


def _eyes(*centres: tuple[float, float]) -> tuple[str, str]:
    return INK, _discs(1.3, *centres)


_DUCK = (
    (ORANGE, "M46 14q9-1 12 2q-3 7-13 5z"),
    (YELLOW, "M27 26a13 13 0 1 1 17 1q9 5 8 15q-2 16-24 16q-25 0-25-31q9 8 19 5q5-2 5-6z"),
    (GOLD, "M16 40q10 2 21-2q1 12-10 12q-9 0-11-10z"),
    _eyes((39, 13)),
)
_FISH = (
    (YELLOW, "M20 32L3 16q5 16 0 32zM23 18q3-15 10-15q9 4 11 13zM27 46q-1 9 3 12q8-2 10-10z"),
    (ORANGE, "M13 32q10-20 26-20q15 1 19 20q-4 19-19 20q-16 0-26-20z"),
    (WHITE, "M28 15q7 17 0 34l7 3q8-20 0-40z" + _discs(4.5, (47, 24))),
    (LINE, "M48 38q4 3 8 0"),
    _eyes((48, 24)),
)
_BOAT = (
    (LINE, "M29 2v44"),
    (YELLOW, "M29 2l-13 4l13 4z"),
    (WHITE, "M32 7q19 12 22 33h-22z"),
    (BLUE, "M26 14v26h-19q6-16 19-26z"),
    (RED, "M2 44h56q-3 14-14 14h-28q-11 0-14-14z"),
    (WHITE, _discs(2.5, (19, 51), (30, 51), (41, 51))),
)
_LADYBIRD = (
    (LINE, "M25 10q-2-6-7-6M35 10q2-6 7-6"),
    ("#54423a", _discs(13, (30, 19))),
    (RED, "M30 23q24-3 24 17q-2 18-24 18t-24-18q0-20 24-17v35z"),
    (INK, _discs(3.2, (20, 33), (40, 33), (14, 43), (46, 43), (23, 49), (37, 49))),
    (WHITE, _discs(4, (25, 15), (35, 15))),
    _eyes((25.5, 15.5), (34.5, 15.5)),
)
_ROCKET = (
    (YELLOW, "M23 46q0 8 7 13q7-5 7-13z"),
    (RED, "M20 29q-13 8-11 24l14-8zM40 29q13 8 11 24l-14-8z"),
    (WHITE, "M30 1q20 16 10 46h-20q-10-30 10-46z"),
    (RED, "M30 1q7 6 10 13h-20q3-7 10-13z"),
    (BLUE, _discs(6, (30, 25))),
    (LINE, "M19 40h22"),
)
_BUTTERFLY = (
    (PINK, "M30 32q-24-2-22 16q3 11 12 9q8-3 10-18q2 15 10 18q9 2 12-9q2-18-22-16z"),
    (PURPLE, "M30 28q-8-24-23-22q-8 4-4 18q5 13 27 11q22 2 27-11q4-14-4-18q-15-2-23 22z"),
    (YELLOW, _discs(5, (13, 19), (47, 19)) + _discs(3, (18, 46), (42, 46))),
    (LINE, "M29 15q-1-9-6-12M31 15q1-9 6-12"),
    (TAN, "M26.5 24v22q3.5 8 7 0v-22z" + _discs(6, (30, 19))),
    (INK, _discs(0.5, (27.8, 18.5), (32.2, 18.5))),
)
_TRAIN = (
    (WHITE, _discs(4, (39, 5)) + _discs(3, (48, 7))),
    (YELLOW, "M43 28l-3-14h14l-3 14z"),
    (GREEN, "M6 12h23v14h22q7 0 7 11t-7 11h-45z"),
    (RED, "M2 13q0-7 15.5-7t15.5 7z"),
    (WHITE, "M11 18h13v12h-13z"),
    (RED, _discs(10, (17, 48)) + _discs(7, (45, 51))),
    (YELLOW, _discs(3, (17, 48)) + _discs(2, (45, 51))),
)
_SNAIL = (
    (LINE, "M47 20l-3-12M52 20l3-12"),
    (YELLOW, "M2 57q6-9 20-10h19v-20q0-10 9-10t8 12v14q0 14-14 14z"),
    (PINK, _discs(20, (23, 29))),
    (LINE, "M23 49a15 15 0 0 1-1-30a10 10 0 0 1 2 21a6 6 0 0 1-1-12M49 29q3 3 6-1"),
    (WHITE, _discs(4, (44, 7), (55, 7))),
    _eyes((44.5, 7), (55.5, 7)),
)
_TEDDY = (
    (BROWN, _discs(7, (15, 8), (45, 8)) + _discs(6, (12, 40), (48, 40))),
    (BROWN, _discs(15, (30, 43))),
    (BROWN, _discs(7, (16, 52), (44, 52)) + _discs(16, (30, 20))),
    (TAN, _discs(7, (30, 26)) + _discs(3, (16, 52), (44, 52))),
    (RED, "M30 39l-9-4v9l18-9v9z"),
    (LINE, "M27 28q3 3 6 0"),
    _eyes((23, 16), (37, 16), (30, 23.5)),
)
_BALLOON = (
    (LINE, "M21 40l4 11M39 40l-4 11"),
    (TEAL, "M21 42q-14-10-14-21q2-19 23-19t23 19q0 11-14 21z"),
    (WHITE, "M25 42q-19-30 5-40q24 10 5 40z"),
    (RED, "M28 42q-8-28 2-40q10 12 2 40z"),
    (BROWN, "M22 49h16l-2 10h-12z"),
)
_ROBOT = (
    (LINE, "M30 4v7"),
    (RED, _discs(3, (30, 4)) + "M9 16h42v9h-42zM6 37h48v8h-48zM18 50h9v9h-9zM33 50h9v9h-9z"),
    (BLUE, "M16 33h28v20h-28z"),
    (GREY, "M18 10h24q4 0 4 4v15q0 4-4 4h-24q-4 0-4-4v-15q0-4 4-4z"),
    (YELLOW, _discs(4.5, (23, 18), (37, 18), (30, 43))),
    (LINE, "M24 27q6 4 12 0"),
    _eyes((23, 18), (37, 18)),
)
_DINOSAUR = (
    (ORANGE, "M10 38l0-9l8 3l3-9l7 6l6-6l2 9z"),
    (
        GREEN,
        "M1 34q5 6 9 3q9-12 24-7v-17q0-11 12-11q12 1 12 10q0 7-11 7v22q0 5-3 8v9h-9v-7h-10v7h-9"
        "v-8q-13-3-15-16z",
    ),
    (YELLOW, _discs(2.5, (22, 39), (32, 41))),
    (LINE, "M49 14q4 2 8 0"),
    _eyes((45, 9)),
)
_CROWN = (
    (YELLOW, "M9 50l-4-32l14 14l11-24l11 24l14-14l-4 32z"),
    (GOLD, "M8 48h44v10h-44z"),
    (WHITE, _discs(4, (5, 15), (30, 6), (55, 15))),
    (RED, "M30 29l5 7l-5 7l-5-7z"),
    (BLUE, _discs(2.5, (17, 41), (43, 41))),
)

_BALL = (
    (WHITE, _discs(26, (30, 31))),
    (RED, "M30 5a26 26 0 0 0 0 52q-24-26 0-52z"),
    (BLUE, "M30 5a26 26 0 0 1 0 52q24-26 0-52z"),
    (YELLOW, _discs(6, (30, 31))),
)

PRIZES = {
    # Translators: this and the next thirteen are toys, as in "The duck box".
    0: Prize(phrase("ball"), ORANGE, _BALL),
    1: Prize(phrase("duck"), BLUE, _DUCK),
    2: Prize(phrase("fish"), TEAL, _FISH),
    3: Prize(phrase("boat"), YELLOW, _BOAT),
    6: Prize(phrase("ladybird"), GREEN, _LADYBIRD),
    7: Prize(phrase("rocket"), PURPLE, _ROCKET),
    8: Prize(phrase("butterfly"), ORANGE, _BUTTERFLY),
    4: Prize(phrase("train"), RED, _TRAIN),
    9: Prize(phrase("snail"), TEAL, _SNAIL),
    5: Prize(phrase("teddy"), BLUE, _TEDDY),
    10: Prize(phrase("balloon"), PINK, _BALLOON),
    11: Prize(phrase("robot"), ORANGE, _ROBOT),
    12: Prize(phrase("dinosaur"), PURPLE, _DINOSAUR),
    13: Prize(phrase("crown"), RED, _CROWN),
}


def prize(
    level: int, x: float, y: float, scale: float = 1, shadow: str = "", pen: float = 1.6
) -> str:
    """With a `shadow` colour, only its outline is given away."""
    shapes = (
        tag("path", d=path, fill=shadow if shadow and fill != LINE else fill)
        for fill, path in PRIZES[level].shapes
    )
    place = f"translate({x:g} {y:g}) scale({scale:g})"
    return tag("g", *shapes, transform=place, stroke=shadow or INK, stroke_width=pen)
