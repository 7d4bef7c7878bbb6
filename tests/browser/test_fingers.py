"""Quick fingers, a remembered voice and the Enter key, on a simulated old iPad."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

from shutbox_edu import Sums
from tests.harness import board
from tests.harness.browser import answered, button, middle, old_ipad, press
from tests.harness.fingers import HOLD, taps
from tests.harness.server import Server, until

STEPS = {
    "real": 'Rolls("Roll.", 15, real=True)',
    "rolls": 'Rolls("Roll.", 30)',
    "frames": 'MakeTen("Fill.", [(7, 6)])',
    "board": 'Board("Play.")',
    "asks": 'Predict("One?", ["Yes", "No"]), Predict("Two?", ["Yes", "No"])',
    "work": 'Talk("Hello."), Shade("Shade.", [2]), Question("How many?", 12)',
    "bars": 'race := Race("Race.", finish=2), DrawChart("Draw.", race)',
    "rings": 'HiddenTile("Find.", [(4, 1)])',
    "long": f'Question("Well?", 1, [1, 2], feedback={{2: "{"Think again. " * 9}"}})',
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for name, steps in STEPS.items():
        cell = nbformat.v4.new_code_cell(f'from shutbox_edu.lessons import *\nLesson("A", {steps})')
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), folder / f"{name}.ipynb")
    with Server(tmp_path_factory.mktemp("data"), folder) as server:
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def visit(server, device):
    def visit(address, unhurried=False):
        page = old_ipad(device(unhurried=unhurried))
        page.goto(server.url + address)
        page.locator("[data-answered]").wait_for(state="attached")
        page.evaluate("document.fonts.ready")
        return page

    return visit


def double_tap(page, name, then=None, times=2):
    """With `then`, that button has been drawn before the second tap, which strays a little."""
    x, y = middle(button(page, name))
    between = button(page, then).wait_for if then else lambda: None
    taps(page, (x, y), *[(x + 6, y - 4)] * (times - 1), between=between)


def while_slow(page, action):
    page.evaluate(HOLD)
    action()
    page.evaluate("letGo()")


def test_a_double_tap_on_check_does_not_press_next_but_keys_are_never_held_up(server, visit):
    page = visit("practice")
    taps(page, middle(button(page, "Level")))
    taps(page, middle(page.get_by_role("button", name="Sums to 5")))
    expect(page.locator("dialog")).to_have_count(0)
    with server.store() as store:
        state = store.database.value("SELECT state FROM places WHERE activity = 'practice'")
    question = Sums.from_dict(json.loads(state)["sums"]).ask()
    if question.tiles:
        page.keyboard.type("".join(map(str, question.solution)))
    else:
        double_tap(page, "1")
        expect(page.locator(".sb-sum")).to_contain_text("11")
        page.keyboard.type(str(question.solution))
    double_tap(page, "Shut" if question.tiles else "Check", then="Next")
    expect(page.get_by_role("status")).to_contain_text("Yes!")
    answered(page, lambda: taps(page, middle(button(page, "Next"))))
    page.keyboard.type("123456")
    button(page, "Clear").tap()
    button(page, "My sums").press("Enter")
    button(page, "Close").press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="My sums")).to_be_visible()


def test_a_tile_tapped_twice_stays_picked_and_its_neighbour_is_not_held_up(visit):
    page = visit("play")
    taps(page, middle(button(page, "Roll")))
    expect(button(page, "Tile 1")).to_be_enabled()
    double_tap(page, "Tile 1")
    edge = button(page, "Tile 3").bounding_box()
    x, y = edge["x"], edge["y"] + 30
    taps(page, (x - 12, y), (x + 12, y), middle(button(page, "Tile 9")))
    assert board.tiles(page, ".sb-tile[aria-pressed=true]") == [1, 2, 3, 9]


def test_a_real_double_is_entered_on_the_board(visit):
    page = visit("play")
    page.get_by_role("button", name="Settings").tap()
    taps(page, middle(page.get_by_text("Use real dice")))
    expect(page.get_by_label("Use real dice")).to_be_checked()
    page.keyboard.press("Escape")
    taps(page, middle(button(page, "Roll")))
    double_tap(page, "Enter 4")
    expect(page.get_by_role("img", name="Die showing 4")).to_have_count(2)
    assert board.a_move(page)


def test_real_dice_in_a_lesson_keep_up_with_a_finger(visit):
    page = visit("mine/real")
    reply = page.locator(".sb-reply")
    while_slow(page, lambda: double_tap(page, "Enter 4"))
    expect(reply).to_contain_text("4 + 4 = 8")
    two, five = (middle(button(page, f"Enter {face}")) for face in (2, 5))
    while_slow(page, lambda: taps(page, two, five))
    expect(reply).to_contain_text("2 + 5 = 7")
    taps(page, two, two, between=page.get_by_text("Now the other die").wait_for)
    expect(reply).to_contain_text("2 + 2 = 4")
    taps(page, two)
    expect(reply).to_contain_text("Now the other die")
    taps(page, five, five)  # A slip: the next roll has not been thrown yet.
    taps(page, two)
    expect(reply).to_contain_text("Now the other die")
    expect(page.locator(".sb-place")).to_contain_text("4 of 15")
    six, one = (middle(button(page, f"Enter {face}")) for face in (6, 1))
    taps(page, six, six, one, apart=0.3)  # The second die of one roll, and the first of the next.
    expect(reply).to_contain_text("6 + 1 = 7")
    expect(page.locator(".sb-place")).to_contain_text("6 of 15")


def test_real_dice_keys_stay_still_and_a_roll_can_be_taken_back(visit):
    page = visit("mine/real")
    reply, keys = page.locator(".sb-reply"), [button(page, name) for name in ("Enter 3", "Undo")]
    for width, height in ((1024, 768), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        three, undo = places = [middle(key) for key in keys]

        def still(words="Now the other die", places=places):
            """A key sinks for a moment under a finger, and must come back to its place."""
            expect(reply).to_contain_text(words)
            until(lambda: [middle(key) for key in keys] == places, 10, "the keys to be in place")

        taps(page, three, three, between=still)
        still("3 + 3 = 6")
        taps(page, undo)
        expect(reply).to_contain_text("3 + 3 is taken back")
        expect(page.locator(".sb-place")).to_contain_text("0 of 15")


def test_choices_stay_still_over_a_long_reply(visit):
    page = visit("mine/long")
    page.set_viewport_size({"width": 360, "height": 640})
    before = middle(button(page, "1"))
    press(page, "2")
    assert middle(button(page, "1")) == before


def test_cells_and_typing_outlast_a_reload_and_going_back(visit):
    page = visit("mine/work", unhurried=True)
    shaded = page.locator(".sb-square[aria-pressed=true]")
    press(page, "Next")
    button(page, "Red 6, blue 6: 12").tap()
    press(page, "Check")
    page.evaluate("sessionStorage.clear()")  # As on another tablet.
    page.reload()
    expect(shaded).to_have_text(["12"])
    for name in ("Red 6, blue 6: 12", "Red 1, blue 1: 2"):  # These are not checked.
        button(page, name).tap()
    press(page, "Back")
    press(page, "Next")
    expect(shaded).to_have_text(["2"])
    press(page, "Check")
    press(page, "Next")
    page.get_by_role("textbox").fill("1")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("1")


def test_bars_outlast_going_back(visit):
    page = visit("mine/bars", unhurried=True)
    while button(page, "Next").is_disabled():
        press(page, "Roll")
        dice = page.locator(".sb-mat .sb-die").all()
        press(page, str(sum(int(die.get_attribute("aria-label")[-1]) for die in dice)))
    press(page, "Next")
    bar = page.get_by_role("slider", name="Bar for 1", exact=True)
    bar.tap()
    for name in ("Check", "Back", "Next"):
        press(page, name)
    expect(bar).to_have_attribute("aria-valuenow", "1")


def test_filled_rings_are_not_called_empty_and_starting_again_asks_first(visit):
    page = visit("mine/rings", unhurried=True)
    button(page, "Ring").tap()
    press(page, "3")
    expect(page.locator(".sb-reply")).to_contain_text("Count the squares")
    for name in ("1", "Finish"):
        press(page, name)
    for keep in (button(page, "Keep my work").tap, lambda: page.keyboard.press("Enter")):
        button(page, "Start again").tap()
        keep()
        expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Look back")
    expect(page.get_by_text("4 and 1 make 5.")).to_be_visible()
    press(page, "Finish")
    button(page, "Start again").tap()
    press(page, "Clear it")
    expect(button(page, "Ring")).to_have_attribute("aria-pressed", "false")


def test_roll_and_a_frame_count_every_tap(visit):
    page = visit("mine/rolls")
    while_slow(page, lambda: double_tap(page, "Roll", times=3))
    expect(page.locator(".sb-place")).to_contain_text("3 of 30")
    page = visit("mine/frames")
    while_slow(page, lambda: double_tap(page, "Fill frame 1, which has 7"))
    expect(button(page, "Fill frame 1, which has 9")).to_be_visible()


def test_a_double_tap_in_a_lesson_goes_on_once(visit):
    page = visit("mine/board")
    while_slow(page, lambda: double_tap(page, "Roll"))
    button(page, "Shut").wait_for()
    page.wait_for_timeout(300)
    expect(page.get_by_role("alert")).to_be_empty()
    page = visit("mine/asks")
    for words in ("One?", "Two?"):
        page.get_by_role("heading", name=words).wait_for()
        answered(page, lambda: taps(page, middle(button(page, "Yes"))))
        if words == "One?":
            double_tap(page, "Next", then="Finish")
    finish = middle(button(page, "Finish"))
    done = page.get_by_role("link", name="All done")
    taps(page, finish, between=done.wait_for)
    page.evaluate("window.stayed = true")
    press(page, "Back")
    taps(page, finish, finish, between=done.wait_for)
    expect(done).to_be_visible()
    assert page.evaluate("window.stayed")


@pytest.mark.parametrize(("address", "words"), [("play", "Roll"), ("practice", "make")])
def test_a_remembered_voice_starts_at_the_first_tap_or_key(visit, address, words):
    page = visit(address, unhurried=True)
    press(page, "Read aloud")
    for touch in (lambda: page.locator(".sb-title").tap(), lambda: page.keyboard.press("x")):
        page.reload()
        expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "true")
        assert page.evaluate("heard") == []
        touch(), touch()
        (heard,) = page.evaluate("heard")
        assert words in heard
    press(page, "Roll" if address == "play" else "Hint")
    assert len(page.evaluate("heard")) == 2
    page.reload()
    press(page, "Read aloud")
    assert page.evaluate("heard") == []


def test_enter_goes_on_after_a_game_or_a_level_is_chosen(visit):
    page = visit("play", unhurried=True)
    for game, then in (("Solitaire", "Roll"), ("Duel", "Roll"), ("Match", "Start")):
        board.start(page, game)
        expect(button(page, then)).to_be_focused()
        answered(page, lambda page=page: page.keyboard.press("Enter"))
        expect(page.locator("dialog")).to_have_count(0)
    button(page, "Settings").click()
    page.keyboard.press("Escape")
    expect(button(page, "Settings")).to_be_focused()
    page = visit("practice", unhurried=True)
    button(page, "Level").click()
    answered(page, page.get_by_role("button", name="Crossing ten").click)
    expect(page.locator("[data-next]")).to_be_focused()


def test_the_second_half_of_a_double_tap_does_nothing_on_the_next_page(server, device):
    page = device(unhurried=False)
    page.clock.set_fixed_time(1)  # However long the next page takes, it is the same moment.
    page.goto(server.url + "play")
    home = page.get_by_role("link", name="Home")
    place = middle(home)
    home.tap()
    page.wait_for_url(server.url)
    page.evaluate("() => { window.taps = 0; document.body.onclick = () => { taps += 1; }; }")
    page.touchscreen.tap(*place)
    page.clock.set_fixed_time(2)
    page.touchscreen.tap(*place)
    assert page.evaluate("taps") == 1


def test_a_tap_that_follows_one_elsewhere_is_no_half_of_a_double_tap(server, device):
    page = device(unhurried=False)
    page.clock.set_fixed_time(1)
    page.goto(server.url + "play")
    home = page.get_by_role("link", name="Home")
    x, y = middle(home)
    home.tap()
    page.wait_for_url(server.url)
    page.evaluate("() => { window.taps = 0; document.body.onclick = () => { taps += 1; }; }")
    page.touchscreen.tap(x + 100, y)
    page.touchscreen.tap(x, y)
    assert page.evaluate("taps") == 2
