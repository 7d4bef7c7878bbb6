"""Worksheets are read back from their HTML, and marked here with plain arithmetic."""

import re
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from shutbox_edu import ShutboxError
from shutbox_edu.classroom.printing.typed_sums import typed_sums
from shutbox_edu.classroom.printing.worksheets import level_worksheet, worksheet
from shutbox_edu.sums.facts import (
    FACTS,
    KINDS,
    LEVELS,
    PATH,
    SUMS,
    sums_of,
    tracked_as,
    written,
)

EVERY_SUM = [each for fact in SUMS for each in sums_of(fact)]
SHEET_NUMBERS = st.just(1) | st.integers(2, 999)


def questions(html):
    return re.findall(r"<small>\d+\)</small>(.*?)</div>", html, re.S)


def words(html):
    html = re.sub("<svg.*</svg>", "", html, flags=re.S)
    return Markup(re.sub('<span class="blank"></span>', "?", html)).striptags()


def checked(answer):
    """The sum in a line of the key, as a fact."""
    if half := re.fullmatch(r"half of (\d+) = (\d+)", answer):
        assert int(half[1]) == 2 * int(half[2])
        return int(half[1]), 2
    first, sign, second, result = re.fullmatch(r"(\d+) ([+−]) (\d+) = (\d+)", answer).groups()
    fact = (int(first), -int(second)) if sign == "−" else tuple(sorted([int(first), int(second)]))
    assert sum(fact) == int(result)
    return fact


def marked(document):
    """Check each question against its answer, and return the sums that were asked."""
    sheet, _, key = document.rpartition("</style>")[2].partition('<section class="sheet key">')
    assert "told" not in sheet
    asked = set()
    for question, answer in zip(questions(sheet), questions(key), strict=True):
        asked.add(checked(words(answer)))
        told = tuple(map(int, re.findall(r'class="told">(\d+)', answer)))
        if 'class="tiles"' not in question:
            assert words(question).count("?") == len(told) == 1
            assert words(question) == words(re.sub('<b class="told">.*?</b>', "?", answer))
            continue
        tiles = [int(tile) for tile in re.findall(r">(\d+)</text>", question)]
        left, total = words(answer).split(" = ")
        assert words(question) == (left if len(told) == 1 else f"Make {total}")
        assert [way for way in combinations(tiles, len(told)) if sum(way) == int(total)] == [told]
    for first, verb, second, result in re.findall(
        r"(\d+) (and|take away) (\d+) (?:make|is) (\d+)\.", key
    ):
        assert int(first) + (int(second) if verb == "and" else -int(second)) == int(result)
    return asked


@pytest.mark.parametrize("level", PATH[1:])
@settings(max_examples=6)
@given(number=SHEET_NUMBERS)
def test_every_answer_at_every_level_is_right(level, number):
    facts = {tracked_as(each) for each in marked(level_worksheet(level, number=number))}
    whole_level = set(LEVELS[level].facts)
    assert facts <= whole_level
    assert len(facts) == (len(whole_level) if level <= 5 else min(len(whole_level), 23))


@settings(max_examples=40)
@given(st.lists(st.sampled_from(FACTS), min_size=1, max_size=45, unique=True), SHEET_NUMBERS)
@example([*FACTS], 1)
def test_a_sheet_of_additions_asks_those_and_no_others(facts, number):
    document = worksheet(facts, number=number)
    assert marked(document) == set(facts)
    assert "empty rings" in document and "blue square" in document


@settings(max_examples=60)
@given(st.lists(st.sampled_from(SUMS) | st.sampled_from(EVERY_SUM), min_size=1), SHEET_NUMBERS)
@example(EVERY_SUM, 1)
def test_any_typed_sums_are_all_asked_and_their_answers_are_right(sums, number):
    asked = marked(worksheet(typed_sums(", ".join(map(written, sums))), number=number))
    assert asked >= set(sums)
    assert {tracked_as(extra) for extra in asked - set(sums)} <= KINDS.keys() & map(
        tracked_as, sums
    )


@pytest.mark.parametrize("level", PATH[1:])
def test_a_sheet_changes_only_with_its_number(level):
    first, again, fresh = (questions(level_worksheet(level, number=n)) for n in (1, 1, 2))
    assert first == again != fresh


@pytest.mark.parametrize(
    ("typed", "picture"),
    [
        ("7-3", "7 counters in ten frames, with 3 crossed out"),
        ("4+10", "Two ten frames: 10 red circles and 4 blue squares"),
        ("double 4", "Two matching ten frames, with 4 in each"),
        ("double 7", "Two matching ten frames, with 5 red circles in each, and 4 blue squares"),
        ("13-5", "13 counters in ten frames, with 5 crossed out"),
        ("12+8", "Two ten frames: 12 red circles, and empty rings up to 20"),
        ("30+40", "Rods of ten: 30 in red and 40 in blue"),
        ("38+5", "A number line: from 38, on 2, then on 3"),
        ("35+65", "A hundred square with 35 in red"),
    ],
)
def test_a_sum_has_its_levels_picture(typed, picture):
    assert f'aria-label="{picture}"' in questions(worksheet(typed_sums(typed)))[0]


