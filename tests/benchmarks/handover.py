"""How big is a hand-over file, and for how long does taking one in hold the class up?

Each of 35 simulated pupils has a sitting on 190 days a year. The file is taken in on an empty
laptop, and then again after each pupil has answered once more on both.

    python -m tests.benchmarks.handover [YEARS]
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

from shutbox_edu.records import Store
from shutbox_edu.records.handover.file_reader import HandOverFile
from shutbox_edu.records.handover.importing import Importer
from tests.benchmarks.years import a_year, class_with, years_of
from tests.harness.laptops import Laptop
from tests.harness.pupils import said, work

PUPILS = 35


def longest_wait(folder, stop):
    """Of a guest who presses ten times a second."""
    longest = 0
    with closing(Store(folder)) as store:
        while not stop.wait(0.1):
            began = time.perf_counter()
            work(store, "guest-waiting", said((2, 3), 5))
            longest = max(longest, time.perf_counter() - began)
    return longest


def take(laptop, data, what):
    with closing(Store(laptop.folder)) as own, ThreadPoolExecutor() as threads:
        began = time.perf_counter()
        taking = Importer(own.people, HandOverFile(data), None, deleted_too=False)
        list(taking.steps)
        stop = Event()
        waiting = threads.submit(longest_wait, laptop.folder, stop)
        try:
            taking.finish()
        finally:
            stop.set()
        took = time.perf_counter() - began
        print(f"{what}: taken in in {took:.1f} s; a press waited {waiting.result():.1f} s")


def main(scratch, years):
    with closing(Laptop(scratch / "one")) as there, closing(Laptop(scratch / "two")) as here:
        group, pupils = class_with(there, years_of(a_year(there), years), PUPILS)
        sql = "SELECT count(*) FROM events WHERE learner = ?"
        presses, began = PUPILS * there.database.value(sql, pupils[0]), time.perf_counter()
        data = there.file(group)
        took = time.perf_counter() - began
        print(f"{presses:,} presses: {len(data) / 1e6:.1f} MB, written in {took:.1f} s")
        take(here, data, "A new class")
        here.now = there.now
        for laptop in (there, here):
            for pupil in pupils:
                work(laptop, pupil, said((2, 3), 5))
        take(here, there.file(group), "After both were used")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 1)
