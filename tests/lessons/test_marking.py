"""`Question.mark`: an answer that is right in substance is never recorded as wrong."""

# ruff: noqa: RUF001 (Digits of other scripts are what is tested.)

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

import shutbox_edu as sb
from shutbox_edu.lessons import Lesson, Question, Tree
from tests.lessons.pupil import PAGES, act, block, build

CASES = json.loads(Path(__file__).with_name("answers.json").read_text(encoding="utf-8"))
TONES = {"right": "right", "wrong": "wrong", "ask again": ""}


def verdicts(question, texts):
    return {text: question.mark(text).verdict for text in texts}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['typed']} for {case['answer']}")
def test_the_screen_says_and_records_what_mark_gives(case):
    question = Question("Q?", case["answer"])
    marking = question.mark(case["typed"])
    assert marking.verdict == case["expected"] and question.result() is None
    lesson = Lesson("T", question)
    said = act(lesson, "type", text=case["typed"])["say"]
    assert said == {"words": marking.words, "tone": TONES[marking.verdict]}
    recorded = (lesson.step.result() or {}).get("correct")
    assert recorded == {"right": True, "wrong": False, "ask again": None}[marking.verdict]


@pytest.mark.parametrize(
    ("answer", "verdict", "texts"),
    [
        (1_000_000, "right", ["1,000,000", "1 000 000", "1\u202f000\u202f000"]),
        (1_000_000, "ask again", ["1 million", "1.000.000"]),
        (10_000, "right", ["ten thousand", "10,000.0", "10,000 rolls"]),
        (10_000, "ask again", ["10.000"]),
        (1234.5, "right", ["1,234.5", "1234,5", "1 234,5"]),
        (1.5, "right", ["1,500", "1,5", "one and a half", "one point five"]),
        (1.5, "ask again", ["1.1/2", "1-1/2", "150%"]),
        ("71/36", "right", ["2,556/1,296", "about 1.97 points", "1.9722222222222223"]),
        ("71/36", "ask again", ["2", "2.0", "2 556/1 296"]),
        ("71/36", "wrong", ["1", "3", "1.79"]),
        ("1/6", "right", ["a sixth", "one-sixth", "1 chance in 6", "once in every 6 rolls"]),
        ("1/6", "right", ["P(7) = 1/6", "0.167 = 1/6", "16.6…%", "0.16 recurring", "0.16666666"]),
        ("1/6", "ask again", ["17", "16.6", "17/100", "1:5", "50/50", "1 sixt", "more than 1/6"]),
        ("1/6", "wrong", ["6", "20", "18%", "a fifth", "certain", "about 1/7", "1/36ths"]),
        ("25/36", "right", ["twenty-five thirty-sixths", "twenty five out of thirty six"]),
        ("25/36", "ask again", ["twenty five thirty sixths"]),
        ("1/2", "right", ["half", "a half", "50 percent", "fifty percent"]),
        ("1/2", "ask again", ["50-50", "fifty-fifty", "50", "evens"]),
        (16, "right", ["sixteen", "16 more moves", "It's 16!", "16 = 30 − 14", "16 apples"]),
        (16, "ask again", ["not 16", "16 or 17", "16 less", "16 tenths", "30-14", "14+16=30"]),
        (16, "ask again", ["16%", "4²", "8 times 2"]),
        (16, "wrong", ["15 moves", "sixty", "30+14=44", "30-14=15", "16.4", "-16"]),
        (100, "right", ["a hundred", "~100", "100 sevens", "1/6 of 600 = 100", "600 × 1/6 = 100"]),
        (100, "ask again", ["100/600", "100 in 600", "600 times 1/6"]),
        (-2, "right", ["minus two", "\u20132", "-2 counters"]),
        (0, "right", ["0%", "no chance", "none", "0 out of 36"]),
        (1, "ask again", ["100%", "certain"]),
        (1, "wrong", ["1/2", "1,000"]),
        (sb.chance(range(2, 13)), "right", ["100%", "certain", "1", "36/36"]),
        ("150%", "right", ["150%", "1.5"]),
        ("1/4", "right", ["١/٤", "۱/۴", "१/४", "๑/๔", "٠٫٢٥", "۰٫۲۵", "٠،٢٥", "1\u22154"]),
        ("1/4", "right", ["%25", "% 25", "٪٢٥", "۲۵٪", "about %25", "1/4 = %25", "%25,0"]),
        ("1/4", "right", ["\u200f1/4\u200e", "\u061c٢٥٪"]),
        ("1/4", "ask again", ["۰/۲۵", "۲۵/۰٪", "٢٥", "%25%", "%1/4", "٥٠/٥٠"]),
        ("1/4", "wrong", ["%20", "۱/۵", "٠٫٧٥", "-%25", "%-25", "0/25"]),
        (12_000, "right", ["١٢٬٠٠٠", "١٢٠٠٠"]),
        (44, "ask again", ["4⁴"]),
        (-3, "right", ["\u20143", "\u2010٣"]),
        (3, "wrong", ["menos 3", "moins 3", "it is menos 3", "x = menos 3", "سالب 3"]),
        (-3, "right", ["menos 3", "moins 3", "minus 3", "سالب ٣"]),
        (
            3,
            "ask again",
            ["manys 3", "3 menos", "3 de moins", "3 cuartos", "3 quarts", "3 decenas"],
        ),
        (3, "ask again", ["3 centenas", "3 milliers", "3 miles", "3 mitades", "3 negativos"]),
        (11, "ask again", ["once"]),
        (3, "right", ["3 puntos", "3 fois"]),
        ("2/3", "ask again", ["2 tercios", "2 tiers", "2 de tres", "2 sur trois"]),
        ("1/6", "right", ["1 de 6", "1 de cada 6", "1 sur 6", "1 chance sur 6", "1 z 6", "1 na 6"]),
        ("1/6", "right", ["١ من ٦", "1 من أصل 6", "0,167", "16,7\u00a0%"]),
        (10_000, "right", ["10\u00a0000", "10\u202f000"]),
        (3, "right", ["sevens = 3", "3 sevens", "rolls 3"]),
    ],
)
def test_each_kind_of_answer(answer, verdict, texts):
    assert verdicts(Question("Q?", answer), texts) == dict.fromkeys(texts, verdict)


