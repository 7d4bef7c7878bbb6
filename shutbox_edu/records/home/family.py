"""A family's copy of all its work on the static site. Opening one only ever adds."""

from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase
from shutbox_edu.records.handover import file_fields
from shutbox_edu.records.history import history_of
from shutbox_edu.records.home import envelope
from shutbox_edu.records.merging import aliases, json_lines
from shutbox_edu.records.merging.merge import difference, merge
from shutbox_edu.records.people import MOST_PROFILES, People
from shutbox_edu.records.value_checks import is_bit, is_count

KIND = envelope.Kind(
    "family",
    heading="Shut the Box: a family's saved work. To open it, press For grown-ups on the site.",
    megabytes=20,
    most_unpacked=300_000_000,
    most_records=file_fields.MOST_PRESSES,
    not_one=phrase("It is not a copy of your work. Save a copy makes the right file."),
    other_kind=phrase("It is homework, not a copy of your work. Save a copy makes the right file."),
    damaged=phrase("It is damaged, empty or cut short. Save a new copy on the other device."),
    newer=phrase(
        "It is from a newer site. Load this page again while you are online, then open it."
    ),
    overfull=phrase(
        "It holds more than Save a copy ever writes. Save a new copy on the other device."
    ),
)
# What a card set. The later card stands.
_CARD = ("level_set_at", "level", "recall_line", "focus", "supports", "language")
_PROFILE = {name: file_fields.PUPIL[name] for name in ("id", "name", "picture", "named_at", *_CARD)}
_PROFILE |= dict.fromkeys(("has_card", "level_climbs"), is_bit)
_PROFILE |= {"toys": is_count, **file_fields.AGE}


def saved(people: People) -> str:
    """The profiles, then the work of each, then the guest's."""
    db = people.db
    sql = f"SELECT {', '.join(_PROFILE)} FROM learners WHERE kind = 'home' ORDER BY number"
    profiles = [{**row, "aliases": aliases.of(db, row["id"])} for row in db.read(sql)]
    everyone = [*(profile["id"] for profile in profiles), people.only_guest()]
    work = b"".join(json_lines.history_lines(history_of(db, learner)) for learner in everyone)
    head = {"made": db.clock(), "profiles": len(profiles)}
    return envelope.written(KIND, head, json_lines.as_lines(profiles) + work)


def take(people: People, data: bytes) -> bool:
    """Whole, or not at all. False if it had nothing that is not here."""
    with envelope.opened(KIND, data) as (head, file):
        if not 0 <= head["profiles"] <= MOST_PROFILES:
            raise ValueError
        profiles = file_fields.read_people(file, head["profiles"], _PROFILE)
        limits = (file_fields.MOST_FOR_A_PUPIL, file_fields.MOST_PRESSES)
        works = [
            json_lines.read_history(file, head["version"], *limits) for _ in (*profiles, "guest")
        ]
    db, before, added = people.db, people.profiles(), False
    with db.transaction():
        everyone = _owners(people, profiles)
        for learner, profile in zip(everyone, profiles, strict=True):
            _settle(people, learner, profile)
            aliases.link(db, learner, [profile["id"], *profile["aliases"]])
        for learner, history in zip([*everyone, people.only_guest()], works, strict=True):
            found = difference(db, learner, json_lines.mended(history))
            merge(db, learner, found)
            added |= bool(found)
    return added or people.profiles() != before


def _owners(people: People, profiles: list[Json]) -> list[str]:
    """Each one's id here. A child who was added on both devices is known at first by their name."""
    known = [aliases.here(people.db, [each["id"], *each["aliases"]]) for each in profiles]
    others = (p for p in people.profiles() if not p.has_card and all(p.id not in k for k in known))
    by_name = {each.name.casefold(): each.id for each in others}
    owners = []
    for profile, ids in zip(profiles, known, strict=True):
        if ids or profile["has_card"]:
            owners.append(ids[0] if ids else profile["id"])
        else:
            owners.append(by_name.pop(profile["name"].casefold(), profile["id"]))
    return owners


def _settle(people: People, learner: str, theirs: Json) -> None:
    db = people.db
    if not people.learner(learner):
        people.admit_profile(learner, theirs["name"], theirs["picture"])
    people.take_later_name(learner, theirs["name"], theirs["named_at"])
    people.take_later("age", "learners", learner, theirs)
    db.write("UPDATE learners SET toys = toys | ? WHERE id = ?", theirs["toys"], learner)
    card = {name: theirs[name] for name in (*_CARD, "has_card", "level_climbs")}
    changes = ", ".join(f"{name} = ?" for name in card)
    sql = f"UPDATE learners SET {changes} WHERE id = ? AND level_set_at < ?"
    db.write(sql, *card.values(), learner, theirs["level_set_at"])
