"""One learner's journal in SQLite: each change, and the summaries that it changes."""

import json
from contextlib import AbstractContextManager, suppress
from typing import Any

from shutbox_edu.engine.journal import (
    FOLLOWED,
    Change,
    Join,
    Json,
    Mark,
    Roll,
    Standing,
    StoreError,
    Unreadable,
    Withdrawal,
    last,
)
from shutbox_edu.language import LanguageSetting, phrase
from shutbox_edu.records import (
    events,
    language_settings,
    mark_versions,
    repair_notices,
    saved_places,
    summary_tables,
)
from shutbox_edu.records.ages import age_now
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import TICK, Event, Stored, Withdrawn
from shutbox_edu.records.paces import Paces
from shutbox_edu.records.people import GUEST, People
from shutbox_edu.records.saved_places import Place
from shutbox_edu.records.stored_json import packed, unsealed, unsealed_memory
from shutbox_edu.rules.names import name_order
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Memory, day

RELEASED = "released"


def release_of(quiz: str) -> str:
    """The activity that holds the mark RELEASED. It is no lesson's, so homework cannot bring it."""
    return f"release {quiz}"


class SqliteJournal:
    def __init__(self, database: Database, learner: str) -> None:
        self.db, self.learner = database, learner

    def revision(self, activity: str) -> int:
        sql = "SELECT max(revision) FROM places WHERE learner = ? AND activity = ?"
        return int(self.db.value(sql, self.learner, activity) or 0)

    def load(self, activity: str, join: Join = last) -> tuple[int, Json | None]:
        found = saved_places.within(self.db, self.learner, activity)
        sound = [json.loads(place.state) for place in found if place.state != saved_places.DAMAGED]
        if found and not sound:
            raise Unreadable(activity)
        revision = max((place.revision for place in found), default=0)
        states = [state for state in sound if state is not None]
        return revision, join(states) if len(states) > 1 else next(iter(states), None)

    def report_lost(self, activity: str) -> None:
        with suppress(StoreError):  # The page must still open. It is found again next time.
            repair_notices.note(self.db, self.learner, activity)

    def save(self, change: Change) -> bool:
        db, learner, activity = self.db, self.learner, change.activity
        with db.transaction():
            if self.revision(activity) != change.revision or events.by_id(db, learner, [change.id]):
                return False
            self._enrol()
            now, records = db.clock(), self._stored(change)
            when = (self._ordered_at(now), change.id, now, day(now))
            event = Event(*when, activity, packed(change.intent), events.encoded(records))
            update = summary_tables.update_for(db, learner, [event])
            if update.afresh and not any(isinstance(each, Withdrawn) for each in records):
                repair_notices.note(db, learner, repair_notices.SUMMARIES)
            if won := update.replay.won_by(event):
                event = event._replace(records=events.encoded([*records, *won]))
            events.add(db, learner, [event])
            summary_tables.write(db, learner, update)
            state = packed(change.state)
            place = Place(activity, event.id, event.ordered_at, change.revision + 1, state)
            saved_places.keep(db, learner, activity, [place])
        return True

    def as_one(self) -> AbstractContextManager[None]:
        return self.db.transaction()

    def mark(self, activity: str, name: str) -> Any:
        sql = """SELECT learner, value, checksum FROM marks
                 WHERE learner = ? AND activity = ? AND name = ?"""
        rows = summary_tables.read(self.db, unsealed, sql, self.learner, activity, name)
        return rows[0][1] if rows else None

    def memories(self) -> dict[Fact, Memory]:
        sql = "SELECT learner, a, b, memory, checksum FROM facts WHERE learner = ?"
        rows = summary_tables.read(self.db, unsealed_memory, sql, self.learner)
        return {(row[1], row[2]): memory for row, memory in rows}

    def standing(self) -> Standing | None:
        learner = People(self.db).learner(self.learner)
        language = language_settings.in_use(self.db, self.learner)
        if learner is None:
            return Standing(language=language) if self.learner.startswith(GUEST) else None
        sql = "SELECT paused, in_view, sent_to, sent_at, age, age_set_at FROM classes WHERE id = ?"
        rows = self.db.read(sql, learner.class_id)
        paused, in_view, sent_to, sent_at, age, age_set_at = (
            rows[0] if rows else (0, 0, "", 0, None, 0)
        )
        pace = Paces(self.db).of(learner.class_id)
        followed = bool(pace.brought) and self.mark(pace.activity, FOLLOWED) == pace.brought_at
        if followed and sent_at == pace.brought_at:  # So there is no page to be fetched to.
            sent_to = ""
        return Standing(
            name=learner.label,
            picture=learner.picture,
            class_id=learner.class_id,
            level=learner.level,
            level_set_at=learner.level_set_at,
            paused=bool(paused),
            in_view=bool(in_view),
            pace=pace,
            called=bool(pace.brought) and not followed,
            sent_to=sent_to,
            sent_at=sent_at,
            resets=learner.resets,
            line=learner.line,
            focus=learner.focus,
            level_climbs=learner.level_climbs,
            hands_in=learner.has_card,
            supports=learner.supports,
            age=age_now(age, age_set_at, self.db.clock) if rows else learner.age,
            toys=learner.toys,
            language=language,
        )

    def choose_language(self, setting: LanguageSetting) -> None:
        language_settings.choose(self.db, self.learner, setting)

    def released(self, quiz: str) -> bool:
        return self.mark(release_of(quiz), RELEASED) is True

    def place_in_class(self) -> int | None:
        sql = """SELECT id, name FROM learners
                 WHERE class_id = (SELECT class_id FROM learners WHERE id = ?) ORDER BY number"""
        rows = sorted(self.db.read(sql, self.learner), key=lambda row: name_order(row["name"]))
        return next((place for place, row in enumerate(rows) if row["id"] == self.learner), None)

    def states_in_class(self, activity: str) -> tuple[Json | None, list[Json]]:
        sql = """SELECT learner, state, checksum FROM learners l JOIN places p ON p.learner = l.id
                 WHERE activity = ?
                   AND (l.id = ? OR class_id = (SELECT class_id FROM learners WHERE id = ?))
                 ORDER BY at"""
        found = {}
        for learner, state, checksum in self.db.read(sql, activity, *[self.learner] * 2):
            with suppress(ValueError):
                found[learner] = unsealed(state, checksum)
        return found.pop(self.learner, None), sorted(filter(None, found.values()), key=packed)

    def classmates(self, activity: str, name: str) -> list[Any] | None:
        group = self.db.value("SELECT class_id FROM learners WHERE id = ?", self.learner)
        if group is None:
            return None
        sql = """SELECT learner, value, checksum FROM learners l JOIN marks m ON m.learner = l.id
                 WHERE class_id = ? AND l.id != ? AND activity = ? AND m.name = ?
                 ORDER BY value"""  # Not in the order of the list, which would give names away.
        rows = summary_tables.read(self.db, unsealed, sql, group, self.learner, activity, name)
        return [value for _, value in rows]

    def _stored(self, change: Change) -> list[Stored]:
        db, learner, activity = self.db, self.learner, change.activity
        stored: list[Stored | None] = []
        marked = {each.name: each for each in change.records if isinstance(each, Mark)}
        for record in change.records:
            if isinstance(record, Withdrawal):
                roll = Roll(tuple(record.faces), "real")
                stored.append(
                    Withdrawn(events.mistyped(db, learner, activity, roll, record.answers))
                )
            elif not isinstance(record, Mark):
                stored.append(record)
        if marked:
            here = mark_versions.versions_in(events.with_marks(db, learner, activity))
            for name, mark in marked.items():
                stored.append(
                    mark_versions.stored(mark, here.get(mark_versions.Key(activity, name), []))
                )
        return [each for each in stored if each]

    def _ordered_at(self, now: float) -> float:
        """After all the work that is here, and after the home card, whatever the clock says."""
        sql = "SELECT level_set_at FROM learners WHERE id = ? AND has_card"
        card, before = self.db.value(sql, self.learner) or 0, events.latest(self.db, self.learner)
        after_last = before.ordered_at + TICK if before else 0
        if now >= card:
            return max(now, after_last)
        # The clock is slow, but it still tells how long it has been since the last press.
        elapsed = max(now - before.at, 0) if before and before.at < card <= before.ordered_at else 0
        return max(card + 1, after_last + elapsed)

    def _enrol(self) -> None:
        """A guest is known from their first change. Anyone else must be on a list still."""
        if self.db.value("SELECT 1 FROM learners WHERE id = ?", self.learner):
            return
        if not self.learner.startswith(GUEST):
            raise StoreError(phrase("Your name is no longer on the list. Ask a grown-up."))
        self.db.write("INSERT INTO learners (id, kind) VALUES (?, 'guest')", self.learner)
