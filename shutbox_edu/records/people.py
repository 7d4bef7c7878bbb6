"""Adding, finding and changing who is in the store: children at home, classes and their pupils."""

import secrets
import string
from collections import Counter
from collections.abc import Iterable

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.supports import Supports
from shutbox_edu.language import phrase, plural
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES, SECRETS
from shutbox_edu.records.ages import as_age
from shutbox_edu.records.database import Database
from shutbox_edu.records.erasing import erase
from shutbox_edu.records.learners import (
    Group,
    Learner,
    group_from,
    labels_in,
    learner_from,
    learners_from,
)
from shutbox_edu.records.stored_json import packed
from shutbox_edu.records.stored_supports import as_letters
from shutbox_edu.rules.errors import ShutboxError, one_of, whole
from shutbox_edu.rules.names import as_name, name_order
from shutbox_edu.rules.saved import plain
from shutbox_edu.sums.facts import LEVELS
from shutbox_edu.sums.focus import Focus

GUEST = "guest-"  # A guest's id is this and their browser's.
MOST_PROFILES = 40
MOST_PUPILS = 2_000
MOST_NAMELESS = 200
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ"  # No vowels, so no words; none that looks like a digit.
CODE_LENGTH = 5
SECRET_LENGTH = 3


def new_id() -> str:
    """Letters only, so that no spreadsheet takes an id for a number."""
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(16))


def _new_secret() -> str:
    return " ".join(secrets.SystemRandom().sample(list(SECRETS), SECRET_LENGTH))


def _least_used(animals: list[str], used: Iterable[str]) -> list[str]:
    uses = Counter(used)
    fewest = min(uses[animal] for animal in animals)
    return [animal for animal in animals if uses[animal] == fewest]


