"""The shelf, the daily puzzle and sounds."""

import json
import time

from playwright.sync_api import expect

from shutbox_edu import Sums
from shutbox_edu.sums.facts import LEVELS, PATH
from shutbox_edu.sums.memory import Attempt
from tests.harness.browser import assert_accessible, assert_fits, button, press
from tests.harness.practice_page import LOCAL, give_voices, tap
from tests.harness.pupils import work

# Keeps the pitch of each note that is started, and whether its way to the speaker was cut.
STUB_AUDIO = """
window.notes = [];
window.contexts = window.cuts = 0;
const node = (more) => ({ connect: (next) => next, disconnect: () => cuts++, ...more });
const ramps = {
  setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {},
};
window.AudioContext = class {
  state = "suspended";
  currentTime = 0;
  constructor() { contexts++; }
  async resume() { if (navigator.userActivation.isActive) this.state = "running"; }
  createGain = () => node({ context: this, gain: { ...ramps } });
  createOscillator = () =>
    node({ frequency: {}, start() { notes.push(this.frequency.value); }, stop() {} });
};"""


def roll(server):
    with server.store() as store:
        state = store.database.value("SELECT state FROM places WHERE activity = 'puzzle'")
    return Sums.from_dict(json.loads(state)["sums"]).ask()


def heard(page):
    return page.evaluate("notes.splice(0)")


def test_a_child_sees_their_shelf_and_shuts_the_days_box(serve, device):
    server, page = serve(), device("phone")
    with server.store() as store:
        child = store.people.add_profile("Ada", "fox")
        for days_ago in (2, 1, 0):
            store.database.clock = lambda ago=days_ago: time.time() - ago * 86_400
            work(store, child, *(Attempt(fact, True) for fact in LEVELS[1].facts), activity="play")
    page.add_init_script(STUB_AUDIO)
    page.goto(server.url)
    boxes = page.get_by_role("list", name="My boxes")
    expect(boxes.get_by_role("img", name="not open yet")).to_have_count(len(PATH[1:]))
    button(page, "Ada").tap()
    expect(boxes.get_by_role("img", name="duck box, Sums to 5: filled today")).to_be_visible()
    assert_accessible(page)
    for width, height in ((844, 340), (1024, 768), (1366, 768), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page, tall=False)
        for door in page.locator(".sb-door > .sb-button").all():
            expect(door).to_be_in_viewport(ratio=0.95)

    page.get_by_role("link", name="Today's puzzle").tap()
    press(page, "Hint")
    tap(page, roll(server).tiles)
    slip = heard(page)
    tap(page, roll(server).solution)
    right = heard(page)
    press(page, "Next")
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuetext", "1 of 3")
    assert_accessible(page)
    for _ in range(2):
        heard(page)
        tap(page, roll(server).solution)
        press(page, "Next")
    shut = heard(page)
    assert slip and right and shut and len({str(slip), str(right), str(shut)}) == 3
    expect(page.get_by_role("status")).to_contain_text("new one tomorrow")
    expect(boxes.get_by_role("img")).to_have_count(len(PATH[1:]))
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_role("link", name="Puzzle shut!")).to_be_visible()


def test_sounds_wait_for_a_tap_are_remembered_and_give_way_to_the_voice(home_server, device):
    page = device("phone")
    page.add_init_script(STUB_AUDIO)
    give_voices(page, LOCAL)
    page.goto(home_server.url + "play")
    expect(button(page, "Sounds")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("contexts") == 0
    press(page, "Roll")
    assert heard(page)
    press(page, "Sounds")
    page.goto(home_server.url + "practice")
    expect(button(page, "Sounds")).to_have_attribute("aria-pressed", "false")
    tap(page, 19)
    assert not heard(page) and page.evaluate("contexts") == 0
    press(page, "Sounds")
    assert heard(page)
    press(page, "Read aloud")
    assert page.evaluate("cuts") == 1
    page.evaluate("spoken.length = 0")
    tap(page, 19)
    assert page.evaluate("spoken") and not heard(page)
