"""The steps that a notebook fills with its own things: their marking, pools, keys and refusals."""

import json
import re
from fractions import Fraction
from random import Random

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.engine.journal import Roll
from shutbox_edu.lessons import (
    Bag,
    LongRun,
    NumberLine,
    PartWhole,
    Question,
    RollAndShut,
    Sort,
    TreeDiagram,
    Trials,
    draw,
    near,
)
from shutbox_edu.pictures import regions
from shutbox_edu.sums.memory import Attempt
from tests.lessons.numbers.checking import THROWS, choices
from tests.lessons.pupil import act, finish_step, label_of, next_move, perform
from tests.lessons.watched import noted, opened, said

EVENTS = {"Double": lambda t: t[0] == t[1], "Big": lambda t: sum(t) >= 10}
BOTH_ODD = {"Both odd": lambda one, other: one % 2 and other % 2}
FIRST = {"Odd": 5, "Even": 4}
THEN = {"Odd": {"Odd": 4, "Even": 4}, "Even": {"Odd": 5, "Even": 3}}


def reply(lesson, label):
    return perform(lesson, "choose", label)["say"]["words"]


@pytest.mark.parametrize("into", ["venn", "table"])
def test_a_slip_in_sorting_names_the_event_that_was_misjudged(into):
    lesson = opened(Sort("Sort.", [(4, 6)], EVENTS, into=into))
    assert reply(lesson, "Both") == "Look again. It does not fit “Double”."
    assert reply(lesson, "Neither") == "Look again. It does fit “Big”."
    assert lesson.view["blocks"][1]["wrong"] == ["Neither", "Both"] and not lesson.view["done"]
    assert perform(lesson, "choose", "Big only")["done"]


def test_every_region_is_met_by_hand_before_the_computer_sorts_the_rest():
    lesson, tapped = opened(Sort("Sort.", THROWS, EVENTS, into="venn", by_hand=8)), set()
    assert act(lesson, "rest")["count"] == [0, 36]
    while not lesson.view["buttons"]:
        tapped.add((move := next_move(lesson.view, lesson.step))[1])
        perform(lesson, *move)
    assert len(tapped) == 4 and lesson.view["count"] == [8, 36]
    held = label_of(act(lesson, "rest")["blocks"][0]).split(": ")[1:]
    assert [each.count("red die") for each in held] == [26, 4, 4, 2]


def test_the_order_of_sorting_is_stored_format():
    lesson, met = opened(Sort("Sort.", range(1, 7), {"Yes": [1, 3, 5], "No": [2, 4, 6]})), []
    while not lesson.view["done"]:
        met.append(label_of(lesson.view["blocks"][0]))
        perform(lesson, *next_move(lesson.view, lesson.step))
    assert met == [f"tile {n}" for n in (2, 6, 3, 1, 5, 4)]


def test_a_venn_diagrams_outlines_are_its_circles():
    def inside(x, y, centre):
        return ((x - centre) / regions.WIDE) ** 2 + ((y - regions.MIDDLE) / regions.TALL) ** 2 <= 1

    for place, region in enumerate(regions.venn("A", "B").regions):
        for x, y in region.room.corners:
            assert inside(x, y, regions.LEFT) + 2 * inside(x, y, regions.RIGHT) == place


def test_a_tree_asks_branches_then_paths_and_sends_no_number_early():
    lesson = opened(TreeDiagram("Fill.", FIRST, THEN))
    assert not re.search(r"\d/\d", json.dumps(lesson.view["blocks"]).replace("w3.org/2000", ""))
    for text in ("5/9", "44%"):
        act(lesson, "type", text=text)
    assert "What has changed" in said(lesson, "type", text="5/9")
    for text in ("1/2", "0.5", "5 out of 8", "3/8"):
        act(lesson, "type", text=text)
    assert "You added" in said(lesson, "type", text="76/72")
    assert said(lesson, "type", text="5/18") == "5/9 × 4/8 = 20/72."
    assert "Even, then Even: 3/8. That path: 12/72." in label_of(finish_step(lesson)["blocks"][0])


def test_a_frequency_tree_asks_for_counts():
    then = {"Six": {"7": 2, "Other": 9}}
    step = TreeDiagram("Fill.", {"Six": 11, "None": 25}, then, frequencies=True, filled=1)
    assert step.answers() == ["25", "2", "9"]
    assert "Six: 11." in label_of(opened(step).view["blocks"][0])


@pytest.mark.parametrize(("put_back", "chance"), [(False, "5/18"), (True, "25/81")])
def test_a_bag_draws_with_its_exact_chance(seeded, put_back, chance):
    bag = Bag("Draw.", range(1, 10), BOTH_ODD, 500, put_back=put_back)
    assert bag.chances["Both odd"] == Fraction(chance)
    lesson, repeats = opened(bag), 0
    while not lesson.view["done"]:
        act(lesson, "five")
        repeats += len(set(lesson.step.state["last"])) == 1
    assert bool(repeats) == put_back
    assert lesson.step.counts()["Both odd"] == pytest.approx(500 * Fraction(chance), abs=35)


