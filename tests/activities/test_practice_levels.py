"""The later levels on the practice screen: their toys, their teaching, the ending and My sums."""

import json
import time
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

import shutbox_edu as sb
from shutbox_edu.activities.practice import answering, my_sums, sum_layout
from shutbox_edu.activities.practice.worked_help import worked_help
from shutbox_edu.engine.supports import Supports
from shutbox_edu.sums.explanations import explain
from shutbox_edu.sums.facts import EVERY_FACT, LEVELS, PATH
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import day
from shutbox_edu.sums.questions import Question
from shutbox_edu.sums.tuning import SITTING
from tests.harness.practice import (
    LATER_KINDS,
    asked,
    cell,
    give,
    kind_of,
    know,
    pose,
    questions,
    right,
    solve,
    wrong,
)
from tests.harness.widgets import poll, press

LATER = range(6, 14)


def news(view):
    return [each["words"] for each in view["news"]]


def read_as_sum(row):
    """The two sides of a row of things."""
    sides, sign = [0], 1
    for thing in row:
        if thing.look == "equals":
            sides, sign = [*sides, 0], 1
        elif thing.look in ("plus", "minus"):
            sign = 1 if thing.look == "plus" else -1
        else:
            sides[-1] += sign * thing.number / (2 if thing.look == "half" else 1)
    return sides


@pytest.mark.parametrize("level", LATER)
def test_every_question_is_laid_out_as_a_true_sum_with_a_gap_and_can_be_taught(level):
    for question in questions(level):
        one, other = read_as_sum(sum_layout.laid_out(question, solved=True))
        assert one == other, question
        row = sum_layout.laid_out(question, solved=False)
        gaps = {each.look for each in row if each.number is None} - {"plus", "minus", "equals"}
        assert len(gaps) == (0 if question.tiles else 1), question
        assert any(each.look == "picks" for each in row) == bool(question.tiles), question
        taught = worked_help(question, explain(question, tell=True), tell=True)
        assert ElementTree.fromstring(taught.stages[0][0]).get("aria-label") and taught.steps


@pytest.mark.parametrize("level", LATER)
def test_each_kind_of_question_comes_up_and_a_slip_at_it_is_taught_and_kept(visit, level):
    widget, left = visit(level), list(LATER_KINDS[level])

    def skip_to(wanted):
        for _ in range(50 * SITTING):
            if wanted(asked(widget)):
                return asked(widget)
            if solve(widget)["phase"] == "end":
                press(widget, "again")
        pytest.fail(f"Never asked: {left or 'a puzzle'}")

    def slip_then_mend(question):
        view = give(widget, wrong(question))
        assert view["slipped"] and view["help"]["told"] is None
        praised = give(widget, right(question))
        assert praised["say"].startswith("That's it.") and not praised["starred"]
        press(widget, "next")

    while left:
        question = skip_to(lambda each: each.level == level and kind_of(each) in left)
        slip_then_mend(question)
        left.remove(kind_of(question))
    slip_then_mend(skip_to(lambda each: each.kind == "puzzle"))
    assert "You made 20 sums and shut the box." in solve(widget, 2)["say"]
    memories = widget.journal.memories().values()
    assert sum(len(memory.wrong) for memory in memories) >= len(LATER_KINDS[level])


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (Question("take", (9, 8), level=9), "8"),
        (Question("add", (30, 40), level=11), "70"),
        (Question("take", (30, 40), level=11), "40"),
        (Question("add", (38, 5), level=12), "43"),
        (Question("missing", (38, 62), level=13), "62"),
    ],
)
def test_a_hint_does_not_say_the_answer_but_a_slip_after_it_does(visit, question, answer):
    widget = visit(question.level)
    pose(widget, question)
    view = press(widget, "hint")
    label = str(view["help"]["stages"][0][1])
    assert answer not in " ".join([view["say"], label, *view["help"]["steps"]])
    assert answer in give(widget, wrong(question))["help"]["steps"][-1]


def test_with_no_level_it_takes_the_whole_path(visit):
    widget, levels = visit(), []
    assert [number for number, _, _ in widget.view["levels"]] == list(PATH)
    for _ in range(12):
        levels.append(widget._scene.sums.level)
        solve(widget)
    assert levels == list(PATH[1:-1]) and widget.view["title"] == "Pairs to 100"


def test_each_level_has_a_still_of_its_own_that_never_changes():
    stills = [sb.practice(level).screen.still() for level in LEVELS]
    assert len(set(stills)) == len(LEVELS) and stills[9] == sb.practice(9).screen.still()
    assert "Back across ten" in stills[9] and "−" in stills[9]


def test_a_teachers_focus_is_followed_until_its_last_day(visit, store, child):
    widget = visit()
    store.people.set_focus([child], Focus(day(time.time()), level=9))
    question = asked(widget)
    poll(widget)
    assert asked(widget) == question  # It does not change under the child's finger.
    solve(widget)
    facts = set()
    for _ in range(8):
        facts.add(asked(widget).fact)
        solve(widget)
    assert facts - {question.fact} <= set(LEVELS[9].facts) and len(facts) > 4  # It may be reviewed.
    assert widget.view["title"] == "Back across ten" and widget.view["focused"]
    assert press(widget, "level", level=6)["page"]["refusal"] and widget._scene.sums.automatic
    later = visit(days_on=1)
    assert not solve(later)["focused"] and asked(later).kind == "add"
    assert not visit(3).view["focused"]


