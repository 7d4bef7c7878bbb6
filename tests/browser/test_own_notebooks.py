"""A teacher's own notebook looks as it does in Voila, with no internet."""

import pytest
from playwright.sync_api import expect

from shutbox_edu.hosts.server import fault_notices
from tests.harness.browser import SCHOOL_HOST, assert_fits, button
from tests.harness.notebooks import IMAGE, prose, save
from tests.harness.server import Server

DIE = """<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">
<script>document.documentElement.setAttribute("data-ran", "yes")</script>
<rect width="60" height="60" rx="9"/></svg>"""
START = """
import ipywidgets as w
from IPython.display import HTML, SVG, Latex, Math, clear_output

def on(name, action):
    made = w.Button(description=name)
    made.on_click(lambda _: action())
    display(made)

out = w.Output()
display(out)
"""
STOCK = """w.VBox([w.Valid(True), w.Valid(False), w.Text(description="Name"), w.IntSlider(),
    w.Button(icon="check", button_style="success")])"""
DOTS = """
@out.capture(clear_output=True)
def draw():
    dots = "".join(f'<circle cx="{n % 300}" cy="{n / 100}" r="2"/>' for n in range(8_000))
    display(HTML(f'<svg width="300" height="300">{dots}</svg>'))

on("Roll", draw)
on("Add", lambda: out.append_stdout(f"Beside {len(out.outputs)} chart"))
on("Clear", lambda: setattr(out, "outputs", ()))
with out:
    print("Not rolled yet")
"""
FAULTS = """
def flood():
    with out:
        for _ in range(300_000):
            print("roll " * 50)

on("Import", lambda: __import__("absent_charts"))
on("Ask", out.capture(clear_output=True)(lambda: input("Total?") == "SECRET"))
on("Chart", out.capture(clear_output=True)(lambda: display({"application/x-chart": 1}, raw=True)))
on("Flood", flood)
on("Greet", out.capture(clear_output=True)(lambda: print("Hello")))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    save(folder, "stock", prose("# Stock"), START, STOCK)
    save(folder, "image", IMAGE)
    save(folder, "dots", START, DOTS)
    save(folder, "faults", START, FAULTS)
    save(folder, "prose", prose("# One in $6^2$\n\nIt is $\\frac{1}{36}$, for $5 and $6."))
    save(
        folder,
        "maths",
        prose(r"From \$1 to \$2, or `$x$`: $$P = \frac{1}{6}$$"),
        START,
        r"display(Math(r'\frac12'), Latex(r'$\frac13$'), w.IntSlider(description=r'\(\frac14\)'))",
        r"on('More', out.capture()(lambda: display(Math(r'\frac15'))))",
    )
    pictures = '![One](die.svg) ![Two](pics/my%20die.svg) <img alt="Three" src="pics/my die.svg">'
    save(folder, "unit/dice", prose(pictures), START, """w.HTML(f'<img src="die-{4}.svg">')""")
    (folder / "unit/pics").mkdir()
    for name in ("die.svg", "pics/my die.svg", "die-4.svg"):
        (folder / "unit" / name).write_text(DIE)
    with Server(tmp_path_factory.mktemp("data"), folder) as server:
        # To a page under the school's name, this same server under another is another site.
        save(folder, "remote", prose(f"![A die]({server.url}die.png)"))
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def visit(server, device):
    def visit(address, size="tablet"):
        page = device(size)
        page.goto(server.url.replace("127.0.0.1", SCHOOL_HOST) + address)
        expect(page.locator("#sb-loading")).to_have_count(0)
        return page

    return visit


def wait_for_font(page, family):
    loaded = (
        "(name) => [...document.fonts].some(f => f.family.includes(name) && f.status == 'loaded')"
    )
    page.wait_for_function(loaded, arg=family)


def test_stock_widgets_have_their_icons_edges_and_colours_and_there_is_a_way_home(visit):
    page = visit("mine/stock", "phone")
    expect(page.get_by_role("textbox")).to_have_css("border-top", "1px solid rgb(189, 189, 189)")
    expect(page.locator(".mod-success")).to_have_css("background-color", "rgb(56, 142, 60)")
    expect(page.locator(".mod-invalid i")).to_have_css("color", "rgb(255, 0, 0)")
    wait_for_font(page, "Font Awesome")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="From your teacher")).to_be_visible()


def test_a_large_output_shows_on_the_same_connection_and_python_knows_of_it(server, device):
    page, sockets, sent = device(), [], []
    page.on("websocket", lambda each: (sockets.append(each), each.on("framesent", sent.append)))
    page.goto(server.url + "mine/dots")
    expect(page.get_by_text("Not rolled yet")).to_be_visible()
    button(page, "Roll").click()
    expect(page.locator("circle")).to_have_count(8_000)
    button(page, "Add").click()
    expect(page.get_by_text("Beside 1 chart")).to_be_visible()
    button(page, "Clear").click()
    expect(page.locator("circle")).to_have_count(0)
    assert len(sockets) == 1 and max(map(len, sent)) < 2000


def test_pictures_show_and_cannot_run_script(visit):
    page = visit("mine/unit-dice")
    expect(page.locator("main img")).to_have_count(4)
    page.wait_for_function("[...document.images].every((each) => each.naturalWidth === 60)")
    page.goto(page.url.replace("unit-dice", "die.svg"))
    assert page.locator("svg").get_attribute("data-ran") is None
    page.faults[:] = [fault for fault in page.faults if "sandbox" not in fault]


def test_formulas_are_typeset_in_prose_outputs_and_labels(visit):
    page = visit("mine/maths")
    expect(page.locator("mjx-mfrac")).to_have_count(4)
    button(page, "More").click()
    expect(page.locator("mjx-mfrac")).to_have_count(5)
    expect(page.locator(".sb-prose")).to_contain_text("From $1 to $2, or $x$:")
    wait_for_font(page, "MJXTEX")


def test_formulas_are_typeset_on_the_home_page_and_with_no_code_but_money_is_not(visit):
    page = visit("", "phone")
    card = page.locator("a[href$='mine/prose']")
    expect(card.locator("b msup")).to_be_visible()
    top, bottom = (each.bounding_box() for each in card.locator("mfrac > *").all())
    assert top["y"] < bottom["y"]
    expect(card).to_contain_text("for $5 and $6.")
    assert_fits(page, tall=False)
    card.click()
    expect(page.locator("mjx-container")).to_have_count(2)
    expect(page.locator(".sb-prose")).to_contain_text("for $5 and $6.")


def test_a_press_that_fails_or_never_ends_says_why_and_the_page_carries_on(visit):
    page = visit("mine/faults")
    for name, words in {
        "Import": "“absent_charts”, which is not installed",
        "Ask": fault_notices.NO_INPUT,
        "Chart": "application/x-chart cannot be shown",
        "Flood": fault_notices.PRINTED_TOO_MUCH,
    }.items():
        button(page, name).click()
        expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
        assert "SECRET" not in page.content()
    button(page, "Close").click()
    button(page, "Greet").click()
    expect(page.get_by_text("Hello")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_picture_from_another_site_is_explained(visit):
    page = visit("mine/remote")  # The page's own policy refuses it before any request is made.
    expect(page.get_by_role("alert")).to_contain_text("comes from 127.0.0.1")
    page.faults[:] = [fault for fault in page.faults if "die.png" not in fault]


def test_a_widget_with_binary_data_shows_and_follows_its_changes(visit):
    page = visit("mine/image")
    is_wide = "(width) => document.querySelector('.widget-image')?.naturalWidth === width"
    page.wait_for_function(is_wide, arg=3)
    button(page, "Wider").click()
    page.wait_for_function(is_wide, arg=9)
