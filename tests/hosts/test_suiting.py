"""Which lessons the home page shows first at each age."""

import pytest

from shutbox_edu.hosts.home.tracks import tracks
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records.ages import AGES
from tests.harness.notebooks import BOARD, save


@pytest.mark.parametrize(
    ("age", "first", "last"),
    [(4, 1, 1), (5, 1, 3), (8, 1, 5), (11, 5, 9), (15, 5, 10), (18, 5, 10)],
)
def test_each_age_has_a_run_of_lessons(age, first, last):
    shown = [int(each.number) for track in tracks([]) for each in track.lessons if age in each.ages]
    assert shown == list(range(first, last + 1))


def test_a_teachers_own_lesson_is_never_put_away(tmp_path):
    (own,) = tracks(catalogue.own_lessons(save(tmp_path, "board", BOARD).parent))[-1].lessons
    assert own.address == "mine/board" and own.ages == list(AGES)
