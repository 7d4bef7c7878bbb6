"""The one merge: keep every press, and every place that nobody has carried on from."""

from collections import defaultdict
from dataclasses import dataclass

from shutbox_edu.records import events, saved_places, summary_tables
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import Event
from shutbox_edu.records.history import History
from shutbox_edu.records.saved_places import Place


@dataclass
class Difference:
    """What another side's history would change here."""

    new: list[Event]
    corrected: list[Event]  # Better copies of events that are here.
    places: dict[str, list[Place]]  # All of an activity's, where they change.
    anchors: History  # Their places, and the presses here that tell which places are the later.

    @property
    def events(self) -> list[Event]:
        return [*self.new, *self.corrected]

    @property
    def history(self) -> History:
        """As much of theirs as is needed to find the difference again, later."""
        return History([*self.anchors.events, *self.events], self.anchors.places)

    def __bool__(self) -> bool:
        return bool(self.new or self.corrected or self.places)


def merge(db: Database, learner: str, found: Difference) -> None:
    """Inside the transaction in which the difference was found."""
    update = summary_tables.update_for(db, learner, found.events)
    events.add(db, learner, found.events)
    write(db, learner, found.places, update)


def write(
    db: Database, learner: str, moved: dict[str, list[Place]], update: summary_tables.Update
) -> None:
    summary_tables.write(db, learner, update)
    for activity, kept in moved.items():
        saved_places.keep(db, learner, activity, kept)


def difference(db: Database, learner: str, theirs: History) -> Difference:
    there = {event.id: event for event in theirs.events}
    here = events.by_id(db, learner, there)
    new = [event for event in there.values() if event.id not in here]
    differing = set(here.values()).difference(theirs.events)
    corrected = sorted(there[e.id] for e in differing if _rank(there[e.id]) < _rank(e))
    own_places = saved_places.of(db, learner)
    named = {place.event for place in (*own_places, *theirs.places)} & here.keys()
    shared = {each: min(here[each], there[each]).ordered_at for each in named}
    both: dict[str, tuple[list[Place], list[Place]]] = defaultdict(lambda: ([], []))
    for side, found in enumerate((own_places, theirs.places)):
        for place in found:
            both[place.activity][side].append(place)
    moved = {}
    for activity, (own, other) in both.items():
        kept = _kept(own, other, shared)
        if set(kept) != set(own):
            # An open page knows of a change only by a new revision.
            revision = 1 + max((place.revision for place in own), default=0)
            moved[activity] = [place._replace(revision=revision) for place in kept]
    return Difference(new, corrected, moved, History([there[e] for e in named], theirs.places))


def _rank(copy: Event) -> tuple[object, ...]:
    """Copies of a press differ if each laptop had to correct its date, or one left something out.

    The earlier and fuller one stands, so that both come to have the same.
    """
    return copy.ordered_at, copy.day, -len(copy.records), copy


def _kept(ours: list[Place], theirs: list[Place], shared: dict[str, float]) -> list[Place]:
    """A side that has a place's press, but only a later place, has carried on from it.

    `shared` has the time of each press that both sides have.
    """
    kept: dict[str, Place] = {}
    for side, other in ((ours, theirs), (theirs, ours)):
        listed = {place.event for place in other}
        latest = max((place.at for place in other), default=0)
        for place in side:
            if place.event not in listed and latest > shared.get(place.event, latest):
                continue
            kept[place.event] = _either(kept.get(place.event, place), place)
    return list(kept.values())


def _either(ours: Place, theirs: Place) -> Place:
    """Of two that name one press. In homework of version 1, a later place can."""
    if ours.state == theirs.state:
        return ours._replace(at=min(ours.at, theirs.at))
    return max(ours, theirs, key=lambda place: (place.state != saved_places.DAMAGED, place.at))
