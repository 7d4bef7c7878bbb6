"""Years of simulated practice. To save time, one child's one year is copied."""

from random import Random

from shutbox_edu.records import summary_tables
from shutbox_edu.records.history import History, history_of
from shutbox_edu.records.merging.merge import difference, merge
from tests.harness.laptops import DAY, Laptop, answer
from tests.harness.pupils import enrol

SCHOOL_DAYS = 190


def a_year(laptop):
    """It ends at the laptop's time."""
    random, own = Random(1), Laptop(None)
    own.now, (_, model) = laptop.now - 366 * DAY, enrol(own, "Model")
    for _ in range(SCHOOL_DAYS):
        own.now += 364 * DAY / SCHOOL_DAYS
        page = own.practice(model)
        for _ in range(20):
            own.now += random.uniform(3, 15)
            answer(page, slip=random.random() < 1 / 8, seconds=random.uniform(1, 12))
    return history_of(own.database, model)


def years_of(year, count):
    def earlier(event, days):
        at = event.at - days * DAY
        return event._replace(
            id=f"{event.id[:20]}{days}", at=at, ordered_at=at, day=event.day - days
        )

    before = [earlier(event, 365 * n) for n in range(1, count) for event in year.events]
    return History([*before, *year.events], year.places) if count else History()


def class_with(laptop, history, size):
    """The ids of a class, and of its pupils, who each have this history."""
    db = laptop.database
    group, first, *others = enrol(laptop, *(f"Pupil {number}" for number in range(size)))
    with db.transaction():
        merge(db, first, difference(db, first, history))
        for table in ("events", "places", *summary_tables.SUMMARIES):
            columns = [row["name"] for row in db.read(f"PRAGMA table_info({table})")]
            copied = ", ".join({"seq": "NULL", "learner": "?"}.get(name, name) for name in columns)
            sql = f"INSERT INTO {table} SELECT {copied} FROM {table} WHERE learner = ?"
            for pupil in others:
                db.write(sql, pupil, first)
    db.value("PRAGMA wal_checkpoint(TRUNCATE)")
    return group, [first, *others]
