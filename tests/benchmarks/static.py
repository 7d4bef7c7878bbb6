"""The static site in Chromium, beside a plain start of Pyodide with the kit.

    python -m tests.benchmarks.static [--runs 5]

The plain start has Pyodide's own files, already in the browser's cache, and ends when a worker has
made a board, which is not drawn. Ours ends when the board is on the page. Each run is a newly
started browser with the same profile. The file server compresses nothing. Exits 1 on a miss.
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from shutbox_edu.hosts.site import kit_zip, pyodide_runtime
from tests.harness import board, site
from tests.harness.browser import SCHOOL_HOST, answered, button, find_chromium, only_loopback
from tests.harness.homes import Home, card_link
from tests.harness.laptops import DAY, Laptop
from tests.harness.pupils import enrol
from tests.harness.widgets import press

MOST_BYTES, LIMIT, AIM = 7e6, 1 / 2, 1 / 5
PLAIN_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => { window.made = performance.now(); };
</script>"""
PLAIN_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const kit = fetch("kit.zip").then((answer) => answer.bytes());
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/kit.zip", await kit);
pyodide.runPython(`import sys; sys.path.append("/kit.zip")
import shutbox_edu; shutbox_edu.play()`);
postMessage("made");"""
# Notes when each thing is first on the page, and how long after a click each press is answered.
WATCH = """window.seen = {};
window.waits = [];
addEventListener("click", () => { window.clicked = performance.now(); }, true);
new MutationObserver((changes) => {
  for (const each of [".sb-doors", ".sb-board [data-next]", ".sb-practice"])
    if (document.querySelector(each)) seen[each] ??= performance.now();
  const isAnswer = ({ attributeName, oldValue, target }) =>
    attributeName === "data-answered" && oldValue !== null && oldValue !== target.dataset.answered;
  if (changes.some(isAnswer)) waits.push(performance.now() - clicked);
}).observe(document, { childList: true, subtree: true, attributeOldValue: true });"""
BOARD = ".sb-board [data-next]"


def plain_start(folder):
    folder.mkdir()
    for name in pyodide_runtime.FILES:
        shutil.copy(site.pyodide() / name, folder)
    (folder / "kit.zip").write_bytes(kit_zip.kit({}))
    (folder / "index.html").write_text(PLAIN_PAGE)
    (folder / "worker.js").write_text(PLAIN_WORKER)


def a_year(folder):
    """A family's copy, and the homework file, of one simulated child with 190 sittings."""
    with closing(Laptop(folder)) as laptop:
        home = Home(laptop)
        home.scan(card_link(laptop, enrol(laptop, "Simulated")[1]))
        for _ in range(190):
            laptop.now += DAY
            home.practise(20)
        return press(home.open(), "save")["page"]["file"]["text"].encode(), home.hand_in()


def when(page, selector):
    found = page.wait_for_function("(each) => seen[each]", arg=selector, timeout=120_000)
    return found.json_value()


def presses(page):
    page.evaluate("waits.length = 0")
    for _ in range(20):
        if not board.step(page):
            answered(page, button(page, "Play again").click)
    return median(page.evaluate("waits"))


def measure(playwright, host, profile, runs, year):
    @contextmanager
    def visit(url):
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(playwright), args=only_loopback()
        )
        with closing(context):
            context.add_init_script(WATCH)
            context.add_init_script(path=Path(site.__file__).with_name("unhurried.js"))
            page = context.new_page()
            page.wait_for_timeout(1500)  # For the browser itself to finish starting.
            page.goto(url)
            yield page

    def plain():
        with visit(f"{host.url}plain/") as page:
            return page.wait_for_function("() => window.made", timeout=120_000).json_value()

    def later(url):
        with visit(f"{url}play/") as page:
            ready = when(page, BOARD)
            site.settle(page)
            return ready

    ours = f"{host.url}maths/"
    insecure = ours.replace("127.0.0.1", SCHOOL_HOST)
    with visit(ours) as page:
        times = {"Home page, first visit": when(page, ".sb-doors")}
        page.get_by_role("link", name="Play", exact=True).click()
        times["Board, first visit"] = when(page, BOARD)
        site.settle(page)
        sent = host.sent
        kept = page.evaluate("navigator.storage.estimate()")["usage"]
        times["A press"] = presses(page)
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="Practise sums").click()
        times["Home to practice"] = when(page, ".sb-practice") - page.evaluate("clicked")
    plain(), later(insecure)
    starts = [(plain(), later(ours), later(insecure)) for _ in range(runs)]
    names = ("Plain start", "Board, later visit", "The same on plain HTTP")
    times |= zip(names, map(median, zip(*starts, strict=True)), strict=True)
    with visit(ours) as page:
        # The site asks whether the guest who played above was this child.
        page.add_locator_handler(button(page, "Someone else"), lambda answer: answer.click())
        button(page, "For grown-ups").click()
        file = {"name": "year.txt", "mimeType": "text/plain", "buffer": year}
        answered(page, lambda: page.get_by_label("Open a copy").set_input_files(file))
        button(page, "Close").click()
        answered(page, button(page, "Fox").click)
        page.get_by_role("link", name="Play", exact=True).click()
        times["A press, after a year's work"] = presses(page)
    times["Later visit, after a year's work"] = median(later(ours) for _ in range(runs))
    return sent, kept, times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        site.build(folder / "www" / "maths")
        plain_start(folder / "www" / "plain")
        copy, homework = a_year(folder / "data")
        with site.Host(folder / "www") as host:
            sent, kept, times = measure(playwright, host, folder / "profile", runs, copy)
    print(
        f"A year's homework file is {len(homework) / 1e3:.0f} kB; a copy, {len(copy) / 1e3:.0f} kB."
    )
    print(f"A first visit is {sent / 1e6:.2f} MB (limit {MOST_BYTES / 1e6:.0f}).")
    print(f"The browser then keeps {kept / 1e6:.0f} MB.")
    for what, milliseconds in times.items():
        print(f"{what:34}{milliseconds:6.0f} ms {milliseconds / times['Plain start']:7.3f}")
    ratio = times["Board, later visit"] / times["Plain start"]
    print(f"A later visit takes {ratio:.2f} of the plain start (limit {LIMIT}, aim {AIM}).")
    return int(sent > MOST_BYTES or ratio > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
