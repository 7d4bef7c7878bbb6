"""The file that Hand in makes. Each has all the work so far, so losing one costs nothing."""

import re
from dataclasses import dataclass

from shutbox_edu.engine.journal import FOLLOWED
from shutbox_edu.records.database import Database
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Row, Work
from shutbox_edu.records.handover.reading import checked, read_work
from shutbox_edu.records.handover.writing import work_lines, work_of
from shutbox_edu.records.home import letters
from shutbox_edu.records.packing import packed
from shutbox_edu.records.work import Work as Journal

KIND = letters.Kind(
    "homework",
    heading="Shut the Box homework. Send this file to the teacher as it is. It holds no name.",
    megabytes=2,
    not_one="It is not homework. At home, Hand in makes the right file.",
    other_kind="It is a family's own copy, not homework. Delete it, and ask them to press Hand in.",
    damaged="It is damaged, empty or cut short. Ask for it to be handed in again.",
    newer="It is from a newer Shut the Box. Update shutbox-edu, then collect it.",
)
MOST_PRESSES = 20_000  # The latest. That is over four years of a sitting each school day.
CLOCK_ERROR = 24 * 60 * 60  # Seconds. A clock can look right and be in the wrong time zone.
FROM_HOME = packed({"do": "homework"})  # Each event's intent. It is stored format.

is_lesson = re.compile(r"make|lessons/[0-9]{1,3}|mine/[\w-]{1,300}").fullmatch
_ACTIVITIES = ("play", "practice", "puzzle")
_HEAD: dict[str, layout.Check] = {
    "pupil": layout.is_id,
    "made": layout.PUPIL["named_at"],
    "level": layout.PUPIL["level"],
}


@dataclass(frozen=True)
class Homework:
    pupil: str
    made: float
    level: int | None  # Where practice has them at home.
    work: Work  # Events, and the places and marks of lessons.

    def as_of(self, now: float) -> Work:
        """Work from while the clock at home ran ahead takes the time of what came after it."""
        events, following = [], self.made
        for event_id, at, *rest in reversed(self.work["events"]):
            following = at if at <= now + CLOCK_ERROR else following
            events.append((event_id, following, *rest))
        return self.work | {
            "events": events[::-1],
            "places": [(*row[:2], min(row[2], now), *row[3:]) for row in self.work["places"]],
            "marks": [(*row[:3], min(row[3], now), row[4]) for row in self.work["marks"]],
        }

    def text(self) -> str:
        head = {"pupil": self.pupil, "made": self.made, "level": self.level}
        return letters.written(KIND, head, work_lines(self.work))


def gathered(db: Database, learner: str) -> Homework:
    level = Journal(db, learner).mark("practice", "level")
    return Homework(learner, db.clock(), level, _for_the_teacher(work_of(db, learner)))


def read(data: bytes) -> Homework:
    with letters.opened(KIND, data) as (head, file):
        about, work = checked(head, _HEAD), _for_the_teacher(read_work(file))
        if not layout.summaries_fit(work):
            raise ValueError
        if not all(layout.records_fit(event[-1]) for event in work["events"]):
            raise ValueError
    return Homework(**about, work=work)


def _for_the_teacher(work: Work) -> Work:
    """A game's state may hold the names of its players, and a sitting is that device's own."""
    events = [_from_home(event) for event in work["events"] if _tells(event)]
    return {table: [] for table in layout.TABLES} | {
        "events": events[-MOST_PRESSES:],
        "places": [place for place in work["places"] if is_lesson(place[0])],
        "marks": [mark for mark in work["marks"] if is_lesson(mark[0]) and mark[1] != FOLLOWED],
    }


def _tells(event: Row) -> bool:
    _, _, activity, _, records = event
    return records != "[]" and bool(activity in _ACTIVITIES or is_lesson(activity))


def _from_home(event: Row) -> Row:
    *about, _, records = event
    return (*about, FROM_HOME, records)
