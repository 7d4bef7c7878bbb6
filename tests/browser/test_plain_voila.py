"""The notebooks under `voila` itself, and under JupyterLab's Voila preview."""

import json
import shutil
import sys
from pathlib import Path
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

from shutbox_edu.hosts import voila as host
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.language.direction import isolated
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records import Store
from tests.harness import board
from tests.harness.browser import (
    SCHOOL_HOST,
    SIZES,
    answered,
    assert_accessible,
    assert_fits,
    button,
    old_ipad,
    press,
    resize,
)
from tests.harness.downloads import chart_data
from tests.harness.notebooks import IMAGE, code, prose
from tests.harness.pseudo import MIRRORED, english_in, spelt
from tests.harness.pupils import enrol
from tests.harness.server import OWN_SOCKETS, Process, free_port, listening, until

LESSON = "probability/06-the-sample-space.ipynb"


NOT_FOR_PUPILS = [
    prose("SECRET note", "teacher"),
    *(code("open('ran', 'w')", tag) for tag in ("Teacher", "exercise", "check")),
]
OWN = {
    "quiz": [
        new_markdown_cell("# A quiz\n\nSECRET prose"),
        new_code_cell("%%time\nfrom shutbox_edu.lessons import *\nprint('SECRET output')"),
        new_code_cell("step = Question('Which number?', 918273)  # SECRET source\nstep"),
        *NOT_FOR_PUPILS,
        new_code_cell("rolls = Rolls('Roll.', 5)"),
        new_code_cell("Lesson('A quiz', step, Explain('Why?'), rolls, Pool('Ours.', rolls))"),
    ],
    "prose": [
        new_markdown_cell("# Sevens\n\nThe chance is $\\frac{1}{6}$.\n\n![A dot](dot.png)"),
        new_code_cell("import shutbox_edu as sb  # SECRET Lesson(\nprint('<b>Printed</b>')\n6 * 6"),
        *NOT_FOR_PUPILS,
        new_code_cell("display({'text/html': '<i>Rich</i>', 'text/plain': 'SECRET'}, raw=True)"),
        new_code_cell("sb.simulate(sb.best, games=100, seed=1)"),
        new_code_cell("import ipywidgets\nipywidgets.Button(description='Stock', icon='check')"),
        new_code_cell("sb.play()"),
    ],
    "words": [new_markdown_cell("# Only words"), new_code_cell("6 * 7")],
    "image": [new_code_cell(IMAGE)],
    "typo": [new_code_cell("SECRET_name")],
    "refused": [new_code_cell("import shutbox_edu as sb\nsb.practice(level=99)")],
    "library": [new_code_cell("import no_such_library")],
}
WITH_NO_METADATA = {
    "bare-lesson": [*OWN["quiz"], prose("## Answers\n\nSECRET 918273", "teacher")],
    "bare-other": [code("import shutbox_edu\nprint('Shown')"), prose("SECRET", "teacher")],
    "not-ours": [code("print('Shown')"), prose("A note for staff", "teacher")],
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """The notebooks, a class, and this checkout's template where Jupyter looks for one."""
    home = tmp_path_factory.mktemp("voila")
    template = Path(host.__file__).with_name("template")
    shutil.copytree(template, home / "jupyter/voila/templates/shutbox")
    shutil.copytree(template.with_name("settings"), home / "config")
    shutil.copytree(catalogue.KIT, home / "notebooks")
    (home / "notebooks/own").mkdir()
    Image.new("RGB", (9, 9)).save(home / "notebooks/own/dot.png")
    for name, cells in OWN.items():
        notebook = new_notebook(cells=cells, metadata={"voila": {"template": "shutbox"}})
        nbformat.write(notebook, home / f"notebooks/own/{name}.ipynb")
    for name, cells in WITH_NO_METADATA.items():
        nbformat.write(new_notebook(cells=cells), home / f"notebooks/own/{name}.ipynb")
    store = Store(home / "data")
    enrol(store, "Adaeze", "Benedikt", called="Kingfishers")
    store.close()
    return home


class Voila(Process):
    def __init__(self, home, *arguments, program="voila", ip="--Voila.ip"):
        self.port = free_port()
        self.url = f"http://{SCHOOL_HOST}:{self.port}/"
        folders = {"JUPYTER_PATH": "jupyter", "SHUTBOX_DATA": "data", "IPYTHONDIR": "ipython"}
        folders |= {"JUPYTER_RUNTIME_DIR": "run", "JUPYTER_CONFIG_DIR": "config"}
        flags = ["--no-browser", f"--port={self.port}", f"{ip}=127.0.0.1", *OWN_SOCKETS]
        command = [sys.executable, "-m", program, *arguments, *flags]
        super().__init__(command, {name: str(home / to) for name, to in folders.items()}, home)

    def start(self):
        super().start()
        until(lambda: listening(self.port), what="Voila").close()
        return self

    def page(self, name):
        return f"{self.url}voila/render/{name}"


@pytest.fixture(scope="module")
def voila(home):
    with Voila(home, "notebooks") as server:
        yield server


def visit(page, url):
    """Open a page, and give a function for all that it has been sent, less the kit's scripts."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(str(f))))
    html = page.goto(url).text()
    return lambda: html + "".join(frames)


def assert_fills(page, tmp_path, tall=True):
    for size, (width, _) in SIZES.items():
        resize(page, size)
        assert page.locator(".sb-app.sb-served").bounding_box()["width"] == width
        assert_fits(page, tall)
        page.screenshot(path=tmp_path / f"{size}.png")
    page.set_viewport_size({"width": 1024, "height": 768})
    assert_fits(page, tall)
    page.screenshot(path=tmp_path / "sideways.png")
    expect(page.get_by_role("link")).to_have_count(0)
    assert_accessible(page)


def test_a_page_is_in_the_browsers_language(pseudo_languages, home, device):
    with Voila(home, "notebooks") as server:
        page = device(locale=MIRRORED)
        page.goto(server.page("play.ipynb"))
        expect(button(page, isolated(spelt("Roll", MIRRORED)))).to_be_visible()
        expect(page.locator("html")).to_have_attribute("dir", "rtl")
        page.goto(server.page("own/typo.ipynb"))
        assert not english_in(page.get_by_role("alert").inner_text())


def test_one_lesson_from_another_folder_is_the_app_alone(home, device, tmp_path):
    with Voila(home, home / "notebooks" / LESSON) as server:
        page = old_ipad(device())
        sent = visit(page, server.url)
        expect(page.locator(".sb-words")).to_be_visible()
        assert page.title() == catalogue.Page("", catalogue.KIT / LESSON).title
        assert page.locator("#sb-cells > :visible").count() == 1
        assert_fills(page, tmp_path)
        for cell in catalogue.read(catalogue.KIT / LESSON)["cells"]:
            if cell["cell_type"] == "code" or catalogue.tags(cell):
                assert json.dumps(catalogue.source(cell))[1:-1] not in sent()
        assert "<Lesson" not in sent() and "u003cLesson" not in sent()


def test_a_lesson_is_marked_with_no_secret_sent_and_no_tagged_cell_run(voila, home, device):
    page = device()
    sent = visit(page, voila.page("own/quiz.ipynb"))
    page.get_by_role("textbox").fill("5")
    press(page, "Check")
    assert "comm_msg" in sent() and "SECRET" not in sent() and "918273" not in sent()
    page.get_by_role("textbox").fill("918273")
    press(page, "Check")
    press(page, "Next")
    expect(page.get_by_text("This is not shown to a teacher.")).to_be_visible()
    page.get_by_label("Your reason").fill("It is.")
    assert "It is." not in page.evaluate("JSON.stringify(sessionStorage)")
    button(page, "Save").click()
    page.get_by_text("Saved. You can").wait_for()
    for name in ("Next", "Roll 5", "Next"):
        press(page, name)
    assert chart_data(page, "The counts")["Count"].sum() == 150
    press(page, "Finish")
    expect(button(page, "Start again")).to_be_visible()
    expect(page.get_by_role("link")).to_have_count(0)
    assert not (home / "notebooks/own/ran").exists()


def test_the_board_plays_and_a_page_that_is_left_ends_its_kernel(voila, device, tmp_path):
    page = old_ipad(device())
    page.goto(voila.page("play.ipynb"))
    press(page, "Roll")
    assert_fills(page, tmp_path)
    board.step(page)
    kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    page.goto(voila.page("practice.ipynb"))
    expect(page.locator(".sb-practice.sb-served")).to_be_visible()
    voila.wait_for(f"Kernel shutdown: {kernel}")


def test_any_other_notebook_shows_its_prose_and_outputs(voila, home, device, tmp_path):
    page = old_ipad(device("laptop"))
    sent = visit(page, voila.page("own/prose.ipynb"))
    press(page, "Roll")
    for words in ("<b>Printed</b>", "36", "Rich", "Stock"):
        expect(page.get_by_text(words, exact=True).first).to_be_visible()
    expect(page.get_by_text("100 simulated games")).to_be_visible()
    expect(page.locator(".jupyter-button .fa-check")).to_be_visible()
    expect(page.locator(".jupyter-button")).to_have_css("background-color", "rgb(238, 238, 238)")
    expect(page.locator("mjx-container")).to_be_visible()
    assert page.get_by_alt_text("A dot").evaluate("picture => picture.naturalWidth") == 9
    page.screenshot(path=tmp_path / "prose.png", full_page=True)
    assert "SECRET" not in sent() and "u003cBoard" not in sent() and "<Board" not in sent()
    assert not (home / "notebooks/own/ran").exists()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("words", "42"),
        ("typo", "Run it in JupyterLab to find the mistake."),
        ("refused", "not 99"),
        ("library", "needs the library “no_such_library”"),
    ],
)
def test_a_page_with_nothing_to_press_speaks_plainly_and_ends_its_kernel(
    voila, device, name, words
):
    page = device("phone")
    with page.expect_response("**/voila/api/shutdown/*") as ending:
        sent = visit(page, voila.page(f"own/{name}.ipynb"))
    expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator("#sb-loading")).to_have_count(0)
    assert ending.value.ok and "SECRET" not in sent() and "Traceback" not in sent()


def test_a_page_whose_kernel_never_starts_says_so(home, device):
    broken = home / "jupyter/kernels/broken"
    broken.mkdir(parents=True)
    spec = {"argv": [sys.executable, "-c", "pass"], "display_name": "", "language": "python"}
    (broken / "kernel.json").write_text(json.dumps(spec))
    metadata = {"voila": {"template": "shutbox"}}
    metadata["kernelspec"] = {"name": "broken", "display_name": "", "language": "python"}
    nbformat.write(new_notebook(cells=OWN["words"], metadata=metadata), home / "broken.ipynb")
    with Voila(home, "broken.ipynb", "--VoilaConfiguration.http_keep_alive_timeout=1") as server:
        page = device()
        page.goto(server.url, wait_until="commit")
        expect(page.get_by_text("This page has not started")).to_be_visible()
    shutil.rmtree(broken)


def unlock(page, key):
    page.get_by_label("Teacher’s key").fill(key)
    answered(page, lambda: page.keyboard.press("Enter"))


def test_the_dashboard_asks_for_the_key_then_works(voila, home, device, tmp_path):
    page = device("laptop")
    sent = visit(page, voila.page("teacher.ipynb"))
    expect(page.get_by_label("Teacher’s key")).to_be_focused()
    unlock(page, "1234")
    expect(page.get_by_text("That is not the key")).to_be_visible()
    assert_fills(page, tmp_path)
    key = Keys.of(home / "data").teacher
    assert not [each for each in (key, "Kingfishers", "Adaeze", str(home)) if each in sent()]
    page.wait_for_timeout(1000)  # The wait after one wrong key.
    unlock(page, f"http://127.0.0.1:8866/teacher?key={key}")
    press(page, "Pupils")
    expect(page.get_by_text("Adaeze")).to_be_visible()
    expect(page.get_by_text("To print, or to export marks")).to_be_visible()
    page.screenshot(path=tmp_path / "open.png")
    store = Store(home / "data")
    store.people.add_pupils(store.people.classes()[0].id, ["Caradoc"])
    store.close()
    expect(page.get_by_text("Caradoc")).to_be_visible()
    press(page, "Lock")
    expect(page.get_by_label("Teacher’s key")).to_have_value("")
    assert "Adaeze" not in page.content()


def test_as_the_servers_template_it_lists_the_notebooks_too(home, device, tmp_path):
    with Voila(home, "notebooks", "--template=shutbox", "--base_url=/maths/") as server:
        page = device("phone")
        page.goto(f"{server.url}maths/")
        page.get_by_role("link", name="probability").click()
        assert_accessible(page)
        page.screenshot(path=tmp_path / "list.png")
        page.get_by_role("link", name="Back").click()
        page.get_by_role("link", name="play").click()
        press(page, "Roll")
        assert page.goto(f"{server.url}maths/voila/render/absent.ipynb").status == 404


def test_jupyterlabs_preview_is_the_same_app(home, device):
    flags = ["--allow-root", "--IdentityProvider.token=trial", "--ServerApp.root_dir=notebooks"]
    with Voila(home, *flags, program="jupyterlab", ip="--ip") as lab:
        lab.url = lab.url.replace(SCHOOL_HOST, "127.0.0.1")
        page = device("laptop")
        sent = visit(page, lab.page("own/quiz.ipynb?token=trial"))
        page.get_by_role("textbox").fill("5")
        press(page, "Check")
        assert "SECRET" not in sent() and "918273" not in sent()
        for name in ("own/bare-lesson.ipynb", f"{LESSON}?template=lab"):
            sent = visit(page, lab.page(name))
            assert not [word for word in ("SECRET", "Answers", "Misconceptions") if word in sent()]
        page.goto(lab.page("own/prose.ipynb"))
        press(page, "Roll")
        assert page.get_by_alt_text("A dot").evaluate("picture => picture.naturalWidth") == 9


@pytest.mark.parametrize(
    "name",
    ["own/bare-lesson.ipynb", "own/bare-lesson.ipynb?template=lab", f"{LESSON}?template=lab"],
)
def test_a_lesson_shows_no_answer_whatever_template_is_asked_for(voila, device, name):
    page = device()
    sent = visit(page, voila.page(name))
    expect(page.locator(".sb-words")).to_have_count(1)
    assert not [
        word for word in ("SECRET", "918273", "Answers", "Misconceptions") if word in sent()
    ]


def test_other_notebooks_keep_their_template_and_lose_only_the_kits_teacher_cells(voila):
    def page(name):
        with urlopen(voila.page(f"own/{name}").replace(SCHOOL_HOST, "127.0.0.1")) as reply:
            return reply.read().decode()

    ours = page("bare-other.ipynb")
    assert "jp-Notebook" in ours and "Shown" in ours and "SECRET" not in ours
    assert "A note for staff" in page("not-ours.ipynb")
    assert "reveal" in page("not-ours.ipynb?template=reveal")


def test_a_widget_with_binary_data_shows(voila, device):
    page = device()
    page.goto(voila.page("own/image.ipynb"))
    is_wide = "(width) => document.querySelector('.widget-image')?.naturalWidth === width"
    page.wait_for_function(is_wide, arg=3)
    with page.expect_event("websocket") as connected:
        page.reload()
    connected.value.wait_for_event("framesent", lambda frame: b"control{" in frame)  # A heartbeat.
    connected.value.wait_for_event("framereceived", lambda frame: b"control{" in frame)
    page.get_by_role("button", name="Wider").click()
    page.wait_for_function(is_wide, arg=9)
