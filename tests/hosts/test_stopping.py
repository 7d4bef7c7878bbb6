"""Stopping a runaway cell. The clock ticks each time that it is read."""

import sys
from itertools import count
from types import SimpleNamespace

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.hosts.lite.kernel.stopping import MOST_LETTERS, SECONDS, Stopped, Watchdog


@pytest.fixture
def cell():
    """Run code, with a look at each of its lines where a browser would give a signal."""
    names = {}
    watchdog = Watchdog(names, count().__next__)

    def trace(frame, _event, _argument):
        if frame.f_globals is names:
            watchdog.look(frame)
            return trace

    def cell(code, wanted=None):
        watchdog.start(wanted)
        before = sys.gettrace()
        sys.settrace(trace)
        try:
            exec(code, names)
        finally:
            sys.settrace(before)
            watchdog.finish()

    cell.names, cell.watchdog = names, watchdog
    names["seconds"] = watchdog.allow
    return cell


def test_an_endless_loop_is_stopped_at_its_line_even_if_it_catches_errors(cell):
    code = "def spin():\n global n\n while True:\n  try: n += 1\n  except Exception: pass\n"
    with pytest.raises(Stopped, match=rf"ran for {SECONDS} seconds.*at line \d, in spin"):
        cell(f"{code}n = 0\nspin()")
    assert cell.names["n"] > 0
    cell("n = 'next'")
    assert cell.names["n"] == "next"


def test_a_cell_may_ask_for_longer_for_itself_alone(cell):
    slow = "for n in range(30):\n pass"
    cell(f"seconds('120')\n{slow}")
    with pytest.raises(Stopped):
        cell(slow)
    with pytest.raises(ShutboxError, match="like this: %seconds 120"):
        cell("seconds('two')")


def test_stop_ends_it_at_once_but_never_ipythons_own_code(cell):
    with pytest.raises(Stopped, match="You stopped this at line"):
        cell("while True: pass", wanted=lambda: False)
    cell.watchdog.start(lambda: False)
    assert cell.watchdog.look(sys._getframe()) is None


def test_output_keeps_its_order_in_batches_and_a_flood_is_stopped(cell):
    sent = []
    out, err = (SimpleNamespace(write=lambda text, n=n: sent.append((n, text))) for n in (1, 2))
    pictures = SimpleNamespace(publish=sent.append)
    cell.watchdog.ration(out, err, pictures)
    cell.watchdog.start()
    for stream, text in [(out, "a"), (out, "b"), (err, "c")]:
        stream.write(text)
    pictures.publish("picture")
    assert sent == [(1, "ab"), (2, "c"), "picture"]
    with pytest.raises(Stopped, match="printed 50,000 letters"):
        out.write("x" * 10**6)
    assert len(sent[-1][1]) == MOST_LETTERS - 3
    with pytest.raises(Stopped, match="showed 200 things"):
        for _ in range(200):
            pictures.publish("picture")
