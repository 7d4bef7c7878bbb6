"""What a class does, in real WebKit and Firefox, and in WebKit as a simulated iPadOS 16."""

import json
import os
import re
import time
from contextlib import ExitStack, closing
from string import ascii_uppercase

import nbformat
import pytest

from shutbox_edu import Sums
from shutbox_edu.records.python_work import Notebooks
from shutbox_edu.rules.tiles import moves
from tests.harness import site
from tests.harness.engines import FIND, Firefox, WebKit
from tests.harness.gateway import Gateway
from tests.harness.notebook_client import notebook_of
from tests.harness.notebook_page import fetched
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM, Server, until

ENGINES = {"webkit": [WebKit], "firefox": [Firefox], "old-ipad": [WebKit, "old-ipad.js"]}
ENTER = "\ue007"
OWN_NOTEBOOK = """import ipywidgets as widgets
import shutbox_edu as sb

count, more = widgets.Label("Pressed 0"), widgets.Button(description="More")
more.on_click(lambda _: setattr(count, "value", f"Pressed {int(count.value[8:]) + 1}"))
display(widgets.HBox([more, count, widgets.IntSlider()]))
sb.play()"""
AS_THE_PAGE = """const script = document.createElement("script");
script.text = arguments[0];
document.head.append(script);"""
SEEN_IN_LAST_CELL = """const last = [...document.querySelectorAll(".jp-CodeCell")].at(-1);
last.scrollIntoView({ block: "nearest" });
return document.body.innerText.includes(arguments[0]);"""
PRYING = """Promise.all(["/teacher", "/python/api/call/"].map((address) =>
  fetch(address).then((answer) => answer.status, () => "refused")
)).then((read) => { document.body.dataset.read = read; })"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(OWN_NOTEBOOK)])
    nbformat.write(notebook, folder / "own.ipynb")
    with Server(tmp_path_factory.mktemp("data"), folder, *CLASSROOM, "--max-pages", 6) as server:
        with server.store() as store:
            enrol(store, "Ada")
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="module", params=ENGINES)
def window(request, tmp_path_factory):
    kind, *scripts = ENGINES[request.param]
    if not kind.installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(kind.missing)
    with ExitStack() as stack:
        gateway = stack.enter_context(closing(Gateway("watch-faults.js", "no-grain.js", *scripts)))
        window = kind(gateway, tmp_path_factory.mktemp("browser"), stack)
        window.name = request.param
        yield window


@pytest.fixture
def page(window, tmp_path):
    """It must raise no script error. A picture of how it ended is left in `tmp_path`."""
    window.gateway.faults.clear()
    yield window
    window.screenshot(tmp_path / "end.png")
    assert not window.gateway.faults


@pytest.fixture
def pupil(page, server):
    """A new pupil, who has joined the class by its code, their name and their secret pictures."""
    with server.store() as store:
        (group,) = store.people.classes()
        name = f"Zoë {ascii_uppercase[len(store.people.pupils(group.id))]}"
        store.people.add_pupils(group.id, [name])
        pupil = next(each for each in store.people.pupils(group.id) if each.name == name)
    page.visit(server.url + "join?leave=1")
    page.tap(selector="input[name=code]")
    page.type(group.code.lower())
    page.tap("Go")
    page.tap(name)
    for number, picture in enumerate(pupil.secret, 1):
        page.tap(picture)
        empty = "return document.querySelectorAll('.sb-slots > span:not(.sb-filled)').length"
        page.wait(f"{empty} === arguments[0]", len(pupil.secret) - number)
    page.see("Play")
    return pupil


def assert_fits(page):
    spare = """const { scrollWidth, scrollHeight } = document.documentElement;
    return [innerWidth - scrollWidth, innerHeight - scrollHeight];"""
    assert min(page.run(spare)) >= 0


def take_a_turn(page):
    page.press("Roll")
    if tiles := page.each(".sb-tile:not([aria-disabled])", "Number(each.dataset.tile)"):
        faces = page.each(".sb-dice [role=img]", "Number(each.getAttribute('aria-label').at(-1))")
        move = moves(frozenset(tiles), sum(faces))[0]
        for tile in move:
            page.tap(f"Tile {tile}")
        page.press("Shut")
        assert set(move) <= set(page.each(".sb-tile.sb-down", "Number(each.dataset.tile)"))


def test_a_script_error_is_noticed_and_only_the_old_ipad_lacks_new_apis(page, server):
    page.visit(server.url + "join?leave=1")
    page.run(AS_THE_PAGE, "AbortSignal.any([]); throw new Error('It has any')")
    (fault,) = page.gateway.faults
    assert ("is not a function" if page.name == "old-ipad" else "It has any") in fault
    page.gateway.faults.clear()


def test_a_pupil_joins_and_plays_a_whole_game(page, pupil):
    page.tap(selector="a[href$=play]")
    take_a_turn(page)
    assert page.each(".sb-who bdi") == [pupil.name]
    while page.each("[data-next]") != ["Play again"]:
        assert_fits(page)
        take_a_turn(page)
    page.tap("Settings")
    page.tap(selector=".sb-choice:nth-child(2)")
    page.press("Start new game")
    page.see("raises")
    assert_fits(page)


def work_through(page):
    while page.each(".sb-to-move:not([aria-disabled])", "true"):
        page.tap("Move the next one")


def test_practice_with_a_slip_and_a_double_tap(page, server, pupil):
    page.visit(server.url + "practice")
    page.tap("Level")
    page.press(selector="dialog .sb-choice:nth-child(3)")
    for made in range(3):
        with server.store() as store:
            state = store.database.value("SELECT state FROM places WHERE learner = ?", pupil.id)
        question = Sums.from_dict(json.loads(state)["sums"]).ask()
        answers = [question.tiles or 19] * (made == 2) + [question.solution]
        for answer in answers:
            typed = isinstance(answer, int)
            for name in str(answer) if typed else [f"Tile {tile}" for tile in answer]:
                page.tap(name)
            page.press("Check" if typed else "Shut", times=2 if made == 0 else 1)
            praise = "That's it." if made == 2 else "Yes!"
            page.see(praise if answer == question.solution else "Tap the picture.")
            assert_fits(page)
            work_through(page)
        assert page.each("[role=progressbar]", "each.ariaValueNow") == [str(made + 1)]
        if made < 2:
            page.press("Next")


def test_a_lesson_keeps_its_place(page, server, pupil):
    page.visit(server.url + "lessons/3")
    for name in ("16", "Next", "5"):
        page.press(name)
    page.see("5 is the whole")
    page.tap("Ring")
    assert page.each(".sb-cell[aria-pressed=true]") == ["1"]
    page.visit(server.url + "lessons/3")
    page.see("Which tile is hiding?")
    assert page.each(".sb-cell[aria-pressed=true]") == ["1"]
    page.press(str(len(page.each("button.sb-cell"))), "button:not(.sb-cell)")
    assert page.each(".sb-reply .sb-right")
    assert_fits(page)


def test_a_teachers_own_notebook_of_stock_widgets_and_a_board(page, server, pupil):
    page.visit(server.url + "mine/own")
    page.tap("More")
    page.see("Pressed 1")
    take_a_turn(page)


def test_the_dashboard_shows_a_pupils_work(page, server, pupil):
    page.tap(selector="a[href$=play]")
    page.press("Roll")
    page.visit(server.teacher_url)
    page.tap(selector=".sb-folded > summary")  # Who is on.
    page.see(pupil.name)
    page.press("Projector")
    assert re.search(r"[1-9]\d* rolls? from", page.each("main")[0])
    page.press("Dashboard")
    page.press("Pupils")
    page.tap(selector=".sb-field input")
    page.type(page.name + ENTER)
    page.wait(FIND, "li bdi", page.name)
    for tab in ("Lessons", "Sums"):
        page.press(tab)
    page.press("Projector")
    page.press("Dashboard")
    page.press("Join page")
    page.wait("return document.querySelector('.sb-class-code')")


def test_the_static_site_plays_practises_and_resumes(page, host):
    page.visit(host.site)
    if page.name == "old-ipad":  # Pyodide needs 16.4.
        page.see("This browser is too old")
        return
    page.tap("Add me")
    page.tap(selector=".sb-field input")
    page.type("Ada" + ENTER)
    page.wait(FIND, ".sb-profile", "Ada")
    page.tap(selector="a[href$=play]")
    take_a_turn(page)
    shut = page.each(".sb-tile.sb-down")
    page.wait("return document.querySelector('[data-settled=true]')")
    page.visit(f"{host.site}play/")
    page.wait(FIND, ".sb-who bdi", "Ada")
    assert page.each(".sb-tile.sb-down") == shut != []
    assert_fits(page)
    page.tap("Home")
    page.tap(selector="a[href$=practice]")
    page.press("Hint")
    work_through(page)
    for made in range(2):
        with site.store_of(page.run(site.KEPT)) as store:
            answer = site.question_in(store).solution
        page.type(str(answer) + ENTER)
        page.see("Yes!" if made else "That's it.")
        assert page.each("[role=progressbar]", "each.ariaValueNow") == [str(made + 1)]
        page.press("Next")
    assert_fits(page)


def test_a_notebook_runs_stops_and_is_handed_in_with_its_scripts_confined(page, pupil, server):
    fetched()
    loop = notebook_of("import shutbox_edu as sb\nsb.play()", "%seconds 600\nwhile True: pass")
    loop["cells"][1]["execution_count"] = None
    with server.store() as store, store.database.transaction():
        Notebooks(store.database, pupil.id).save("loop.ipynb", loop)
    notebook = server.url + "python/notebooks/index.html?path=loop.ipynb"
    page.visit(server.teacher_url)
    page.see("Projector")
    page.visit(notebook)
    page.see("do not open beside the teacher's dashboard")
    page.visit(server.teacher_url)
    page.tap("Lock")
    page.wait("return document.querySelector('.sb-doors') !== null")
    page.visit(notebook)
    if page.name == "old-ipad":
        return page.see("This browser is too old for notebooks.")
    page.wait("return document.querySelector('[data-ready=true]') !== null")
    page.press("Roll")
    page.tap("Run all")
    page.wait("return document.querySelectorAll('.sb-tile.sb-down, .sb-die.sb-blank').length")
    time.sleep(1)
    page.tap("Stop")
    page.wait(SEEN_IN_LAST_CELL, "You stopped this at line 2")
    page.see("Handed in")
    page.run(AS_THE_PAGE, PRYING)
    assert until(lambda: page.run("return document.body.dataset.read")) == "refused,403"
    until(lambda: page.gateway.faults)  # The browser reports what it has blocked.
    page.gateway.faults[:] = [each for each in page.gateway.faults if "/teacher" not in each]
