"""What a teacher has read, and what they have put on the projector. Every window shares it."""

from contextlib import suppress
from dataclasses import astuple, dataclass

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.database import Database
from shutbox_edu.records.stored_json import sealed, unsealed

_IN_CLASS = "learner IN (SELECT id FROM learners WHERE class_id IS ?)"


@dataclass(frozen=True)
class Slide:
    """What a class's projector is on."""

    lesson: str  # An address, or empty for the class's dice.
    step: int | None = None  # From 0. None leaves it to the lesson.
    part: str = ""  # As does none.
    revealed: bool = False
    awaits: int | None = None  # A step to turn to when most of the class has reached it.
    detail: str = ""  # The box or table that is enlarged, or how far a replay has got.
    key: str = ""  # The step's, by which an edit to the lesson is noticed.


class LeadingState:
    def __init__(self, database: Database) -> None:
        self.db = database

    def taught(self) -> str:
        """The class that the teacher turned to last, if any."""
        sql = "SELECT id FROM classes WHERE taught > 0 ORDER BY taught DESC LIMIT 1"
        return self.db.value(sql) or ""

    def teach(self, class_id: str) -> None:
        sql = "UPDATE classes SET taught = (SELECT max(taught) + 1 FROM classes) WHERE id = ?"
        self.db.write(sql, class_id)

    def slide(self, class_id: str) -> Slide | None:
        sql = """SELECT lesson, step, part, revealed, awaits, detail, key
                 FROM slides WHERE class_id = ?"""
        for lesson, step, part, revealed, *rest in self.db.read(sql, class_id):
            return Slide(lesson, step, part, bool(revealed), *rest)
        return None

    def show(self, class_id: str, slide: Slide) -> None:
        sql = "REPLACE INTO slides VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self.db.write(sql, class_id, *astuple(slide))

    def exhibits(self, class_id: str | None, lesson: str, step: str) -> dict[str, Json]:
        """The copies of work that were chosen, in that order, by learner."""
        sql = f"""SELECT learner, work, checksum FROM exhibits
                  WHERE {_IN_CLASS} AND class_id = ? AND lesson = ? AND step = ? ORDER BY rowid"""
        found = {}
        for learner, work, checksum in self.db.read(sql, class_id, class_id, lesson, step):
            with suppress(ValueError):  # A damaged copy is as good as none.
                found[learner] = unsealed(work, checksum)
        return found

    def exhibit(self, class_id: str, lesson: str, step: str, learner: str, work: Json) -> None:
        row = (learner, class_id, lesson, step, *sealed(work))
        self.db.write("REPLACE INTO exhibits VALUES (?, ?, ?, ?, ?, ?)", *row)

    def take_down(self, lesson: str, step: str, learner: str) -> None:
        sql = "DELETE FROM exhibits WHERE learner = ? AND lesson = ? AND step = ?"
        self.db.write(sql, learner, lesson, step)

    def readings(self, class_id: str | None, lesson: str) -> set[tuple[str, str, str]]:
        """Each learner, mark's name and digest of the writing that was last read."""
        sql = f"SELECT learner, name, digest FROM readings WHERE {_IN_CLASS} AND lesson = ?"
        return {tuple(row) for row in self.db.read(sql, class_id, lesson)}

    def note_read(self, learner: str, lesson: str, name: str, digest: str) -> None:
        self.db.write("REPLACE INTO readings VALUES (?, ?, ?, ?)", learner, lesson, name, digest)
