"""The kit's four quizzes. Every version's answer is counted out again, with none of the kit."""

from fractions import Fraction
from itertools import pairwise, permutations, product

import pytest

from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.units import UNITS
from shutbox_edu.rules.errors import ShutboxError
from tests.lessons.numbers.checking import THROWS, sets, share, value
from tests.lessons.pupil import build
from tests.lessons.quiz.sitting import QUIZZES, sit_quiz

every_quiz = pytest.mark.parametrize("address", QUIZZES)


def counted(numbers):
    return len([counter for number in numbers for counter in range(number)])


def missing(whole, part):
    return next(n for n in range(21) if counted([part, n]) == whole)


def in_words(size, over):
    chance = share(range(1, size + 1), lambda tile: tile > over)
    words = {0: "Impossible", Fraction(1, 2): "Even chance", 1: "Certain"}
    return words.get(chance, "Likely" if chance > 0.5 else "Unlikely")


def total_of(total, sides=6):
    return share([*product(range(1, sides + 1), repeat=2)], lambda throw: sum(throw) == total)


# For each line of a notebook's numbers, which is also a question: the answer to one entry.
SECOND = {
    "dots": lambda n: n,
    "parts": counted,
    "count_on": counted,
    "splits": lambda pair: missing(*pair),
    "take_away": lambda pair: missing(*pair),
    "teens": lambda n: counted([10, n]),
    "ways": lambda total: missing(total, 3),
    "to_ten": lambda n: missing(10, n),
    "near_doubles": lambda n: counted([n, n, 1]),
    "three_dice": counted,
    "families": lambda pair: missing(counted(pair), pair[1]),
    "cross_ten": counted,
    "back_across": lambda pair: missing(*pair),
    "scores": counted,
    "races": lambda totals: max(totals, key=total_of),
    "bag_over": lambda pair: in_words(*pair),
    "die_over": lambda n: share(range(1, 7), lambda face: face > n),
    "totals": total_of,
    "waits": lambda _: "The same as ever",
    "long_runs": lambda run: sum(sum(each) == run[1] for each in THROWS * (run[0] // 36)),
    "open_tiles": lambda tiles: share(THROWS, lambda throw: sets(tiles, sum(throw))),
    "double_or": lambda n: share(THROWS, lambda throw: len({*throw}) == 1 or sum(throw) >= n),
    "twice_over": lambda n: share(THROWS, lambda throw: max(throw) > n),
    "bag_sizes": lambda n: share([*permutations(range(1, n + 1), 2)], lambda t: t[0] * t[1] % 2),
    "given": lambda n: share([t for t in THROWS if sum(t) >= n], lambda throw: max(throw) == 6),
    "robots": lambda means: max(means) - min(means),
    "last_tiles": lambda n: Fraction(sum(n for throw in THROWS if sum(throw) == n), 36),
    "other_dice": lambda dice: total_of(dice[1], dice[0]),
}


def cells_of(address):
    """Its numbers, and the rest of its code."""
    imports, numbers, *rest = catalogue.app_code(QUIZZES[address].path)
    exec(numbers, {}, given := {})
    return given, [imports, *rest]


def with_numbers(address, numbers):
    *setup, last = "\n".join(cells_of(address)[1]).splitlines()
    exec("\n".join(setup), names := dict(numbers))
    return eval(last, names).paper


def check(paper, numbers):
    forms = zip(*paper.versions, strict=True)
    for (name, entries), questions in zip(numbers.items(), forms, strict=True):
        for entry, question in zip(entries, questions, strict=True):
            assert value(question.answers()[0]) == value(SECOND[name](entry)), (name, entry)
            assert question.judged(str(SECOND[name](entry))) == "right"
            assert {question.judged(str(slip)) for slip in question.feedback} <= {"wrong"}, name


@every_quiz
def test_every_versions_answer_agrees_with_a_second_calculation(address):
    check(build(QUIZZES[address].path).paper, cells_of(address)[0])


@pytest.mark.parametrize("unit", UNITS)
def test_before_and_after_differ_only_in_their_numbers_and_cover_the_unit(unit):
    (before, code), (after, same) = (cells_of(f"quizzes/{unit}-{w}") for w in ("before", "after"))
    assert [each.replace("quiz: before", "quiz: after") for each in code] == same
    assert all(a != b for name in before for a, b in zip(before[name], after[name], strict=True))
    tested = {each.lesson for each in with_numbers(f"quizzes/{unit}-after", before).questions}
    assert len(tested) == len(UNITS[unit].weeks)
    assert {page.title for page in catalogue.lessons(UNITS[unit])} <= tested


@every_quiz
def test_copying_any_neighbour_earns_next_to_nothing(address):
    paper = build(QUIZZES[address].path).paper
    for one, other in pairwise([*paper.versions, paper.versions[0]]):
        copied = [a.words for a, b in zip(one, other, strict=True) if a.answers() == b.answers()]
        assert all("fair die has gone" in words for words in copied), copied


@every_quiz
def test_the_simulated_pupil_finishes_each_version(address):
    quiz = build(QUIZZES[address].path)
    assert quiz.title == QUIZZES[address].title and len(quiz.paper.versions) == 3
    for _ in quiz.paper.versions:
        assert set(sit_quiz(quiz)["quiz"]["questions"]) == {"right"}
        assert quiz.sheet.total == quiz.paper.out_of
        quiz.receive({"do": "restart", "id": "a", "revision": quiz.view["page"]["revision"]})


@pytest.mark.parametrize("address", [each for each in QUIZZES if "addition" in each])
def test_the_infants_need_only_pictures_and_number_keys(address):
    quiz = build(QUIZZES[address].path)
    for question in (each for version in quiz.paper.versions for each in version):
        assert all(map(str.isdecimal, question.choices)) and len(question.choices) >= 10
        assert ">?<" in "".join(question.paper().pictures), question
    quiz.receive({"do": "go", "to": 0, "id": "a", "revision": 0})
    assert quiz.view["infants"] and quiz.view["page"]["hand"]["atOnce"]


@pytest.mark.parametrize(
    ("unit", "others"),
    [
        ("addition", {"parts": [(9, 9)] * 3}),
        ("addition", {"back_across": [(18, 2)] * 3}),
        ("probability", {"races": [(6, 8)] * 3}),
        ("probability", {"long_runs": [(100, 7)] * 3}),
    ],
)
def test_numbers_that_would_spoil_a_question_are_refused(unit, others):
    address = f"quizzes/{unit}-after"
    with pytest.raises(ShutboxError, match="do not suit"):
        with_numbers(address, cells_of(address)[0] | others)
