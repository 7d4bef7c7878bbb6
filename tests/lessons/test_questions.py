"""Marking what is typed or chosen, and checking exercises."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_edu as sb
from shutbox_edu.lessons import Lesson, Question, Tree, Wall, check
from shutbox_edu.lessons.marking import typed_numbers, verdicts
from tests.lessons import pupil
from tests.lessons.pupil import act


def reply(text, answer=Fraction(1, 18), **options):
    return act(Lesson("T", Question("Q?", answer, **options)), "type", text=text)["say"]


@pytest.mark.parametrize(
    "text",
    [
        *("2/36", "1/18", " 2 / 36 ", "2 out of 36", "2 Out Of 36.", "1 in 18", "one in 18"),
        *("2÷36", "2 over 36", "2/36 = 1/18", "=1/18", "0.056", ".0556", "0,056", "5.6%"),
        *("5.56 percent", "72/1,296", "\uff12/\uff13\uff16", "2\u204436", "1/18 = 0.056"),
    ],
)
def test_every_usual_way_to_write_a_chance_is_right(text):
    assert reply(text)["tone"] == "right"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("1.97", Fraction(71, 36)),
        ("1 35/36", Fraction(71, 36)),
        ("1½", 1.5),
        ("⅙", 1 / 6),
        ("−2", -2),
        ("+1", 1),
        ("0/36", 0),
        ("1,000", 1000),
        ("2 out of 36 = 1/18", sb.chance(11)),
    ],
)
def test_other_numbers(text, answer):
    assert reply(text, answer)["tone"] == "right"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("36/2", "upside down"),
        ("2", "out of how many"),
        ("34/36", "does not happen"),
        ("1/11", "not equally likely"),
        ("1/21", "different outcomes"),
        ("7", "more than 1"),
        ("0.04", "The hint."),
        ("2/72", "Other cell."),
        ("0.028", "Other cell."),
    ],
)
def test_feedback_is_aimed_at_the_mistake(text, words):
    said = reply(text, feedback={"1/36": "Other cell."}, hint="The hint.")
    assert said["tone"] == "wrong" and words in said["words"]


@pytest.mark.parametrize("text", ["", "dunno", "1/0", "1:17", "0.1", "6%", "2/36 = 1/9", "1e9"])
def test_what_cannot_be_marked_is_asked_for_again(text):
    lesson = Lesson("T", Question("Q?", sb.chance(11)))
    view = act(lesson, "type", text=text)
    assert view["say"]["tone"] == "" and not view["done"] and lesson.step.result() is None


@pytest.mark.parametrize(
    ("texts", "tone"),
    [
        (["0.167", "16.7%", "0.1667", "17%", "0.17"], "right"),
        (["16.6%", "0.166", "0.16", "16%", "0.2", "16.7"], ""),
        (["0.165", "0.15", "0.168", "-0.16", "0"], "wrong"),
    ],
)
def test_questions_and_trees_judge_decimals_alike(texts, tone):
    for text in texts:
        tree = Lesson("T", Tree("Fill.", [3, 4, 7], 7))  # It first asks for the chance of a 7.
        assert act(tree, "type", text=text)["say"]["tone"] == tone, text
        assert tree.step.state["slips"] == (tone == "wrong")
        assert reply(text, Fraction(1, 6))["tone"] == tone, text


def test_a_foreseen_mistake_is_not_taken_for_a_short_decimal():
    assert reply("0.1", Fraction(1, 6), feedback={"1/10": "Not ten."})["words"] == "Not ten."


@pytest.mark.parametrize(
    ("texts", "tallied"),
    [
        (["1/36", "1 out of 36", " 1 / 36.", "one in 36"], "1/36"),
        (["3 out of 21"], "3/21"),
        ([".5", "0,50"], "0.5"),
        (["50%", "50 per cent"], "50%"),
        (["2/36", "1 in 18", "5.6%"], "1/18"),
    ],
)
def test_equal_answers_reach_the_teacher_in_one_spelling(texts, tallied):
    for text in texts:
        lesson = Lesson("T", Question("Q?", sb.chance(11)))
        act(lesson, "type", text=text)
        mark = lesson.step.result()
        assert mark["answer"] == tallied and mark["wrong"] == [tallied] * (not mark["correct"])


def test_a_walls_answer_does_not_depend_on_the_order_of_finding():
    short, full = (Lesson("T", Wall("Five.", 5, gaps=False)) for _ in range(2))
    for lesson, ways in ((short, [[2, 3], [5]]), (full, [[2, 3], [1, 4], [5]])):
        for way in ways:
            act(lesson, "add", picked=way)
        act(lesson, "all")
    assert short.step.result()["answer"] == "Only 5, 2 + 3"
    assert full.step.result()["answer"] == "5, 1 + 4, 2 + 3"


@given(st.text("0123456789/ .,%=-½²outfin٣", max_size=verdicts.LONGEST) | st.text(max_size=40))
def test_no_text_breaks_the_reader(text):
    number = typed_numbers.read(text)
    assert number is None or isinstance(number.value, Fraction)
    for answer in (0, 16, sb.chance(7)):
        assert Question("Q?", answer).mark(text).words


def test_after_two_slips_a_pupil_can_be_shown_and_go_on_unsolved():
    lesson = Lesson("T", Question("Q?", sb.chance(11)))
    act(lesson, "type", text="1/2")
    assert not act(lesson, "show")["done"]
    act(lesson, "type", text="1/3")
    view = act(lesson, "show")
    assert view["done"] and "2 out of 36" in view["say"]["words"]
    act(lesson, "type", text="2/36")
    assert not lesson.step.result()["solved"]


def test_a_wrong_choice_is_ruled_out():
    lesson = Lesson("T", Question("Q?", 7, choices=[13, 7], feedback={13: "You added."}))
    view = act(lesson, "choose", choice=0)
    assert view["say"]["words"] == "You added." and view["blocks"][0]["wrong"] == ["13"]
    assert act(lesson, "choose", choice=1)["done"]
    assert lesson.step.result()["choices"] == ["13", "7"]


def test_check_gives_each_case_as_a_fresh_list(capsys):
    def fewest(moves):
        moves.sort(key=len)
        return moves.pop(0)

    cases = {((1, 7), (8,)): (8,)}
    for _ in range(2):
        check(fewest, cases)
        assert "✓" in capsys.readouterr().out
    check(list.pop, {(1, 2): 1})
    assert "pop([1, 2]) gives 2" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda n: n / 6, "✓"),
        (lambda n: Fraction(n, 6), "✓"),
        (lambda n: None, "gives nothing yet"),
        (lambda n: n, "gives 1, but should give 1/6. Divide."),
        (lambda n: n / 0, "stopped with ZeroDivisionError"),
    ],
)
def test_check_says_how_an_exercise_did(function, said, capsys):
    check(function, {0: 0, 1: Fraction(1, 6)}, hint="Divide.")
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("answer", "choices", "right"),
    [
        ("Yes", ["Yes", "No"], "Yes"),
        (sb.chance(7), ["1/11", "1/6", "None"], "1/6"),
        (1 / 6, ["7/36", "6/36"], "6/36"),
        ("2/12", ["1/6", "2/12"], "2/12"),
    ],
)
def test_choices_may_follow_the_answer_and_name_it_in_another_way(answer, choices, right):
    lesson = Lesson("A", Question("Is it?", answer, choices))
    assert pupil.perform(lesson, "choose", right)["done"]


def test_an_answer_that_is_two_of_the_choices_is_refused():
    with pytest.raises(sb.ShutboxError, match="equals several choices"):
        Question("Is it?", sb.chance(7), ["1/6", "6/36"])


@pytest.mark.parametrize(
    ("answer", "written"),
    [(1 / 6, "1/6"), (0.1 + 0.2, "0.3"), (2_500_000.0, "2500000"), (3.14159265, "3.14159265")],
)
def test_show_me_writes_an_answer_as_a_person_would(answer, written):
    lesson = Lesson("A", Question("What?", answer))
    for wrong in ("77", "88"):
        pupil.perform(lesson, "type", wrong)
    view = pupil.perform(lesson, "button", "Show me")
    assert view["say"]["words"] == f"The answer is {written}."
    assert view["blocks"][0]["text"] == written


def test_a_check_tells_printing_from_returning(capsys):
    check(lambda number: print(2 * number), {2: 4})
    shown, verdict = capsys.readouterr().out.splitlines()
    assert shown == "4" and "`return` in place of `print`" in verdict
