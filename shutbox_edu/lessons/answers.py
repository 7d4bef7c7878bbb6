"""Numbers and chances as people type them, and what a wrong one suggests."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

LONGEST = 40
_NUMBER = r"(\d+(?:\.\d*)?|\.\d+)"
_TYPED = re.compile(
    rf"([-+]?) ?(?:(\d+) (?=\d+ ?/))?{_NUMBER}"
    rf"(?: ?(?:/|÷|out ?of|in|over|of) ?{_NUMBER}| ?(%|per ?cent))?\.?"
)
_WORDS = {"zero": "0", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}


@dataclass(frozen=True)
class Typed:
    text: str
    tidy: str  # One spelling for a tally. Not in lowest terms, which would hide the mistake.
    value: Fraction
    out_of: Fraction | None = None  # The bottom of a fraction, as it was typed.
    rounding: Fraction = Fraction(0)  # How far off a decimal may be through rounding alone.

    def near(self, target: Fraction) -> bool:
        return abs(self.value - target) <= self.rounding

    def equals(self, target: Fraction) -> bool:
        """Exactly, or as a decimal that is right to within 1 part in 100."""
        return self.near(target) and abs(self.value - target) <= abs(target) / 100

    def cut_short(self, target: Fraction) -> bool:
        """Whether this is the start of the target's digits, like 0.16 for a sixth."""
        lost = abs(target) - abs(self.value)
        return self.value * target >= 0 and 0 < lost < 2 * self.rounding


def judge(
    text: str, target: Fraction, chance: bool, foreseen: Collection[Fraction] = ()
) -> Typed | str:
    """An answer that can be marked, or else the words that ask for it again.

    A decimal that is exactly a `foreseen` wrong answer is taken to be that mistake.
    """
    typed = read(text)
    if typed is None:
        return _unreadable(text, chance)
    rough = typed.near(target) or typed.cut_short(target)
    if rough and not typed.equals(target) and typed.value not in foreseen:
        return "That may be rounded or cut short. Give a fraction, or round to more digits."
    return typed


def read(text: str) -> Typed | None:
    """2/36, 1/18, 2 out of 36, 1 in 18, 0.056, 5.6%, 2/36 = 1/18. None if it is no number."""
    text = " ".join(text.split())
    plain = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # Or 1½ would become 11/2.
    plain = unicodedata.normalize("NFKC", plain).lower().replace("\u2044", "/").replace("−", "-")
    plain = re.sub(r"[a-z]+", lambda word: _WORDS.get(word[0], word[0]), plain)
    plain = re.sub(r"(?<=[1-9]),(?=\d{3}\b)", "", plain).replace(",", ".")
    sides = [_side(text, side.strip()) for side in plain.split("=") if side.strip()]
    first = sides[0] if sides else None
    if first and all(side and side.near(first.value) for side in sides):
        return first
    return None


def _side(text: str, plain: str) -> Typed | None:
    found = _TYPED.fullmatch(plain)
    if not found:
        return None
    minus, units, top, bottom, percent = found.groups()
    sign, lead = (-1, "-") if minus == "-" else (1, "")
    if bottom:
        if not Fraction(bottom):
            return None
        value = int(units or 0) + Fraction(top) / Fraction(bottom)
        lead += f"{_digits(units)} " if units else ""
        tidy = f"{lead}{_digits(top)}/{_digits(bottom)}"
        return Typed(text, tidy, sign * value, Fraction(bottom))
    scale, places = 100 if percent else 1, len(top.partition(".")[2])
    rounding = Fraction(1, 2 * scale * 10**places) if places or percent else Fraction(0)
    tidy = lead + _digits(top) + ("%" if percent else "")
    return Typed(text, tidy, sign * Fraction(top) / scale, None, rounding)


def _digits(number: str) -> str:
    return f"{Decimal(number).normalize():f}"


def _unreadable(text: str, chance: bool) -> str:
    if chance and re.search(r"\d ?(:|to) ?\d", text):
        return "That is a ratio. Write a chance as a fraction, like 3/10."
    return "Type a fraction, like 3/10 or 3 out of 10." if chance else "Type a number, like 4."


def diagnose(typed: Typed, chance: Fraction) -> str:
    """The usual slips in a chance for two dice. Empty if this is none of them."""
    if typed.value * chance == 1 and typed.out_of:
        return "That is upside down. The number of all the outcomes goes on the bottom."
    if typed.value == chance * 36 and not typed.out_of:
        return "That counts the ways. A chance also says out of how many."
    if not 0 <= typed.value <= 1:
        return "A chance is never less than 0 or more than 1."
    if typed.equals(1 - chance):
        return "That is the chance that it does not happen."
    if 1296 % chance.denominator == 0:
        if typed.out_of == 11:
            return "There are 11 totals, but they are not equally likely. Count cells of the grid."
        if typed.out_of == 21:
            return "Red 2, blue 5 and red 5, blue 2 are different outcomes. There are over 21."
    return ""
