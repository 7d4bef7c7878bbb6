"""Every lesson, through Voila, in a real browser."""

import json
import re
from functools import partial
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from shutbox_edu.lessons.notebooks.copies import copy_notebooks
from tests.harness.browser import answered, assert_accessible, assert_fits, button, press
from tests.harness.lesson_page import VOICE, Driver
from tests.lessons import pupil


def marks(server):
    with server.store() as store:
        rows = store.database.read("SELECT activity, name, value FROM marks")
    return {(activity, name): json.loads(value) for activity, name, value in rows}


def test_every_lesson_is_completed_down_to_its_saved_exit_answer(serve, device):
    server, page, checked = serve(), device(), set()
    for number, notebook in pupil.PAGES.items():
        driver = Driver(page, server.url + notebook.address, notebook.path)
        while step := driver.step:
            if (kind := (type(step), *(b["type"] for b in driver.view["blocks"]))) not in checked:
                checked.add(kind)
                assert_accessible(page)
            assert_fits(page)
            while not driver.view["done"]:
                driver.move()
            assert_fits(page)
            driver.next()
        expect(page.get_by_role("heading", name="You finished")).to_be_visible()
        saved, last = marks(server), driver.steps[-1]
        exits = [saved[key] for key in saved if key[0] == notebook.address and "exit:" in key[1]]
        assert (last.words, True) in [(mark["question"], mark["correct"]) for mark in exits], number
        assert saved[notebook.address, "progress"]["done"]
    assert_accessible(page)
    button(page, "Start again").click()
    assert_accessible(page)
    press(page, "Clear it")
    expect(page.get_by_role("heading", name=driver.steps[0].words)).to_be_focused()


def test_a_finger_lands_in_the_region_of_a_venn_diagram_that_it_sees(serve, device):
    page, notebook = device("phone"), pupil.PAGES[22]
    driver = Driver(page, serve().url + notebook.address, notebook.path)
    while not pupil.block(driver.view, "regions"):
        driver.next() if driver.view["done"] else driver.move()
    # Each is close to an edge, or inside the box round another region.
    places = {"Neither": (45, 45), "Double only": (178, 60), "10 or more only": (262, 212)}
    places["Both"] = (160, 136)
    for placed in range(8):
        _, name = pupil.next_move(driver.view, driver.step)
        box = page.locator(".sb-regions svg").bounding_box()
        x, y = (each * box["width"] / 440 for each in places[name])
        page.wait_for_timeout(500)  # Sooner, it would be taken for a double tap.
        answered(page, partial(page.touchscreen.tap, box["x"] + x, box["y"] + y))
        assert driver.view["count"][0] == placed + 1, name


def test_a_peeped_die_is_covered_until_the_next_peep(serve, device):
    page, notebook = device(reduced_motion="reduce"), pupil.PAGES[11]
    driver = Driver(page, serve().url + notebook.address, notebook.path)
    while not (pupil.block(driver.view, "rack") or {}).get("peep"):
        driver.next() if driver.view["done"] else driver.move()
    for _ in range(2):
        expect(page.locator(".sb-cover")).to_have_css("opacity", "1")
        page.locator(".sb-cover").evaluate("cover => { cover.id = 'old'; }")
        driver.move("button", "Peep")
        delay = "cover => cover.getAnimations()[0].effect.getTiming().delay"
        assert page.locator(".sb-cover:not(#old)").evaluate(delay) == 1600


def test_an_infant_taps_is_read_to_and_keeps_their_place(serve, device):
    server, page = serve(), device()
    page.add_init_script(VOICE)
    page.goto(server.url + "lessons/3")
    button(page, "Read aloud").tap()
    assert "Misconceptions" not in page.content() and "Which tile" not in page.content()
    for name in ("4", "16", "Next", "5"):  # The first tap is a stray one.
        answered(page, button(page, name).tap)
    expect(page.get_by_text("5 is the whole")).to_be_visible()
    spoken = page.evaluate("said")
    assert "What is hiding?" in spoken[0] and "5 is the whole" in spoken[-1]
    button(page, "Ring").tap()
    expect(button(page, "Ring")).to_have_text("1")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_role("heading", name="Which tile is hiding?")).to_be_visible()
    press(page, "Back")
    expect(button(page, "16")).to_have_attribute("aria-pressed", "true")


def test_a_sideways_phone_keeps_the_buttons_and_the_reply_in_sight(serve, device):
    page, notebook = device("phone"), pupil.PAGES[2]
    page.set_viewport_size({"width": 740, "height": 360})
    driver = Driver(page, serve().url + notebook.address, notebook.path)
    driver.move()
    driver.next()
    expect(button(page, "Hint")).to_be_in_viewport(ratio=1)
    driver.move("tiles", [9], "Add")
    reply, buttons = (page.locator(part).bounding_box() for part in (".sb-reply p", ".sb-onward"))
    assert 0 <= reply["y"] <= buttons["y"] - reply["height"]
    expect(page.locator('.sb-tile[aria-pressed="true"]')).to_have_count(1)
    driver.move("button", "Hint")
    expect(page.locator('.sb-tile[aria-pressed="true"]')).to_have_count(0)


