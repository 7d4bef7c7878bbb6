"""What commit edf7d6e stored opens whole, from its data file or from its hand-over file.

One pupil is part-way through every lesson, one has finished them all, and one was brought on.
"""

import csv
from contextlib import closing

import pytest

from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import is_secure
from tests.harness.frozen import FROZEN, SHOWN, thaw
from tests.harness.homes import Home, card_link
from tests.harness.laptops import Laptop, answer
from tests.harness.widgets import press
from tests.lessons.pupil import work_until


@pytest.fixture(params=["data file", "hand-over file"])
def old(request, data, in_zone):
    in_zone("UTC")
    with closing(Laptop(thaw("class", data) if request.param == "data file" else data)) as laptop:
        laptop.now = SHOWN["now"]
        if request.param == "hand-over file":
            laptop.take((FROZEN / "class.shutbox").read_bytes())
        yield laptop


def assert_shows(now, was, *names):
    assert {name: now[name] for name in names} == {name: was[name] for name in names}


def group_of(laptop):
    return laptop.people.classes()[0].id


def test_every_lesson_resumes_with_all_its_work_and_can_be_finished(old):
    old.paces.let_go(group_of(old))
    for was in SHOWN["lessons"]:
        lesson = old.open(was["learner"], was["page"])
        assert_shows(lesson.view, was, "at", "words", "done", "onward")
        assert (lesson.dump()["steps"], lesson.place.skipped) == (was["steps"], {*was["skipped"]})
        press(lesson, "review")
        assert work_until(lesson)["phase"] == "Finished"


def test_the_grids_marks_and_export_are_as_they_were(old):
    def rows(data):
        return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))

    group = group_of(old)
    for page, grid in SHOWN["grids"].items():
        assert old.grid(group, page) == grid
        marks = old.overview.marks(group, page)
        for pupil, named in SHOWN["marks"][page].items():
            assert_shows(marks[pupil]["progress"], named["progress"], *named["progress"])
            assert_shows(marks[pupil], named, *named.keys() - {"progress"})
    before = rows((FROZEN / "marks.csv").read_bytes())
    for was, now in zip(before, rows(marks_csv(old, group)), strict=True):
        assert_shows(now, was, *was)


def test_each_game_and_sitting_resumes(old):
    for was in SHOWN["boards"]:
        board = old.open(was["learner"], "play")
        assert_shows(board.view, was, "game", "phase", "open", "faces", "detail")
        played = len(board.game.events)
        press(board, "move", tiles=list(board.game.moves()[0]))
        assert len(board.game.events) == played + 1
    for was in SHOWN["sittings"]:
        page = old.practice(was["learner"])
        assert_shows(page.view, was, "phase", "done", "title")
        assert page._scene.sums.ask().words == was["asks"]
        answer(page)
        assert page.view["done"] == was["done"] + 1


def test_practice_carries_on_with_nothing_less_secure(old):
    old.paces.let_go(group_of(old))
    for was in SHOWN["sittings"]:
        before = old.journal(was["learner"]).memories()
        assert any(memory.days for memory in before.values())
        for _ in range(3):
            old.now += 15 * 86_400
            page = old.practice(was["learner"])
            for _ in range(40):
                answer(page)
        after = old.journal(was["learner"]).memories()
        assert all(after[fact].days >= memory.days for fact, memory in before.items())
        assert any(is_secure(after[fact]) for fact in before)


@pytest.mark.parametrize("old", ["data file"], indirect=True)
def test_the_hold_stands_and_the_printed_card_still_opens_its_focus(old):
    pace, who = old.paces.of(group_of(old)), SHOWN["home"]["who"]
    assert (pace.activity, pace.held) == ("lessons/6", old.open(who, "lessons/6").keys[7])
    home = Home(old)
    home.scan(SHOWN["card"])
    (profile,) = home.store.people.profiles()
    assert (profile.id, profile.focus) == (who, old.people.learner(who).focus)
    assert profile.focus == Focus(profile.focus.until, chosen=((5, 8), (13, -5)))
    assert card_link(old, who).endswith(SHOWN["card"].partition("&until")[2])


def test_a_browsers_store_opens_where_it_was_and_hands_in(old, tmp_path):
    home, was = Home(old), SHOWN["home"]
    home.take_image((thaw("site", tmp_path / "site") / "shutbox.db").read_bytes())
    assert home.open("practice").view["done"] == 2
    home.who = was["who"]
    assert home.open("practice").view["done"] == was["done"]
    lesson = home.open("lessons/5")
    assert (lesson.view["at"], lesson.step.state["text"]) == (was["at"], "Written at home.")
    assert home.hand_in()
