"""A teacher's change to a pupil's work. It is an event in the pupil's own log, so their page hears
of it, and it is handed over, merged, backed up and deleted with the rest.
"""

import json

from shutbox_edu.engine.journal import Change, Journal, Json, Mark
from shutbox_edu.records.events import BY_TEACHER
from shutbox_edu.records.people import new_id


def change_for(journal: Journal, activity: str, mark: Mark, state: Json | None = None) -> None:
    """With no `state`, the activity starts afresh."""
    revision = journal.revision(activity)
    journal.save(Change(new_id(), activity, revision, json.loads(BY_TEACHER), state, [mark]))
