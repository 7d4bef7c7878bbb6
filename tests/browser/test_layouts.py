"""The fullest things that the board, practice and lessons show, on every size of screen.

Playing up to each in a browser would take minutes, so the views are made here and drawn there.
"""

import copy
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu import lessons
from shutbox_edu.sums import puzzles
from shutbox_edu.sums.facts import COUNTING, LEVELS
from shutbox_edu.sums.posing import pose as posed
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question
from shutbox_edu.sums.tuning import SITTING
from tests.harness.board_widget import turn
from tests.harness.browser import old_ipad
from tests.harness.designs import MAKE, design
from tests.harness.practice import (
    LATER_KINDS,
    asked,
    give,
    kind_of,
    know,
    pose,
    right,
    solve,
    wrong,
)
from tests.harness.pupils import enrol
from tests.harness.screen_sizes import SIZES
from tests.harness.widgets import press
from tests.lessons import pupil

# On these, the fullest views scroll rather than have tiles too small for a finger.
TINY = [(568, 320), (640, 300)]
# Lessons have many more views, so they are drawn on fewer screens.
LESSON_SIZES = [
    (320, 568),
    (375, 553),
    (768, 950),
    (568, 320),
    (844, 340),
    (1024, 600),
    (1024, 768),
    (1366, 768),
]
NAMES = ["Mohammed", "Isabella", "Oliver", "Charlotte", "William", "Amelia", "Harper", "Benjamin"]
QUESTIONS = [
    Question("add", (4, 5), dots=True),
    Question("add", (9, 8)),
    Question("add", (9, 9)),
    Question("add", (4, 9)),
    Question("missing", (2, 6), dots=True),
    Question("missing", (8, 7)),
    Question("tiles", (2, 4), (2, 4, 7, 8, 9), dots=True),
    Question("tiles", (7, 8), (1, 2, 3, 7, 8)),
]
# For each later level: every kind of question, its longest teaching and its fullest row of things.
LATER = [
    Question("take", (3, 6), dots=True, level=6),
    Question("take", (4, 6), (1, 6, 7, 8, 9), dots=True, level=6),
    Question("add", (10, 4), dots=True, level=7),
    Question("tiles", (9, 10), (2, 3, 4, 9, 10), dots=True, level=7),
    Question("take", (10, 9), dots=True, level=7),
    Question("take", (9, 10), (2, 3, 4, 9, 10), dots=True, level=7),
    Question("add", (9, 9), dots=True, level=8),
    Question("half", (10, 10), dots=True, level=8),
    Question("take", (5, 8), level=9),
    Question("take", (9, 8), (1, 2, 4, 8, 9), level=9),
    Question("missing", (12, 8), level=10),
    Question("tiles", (3, 17), (3, 11, 15, 17, 19), level=10),
    Question("add", (30, 40), level=11),
    Question("tiles", (30, 70), (10, 20, 30, 70, 80), level=11),
    Question("take", (30, 70), level=11),
    Question("take", (30, 70), (10, 20, 70, 80, 90), level=11),
    Question("missing", (60, 40), level=11),
    Question("add", (38, 5), level=12),
    Question("take", (9, 39), level=12),
    Question("missing", (38, 62), level=13),
    Question("tiles", (35, 65), (12, 35, 47, 65, 99), level=13),
]


@pytest.fixture
def seated(sit, store):
    """Each call gives the next screen to a new pupil in a class."""
    return lambda: sit(learner=enrol(store, NAMES[0], called=str(len(store.people.classes())))[1])


@pytest.fixture
def check(home_server, device):
    def check(address, views, may_scroll, sizes=SIZES):
        page = old_ipad(device("phone", bypass_csp=True))  # It has a voice, so more buttons.
        page.goto(home_server.url + address)
        page.locator("[data-answered]").wait_for(state="attached")
        page.add_script_tag(path=Path(__file__).parents[1] / "harness" / "misfits.js")
        screen = page.evaluate_handle("loadScreen()")
        sent = page.evaluate_handle("(text) => JSON.parse(text)", json.dumps(views))
        found = []
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            scrolling = [title for title in views if may_scroll(title, (width, height))]
            misfits = screen.evaluate("(screen, job) => screen.misfits(...job)", [sent, scrolling])
            found += [f"{width}×{height}, {title}: {faults}" for title, faults in misfits.items()]
        assert not found, "\n".join(found)

    return check


def practising(seated, level):
    seated()
    widget = sb.practice(level).screen
    press(widget, "aloud", on=True)
    return widget


