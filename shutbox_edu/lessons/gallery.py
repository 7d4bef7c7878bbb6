"""The boxes that a class has made, read from its marks, and the place of each on the screen."""

from collections.abc import Collection, Iterable
from typing import TypedDict
from zlib import crc32

from shutbox_edu.sums.designed_boxes import box_of


class BoxMark(TypedDict):
    """A Challenge's mark. Boxes go by their codes, so nothing in it leads to another pupil."""

    box: str
    shut: list[str]


def box_marks(marks: Iterable[object]) -> list[BoxMark]:
    """Those of the marks that hold a box which can be shut."""
    found = []
    for mark in marks:
        match mark:
            case {"box": str(code), "shut": list(shut)} if box_of(code):
                found.append(
                    BoxMark(box=code, shut=[each for each in shut if isinstance(each, str)])
                )
    return found


class Gallery:
    """While it is on show no box moves: a new one goes last, and one that goes leaves a gap."""

    def __init__(self) -> None:
        self.places: list[str] = []
        self.present: set[str] = set()

    def stock(self, codes: Iterable[str], mine: str, shut: Collection[str]) -> None:
        """Boxes still to be shut come first, in an order of the pupil's own, so all get tried."""
        self.present = {mine, *codes}
        new = self.present.difference(self.places)
        self.places += sorted(
            new, key=lambda code: (code != mine, code in shut, crc32(f"{code}{mine}".encode()))
        )

    def close_gaps(self) -> None:
        self.places = [code for code in self.places if code in self.present]
