import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_edu import ShutboxError, ways
from shutbox_edu.sums.memory import Memory, remember
from shutbox_edu.sums.sitting import Sums


def clock():
    return 1_900_000_000


def at(kind, seed=1):
    sums = Sums(5, seed, boxes=True, clock=clock)
    while sums.ask().kind != kind:
        sums.answer(sums.ask().solution)
    return sums


def at_dead_end():
    saved = at("puzzle").to_dict() | {"question": None}
    sums = Sums.from_dict(saved | {"puzzle": {"tiles": [1, 2, 3, 4, 5], "rolls": [5, 4, 6]}})
    sums.ask()
    return sums, sums.answer([1, 4])


def press(sums, action):
    question = sums.ask()
    if action == "hint":
        return sums.hint()
    if action == "right" or not question.parts:
        return sums.answer(question.solution)
    if not question.tiles:
        return sums.answer(question.solution + 1)
    if action == "wrong":
        return sums.answer(question.tiles[:2])
    return sums.answer([w for w in ways(question.total) if set(w) <= set(question.tiles)][-1])


def test_without_boxes_every_answer_is_a_number():
    sums = Sums(level=5, seed=1)
    for _ in range(100):
        question = sums.ask()
        assert question.solution in (sum(question.fact), *question.fact)
        assert sums.answer(question.solution).correct


@pytest.mark.parametrize("level", [None, 1, 2, 3, 4, 5])
def test_a_sitting_ends_with_a_shut_box(level):
    sums = Sums(level, seed=1, boxes=True)
    for _ in range(2):
        replies = [sums.answer(sums.ask().solution) for _ in range(sums.questions_left)]
        assert all(reply.correct for reply in replies)
        assert replies[-1].box_shut and sums.done
        assert sums.tally.words == "You made 20 sums and shut the box. You did 20 by yourself."
        sums.next_sitting()
        assert not sums.done


@pytest.mark.parametrize("kind", ["add", "missing", "tiles"])
def test_a_slip_is_taught_and_the_retry_is_not_known(kind):
    sums = at(kind)
    question = sums.ask()
    before = sums.memories[question.fact]
    slip = sums.answer(question.tiles[:1] if question.tiles else 99)
    assert not slip.correct
    assert sums.ask() == question
    assert sums.explanation.parts == slip.explanation.parts and not sums.told
    assert sum(slip.explanation.parts) == question.total
    assert [(a.fact, a.kind, a.hinted) for a in slip.attempts] == [(question.fact, kind, False)]
    assert sums.answer(question.solution).correct
    after = sums.memories[question.fact]
    assert (after.tries, after.right) == (before.tries + 1, before.right)
    assert sums.explanation is None
    assert sums.tally.helped == (sums.tally.questions,)
    assert sums.tally.unaided == sums.tally.questions - 1


def test_a_missing_part_slip_is_recorded_as_it_was_asked():
    sums = at("missing")
    question = sums.ask()
    [attempt] = sums.answer(0).attempts
    assert str(attempt) == f"{question.parts[0]} + ? = {question.total}: said 0"


def test_a_hint_is_recorded_once_and_is_not_known():
    sums = Sums(5, 1)
    question = sums.ask()
    assert [attempt.hinted for attempt in sums.hint().attempts] == [True]
    assert sums.hint().attempts == ()
    sums.answer(question.solution)
    memory = sums.memories[question.fact]
    assert (memory.tries, memory.hints, memory.right, memory.slips) == (1, 1, 0, 0)


def test_a_dead_end_is_not_a_wrong_sum():
    sums, reply = at_dead_end()
    assert reply.correct and sums.puzzle.dead_end
    assert [(attempt.fact, attempt.correct) for attempt in reply.attempts] == [((1, 4), True)]
    with pytest.raises(ShutboxError, match="Take that move back"):
        sums.answer([2])
    sums.take_back()
    assert sums.ask().tiles == (1, 2, 3, 4, 5)
    again = sums.answer([1, 4])
    assert all(attempt.retry for attempt in again.attempts)
    assert again.correct and not again.attempts  # As on the board, only a first try is evidence.


def test_a_hint_at_a_dead_end_names_a_move_that_solves_it():
    sums, _ = at_dead_end()
    while sums.puzzle:
        sums.ask()
        reply = sums.answer(sums.hint().explanation.move)
    assert reply.box_shut


def test_a_fact_that_becomes_secure_is_in_the_summary():
    fact = Sums(1, 1).ask().fact
    memories = dict.fromkeys([fact], Memory(tries=2, right=2, recent="rr", days=2))
    sums = Sums(1, 1, memories=memories)
    for _ in range(12):
        sums.answer(sums.ask().solution)
    assert sums.tally.secured == (fact,)
    assert memories[fact].days == 2


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.sampled_from([None, 0, 1, 2, 3, 4, 5]),
    st.integers(),
    st.lists(st.sampled_from(["right", "right", "other", "wrong", "hint"]), min_size=60),
)
def test_resuming_after_every_press_changes_nothing(level, seed, actions):
    steady = Sums(level, seed, boxes=True, clock=clock)
    saved, kept = json.dumps(steady.to_dict()), {}
    for action in actions:
        resumed = Sums.from_dict(json.loads(saved), clock=clock, memories=kept)
        assert resumed.explanation == steady.explanation
        reply = press(resumed, action)
        assert reply == press(steady, action)
        assert reply.correct or action != "right"
        for attempt in reply.attempts:
            kept[attempt.fact] = remember(kept.get(attempt.fact, Memory()), attempt, clock())
        saved = json.dumps(resumed.to_dict())
        assert json.loads(saved) == steady.to_dict()
        assert len(saved) < 1500


@pytest.mark.parametrize(
    ("kind", "given"),
    [
        *(("add", given) for given in ["13", None, True, 1.5, -1, 10**9, [5, 8]]),
        *(("tiles", given) for given in ["58", None, True, [], [12], [5, 5], 13]),
    ],
)
def test_a_refused_answer_changes_nothing(kind, given):
    sums = at(kind)
    before = sums.to_dict(), sums.memories
    with pytest.raises(ShutboxError):
        sums.answer(given)
    assert (sums.to_dict(), sums.memories) == before


def test_an_answer_sent_twice_is_not_marked_against_the_next_question():
    sums = Sums(5, 1)
    solution = sums.ask().solution
    sums.answer(solution)
    with pytest.raises(ShutboxError, match=r"ask\(\)"):
        sums.answer(solution)


@pytest.mark.parametrize("options", [{"level": -1}, {"level": "5"}, {"seed": "a"}, {"levels": 1}])
def test_bad_options_are_refused(options):
    with pytest.raises(ShutboxError):
        Sums(**options)


@pytest.mark.parametrize("change", [{"sums": 2}, {"ladder": {"level": 14}}, {"schedule": None}])
def test_a_foreign_save_is_refused(change):
    with pytest.raises(ShutboxError, match="Start a new sitting"):
        Sums.from_dict(Sums().to_dict() | change)
