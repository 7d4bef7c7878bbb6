"""Each activity's feedback, and what it records."""

import json
import re
from itertools import cycle

import pytest

import shutbox_edu as sb
from shutbox_edu import lessons as pieces
from shutbox_edu.engine.journal import Roll
from shutbox_edu.lessons.steps import experiments, rolling, short_game
from shutbox_edu.sums.memory import Attempt
from tests.harness.widgets import press
from tests.lessons.pupil import CELLS, act, block, finish_step, label_of, work_until
from tests.lessons.watched import noted, opened, said


def cells(*totals):
    return [cell for cell, total in enumerate(CELLS) if total in totals]


@pytest.fixture
def dice(monkeypatch):
    def fall(*throws):
        throws = cycle(throws)
        for module in (short_game, rolling, experiments):
            monkeypatch.setattr(module, "throw", lambda *_: next(throws))

    return fall


def test_the_board_asks_for_a_split_and_counts_only_a_first_try(dice):
    dice((4,), (6,), (5,))  # The 6 falls on a roll that is refused.
    lesson = opened(pieces.Board("Go.", tiles=6, dice=1, split=True))
    act(lesson, "roll")
    assert "Now split it" in said(lesson, "shut", picked=[4])
    assert act(lesson, "roll")["page"]["refusal"]
    assert said(lesson, "shut", picked=[2, 3]) == "Too many. Try again."
    assert "1 and 2 make 3" in said(lesson, "shut", picked=[1, 2])
    assert said(lesson, "shut", picked=[1, 3]) == "1 + 3 = 4"
    act(lesson, "roll")
    assert act(lesson, "shut", picked=[5])["count"] == [2, 8]  # 5 can no longer be split.
    assert noted(lesson, Attempt) == [Attempt((2, 3), False, False, 4, "game")]
    assert noted(lesson, Roll) == [Roll((4,), "fair"), Roll((5,), "fair")]


def test_the_worst_dice_still_finish_the_board(dice):
    dice((1,))
    assert finish_step(opened(pieces.Board("Go.", tiles=6, dice=1)))["count"] == [8, 8]


def test_a_wall_without_gaps_does_not_tell_how_many_ways_there_are():
    lesson = opened(pieces.Wall("Six.", 6, gaps=False))
    for way in ([6], [5, 1], [2, 4]):
        assert block(act(lesson, "add", picked=way), "wall")["gaps"] == 0
    assert "already" in said(lesson, "add", picked=[1, 5])
    assert "3 tiles" in said(lesson, "all")
    assert not act(lesson, "add", picked=[1, 2, 3])["done"] and act(lesson, "all")["done"]
    mark = lesson.step.result()
    assert (mark["answer"], mark["correct"]) == ("Only 6, 1 + 5, 2 + 4", False)
    assert [attempt.fact for attempt in noted(lesson, Attempt)] == [(1, 5), (2, 4)]


def test_hints_lead_through_a_wall_and_are_recorded():
    lesson = opened(pieces.Wall("Five.", 5, tiles=6, gone=[5]))
    assert act(lesson, "add", picked=[5])["page"]["refusal"]
    for _ in range(2):
        assert len(block(act(lesson, "hint"), "tray")["lit"]) == 1
        act(lesson, "add", picked=block(act(lesson, "hint"), "tray")["lit"])
    assert lesson.view["done"] and lesson.step.result()["wrong"] == ["Asked for a hint"]
    assert [attempt.hinted for attempt in noted(lesson, Attempt)] == [True, True]


def test_counters_answer_the_usual_slips():
    lesson = opened(pieces.HiddenTile("Find.", [(6, 4)]), pieces.MakeTen("Fill.", [(8, 5)]))
    assert "Do not count the 6 again" in said(lesson, "choose", choice=4)
    assert "10 is the whole" in said(lesson, "choose", choice=9)
    act(lesson, "choose", choice=3)
    press(lesson, "next")
    assert not act(lesson, "choose", choice=2)["done"]  # No frame is full yet.
    for _ in range(7):
        view = act(lesson, "move", frame=1)
    assert [len(frame) for frame in block(view, "frames")["frames"]] == [3, 10]
    assert "You moved 5 away" in said(lesson, "choose", choice=7)
    assert said(lesson, "choose", choice=2) == "8 + 5 = 10 + 3. You moved 5 counters."
    assert lesson.step.counts() == {"8 + 2": 0, "5 + 5": 1}
    assert [attempt for attempt in noted(lesson, Attempt) if not attempt.retry] == [
        Attempt((4, 6), False, given=5, kind="missing", part=6),
        Attempt((5, 8), False, given=18),
    ]


