"""Time a dashboard refresh for 30 simulated pupils: with a year's history, then with ten.

Run from the project's folder: python tests/benchmarks/dashboard.py
It needs about 600 MB of temporary disk. The last 12 weeks are saved through the journal; earlier
days are written in bulk, an event to an answer. Times are median processor milliseconds, and the
two files take turns. Exits 1 if a target is missed.
"""

import json
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

import shutbox_edu as sb
from shutbox_edu.classroom.dashboard.dashboard import TABS
from shutbox_edu.classroom.lesson_loader import load_lesson
from shutbox_edu.cli import demo
from shutbox_edu.engine.journal import Roll
from shutbox_edu.hosts import seat
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records import Store
from shutbox_edu.rules.dice import throw
from shutbox_edu.sums.facts import EVERY_FACT, answer_to
from shutbox_edu.sums.memory import Attempt
from tests.harness.pupils import enrol, said, work
from tests.harness.widgets import poll, press

PUPILS, ANSWERS, RECENT, TRIES = 30, 20, 84, 25
MOST = 1.25  # Ten times the history may cost this many times as much.
COUNT = "WITH RECURSIVE n(i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i < ?) "


def tried(fact, right):
    return Attempt(fact, right, given=answer_to(fact) + (not right), seconds=4.0)


def build(folder, days):
    store, random, now = Store(folder), Random(1), time.time()
    _, *pupils = enrol(store, *(f"Simulated {n}" for n in range(PUPILS)))
    lessons = {page.address: load_lesson(page) for page in catalogue.lessons()}
    answer = json.dumps([said((5, 8), 13).to_dict()])
    with store.database.transaction():
        for pupil in pupils:
            store.database.write(
                COUNT + "INSERT INTO events SELECT NULL, ?, printf('%09d', i), ? - i * ?,"
                " 'practice', '{}', ?, i, 1 FROM n",
                *(1, days * ANSWERS - RECENT, pupil, now, demo.DAY / ANSWERS, answer),
            )
            store.database.write(
                COUNT + "INSERT INTO days SELECT ?, date('now', 'localtime', -i || ' days'),"
                " 20, 17, 30, 30 FROM n",
                *(RECENT, days - 1, pupil),
            )
            skill = random.random()
            for ago in reversed(range(RECENT)):
                store.database.clock = partial(float, now - ago * demo.DAY)
                facts = random.sample(EVERY_FACT, ANSWERS)
                answers = [tried(fact, random.random() < 0.7 + skill / 3) for fact in facts]
                work(store, pupil, *answers, Roll(throw(random), "fair"))
            for address, steps in lessons.items():
                marks = demo.lesson_marks(steps, random, skill, under_way=False)
                work(store, pupil, *marks, activity=address)
    seat._current = seat.Seat(page="teacher", teacher=True, folder=str(folder))
    board, seat._current = sb.dashboard(), None
    return store, pupils, board


def timed(job):
    began = time.process_time()
    job()
    return 1000 * (time.process_time() - began)


def refresh(store, pupils, board, busy):
    """After every pupil has answered, or after none has."""
    with store.database.transaction():
        for pupil in pupils if busy else ():
            work(store, pupil, tried(Random().choice(EVERY_FACT), False), Roll((3, 4), "fair"))
    return timed(lambda: poll(board))


def main():
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        classes = [build(Path(scratch, str(days)), days) for days in (365, 3650)]
        sizes = [store.database.value("SELECT count(*) FROM events") for store, *_ in classes]
        print(f"Events: {sizes[0]:,} and {sizes[1]:,}")
        # Each tab adds wrong answers, so Today, which lists who needs help, goes first.
        for tab in (*sorted(TABS, key=lambda name: name != "today"), None):
            for *_, board in classes:
                assert not press(board, "open", tab=tab)["page"]["refusal"]
            turns = [[refresh(*each, busy=bool(tab)) for each in classes] for _ in range(TRIES)]
            one, ten = map(median, zip(*turns, strict=True))
            missed |= ten > MOST * one
            print(f"{tab or 'nothing changed':16}{one:7.2f} ms{ten:7.2f} ms", end="  ")
            print(f"ratio {ten / one:.2f} (at most {MOST}{': MISSED' if ten > MOST * one else ''})")
        scan = "SELECT learner, sum(length(records)) FROM events GROUP BY learner"
        one, ten = (timed(partial(store.database.read, scan)) for store, *_ in classes)
        print(f"For contrast, one pass over the events: {one:.0f} ms and {ten:.0f} ms")
        for store, _, board in classes:
            board.close()
            store.close()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
