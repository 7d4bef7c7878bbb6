"""Which lessons the home page shows first at each age."""

import pytest

from shutbox_edu.hosts.home.tracks import tracks
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records.ages import AGES
from tests.harness.notebooks import BOARD, save
from tests.lessons.pupil import PAGES


@pytest.mark.parametrize(
    ("age", "first", "last"),
    [(4, 11, 14), (5, 11, 18), (8, 11, 21), (11, 5, 26), (15, 5, 26), (18, 5, 26)],
)
def test_each_age_has_a_run_of_lessons(age, first, last):
    links = [each for track in tracks([]) for each in track.lessons if age in each.ages]
    shown = [int(each.address[8:]) for each in links if each.address.startswith("lessons/")]
    order = list(PAGES)
    run = order[order.index(first) : order.index(last) + 1]
    assert shown == [number for number in run if PAGES[number].ages[0] <= age + 1]


def test_a_teachers_own_lesson_is_never_put_away(tmp_path):
    (own,) = tracks(catalogue.own_lessons(save(tmp_path, "board", BOARD).parent))[-1].lessons
    assert own.address == "mine/board" and own.ages == list(AGES)