class People:
    def __init__(self, database: Database) -> None:
        self.db = database

    def learner(self, learner_id: str) -> Learner | None:
        """One child, labelled as they are among their classmates."""
        for row in self.db.read(
            "SELECT * FROM learners WHERE id = ? AND kind != 'guest'", learner_id
        ):
            sql = """SELECT id, name, namesake FROM learners
                     WHERE class_id IS ? AND kind = ? ORDER BY number"""
            labels = labels_in(self.db.read(sql, row["class_id"], row["kind"]))
            return learner_from(row, labels.get(learner_id, row["name"]), self.db.clock)
        return None

    def profiles(self) -> list[Learner]:
        """The children who play at home."""
        sql = "SELECT * FROM learners WHERE kind = 'home' ORDER BY number"
        return learners_from(self.db.read(sql), self.db.clock)

    def free_animals(self) -> list[str]:
        """Those that a new profile may have. None is shared until all are taken."""
        return _least_used(list(ANIMALS), [profile.picture for profile in self.profiles()])

    def add_profile(self, name: str, picture: str, age: int | None = None) -> str:
        name, picture = as_name(name), one_of(picture, "one of the pictures", ANIMALS)
        with self.db.transaction():
            begun = "SELECT 1 FROM events WHERE learner = ? LIMIT 1"
            for other in self.profiles():
                same = (other.name, other.picture) == (name, picture)
                if same and not self.db.value(begun, other.id):
                    return other.id  # No picture is offered twice, so this is a second tap.
                if other.name.casefold() == name.casefold():
                    raise ShutboxError(
                        phrase(
                            "{name} is here already. Pick that name, or add a letter.", name=name
                        )
                    )
            self._check_room()
            if picture not in self.free_animals():
                raise ShutboxError(
                    phrase(
                        "Someone has the {animal} already. Pick another picture.",
                        animal=PICTURE_NAMES[picture],
                    )
                )
            added = self._add("home", None, name, picture, "")
            if age is not None:
                self.set_age(added, age)
            return added

    def admit_profile(self, learner_id: str, name: str, picture: str) -> None:
        """One from a card or another device, whose name and picture may be somebody's here.

        A child who cannot read goes by the picture, so one that is taken is changed.
        """
        with self.db.transaction():
            self._check_room()
            if picture not in (free := self.free_animals()):
                name, picture = free[0].title() if name == picture.title() else name, free[0]
            self._add("home", None, name, picture, "", learner_id)
            self._number_namesakes(None, [learner_id])

    def only_guest(self) -> str:
        """For a store that is one browser's own. Its id seeds questions, so each has its own."""
        with self.db.transaction():
            guest = self.db.value("SELECT id FROM learners WHERE kind = 'guest'")
            return guest or self._add("guest", None, "", "", "", GUEST + new_id())

    def classes(self) -> list[Group]:
        groups = (group_from(row, self.db.clock) for row in self.db.read("SELECT * FROM classes"))
        return sorted(groups, key=lambda group: (name_order(group.name), group.id))

    def group(self, class_id: str) -> Group:
        for group in self.classes():
            if group.id == class_id:
                return group
        raise ShutboxError("That class has been deleted. Choose another.")

    def successor(self, class_id: str) -> Group | None:
        """The class with that id, or the one that it has been moved into."""
        later = self.db.value("SELECT class_id FROM former_classes WHERE id = ?", class_id)
        return next((each for each in self.classes() if each.id == (later or class_id)), None)

    def codes(self) -> dict[str, Group]:
        """The class that each code leads to. One that was moved whole has left its code behind."""
        classes = {group.id: group for group in self.classes()}
        former = self.db.read("SELECT code, class_id FROM former_classes WHERE code != ''")
        codes = {code: classes[class_id] for code, class_id in former if class_id in classes}
        return codes | {group.code: group for group in classes.values()}

    def add_class(
        self, name: str, nameless: bool = False, as_id: str = "", code: str = ""
    ) -> Group:
        """In a nameless class, each device that joins is given an animal and a number.

        A class from another laptop keeps its id, and its code too if that is free.
        """
        class_id = as_id or new_id()
        with self.db.transaction():
            name = self.unused(name)
            while not code or code in self.codes():
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            sql = "INSERT INTO classes (id, name, code, nameless) VALUES (?, ?, ?, ?)"
            self.db.write(sql, class_id, name, code, nameless)
        return self.group(class_id)

    def rename_class(self, class_id: str, name: str) -> None:
        with self.db.transaction():
            name = self.unused(name, self.group(class_id).id)
            sql = "UPDATE classes SET name = ?, named_at = max(?, named_at + 1) WHERE id = ?"
            self.db.write(sql, name, self.db.clock(), class_id)

    def set_class_age(self, class_id: str, age: int | None) -> None:
        sql = "UPDATE classes SET age = ?, age_set_at = max(?, age_set_at + 1) WHERE id = ?"
        self.db.write(sql, as_age(age), self.db.clock(), class_id)

    def take_later(self, setting: str, table: str, row_id: str, theirs: Json) -> None:
        """The "age" or "language" of a row of `classes` or `learners`, from another copy of it."""
        stamp = f"{setting}_set_at"
        sql = f"UPDATE {table} SET {setting} = ?, {stamp} = ? WHERE id = ? AND {stamp} < ?"
        self.db.write(sql, theirs[setting], theirs[stamp], row_id, theirs[stamp])

    def unused(self, name: str, own_id: str = "") -> str:
        """The name, tidied, unless another class has it."""
        name = as_name(name)
        if any(g.name.casefold() == name.casefold() and g.id != own_id for g in self.classes()):
            raise ShutboxError(f"There is already a class called {name}. Choose another name.")
        return name

    def pause(self, class_id: str, paused: bool) -> None:
        self.db.write("UPDATE classes SET paused = ? WHERE id = ?", paused, class_id)

    def leave_in_view(self, class_id: str, in_view: bool) -> None:
        self.db.write("UPDATE classes SET in_view = ? WHERE id = ?", in_view, class_id)

    def send(self, class_id: str, page: str) -> None:
        """Send the class to an address such as "lessons/3", ready to work."""
        sql = "UPDATE classes SET sent_to = ?, sent_at = ?, paused = 0 WHERE id = ?"
        self.db.write(sql, page, self.db.clock(), class_id)

    def pupils(self, class_id: str) -> list[Learner]:
        sql = "SELECT * FROM learners WHERE class_id = ? ORDER BY number"
        return learners_from(self.db.read(sql, class_id), self.db.clock)

    def add_pupils(self, class_id: str, names: Iterable[str]) -> list[str]:
        """Add them all, or none."""
        names = [as_name(name) for name in names]
        with self.db.transaction():
            uses = Counter(pupil.picture for pupil in self.pupils(self.group(class_id).id))
            if uses.total() + len(names) > MOST_PUPILS:
                raise ShutboxError(f"A class holds up to {MOST_PUPILS:,} pupils. Split the list.")
            # Dealt in alphabetical order, so that neighbours on the join page differ.
            dealt = {}
            for place in sorted(range(len(names)), key=lambda place: name_order(names[place])):
                dealt[place] = min(ANIMALS, key=uses.__getitem__)
                uses[dealt[place]] += 1
            added = [
                self._add("pupil", class_id, name, dealt[place], _new_secret())
                for place, name in enumerate(names)
            ]
            self._number_namesakes(class_id, added)
            return added

    def add_nameless(self, class_id: str, learner_id: str = "", beside: Iterable[str] = ()) -> str:
        """The new pupil's id, or "" if `learner_id` has been added already.

        Their animal differs from those `beside` it on their device, for a child who cannot read.
        """
        with self.db.transaction():
            if self.learner(learner_id):
                return ""
            taken = [pupil.picture for pupil in self.pupils(class_id)]
            if len(taken) >= MOST_NAMELESS:
                raise ShutboxError(
                    phrase("This class is full. Ask your teacher to start a new one.")
                )
            last = (
                self.db.value("SELECT max(number) FROM learners WHERE class_id = ?", class_id) or 0
            )
            animals, turn = list(ANIMALS), last % len(ANIMALS)
            animal = _least_used(_least_used(animals[turn:] + animals[:turn], beside), taken)[0]
            name = f"{animal.title()} {last + 1}"
            return self._add("pupil", class_id, name, animal, _new_secret(), learner_id)

    def rename(self, learner_id: str, name: str) -> None:
        name = as_name(name)
        with self.db.transaction():
            was = self.learner(learner_id)
            self._change(learner_id, "name = ?", name)
            self.stamp(learner_id, "named_at")
            if was and was.name.casefold() != name.casefold():
                self._number_namesakes(was.class_id, [learner_id])

    def take_later_name(self, learner_id: str, name: str, named_at: float) -> bool:
        """A name from another copy of the learner. False if it is no later than their own."""
        if named_at <= self.db.value("SELECT named_at FROM learners WHERE id = ?", learner_id):
            return False
        self.rename(learner_id, name)
        self._change(learner_id, "named_at = ?", named_at)
        return True

    def set_level(self, learner_id: str, level: int | None) -> None:
        level = None if level is None else whole(level, "The level", min(LEVELS), max(LEVELS))
        with self.db.transaction():
            self._change(learner_id, "level = ?", level)
            self.stamp(learner_id, "level_set_at")

    def set_line(self, learner_ids: Iterable[str], seconds: int | None) -> None:
        """Move the line between recalling and working out. None turns timing off."""
        seconds = None if seconds is None else whole(seconds, "The number of seconds", 1, 60)
        with self.db.transaction():
            for learner_id in learner_ids:
                self._change(learner_id, "recall_line = ?", seconds)
                self.stamp(learner_id, "line_set_at")

    def set_focus(self, learner_ids: Iterable[str], focus: Focus | None) -> None:
        with self.db.transaction():
            for learner_id in learner_ids:
                self._change(learner_id, "focus = ?", focus and packed(plain(focus)))
                self.stamp(learner_id, "focus_set_at")

    def set_supports(self, learner_id: str, supports: Supports) -> None:
        with self.db.transaction():
            self._change(learner_id, "supports = ?", as_letters(supports))
            self.stamp(learner_id, "supports_set_at")

    def set_age(self, profile_id: str, age: int | None) -> None:
        with self.db.transaction():
            self._change(profile_id, "age = ?", as_age(age))
            self.stamp(profile_id, "age_set_at")

    def stamp(self, learner_id: str, column: str) -> None:
        """Note when a setting was changed: after its last change, whatever the clock says."""
        self._change(learner_id, f"{column} = max(?, {column} + 1)", self.db.clock())

    def certify(self, printed: Iterable[tuple[str, int]]) -> None:
        """Note each learner's certificate for a level as printed. The column has a bit a level."""
        with self.db.transaction():
            for learner_id, level in printed:
                bit = 1 << whole(level, "The level", min(LEVELS), max(LEVELS))
                self._change(learner_id, "certified = certified | ?", bit)

    def reset_secret(self, learner_id: str) -> None:
        """New secret pictures. Any device signed in with the old ones is signed out."""
        self._change(learner_id, "secret = ?, resets = resets + 1", _new_secret())

    def delete_learner(self, learner_id: str) -> None:
        erase(self.db, "learner", learner_id)

    def delete_guests(self) -> None:
        guests = self.db.read("SELECT id FROM learners WHERE kind = 'guest'")
        erase(self.db, "learner", *(guest["id"] for guest in guests))

    def delete_class(self, class_id: str) -> None:
        erase(self.db, "class", class_id)

    def _check_room(self) -> None:
        if len(self.profiles()) >= MOST_PROFILES:
            raise ShutboxError(
                plural(
                    "There is room for {count} name. Remove one first.",
                    "There is room for {count} names. Remove one first.",
                    MOST_PROFILES,
                )
            )

    def _add(
        self, kind: str, class_id: str | None, name: str, picture: str, secret: str, as_id: str = ""
    ) -> str:
        learner_id = as_id or new_id()
        self.db.write(
            """INSERT INTO learners (id, kind, class_id, name, picture, secret, number)
               SELECT ?, ?, ?, ?, ?, ?, ifnull(max(number), 0) + 1
               FROM learners WHERE class_id IS ?""",
            *(learner_id, kind, class_id, name, picture, secret, class_id),
        )
        timed = "SELECT max(recall_line IS NOT NULL) FROM learners WHERE class_id = ? AND id != ?"
        if self.db.value(timed, class_id, learner_id) == 0:  # Timing is off for the whole class.
            self._change(learner_id, "recall_line = NULL")
        return learner_id

    def _number_namesakes(self, class_id: str | None, newcomers: list[str]) -> None:
        """Those who have just taken a name come after all who had it already."""
        sql = "SELECT id, name, namesake FROM learners WHERE class_id IS ? ORDER BY number"
        rows, new, last = self.db.read(sql, class_id), set(newcomers), Counter[str]()
        for row in sorted(rows, key=lambda row: row["id"] in new):
            name = row["name"].casefold()
            if row["id"] in new:
                last[name] += 1
                self._change(row["id"], "namesake = ?", last[name])
            else:
                last[name] = max(last[name], row["namesake"])

    def _change(self, learner_id: str, columns: str, *values: object) -> None:
        if not self.db.write(f"UPDATE learners SET {columns} WHERE id = ?", *values, learner_id):
            raise ShutboxError(phrase("That pupil has been removed. Choose another."))