def moments(widget, title, question=None, puzzle=None):
    pose(widget, question, puzzle)
    answer = right(asked(widget))
    taps = [f"[data-tile='{tile}']" for tile in answer] if asked(widget).tiles else keys(answer)
    helped = {"steady": True, "shows": ".sb-help svg"}
    return {
        f"{title}, asked": {"view": widget.view},
        f"{title}, entered": {"view": widget.view, "steady": True, "taps": taps},
        f"{title}, hint": {"view": press(widget, "hint"), **helped},
        f"{title}, slip": {"view": give(widget, wrong(asked(widget))), **helped},
        f"{title}, right": {"view": give(widget, answer), "steady": True},
    }


def keys(number):
    return [f".sb-key:nth-child({int(digit) or 10})" for digit in str(number)]


def first_levels(seated):
    views = {}
    for question in QUESTIONS:
        views |= moments(practising(seated, 3), f"{question.kind} {question.parts}", question)
    widget = practising(seated, 3)
    views |= moments(widget, "puzzle", puzzle=Puzzle((1, 2, 3, 4, 5, 6), (5, 9, 7)))
    press(widget, "next")
    pose(widget, puzzle=Puzzle((1, 2, 3, 4, 5), (5, 3, 7)))
    assert give(widget, [2, 3])["phase"] == "stuck"
    return views | {"dead end": {"view": widget.view}}


def clue_of(puzzle):
    """The kind of sum that stands for its first roll, if one does."""
    clue = puzzle.question(dots=False).clue
    return clue and clue.kind


def later_levels(seated):
    views = {}
    for level, kinds in LATER_KINDS.items():
        assert {kind_of(each) for each in LATER if each.level == level} == set(kinds)
    for question in LATER:
        title = f"level {question.level}, {kind_of(question)} {question.parts}"
        views |= moments(practising(seated, question.level), title, question)
    for level in range(6, 14):
        boxes = [puzzles.for_level(level, Random(seed)) for seed in range(20)]
        widget, fullest = practising(seated, level), max(boxes, key=lambda box: len(box.tiles))
        views |= moments(widget, f"level {level}, puzzle", puzzle=fullest)
        for kind, box in {clue_of(box): box for box in boxes}.items():
            if kind != clue_of(fullest):
                title = f"level {level}, puzzle of {kind}"
                views |= moments(practising(seated, level), title, puzzle=box)
    for title in ("level 12, puzzle, asked", "level 12, puzzle, slip"):  # The longest row of all.
        for count in (2, 6):
            taps = [f"[data-tile='{tile}']" for tile in views[title]["view"]["tiles"][:count]]
            views[f"{title}, {count} picked"] = {"view": views[title]["view"], "taps": taps}
    return views


def before_adding(seated):
    views = {}
    for fact in [fact for fact in COUNTING if fact[1] == 5]:
        widget, question = practising(seated, 0), posed(fact, 0, Random(0), boxes=True)
        title = f"level 0, {question.kind}"
        pose(widget, question)
        views[f"{title}, asked"] = {"view": widget.view}
        views[f"{title}, slip"] = {"view": give(widget, 4), "shows": ".sb-help svg"}
        views[f"{title}, right"] = {"view": give(widget, 5)}
    return views