# For each typed question, in order: what the lesson's own figures make right, and nearly right.
FIGURES = {
    5: [(["16", "30 − 14 = 16", "16 more moves"], [])],
    6: [
        (["4 of the 36 cells", "4 out of 36 = 1/9", "11%"], ["0.1"]),
        (["2/36", "5.6%"], ["6%"]),
    ],
    7: [
        (["about 100 sevens", "1/6 of 600 = 100"], ["102", "100.2", "100 out of 600"]),
        (["17%", "16.7%", "about 1 in 6", "6/36"], ["17"]),
    ],
    8: [
        (["9 of the 36 outcomes", "25%"], []),
        (["1 − 9/36 = 3/4", "about 15 rolls in 20", "27/36"], []),
        (["impossible", "0%"], []),
        (["25/36", "25 times in 36", "69%"], ["69"]),
    ],
    10: [
        (["9 × 4/36 = 1 point", "1.00"], ["100%", "0.99", "0.999"]),
        (["2556/1296", "about 1.97", "1,972"], ["2", "1.95"]),
        (["1/3 × 6 − 2 = 0", "nothing"], ["-0.02"]),
        (["1/2 × 6 − 2 = 1", "+1 counter"], ["100%"]),
    ],
    22: [
        (["2/36", "1/18", "5.6%"], ["0.06"]),
        (["6/36 + 6/36 − 2/36 = 10/36", "5/18", "28%"], ["0.3"]),
        (["4 out of 36", "1/9"], ["11.1"]),
        (["24/36", "two thirds", "0.67"], ["0.66"]),
        (["9/36", "25%"], ["25"]),
    ],
    23: [
        (["1/6", "6/36"], ["0.2"]),
        (["5/36 + 5/36 = 10/36", "360/1296"], ["0.27"]),
        (["1 − 25/36 = 11/36", "31%"], ["30.6"]),
        (["40/1296", "5/162", "0.031"], ["0.03"]),
        (["23/144", "16%"], ["0.159"]),
    ],
    24: [
        (["4/8", "a half", "50%"], ["50/50"]),
        (["5/9 × 5/9 = 25/81", "0.31"], ["0.3"]),
        (["40/72", "5/9"], ["0.55"]),
        (["4/7 × 3/6 = 12/42", "2/7", "29%"], ["0.28"]),
    ],
    25: [
        (["1/6", "1 in 6"], ["1:5"]),
        (["2/11", "18%"], ["0.2"]),
        (["2/6", "a third"], ["0.3"]),
        (["2/10", "0.2"], ["20"]),
        (["1/5", "20%"], ["1:4"]),
    ],
    26: [(["6/64", "3/32", "9.4%"], ["0.09"]), (["12", "12 times"], ["12 out of 100"])],
}


