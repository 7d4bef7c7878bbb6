"""Does practice open as quickly after ten school years as after one?

A simulated child does one sitting on each of 190 school days a year, and slips on one question in
eight. The first 19 sittings are pressed on the real widget. To save time, their steps are then
saved again and again through the real store, one transaction each, on a clock that we move.
Opening is all that a kernel does for the page: open the file, resume, and draw the first question.
The two histories are timed in turn, so that a busy machine slows both alike.

    python tests/benchmarks/history.py
"""

import shutil
import statistics
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.context import Context
from shutbox_edu.hosts.notebook.widget import ScreenWidget
from shutbox_edu.records import Store

SCHOOL_DAYS, PRESSED_DAYS, OPENINGS = 190, 19, 200
BETWEEN_SITTINGS = 365 * 86_400 / SCHOOL_DAYS
YEARS = (1, 10)


class Child:
    def __init__(self, folder):
        self.folder, self.now, self.presses = folder, time.time(), 0
        store = Store(folder)
        self.id = store.people.add_pupils(store.people.add_class("Simulated").id, ["Child"])[0]
        store.close()

    def open(self, folder):
        journal = Store(folder, lambda: self.now).journal(self.id)
        context = Context(journal, self.id, "practice", lambda: self.now, home="/")
        return ScreenWidget(Practice(context, None))

    def press(self, widget, intent, **fields):
        self.presses += 1
        revision = widget.view["page"]["revision"]
        widget.receive({"do": intent, "id": str(self.presses), "revision": revision} | fields)
        assert widget.view["page"]["revision"] == revision + 1, widget.view["page"]

    def answer(self, widget, slip):
        question = widget.screen._scene.sums.ask()
        if question.tiles:
            if slip and sum(question.tiles) != question.total:
                self.press(widget, "answer", tiles=list(question.tiles))
            self.press(widget, "answer", tiles=list(question.solution))
        else:
            if slip:
                self.press(widget, "answer", number=question.solution + 1)
            self.press(widget, "answer", number=question.solution)

    def sitting(self, random):
        """Press through one sitting, and return the steps that it saved."""
        widget, steps = self.open(self.folder), []
        save = widget.journal.save
        widget.journal.save = lambda step: steps.append(step) or save(step)
        while widget.view["phase"] != "end":
            self.answer(widget, slip=random.random() < 1 / 8)
            self.press(widget, "next")
        widget.close()
        widget.journal.db.close()
        self.now += BETWEEN_SITTINGS
        return steps

    def repeat(self, sittings):
        store = Store(self.folder, lambda: self.now)
        journal = store.journal(self.id)
        for steps in sittings:
            for step in steps:
                assert journal.save(replace(step, id=f"r{self.presses}", revision=self.presses))
                self.presses += 1
            self.now += BETWEEN_SITTINGS
        store.close()


def timed(child, folder):
    """Milliseconds to open, and then to save and show one answer."""
    start = time.perf_counter()
    widget = child.open(folder)
    opened = time.perf_counter()
    if widget.view["phase"] == "end":
        child.press(widget, "again")
    asked = time.perf_counter()
    child.answer(widget, slip=False)
    answered = time.perf_counter()
    child.press(widget, "next")
    widget.close()
    widget.journal.db.close()
    return 1000 * (opened - start), 1000 * (answered - asked)


def main(scratch):
    child, random, events, ends = Child(scratch / "child"), Random(1), {}, {}
    sittings = [child.sitting(random) for _ in range(PRESSED_DAYS)]
    days = PRESSED_DAYS
    for year in YEARS:
        child.repeat(islice(cycle(sittings), year * SCHOOL_DAYS - days))
        shutil.copytree(child.folder, scratch / str(year))
        days, events[year], ends[year] = year * SCHOOL_DAYS, child.presses, child.now
    times = {year: [] for year in YEARS}
    for _ in range(OPENINGS):
        for year in YEARS:
            child.now = ends[year]
            times[year].append(timed(child, scratch / str(year)))
    medians = {
        year: [statistics.median(each) for each in zip(*times[year], strict=True)] for year in YEARS
    }
    print(f"Medians of {OPENINGS}\nYears   Events   File MB   Open ms   Answer ms")
    for year, (opening, answering) in medians.items():
        size = sum(path.stat().st_size for path in (scratch / str(year)).iterdir()) / 1e6
        print(f"{year:5} {events[year]:8,} {size:9.1f} {opening:9.2f} {answering:11.2f}")
    opening, answering = (ten / one for one, ten in zip(*medians.values(), strict=True))
    print(f"Ten years against one: opening {opening:.2f}x, an answer {answering:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