def test_a_throw_may_be_a_list_and_one_die_is_a_number():
    events = {"Double": [[1, 1], [6, 6]], "Big": [[6, 6]]}
    venn = Sort("Sort.", [[1, 1], [2, 5], [6, 6]], events, into="venn")
    assert venn.answers() == ["Neither: 1", "Double only: 1", "Big only: 0", "Both: 1"]
    assert Bag("Draw.", [1, 2, 3], {"Up": [[1, 2], [2, 3]]}).chances["Up"] == Fraction(1, 3)
    for six in ([6], lambda die: die == 6):
        assert Trials("Roll.", {"Six": six}, dice=1).chances["Six"] == Fraction(1, 6)


def test_a_trees_own_chances_are_not_taken_for_those_of_two_dice():
    lesson = opened(TreeDiagram("Fill.", {"Odd": 6, "Even": 6}, hint="Count."))
    assert [said(lesson, "type", text=text) for text in ("6/11", "18")] == [
        "Count.",
        "A chance is never less than 0 or more than 1.",
    ]


def test_a_picture_that_is_a_function_is_printed_unless_it_draws_a_pupils_work():
    run = LongRun("Roll.")
    assert "tile 3" in Question("?", 3, picture=lambda: draw.row(3)).paper().pictures[0]
    assert not Question("?", 3, picture=run.waits).paper().pictures


def test_a_tile_that_stays_out_leaves_the_bag():
    label = label_of(act(opened(Bag("Draw.", [1, 2, 3], BOTH_ODD)), "draw")["blocks"][0])
    assert sorted(re.findall(r"\d", label)) == ["1", "2", "3"] and "Drawn" in label


def test_a_roll_that_does_not_fit_the_clue_is_not_counted_but_is_still_a_fair_roll(seeded):
    step = Trials("Roll.", {"Seven": lambda t: sum(t) == 7}, 10, given=lambda t: 6 in t)
    assert step.chances == {"Seven": Fraction(2, 11), "Something else": Fraction(9, 11)}
    finish_step(lesson := opened(step))
    rolls = [roll.faces for roll in noted(lesson, Roll)]
    assert sum(6 in faces for faces in rolls) == 10 < len(rolls)
    assert lesson.step.counts()["Seven"] == sum({*faces} == {1, 6} for faces in rolls)
    assert lesson.step.state["aside"] == len(rolls) - 10


@pytest.mark.parametrize(
    "made",
    [
        lambda n: Trials("Roll.", {"Big": lambda t: sum(t) >= n}),
        lambda n: Bag("Draw.", range(1, 10), {"Big": lambda a, b: a + b >= n}),
        lambda n: Sort("Sort.", THROWS, {**EVENTS, "Big": lambda t: sum(t) >= n}, into="venn"),
        lambda n: RollAndShut("Shut.", [(1,), (2,)], tile=lambda dice: n - dice[0]),
    ],
)
def test_a_changed_function_restarts_the_step_and_is_not_pooled_with_the_old(made):
    assert made(9).key == made(9).key != made(10).key
    assert getattr(made(9), "pool_id", 0) != getattr(made(10), "pool_id", 1)


def test_a_slip_at_the_dice_is_named_and_brings_the_picture():
    step = RollAndShut(
        "Take away.",
        [("5", 2)],
        tile=lambda dice: dice[0] - dice[1],
        working=lambda dice: f"{dice[0]} − {dice[1]}",
        shown_by=lambda dice: draw.taking(*dice),
        slips={"That is the small die.": min},
        peep=True,
    )
    lesson = opened(step)
    (rack,) = act(lesson, "roll")["blocks"]
    assert rack["peep"] and rack["thrown"] == ["5", 2] and rack["right"] is None
    assert reply(lesson, "2") == "That is the small die."
    assert reply(lesson, "6") == "Too many. Try again."
    assert len(lesson.view["blocks"]) == 2 and not lesson.view["blocks"][0]["peep"]
    assert act(lesson, "roll")["blocks"][0]["wrong"] == ["2", "6"]  # A roll stands.
    assert reply(lesson, "3") == "5 − 2" and lesson.step.counts()["3"] == 1
    assert not noted(lesson, Attempt) + noted(lesson, Roll)


def test_only_a_first_try_at_adding_two_dice_is_evidence():
    lesson = opened(RollAndShut("Add.", [(3, 4)]))
    act(lesson, "roll"), reply(lesson, "6"), reply(lesson, "7")
    assert noted(lesson, Attempt) == [Attempt((3, 4), False, False, 6, "game")]


@pytest.mark.parametrize(
    ("written", "answer"),
    [("3 + 4 = ?", 7), ("7 = ? + 4", 3), ("7-3=?", 4), ("? − 9 = 8", 17), ("4 = 7 – ?", 3)],
)
def test_a_part_whole_sum_may_be_written_any_way_round(written, answer):
    lesson = opened(PartWhole("Find it.", [written]))
    assert "?" in label_of(lesson.view["blocks"][0])
    assert perform(lesson, "choose", str(answer))["done"]