def endings_and_dialogs(seated):
    views = {}
    for level in range(5, 14):
        widget = practising(seated, level)
        assert solve(widget, SITTING)["phase"] == "end"
        views[f"level {level}, end"] = {"view": widget.view, "shows": ".sb-news"}
    longest = views["level 11, end"]["view"]["made"]
    widget = practising(seated, 10)
    know(widget, LEVELS[10].facts, days=2)
    give(widget, wrong(asked(widget)))
    solve(widget, SITTING)
    sums = widget._scene.sums
    widget._scene.filled = [10]
    sums._change(tally=replace(sums.tally, reached=(10,), met=LEVELS[10].facts[:3]))
    widget.refresh()
    assert len(widget.view["news"]) == 4
    views["all the news, end"] = {"view": widget.view | {"made": longest}}
    seated()
    widget = sb.practice(daily=True).screen
    press(widget, "aloud", on=True)
    views["the day's puzzle, end"] = {"view": solve(widget, 3)}
    for level in (5, 6, 11, 12, 13):
        widget = practising(seated, level)
        facts = LEVELS[level].facts
        know(widget, facts[: len(facts) // 3])
        know(widget, facts[:-2] if level < 13 else facts, days=1 if level < 13 else 3)
        for fact in facts[1::7] * 4:
            know(widget, [fact], days=1, correct=False)
        views[f"level {level}, my sums"] = {"view": widget.view, "taps": [".sb-i-grid"]}
    views["levels"] = {"view": widget.view, "taps": [".sb-i-chart"]}
    return views


@pytest.mark.parametrize("made", [first_levels, later_levels, before_adding, endings_and_dialogs])
def test_practice_fits_at_every_kind_of_question(seated, check, made):
    views = made(seated)

    def may_scroll(title, size):
        return size in TINY and bool(views[title]["view"]["tiles"])

    check("practice", views, may_scroll)


def test_the_board_fits_in_every_kind_of_game(seated, check):
    views = {}
    games = {
        "solitaire": lambda tiles: sb.Game(tiles),
        "duel": lambda tiles: sb.Duel(NAMES[:2], tiles),
        "match of 2": lambda tiles: sb.Match(NAMES[:2], stake=5, tiles=tiles),
        "match of 4": lambda tiles: sb.Match(NAMES[:4], tiles=tiles),
        "match of 8": lambda tiles: sb.Match(NAMES, stake=5, tiles=tiles),
    }

    def keep(moment, *taps):
        views[f"{title}, {moment}"] = {"view": board.view, "taps": taps}

    for kind, make in games.items():
        for tiles, helped in ((9, False), (12, True)):
            seated()
            title = f"{kind}, {tiles} tiles"
            board = sb.play(make(tiles))
            helps = dict.fromkeys(("dots", "real_dice", "odds"), helped)
            if press(board, "helps", **board.view["helps"] | helps)["phase"] == "roll-off":
                keep("roll-off")
                press(board, "next")
            keep("start")
            if helped:
                keep("real dice", "[data-key=r]")
            press(board, "roll", faces=[6, 5])
            keep("rolled")
            press(board, "move", tiles=[9, 8])
            press(board, "move", tiles=[9, 7, 4])
            keep("slip")
            for _ in range(3):
                press(board, "hint")
            keep("hint")
            press(board, "move", tiles=[9, 2])
            press(board, "roll", faces=[1, 1])
            keep("stuck")
    seated()
    title = "match of 4, 9 tiles"
    board = sb.play(sb.Match(NAMES[:4], first=NAMES[0], stake=5, target=20))
    press(board, "helps", **board.view["helps"] | {"odds": True, "real_dice": True})
    for tiles in ([3], [3], [3], []):
        turn(board, *tiles)
    keep("pool shared")
    turn(board, 9, 8)
    keep("won")
    board.game = sb.Match(NAMES[:4], first=NAMES[0], dice=1)
    keep("no hope")
    title = "solitaire, 9 tiles"
    board.game = sb.Game(open_tiles=[1, 2], one_die="low-tiles")
    keep("choice of dice")
    late = copy.deepcopy(views["match of 8, 12 tiles, rolled"])
    for player in late["view"]["players"]:
        player["score"] = 188
    views["match of 8, 12 tiles, high scores"] = late

    def may_scroll(title, size):
        return size in TINY and ("12 tiles" in title or "match of 8" in title)

    check("play", views, may_scroll)


def test_every_step_fills_the_screen_with_its_teaching_and_buttons_in_sight(seated, check):
    views = {}
    for number, notebook in pupil.PAGES.items():
        seated()
        lesson = pupil.build(notebook.path)
        while lesson.step:
            title = f"lesson {number}, step {lesson.view['at'] + 1}"
            views[title] = {"view": lesson.view}
            if isinstance(lesson.step, lessons.Tree | lessons.TreeDiagram):
                views |= growing_tree(lesson, title)
            still = isinstance(lesson.step, lessons.Predict | lessons.Question)
            if (done := pupil.finish_step(lesson)) != views[title]["view"]:
                views[f"{title}, done"] = {"view": done, "still": still}
            press(lesson, "next")
        views[f"lesson {number}, end"] = {"view": lesson.view}
    check("lessons/1", views, lambda title, size: min(size) < 768, sizes=LESSON_SIZES)


def growing_tree(lesson, title):
    """Each chance in turn, and a slip at it."""
    views = {}
    while not lesson.view["done"]:
        chance = f"{title}, chance {lesson.view['count'][0] + 1}"
        views[chance] = {"view": lesson.view, "still": True}
        views[f"{chance}, slip"] = {"view": pupil.perform(lesson, "type", "1/2"), "still": True}
        pupil.perform(lesson, *pupil.next_move(lesson.view, lesson.step))
    return views


def test_the_fullest_box_can_be_made_and_shut_without_scrolling(seated, check):
    seated()
    lesson = pupil.build(MAKE.path)
    views = {"tiles": {"view": lesson.view}}
    views["rolls"] = {"view": design(lesson, [*range(1, 10)], [12, 9, 7, 11, 12])}
    pupil.act(lesson, "mend")
    views["play"] = {"view": pupil.act(lesson, "try")}
    views["ways"] = {"view": pupil.finish_step(lesson)}
    check("make", views, may_scroll=lambda title, size: size in TINY, sizes=LESSON_SIZES)
