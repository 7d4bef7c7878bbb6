"""Chances and distributions as whole-number weights, and the odds of the dice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from math import gcd
from typing import TYPE_CHECKING, Any, Self

from shutbox_edu.language import Numerals, phrase
from shutbox_edu.rules.dice import SIDES, as_dice
from shutbox_edu.rules.errors import whole
from shutbox_edu.rules.options import Options

if TYPE_CHECKING:
    from shutbox_edu.pictures.charts import Chart

THROWS = 36  # Of two ordinary dice.
COUNTABLE = 36**3  # Past this, a count of ways means nothing to a reader.


class Chance(Fraction):
    """A fraction that remembers how it was counted: 6 out of 36 = 1/6."""

    __slots__ = ("_out_of",)
    _out_of: int

    def __new__(cls, ways: Any = 0, out_of: int | None = None) -> Self:
        self = super().__new__(cls, ways, out_of)
        if isinstance(ways, int) and out_of:
            self._out_of = out_of
        return self

    @property
    def out_of(self) -> int:
        """How many outcomes there are in all."""
        return getattr(self, "_out_of", self.denominator)

    @property
    def ways(self) -> int:
        """How many of the outcomes count."""
        return self.numerator * self.out_of // self.denominator

    def __repr__(self) -> str:
        if self.out_of <= COUNTABLE:
            counted = {"ways": self.ways, "outcomes": self.out_of, "fraction": Fraction(self)}
            return phrase("{ways} out of {outcomes} = {fraction}", **counted)
        counted = {"ways": self.numerator, "outcomes": self.denominator}
        return phrase("{ways} out of {outcomes} (about {share})", **counted, share=percent(self))

    __str__ = __repr__

    def __format__(self, spec: str, /) -> str:
        """Number formats such as `.1%` give a decimal; others lay out the words."""
        return format(float(self) if "." in spec or spec.endswith(("%", "f")) else str(self), spec)

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), (self.ways, self.out_of)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


def percent(share: Fraction | float, places: int = 2) -> str:
    """A percentage that never rounds a small chance to nothing."""
    hundredths = float(share) * 100
    while 0 < hundredths < 10 ** (1 - places):
        places += 1
    return Numerals(f"{hundredths:.{places}f}%")


class Distribution(Mapping[int, Chance]):
    """The exact chance of each score, like a dict. `weights` has them as whole numbers."""

    def __init__(self, weights: Mapping[int, int]) -> None:
        common = gcd(*weights.values())
        self.weights = {score: weights[score] // common for score in sorted(weights)}
        self.out_of = sum(self.weights.values())

    def __getitem__(self, score: int) -> Chance:
        return Chance(self.weights.get(score, 0), self.out_of)

    def __contains__(self, score: object) -> bool:
        return score in self.weights

    def __iter__(self) -> Iterator[int]:
        return iter(self.weights)

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def mean(self) -> Fraction:
        """The exact mean score."""
        return Fraction(sum(score * ways for score, ways in self.weights.items()), self.out_of)

    def chart(self) -> "Chart":
        """A bar chart of the chances."""
        from shutbox_edu.pictures.charts import Chart, bar_chart, data_table

        title = f"The chance of each score (mean {float(self.mean):.2f})"
        scores = range(min(self), max(self) + 1)
        heights = [float(self[score]) * 100 for score in scores]
        bars = bar_chart(scores, heights, title, label_name="Score", value_name="Chance (%)")
        return Chart(title, bars, data_table(["Score", "Chance"], self.items(), title))

    def __repr__(self) -> str:
        return f"<Scores from {min(self)} to {max(self)}, mean {float(self.mean):.2f}>"

    def _repr_html_(self) -> str:
        return self.chart()._repr_html_()

    def _repr_svg_(self) -> str:
        return self.chart().svg


@cache
def totals(dice: int, sides: int = SIDES) -> Counter[int]:
    """How many throws give each total."""
    return Counter(map(sum, product(range(1, sides + 1), repeat=dice)))


def throws(options: Options) -> int:
    """What a game's weights are out of, however few dice are thrown, so that they compare."""
    count: int = options.sides ** max(options.dice, 2)
    return count


@cache
def weights(dice: int, sides: int = SIDES, out_of: int = THROWS) -> tuple[int, ...]:
    """The weight of each total, from a total of 0 up."""
    ways = totals(dice, sides)
    return tuple(ways[total] * out_of // sides**dice for total in range(sides * dice + 1))


def chance(total: int | Iterable[int], dice: int = 2, sides: int = SIDES) -> Chance:
    """The chance of rolling this total, or any of these totals: `chance(7)`, `chance([2, 12])`."""
    dice, sides = as_dice(dice, sides)
    asked = total if isinstance(total, Iterable) and not isinstance(total, str | bytes) else [total]
    wanted = {whole(each, "A total", 0, 1000) for each in asked}
    return Chance(sum(totals(dice, sides)[each] for each in wanted), sides**dice)
