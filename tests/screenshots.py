"""Make the manual's pictures from the running kit: `python -m tests.screenshots`."""

import re
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from shutbox_edu import lessons
from tests.harness import board
from tests.harness.browser import button, device, launch, press
from tests.harness.desktop import Desktop
from tests.harness.lesson_page import Driver
from tests.harness.practice_page import asked, choose_level, tap
from tests.harness.server import CLASSROOM, Server
from tests.lessons.pupil import PAGES

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# The step that stands for each lesson, and how many moves into it.
SHOWN = {
    13: (lessons.RollAndShut, 3),
    12: (lessons.PartWhole, 2),
    2: (lessons.Wall, 3),
    4: (lessons.MakeTen, 1),
    19: (lessons.NumberLine, 2),
    5: (lessons.Race, 30),
    8: (lessons.Shade, 9),
    22: (lessons.Sort, 9),
    24: (lessons.TreeDiagram, 7),
    9: (lessons.Robot, 9),
}
NAMES = ("Alder", "Birch", "Cedar", "Dove", "Elm", "Finch", "Heron", "Lark")
TABS = {"grid": ["Lessons"], "games": ["Games"], "homework": ["Homework"]}


def save(page, name):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=85)


def play_and_practise(browser, server):
    page = device(browser, "laptop", has_touch=True, grain=True)
    page.goto(server.url + "practice")
    choose_level(page, "Crossing ten")
    while (question := asked(server)).kind != "add":
        tap(page, question.solution)
        press(page, "Next")
    tap(page, question.solution - 1)
    page.locator(".sb-to-move").tap()
    save(page, "practice")

    page.goto(server.url + "play")
    for _ in range(2):
        board.step(page), board.step(page)
    while not board.tiles(page):
        board.step(page)
    board.pick(page, *board.a_move(page))
    save(page, "board")


def the_lessons(browser, server):
    pictures = []
    for number, (kind, moves) in SHOWN.items():
        page = device(browser, grain=True)
        driver = Driver(page, server.url + PAGES[number].address, PAGES[number].path)
        while not isinstance(driver.step, kind):
            driver.next() if driver.view["done"] else driver.move()
        for _ in range(moves):
            if not driver.view["done"]:
                driver.move()
        pictures.append(b64encode(page.screenshot()).decode())
        page.context.close()
    page = browser.new_page(viewport={"width": 1600, "height": 852})
    tiles = "".join(f'<img width=310 src="data:image/png;base64,{each}">' for each in pictures)
    page.set_content(f'<body style="display:flex;flex-wrap:wrap;gap:8px;background:peru">{tiles}')
    save(page, "lessons")


def the_dashboard(browser, server):
    page = device(browser, "laptop", grain=True)
    page.goto(server.teacher_url)
    page.get_by_text(re.compile(r"^[1-9]\d* of 24$")).wait_for()  # Who is on.
    save(page, "dashboard")
    for name, presses in TABS.items():
        for each in presses:
            press(page, each)
        save(page, name)
    page.goto("about:blank")
    page.goto(f"{server.url}teacher#tab=wall&lesson={PAGES[2].address}")
    for _ in range(3):
        press(page, "Step after")
    save(page, "projector")


def the_first_run(browser, kit):
    page = device(browser, "laptop", grain=True)
    page.goto(kit.first_page())
    page.get_by_label("Names, one to a line").fill("\n".join(NAMES))
    saving = button(page, f"Save {len(NAMES)} pupils")
    saving.wait_for()
    save(page, "names")
    saving.click()
    button(page, "Open to the class").click()
    page.get_by_text("Waiting for a tablet").wait_for()
    save(page, "first-steps")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        chromium = launch(playwright)
        with Server(data) as home:
            play_and_practise(chromium, home)
            the_lessons(chromium, home)
        with Server(data, "--demo", *CLASSROOM) as demo:
            the_dashboard(chromium, demo)
        with Desktop(Path(data, "new"), Path(data), SHUTBOX_PORT="8866") as started:
            the_first_run(chromium, started)
