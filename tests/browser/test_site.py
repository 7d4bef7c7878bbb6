"""The static site, under a path on a plain file server."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.harness import board, site
from tests.harness.browser import (
    SCHOOL_HOST,
    assert_fits,
    button,
    find_chromium,
    only_loopback,
    press,
)
from tests.harness.lesson_page import MOVE
from tests.harness.notebooks import code, save
from tests.harness.site import finish_sitting, settle, stored
from tests.harness.site_page import add, assert_good, follow
from tests.lessons import pupil

# Counts the workers that a page starts, and keeps the latest view that one has sent it.
WATCH = """window.workers = 0;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    workers++;
    this.addEventListener("message", ({ data }) => { window.view = data.reply?.view ?? view; });
  }
};
window.view = null;"""
LUCKY = """import random
from shutbox_edu.lessons import *
Lesson("Luck", Talk(f"Number {random.getrandbits(60)}"))"""


def test_the_home_page_needs_no_python_and_each_game_and_a_sitting_need_only_one(host, device):
    page = device()
    page.add_init_script(WATCH)
    looked = threading.Event()
    host.withholds = lambda path: "wasm" in path and looked.wait(60)  # About half of the bytes.
    page.goto(host.site[:-1])
    expect(page.get_by_text(re.compile("Getting ready: [45][0-9]%"))).to_be_visible()
    expect(page.get_by_role("list", name="My boxes")).to_be_visible()
    follow(page, "Play")
    looked.set()
    expect(page.get_by_text("The rest of the site did not arrive")).to_be_visible()
    assert_good(page)
    host.withholds = lambda _: False
    button(page, "Try again").click()
    follow(page, "Home")
    settle(page)
    assert host.sent < 7_000_000
    host.asked.clear()

    add(page, "<b>Zoë</b>")
    assert_good(page)
    follow(page, "Play")
    expect(page.locator(".sb-who")).to_contain_text("<b>Zoë</b>")
    board.play_out(page)
    for game in ("Duel", "Match"):
        board.start(page, game)
        board.play_out(page)
        assert_fits(page)
    page.go_back()
    follow(page, "Practise sums")
    assert page.url == f"{host.site}practice/"
    finish_sitting(page)
    expect(page.get_by_role("status")).to_contain_text("You made 20 sums")
    for door in ("Today's puzzle", "Make a box"):
        follow(page, "Home")
        follow(page, door)
        expect(page.get_by_role("heading", name=door, exact=True)).to_be_visible()
    assert page.evaluate("workers") == 1
    assert set(host.asked) <= {"/year%202/maths/service-worker.js"}


def test_every_lesson_is_finished_and_saved_as_the_server_would_save_it(host, device):
    page = device()
    page.add_init_script(WATCH)
    page.goto(host.site)
    for notebook in pupil.PAGES.values():
        page.locator(f".sb-card[href$='{notebook.address}']").click()
        expect(page.locator(".sb-words")).to_be_visible()
        lesson, view = pupil.build(notebook.path), page.evaluate("view")
        while view["at"] < len(lesson.steps):
            step = lesson.steps[view["at"]]
            onward = ("button", "Finish" if step is lesson.steps[-1] else "Next")
            page.evaluate(MOVE, onward if view["done"] else pupil.next_move(view, step))
            view = json.loads(page.evaluate("JSON.stringify(view)"))
            assert not view["page"]["refusal"] and "cannot be drawn" not in str(view)
        expect(page.get_by_role("heading", name="You finished")).to_be_visible()
        with stored(page) as store:
            journal = store.journal(store.people.only_guest())
            assert journal.mark(notebook.address, "progress")["done"]
            assert (
                set() < set(journal.load(notebook.address)[1]["steps"]) <= set(lesson.screen.keys)
            )
        follow(page, "All done")


def test_it_resumes_offline_and_takes_an_update_without_loss(host, device, tmp_path):
    page, folder = device(), host.folder / "year 2" / "maths"
    page.goto(host.site)
    add(page, "Ada")
    follow(page, "Play")
    press(page, "Roll")
    faces = board.faces(page)
    settle(page)
    tools = page.context.new_cdp_session(page)

    def assert_resumes_offline(*others):
        host.withholds = lambda _: True
        tools.send("Network.clearBrowserCache")
        for address, words in others:
            page.goto(host.site + address)
            expect(page.get_by_text(words).first).to_be_visible()
        page.goto(f"{host.site}play")
        expect(page.locator(".sb-who")).to_contain_text("Ada")
        assert board.faces(page) == faces
        host.withholds = lambda _: False

    assert_resumes_offline(("lessons/7/", pupil.PAGES[7].title), ("", "Ada"))
    save(tmp_path, "luck", code(LUCKY))
    earlier = (folder / "index.html").read_bytes()
    site.build(folder, tmp_path)
    later = (folder / "index.html").read_bytes()
    script = folder / re.search(r"files/site-\w+\.js", later.decode())[0]
    whole = script.read_bytes()
    update = """async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const coming = registration.installing;
      while (!["activated", "redundant", undefined].includes(coming?.state))
        await new Promise((done) => setTimeout(done, 50));
    }"""
    script.write_bytes(whole[:999])  # The upload is not yet over.
    for home_page in (earlier, later):
        (folder / "index.html").write_bytes(home_page)
        page.evaluate(update)
    assert_resumes_offline(("", "Ada"))
    script.write_bytes(whole)
    host.asked.clear()
    page.evaluate(update)
    expect(page.locator(".sb-who")).to_be_visible()
    assert not [path for path in host.asked if "wasm" in path]
    follow(page, "Home")
    follow(page, "Luck")
    expect(page.get_by_text("Number")).to_be_visible()
    assert_resumes_offline(("mine/luck/", "Number"))
    assert len(page.evaluate("caches.keys()")) == 1


def test_it_can_be_added_to_the_home_screen(host, driver, tmp_path):
    """Only the whole browser, with a profile of its own, can say."""
    with driver.chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=find_chromium(driver), args=only_loopback()
    ) as context:
        page = context.new_page()
        page.goto(host.site)
        tools = context.new_cdp_session(page)
        assert json.loads(tools.send("Page.getAppManifest")["data"])["display"] == "standalone"
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


NOTE_SNAPSHOT = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.stage === "ready") window.fromSnapshot = data.settled;
    });
  }
}"""


