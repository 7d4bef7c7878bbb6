"""Work saved for a pupil as an activity would save it."""

from shutbox_edu.engine.journal import Change
from shutbox_edu.records.people import new_id
from shutbox_edu.sums.facts import LEVELS, MISSING_PARTS, answer_to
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


def answered_in(seconds, *facts):
    """Each fact right twice, which is enough to tell its pace."""
    return [Attempt(fact, True, given=answer_to(fact), seconds=seconds) for fact in facts] * 2


def missed(*facts):
    """Each fact wrong twice, which raises its help flag."""
    return [Attempt(fact, False, given=answer_to(fact) + 3) for fact in facts] * 2


def summaries(store, pupil):
    """Every row that sums up their events, less their id."""
    found = {}
    for table in ("facts", "days", "rolls", "marks", "home_days"):
        rows = store.database.read(f"SELECT * FROM {table} WHERE learner = ?", pupil)
        found[table] = sorted(tuple(row)[1:] for row in rows)
    return found


def make_secure(store, pupil, facts, ago=0):
    """Right on three days running, the last of them so many days `ago`."""
    clock = store.database.clock
    for back in (2, 1, 0):
        store.database.clock = lambda back=back: clock() - (ago + back) * 24 * 60 * 60
        missing = () if back else LEVELS[MISSING_PARTS].facts
        kinds = {fact: "missing" if fact in missing else "add" for fact in facts}
        work(store, pupil, *(Attempt(fact, True, kind=kind) for fact, kind in kinds.items()))
    store.database.clock = clock
