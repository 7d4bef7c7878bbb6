import re

from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import (
    SIZES,
    answered,
    assert_accessible,
    assert_fits,
    button,
    press,
    resize,
)

HOSTILE = "<img src=x onerror=alert(1)>"


def check_every_size(page):
    for size in SIZES:
        resize(page, size)
        assert_fits(page)
    assert_accessible(page)


def test_solitaire_is_one_press_from_home_and_plays_to_the_end(home_server, device):
    page = device()
    page.goto(home_server.url)
    assert_accessible(page)
    page.get_by_role("link", name="Play", exact=True).tap()
    answered(page, page.locator(".sb-dice").tap)
    thrown, move = board.faces(page), board.a_move(page)
    button(page, "Tile 1").dblclick()
    expect(button(page, "Tile 1")).to_have_attribute("aria-pressed", "true")
    button(page, "Shut").dblclick(delay=150)
    expect(page.get_by_role("status")).to_contain_text("too few")
    check_every_size(page)
    board.pick(page, 1, *move)
    press(page, "Shut")
    expect(button(page, f"Tile {move[0]}, shut")).to_be_visible()
    press(page, "Undo")
    assert board.faces(page) == thrown
    board.play_out(page, board.step)
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"made \d+ sums?"))
    check_every_size(page)


def test_a_whole_game_by_keyboard_alone(open_board):
    page = open_board("laptop")
    keys, focused = page.keyboard, page.locator(":focus")
    while not button(page, "Roll").and_(focused).count():
        keys.press("Tab")
    while not button(page, "Play again").count():
        answered(page, lambda: keys.press("r"))
        if board.tiles(page):
            first, *rest = board.a_move(page)
            while focused.get_attribute("data-tile") != str(first):
                keys.press("ArrowRight")
            keys.press("Space")
            keys.type("".join(map(str, rest)))
            answered(page, lambda: keys.press("s"))
    answered(page, lambda: keys.press("Enter"))
    assert len(board.tiles(page, ".sb-tile:not(.sb-down)")) == 9
    assert page.evaluate("document.querySelector('.sb-app').contains(document.activeElement)")


def test_a_duel_to_the_end_with_a_name_shown_as_text(open_board):
    page = open_board("phone")
    board.start(page, "Duel", HOSTILE, "Blue", Tiles="1 to 5")
    expect(page.locator("[aria-current]")).to_have_text(f"{HOSTILE}raises")
    check_every_size(page)
    board.play_out(page)
    expect(page.get_by_role("status")).to_contain_text("wins!")
    assert page.locator("img").count() == 0


def test_a_match_of_eight_to_the_end(open_board):
    page = open_board()
    board.start(page, "Match", "Ana", "ana")
    expect(page.locator("dialog")).to_contain_text("Two players are called ana")
    check_every_size(page)
    page.keyboard.press("Escape")
    names = [HOSTILE, *"BCDEFGH"]
    board.start(
        page, "Match", *names, Tiles="1 to 12", Target="40", Counters="2", Dots=True, Show=True
    )
    expect(page.get_by_role("status")).to_contain_text("rolled highest")
    check_every_size(page)
    board.step(page), board.step(page)
    check_every_size(page)
    board.play_out(page)
    expect(page.get_by_role("status")).to_contain_text("wins!")
    check_every_size(page)
    button(page, "Scores").click()
    totals, counters = (
        page.locator("tfoot tr").nth(n).locator("td").all_inner_texts() for n in (0, 1)
    )
    assert max(map(int, totals)) >= 40
    assert sum(int(each.replace("−", "-")) for each in counters) == 0
    assert_accessible(page)


def test_real_dice_one_die_and_a_shut_box(open_board):
    page = open_board("phone")
    board.start(page, "Solitaire", Tiles="1 to 4", Use=True)
    expect(button(page, "One die")).to_have_count(0)
    button(page, "Roll").click()
    check_every_size(page)
    board.enter(page, 4, 5)
    board.step(page)
    board.enter(page, 1, name="One die")
    board.step(page)
    expect(page.get_by_role("status")).to_contain_text("You shut the box!")


def test_a_hint_and_a_duel_against_the_computer(open_board):
    page = open_board()
    board.start(page, "Duel", Tiles="1 to 5", **{"Player 2": "Computer, hard"})
    # The computer's pauses are for a child to follow. This page needs none.
    page.evaluate("() => { const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms / 30); }")
    for name in ("Roll", "Hint", "Hint", "Hint"):
        press(page, name)
    assert sum(board.tiles(page, ".sb-lit")) == sum(board.faces(page))
    expect(page.get_by_role("status")).to_contain_text("win")
    own = page.locator(".sb-app:not(:has(.sb-thinking)) [data-next]")
    while own.inner_text() != "Play again":
        board.step(page)
    expect(page.get_by_role("status")).to_contain_text("wins!")