def test_adding_the_two_numbers_on_show_is_met():
    assert reply(opened(PartWhole("Find it.", ["2 + ? = 7"])), "9").startswith("7 is the whole")


def test_hops_are_checked_and_must_land_on_the_ten():
    lesson = opened(NumberLine("Hop.", ["13 − 5"], hops=[1, 2, 3, 5], via_ten=True))
    reply(lesson, "−3")
    assert said(lesson, "check") == "You hopped 3. We want 5. Hop more."
    act(lesson, "undo"), reply(lesson, "−5")
    assert said(lesson, "check") == "Yes, 8. Now try it with a stop at 10."
    assert [reply(lesson, "−5") for _ in range(3)][-1] == "That hop goes off the line."
    act(lesson, "undo"), act(lesson, "undo"), reply(lesson, "−3"), reply(lesson, "−2")
    assert said(lesson, "check") == "13 − 5 = 8, in 2 hops."
    assert lesson.step.counts() == {"1": 0, "2": 1, "3": 0, "4": 0, "5": 0}
    assert {*lesson.step.simulated(Random(1))} <= {"2", "3", "4", "5"}


@pytest.mark.parametrize("stops", [(13, 10, 9), (8, 10, 11), (11, 10, 7), (38, 40, 41)])
def test_a_ten_that_is_landed_on_is_always_named(stops):
    named = re.findall(r'font-weight="bold">(\d+)<', draw.number_line(*stops).markup)
    assert {str(stops[1]), str(stops[2])} <= set(named)


def test_near_gives_four_choices_with_the_answer_among_them():
    for answer in range(12):
        for slips in ((), (answer,), (-1, answer + 9), (0, 1, 2, 3, 4)):
            assert near(answer, *slips) == choices(answer, *slips)


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        (lambda: Sort("A", [1, 2], {"Odd": [1], "Big": [9]}), "2 belongs to none"),
        (lambda: Sort("A", [1], {"Odd": [1]}, into="venn"), "Name 2 events"),
        (lambda: Sort("A", [1], {"Odd": 1, "Big": 2}), "needs a function"),
        (lambda: Sort("A", range(41), EVENTS), "1 to 40"),
        (lambda: TreeDiagram("A", {"Odd": 5}), "2 or 3 branches"),
        (lambda: TreeDiagram("A", {"Odd": 0.5, "Even": 0.5}), "whole number"),
        (lambda: TreeDiagram("A", FIRST, {"Red": FIRST}), "by their first branches"),
        (lambda: TreeDiagram("A", FIRST, THEN, frequencies=True), "must total 5"),
        (lambda: Trials("A", {"Seven": [7]}), "never happen. A go looks like (6, 6)"),
        (lambda: Trials("A", {"Double": lambda red, blue: red == blue}), "is given (1, 1)"),
        (lambda: Sort("A", [1], EVENTS), "The test for 'Double' fails"),
        (lambda: RollAndShut("A", [(1, 2)], working=lambda a, b: a), "working fails"),
        (lambda: RollAndShut("A", [(1,)], slips={"No.": lambda dice: dice[1]}), "A slip fails"),
        (lambda: RollAndShut("A", [(1,)], slips=[min]), "Give slips as"),
        (lambda: Bag("A", [1], BOTH_ODD), "number of draws"),
        (lambda: Trials("A", EVENTS, given=lambda t: sum(t) > 12), "1 time in 36"),
        (lambda: RollAndShut("A", [(3, 3)], tile=lambda d: d[0] - d[1]), "The tile for"),
        (lambda: RollAndShut("A", [(7,)]), "dots on a die"),
        (lambda: RollAndShut("A", [(1,), (6, 6, 6)]), "holds 12 tiles"),
        (lambda: PartWhole("A", ["3 + 4 = 7"]), "one ?"),
        (lambda: PartWhole("A", ["9 + ? = 4"]), "from 1 to 20"),
        (lambda: NumberLine("A", ["3 − 5"]), "and its answer"),
        (lambda: NumberLine("A", ["3 × 5"]), "Write each sum"),
        (lambda: NumberLine("A", ["3 + 5"], hops=[2]), "include 1"),
        (lambda: draw.scale({"A": 2}), "from 0 to 1"),
        (lambda: draw.number_line(12, ends=(0, 10)), "between the ends"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(made, cause):
    with pytest.raises(ShutboxError, match=re.escape(cause)):
        made()


def test_a_notebooks_words_stay_text_in_every_new_picture():
    bad = "<b>&"
    events, fork = {bad: [bad], "B": []}, {bad: 1, "B": 1}
    steps = [Sort("A", [bad], events, into=into) for into in ("groups", "venn", "table")]
    steps += [TreeDiagram("A", fork, headings=[bad]), Trials("A", {bad: [(1, 1)]})]
    drawn = [each for step in steps for each in step.paper().pictures]
    drawn += [draw.scale({bad: 1}).markup, draw.two_way([bad], events).markup]
    assert all("<b>" not in each and "&lt;b&gt;&amp;" in each for each in drawn)
