"""A family's copy of all its work on the static site. Opening one only ever adds."""

from contextlib import closing

from shutbox_edu.engine.journal import Json
from shutbox_edu.records.handover import layout
from shutbox_edu.records.handover.reading import checked, read_line, read_work
from shutbox_edu.records.handover.staging import Stage
from shutbox_edu.records.handover.writing import as_lines, work_lines, work_of
from shutbox_edu.records.home import letters
from shutbox_edu.records.people import MOST_PROFILES, People

KIND = letters.Kind(
    "family",
    heading="Shut the Box: a family's saved work. To open it, press For grown-ups on the site.",
    megabytes=20,
    not_one="It is not a copy of your work. Save a copy makes the right file.",
    other_kind="It is homework, not a copy of your work. Save a copy makes the right file.",
    damaged="It is damaged, empty or cut short. Save a new copy on the other device.",
    newer="It is from a newer site. Load this page again while you are online, then open it.",
)
# What a card set. The later card stands.
_CARD = ("level_set_at", "level", "recall_line", "focus")
_PROFILE = {name: layout.PUPIL[name] for name in ("id", "name", "picture", "named_at", *_CARD)}
_PROFILE |= dict.fromkeys(("has_card", "level_climbs"), layout.CLASS["nameless"])


def saved(people: People) -> str:
    """The profiles, then the work of each, then the guest's."""
    sql = f"SELECT {', '.join(_PROFILE)} FROM learners WHERE kind = 'home' ORDER BY number"
    profiles = [dict(row) for row in people.db.read(sql)]
    everyone = [*(profile["id"] for profile in profiles), people.only_guest()]
    work = b"".join(work_lines(work_of(people.db, learner)) for learner in everyone)
    head = {"made": people.db.clock(), "profiles": len(profiles)}
    return letters.written(KIND, head, as_lines(profiles) + work)


def take(people: People, data: bytes) -> bool:
    """Whole, or not at all. False if it had nothing that is not here."""
    with letters.opened(KIND, data) as (head, file):
        if not 0 <= head["profiles"] <= MOST_PROFILES:
            raise ValueError
        profiles = [checked(read_line(file), _PROFILE) for _ in range(head["profiles"])]
        works = [read_work(file) for _ in range(len(profiles) + 1)]
        if len({profile["id"] for profile in profiles}) < len(profiles):
            raise ValueError
    before, everyone = people.profiles(), _owners(people, profiles)
    with closing(Stage(people.db)) as stage:
        for learner, work in zip([*everyone, people.only_guest()], works, strict=True):
            stage.add(learner, work)
        with people.db.transaction():
            for learner, profile in zip(everyone, profiles, strict=True):
                _settle(people, learner, profile)
            stage.apply()
    return bool(stage.pupils) or people.profiles() != before


def _owners(people: People, profiles: list[Json]) -> list[str]:
    """Each one's id here. A child who was added on both devices is known by their name."""
    here, ids = people.profiles(), {profile["id"] for profile in profiles}
    by_name = {
        each.name.casefold(): each.id for each in here if not each.has_card and each.id not in ids
    }
    owners = []
    for profile in profiles:
        own_id = profile["id"]
        if profile["has_card"] or any(each.id == own_id for each in here):
            owners.append(own_id)
        else:
            owners.append(by_name.pop(profile["name"].casefold(), own_id))
    return owners


def _settle(people: People, learner: str, theirs: Json) -> None:
    db = people.db
    if not people.learner(learner):
        people.admit_profile(learner, theirs["name"], theirs["picture"])
    if theirs["named_at"] > db.value("SELECT named_at FROM learners WHERE id = ?", learner):
        people.rename(learner, theirs["name"])
        db.write("UPDATE learners SET named_at = ? WHERE id = ?", theirs["named_at"], learner)
    card = {name: theirs[name] for name in (*_CARD, "has_card", "level_climbs")}
    changes = ", ".join(f"{name} = ?" for name in card)
    sql = f"UPDATE learners SET {changes} WHERE id = ? AND level_set_at < ?"
    db.write(sql, *card.values(), learner, theirs["level_set_at"])
