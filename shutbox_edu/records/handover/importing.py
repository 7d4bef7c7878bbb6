"""Taking a hand-over file in: who goes where, and whose settings stand. It is all or nothing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from shutbox_edu.engine.journal import Json
from shutbox_edu.records import erasing, moving_pupils
from shutbox_edu.records.handover import file_fields
from shutbox_edu.records.handover.file_reader import DAMAGED, HandOverFile
from shutbox_edu.records.handover.file_writer import class_row, settings_of
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.merging import aliases
from shutbox_edu.records.merging.merge import difference
from shutbox_edu.records.merging.staging import Stage
from shutbox_edu.records.merging.what_is_new import News, news_of
from shutbox_edu.records.people import People
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.names import LONGEST_NAME

CHANGED = "The class changed while the file was being read, so nothing was taken in. Try again."

# Each setting, by the column that says which of two is the later. The name is apart, as it is
# numbered among namesakes.
_SETTINGS = {
    "resets": "secret",
    "level_set_at": "level",
    "line_set_at": "recall_line",
    "focus_set_at": "focus",
    "supports_set_at": "supports",
    "language_set_at": "language",
}


@dataclass
class Plan:
    """The file's pupils, by what is to become of them. Those who are known have their ids here."""

    home: Group | None  # The class here that the file is of.
    new: list[Json] = field(default_factory=list)
    known: list[Json] = field(default_factory=list)
    deleted: list[Json] = field(default_factory=list)  # Here. They are left out, unless asked for.
    following: list[Json] = field(default_factory=list)  # Known, and since moved on that laptop.
    owners: dict[str, str] = field(default_factory=dict)  # The id here for each id in the file.


@dataclass
class PupilPreview:
    """What a file would change for a pupil who is here already."""

    pupil: Learner
    work: News
    settings: list[str]  # Their columns.


