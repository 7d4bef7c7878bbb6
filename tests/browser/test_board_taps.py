"""Real dice and Settings, tapped by their place on the screen."""

from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import answered, assert_accessible, assert_fits, button, middle, press
from tests.harness.fingers import taps
from tests.harness.screen_sizes import SIZES

PLACES = """() => [...document.querySelectorAll(".sb-faces button, .sb-actions button")]
  .map((key) => key.getBoundingClientRect().toJSON())"""
# The page's timers wait until `elapse()`, which says whether the computer was asked to play.
TIMERS = """() => {
  const due = [], send = WebSocket.prototype.send;
  let asked = false;
  window.setTimeout = (action) => { due.push(action); };
  WebSocket.prototype.send = function (data) {
    asked ||= (data.trim ? data : new TextDecoder().decode(data)).includes('"do":"computer"');
    send.call(this, data);
  };
  window.elapse = () => { due.pop()(); return asked; };
}"""


def tap(page, name):
    page.touchscreen.tap(*middle(button(page, name)))


def test_real_dice_keys_stay_still_and_a_wrong_die_or_roll_is_taken_back(open_board):
    page = open_board()
    board.start(page, "Match", Use=True, Show=True, Who="Red")
    tap(page, "Roll")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        before = page.evaluate(PLACES)
        tap(page, "Enter 6")
        expect(page.get_by_role("img", name="Die showing 6")).to_be_visible()
        assert page.evaluate(PLACES) == before, (width, height)
        tap(page, "Undo")
        expect(page.get_by_role("img", name="Die showing 6")).to_have_count(0)
    three = middle(button(page, "Enter 3"))
    answered(page, lambda: taps(page, three, three))
    assert board.faces(page) == [3, 3]
    board.step(page)
    answered(page, lambda: tap(page, "Undo"))
    expect(page.get_by_role("status")).to_contain_text("Taken back: 3 and 3.")
    assert board.tiles(page, ".sb-tile.sb-down") == []


def test_settings_never_ends_a_match_without_asking(open_board):
    page = open_board("phone")
    board.start(page, "Match", Use=True, Who="Red")
    board.enter(page, 1, 1), board.step(page), board.enter(page, 1, 1)
    points, question = page.locator(".sb-points"), page.get_by_role("dialog", name="Start a new")
    name = page.get_by_label("Name of player 2")

    tap(page, "Settings")
    name.fill("Tom")
    name.press("Enter")
    expect(question).to_contain_text("scores will be lost")
    assert_fits(page), assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)

    tap(page, "Settings")
    expect(name).to_have_value("Tom")
    page.touchscreen.tap(*middle(page.locator("dialog .sb-go")))
    expect(page.locator("dialog")).to_have_count(0)

    tap(page, "Settings")
    place = middle(button(page, "Start new game"))
    taps(page, place, place, between=question.wait_for)
    expect(points).to_have_text(["2", "0"])
    answered(page, lambda: tap(page, "Yes, end this game"))
    expect(points).to_have_text(["0", "0"])
    expect(page.locator(".sb-players")).to_contain_text("Tom")


def test_the_computer_waits_while_settings_is_open(open_board):
    page = open_board()
    page.evaluate(TIMERS)
    board.start(page, "Duel", **{"Player 1": "Computer, easy"})
    tap(page, "Settings")
    assert not page.evaluate("elapse()")
    tap(page, "Close")
    assert page.evaluate("elapse()")


def test_settings_offers_what_can_be_played_and_says_whose_sums_are_kept(home_server, device):
    page = device()
    page.goto(home_server.url)
    button(page, "Add me").click()
    page.get_by_role("textbox").fill("Kit")
    button(page, "That's me").click()
    page.get_by_role("link", name="Play", exact=True).click()
    button(page, "Settings").click()
    settings, tiles = page.locator("dialog"), page.get_by_role("combobox", name="Tiles")
    page.get_by_role("combobox", name="Dice").select_option(label="One die all the way")
    expect(settings).to_contain_text("can never be shut")
    tiles.select_option(label="1 to 4")
    expect(settings).not_to_contain_text("can never be shut")

    page.get_by_role("button", name="Match").click()
    page.get_by_role("textbox", name="Target").fill("abc")
    press(page, "Start new game")
    expect(settings).to_contain_text("not 'abc'")

    page.get_by_role("button", name="Duel").click()
    expect(tiles.locator("option").first).to_have_text("1 to 5")
    expect(settings).to_contain_text("In a new game, sums are kept for Kit")
    page.get_by_label("Name of player 1").fill("Tom")
    expect(settings).to_contain_text("If Kit is playing")
    page.get_by_label("Name of player 2").fill("Kit")
    press(page, "Start new game")
    expect(page.locator(".sb-tile")).to_have_count(5)
    kept = page.get_by_role("img", name="Sums are kept for Kit")
    expect(page.locator(".sb-player", has=kept)).to_contain_text("shuts")
