"""Every page finds its way back, through a simulated network that fails it."""

import time

import nbformat
import pytest
from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import answered, button, press
from tests.harness.network import Fault, Network
from tests.harness.server import Server, until

BACK_WITHIN = 20  # Seconds from the network's return, as the docs promise.
KINDS = ("cut", "stall", "half-open")
STOCK_WIDGETS = """
import ipywidgets as w, shutbox_edu as sb
more = w.Button(description="More")
more.on_click(lambda _: setattr(more, "description", more.description + "!"))
display(more, sb.play())
"""
UPLOAD = """
import ipywidgets as w
file, label = w.FileUpload(), w.Label()
file.observe(lambda _: setattr(label, "value", str(file.value[0].content, "ascii")), "value")
display(file, label)
"""
LONG_VIEW = """
from shutbox_edu.lessons import Lesson, Talk, draw
Lesson("Long", Talk("First"), Talk("A long table", picture=draw.table(["Words"], ["x " * 75_000])))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    notebooks = {"stock": STOCK_WIDGETS, "slow": "import time; time.sleep(12); print('At last')"}
    notebooks |= {"upload": UPLOAD, "long": LONG_VIEW}
    for name, code in notebooks.items():
        cells = [nbformat.v4.new_code_cell(code)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / f"{name}.ipynb")
    with Server(tmp_path_factory.mktemp("data"), folder) as server:
        yield server
        assert "Traceback" not in server.output, server.output
        assert "No session ID" not in server.output


@pytest.fixture
def connect(server, device):
    """A new device, with a network of its own."""
    networks = []

    def connect(**options):
        page = device()
        page.network = Network(server.url, **options)
        networks.append(page.network)
        return page

    yield connect
    for network in networks:
        network.close()


def begin(page, address):
    """Start a load, without waiting for it."""
    page.evaluate("address => { location.href = address; }", page.network.url + address)


def await_fault(page):
    fault = page.network.fault
    until(lambda: page.wait_for_timeout(20) or fault.struck_at, what=str(fault))


def assert_asked_again_in_time(page):
    """Drawing takes as long as the machine is busy, so it is the page's own waits that count."""
    fault = page.network.fault
    assert page.network.seconds_until(fault.request, fault.struck_at) < BACK_WITHIN, fault


def loads(page, address):
    return page.network.requests.count(f"GET /{address}")


def enrolled(server, name):
    with server.store() as store:
        group = store.people.add_class(name)
        store.people.add_pupils(group.id, ["Ash"])
        return group, store.people.pupils(group.id)[0]


@pytest.mark.parametrize("address", ["play", "practice", "lessons/8"])
def test_a_first_load_is_small(connect, address):
    page = connect()
    page.goto(page.network.url + address)
    page.locator("[data-answered]").wait_for()
    page.evaluate("document.fonts.ready")
    until(lambda: any("channels" in request for request in page.network.requests))
    assert len(page.network.requests) <= 12 and page.network.received <= 120_000


@pytest.mark.parametrize("kind", KINDS)
def test_the_board_opens_whichever_request_fails(connect, kind):
    places = [("/play", 400), ("/play", 4000), ("/play", 14_000), ("-400-", 99), ("-700-", 99)]
    pages = [connect(fault=Fault(kind, *place)) for place in places]
    pages += [connect(fault=Fault(kind, "channels", after)) for after in (None, 0)]
    for page in pages:
        begin(page, "play")
    for page in pages:
        await_fault(page)
        button(page, "Roll").click()
    for page in pages:
        expect(page.get_by_role("img", name="Die showing")).to_have_count(2)
        fault = page.network.fault
        font = fault.request not in ("/play", "channels")
        if not font:  # A page does without its fonts.
            assert_asked_again_in_time(page)
        if font and kind == "half-open" and loads(page, "play") == 2:
            # A font is asked for while the page is still coming, so the fault took both.
            assert page.network.seconds_until("/play", fault.struck_at) < BACK_WITHIN, fault
        elif fault.request != "/play":
            assert loads(page, "play") == 1, fault


@pytest.mark.parametrize("kind", KINDS)
def test_joining_works_whichever_request_fails(server, connect, kind):
    group, ash = enrolled(server, kind)
    faults = [Fault(kind, "pupil=", after) for after in (400, 4000)]
    faults += [Fault(kind, r"GET /$", 4000), Fault(kind, "summons")]
    if kind != "cut":  # With no byte of a page at all, a cut shows the browser's own error.
        faults.append(Fault(kind, "pupil="))
    pages = [connect(fault=fault) for fault in faults]
    for page in pages:
        page.goto(page.network.url + f"join?code={group.code}")
        page.get_by_role("link", name="Ash").click(no_wait_after=True)
    for page in pages:
        page.wait_for_function("Boolean(document.querySelector('.sb-pictures button')?.onclick)")
        for picture in ash.secret:
            button(page, picture).click(no_wait_after=True)
    for page in pages:
        await_fault(page)
    with server.store() as store:
        store.people.send(group.id, "play")
    for page in pages:
        button(page, "Roll").wait_for()
        assert_asked_again_in_time(page)


