"""A mistyped roll, taken back, leaves the records as if it had never been entered."""

from hypothesis import given
from hypothesis import strategies as st

from shutbox_edu.engine.journal import Mark, Roll, Withdrawal
from shutbox_edu.records import Store, summary_tables
from tests.harness.pupils import enrol, said, summaries, work

DAY = 24 * 60 * 60
NOON = 1_800_014_400.0
TURNS = st.tuples(
    st.tuples(st.integers(1, 3), st.integers(1, 3)),
    st.lists(st.sampled_from([said((3, 4), 7), said((3, 4), 6), said((1, 2), 3)]), max_size=2),
    st.booleans(),
)


def played(turns, with_mistakes):
    store = Store(None)
    _, pupil = enrol(store, "Ana")
    for number, (faces, attempts, mistyped) in enumerate(turns):
        store.database.clock = lambda number=number: NOON + number * DAY
        if with_mistakes or not mistyped:
            work(store, pupil, Roll(faces, "real"), activity="play")
            for attempt in attempts:
                work(store, pupil, attempt, activity="play")
        work(store, pupil, said((3, 4), 7), Mark("level", number))  # In another tab, meanwhile.
        if with_mistakes and mistyped:
            work(store, pupil, Withdrawal(faces, answers=True), activity="play")
    return store, pupil


@given(st.lists(TURNS, max_size=6))
def test_the_records_are_those_of_a_child_who_never_mistyped(turns):
    store, pupil = played(turns, with_mistakes=True)
    expected = summaries(*played(turns, with_mistakes=False))
    assert summaries(store, pupil) == expected
    summary_tables.rebuild(store.database, pupil)
    assert summaries(store, pupil) == expected


def test_rolls_are_taken_back_one_by_one_and_answers_stay_unless_named(store):
    _, pupil = enrol(store, "Ana")
    for record in (Roll((3, 4), "real"), Roll((3, 4), "real"), said((3, 4), 6)):
        work(store, pupil, record)
    for left in ([("real", 2, 7, 1)], [], []):
        work(store, pupil, Withdrawal((3, 4)))
        assert summaries(store, pupil)["rolls"] == left
    assert store.journal(pupil).memories()[3, 4].slips == 1


def test_a_roll_that_was_never_noted_takes_no_older_one_with_it(store):
    _, pupil = enrol(store, "Ana")
    for record in (Roll((3, 4), "real"), said((3, 4), 7), Roll((1, 1), "fair")):
        work(store, pupil, record)
    before = summaries(store, pupil)
    work(store, pupil, Withdrawal((3, 4), answers=True))
    assert summaries(store, pupil) == before
