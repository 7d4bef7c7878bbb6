import json

import nbformat
import pytest
from playwright.sync_api import expect

from shutbox_edu.lessons.notebooks import catalogue
from tests.harness import board
from tests.harness.browser import answered, assert_accessible, button, press
from tests.harness.downloads import chart_data
from tests.harness.lesson_page import Driver
from tests.harness.quiz_page import sit_quiz
from tests.harness.server import SHUTBOX, Process, free_port
from tests.lessons import pupil

SIDE_BY_SIDE = """import ipywidgets as widgets
import shutbox_edu as sb

board, label = sb.play(), widgets.Label()
widgets.dlink((board, "faces"), (label, "value"), lambda faces: f"The total is {sum(faces)}")
widgets.HBox([board, sb.play(), label])"""
STEPS = [
    'from shutbox_edu.lessons import *\nrolls = Rolls("Roll five times.", 5)\nrolls',
    'ours = Pool("Our rolls.", rolls)\nours',
    'Lesson("Mine", Predict("Which?", ["This", "That"]), rolls, ours)',
    'Explain("Why?")',
]
# Each run of the cell shows the next lesson or quiz. nbval runs the cells between their steps.
IN_TURN = """from shutbox_edu.lessons.notebooks import catalogue

if "pages" not in globals():
    pages = iter([*catalogue.lessons(), *catalogue.quizzes()])
*cells, last = catalogue.app_code(next(pages).path)
*setup, shown = last.splitlines()
exec("\\n".join([*cells, *setup]), names := {})
eval(shown, names)"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Its address, with a token."""
    home = tmp_path_factory.mktemp("lab")
    theme = home / "settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    theme.parent.mkdir(parents=True)
    theme.write_text(json.dumps({"theme": "JupyterLab Dark"}))
    folders = {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "spaces"}
    folders |= {"JUPYTER_RUNTIME_DIR": "run", "JUPYTER_CONFIG_DIR": "config"}
    env = {name: str(home / folder) for name, folder in folders.items()}
    (home / "work").mkdir()
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    for name, sources in {"boxes": [SIDE_BY_SIDE], "steps": STEPS, "units": [IN_TURN]}.items():
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
        nbformat.write(notebook, home / "work" / f"{name}.ipynb")
    command = [*SHUTBOX, "lab", home / "work", "--no-browser", "--port", free_port()]
    with Process(command, env) as process:
        yield process.wait_for(r"http://127.0.0.1:\d+/lab\S*token=\w+")[0]


@pytest.fixture
def visit(lab, device):
    def visit(name="", page=None):
        page = page or device("laptop")
        start, token = lab.split("/lab")[0], lab.split("token=")[1]
        own = f"{start}/lab/workspaces/{name}/tree/{name}.ipynb?token={token}"
        page.goto(own if name else lab)
        page.get_by_text("| Idle").wait_for()
        return page

    return visit


def run_all(page):
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()


def test_the_board_plays_in_jupyterlab_in_the_dark_and_keeps_its_keys(visit):
    page = visit()
    page.locator(".jp-CodeCell .cm-content").click()
    page.keyboard.press("Control+Enter")
    press(page, "Roll")
    cells = page.locator(".jp-Cell").evaluate_all("all => all.map((cell) => cell.className)")
    page.keyboard.type("".join(map(str, board.a_move(page))))  # In Lab, digits make headings.
    answered(page, lambda: page.keyboard.press("s"))
    expect(page.locator(".sb-tile.sb-down").first).to_be_visible()
    page.keyboard.type("abm")
    assert page.locator(".jp-Cell").evaluate_all("all => all.map((c) => c.className)") == cells
    assert_accessible(page, within=".sb-app")
    board.play_out(page)
    board.start(page, "Duel")
    press(page, "Roll")
    expect(button(page, "Raise")).to_be_visible()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)


def test_every_lesson_opens_and_every_kind_of_step_and_quiz_is_finished(visit, device):
    driver, finished = Driver(page := device("laptop")), set()
    visit("units", page)

    def show(notebook):
        page.locator(".jp-InputPrompt").click()
        page.keyboard.press("Control+Enter")
        expect(page.locator(".sb-app .sb-bar")).to_contain_text(notebook.title)
        return pupil.build(notebook.path)

    for notebook in catalogue.lessons():
        driver.steps = show(notebook).steps
        while driver.step and not finished >= set(map(type, driver.steps)):
            while not driver.view["done"]:
                driver.move()
            finished.add(type(driver.step))
            driver.next()
    sat = set()
    for notebook in catalogue.quizzes():
        if (paper := show(notebook).paper).infants not in sat:
            sat.add(paper.infants)
            full = f"You got {paper.out_of} out of {paper.out_of}."
            assert sit_quiz(page, paper) == ("Here are your stars!" if paper.infants else full)


def test_boards_share_an_hbox_and_one_drives_a_label(visit):
    page = visit("boxes")
    run_all(page)
    expect(button(page, "Roll")).to_have_count(2)
    one, other = (each.bounding_box() for each in page.locator(".sb-app").all())
    assert min(one["width"], other["width"]) >= 300 and one["x"] + one["width"] <= other["x"] + 1
    answered(page, button(page, "Roll").first.click)
    dice = page.get_by_role("img", name="Die showing").all()
    total = sum(int(die.get_attribute("aria-label")[-1]) for die in dice)
    label = page.locator(".widget-label", has_text=f"The total is {total}")
    assert label.evaluate("label => label.scrollWidth <= label.clientWidth")


def test_steps_are_live_under_their_cells_and_run_all_keeps_the_place(visit):
    page = visit("steps")
    page.set_viewport_size({"width": 1366, "height": 2400})
    run_all(page)
    expect(page.get_by_text("This opens when you have done")).to_be_visible()
    press(page, "Roll 5")
    expect(page.get_by_text("29 simulated classmates")).to_be_visible()
    button(page, "Start again").focus()
    page.keyboard.press("Shift+Enter")  # It runs the cell and moves on, and presses nothing.
    expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text("Our rolls.")
    expect(page.locator(".jp-InputPrompt").first).to_have_text("[5]:")
    expect(page.locator(".sb-app").first).to_contain_text("5 of 5")
    assert len(chart_data(page, "Every result")) == 150
    page.get_by_label("Your reason").press_sequentially("add 1")  # All of them are Lab's keys.
    page.keyboard.press("Enter")
    page.get_by_text("Saved. You can").wait_for()
    button(page, "That").click()
    page.get_by_text("Let's find out").wait_for()
    button(page, "Next").click()
    page.get_by_role("img", name="Step 2 of 3").wait_for()
    page.evaluate("for (const app of document.querySelectorAll('.sb-app')) app.id = 'old'")
    run_all(page)
    fresh = page.locator(".sb-app:not(#old)")
    expect(fresh).to_have_count(4)
    expect(fresh.get_by_label("Your reason")).to_have_value("add 1")
    expect(fresh.first).to_contain_text("5 of 5")
    expect(fresh.get_by_role("img", name="Step 2 of 3")).to_be_visible()
    assert_accessible(page, within=".sb-app")
