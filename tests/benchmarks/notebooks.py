"""Opening lesson 9's notebook in Chromium, beside JupyterLite's own build in one run.

    python -m tests.benchmarks.notebooks [--runs 3]

The first code cells are run as soon as they can be, and the time ends when the first step has been
drawn. A later visit is a newly started browser with the same profile. Both are on plain HTTP,
through a proxy on loopback that counts the bytes. Run `shutbox fetch` first.
"""

import argparse
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from shutbox_edu.lessons.notebooks.for_browsers import offered
from tests.benchmarks import stock_lite
from tests.benchmarks.servers import ours
from tests.harness import site
from tests.harness.browser import SCHOOL_HOST, find_chromium, only_loopback
from tests.harness.network import Network
from tests.harness.notebook_client import Device
from tests.harness.server import CLASSROOM

LESSON, CELLS = "lessons/9", 4
PATIENCE = 90_000  # Milliseconds.


@contextmanager
def chromium(playwright, profile):
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(playwright), args=only_loopback()
    )
    with closing(context):
        context.set_default_timeout(PATIENCE)
        yield context


def first_result(context, url):
    page = context.new_page()
    page.wait_for_timeout(1500)  # For the browser itself to finish starting.
    began = time.perf_counter()
    page.goto(url)
    page.locator(".jp-CodeCell .jp-InputPrompt").first.click()
    page.wait_for_timeout(300)  # For its kernel to be chosen.
    for cell in page.locator(".jp-CodeCell .jp-InputPrompt").all()[:CELLS]:
        cell.click()
        page.keyboard.press("Control+Enter")
    page.locator(".jp-OutputArea .sb-app button").first.wait_for()
    seconds = time.perf_counter() - began
    page.wait_for_timeout(4000)  # For whatever it keeps.
    return seconds


def visits(playwright, url, address, runs, cookies=()):
    """Each run gives the bytes and the seconds of a first visit, and then of a later one."""
    for _ in range(runs):
        with closing(Network(url)) as network, tempfile.TemporaryDirectory() as profile:
            home, found = network.url.replace("127.0.0.1", SCHOOL_HOST), []
            for _ in range(2):
                network.received = 0
                with chromium(playwright, profile) as context:
                    for each in cookies:
                        context.add_cookies([{"name": each.name, "value": each.value, "url": home}])
                    seconds = first_result(context, home + address)
                found += [network.received / 1e6, seconds]
            yield found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        made = stock_lite.build(Path(name), offered(None)[LESSON].copy())
        with site.Host(made, stock_lite.Gzipping) as host:
            address = "notebooks/index.html?path=lesson.ipynb"
            stock = list(visits(playwright, host.url, address, runs))
        with ours(*CLASSROOM, pupils=runs) as server:
            own = []
            for pupil in server.pupils:
                device = Device(server.url).join(pupil)
                device.fetch("python/")  # The server packs its files once, for the first to ask.
                own += visits(playwright, server.url, f"python/{LESSON}", 1, device.jar)
    names = ("First visit, MB", "First result, s", "Later visit, MB", "Its first result, s")
    for place, what in enumerate(names):
        before, after = (median(run[place] for run in each) for each in (stock, own))
        print(f"{what:22} stock {before:6.2f}  ours {after:6.2f}  {after / before:5.2f}")


if __name__ == "__main__":
    main()
