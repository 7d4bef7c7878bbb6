"""Numbers and chances as people type them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from shutbox_edu.lessons.marking import number_words

MOST_PLACES = 12  # Past these, the digits of a pasted float are noise.
_SIGNS = str.maketrans(
    {"\u2044": "/", "\u2215": "/", "−": "-", "·": ".", "\u2019": "'"}
    # Arabic and Persian: the decimal point, thousands mark, comma and percent sign.
    | {"\u066b": ".", "\u066c": "", "\u060c": ",", "\u066a": "%"}
)
_NUMBER = r"(?:\d+(?:\.\d+|\.(?!\.))?|\.\d+)"
_TYPED = re.compile(
    rf"""(?P<sign>[-+]?)\ *(?:(?P<units>\d+)\ (?=\d+\ ?/))?(?P<top>{_NUMBER})\ *
    (?: (?P<bar>/|÷|over|out\ ?of|in|of)\ *(?P<bottom>{_NUMBER})
      | (?P<dots>\.{{2,}}|recurring)?\ *(?P<percent>%|per\ ?cent)?
    )\ *\.?""",
    re.VERBOSE,
)
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_SPACED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?: \d{3})+(?!\d| ?/)")
_FRACTION = re.compile(r"/|÷|\b(over|out ?of|in|of)\b")
_PERCENT_FIRST = re.compile(r"((?:^|=)[^\d=%]*)% ?([-+]?[\d.,]*\d)")  # %50, as in Turkish.
_LABEL = re.compile(r"[a-z]?(\(.*\))?")  # The left of x = 4, or of P(7) = 1/6.
_SUM = re.compile(r"([\d.,%()/÷ ]|[-+*×x]|of)+")
_OPERATOR = re.compile(r"(?<=[\d)%]) *(?:[-+*×x]|of)")


@dataclass(frozen=True)
class Typed:
    spelling: str  # One spelling for a tally. Not in lowest terms, which would hide the mistake.
    value: Fraction
    out_of: Fraction | None = None  # The bottom of a fraction, as it was typed.
    in_words: bool = False  # "3 out of 10", not "3/10".
    percent: bool = False
    rounding: Fraction = Fraction(0)  # How far off a decimal may be through rounding alone.
    figures: int = 0  # The significant ones of a decimal.
    goes_on: bool = False  # Like 0.16...
    working: tuple[Fraction, ...] = ()  # The numbers in the sum that led to it.

    def near(self, target: Fraction) -> bool:
        return abs(self.value - target) <= self.rounding

    def cut_short(self, target: Fraction) -> bool:
        """Whether this is the start of the target's digits, like 0.16 for a sixth."""
        lost = abs(target) - abs(self.value)
        return self.value * target >= 0 and 0 < lost < 2 * self.rounding

    def equals(self, target: Fraction) -> bool:
        """Exactly, or with enough digits that no other answer can have been meant."""
        if self.cut_short(target) and self.figures >= (2 if self.goes_on else 4):
            return True
        if 0 < target < 1 and self.figures >= 2:
            return self.near(target)
        return self.near(target) and abs(self.value - target) <= abs(target) / 100


def read(text: str) -> Typed | None:
    """A number alone, as a teacher gives one: 2/36, 1 in 18, 0.056, 5.6%, 2/36 = 1/18."""
    return _agreed([_side(side, whole="%" not in side) for side in _sides(plain(text))])


def read_answer(text: str, whole: bool) -> Typed | None:
    """A pupil's, which may come with words or working. `whole` is said of the right answer."""
    numbers, working = [], []
    for side in _sides(number_words.bare(plain(text))):
        if number := _side(side, whole):
            numbers.append(number)
        elif _SUM.fullmatch(side) and _OPERATOR.search(side):
            working += [_side(term.strip("() "), whole) for term in _OPERATOR.split(side)]
        elif not _LABEL.fullmatch(side):
            return None
    typed = _agreed([*numbers])
    return typed and replace(typed, working=tuple(term.value for term in working if term))


def plain(text: str) -> str:
    """In lower case, digits and the signs of a keyboard."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # Or 1½ would become 11/2.
    text = re.sub(r"(?<=\d)(?=[¹²³⁰⁴-⁹])", "^", text)  # Or 4² would become 42.
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    text = number_words.in_digits(" ".join("".join(map(_on_a_keyboard, text)).split()))
    return _PERCENT_FIRST.sub(r"\1\2%", text)


def _on_a_keyboard(character: str) -> str:
    """A digit of any script, any dash, or an unseen mark such as right-to-left keyboards add."""
    if character.isdecimal():
        return str(int(character))
    return {"Pd": "-", "Cf": ""}.get(unicodedata.category(character), character)


def _sides(text: str) -> list[str]:
    return [side.strip() for side in text.split("=") if side.strip()]


def _agreed(sides: list[Typed | None]) -> Typed | None:
    """The most exact side, if all of them are the same number."""
    numbers = [side for side in sides if side]
    if not numbers or len(numbers) < len(sides):
        return None
    best = min(numbers, key=lambda side: side.rounding)
    return best if all(side.near(best.value) for side in numbers) else None


def _ungrouped(side: str, whole: bool) -> str:
    """Without thousands marks, and with a point for a decimal comma."""
    side = _SPACED.sub(lambda number: number[0].replace(" ", ""), side)
    if whole or _FRACTION.search(side) or re.search(r",\d{3}[.,]\d", side):
        side = _GROUPED.sub(lambda number: number[0].replace(",", ""), side)
    return side.replace(",", ".")


def _side(side: str, whole: bool) -> Typed | None:
    found = _TYPED.fullmatch(_ungrouped(side, whole))
    if not found:
        return None
    typed = _fraction(found) if found["bottom"] else _decimal(found)
    if typed and found["sign"] == "-":
        return replace(typed, spelling=f"-{typed.spelling}", value=-typed.value)
    return typed


def _fraction(found: re.Match[str]) -> Typed | None:
    units, top, bottom = found["units"], found["top"], found["bottom"]
    if not Fraction(bottom) or (units and Fraction(top) >= Fraction(bottom)):
        return None
    value = int(units or 0) + Fraction(top) / Fraction(bottom)
    lead = f"{_digits(units)} " if units else ""
    in_words = found["bar"] not in ("/", "÷", "over")
    return Typed(f"{lead}{_digits(top)}/{_digits(bottom)}", value, Fraction(bottom), in_words)


def _decimal(found: re.Match[str]) -> Typed:
    number, percent = found["top"], bool(found["percent"])
    scale = 100 if percent else 1
    places = min(len(number.partition(".")[2]), MOST_PLACES)
    return Typed(
        spelling=_digits(number) + ("%" if percent else ""),
        value=Fraction(number) / scale,
        percent=percent,
        rounding=Fraction(1, 2 * scale * 10**places) if places or percent else Fraction(0),
        figures=len(number.replace(".", "").lstrip("0")),
        goes_on=bool(found["dots"]),
    )


def _digits(number: str) -> str:
    return f"{Decimal(number).normalize():f}"
