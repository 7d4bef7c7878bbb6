"""A teacher's own notebooks, where there is no drawing to look at."""

import asyncio
import json
import re
import time

import psutil
import pytest

from shutbox_edu.hosts.home import formulas
from shutbox_edu.hosts.server import fault_notices
from shutbox_edu.lessons.notebooks import catalogue
from tests.harness.client import Visitor
from tests.harness.home_page import lesson_links
from tests.harness.notebooks import IMAGE, code, prose, save
from tests.harness.server import Server

LESSON = "from shutbox_edu.lessons import Lesson, Talk\nLesson('Chat', Talk('Hello'))\n"
CHART = "display({'application/vnd.plotly.v1+json': {}, 'text/plain': 'Figure()'}, raw=True)"
OUTPUT = "import ipywidgets as w\nout = w.Output()\ndisplay(out)\n"
ENDLESS = "for _ in range(300_000):"  # Far past every cap, but a broken cap cannot fill the memory.


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("school") / "own"


@pytest.fixture(scope="module")
def server(tmp_path_factory, folder):
    folder.mkdir()
    with Server(tmp_path_factory.mktemp("data"), folder, "--base-url", "/maths/") as server:
        yield server


@pytest.fixture
def show(server, folder):
    """The page for these cells, less our own scripts and styles."""

    async def show(*cells):
        save(folder, "page", *cells)
        page = (await Visitor(server.url).fetch("mine/page")).body.decode()
        assert page.rstrip().endswith("</html>")
        return re.search(r"(?s)<main.*</main>", page)[0]

    return show


async def test_only_the_pictures_that_pupils_cells_name_are_served(server, folder):
    public = ["a.png", "pics/my die.svg", "b.JPG", "die-3.png", "unit/a.png", "up.png"]
    private = ["answer.png", "die-7.png", "die.svg", "unnamed.png", "noted.png", "marks.csv"]
    private += [".hidden/a.png", "../outside.png", "aside.png", "die-x.png"]
    for name in public + private:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(name)
    (folder / "link.png").symlink_to(folder / "../outside.png")
    save(
        folder,
        "pictures",
        prose("![](./a.png) ![](pics/my die.svg) <img src='b.JPG'> <!-- ![](aside.png) -->"),
        prose("[marks](marks.csv) ![](.hidden/a.png) ![](../outside.png) ![](link.png)"),
        prose("![](answer.png) ![](a.png) ![](die-7.png)", "teacher"),
        "face = f'<img src=\"die-{3}.png\">'  # 'noted.png'",
        code("Image('answer.png')", "teacher"),
    )
    save(folder, "unit/deep", prose("![](a.png) ![](../up.png)"))
    visitor = Visitor(server.url)

    async def ask(name, page="pictures"):
        referer = {"Referer": f"{server.url}mine/{page}"}
        return await visitor.fetch("mine/" + name.replace(" ", "%20"), headers=referer)

    for name in public[:4]:
        assert (await ask(name)).text == name
    assert (await ask("a.png", "unit-deep")).text == "unit/a.png"
    assert (await ask("../up.png", "unit-deep")).text == "up.png"
    assert (await visitor.fetch("mine/b.JPG")).code == 200
    for name in [*private, "link.png", "pictures.ipynb", "..%2Foutside.png", "%00.png"]:
        assert (await ask(name)).code == 404, name
    assert (await ask(public[1])).headers["Content-Security-Policy"].startswith("sandbox;")


async def test_a_mention_of_lesson_leaves_the_prose(show):
    page = await show(prose("# Talk"), "# A Lesson(...)?\nprint('Lesson(1)')", prose("Which?"))
    assert all(words in page for words in ("Talk", "Lesson(1)", "Which?"))


