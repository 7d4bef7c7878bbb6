"""The largest box on a phone: the page asks for each slice of a long solve by itself."""

from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import assert_accessible, assert_fits, button, press
from tests.harness.lesson_page import Driver
from tests.lessons.pupil import PAGES


def test_the_board_has_real_dice_of_twelve_sides_and_works_out_a_hint(serve, device):
    page = device("phone")
    page.goto(serve().url + "play")
    board.start(page, "Solitaire", Tiles="1 to 15", Dice="Three dice", Sides="12", Use=True)
    button(page, "Roll").click()
    assert_accessible(page), assert_fits(page)
    page.keyboard.type("=0")
    press(page, "Enter 7")
    assert board.faces(page) == [12, 10, 7]
    button(page, "Hint").click()
    expect(page.get_by_role("progressbar", name="Working out the odds")).to_be_visible()
    expect(page.get_by_text("Start at 12, add 10, then add 7.")).to_be_visible()
    assert_accessible(page), assert_fits(page)
    page.keyboard.type("]\\")
    press(page, "Shut")
    assert board.tiles(page, ".sb-down") == [14, 15]


def test_a_large_game_is_simulated_in_the_lesson(serve, device):
    page = device("phone")
    pupil = Driver(page, serve().url + "lessons/26", PAGES[26].path)
    while pupil.view["at"] < 2:
        pupil.move(), pupil.next()
    pupil.move()
    for rule in ["Tiles"] * 4 + ["Dice"]:
        press(page, f"{rule}: one more")
    assert_accessible(page), assert_fits(page)
    press(page, "Predict")
    while not button(page, "Simulate").count():
        pupil.move()
    button(page, "Simulate").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("What is the exact chance?")).to_be_visible()
    press(page, "Exact answer")
    assert_accessible(page), assert_fits(page)