def test_counters_note_right_first_tries():
    lesson = opened(pieces.HiddenTile("Find.", [(3, 7)]), pieces.MakeTen("Fill.", [(9, 6)]))
    work_until(lesson)
    assert noted(lesson, Attempt) == [
        Attempt((3, 7), True, given=7, kind="missing", part=3),
        Attempt((6, 9), True, given=15),
    ]


def test_any_slip_on_a_target_can_be_drawn_and_three_light_a_way():
    lesson = opened(pieces.Targets("Hit.", [15]))
    for picked in ([*range(1, 10)], [1], [8, 9]):
        view = act(lesson, "add", picked=picked)
    assert act(lesson, "add", picked=block(view, "tray")["lit"])["done"]


def test_a_target_that_is_made_stays_until_another_is_asked_for():
    lesson = opened(pieces.Targets("Hit.", [17, 18]))
    act(lesson, "add", picked=[8, 9])
    view = act(lesson, "add", picked=[1, 8, 9])
    tray, frames = view["blocks"]
    assert (tray["target"], tray["picking"], frames["caption"]) == (17, False, "9 + 8")
    assert view["say"]["words"] == "9 + 8 = 10 + 7 = 17." and view["count"] == [1, 2]
    tray, frames = act(lesson, "another")["blocks"]
    assert (tray["target"], tray["picking"], frames["caption"]) == (18, True, "")
    frames = act(lesson, "add", picked=[7, 8, 9])["blocks"][1]
    assert "9 red circles and 11 blue squares" in frames["markup"]
    assert frames["caption"] == "9 + 8 + 7 will not fit!"


@pytest.mark.parametrize("picked", [[5], [1, 2]])
def test_a_wall_without_gaps_says_the_same_whether_or_not_it_is_full(picked):
    replies = set()
    for ways in ([[5]], [[5], [1, 4], [2, 3]]):
        lesson = opened(pieces.Wall("Five.", 5, gaps=False))
        for way in ways:
            act(lesson, "add", picked=way)
        replies.add(said(lesson, "add", picked=picked))
    (words,) = replies
    assert words.endswith("Another way? If not, tap “No more”.")


def test_picks_are_dropped_when_tiles_light_up(dice):
    dice((3, 4))
    board, wall = opened(pieces.Board("Go.")), opened(pieces.Wall("Five.", 5))
    act(board, "roll")
    for lesson, action in ((board, "shut"), (opened(pieces.Targets("Hit.", [15])), "add")):
        assert [act(lesson, action, picked=[1])["clear"] for _ in range(3)] == [False, False, True]
    assert not act(wall, "add", picked=[1])["clear"] and act(wall, "hint")["clear"]


def test_making_ten_is_pooled_as_bars_of_tiles():
    tens = pieces.MakeTen("Fill.", [(9, 6), (3, 8)])
    (chart,) = work_until(opened(tens, pieces.Pool("Ours.", tens)), pieces.Pool)["blocks"]
    bars = re.findall(r"(\d \+ \d): (\d+)( \(yours too\))?", chart["markup"])
    assert [way for way, _, _ in bars] == ["9 + 1", "8 + 2", "6 + 4", "3 + 7"]
    assert [way for way, _, own in bars if own] == ["9 + 1", "8 + 2"]
    assert sum(int(count) for _, count, _ in bars) == 2 * 30


def test_the_pupil_adds_in_the_race_and_draws_its_chart(dice):
    dice((3, 4))
    race = pieces.Race("Go.", finish=5)
    lesson = opened(race, pieces.DrawChart("Draw.", race))
    act(lesson, "roll")
    act(lesson, "roll")
    assert "That is one die" in said(lesson, "choose", choice=3)
    assert finish_step(lesson)["say"]["words"] == "Lane 7 wins, after 5 rolls!"
    assert [attempt.correct for attempt in noted(lesson, Attempt)] == [False, *[True] * 4]
    assert len(noted(lesson, Roll)) == 5
    press(lesson, "next")
    for height, words in ((4, "gate counts"), (10, "worth 2"), (6, "odd"), (5, "matches")):
        assert words in said(lesson, "check", picked=[0] * 6 + [height] + [0] * 5)


def test_each_kind_of_roll_is_recorded_as_what_it_is():
    steps = pieces.Rolls("A.", 7), pieces.Rolls("B.", real=True), pieces.LongRun("C.", 100)
    lesson = opened(*steps, pieces.MysteryDie("D."), pieces.Duels("E.", 1))
    while lesson.step:
        finish_step(lesson)
        press(lesson, "next")
    sources = [roll.source for roll in noted(lesson, Roll)]
    assert sources == ["fair"] * 7 + ["real"] * 2 + ["mystery"] * 10


