"""A laptop's clock may be put back or forward, and then corrected."""

import pytest

from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.context import Context
from tests.harness.pupils import enrol

NOW = 1_800_000_000.0
YEAR = 365 * 24 * 60 * 60
MOVES = [(NOW, NOW - YEAR, NOW + 60), (NOW, NOW + YEAR, NOW + 60), (NOW, NOW - 600, NOW - 300)]


@pytest.mark.parametrize("times", MOVES)
def test_each_call_from_the_teacher_is_followed_once(store, times):
    group, ana = enrol(store, "Ana")
    followed = 0
    for now, page in zip(times, ("play", "practice", "lessons/1"), strict=True):
        store.database.clock = lambda now=now: now
        store.people.send(group, page)
        standing = store.journal(ana).standing()
        assert standing.summons(followed, now + 5) == page
        followed = standing.sent_at
        assert standing.summons(followed, now + 10) == ""


def test_a_call_made_with_the_clock_ahead_does_not_last_a_year(store):
    group, ana = enrol(store, "Ana")
    store.database.clock = lambda: NOW + YEAR
    store.people.send(group, "play")
    assert store.journal(ana).standing().summons(0, NOW) == ""


@pytest.mark.parametrize("times", MOVES)
def test_each_level_that_the_teacher_sets_is_taken_up(store, times):
    _, ana = enrol(store, "Ana")
    for now, level in zip(times, (2, 4, 1), strict=True):
        store.database.clock = lambda now=now: now
        store.people.set_level(ana, level)
        practice = Practice(Context(store.journal(ana), ana, "practice", lambda: NOW), None)
        assert practice.view["level"] == level
        practice.changed_by_code()
