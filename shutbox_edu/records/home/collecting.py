"""Joining homework to a pupil's record, in order of time with what they did at school."""

import json
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from hashlib import sha256

from shutbox_edu.engine.journal import Json, Mark
from shutbox_edu.records import erasing
from shutbox_edu.records.database import Database
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.layout import Row, Work
from shutbox_edu.records.handover.merging import Merged, interleaved
from shutbox_edu.records.handover.staging import Stage
from shutbox_edu.records.home import lessons
from shutbox_edu.records.home.homework import CLOCK_ERROR, FROM_HOME, Homework, is_lesson
from shutbox_edu.records.packing import packed, sealed
from shutbox_edu.records.people import Learner, People
from shutbox_edu.rules.errors import ShutboxError, counted, listed
from shutbox_edu.sums.memory import day

TOTALS = "homework"  # The activity and the name of the mark that holds a pupil's Totals.


@dataclass
class Totals:
    """Of some work from home. Its field names are stored format."""

    sums: int = 0  # First tries.
    right: int = 0  # Those that were right with no hint.
    days: int = 0
    last: float = 0
    lessons: list[str] = field(default_factory=list)
    level: int | None = None

    @property
    def words(self) -> str:
        parts = [counted(self.sums, "sum")] if self.sums else []
        if self.lessons:
            parts.append(f"work in {counted(len(self.lessons), 'lesson')}")
        return listed(parts) or "some rolls of the dice"


def totals(events: list[Row], level: int | None = None) -> Totals:
    found = Totals(level=level)
    for *_, records in events:
        with suppress(*layout.MISFITS):  # As anywhere, damage costs only that press.
            for record in json.loads(records):
                if record["record"] == "attempt" and not record.get("retry"):
                    found.sums += 1
                    found.right += record["correct"] and not record.get("hinted")
    found.days = len({day(event[1]) for event in events})
    found.last = max((event[1] for event in events), default=0)
    found.lessons = sorted({event[2] for event in events if is_lesson(event[2])})
    return found


def whose(people: People, homework: Homework, class_id: str | None) -> Learner:
    """The pupil, unless the file is to be refused. With no `class_id`, they may be in any."""
    pupil = people.learner(homework.pupil)
    if not pupil and erasing.was_deleted(people.db, homework.pupil):
        raise ShutboxError(
            "It is from a pupil who has been deleted. If they were handed over, pass it to their "
            "new teacher. Otherwise delete the file too."
        )
    if not pupil or not pupil.class_id:
        raise ShutboxError(
            "It is from another class, which is not on this laptop. Pass it to their teacher."
        )
    if class_id not in (None, pupil.class_id):
        other = people.group(pupil.class_id).name
        raise ShutboxError(f"It is from {pupil.label}, who is in {other}. Collect it for {other}.")
    if homework.made > people.db.clock() + CLOCK_ERROR:
        raise ShutboxError(
            f"It is dated in the future. Check this laptop's date. If that is right, ask "
            f"{pupil.label}'s family to correct their device's, and hand in again."
        )
    return pupil


def collected(db: Database, pupil: str) -> set[str]:
    """The ids of the events that are in their record already."""
    return {row[0] for row in db.read("SELECT id FROM events WHERE learner = ?", pupil)}


def collect(people: People, homework: Homework, class_id: str | None) -> None:
    """Whole, or not at all."""
    pupil = whose(people, homework, class_id)
    with closing(Stage(people.db, partial(_joined, pupil, homework.level))) as stage:
        stage.add(pupil.id, homework.as_of(people.db.clock()))
        with people.db.transaction():
            whose(people, homework, class_id)  # They may have been deleted meanwhile.
            stage.apply()


def _joined(pupil: Learner, level: int | None, ours: Work, theirs: Work) -> Merged | None:
    here = {event[0] for event in ours["events"]}
    new = [_wanted(event, pupil) for event in theirs["events"] if event[0] not in here]
    if not new:
        return None
    places, marks = lessons.carried_on(ours, theirs)
    merged = interleaved(ours, theirs | {"marks": marks}, new, places)
    earlier = [event for event in ours["events"] if event[3] == FROM_HOME]
    _add_totals(merged.work, totals(earlier + new, level), len(earlier + new))
    return merged


def _wanted(event: Row, pupil: Learner) -> Row:
    """Practice at school keeps its own level, and no time is kept while timing is off."""
    *about, text = event
    records: list[Json] = json.loads(text)
    if not is_lesson(about[2]):
        records = [record for record in records if record["record"] != "mark"]
    for record in records:
        if pupil.line is None and record["record"] == "attempt":
            record["seconds"] = None
    return (*about, packed(records))


def _add_totals(work: Work, found: Totals, presses: int) -> None:
    """As a change of its own, so that it outlasts a rebuilding and goes with a hand-over."""
    at, record = work["events"][-1][1], {"record": "mark", **asdict(Mark(TOTALS, asdict(found)))}
    event_id = sha256(packed([presses, record]).encode()).hexdigest()[:24]
    work["events"].append((event_id, at, TOTALS, packed({"do": "collect"}), packed([record])))
    work["places"].append((TOTALS, presses, found.last, *sealed(None)))
    text, checksum = sealed(asdict(found))
    work["marks"].append((TOTALS, TOTALS, text, at, checksum))
