"""Whose homework a file is, and what of it may go into their record."""

from dataclasses import replace

from shutbox_edu.records import erasing, events
from shutbox_edu.records.events import Event, Marked
from shutbox_edu.records.history import History
from shutbox_edu.records.home.homework import CLOCK_ERROR, KIND, Homework
from shutbox_edu.records.learners import Learner
from shutbox_edu.records.merging import aliases
from shutbox_edu.records.merging.merge import Difference, difference, merge
from shutbox_edu.records.people import People
from shutbox_edu.records.value_checks import records_fit
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.memory import Attempt

LONGEST_WRITING = 300  # Letters, as in an Explain step, which this layer cannot import.
LONGEST_PRESS, LONGEST_PLACE = 50_000, 200_000  # Letters of JSON. Real ones reach about a tenth.


def whose(people: People, homework: Homework, class_id: str | None) -> Learner:
    """The pupil, unless the file is to be refused. With no `class_id`, they may be in any."""
    pupil = people.learner(aliases.known_as(people.db, homework.pupil))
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


def lacking(people: People, homework: Homework, pupil: Learner) -> Difference:
    """What the file has that the pupil's record does not. Only that is looked into."""
    history = homework.as_of(people.db.clock())
    if pupil.line is None:
        history = History([_untimed(event) for event in history.events], history.places)
    found = difference(people.db, pupil.id, history)
    if any(len(place.state) > LONGEST_PLACE for place in history.places):
        raise ShutboxError(KIND.overfull)
    for event in found.events:
        if len(event.records) > LONGEST_PRESS or (event.has_marks and _overwritten(event)):
            raise ShutboxError(KIND.overfull)
        if not records_fit(event.records):
            raise ShutboxError(KIND.damaged)
    return found


def collect(people: People, homework: Homework, class_id: str | None) -> Learner:
    """Whole, or not at all."""
    with people.db.transaction():
        pupil = whose(people, homework, class_id)
        merge(people.db, pupil.id, lacking(people, homework, pupil))
    return pupil


def _untimed(event: Event) -> Event:
    """No time is kept while timing is off."""
    if '"seconds"' not in event.records or not records_fit(event.records):
        return event
    records = events.decoded(event.records)
    untimed = (replace(r, seconds=None) if isinstance(r, Attempt) else r for r in records)
    return event._replace(records=events.encoded(untimed))


def _overwritten(event: Event) -> bool:
    marks = (each.value for each in events.records_of(event) if isinstance(each, Marked))
    texts = (mark.get("text") for mark in marks if isinstance(mark, dict))
    return any(isinstance(text, str) and len(text) > LONGEST_WRITING for text in texts)