@pytest.mark.parametrize(
    ("typed", "picture"),
    [
        ("7-3", "7 counters in ten frames, with some crossed out"),
        ("half of 8", "Two ten frames that match"),
        ("30+40", "Rods of ten: 30 in red, and empty rods up to 70"),
        ("70-20", "Rods of ten: 70, with some crossed out"),
    ],
)
def test_a_picture_does_not_name_the_number_that_is_missing(typed, picture):
    assert f'aria-label="{picture}"' in worksheet(typed_sums(typed)).split("Find the missing")[1]


def test_a_number_line_does_not_label_hops_whose_size_is_asked():
    finding = [each for each in questions(level_worksheet(12))[4:8] if "number line" in each]
    assert len(finding) == 4 and not re.search(r">[+−]\d+</text>", "".join(finding))


@pytest.mark.parametrize("level", PATH[1:])
def test_a_worksheets_pictures_have_no_colour(level):
    pictured = "".join(questions(level_worksheet(level))[:8])
    assert set(re.findall(r'"(#\w+)"', pictured)) <= {"#000", "#777", "#fff"}


def test_the_help_for_a_pair_starts_from_the_part_that_is_shown():
    assert "3 + ? = 20</th><td>3 and 7 make 10." in worksheet(typed_sums("3+17"))


@pytest.mark.parametrize(
    "typed",
    [
        "8+5,7+6",
        " 8 + 5, 7 + 6, ",
        "5+8 6+7 8+5",
        "8+5=13; 7 Plus 6 = ?",
        "8+5= and 7+6=.\n",
        "8+5= 7+6=",
    ],
)
def test_additions_are_read_as_people_type_them(typed):
    assert worksheet(typed_sums(typed)) == worksheet([(5, 8), (6, 7)])


@pytest.mark.parametrize(
    ("typed", "sums"),
    [
        ("13-5,10+4,30+40", [(13, -5), (4, 10), (30, 40)]),
        ("13 \N{MINUS SIGN} 5; 14\N{EN DASH}6 15 - 7", [(13, -5), (14, -6), (15, -7)]),
        ("13 take away 5 = 8 and 9 minus 2", [(13, -5), (9, -2)]),
        ("Half of 14, double 7, ½ of 8", [(14, 2), (7, 7), (8, 2)]),
        ("12 + ? = 20, 13 - _ = 8", [(8, 12), (13, -5)]),
    ],
)
def test_the_other_sums_are_too(typed, sums):
    assert [asked.numbers for asked in typed_sums(typed)] == sums


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("", "at least one"),
        ("1+2+3", "like 8"),
        ("8+", "like 8"),
        ("3x4", "like 8"),
        ("8+5=14", "is 13"),
        ("half of 14 = 8", "is 7"),
        ("12 + ? = 5", "No number fits"),
        ("5-8", "larger number first"),
        ("5-5", "Leave that sum out"),
        ("47-23", "leave it out. The levels take away"),
        ("23+45", "leave it out. The levels add"),
        ("70+40", "over 100"),
        ("half of 7", "even number"),
        ("double 13", "from 1 to 10"),
    ],
)
def test_other_typing_is_refused(typed, cure):
    with pytest.raises(ShutboxError, match=cure):
        worksheet(typed_sums(typed))


@settings(max_examples=10)
@given(number=SHEET_NUMBERS)
def test_the_counting_sheets_key_fits_its_dots(number):
    document = level_worksheet(0, number=number)
    sheet, _, key = document.rpartition("</style>")[2].partition('<section class="sheet key">')
    told = iter(map(int, re.findall(r'class="told">(\d+)', key)))
    parts = re.findall(r'class="questions three (\w+)">(.*?)(?=<h2|$)', sheet, re.S)
    assert len(parts) == 5 and document == level_worksheet(0, number=number)
    for kind, part in parts:
        for question in part.split('class="question"')[1:]:
            dots = [int(each) for each in re.findall(r'"(\d) dots?"', question)]
            numerals = [int(each) for each in re.findall(r'class="sum">(\d)', question)]
            right = {"more": [max(dots, default=0)], "fewer": [min(dots, default=0)]}
            right |= {"count": numerals}
            assert [next(told)] == right.get(kind, [*{*dots} & {*numerals}])
    assert next(told, None) is None