def test_open_pages_come_back_in_place_after_an_outage(server, connect):
    group, ash = enrolled(server, "Outage")
    playing, teaching, waiting, stock = (connect() for _ in range(4))
    playing.goto(playing.network.url + "play")
    teaching.goto(server.teacher_url.replace(server.url, teaching.network.url))
    stock.goto(stock.network.url + "mine/stock")
    waiting.goto(waiting.network.url + f"join?code={group.code}")
    waiting.get_by_role("link", name="Ash").click()
    waiting.wait_for_url("**pupil=*")
    for picture in ash.secret:
        button(waiting, picture).click()
    waiting.get_by_role("link", name="change pupil").wait_for()
    press(playing, "Roll"), press(stock, "Roll"), press(teaching, "Pupils")
    pages = (playing, teaching, waiting, stock)
    for page in pages:
        page.evaluate("window.same = true")
        page.network.go_down()
    board.pick(playing, *board.a_move(playing))
    button(playing, "Shut").click()
    with server.store() as store:
        store.people.send(group.id, "play")
    for page in (playing, teaching):
        expect(page.get_by_text("Reconnecting")).to_be_visible()
    playing.wait_for_timeout(16_000)  # Longer than a kernel that can be reached may stay silent.
    for page in pages:
        page.network.come_back()
    back_at = time.monotonic()
    button(waiting, "Roll").wait_for()
    assert waiting.network.seconds_until("/play", back_at) < BACK_WITHIN
    for page in (playing, teaching, stock):
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
        assert page.network.seconds_until("channels", back_at) < BACK_WITHIN
        assert page.evaluate("window.same")
    assert board.tiles(playing, ".sb-down")
    press(teaching, "Sums")
    button(stock, "More").click()
    expect(button(stock, "More!")).to_be_visible()


def test_a_page_that_is_being_left_does_not_call_off_a_slow_next_page(connect):
    page = connect()
    page.goto(page.network.url + "play")
    press(page, "Roll")
    page.route("**/practice", lambda route: (page.wait_for_timeout(4000), route.continue_()))
    begin(page, "practice")  # As by a bookmark, which no script of ours sees.
    button(page, "My sums").wait_for()
    assert loads(page, "play") == 1


def test_a_link_waits_for_the_network_rather_than_show_the_browsers_error(connect):
    page = connect()
    page.goto(page.network.url)
    page.network.go_down()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("html")).to_have_class("sb-adrift")
    page.network.cut()
    page.network.come_back()
    back_at = time.monotonic()
    button(page, "Roll").wait_for()
    assert page.network.seconds_until("/play", back_at) < BACK_WITHIN


def test_a_slow_load_a_slow_notebook_and_a_long_message_are_left_to_finish(connect):
    crawling, full = connect(bits_a_second=9000), connect(bits_a_second=140_000)
    waiting, long = connect(), connect(bits_a_second=200_000)
    pages = {"play": crawling, "mine/stock": full, "mine/slow": waiting, "mine/long": long}
    for address, page in pages.items():
        begin(page, address)
    button(long, "Next").click()
    expect(long.get_by_role("heading", name="A long table")).to_be_visible()
    expect(waiting.get_by_text("At last")).to_be_visible()
    button(crawling, "Roll").wait_for()
    button(full, "More").wait_for(timeout=180_000)  # Longer than a kernel waits unasked.
    assert [loads(page, address) for address, page in pages.items()] == [1, 1, 1, 1]


def test_the_full_front_end_can_send_a_file(server, device):
    page = device()
    page.goto(server.url + "mine/upload")
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Upload").click()
    choosing.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"Seven"})
    expect(page.get_by_text("Seven")).to_be_visible()


@pytest.mark.parametrize("kind", KINDS)
def test_the_full_front_end_opens_whichever_kind_of_request_fails(connect, kind):
    places = [(r"/voila\.js", 99), (r"ext/anywidget/.*remoteEntry", 99), ("channels", None)]
    pages = [connect(fault=Fault(kind, *place)) for place in places]
    for page in pages:
        begin(page, "mine/stock")
    for page in pages:
        await_fault(page)
        button(page, "More").click()
        assert_asked_again_in_time(page)
        expect(button(page, "More!")).to_be_visible()
        answered(page, button(page, "Roll").click)


def test_the_full_front_end_waits_for_models_that_come_late(server, device):
    page, held = device(), []

    def relay(socket):
        kernel = socket.connect_to_server()
        kernel.on_message(
            lambda text: (
                held.append((socket, text)) if "update_states" in text else socket.send(text)
            )
        )

    page.route_web_socket("**/channels*", relay)
    page.goto(server.url + "mine/stock")
    until(lambda: page.wait_for_timeout(20) or held)
    page.evaluate("window.same = true")
    page.wait_for_timeout(3000)
    for socket, text in held:
        socket.send(text)
    press(page, "Roll")
    assert page.evaluate("window.same")
