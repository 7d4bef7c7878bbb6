"""Whose turn it is in a shared kernel."""

import threading
from queue import Queue

import pytest

from shutbox_edu.hosts.server.kernels.shared import turns as module
from shutbox_edu.hosts.server.kernels.shared.turns import Kind, Turns

HANG = 30  # Seconds.


def blocked(turns):
    """Begin a job that lasts until the event that is returned is set."""
    begun, release = threading.Event(), threading.Event()
    turns.add(Kind.OPEN, lambda: (begun.set(), release.wait(HANG)))
    assert begun.wait(HANG)
    return release


def test_presses_go_first_and_each_kind_keeps_its_order():
    turns, done = Turns(1, lambda: None), Queue()
    release = blocked(turns)
    jobs = [(kind, number) for number in range(3) for kind in reversed(Kind)]
    for job in jobs:
        turns.add(job[0], lambda job=job: done.put(job))
    release.set()
    served = [done.get(timeout=HANG) for _ in jobs]
    assert served == sorted(jobs) and served[0] == (Kind.PRESS, 0)


def test_a_slow_job_is_left_behind_and_its_thread_then_ends(monkeypatch):
    monkeypatch.setattr(module, "SLOW", -1)
    retired, done = Queue(), threading.Event()
    turns = Turns(2, lambda: retired.put(threading.current_thread()))
    release = blocked(turns)
    turns.add(Kind.PRESS, done.set)
    turns.pass_any_slow_job()
    assert done.wait(HANG) and retired.empty()
    release.set()
    (thread := retired.get(timeout=HANG)).join(HANG)
    assert not thread.is_alive()


@pytest.mark.parametrize(("most", "slow"), [(1, -1), (2, HANG)], ids=["no room", "not slow"])
def test_otherwise_jobs_stay_on_one_thread(monkeypatch, most, slow):
    monkeypatch.setattr(module, "SLOW", slow)
    turns, threads = Turns(most, lambda: None), Queue()
    turns.add(Kind.PRESS, lambda: threads.put(threading.current_thread()))
    release = blocked(turns)
    turns.pass_any_slow_job()
    assert [job.kind for job in turns.running()] == [Kind.OPEN]
    turns.add(Kind.PRESS, lambda: threads.put(threading.current_thread()))
    release.set()
    assert threads.get(timeout=HANG) is threads.get(timeout=HANG)


def test_a_job_that_exits_ends_only_itself(caplog):
    def leave():
        raise SystemExit

    turns, done = Turns(1, lambda: None), threading.Event()
    turns.add(Kind.PRESS, leave), turns.add(Kind.PRESS, done.set)
    assert done.wait(HANG) and "turn failed" in caplog.text


def test_a_slice_of_a_long_calculation_waits_for_everything_else():
    assert Kind.of({"do": "work"}) == Kind.of({"do": "step", "action": "work"}) == max(Kind)
    assert Kind.of({"do": "step", "action": "roll"}) == Kind.of("work") == Kind.PRESS
