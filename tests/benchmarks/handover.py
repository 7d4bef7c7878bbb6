"""How big is a hand-over file, and for how long does taking one in hold the class up?

One simulated child presses through 190 sittings, a school year. To save time, that year's presses
are then copied, with new ids and times, to each of 35 pupils for each year. The file is taken in
on an empty laptop, and then again after each pupil has answered once more on both.

    python -m tests.benchmarks.handover [YEARS]
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Event

from shutbox_edu.records import Store
from shutbox_edu.records.handover.reading import Parcel
from shutbox_edu.records.handover.taking import Taking
from tests.harness.laptops import DAY, Laptop, answer
from tests.harness.pupils import enrol, said, work

PUPILS, SCHOOL_DAYS = 35, 190
COPY = """INSERT INTO events SELECT NULL, ?, lower(hex(randomblob(12))),
          at - ? + abs(random() % 1000000) / 1e6, activity, intent, records
          FROM events WHERE learner = ? ORDER BY seq"""


def simulate(laptop, years):
    random, db = Random(1), laptop.database
    db.write("PRAGMA synchronous = OFF")
    _, model = enrol(laptop, "Model", called="Model")
    for _ in range(SCHOOL_DAYS):
        laptop.now += 365 * DAY / SCHOOL_DAYS
        page = laptop.practice(model)
        for _ in range(20):
            laptop.now += random.uniform(3, 15)
            answer(page, slip=random.random() < 1 / 8, seconds=random.uniform(1, 12))
    group, *pupils = enrol(laptop, *(f"Pupil {number}" for number in range(PUPILS)))
    with db.transaction():
        for pupil in pupils:
            for year in reversed(range(years)):
                db.write(COPY, pupil, year * 365 * DAY, model)
            for table in ("places", "facts", "days", "rolls", "marks"):
                for row in db.read(f"SELECT * FROM {table} WHERE learner = ?", model):
                    db.write(
                        f"INSERT INTO {table} VALUES (?{', ?' * len(row[1:])})", pupil, *row[1:]
                    )
    return group, pupils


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
        taking = Taking(own.people, Parcel(data), None, deleted_too=False)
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
        group, pupils = simulate(there, years)
        sql = "SELECT count(*) FROM events WHERE learner = ?"
        presses, began = PUPILS * there.database.value(sql, pupils[0]), time.perf_counter()
        data = there.file(group)
        took = time.perf_counter() - began
        print(f"{presses:,} presses: {len(data) / 1e6:.1f} MB, written in {took:.1f} s")
        take(here, data, "A new class")
        for laptop in (there, here):
            for pupil in pupils:
                work(laptop, pupil, said((2, 3), 5))
        take(here, there.file(group), "After both were used")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 1)
