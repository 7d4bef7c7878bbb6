"""Does collecting homework slow down as a class's history grows?

Each of 30 simulated pupils does a sitting at home, then one at school, and then the files are
previewed and collected. That is done five times for each class, in turn, and the median is given.
The last class has a year of homework too, which each of its files holds again.

    python -m tests.benchmarks.collecting
"""

import sys
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from statistics import median

from shutbox_edu.records import events, stored_json, value_checks
from shutbox_edu.records.history import History
from shutbox_edu.records.home import homework
from shutbox_edu.records.merging.merge import difference, merge
from tests.benchmarks.years import a_year, class_with, years_of
from tests.harness.homes import Home, card_link, collect
from tests.harness.laptops import DAY, Laptop

PUPILS, ROUNDS, MOST = 30, 5, 2


class Class:
    """One child presses at home and one at school, and their work stands for every pupil's."""

    def __init__(self, laptop, at_school, at_home):
        self.laptop, self.model, self.home = laptop, Laptop(None), Home(laptop)
        self.group, self.pupils = class_with(laptop, at_school, PUPILS)
        _, (self.child,) = class_with(self.model, at_school, 1)
        self.home.scan(card_link(self.model, self.child))
        self.add(self.home.store, self.child, at_home)
        self.round()

    def add(self, store, pupil, history):
        with store.database.transaction():
            merge(store.database, pupil, difference(store.database, pupil, history))

    def round(self):
        laptop = self.laptop
        laptop.now += DAY / 2
        self.home.practise(20)
        handed = homework.read(self.home.hand_in())
        files = [replace(handed, pupil=pupil).text().encode() for pupil in self.pupils]
        self.model.now = laptop.now - DAY / 2
        self.model.practise(self.child, 20)
        sitting = History(events.since(self.model.database, self.child, laptop.now + DAY / 4))
        laptop.now = self.model.now
        for pupil in self.pupils:
            self.add(laptop, pupil, sitting)
        value_checks.records_fit.cache_clear(), stored_json.unsealed_memory.cache_clear()
        began = time.perf_counter()
        assert all(words.startswith("New: ") for words in collect(laptop, self.group, *files))
        return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        year, none = a_year(Laptop(None)), History()
        at_home = History([event._replace(id=f"h{event.id}") for event in year.events])
        histories = {
            "A new class": (none, none),
            "A year": (year, none),
            "Ten years": (years_of(year, 10), none),
            "A year, and a year of homework": (year, at_home),
        }
        classes = [
            Class(stack.enter_context(closing(Laptop(Path(scratch, name)))), *both)
            for name, both in histories.items()
        ]
        rounds = [[each.round() for each in classes] for _ in range(ROUNDS)]
        new, *_ = times = list(map(median, zip(*rounds, strict=True)))
    for name, took in zip(histories, times, strict=True):
        missed = ": MISSED" if took > MOST * new else ""
        print(f"{name:32}{took:6.2f} s  ratio {took / new:.2f} (at most {MOST}{missed})")
    return int(max(times[:3]) > MOST * new)  # The last class's files are 200 times the size.


if __name__ == "__main__":
    sys.exit(main())