@dataclass
class ImportResult:
    group: Group | None  # Where the newcomers went, or else the class that the file is of.
    added: list[Learner] = field(default_factory=list)
    updated: list[Learner] = field(default_factory=list)
    joined: list[Learner] = field(default_factory=list)  # Each was on the two lists apart.
    moved: list[Learner] = field(default_factory=list)
    elsewhere: list[tuple[str, str]] = field(default_factory=list)  # A label and a class's name.
    renamed: list[tuple[str, str]] = field(default_factory=list)
    relabelled: list[tuple[str, str]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def plan(people: People, incoming: HandOverFile, same: Mapping[str, str] | None = None) -> Plan:
    """`same` has, for ids in the file, the pupil here whom the teacher says is the same child."""
    found, same = Plan(people.successor(incoming.group["id"])), same or {}
    for pupil in incoming.pupils:
        ids = [pupil["id"], *pupil["aliases"]]
        here = aliases.here(people.db, [*ids, same.get(pupil["id"], "")])
        if not here:
            gone = any(erasing.was_deleted(people.db, each) for each in ids)
            (found.deleted if gone else found.new).append(pupil)
            continue
        sql = "SELECT class_id, moved_at FROM learners WHERE id = ?"
        rows = [people.db.read(sql, each)[0] for each in here]
        if any(row["class_id"] is None for row in rows):  # No pupil has the id of a home profile.
            raise ShutboxError(DAMAGED)
        class_id, moved_at = rows[0]
        found.owners[pupil["id"]] = here[0]
        found.known.append(pupil | {"id": here[0], "aliases": ids})
        if pupil["moved_at"] > moved_at and class_id != (found.home and found.home.id):
            found.following.append(found.known[-1])
    return found


def previews(people: People, incoming: HandOverFile) -> Iterator[PupilPreview | None]:
    """One for each pupil in the file, or None for one who is not here. It saves nothing."""
    db, owners = people.db, plan(people, incoming).owners
    for theirs, history in incoming.work() if owners else ():
        if not (pupil := people.learner(owners.get(theirs["id"], ""))):
            yield None
            continue
        ours = settings_of(db, pupil.id)
        stamps = {**_SETTINGS, "named_at": "name"}.items()
        settings = [s for at, s in stamps if theirs[at] > ours[at] and theirs[s] != ours[s]]
        yield PupilPreview(
            pupil, news_of(db, pupil.id, difference(db, pupil.id, history).new), settings
        )


def free_name(people: People, name: str) -> str:
    """The name, numbered if a class here has it."""
    taken = {group.name.casefold() for group in people.classes()}
    numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
    while name.casefold() in taken:
        name = next(numbered)
    return name


class Importer:
    """Run through `steps`, then `finish`. Give it a store of its own, and close that afterwards.

    Newcomers go `into` a class, or a new one of that name. With None, they go to the file's own.
    """

    def __init__(
        self,
        people: People,
        incoming: HandOverFile,
        into: Group | str | None,
        deleted_too: bool,
        same: Mapping[str, str] | None = None,
    ) -> None:
        self._people, self._incoming, self._into, self._same = people, incoming, into, same or {}
        self._plan = plan(people, incoming, same)
        self._left_out = [] if deleted_too else self._plan.deleted
        self._stage = Stage(people.db)
        self.steps = self._steps()

    def finish(self) -> ImportResult:
        for _ in self.steps:
            pass
        people, db, found = self._people, self._people.db, self._plan
        with people.db.transaction():
            now = plan(people, self._incoming, self._same)
            if (now.known, now.deleted) != (found.known, found.deleted):
                raise ShutboxError(CHANGED)
            taken = ImportResult(now.home, left_out=[pupil["name"] for pupil in self._left_out])
            self._follow_name(taken)
            before = {pupil["id"]: self._learner(pupil) for pupil in now.known}
            changed = {pupil["id"] for pupil in now.known if self._settle(pupil, taken)}
            absent = now.owners.keys() | {pupil["id"] for pupil in self._left_out}
            newcomers = [pupil for pupil in self._incoming.pupils if pupil["id"] not in absent]
            if newcomers or now.following or self._same:
                self._seat(newcomers, now.following, taken)
            if taken.group and taken.group.id == self._incoming.group["id"]:
                self._follow_settings(taken.group)
            self._stage.apply()
            self._keep_old_codes(taken.group)
            for pupil in (*newcomers, *now.known):
                if (
                    pupil["id"] in self._same.values()
                    or len(aliases.here(db, pupil["aliases"])) > 1
                ):
                    taken.joined.append(self._learner(pupil))
                aliases.link(db, aliases.known_as(db, pupil["id"]), pupil["aliases"])
            for learner in filter(None, map(people.learner, before)):
                if learner.id in changed or learner.id in self._stage.learners:
                    taken.updated.append(learner)
                if learner.class_id != before[learner.id].class_id:
                    taken.moved.append(learner)
                elif learner.class_id != (taken.group and taken.group.id):
                    group = people.group(learner.class_id or "")
                    taken.elsewhere.append((learner.label, group.name))
        return taken

    def _steps(self) -> Iterator[int]:
        """Gives the number of pupils read so far."""
        left_out = {pupil["id"] for pupil in self._left_out}
        for number, (pupil, history) in enumerate(self._incoming.work(), 1):
            if pupil["id"] not in left_out:
                self._stage.add(self._plan.owners.get(pupil["id"]) or pupil["id"], history)
            yield number

    def _learner(self, pupil: Json) -> Learner:
        learner = self._people.learner(aliases.known_as(self._people.db, pupil["id"]))
        assert learner
        return learner

    def _follow_name(self, taken: ImportResult) -> None:
        """Rename the class, if it was renamed later there than here and the name is free."""
        people, theirs, group = self._people, self._incoming.group, taken.group
        if not group or group.id != theirs["id"] or not self._incoming.whole:
            return
        later = theirs["named_at"] > class_row(people.db, group.id)["named_at"]
        if later and free_name(people, theirs["name"]) == theirs["name"]:
            sql = "UPDATE classes SET name = ?, named_at = ? WHERE id = ?"
            people.db.write(sql, theirs["name"], theirs["named_at"], group.id)
            taken.group = people.group(group.id)
            taken.renamed.append((group.name, theirs["name"]))

    def _follow_settings(self, group: Group) -> None:
        for setting in ("age", "language"):
            self._people.take_later(setting, "classes", group.id, self._incoming.group)

    def _keep_old_codes(self, group: Group | None) -> None:
        """Their cards may have the code of a class that was moved into theirs, or its own."""
        people, incoming = self._people, self._incoming
        if group and (incoming.whole or group.id == incoming.group["id"]):
            for old in (incoming.group, *incoming.former):
                leads_to, code = people.successor(old["id"]), old["code"]
                free = bool(code) and code not in people.codes()
                if old["id"] != group.id and (not leads_to or (leads_to == group and free)):
                    moving_pupils.forward(people, old["id"], code if free else "", group)

    def _settle(self, theirs: Json, taken: ImportResult) -> bool:
        """Take each setting that was changed later there than here. False if that alters none."""
        ours = settings_of(self._people.db, theirs["id"])
        later = {"certified": ours["certified"] | theirs["certified"]}
        for stamp, setting in _SETTINGS.items():
            if theirs[stamp] > ours[stamp]:
                later |= {stamp: theirs[stamp], setting: theirs[setting]}
        if later.get("language", ours["language"]) != ours["language"]:
            self._set(ours["id"], "chosen_language", "")  # As when it is set here.
        named = self._people.take_later_name(ours["id"], theirs["name"], theirs["named_at"])
        if named and theirs["name"] != ours["name"]:
            taken.renamed.append((ours["name"], theirs["name"]))
        changes = {column: value for column, value in later.items() if value != ours[column]}
        for column, value in changes.items():
            self._set(ours["id"], column, value)
        return named or bool(changes)

    def _seat(self, newcomers: list[Json], following: list[Json], taken: ImportResult) -> None:
        people, db = self._people, self._people.db
        group = taken.group = self._class(taken)
        known = {each.id: each for each in map(self._learner, following)}
        movers = [each for each in known.values() if each.class_id != group.id]
        before = [*people.pupils(group.id), *movers]
        for pupil in newcomers:
            for each in (pupil["id"], *pupil["aliases"]):
                erasing.forgive(db, each)
            names, slots = ", ".join(file_fields.PUPIL), ", ?" * len(file_fields.PUPIL)
            values = (pupil[name] for name in file_fields.PUPIL)
            db.write(f"INSERT INTO learners (kind, {names}) VALUES ('pupil'{slots})", *values)
        moving_pupils.seat(
            people, group, [*(each.id for each in movers), *(p["id"] for p in newcomers)]
        )
        for pupil in following:
            self._set(pupil["id"], "moved_at", pupil["moved_at"])
        for left in {each.class_id or "" for each in movers} if self._incoming.whole else ():
            if not people.pupils(left):
                moving_pupils.close(people, people.group(left), group)
        new = {pupil["id"]: pupil for pupil in newcomers}
        taken.added = [pupil for pupil in people.pupils(group.id) if pupil.id in new]
        taken.relabelled = moving_pupils.relabelled(people, group, before)
        if before:  # A newcomer's card may lack the number that they now have.
            taken.relabelled += [(p.name, p.label) for p in taken.added if p.label != p.name]

    def _class(self, taken: ImportResult) -> Group:
        people, theirs, into = self._people, self._incoming.group, self._into or taken.group
        if isinstance(into, Group):
            group = people.group(into.id)
            if group.nameless and group.id != (taken.group and taken.group.id):
                raise ShutboxError(
                    f"{group.name} runs with no names, so they could not sign in there. "
                    "Choose another class."
                )
            return group
        if taken.group:
            group = people.add_class(into or "")
            self._follow_settings(group)
            return group
        erasing.forgive(people.db, theirs["id"])
        # Never nameless: no device remembers these animals on this laptop, so they need cards.
        name = into or free_name(people, theirs["name"])
        group = people.add_class(name, as_id=theirs["id"], code=theirs["code"])
        sql = "UPDATE classes SET named_at = ? WHERE id = ?"
        people.db.write(sql, theirs["named_at"], group.id)
        return group

    def _set(self, pupil: str, column: str, value: object) -> None:
        self._people.db.write(f"UPDATE learners SET {column} = ? WHERE id = ?", value, pupil)