def test_a_time_is_kept_only_while_timing_is_on(visit, store, child):
    def answer_in(ms):
        question = asked(widget)
        press(widget, "answer", number=right(question), ms=ms)
        press(widget, "next")
        return store.journal(child).memories()[question.fact].times

    widget = visit(8)
    assert widget.view["timed"] and answer_in(2340) == (2.3,)
    assert answer_in(10**9) == () and widget.view["done"] == 2
    store.people.set_line([child], None)
    assert answer_in(4560) == () and not widget.view["timed"]
    assert "4560" not in json.dumps(
        [row["intent"] for row in store.database.read("SELECT intent FROM events")]
    )


def test_the_end_says_what_is_new_and_only_once(visit):
    widget = visit(1)
    view = solve(widget, SITTING)
    assert news(view)[0].endswith("new sums") and view["say"].endswith(view["detail"])
    press(widget, "again")
    assert news(solve(widget, SITTING)) == ["6 sums nearer to a star today"]


def test_the_end_tells_of_a_full_box_then_of_stars_kept(visit):
    widget = visit(13)
    know(widget, LEVELS[13].facts, days=2)
    view = solve(widget, SITTING)
    assert news(view) == ["Box full: Pairs to 100", "3 new stars"]
    assert all(each["secured"] for each in view["made"] if each["sum"].count("+") == 1)
    press(widget, "again")
    assert news(solve(widget, SITTING)) == ["3 stars kept bright today"]


def test_the_end_tells_of_a_level_reached(visit):
    widget = visit()
    sums = widget._scene.sums
    sums._change(ladder=replace(sums._at.ladder, placing=False))
    assert news(solve(widget, SITTING))[0] == "New level: Sums to 10"


def test_a_sitting_of_slips_still_ends_kindly(visit):
    widget = visit(13)
    know(widget, LEVELS[13].facts, days=1, correct=False)
    for _ in range(SITTING):
        press(widget, "hint")
        solve(widget)
    assert news(widget.view) == ["You kept going to the end"]


def test_my_sums_marks_a_tricky_sum_even_once_it_is_secure(visit):
    widget = visit(2)
    know(widget, [(3, 7), (13, -5)], days=4, correct=False)
    know(widget, [(3, 7), (4, 6), (13, -5), (12, -5)])
    assert cell(widget.view, 3, 7) == cell(widget.view, 7, 3) == ["secure", True]
    assert cell(widget.view, 4, 6) == ["secure", False]
    (page,) = (box for box in widget.view["boxes"] if box["name"] == "Back across ten")
    assert page["met"] == [["13 − 5", "secure", True], ["12 − 5", "secure", False]]


def test_my_sums_opens_at_the_childs_level_and_says_when_it_is_full(visit):
    widget = visit(10)
    know(widget, LEVELS[10].facts)
    first, *others = widget.view["boxes"]
    assert (first["name"], first["words"]) == ("Pairs to 20", my_sums.FULL)
    assert {box["words"] for box in others} == {my_sums.HOW}
    know(widget, EVERY_FACT)
    assert {box["words"] for box in widget.view["boxes"]} == {my_sums.ALL_FULL}


def test_a_box_that_is_filled_is_told_of_though_the_sitting_ends_another_day(visit):
    widget = visit(13)
    know(widget, LEVELS[13].facts, days=2)
    solve(widget, SITTING - 1)
    assert news(solve(visit(13, days_on=1)))[0] == "Box full: Pairs to 100"


def test_a_tapped_box_gets_one_whole_sitting_and_leaves_the_childs_level(visit):
    widget = visit(13)
    solve(widget, SITTING - 1)
    assert press(widget, "visit", level=1)["done"] == 0
    solve(widget, SITTING - 3)
    assert widget.view["title"] == "Sums to 5" and asked(widget).dots and widget.view["rolls"]
    solve(widget, 3)
    assert press(widget, "again")["title"] == "Pairs to 100"
    press(widget, "visit", level=0)
    assert visit(13).view["title"] == "How many?"
    assert visit(13, days_on=1).view["title"] == "Pairs to 100"


def test_a_sitting_that_is_shortened_in_its_puzzle_leaves_none_of_it_to_the_next(
    visit, store, child
):
    widget = visit(4)
    solve(widget, SITTING - 2)
    store.people.set_supports(child, Supports(sitting=5))
    poll(widget)
    assert press(widget, "again")["rolls"] is None and widget.view["length"] == 5


@pytest.mark.parametrize("level", PATH[1:])
def test_fewer_keys_always_hold_the_answer(level):
    for seed, question in enumerate(questions(level)):
        offered = [card.number for card in answering.cards(question, True, Random(seed))]
        assert offered == [] if question.tiles else len({*offered} - {question.target}) == 2