@pytest.mark.parametrize("first", ["print('Stray')", "%%time\nprint('Stray')"])
async def test_a_lesson_shows_only_its_screen_on_the_lean_page(server, folder, first):
    stray = "import ipywidgets as w\ndisplay(w.Label('Stray'), {'image/png': 'Stray'})\n" + CHART
    drawn = "class Drawn:\n    _repr_mimebundle_ = lambda *_, **__: 1 / 0\ndisplay(Drawn())"
    save(folder, "lesson", prose("Stray"), first, stray, drawn, LESSON, "'Stray'")
    tab = await Visitor(server.url).open_lean("mine/lesson")
    assert "Stray" not in tab.html and "voila.js" not in tab.html and "plotly" not in tab.html
    assert "has a mistake" not in tab.html
    assert tab.html.count('id="sb-screen"') == 1 and "Hello" in str(tab.view)
    await tab.leave()


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("import secretless_charts", "“secretless_charts”, which is not installed"),
        ("import secretless_charts\n" + LESSON, "“secretless_charts”, which is not installed"),
        ("guess = input('SECRET')", "calls input(), which cannot be served"),
        ("guess = input('SECRET')\n" + LESSON, "calls input(), which cannot be served"),
        ("raise ValueError(answer)\n" + LESSON, "has a mistake in it"),
        ("raise SystemExit(answer)\n" + LESSON, "has a mistake in it"),
        (f"{CHART}\n{CHART}", "application/vnd.plotly.v1+json cannot be shown"),
        (
            "import ipywidgets as w, traitlets as t\nclass Map(w.DOMWidget):\n"
            "    _view_module = t.Unicode('jupyter-maps').tag(sync=True)\nMap(), Map(); None",
            "Widgets from “jupyter-maps” cannot be shown",
        ),
        ("if False:\n    Lesson('SECRET')", "never runs that line"),
    ],
)
async def test_the_cause_is_said_once_with_no_code(show, cell, words):
    page = await show("answer = 'SECRET'", cell, cell)
    assert page.count(words) == page.count("Ask a grown-up") == 1
    assert "SECRET" not in page and "Traceback" not in page


async def test_a_fault_or_a_widgets_text_in_an_output_widget_gives_nothing_away(server, folder):
    told = "class Told(w.Label):\n    __repr__ = lambda _: 'SECRET'\n"
    inside = "with out:\n    display(Told())\n    raise ValueError('SECRET')\n"
    save(folder, "inside", OUTPUT + told + inside + "out.append_display_data(Told())", "Told()")
    tab = await Visitor(server.url).open("mine/inside")
    assert "has a mistake" in str(tab.states) and "SECRET" not in str(tab.states) + tab.html
    await tab.leave()


@pytest.mark.parametrize(
    "use",
    [f"{OUTPUT}print(my_dice.FACES)", LESSON.replace("'Hello'", "my_dice.FACES")],
    ids=["notebook", "lesson"],
)
async def test_a_module_beside_the_notebook_is_found_and_read_afresh(server, folder, use):
    visitor = Visitor(server.url)
    save(folder, "helped", "import my_dice", use)
    for faces in ("six faces", "twelve faces"):
        (folder / "my_dice.py").write_text(f"FACES = {faces!r}")
        tab = await visitor.open("mine/helped")
        assert faces in tab.html
        await tab.leave()


async def test_a_lesson_may_use_magics_and_await(server, folder):
    save(
        folder,
        "magic",
        "%%time\ntimed = 'one'",
        "%%capture\ncaught = 'two'\nprint('Stray')",
        "said = !echo three\nhere = %pwd\n%cd -q .",
        "import asyncio\nawait asyncio.sleep(0)\n"
        "task = asyncio.ensure_future(asyncio.sleep(0.1, 'four'))",
        "from pathlib import Path\nwords = [timed, caught, said[0], await task, Path(here).name]",
        LESSON.replace("'Hello'", "' '.join(words)"),
    )
    tab = await Visitor(server.url).open("mine/magic")
    assert tab.shared and tab.view["words"] == "one two three four own"
    await tab.leave()


@pytest.mark.parametrize("first", ["pass", "%matplotlib inline"])
async def test_each_pupils_matplotlib_picture_starts_blank(server, folder, first):
    pytest.importorskip("matplotlib")
    plot = "from matplotlib import pyplot\npyplot.plot([1, 2])\nlines = len(pyplot.gca().lines)"
    talk = LESSON.replace("'Hello'", "f'Lines: {lines}', picture=pyplot.gcf()")
    save(folder, "plot", first, plot, talk, "pyplot.plot([3, 4])  # Left open.")
    for _ in range(2):
        tab = await Visitor(server.url).open("mine/plot")
        assert tab.view["words"] == "Lines: 1" and "data:image/" in str(tab.view)
        await tab.leave()