def test_no_two_devices_or_visits_have_the_same_luck_even_on_plain_http(host, device, tmp_path):
    save(tmp_path, "luck", code(LUCKY))
    site.build(host.folder / "lucky", tmp_path)
    address, numbers, throws = f"{host.url}lucky/".replace("127.0.0.1", SCHOOL_HOST), [], []
    for page in (device(), device()):
        page.add_init_script(WATCH)
        page.add_init_script(NOTE_SNAPSHOT)
        for visit in range(3):  # The first makes a snapshot, and the rest start from it.
            page.goto(f"{address}mine/luck/")
            settle(page)
            assert page.evaluate("fromSnapshot") == (visit > 0)
            numbers.append(page.locator(".sb-words").inner_text())
            follow(page, "Home")
            follow(page, "Play")
            throws.append([])
            while len(throws[-1]) < 6:
                rolling = page.locator("[data-next]").inner_text() == "Roll"
                if not board.quick_step(page):
                    press(page, "Play again")
                throws[-1] += [tuple(board.faces(page))] * rolling
        assert not page.evaluate("isSecureContext")
    assert len(set(numbers)) == len(set(map(tuple, throws))) == 6


def test_a_browser_that_cannot_run_it_is_told_so(host, device):
    page = device("phone")
    page.add_init_script("delete window.WebAssembly")  # As in an iPad's Lockdown Mode.
    page.goto(f"{host.site}practice/")
    expect(page.get_by_text("too old")).to_be_visible()
    assert not [path for path in host.asked if "files/" in path]


def test_so_is_one_that_refuses_pythons_code_or_opens_the_folder(host, device, built_site):
    (worker,) = host.folder.rglob("worker-*.js")
    refusing = "WebAssembly.instantiate = async () => { throw new WebAssembly.CompileError() };"
    worker.write_text(refusing + worker.read_text())
    page = device("phone")
    page.goto(host.site)
    expect(page.get_by_text("This browser could not run")).to_be_visible()
    page.faults.clear()
    page.goto((built_site / "index.html").as_uri())
    expect(page.get_by_text("not from a folder")).to_be_visible()


@pytest.mark.parametrize(
    "policy",
    [
        "default-src 'self'",
        "default-src 'self' 'unsafe-inline' data:",
        "default-src 'self' 'unsafe-inline' data: blob:",
    ],
)
def test_a_hosts_content_policy_is_named_and_the_browser_is_not_blamed(host, device, policy):
    host.policy = policy
    page = device("phone")
    page.goto(f"{host.site}practice/")
    expect(page.get_by_text("has a content policy").locator("visible=true")).to_have_count(1)
    expect(page.get_by_text("This browser").locator("visible=true")).to_have_count(0)
    page.faults.clear()


def test_under_webkits_name_python_starts_with_no_wasm_garbage_collection(host, device):
    (worker,) = host.folder.rglob("worker-*.js")
    telling = """WebAssembly.compile = async () => console.warn("Compiled");
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline")) console.warn("Compiled");
      return new Module(bytes);
    }});"""
    worker.write_text(telling + worker.read_text())
    page = device(user_agent="Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605")
    said = []
    page.on("console", lambda message: said.append(message.text))
    page.goto(f"{host.site}play/")
    press(page, "Roll")
    assert board.faces(page) and "Compiled" not in said


def test_the_children_are_on_the_home_page_at_once_after_an_update(host, device):
    page = device()
    page.goto(host.site)
    add(page, "Ada")
    settle(page)
    page.add_init_script(
        """window.Worker = class { postMessage() {} };
        for (const key of Object.keys(localStorage).filter((key) => key.endsWith("home")))
          localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), build: "old" });"""
    )
    page.reload()
    assert page.evaluate("Object.values(localStorage).some((kept) => kept.includes('\"old\"'))")
    expect(page.locator(".sb-profile").filter(has_text="Ada")).to_be_visible()
