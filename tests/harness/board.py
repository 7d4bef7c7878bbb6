"""Playing the board in a browser from what is on the screen, as a child would."""

import re

from playwright.sync_api import expect

from shutbox_edu.rules.tiles import moves
from tests.harness.browser import answered, button, press
from tests.harness.server import until

# A whole game is too slow by mouse, so each of its moves is read and made inside the page.
READ = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [next] = all("[data-next]");
  return next && !all(".sb-tile[aria-pressed=true]").length && [
    next.innerText,
    all(".sb-tile:not([aria-disabled])").map((tile) => Number(tile.dataset.tile)),
    all(".sb-dice [role=img]").map((die) => Number(die.ariaLabel.match(/\\d+$/))),
  ];
}"""
MAKE = """async (tiles) => {
  const app = document.querySelector(".sb-app[data-answered]");
  const before = app.dataset.answered;
  for (const tile of tiles) app.querySelector(`.sb-tile[data-tile="${tile}"]`).click();
  app.querySelector("[data-next]").click();
  for (let waits = 0; app.dataset.answered === before; waits++) {
    if (waits > 12_000) throw new Error("The press was not answered");
    await new Promise((done) => setTimeout(done, 10));
  }
}"""


def faces(page):
    names = page.locator(".sb-dice [role=img]").evaluate_all("dice => dice.map((d) => d.ariaLabel)")
    return [int(re.fullmatch(r"Die showing (\d+)", name)[1]) for name in names]


def tiles(page, selector=".sb-tile:not([aria-disabled])"):
    return page.locator(selector).evaluate_all(
        "all => all.map((tile) => Number(tile.dataset.tile))"
    )


def a_move(page):
    return moves(frozenset(tiles(page)), sum(faces(page)))[0]


def pick(page, *numbers):
    for number in numbers:
        page.get_by_role("button", name=re.compile(rf"^Tile {number}(, shut)?$")).click()


def step(page):
    """Do the next thing, by mouse, once there is one. False when the game is over."""
    following = page.locator("[data-next]")
    name = following.inner_text()
    if name == "Play again":
        return False
    if name in ("Shut", "Raise"):
        pick(page, *a_move(page))
    answered(page, following.click)
    picks_are_played(page)
    return True


def picks_are_played(page):
    """At a table each pick is sent too, and its answer may come before the move's."""
    expect(page.locator(".sb-tile[aria-pressed=true]")).to_have_count(0)


def quick_step(page):
    """As `step`, with no mouse."""
    name, open_tiles, thrown = until(lambda: page.evaluate(READ), 120, "the next thing to do")
    if name == "Play again":
        return False
    moving = name in ("Shut", "Raise")
    page.evaluate(MAKE, moves(frozenset(open_tiles), sum(thrown))[0] if moving else [])
    return True


def play_out(page, step=quick_step):
    for _ in range(1000):
        if not step(page):
            return
    raise AssertionError("The game did not end")


def start(page, game, *names, **fields):
    """Choose a game in Settings. Fields are named by the start of their label."""
    button(page, "Settings").click()
    page.get_by_role("button", name=game).click()
    for seat, name in enumerate(names, 1):
        if not (box := page.get_by_label(f"Name of player {seat}", exact=True)).count():
            button(page, "Add player").click()
        box.fill(name)
    for label, value in fields.items():
        control = page.locator("dialog :is(input, select)").and_(
            page.get_by_label(re.compile(f"^{label}"))
        )
        if value is True:
            answered(page, control.check)
        elif control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(value)
    press(page, "Start new game")


def enter(page, *thrown, name="Roll"):
    """Enter real dice."""
    button(page, name).click()
    for face in thrown[:-1]:
        button(page, f"Enter {face}").click()
    press(page, f"Enter {thrown[-1]}")