def test_the_how_to_gives_a_lesson_that_is_listed_and_works_by_keyboard(serve, device, tmp_path):
    manual = Path(__file__).parents[2] / "docs/python/writing-lessons.md"
    how_to = manual.read_text(encoding="utf-8")
    makers = {"markdown": nbformat.v4.new_markdown_cell, "python": nbformat.v4.new_code_cell}
    found = re.findall(r"```(markdown|python)\n(.*?)```", how_to, re.DOTALL)
    folder = tmp_path / "my-lessons"
    copy_notebooks(folder, for_teacher=True)
    cells = [makers[kind](source) for kind, source in found]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "doubles.ipynb")
    changed = folder / "addition" / pupil.PAGES[1].path.name
    text = changed.read_text(encoding="utf-8").replace("Splitting numbers", "Our own splits")
    changed.write_text(text, encoding="utf-8")
    server, page = serve(folder), device("laptop")
    page.goto(server.url)
    expect(page.locator('a[href*="mine/"]')).to_contain_text(["Doubles", "Our own splits"])
    expect(page.locator('a[href*="mine/"]')).to_have_count(2)
    page.get_by_role("link", name="Doubles Ages 11").click()

    def keys(*names):
        for name in names[:-1]:
            page.keyboard.press(name)
        answered(page, lambda: page.keyboard.press(names[-1]))

    button(page, "1").focus()
    keys("Tab", "Space")
    for _ in range(1 + 30 + 3):  # Enter does the obvious thing: Next, each Roll, and Next again.
        keys("Enter")
    expect(page.get_by_role("heading", name="Why are doubles rare?")).to_be_focused()
    keys("Enter", *"Few", "Enter")
    expect(button(page, "Next")).to_be_enabled()
    keys("Enter")
    expect(page.get_by_role("heading", name="double 6")).to_be_focused()
    keys("Tab", *"1/6", "Enter")
    expect(page.get_by_text("That is the chance of any double.")).to_be_visible()
    keys("Control+a", *"1 in 36", "Enter")
    mark = marks(server)["mine/doubles", "exit:1"]
    assert (mark["answer"], mark["correct"], mark["solved"]) == ("1/6", False, True)


def test_the_grid_and_the_bars_work_by_keyboard(serve, device, tmp_path):
    source = """from shutbox_edu.lessons import DrawChart, Lesson, Race, Shade
race = Race("Race.", finish=2)
Lesson("Keys", Shade("Shade.", [3]), race, DrawChart("Draw.", race))"""
    path = tmp_path / "keys.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), path)
    page = device("laptop")
    driver = Driver(page, serve(tmp_path).url + "mine/keys", path)
    button(page, "Red 1, blue 1: 2").focus()
    for key in ("ArrowRight", "Space", "ArrowDown", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    answered(page, lambda: button(page, "Check").press("Enter"))
    driver.next()
    while not driver.view["done"]:
        driver.move()
    driver.next()
    for height in pupil.next_move(driver.view, driver.step)[1]:
        for key in ("Tab", "ArrowLeft", *["ArrowRight"] * height):
            page.keyboard.press(key)
    answered(page, lambda: page.keyboard.press("Enter"))
    expect(page.get_by_text("Every bar matches its tally.")).to_be_visible()


def test_a_mistyped_picture_shuts_nobody_out_and_answers_read_as_fractions(serve, device, tmp_path):
    source = """import shutbox_edu as sb
from shutbox_edu.lessons import Lesson, Question, Talk, draw
Lesson(
    "Slips",
    Question("Is it?", "Yes", ["Yes", "No"]),
    Talk("Look.", picture=lambda: draw.rwo(1)),
    Question("A 7?", sb.chance(7), ["1/11", "1/6"]),
    Question("A double?", 1 / 6),
)"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    nbformat.write(notebook, tmp_path / "slips.ipynb")
    page = device()
    page.goto(serve(tmp_path).url + "mine/slips")
    for name in ("Yes", "Next"):
        press(page, name)
    page.reload()
    expect(page.get_by_text("The picture for this step cannot be drawn")).to_be_visible()
    for name in ("Back", "Next", "Next", "1/6", "Next"):
        press(page, name)
    for wrong in ("1/2", "1/3"):
        page.get_by_role("textbox").fill(wrong)
        press(page, "Check")
    press(page, "Show me")
    expect(page.get_by_text("The answer is 1/6.")).to_be_visible()
