"""The merges of commit edf7d6e hid work on two laptops, A and B. Upgrading brings it back."""

import csv
from contextlib import closing

import pytest

from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.records import summary_tables
from shutbox_edu.sums.memory import is_secure
from tests.harness.frozen import FROZEN, SHOWN, thaw
from tests.harness.homes import collect
from tests.harness.laptops import Laptop
from tests.harness.widgets import press
from tests.lessons.pupil import work_until


class Upgraded(Laptop):
    def __init__(self, folder, name):
        super().__init__(thaw(f"hidden-{name}", folder / name))
        self.group = self.people.classes()[0].id
        self.ids = {pupil.name: pupil.id for pupil in self.people.pupils(self.group)}

    def row(self, name):
        rows = csv.DictReader(marks_csv(self, self.group).decode("utf-8-sig").splitlines())
        return next(row for row in rows if row["Name"] == name)

    def mark(self, name, page, mark):
        return self.journal(self.ids[name]).mark(page, mark)


@pytest.fixture(params="ab")
def laptop(request, tmp_path, in_zone):
    in_zone("UTC")
    with closing(Upgraded(tmp_path, request.param)) as laptop:
        yield laptop


def test_the_latecomers_steps_are_done_and_their_writing_can_be_read(laptop):
    late = laptop.ids["Late"]
    for _ in range(2):  # Before they look back through it, and after.
        assert set(laptop.grid(laptop.group, "lessons/6")[late][1]) == {"done", "right", "unread"}
        assert laptop.row("Late")["Lesson 6: progress"] == "Finished"
        lesson = laptop.open(late, "lessons/6")
        press(lesson, "review")
        while lesson.step:
            at = lesson.view["at"]
            assert press(lesson, "next")["at"] == at + 1
    assert laptop.mark("Late", "lessons/6", "explain:1")["text"]


def test_collecting_the_latecomers_file_again_brings_their_screens_too(laptop):
    assert "fills in" in collect(laptop, laptop.group, (FROZEN / "latecomer.txt").read_bytes())[0]
    assert not laptop.open(laptop.ids["Late"], "lessons/6").place.vouched
    assert collect(laptop, laptop.group, (FROZEN / "latecomer.txt").read_bytes()) == [
        "Nothing new."
    ]


def test_the_classs_race_and_the_new_box_are_back(laptop):
    press(laptop.open(laptop.ids["Racer"], "lessons/5"), "next")
    assert laptop.mark("Racer", "lessons/5", "pool:race") == SHOWN["hidden"]["race"]
    assert laptop.mark("Boxer", "make", "challenge:1")["box"] == SHOWN["hidden"]["box"]


def test_the_writing_and_first_answer_from_laptop_a_are_back(laptop):
    lesson = laptop.open(laptop.ids["Writer"], "lessons/6")
    press(lesson, "review"), work_until(lesson)
    assert laptop.mark("Writer", "lessons/6", "explain:1")["text"].startswith(
        "Written on A.\nI think"
    )
    first = laptop.mark("Writer", "lessons/6", "question:1")
    assert (first["correct"], first["solved"]) == (False, True)


def test_the_totals_are_right_and_no_fact_leaves_its_box(laptop):
    assert laptop.row("Monday")["Facts secure"] == "6"
    assert laptop.row("Climber")["Level at home"] == "9"
    assert laptop.row("Counter")["Sums from home"] == "14"
    summary_tables.rebuild(laptop.database, laptop.ids["Slipper"])
    assert laptop.journal(laptop.ids["Slipper"]).memories()[2, 3].won == SHOWN["hidden"]["won"]


def test_two_laptops_that_upgraded_apart_agree_after_an_exchange(tmp_path):
    with closing(Upgraded(tmp_path, "a")) as a, closing(Upgraded(tmp_path, "b")) as b:
        a.take(b.file(a.group)), b.take(a.file(a.group))
        assert "nothing has changed" in a.take(b.file(a.group))
        assert marks_csv(a, a.group) == marks_csv(b, a.group)
        for page in ("lessons/5", "lessons/6", "make"):
            assert a.grid(a.group, page) == b.grid(a.group, page)


def test_a_file_of_version_1_from_tokyo_keeps_its_days_in_berlin(laptops, in_zone):
    in_zone("Europe/Berlin")
    laptop, _ = laptops
    laptop.take((FROZEN / "tokyo.shutbox").read_bytes())
    (pupil,) = laptop.people.pupils(laptop.people.classes()[0].id)
    assert is_secure(laptop.journal(pupil.id).memories()[2, 3])
