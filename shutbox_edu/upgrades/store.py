"""The part of upgrading the store that the steps in `records/schema.py` cannot do."""

from shutbox_edu.records import events, saved_places, summary_tables
from shutbox_edu.records.database import Database
from shutbox_edu.upgrades import history


def carry_over(db: Database, version: int) -> None:
    """Every summary is made again, which brings back what merges had hidden."""
    if version > 2:
        return
    for (learner,) in db.read("SELECT id FROM learners"):
        old = {}
        for table, columns in history.COLUMNS.items():
            source = f"old_{table}" if table in ("events", "places") else table
            order = "ORDER BY seq" if table == "events" else ""
            sql = f"SELECT {', '.join(columns)} FROM {source} WHERE learner = ? {order}"
            old[table] = [dict(row) for row in db.read(sql, learner)]
        work = history.converted(old, db.clock())
        db.write("DELETE FROM old_events WHERE learner = ?", learner)  # Their room is used again.
        events.add(db, learner, work.events)
        for activity in {place.activity for place in work.places}:
            saved_places.keep(
                db, learner, activity, (p for p in work.places if p.activity == activity)
            )
        summary_tables.rebuild(db, learner)
    db.write("DROP TABLE old_events")
    db.write("DROP TABLE old_places")