def test_a_pupil_with_no_dice_goes_on_and_shares_nothing():
    real = pieces.Rolls("Roll.", real=True)
    lesson = opened(real, pieces.Pool("Ours.", real))
    assert act(lesson, "stop")["say"]["words"] == "Tap Next to go on."
    view = press(lesson, "next")
    assert view["blocks"] == [] and "No real dice" in view["who"] and lesson.step.result() is None
    assert not act(opened(pieces.Rolls("Roll.")), "stop")["done"]


def test_real_dice_get_no_simulated_classmates():
    real = pieces.Rolls("Roll.", real=True)
    view = work_until(opened(real, pieces.Pool("Ours.", real)), pieces.Pool)
    (chart,) = view["blocks"]
    assert "You: 2 rolls" in chart["markup"] and view["who"].startswith("Only your own")


def test_the_long_run_counts_what_follows_each_wait(dice):
    dice((1, 1), (1, 1), (1, 1), (3, 4), (3, 4))
    lesson = opened(pieces.LongRun("Go.", 100))
    assert said(lesson, "roll") == "After 10 rolls, 40.0% are sevens."
    act(lesson, "roll")
    rows = re.findall(r"<td>(\d+)</td><td>(\d+)</td>", lesson.step.waits().markup)
    assert rows == [("40", "20"), ("40", "0"), ("20", "20"), ("0", "0"), ("0", "0")]


def test_the_mystery_die_keeps_its_secret_and_is_what_it_says(seeded):
    lesson, truths = opened(pieces.MysteryDie("Test.")), set()
    for _ in range(8):
        for _ in range(12):
            view = act(lesson, "roll", times=50)
        assert not re.search("heavy|It was", json.dumps(view)) and view["buttons"] == []
        counts = lesson.step.state["counts"]
        verdict = counts.index(max(counts)) + 1 if max(counts) > 135 else 0
        assert act(lesson, "choose", choice=verdict)["say"]["tone"] == "right"
        truths.add(bool(verdict))
        act(lesson, "again")
    assert truths == {True, False}


def test_the_grids_point_at_the_mistake():
    lesson = opened(pieces.Grid("Fill."))
    assert "Is red 3, blue 1 the same cell?" in said(lesson, "check", picked=cells(4)[:2])
    assert "makes 2, not 4" in said(lesson, "check", picked=cells(2, 4))
    lesson = opened(pieces.Shade("Shade.", [2, 5]))
    assert "several tiles together" in said(lesson, "check", picked=cells(2, 5))
    assert "2 and 5 make 7" in said(lesson, "check", picked=cells(2, 5))
    assert "total that counts" in said(lesson, "check", picked=cells(2, 3, 5, 7))
    assert act(lesson, "check", picked=cells(2, 5, 7))["done"]


def test_the_tree_agrees_with_the_solver():
    lesson = opened(pieces.Tree("Fill.", [4, 5, 9], 9))
    assert "/36" not in json.dumps(lesson.view)
    for text in ("4/36", "1/9", "3 out of 36"):
        act(lesson, "type", text=text)
    assert "You added" in said(lesson, "type", text="7/36")
    assert "Multiply" in said(lesson, "type", text="12/36")
    act(lesson, "show")

    def gain(tree):
        """From the picture's own description, as a screen reader gives it."""
        branches = dict(re.findall(r"(?<=\. )([\w, ]+): (\d+/36)\.", tree))
        ends = re.findall(r"(?<=\. )([\w, ]+): \d+/36\.(?: That path: \S+)? (\d+) points", tree)
        forks = [(branches.get(path.rpartition(", then")[0], "1"), path, n) for path, n in ends]
        return sum(eval(f"{first} * {branches[path]} * {n}") for first, path, n in forks)

    moves = sb.solve([4, 5, 9], one_die="never").moves(9)
    roots = label_of(finish_step(lesson)["blocks"][0]).split("Shut ")[1:]
    assert [*map(gain, roots)] == pytest.approx([move.mean_score - 36 for move in moves])


def test_replays_come_near_the_expected_gains(seeded):
    view = finish_step(opened(pieces.Replay("Go.", [4, 5, 9], 9, games=2000)))
    means = re.search(r"Shut 9: ([\d.]+); Shut 4 and 5: ([\d.]+)\.", view["blocks"][0]["markup"])
    assert [*map(float, means.groups())] == pytest.approx([71 / 36, 1], abs=0.3)


def test_a_robot_follows_its_rules_and_a_retest_is_not_a_new_design(seeded):
    lesson = opened(pieces.Robot("Build.", sb.most_tiles, designs=2))
    act(lesson, "rule", place=0, choice=3)
    view = act(lesson, "rule", place=1, choice=0)
    kept = [each for each in block(view, "bench")["moves"] if each["fate"] != "dropped"]
    assert [each["tiles"] for each in kept] == [[1, 2, 6], [1, 3, 5], [2, 3, 4]]
    assert [each["fate"] for each in kept] == ["chosen", "tied", "tied"]
    act(lesson, "rule", place=0, choice=0)
    assert "clearly better" in said(lesson, "test")
    assert act(lesson, "test")["count"] == [1, 2]


