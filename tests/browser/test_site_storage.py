"""On the static site, work is whole or the page says what is wrong."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import answered, button, press
from tests.harness.site import settle, stored
from tests.harness.site_page import add, assert_good, follow

# Run in the worker. Each stands in for the browser, at the last write of a save.
AT_THE_LAST_WRITE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key === "stamp") { IDBObjectStore.prototype.put = put; %s }
    return put.call(this, value, key);
  };
}"""
HANG = 'console.log("saving"); for (;;);'
ABORT = "this.transaction.abort();"
REFUSE = 'const refuse = () => { throw new DOMException("", "SecurityError") };'
REFUSE_TO_OPEN = f"{REFUSE} IDBFactory.prototype.open = refuse;"
CLICK_AT_THE_SIGNAL = """(button) => {
  window.signal = new BroadcastChannel("signal");
  signal.onmessage = () => button.click();
}"""


def presses(page):
    with stored(page) as store:
        return store.database.value("SELECT count(*) FROM events")


def another_tab(page, address):
    tab = page.context.new_page()
    tab.on("pageerror", lambda error: page.faults.append(str(error)))
    tab.goto(address)
    return tab


@pytest.fixture
def page(host, device):
    page = device()
    page.goto(f"{host.site}play/")
    settle(page)
    return page


def test_two_tabs_share_one_record_and_two_sites_do_not(host, page):
    second, practising = (another_tab(page, host.site + each) for each in ("play/", "practice/"))
    button(second, "Roll").wait_for()
    button(practising, "Hint").wait_for()
    for tab, name in ((page, "Roll"), (second, "Roll"), (practising, "Hint")):
        button(tab, name).evaluate(CLICK_AT_THE_SIGNAL)
    page.evaluate("new BroadcastChannel('signal').postMessage('')")
    for tab in (page, second, practising):
        expect(tab.locator(".sb-app")).not_to_have_attribute("data-answered", "")
    assert board.faces(page) == board.faces(second) != [] and presses(page) == 2

    follow(second, "Home")
    add(second, "Ada")
    follow(page, "Home")
    button(page, "Ada").wait_for()
    inner = host.folder / "year 2" / "maths" / "inner"
    shutil.copytree(inner.parent, inner.parent.with_name("copy")).rename(inner)
    practising.goto(f"{host.site}inner/")
    settle(practising)
    add(practising, "Ben")
    expect(button(practising, "Ada")).to_have_count(0)
    assert (presses(practising), presses(page)) == (0, 2)
    host.withholds = lambda _: True
    for tab, name in ((page, "Guest"), (second, "Ada")):
        tab.reload()
        expect(button(tab, name)).to_have_attribute("aria-pressed", "true")
        expect(button(tab, "Ben")).to_have_count(0)


def test_a_press_is_not_shown_until_it_is_saved_and_a_tab_may_close_in_mid_save(host, page):
    tab = another_tab(page, f"{host.site}play/")
    press(tab, "Sounds")
    page.goto("about:blank")
    tab.workers[0].evaluate(AT_THE_LAST_WRITE % HANG)
    with tab.expect_console_message(lambda message: message.text == "saving"):
        button(tab, "Roll").click()
    assert board.faces(tab) == []
    tab.close()
    page.goto(f"{host.site}play/")
    expect(button(page, "Sounds")).to_have_attribute("aria-pressed", "false")
    assert board.faces(page) == [] and presses(page) == 1
    press(page, "Roll")
    assert presses(page) == 2


def test_a_full_device_or_a_refusal_says_so_and_the_press_can_be_made_again(host, page):
    press(page, "Sounds")
    full = 'throw new DOMException("", "QuotaExceededError");'
    for fault, words in ((ABORT, "would not save"), (full, "device is full")):
        page.workers[0].evaluate(AT_THE_LAST_WRITE % fault)
        press(page, "Roll")
        expect(page.get_by_role("alert").first).to_contain_text(words)
        assert board.faces(page) == [] and presses(page) == 1
    press(page, "Roll")
    faces = board.faces(page)
    page.reload()
    button(page, "Undo").wait_for()
    assert board.faces(page) == faces != []


def test_work_that_will_not_open_is_not_taken_for_none(host, device):
    page = device(service_workers="block")
    page.goto(host.site)
    add(page, "Ada")
    (worker,) = host.folder.rglob("worker-*.js")
    usual = worker.read_text()
    worker.write_text(REFUSE_TO_OPEN + usual)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_text("would not open the work")).to_be_visible()
    worker.write_text(usual)
    tools.send("Network.clearBrowserCache")
    button(page, "Try again").click()
    follow(page, "Play")
    expect(page.locator(".sb-who")).to_contain_text("Ada")


def test_with_storage_refused_it_plays_with_a_warning_and_a_copy_keeps_the_work(host, device):
    (worker,) = host.folder.rglob("worker-*.js")
    usual = worker.read_text()
    worker.write_text(REFUSE_TO_OPEN + usual)
    private = device("phone", service_workers="block")
    private.add_init_script(
        f"{REFUSE} Storage.prototype.getItem = Storage.prototype.setItem = refuse"
    )
    private.goto(host.site)
    add(private, "Ada")
    expect(private.get_by_text("will not let the site save")).to_be_visible()
    follow(private, "Play")
    expect(private.get_by_text("will not let the site save")).to_be_visible()
    button(private, "OK").click()
    press(private, "Roll")
    faces = board.faces(private)
    follow(private, "Home")
    button(private, "Keep it safe").click()
    with private.expect_download() as download:
        button(private, "Save a copy").click()
    assert download.value.suggested_filename.endswith(".txt")
    assert_good(private)

    worker.write_text(usual)
    other = device()
    other.add_init_script("navigator.storage.persist = async () => true")
    other.goto(host.site)
    button(other, "For grown-ups").click()
    answered(
        other, lambda: other.get_by_label("Open a copy").set_input_files(download.value.path())
    )
    expect(other.get_by_text("Its work has been added")).to_be_visible()
    expect(other.get_by_text("has agreed to keep it")).to_be_visible()
    button(other, "Close").click()
    press(other, "Ada")
    follow(other, "Play")
    expect(other.locator(".sb-who")).to_contain_text("Ada")
    assert board.faces(other) == faces
