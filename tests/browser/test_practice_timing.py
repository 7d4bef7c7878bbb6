"""What the page counts as thinking time. Its stopwatch runs on a clock that the test moves."""

import json

import pytest
from playwright.sync_api import expect

from tests.harness.browser import button
from tests.harness.fingers import HOLD
from tests.harness.practice import right, wrong
from tests.harness.practice_page import LOCAL, give_voices, work_through
from tests.harness.server import until
from tests.harness.sittings import Sitting

CLOCK = """(() => {
  const quick = new Map(), { setInterval: start, clearInterval: stop } = window;
  let now = 0;
  performance.now = () => now;
  window.setInterval = (tick, wait) => {
    const id = start(tick, wait);
    if (wait <= 100) quick.set(id, tick);
    return id;
  };
  window.clearInterval = (id) => (quick.delete(id), stop(id));
  window.sleep = (seconds) => (now += seconds * 1000);
  window.pass = (seconds) => {
    for (let step = 0; step < seconds * 10; step++) {
      now += 100;
      for (const tick of quick.values()) tick();
    }
  };
})()"""
HIDE = "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })"


@pytest.fixture
def records(home_server):
    with home_server.store() as store:
        yield store


@pytest.fixture
def sitting(home_server, records, device):
    """At a level whose answers are all typed."""
    page = device()
    page.add_init_script(CLOCK)
    give_voices(page, LOCAL)
    sitting = Sitting(home_server, records, page, level=8)
    sitting.sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sitting.sent.append))
    sitting.open()
    return sitting


def wait(sitting, seconds):
    sitting.page.evaluate("(seconds) => pass(seconds)", seconds)


def answer(sitting):
    """Answer rightly and go on. Gives the seconds that were stored, if any."""
    question = sitting.question
    before = sitting.here.journal.memories().get(question.fact)
    sitting.tap(*sitting.places(right(question)))
    sitting.tap(sitting.place("Next"))
    times = sitting.here.journal.memories()[question.fact].times
    return None if times == (before.times if before else ()) else times[-1]


def times_sent(sitting):
    frames = (each if isinstance(each, bytes) else each.encode() for each in sitting.sent)
    return sum(b'"ms"' in frame for frame in frames)


def test_only_time_with_the_question_in_front_of_the_child_counts(sitting, records):
    page = sitting.page

    def hidden(on):
        page.evaluate(HIDE, on)

    def paused(on):
        records.people.pause(sitting.group, on)
        expect(page.get_by_text("Look at your teacher")).to_have_count(int(on))

    def in_a_dialog(on):
        button(page, "My sums" if on else "Close").press("Enter")

    def listening(on):
        page.evaluate("(on) => { speechSynthesis.speaking = on; }", on)

    def offline(on):
        page.context.set_offline(on)
        until(lambda: page.evaluate("navigator.onLine") != on)

    def cut_off(on):
        page.evaluate(HOLD if on else "letGo()")
        expect(page.get_by_text("Reconnecting")).to_have_count(int(on))

    answer(sitting)
    for seconds, away in enumerate([hidden, paused, in_a_dialog, listening, offline, cut_off], 1):
        wait(sitting, seconds)
        away(True)
        wait(sitting, 30)
        away(False)
        wait(sitting, 1)
        assert answer(sitting) == pytest.approx(seconds + 1, abs=0.15), away.__name__
    wait(sitting, 9)
    page.evaluate("sleep(60)")  # A lid was shut, and no script ran.
    assert answer(sitting) == pytest.approx(9, abs=0.15)

    listening(True)  # A voice that never stops must not make a slow answer look instant.
    wait(sitting, 20)
    assert answer(sitting) is None
    listening(False)
    page.evaluate("Object.defineProperty(navigator, 'onLine', { value: false })")
    answer(sitting)  # Nor must a laptop with no network, which is serving itself.
    wait(sitting, 11)
    assert answer(sitting) == pytest.approx(11, abs=0.15)


def test_no_time_is_sent_after_a_reload_or_a_slip_or_with_timing_off(sitting, records):
    page = sitting.page
    wait(sitting, 2)
    assert answer(sitting) is None  # It was on show when the page opened.
    wait(sitting, 20)
    sitting.open()
    wait(sitting, 2)
    assert answer(sitting) is None and times_sent(sitting) == 0

    shown = page.locator(".sb-app").inner_html()
    wait(sitting, 25)
    assert page.locator(".sb-app").inner_html() == shown  # So no clock shows.
    assert answer(sitting) == 25 and times_sent(sitting) == 1

    sitting.tap(*sitting.places(wrong(sitting.question)))
    work_through(page)
    assert answer(sitting) is None and times_sent(sitting) == 2  # The slip's, but not the retry's.

    records.people.set_line([sitting.pupil], None)
    sitting.tap(sitting.place("Read aloud"))  # Any press brings the teacher's choice.
    for _ in range(2):
        wait(sitting, 3)
        assert answer(sitting) is None and times_sent(sitting) == 2
    sql = "SELECT intent, records FROM events WHERE learner = ? ORDER BY seq DESC LIMIT 4"
    stored = records.database.read(sql, sitting.pupil)
    assert {name for row in stored for name in json.loads(row["intent"])} == {"do", "number"}
    assert [each["seconds"] for row in stored for each in json.loads(row["records"])] == [None] * 2