def test_a_second_try_of_the_whole_tile_lights_a_split(dice):
    dice((3, 4))
    lesson = opened(pieces.Board("Go.", split=True))
    act(lesson, "roll")
    assert not block(act(lesson, "shut", picked=[7]), "tray")["lit"]
    view = act(lesson, "shut", picked=[7])
    assert view["say"]["words"] == "1 and 6 make 7 too. Tap them." and view["clear"]
    view = act(lesson, "shut", picked=block(view, "tray")["lit"])
    assert view["count"] == [1, 8] and not block(view, "tray")["lit"]
    assert noted(lesson, Attempt) == [Attempt((1, 6), True, True, 7, "game")]  # It was hinted.


def test_a_split_is_asked_for_with_as_many_tiles_as_it_needs():
    lesson = opened(pieces.Board("Go.", tiles=6, dice=1, split=True))
    lesson.step.state |= {"open": [1, 2, 3, 6], "faces": [6]}
    assert said(lesson, "shut", picked=[6]).endswith("Use 3 tiles.")


@pytest.mark.parametrize("choice", [0, 4, 6])
@pytest.mark.parametrize(
    ("rings", "words"), [([6, 7, 8], "Tap the empty rings."), ([6, 7, 8, 9], "Count the squares.")]
)
def test_empty_rings_are_spoken_of_only_if_there_are_some(choice, rings, words):
    lesson = opened(pieces.HiddenTile("Find.", [(6, 4)]))
    assert said(lesson, "choose", choice=choice, picked=rings).endswith(words)


@pytest.mark.parametrize(
    ("heavy", "counts", "verdict", "words"),
    [
        (3, [1, 1, 5, 1, 1, 1], 0, "The bar for 3 is the tallest"),
        (3, [1, 1, 5, 1, 1, 1], 2, "The bar for 3 is the tallest"),
        (0, [2, 1, 2, 2, 2, 1], 2, "The bar for 2 is not the tallest"),
        (0, [1, 5, 1, 1, 1, 1], 2, "A sample of 10 can mislead"),
        (3, [2, 2, 2, 2, 1, 1], 0, "A sample of 10 can mislead"),
        (0, [30, 45, 30, 35, 30, 30], 2, "Even fair bars are uneven"),
        (3, [30, 40, 40, 30, 30, 30], 0, "Even this many rolls can hide it"),
        (3, [0, 0, 10, 0, 0, 0], 3, "Right! It was loaded to 3. But 10 rolls are too few"),
    ],
)
def test_a_sample_is_blamed_only_if_it_misled(heavy, counts, verdict, words):
    lesson = opened(pieces.MysteryDie("Test."))
    lesson.step.state |= {"heavy": heavy, "counts": counts}
    assert words in said(lesson, "choose", choice=verdict)


def test_show_me_in_a_tree_earns_no_tick():
    lesson = opened(pieces.Tree("Fill.", [4, 5, 9], 9))
    while not lesson.view["done"]:
        for _ in range(2):
            act(lesson, "type", text="1/2")
        shown = act(lesson, "show")["say"]
        assert re.fullmatch(r"The answer is \d+/\d+\.", shown["words"]) and shown["tone"] == ""
    lesson.load(lesson.dump())
    assert lesson.draw()["say"].tone == ""
    assert finish_step(opened(pieces.Tree("Fill.", [4, 5, 9], 9)))["say"]["tone"] == "right"


@pytest.mark.parametrize("kind", [pieces.DrawChart, pieces.Grid, pieces.Shade])
def test_what_was_checked_is_there_on_another_device(sit, kind):
    def reopened():
        sit(page="mine/kept")
        race = pieces.Race("Go.", finish=2)
        steps = race, pieces.DrawChart("Draw.", race), pieces.Grid("Fill.")
        return pieces.Lesson("T", *steps, pieces.Shade("Shade.", [2, 8]))

    picked = [2] * 12 if kind is pieces.DrawChart else [0, 7]
    lesson = reopened()
    work_until(lesson, kind)
    act(lesson, "check", picked=picked)
    press(lesson, "back")
    assert press(lesson, "next")["checked"] == picked == reopened().view["checked"]
    assert finish_step(lesson)["checked"] == []


def test_no_more_keeps_its_place_before_a_way_is_found():
    lesson = opened(pieces.Wall("Five.", 5, gaps=False))
    before, after = lesson.view["buttons"], act(lesson, "add", picked=[5])["buttons"]
    assert [each["label"] for each in before] == [each["label"] for each in after]
    assert (before[1]["off"], after[1]["off"]) == (True, False)