@pytest.mark.parametrize(
    ("loop", "words"),
    [
        (f"{ENDLESS} print('roll' * 100)", fault_notices.PRINTED_TOO_MUCH),
        (f"{ENDLESS} print('roll' * 100)\n{LESSON}", fault_notices.PRINTED_TOO_MUCH),
        (f"{ENDLESS} display(7)", fault_notices.SHOWED_TOO_MANY),
        (f"{ENDLESS} display(7)\n{LESSON}", fault_notices.SHOWED_TOO_MANY),
        ("for _ in range(200): display('x' * 1_000_000)", fault_notices.SENT_TOO_MUCH),
        (f"{OUTPUT}{ENDLESS}\n    with out: print('roll' * 100)", fault_notices.PRINTED_TOO_MUCH),
        (
            f"{ENDLESS}\n    try: print('roll' * 100)\n    except Exception: pass",
            fault_notices.PRINTED_TOO_MUCH,
        ),
    ],
    ids=["print", "lesson", "display", "lesson-display", "large", "output-widget", "caught"],
)
async def test_an_endless_loop_is_stopped_and_only_its_page_suffers(server, show, loop, words):
    calm = await Visitor(server.url).open_lean()
    memory = psutil.Process(server.process.pid).memory_info
    before, logged, began = memory().rss, len(server.output), time.monotonic()
    loading = asyncio.ensure_future(show(loop, "print('After')"))
    most = before
    while not loading.done():
        assert await calm.play() < 5 and time.monotonic() - began < 40
        most = max(most, memory().rss)
        await asyncio.sleep(0.1)
    page = await loading
    assert page.count(words) == page.count("Ask a grown-up") == 1 and "After" not in page
    assert most - before < 100_000_000 and len(server.output) - logged < 10_000
    await calm.leave()


async def test_output_does_not_pile_up_for_a_page_that_is_not_reading(server, folder):
    large = "more.on_click(lambda _: display('x' * 4_000_000))"
    save(folder, "large", "import ipywidgets as w\nmore = w.Button()", large, "more")
    tab = await Visitor(server.url).open("mine/large")
    tab.model_id = next(
        name for name, model in tab.states.items() if model["model_name"] == "ButtonModel"
    )
    for _ in range(20):
        tab.tell({"event": "click"})
    async with asyncio.timeout(40):
        while (await tab.visitor.fetch(f"api/kernels/{tab.kernel_id}")).code == 200:
            await asyncio.sleep(0.2)
    tab.socket.close()


async def test_the_home_page_lists_only_lessons_and_tells_them_apart(server, folder):
    twin = catalogue.lessons()[0].title
    save(folder, "twin", prose(f"# {twin}"))
    save(folder, "teacher", prose("# Dashboard"), "import shutbox_edu as sb\nsb.dashboard()", "")
    save(folder, "empty", "")
    (folder / "torn.ipynb").write_text("{")
    for name in ("monday", "tuesday"):
        save(folder, name, prose("# Doubles"))
    links = lesson_links(await Visitor(server.url).fetch())
    which = {address.removeprefix("mine/"): each["which"] for address, each in links.items()}
    assert not {"teacher", "empty", "torn"} & set(which)
    assert which["twin"] == "Your teacher's version"
    assert which["monday"] == "monday.ipynb" and which["tuesday"] == "tuesday.ipynb"


def test_a_title_stays_text_apart_from_its_formulas():
    assert formulas.typeset(r"<b>$5 and $6, or \$x\$") == "&lt;b&gt;$5 and $6, or $x$"
    assert formulas.typeset("$x^$") == "$x^$"
    marked = formulas.typeset(r"$\text{<img src=x>} \href{javascript:go()}{1} < 2$")
    assert "<math" in marked and "<img" not in marked and "javascript" not in marked
    cut = formulas.typeset(r"One $\frac{1}{6}$ of all the many rolls", 20)
    assert "</mfrac>" in cut and cut.endswith("of all…")


async def test_binary_data_reaches_a_socket_with_no_subprotocol(serve, tmp_path):
    save(tmp_path / "own", "image", IMAGE)
    tab = await Visitor(serve(tmp_path / "own").url).load("mine/image")
    await tab.open_socket(subprotocols=())
    header = {"session": tab.session, "username": "", "version": "5.3"}
    opening = {"target_name": "jupyter.widget.control", "data": {}}
    for kind, content in (
        ("comm_open", opening),
        ("comm_msg", {"data": {"method": "request_states"}}),
    ):
        sent = {"header": header | {"msg_id": kind, "msg_type": kind}, "parent_header": {}}
        sent |= {"metadata": {"version": "1.0.0"}, "content": content | {"comm_id": "c"}}
        await tab.socket.write_message(json.dumps(sent | {"channel": "shell"}))
    async with asyncio.timeout(30):
        while isinstance(frame := await tab.socket.read_message(), str):
            pass
    assert b'width="3"' in frame
