"""Work saved for a pupil as an activity would save it."""

from shutbox_edu.engine.journal import Change
from shutbox_edu.records.people import new_id
from shutbox_edu.sums.memory import Attempt


def enrol(store, *names, called="2B"):
    """A new class's id, then its pupils' ids."""
    group = store.people.add_class(called)
    return group.id, *store.people.add_pupils(group.id, names)


def work(store, pupil, *records, activity="practice"):
    journal = store.journal(pupil)
    assert journal.save(Change(new_id(), activity, journal.revision(activity), {}, {}, records))


def said(fact, given):
    return Attempt(fact, given == sum(fact), given=given)
