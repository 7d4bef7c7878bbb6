"""Opening a page in real Chromium, with empty caches, beside stock Voila in one run.

    python -m tests.benchmarks.loading [--only sizes slow crowd]

A page is playable when it has drawn its buttons and has heard from its kernel.
"""

import argparse
import asyncio
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

from playwright.sync_api import TimeoutError, sync_playwright

from tests.benchmarks.servers import ours, signed_in, stock
from tests.harness import browser as browsers
from tests.harness.network import Network
from tests.harness.server import CLASSROOM

LINES = {"2 Mbit/s": (2_000_000, 3), "200 kbit/s": (200_000, 1)}  # The rate, and how many tries.
ROUND_TRIP = 0.4
CROWD = 30
PATIENCE = 900_000  # Milliseconds.
# Notes the moment in the page itself, so that a busy driver adds nothing to it.
STOPWATCH = """
let heard = false;
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      heard ||= typeof data !== "string" || data.includes("comm_id");
    });
  }
};
const looking = setInterval(() => {
  if (!heard || !document.querySelector("button")) return;
  window.playableAt = Date.now();
  clearInterval(looking);
}, 20);
"""


@contextmanager
def chromium():
    with sync_playwright() as playwright, closing(browsers.launch(playwright)) as browser:
        yield browser


def new_tab(browser, locale="en-GB"):
    context = browser.new_context(locale=locale)
    context.add_init_script(STOPWATCH)
    return context.new_page()


def begin(tab, url, at):
    tab.evaluate(
        "([url, at]) => setTimeout(() => location.assign(url), at - Date.now())", [url, at]
    )


def seconds_to_play(tabs, url, patience=PATIENCE):
    """They all start at one moment. Gives the time until the last is playable, if it ever is."""
    start = 1000 * time.time() + 100 * len(tabs)
    for tab in tabs:
        begin(tab, url, start)
    times = []
    for tab in tabs:
        left = max(start + patience - 1000 * time.time(), 1000)
        with suppress(TimeoutError):
            playable = tab.wait_for_function("window.playableAt", timeout=left, polling=500)
            times.append(playable.json_value())
    if len(times) < len(tabs):
        print(f"{len(tabs) - len(times)} of {len(tabs)} had not opened in {patience / 1000:.0f} s")
        return patience / 1000
    return (max(times) - start) / 1000


def loads(browser, server, page, locale):
    """The requests, and the bytes that came back, for a first load and then a repeat."""
    tab, found = new_tab(browser, locale), []
    with closing(Network(server.url)) as network, closing(tab.context):
        for _ in range(2):
            seconds_to_play([tab], network.url + page)
            tab.wait_for_timeout(700)
            found.append((network.requests, network.received))
            tab.goto("about:blank")
            tab.wait_for_timeout(300)
            network.requests, network.received = [], 0
    return found


def sizes(browser):
    print("| Page | First load | Of stock | Repeat load |\n|---|---|---|---|")
    baseline = None
    english = [(page, "en") for page in ("play", "practice", "lessons/8")]
    translated = [("lessons/8", code) for code in ("es", "fr", "pl", "ar")]
    for start, pages in ((stock, [("", "en")]), (ours, english + translated)):
        with start() as server:
            for page, code in pages:
                (asked, size), (asked_again, size_again) = loads(browser, server, page, code)
                baseline = baseline or size
                print(
                    f"| {page or 'stock'}, {code} | {size / 1000:,.0f} kB, {len(asked)} requests "
                    f"| {size / baseline:.3f} "
                    f"| {size_again / 1000:,.0f} kB, {len(asked_again)} requests |"
                )


def slow(browser):
    def median_seconds(server, page, rate, tries):
        times = []
        for _ in range(tries):
            tab = new_tab(browser)
            with closing(Network(server.url, rate, ROUND_TRIP)) as network, closing(tab.context):
                times.append(seconds_to_play([tab], network.url + page))
        return statistics.median(times)

    for name, line in LINES.items():
        with stock() as server:
            baseline = median_seconds(server, "", *line)
        with ours(*CLASSROOM) as server:
            seconds = median_seconds(server, "play", *line)
        print(f"{name}: stock {baseline:.1f} s, ours {seconds:.2f} s: {seconds / baseline:.3f}")


def crowd(browser):
    runs = {
        "stock": (stock, ""),
        "ours": (lambda: ours(*CLASSROOM, pupils=CROWD), "play"),
    }
    baseline = None
    for name, (start, page) in runs.items():
        with start() as server, ThreadPoolExecutor() as aside:  # Playwright has this thread's loop.
            visitors = aside.submit(asyncio.run, signed_in(server, CROWD)).result()
            tabs = [new_tab(browser) for _ in visitors]
            for tab, visitor in zip(tabs, visitors, strict=True):
                for cookie, value in visitor.cookies.items():
                    tab.context.add_cookies([{"name": cookie, "value": value, "url": server.url}])
            seconds = seconds_to_play(tabs, server.url + page, patience=150_000)
            browsers.close(*(tab.context for tab in tabs))
        baseline = baseline or seconds
        print(f"{CROWD} browsers at once, {name}: {seconds:.1f} s: {seconds / baseline:.3f}")


def main():
    parts = {part.__name__: part for part in (sizes, slow, crowd)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    with chromium() as browser:
        for name in parser.parse_args().only:
            parts[name](browser)


if __name__ == "__main__":
    main()
