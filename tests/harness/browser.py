"""Real Chromium, and the checks that every page must pass."""

import os
import shutil
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

SIZES = {"phone": (360, 740), "tablet": (768, 1024), "laptop": (1366, 768)}
# Under this name a page is not a secure context, as on a school's plain HTTP.
SCHOOL_HOST = "school.test"
DOUBLE_TAP = 0.5  # Seconds in which the pages take a second tap in one place for a slip.
NO_BROWSER = (
    "No Chromium found. Install Chromium or Chrome, run `playwright install chromium`, "
    "or set CHROMIUM to a browser's path."
)
PATIENCE = 120_000  # Milliseconds. It only stops a hang: on a busy machine Pyodide takes 25 s.
# A test leaves Pyodide long before V8's costliest optimising would have paid for itself.
BRIEF_VISITS = (
    "--js-flags=--no-wasm-inlining --no-wasm-loop-unrolling --no-wasm-loop-peeling "
    "--wasm-tiering-budget=50000000"
)

expect.set_options(timeout=PATIENCE)


def find_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def only_loopback():
    school = f"MAP {SCHOOL_HOST} 127.0.0.1, MAP *.{SCHOOL_HOST} 127.0.0.1"
    rules = f"{school}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost"
    return [f"--host-resolver-rules={rules}"]


def launch(playwright, bare=False):
    """`bare` prefers Chromium's headless shell, which opens a device for a sixth of the work."""
    shell = bare and "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    path = shell or find_chromium(playwright)
    flags = [*only_loopback(), "--disable-gpu"]  # With none, Chromium would simulate one, slowly.
    return playwright.chromium.launch(executable_path=path, args=flags + [BRIEF_VISITS] * bare)


def close(*things):
    """Chromium can hang for ever on closing a page in mid-navigation. If so, end the browser."""

    def end_browser():
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--remote-debugging-pipe" in " ".join(child.cmdline()):
                    child.kill()

    watchdog = threading.Timer(20, end_browser)
    watchdog.start()
    for thing in things:
        with suppress(Error):
            thing.close()
    watchdog.cancel()


def device(browser, size="tablet", unhurried=True, hand=False, grain=False, **options):
    """A page on a device of its own. `page.faults` gathers script errors and outside requests.

    While it is `unhurried`, the page takes separate clicks to have a human pause between them.
    Without `hand`, a demonstration that nobody asked for is ended before it is painted.
    """
    options = {"reduced_motion": "reduce", "has_touch": size != "laptop"} | options
    width, height = SIZES[size]
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(path=Path(__file__).with_name("strict-views.js"))
    if unhurried:
        context.add_init_script(path=Path(__file__).with_name("unhurried.js"))
    if not hand:
        context.add_init_script(path=Path(__file__).with_name("no-hand.js"))
    if not grain:
        context.add_init_script(path=Path(__file__).with_name("no-grain.js"))
    page = context.new_page()
    page.faults = faults = []

    def requested(request):
        address = urlsplit(request.url)
        at_school = f".{address.hostname}".endswith(f".{SCHOOL_HOST}")
        if not at_school and address.hostname not in (None, "127.0.0.1", "127.0.0.2", "localhost"):
            faults.append(f"Outside request: {request.url}")

    def logged(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context.on("request", requested)
    page.on("console", logged)
    page.on("pageerror", lambda error: faults.append(f"Script error: {error.stack or error}"))
    page.on("dialog", lambda dialog: (faults.append(f"Dialog: {dialog.message}"), dialog.dismiss()))
    return page


def old_ipad(page):
    """Make the page's device a simulated iPadOS 16."""
    page.context.add_init_script(path=Path(__file__).with_name("old-ipad.js"))
    return page


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def assert_accessible(page, within=None):
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    results = Axe().run(
        page, context=within, options={"runOnly": tags, "resultTypes": ["violations"]}
    )
    assert results.violations_count == 0, results.generate_report()


def assert_fits(page, tall=True):
    """No sideways scrolling and, if `tall`, none downwards; and every button is big enough."""
    found = page.evaluate(
        """() => ({
          wide: document.documentElement.scrollWidth - innerWidth,
          tall: document.documentElement.scrollHeight - innerHeight,
          small: [...document.querySelectorAll("button, a.sb-button, select")]
            .filter((each) => each.offsetWidth)
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.ariaLabel ?? each.textContent),
        })"""
    )
    assert found["wide"] <= 0 and not found["small"] and (found["tall"] <= 0 or not tall), found


def answered(page, action):
    """Do something that sends a press, and wait until Python has answered it."""
    app = page.locator(".sb-app[data-answered]").first
    before = app.get_attribute("data-answered")
    action()
    expect(app).not_to_have_attribute("data-answered", before)


def press(page, name):
    answered(page, button(page, name).click)


def middle(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)
