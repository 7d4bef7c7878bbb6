"""Running a lesson with other numbers, and holding all that it says to a second calculation.

Beside this file, each lesson has a module, `lesson_08.py` for lesson 8, with:

- `OTHERS`: sets of numbers to try, each replacing some of those in the cell tagged "numbers";
- `UNSUITABLE`: sets that the lesson must refuse;
- `expected(...)`: given the numbers, an `Expect` for each step that has any, by its name in the
  notebook. It counts things out in plain Python, and imports nothing from the kit.
"""

import ast
import operator
import re
from fractions import Fraction
from functools import reduce
from itertools import combinations, pairwise, product
from typing import NamedTuple

THROWS = list(product(range(1, 7), repeat=2))
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+(?:,\d{3})*)?"
_SUM = rf"{NUMBER}(?: [-+−×÷] {NUMBER})*"
_SIGNS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_SIGNS[ast.Div] = operator.truediv


class Expect(NamedTuple):
    says: object = ()  # Every number in the step's words, choices, hint, feedback and so on.
    answers: object = ()  # As the plan lists them. Words and sums are text.
    slips: object = None  # The wrong answers that have feedback, if there are any.


def share(outcomes, test):
    return Fraction(sum(1 for each in outcomes if test(each)), len(outcomes))


def sets(tiles, total):
    """The sets of these tiles that make a total, fewest tiles first."""
    sizes = range(1, len(tiles) + 1)
    return [move for n in sizes for move in combinations(sorted(tiles), n) if sum(move) == total]


def choices(answer, *slips):
    """The answer and its slips, with the nearest other numbers until there are four."""
    found = {answer, *(slip for slip in slips if slip >= 0)}
    others = sorted(set(range(1, answer + 5)) - found, key=lambda n: (abs(n - answer), -n))
    return sorted([*found, *others[: max(4 - len(found), 0)]])


def value(written):
    """A number as a Fraction, however it is given. Anything else stays text."""
    if isinstance(written, int | Fraction):
        return Fraction(written)
    text = str(written)
    return Fraction(text.replace(",", "")) if re.fullmatch(NUMBER, text) else text


def numbers_in(texts):
    return {value(each) for text in texts for each in re.findall(NUMBER, str(text))}


def false_statements(text):
    """Such as "3 + 4 = 8" or "3 and 4 make 8". A decimal may have been rounded."""
    found = []
    for chain in re.findall(
        rf"(?<![\d/?(])(?<![-+−×÷] ){_SUM}(?: = {_SUM})+(?![\d/%]| [-+−×÷] )", text
    ):
        sides = chain.split(" = ")
        slack = Fraction(1, 20) if "." in chain else 0
        if any(abs(one - other) > slack for one, other in pairwise(map(_worked_out, sides))):
            found.append(chain)
    for said in re.finditer(r"(?<![Dd]o )\b((?:\d+, )*\d+ and \d+) make (\d+)\b(?!\?)", text):
        if reduce(operator.add, map(int, re.findall(r"\d+", said[1]))) != int(said[2]):
            found.append(said[0])
    return found


def _worked_out(written):
    def result(node):
        if isinstance(node, ast.BinOp):
            return _SIGNS[type(node.op)](result(node.left), result(node.right))
        return Fraction(str(node.value))

    python = re.sub(NUMBER, lambda found: f"({found[0].replace(',', '')})", written)
    return result(ast.parse(python.translate(str.maketrans("−×÷", "-*/")), mode="eval").body)
