"""Inventing a game, publishing it, and what the teacher can do about what is published."""

import gc
import json
from fractions import Fraction
from functools import partial
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import Invent, Publish, Talk
from shutbox_edu.lessons.investigation import variants
from shutbox_edu.lessons.investigation.inventing import GOALS
from shutbox_edu.odds import solver
from shutbox_edu.odds.slices import boxes_shut
from shutbox_edu.records import mark_versions
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.options import Options
from tests.harness.homes import School
from tests.harness.published import LESSON, MARK, NAMES, RUDE, cards, open_lesson, play_out, publish
from tests.harness.pupils import enrol, work
from tests.lessons.pupil import act, block, work_until


@pytest.fixture
def opened(sit):
    return partial(open_lesson, sit)


def dial(lesson, **wanted):
    for each in block(lesson.view, "dials")["dials"]:
        gap = wanted.get(each["name"], each["value"]) - each["value"]
        for _ in range(abs(gap)):
            act(lesson, "dial", dial=each["name"], by=gap // abs(gap))


def simulate(lesson, guess=0):
    act(lesson, "predict")
    act(lesson, "guess", choice=guess)
    play_out(lesson)
    return block(act(lesson, "simulate"), "findings")


def a_mark(**changes):
    mark = {"game": "5 2 6 never", "goal": 4, "chance": 0.14, "reason": "Why", "down": False}
    return mark | {"plays": {}} | changes


def test_every_goal_can_be_met():
    assert all(variants.meets(variants.exact_chance(variants.nearest_game(n)), n) for n in GOALS)


@pytest.mark.parametrize("game", [Options(6, "total-6", 3, 5), Options(7, "never", 1, 9)])
def test_the_simulation_agrees_with_the_exact_chance(game):
    chance, games = variants.exact_chance(game), 40_000
    spread = (games * chance * (1 - chance)) ** 0.5
    assert abs(boxes_shut(game, games, Random(1)) - games * chance) < 3 * spread


def test_the_exact_answer_comes_last_and_is_judged_against_the_goal(opened):
    lesson = opened(Invent)
    act(lesson, "goal", choice=1)
    dial(lesson, tiles=6, dice=3, sides=5)
    act(lesson, "one_die", on=True)
    for early in ("exact", "simulate"):
        assert act(lesson, early)["page"]["refusal"]
    simulate(lesson, guess=5)
    assert block(lesson.view, "findings")["rows"][-1]["text"] == "?"
    view = act(lesson, "exact")
    exact = sb.chance_to_shut(tiles=6, dice=3, sides=5, one_die="total-6")
    assert block(view, "findings")["fraction"] == str(Fraction(exact))
    assert view["say"]["tone"] == "right" and not view["done"]
    act(lesson, "rules")
    assert "tested these rules" in act(lesson, "predict")["say"]["words"]
    dial(lesson, dice=1)
    simulate(lesson, guess=1)
    assert act(lesson, "exact")["say"]["words"] == "No roll is big enough for tile 6."
    assert lesson.view["done"] and lesson.step.counts() == {"low": 0, "near": 1, "high": 1}


def test_a_large_box_is_worked_out_in_slices_and_goes_on_after_a_restart(opened):
    lesson = opened(Invent)
    act(lesson, "goal", choice=0)
    dial(lesson, tiles=13, dice=4, sides=7)  # There is no fourth die.
    shown = [simulate(lesson)["working"]]
    assert not block(act(lesson, "exact"), "findings")["fraction"]
    while shown[-1] < 0.6:
        shown.append(block(act(lesson, "work"), "findings")["working"])
    assert shown == sorted(set(shown)) and len(shown) > 8
    lesson.step._solving = None
    solver.solution.cache_clear()
    gc.collect()
    lesson = opened(Invent)
    assert block(lesson.view, "findings")["working"] == 0
    while block(lesson.view, "findings")["working"] is not None:
        act(lesson, "work")
    findings = block(act(lesson, "exact"), "findings")
    assert findings["rows"][3]["label"].endswith("of 1000")
    assert Fraction(findings["fraction"]) == sb.chance_to_shut(None, "never", 3, 13, 7)


def test_alone_there_are_the_computers_games_and_nothing_is_recorded_of_the_dice(opened, store):
    lesson = opened(Publish)
    act(lesson, "choose")
    assert "no class will read" in lesson.view["who"]
    assert "words of your own" in act(lesson, "save", text="I changed …")["say"]["words"]
    act(lesson, "aloud"), act(lesson, "publish")
    mine, *others = cards(lesson)
    assert (mine["whose"], mine["reason"], len(others)) == ("mine", "", 4)
    act(lesson, "open", card=others[0]["id"])
    assert block(lesson.view, "own-game")["sides"] == others[0]["sides"]
    play_out(lesson), act(lesson, "gallery")
    assert cards(lesson)[1]["plays"].endswith("of 1 game.")
    assert not store.database.read("SELECT * FROM rolls")


def test_classmates_read_the_reason_as_text_with_no_name(opened, store):
    _, ada, ben, cosima = enrol(store, *NAMES)
    forged = [a_mark(game="99 2 6 never"), a_mark(chance=7), a_mark(reason=["x"]), "x"]
    author = opened(Publish, ada)
    assert "Your class will read this" in act(author, "choose")["who"]
    act(author, "save", text=RUDE)
    reader = opened(Publish, ben)
    publish(reader, "Mine")
    assert len(cards(reader)) == 1
    act(author, "publish")
    for mark in forged:
        work(store, cosima, Mark(MARK, mark), activity=LESSON)
        assert [card["reason"] for card in cards(reader)] == ["Mine", "<img src=x> rude words"]
    assert not any(each in json.dumps(reader.view) for each in (ada, NAMES[0]))
    act(reader, "open", card=cards(reader)[1]["id"])
    play_out(reader)
    assert cards(author)[0]["plays"].endswith("of 1 game.")
    assert "rude" not in json.dumps(store.journal(ben).load(LESSON))


def test_a_game_made_at_home_reaches_the_class_once_it_is_handed_in(laptops, sit):
    school = School(laptops[1])
    at_home = school.home.open(LESSON)
    work_until(at_home, Publish)
    assert "Once you hand in" in act(at_home, "choose")["who"]
    act(at_home, "save", text="From home"), act(at_home, "publish")
    (preview,) = school.collect(school.home.hand_in())
    assert "a published game" in preview
    (mark,) = school.laptop.journal(school.ben).classmates(LESSON, MARK)
    assert mark["reason"] == cards(school.lesson(sit, 26))[0]["reason"] == "From home"


def test_work_from_home_is_joined_but_cannot_put_a_game_back():
    def joined(*marks):
        return mark_versions.joined(MARK, [mark_versions.Version(None, None, m) for m in marks])

    school = a_mark(plays={"4 1 4 never": [3, 1], "5 2 6 never": [1, 0]})
    home = a_mark(reason="Better", plays={"5 2 6 never": [4, 2]})
    plays = {"4 1 4 never": [3, 1], "5 2 6 never": [4, 2]}
    assert joined(school, home) == home | {"plays": plays}
    assert joined(school | {"down": True}, home) == school | {"down": True, "plays": plays}


@pytest.mark.parametrize(
    ("make", "cure"),
    [
        (lambda: Invent("?", [2]), "from 3 to 20"),
        (lambda: Invent("?", 4), "as a list"),
        (lambda: Invent("?", tries=0), "from 1 to 6"),
        (lambda: Invent("?", games=10**6), "from 10 to 2,000"),
        (lambda: Publish("?", Talk("?")), "an earlier Invent"),
    ],
)
def test_mistakes_name_their_cure(make, cure):
    with pytest.raises(ShutboxError, match=cure):
        make()
