"""The file that Hand in makes. Each has all the work so far, so losing one costs nothing."""

from dataclasses import dataclass
from itertools import accumulate

from shutbox_edu.engine.company import SHARED_GAMES
from shutbox_edu.records.database import Database
from shutbox_edu.records.events import FROM_HOME, TICK, Event, is_lesson
from shutbox_edu.records.history import History, history_of
from shutbox_edu.records.home import envelope
from shutbox_edu.records.merging import json_lines
from shutbox_edu.records.value_checks import Check, checked, is_id, is_time
from shutbox_edu.sums.memory import day

MOST_PRESSES = 20_000  # The latest. That is over four years of a sitting each school day.
CLOCK_ERROR = 24 * 60 * 60  # Seconds. A clock can look right and be in the wrong time zone.

KIND = envelope.Kind(
    "homework",
    heading="Shut the Box homework. Send this file to the teacher as it is. It holds no name.",
    megabytes=2,
    most_unpacked=20_000_000,
    most_records=5 * MOST_PRESSES,
    not_one="It is not homework. At home, Hand in makes the right file.",
    other_kind="It is a family's own copy, not homework. Delete it, and ask them to press Hand in.",
    damaged="It is damaged, empty or cut short. Ask for it to be handed in again.",
    newer="It is from a newer Shut the Box. Update shutbox-edu, then collect it.",
    overfull="It holds more than Hand in ever writes, so it has been altered. Ask for it again.",
)
_ACTIVITIES = ("play", "practice", "puzzle", SHARED_GAMES)
_HEAD: dict[str, Check] = {"pupil": is_id, "made": is_time}


@dataclass(frozen=True)
class Homework:
    pupil: str
    made: float
    history: History

    def as_of(self, now: float) -> History:
        """With the dates of presses corrected, where the clock at home was plainly wrong."""
        dated, following = [], self.made
        for event in sorted(self.history.events, reverse=True):
            if event.ordered_at > now + CLOCK_ERROR:  # That clock, or the card's, once ran ahead.
                event = event._replace(ordered_at=min(event.at, following - TICK))
            if abs(event.at - event.ordered_at) > CLOCK_ERROR:
                event = event._replace(
                    at=min(event.at, event.ordered_at), day=day(event.ordered_at)
                )
            following = event.ordered_at
            dated.append(event)
        times = {event.id: event.ordered_at for event in dated}
        places = [
            place._replace(at=times.get(place.event, now))
            if place.at > now + CLOCK_ERROR
            else place
            for place in self.history.places
        ]
        return History(dated[::-1], places)

    def text(self) -> str:
        head = {"pupil": self.pupil, "made": self.made}
        return envelope.written(KIND, head, json_lines.history_lines(self.history))


def gathered(db: Database, learner: str) -> Homework:
    """The latest work, as much as a file holds."""
    history = _for_the_teacher(history_of(db, learner))
    told = history.events[-MOST_PRESSES:][::-1]
    records = accumulate(event.records.count('"record"') for event in told)
    letters_so_far = accumulate(len(event.records) for event in told)
    fitting = [
        event
        for event, count, size in zip(told, records, letters_so_far, strict=True)
        if count <= KIND.most_records and size < KIND.most_unpacked // 2
    ]
    return Homework(learner, db.clock(), History(fitting[::-1], history.places))


def read(data: bytes) -> Homework:
    with envelope.opened(KIND, data) as (head, file):
        history = json_lines.read_history(file, head["version"], KIND.most_unpacked, MOST_PRESSES)
        return Homework(**checked(head, _HEAD), history=_for_the_teacher(history))


def _for_the_teacher(history: History) -> History:
    """A game's state may hold the names of its players, and a sitting is that device's own."""
    told = [e if e.from_home else e._replace(intent=FROM_HOME) for e in history.events if _tells(e)]
    lessons = [p._replace(from_home=True) for p in history.places if is_lesson(p.activity)]
    return History(told, lessons)


def _tells(event: Event) -> bool:
    """Every press in a lesson does, as it shows which place is the later."""
    if event.activity in _ACTIVITIES:
        return event.records != "[]"
    return bool(is_lesson(event.activity))