@pytest.mark.parametrize("number", PAGES)
def test_a_lessons_own_figures_are_never_wrong_and_its_foreseen_mistakes_always_are(number):
    steps = build(PAGES[number].path).steps
    typed = [step for step in steps if isinstance(step, Question) and not step.choices]
    for question, (right, nearly) in zip(typed, FIGURES.get(number, []), strict=True):
        expected = dict.fromkeys(right, "right") | dict.fromkeys(nearly, "ask again")
        assert verdicts(question, expected) == expected
        for slip, words in question.feedback.items():
            marking = question.mark(slip)
            assert (marking.verdict, marking.words) == ("wrong", words)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("۰/۲۵", "decimal point"),
        ("۲۵/۰٪", "decimal point"),
        ("manys 4", "a word"),
        ("ربع", "a word"),
        ("1:3", "ratio"),
    ],
)
def test_asking_again_names_the_cause(text, cause):
    marking = Question("Q?", "1/4", feedback={0: "It can happen."}).mark(text)
    assert marking.verdict == "ask again" and cause in marking.words


@pytest.mark.parametrize("words", ["What is the chance?", "How many?"])
def test_the_prompt_and_help_with_typing_have_no_number_and_are_alike_for_every_answer(words):
    seen = set()
    for answer in ("3/10", "1/6", 0, 1, 4, "2 1/4", sb.chance(13)):
        lesson = Lesson("T", Question(words, answer))
        box = block(lesson.view, "entry")
        replies = [lesson.step.mark(text).words for text in ("?", "dunno", "3:7", "1.1/7", "1/0")]
        seen.add(" ".join([box["label"], box["note"], *replies]))
    (said,) = seen
    assert not re.search(r"\d", said)
    assert bool(box["note"]) == ("chance" in words)


@pytest.mark.parametrize(
    ("texts", "tallied", "typed"),
    [
        (["11%"], "1/9", "11%"),
        (["dunno", "4 out of 36"], "1/9", "4 out of 36"),
        (["a fifth", "1/8", "1/9"], "1/5", "a fifth"),
        (["١/٥"], "1/5", "١/٥"),
        (["1/9"], "1/9", None),
    ],
)
def test_the_mark_keeps_the_first_answer_as_it_was_typed(texts, tallied, typed):
    lesson = Lesson("T", Question("Q?", sb.chance(5)))
    for text in texts:
        act(lesson, "type", text=text)
    mark = lesson.step.result()
    assert (mark["answer"], mark.get("typed")) == (tallied, typed)


def test_a_tree_asks_again_for_a_product_of_rounded_branches():
    lesson = Lesson("T", Tree("Fill.", [4, 5, 9], 9))
    for text in ("11%", "11,111%", "0.083"):
        assert act(lesson, "type", text=text)["say"]["tone"] == "right"
    tones = [act(lesson, "type", text=text)["say"]["tone"] for text in ("0.0088", "11/1296")]
    assert tones == ["", "wrong"] and lesson.step.state["slips"] == 1


def test_choices_and_plain_numbers_are_marked_too():
    question = Question("Q?", sb.chance(7), ["1/6", "1/11"], feedback={"1/11": "Cells."})
    markings = [question.mark(each) for each in ("1/6", 1 / 6, Fraction(1, 11), "1/2")]
    assert [each.verdict for each in markings] == ["right", "right", "wrong", "ask again"]
    assert [each.words for each in markings[2:]] == ["Cells.", "Choose 1/6 or 1/11."]
    assert Question("Q?", 4).mark(4).verdict == "right"


def test_close_is_checked_and_leaves_saved_work_alone():
    assert Question("Q?", 100, close=2).key == Question("Q?", 100).key
    for odd in (-1, "2", float("nan")):
        with pytest.raises(sb.ShutboxError, match="close takes a number"):
            Question("Q?", 100, close=odd)


def test_an_expected_gain_under_1_is_not_taken_for_a_chance():
    gain = Question("What is your expected gain?", "5/9", hint="Multiply.")
    assert [gain.mark(text).words for text in ("5", "4/9")] == ["Multiply."] * 2


def test_in_a_quiz_a_wrong_answer_is_not_saved_by_its_working():
    four = Question("How many?", 4)
    judged = [four.judged(text) for text in ("8-4=4", "4 out of 20", "2+4=6", "36-4=32")]
    assert judged == ["right", "nearly", "wrong", "wrong"]
