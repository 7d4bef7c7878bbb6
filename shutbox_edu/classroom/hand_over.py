"""Handing a class to another laptop, and what a teacher is told on taking one in."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from datetime import date

from shutbox_edu.activities.board.seats import without_friends
from shutbox_edu.classroom import merge_preview
from shutbox_edu.classroom.move_messages import about_labels
from shutbox_edu.classroom.rosters.importing import unaccented
from shutbox_edu.classroom.rosters.rows import some
from shutbox_edu.engine.files import file_name
from shutbox_edu.engine.journal import Json
from shutbox_edu.language import listed
from shutbox_edu.records import Store
from shutbox_edu.records.handover import file_fields, file_writer
from shutbox_edu.records.handover.file_reader import HandOverFile
from shutbox_edu.records.handover.importing import ImportResult, Plan, PupilPreview
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import People
from shutbox_edu.rules.errors import ShutboxError, counted

NAMED = 8  # More pupils than this are counted instead.
_SETTINGS = {"secret": "secret pictures", "recall_line": "timing"}  # Others are as their columns.


@dataclass
class PossibleDuplicate:
    """A newcomer in the file, and a pupil here who is not in it but has their name."""

    theirs: str
    ours: str
    label: str
    class_id: str


def hand_over(store: Store, class_id: str, only: str = "") -> tuple[str, Generator[bytes]]:
    """A name for the file, and its pieces. `only` is one pupil's id."""
    group = store.people.group(class_id)
    pupils = [pupil for pupil in store.people.pupils(class_id) if only in ("", pupil.id)]
    if only and not pupils:
        raise ShutboxError("That pupil has been moved or removed. Choose another.")
    if not pupils:
        raise ShutboxError(f"{group.name} has no pupils to hand over.")
    names = {name for pupil in pupils for name in (pupil.name, pupil.label)}

    def without_names(state: Json, pupil: Learner) -> Json:
        return without_friends(state, pupil.label, names)

    today = date.fromtimestamp(store.database.clock())
    name = file_name(group.name, pupils[0].label if only else "", today, ending=file_fields.ENDING)
    return name, file_writer.pieces(store.database, group, pupils, not only, without_names)


def about_file(incoming: HandOverFile) -> str:
    made, pupils = date.fromtimestamp(incoming.made), incoming.pupils
    who = pupils[0]["name"] if len(pupils) == 1 else counted(len(pupils), "pupil")
    return f"{who} from {incoming.group['name']}, handed over on {made.day} {made:%B %Y}."


def before_taking(plan: Plan) -> list[str]:
    groups = {
        "New here": plan.new,
        "Here already, and keeping the work from both laptops": plan.known,
        "Moved to this class on the other laptop": plan.following,
        "Deleted from this laptop": plan.deleted,
    }
    return [
        f"{words}: {_few([pupil['name'] for pupil in pupils])}."
        for words, pupils in groups.items()
        if pupils
    ]


def about_pupil(coming: PupilPreview) -> str:
    """Empty if the file has nothing new of them."""
    sentences = [merge_preview.in_words(coming.work)] if coming.work.days else []
    if changed := [_SETTINGS.get(each, each) for each in coming.settings]:
        sentences.append(f"The other laptop changed their {listed(changed)}.")
    return " ".join(sentences)


def doubles_in(people: People, plan: Plan) -> list[PossibleDuplicate]:
    """In every class. Where several could be meant, none is offered. They can be joined later."""
    names = Counter(unaccented(pupil["name"]) for pupil in plan.new)
    new = {unaccented(pupil["name"]): pupil["id"] for pupil in plan.new}
    doubles, known = [], set(plan.owners.values())
    for group in people.classes() if new else ():
        others = [(unaccented(p.name), p) for p in people.pupils(group.id) if p.id not in known]
        here = Counter(name for name, _ in others)
        for name, pupil in others:
            if names[name] == here[name] == 1 and not group.nameless:
                doubles.append(PossibleDuplicate(new[name], pupil.id, pupil.label, group.id))
    return doubles


def after_taking(incoming: HandOverFile, taken: ImportResult) -> list[str]:
    lines, group = [], taken.group
    if group and taken.added:
        lines.append(f"Added {_who(taken.added)} to {group.name}, with all their work.")
        lines.append(_signing_in(incoming, group))
    if taken.joined:
        lines.append(
            f"Joined the two records of {_who(taken.joined)}. Either home card can be used."
        )
    if taken.updated:
        lines.append(f"Brought {_who(taken.updated)} up to date.")
    if group and taken.moved:
        lines.append(f"Moved {_who(taken.moved)} to {group.name}, as on the other laptop.")
    if not lines and not taken.renamed:
        lines.append("That file had nothing new, so nothing has changed.")
    notices = {
        "Renamed, as on the other laptop": listed(f"{was} to {now}" for was, now in taken.renamed),
        "Staying in the class that they are in here": some(
            [f"{label} ({where})" for label, where in taken.elsewhere]
        ),
        "Left out, as they were deleted from this laptop": some(taken.left_out),
    }
    lines += [f"{words}: {names}." for words, names in notices.items() if names]
    return lines + about_labels(taken.relabelled)


def _signing_in(incoming: HandOverFile, group: Group) -> str:
    if group.nameless:
        return "To sign in on this laptop, they must be moved to a class with names."
    if incoming.group["nameless"]:
        return "No device knows their animals on this laptop, so print their cards."
    if group.code == incoming.group["code"]:
        return f"Their code, {group.code}, and their secret pictures are the same."
    return f"They now join with the code {group.code}, and the same secret pictures."


def _few(names: list[str]) -> str:
    return listed(names) if len(names) <= NAMED else counted(len(names), "pupil")


def _who(pupils: list[Learner]) -> str:
    return pupils[0].label if len(pupils) == 1 else counted(len(pupils), "pupil")
