"""Marking a typed number. One that is right in substance is accepted, or asked for again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from shutbox_edu.language import phrase, sentences
from shutbox_edu.lessons.marking.number_words import bare
from shutbox_edu.lessons.marking.typed_numbers import Typed, plain, read_answer

LONGEST = 40
ROUNDED = phrase("That may be rounded or cut short. Give a fraction, or round to more digits.")
JUST_THE_NUMBER = phrase("Type just the number that the question asks for.")
# No reply has a number for an example. It might be the answer, and swapping it would tell too.
HOW_TO_TYPE = phrase(
    "Type one number, in digits. For a fraction, put / between the top and the bottom."
)
POINT_OR_BAR = phrase("That / could be a decimal point or a fraction. For a decimal, type a dot.")
_PERSIAN_SLASH = re.compile(r"(?<=[\u06f0-\u06f9])/(?=[\u06f0-\u06f9])")  # Also its decimal point.
_EVENS = re.compile(r"\b50 ?/ ?50\b")  # Those are odds, not 1.
# Other things that the same keys can mean. Each is a pattern, and what it would be put plainly.
_OTHER_READINGS = [
    (r"(?<=\d)[ ,.](?=\d{3}\b)", ""),  # 10.000, or 2 556/1 296.
    (r"(?<=\d) ?(/|out of|in) ?100$", "%"),  # 17/100 for a sixth.
]


@dataclass(frozen=True)
class Marking:
    """A `verdict` of "right", "wrong" or "ask again", and the `words` of the reply."""

    verdict: Literal["right", "wrong", "ask again"]
    words: str  # The reply.


@dataclass(frozen=True)
class Wanted:
    """The number that a pupil is asked for, and what to say about it."""

    value: Fraction
    praise: str
    hint: str
    feedback: Mapping[Fraction, str] = field(default_factory=dict)  # For foreseen mistakes.
    close: Fraction = Fraction(0)  # How far off working with rounded figures may leave a pupil.
    share: bool = False  # A percentage suits it, even if it is 1 or more.
    kind: Literal["of two dice", "chance", "amount"] = "of two dice"  # For the usual slips.

    @property
    def chance(self) -> bool:
        return 0 < self.value < 1

    def read(self, text: str) -> Typed | None:
        return read_answer(text, whole=self.value.denominator == 1)

    def mark(self, text: str) -> Marking:
        typed = self.read(text) if len(text) <= LONGEST else None
        if typed is None or _EVENS.search(plain(text)):
            return Marking("ask again", _how_to_type(text[:LONGEST]))
        if not typed.equals(self.value) and self._fits(_PERSIAN_SLASH.sub(".", text), typed):
            return Marking("ask again", POINT_OR_BAR)
        if typed.value == self.value or typed.value not in self.feedback:
            if typed.equals(self.value) and self._suits(typed):
                return Marking("right", self.praise)
            if doubt := self._doubt(typed) or self._misread(text, typed):
                return Marking("ask again", doubt)
        if self.value in typed.working:  # Such as 14 + 16 = 30, for 16.
            return Marking("ask again", JUST_THE_NUMBER)
        return Marking("wrong", self.feedback_on(typed) or self.hint)

    def feedback_on(self, typed: Typed) -> str:
        """Empty unless it is a mistake that was foreseen, or a usual one."""
        aimed = [words for wrong, words in self.feedback.items() if typed.equals(wrong)]
        usual = (
            _usual_slip(typed, self.value, self.kind == "of two dice")
            if self.chance and self.kind != "amount"
            else ""
        )
        return self.feedback.get(typed.value) or (aimed[0] if aimed else usual)

    def _suits(self, typed: Typed) -> bool:
        """100% is not a gain of 1 point."""
        return not typed.percent or self.share or 0 <= self.value < 1

    def _doubt(self, typed: Typed) -> str:
        """Why an answer that is not right as it stands may still be right in substance."""
        if typed.out_of:
            return self._doubt_of_fraction(typed, typed.out_of)
        if typed.percent and (typed.equals(self.value) or typed.equals(self.value / 100)):
            return phrase("Type that as a number, with no % sign.")
        if self._roughly(typed):
            return ROUNDED
        if self.chance and typed.value and not typed.percent:
            as_percent = self.read(f"{typed.spelling}%")
            if as_percent and (as_percent.near(self.value) or as_percent.cut_short(self.value)):
                return phrase("If that is a percentage, type the % sign too.")
        if self.close and abs(typed.value - self.value) <= self.close:
            return phrase(
                "That is close. Work it out again with exact fractions, not rounded figures."
            )
        return ""

    def _doubt_of_fraction(self, typed: Typed, out_of: Fraction) -> str:
        if "." in typed.spelling:  # 1,1/2 may be one and a half.
            return phrase(
                "Use whole numbers in a fraction. In a mixed number, put a space before it."
            )
        left_as_a_count = typed.in_words or typed.value.denominator != out_of
        if left_as_a_count and typed.value * out_of == self.value:  # 100 out of 600, for 100.
            return JUST_THE_NUMBER
        return ""

    def _roughly(self, typed: Typed) -> bool:
        if typed.near(self.value) or typed.cut_short(self.value):
            return True
        if self.chance and typed.percent and abs(typed.value - self.value) <= self.value / 100:
            return True  # 70% for 25/36, where 0.7 would be right.
        whole = typed.value.denominator == 1 and typed.value != 0
        return whole and not self.chance and abs(typed.value - self.value) < Fraction(1, 2)

    def _misread(self, text: str, typed: Typed) -> str:
        for pattern, plainly in _OTHER_READINGS:
            if self._fits(re.sub(pattern, plainly, plain(text)), typed):
                return phrase("That can be read in two ways. Type the exact number, with no gaps.")
        return ""

    def _fits(self, reading: str, typed: Typed) -> bool:
        """Whether this is another reading of what was typed, and right or nearly so."""
        other = self.read(reading)
        if other is None or other == typed:
            return False
        return other.equals(self.value) or self._roughly(other)


def why_unreadable(text: str) -> str:
    """Empty if it is a number, whatever the question. So it tells nothing of the answer."""
    read = any(read_answer(text, whole) for whole in (True, False))
    return "" if read and not _EVENS.search(plain(text)) else _how_to_type(text)


def _how_to_type(text: str) -> str:
    """Why the text cannot be read. The answer has no part in this, so none of it is given away."""
    if _PERSIAN_SLASH.search(text):
        return POINT_OR_BAR
    if re.search(r"\d ?(:|to) ?\d|\b50 ?[-/ ] ?50\b", plain(text)):
        return sentences(phrase("That is a ratio."), HOW_TO_TYPE)
    if re.search(r"[^\W\d_]{2}", re.sub(r"out ?of|per ?cent", "", bare(plain(text)))):
        return sentences(phrase("That has a word that cannot be marked."), HOW_TO_TYPE)
    return HOW_TO_TYPE


def _usual_slip(typed: Typed, chance: Fraction, two_dice: bool) -> str:
    """The usual slips in a chance. Empty if this is none of them."""
    if typed.value * chance == 1 and typed.out_of:
        return phrase("That is upside down. The number of all the outcomes goes on the bottom.")
    if two_dice and typed.value == chance * 36 and not typed.out_of:
        return phrase("That counts the ways. A chance also says out of how many.")
    if not 0 <= typed.value <= 1:
        return phrase("A chance is never less than 0 or more than 1.")
    if typed.equals(1 - chance):
        return phrase("That is the chance that it does not happen.")
    if two_dice and 1296 % chance.denominator == 0:
        if typed.out_of == 11:
            return phrase(
                "There are 11 totals, but they are not equally likely. Count cells of the grid."
            )
        if typed.out_of == 21:
            return phrase(
                "Red 2, blue 5 and red 5, blue 2 are different outcomes. There are over 21."
            )
    return ""
