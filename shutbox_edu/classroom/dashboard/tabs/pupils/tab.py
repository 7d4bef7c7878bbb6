"""Looking after a class: its pupils, their cards, and the data."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from shutbox_edu.classroom import move_messages
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, NamedPupil, Tab, named
from shutbox_edu.classroom.rosters.importing import unaccented
from shutbox_edu.engine.language_choice import picked
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.supports import SITTING_LENGTHS, Supports
from shutbox_edu.language import LanguageSetting, listed, offered
from shutbox_edu.language.languages import Offered
from shutbox_edu.pictures.badges import SECRETS
from shutbox_edu.records import language_settings, moving_pupils
from shutbox_edu.records.ages import AGES, as_age
from shutbox_edu.records.learners import Learner
from shutbox_edu.records.merging import aliases
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class ListedPupil(NamedPupil):
    name: str
    secret: list[tuple[str, str]]  # Each picture, and its word.
    alike: str  # The same for pupils of one name.
    supports: Supports
    age: int | None  # Only a home profile has its own.
    language: LanguageSetting
    chosen: LanguageSetting  # By the child.


@dataclass
class AddedPupil:
    id: str
    words: str


@dataclass
class PupilsView:
    pupils: list[ListedPupil]
    guests: int
    folder: str
    backup: str
    added: AddedPupil | None
    others: list[tuple[str, str]]  # The classes that these pupils could move to.
    news: list[str]
    ages: Sequence[int] = tuple(AGES)
    sittings: Sequence[int] = SITTING_LENGTHS
    languages: Sequence[Offered] = field(default_factory=offered)


class PupilsTab(Tab):
    button = (6, "Pupils", "people")

    def leave(self) -> None:
        self._added: AddedPupil | None = None
        self._backup = ""
        self.desk.news = []

    def draw(self, snapshot: ClassSnapshot) -> PupilsView:
        rows = [
            ListedPupil(
                *named(learner),
                learner.name,
                [(SECRETS[word], word) for word in learner.secret],
                unaccented(learner.name),
                learner.supports,
                learner.age,
                learner.language,
                learner.chosen_language,
            )
            for learner in snapshot.learners
        ]
        if self._added and not any(row.id == self._added.id for row in rows):
            self._added = None  # Deleted in another window.
        folder = str(self.desk.folder.absolute())
        others = [
            (other.id, other.name)
            for other in snapshot.store.people.classes()
            if snapshot.group
            and other.id != snapshot.group.id
            and moving_pupils.can_join(snapshot.group, other)
        ]
        guests = snapshot.store.overview.guests()
        return PupilsView(rows, guests, folder, self._backup, self._added, others, self.desk.news)

    def on_add(self, press: Press) -> None:
        people, group = self.desk.store.people, self.desk.group(press)
        if group.nameless:
            raise ShutboxError("This class runs with no names. Pupils are added as they join.")
        (added,) = people.add_pupils(group.id, [press.text("name")])
        self._added = AddedPupil(added, _welcome(added, people.pupils(group.id)))

    def on_rename(self, press: Press) -> None:
        """A home profile's age is in the same form, and is sent only if it was changed."""
        people, pupil = self.desk.store.people, self.desk.pupil(press)
        with people.db.transaction():
            people.rename(pupil.id, press.text("name"))
            if "age" in press.sent and not pupil.class_id:
                people.set_age(pupil.id, as_age(press.sent["age"]))

    def on_supports(self, press: Press) -> None:
        supports = Supports(
            aloud=press.flag("aloud"),
            dots=press.flag("dots"),
            large=press.flag("large"),
            sitting=press.choice("sitting", SITTING_LENGTHS),
            few_keys=press.flag("few_keys"),
            switches=press.number("switches", 0, 2),
        )
        self.desk.store.people.set_supports(self.desk.pupil(press).id, supports)

    def on_pupil_language(self, press: Press) -> None:
        language_settings.set_for_pupil(
            self.desk.store.people, self.desk.pupil(press).id, picked(press)
        )

    def on_class_language(self, press: Press) -> None:
        database, group = self.desk.store.database, self.desk.group(press)
        language_settings.set_for_class(database, group.id, picked(press).main)

    def on_class_age(self, press: Press) -> None:
        age = as_age(press.sent.get("age"))
        self.desk.store.people.set_class_age(self.desk.group(press).id, age)

    def on_rename_class(self, press: Press) -> None:
        self.desk.store.people.rename_class(self.desk.group(press).id, press.text("name"))

    def on_move(self, press: Press) -> None:
        only = [press.text("pupil")] if press.has("pupil") else None
        source, target = self.desk.group(press), self.desk.target(press)
        moved = moving_pupils.move(self.desk.store.people, source.id, target, only)
        self.leave()
        self.desk.report(moved.target if moved.whole else source, move_messages.after_moving(moved))

    def on_join(self, press: Press) -> None:
        """One child is on the list twice. The `pupil` stays, and gains the other's work."""
        kept, (other,) = self.desk.pupil(press), self.desk.ticked(press)
        if kept == other or unaccented(kept.name) != unaccented(other.name):
            raise ShutboxError("Only two pupils with the same name can be joined.")
        aliases.link(self.desk.store.database, kept.id, [other.id])
        self.leave()
        self.desk.news = [
            f"{kept.label} and {other.label} are now one pupil, with the work of both.",
            f"They sign in with the animal and pictures of {kept.label}. Both home cards work.",
        ]

    def on_news_read(self, _press: Press) -> None:
        self.desk.news = []

    def on_reset(self, press: Press) -> None:
        self.desk.store.people.reset_secret(self.desk.pupil(press).id)

    def on_back_up(self, _press: Press) -> None:
        self._backup = self.desk.store.database.back_up().name

    def on_delete_pupil(self, press: Press) -> None:
        _confirmed(press)
        self.desk.store.people.delete_learner(self.desk.pupil(press).id)
        self.leave()

    def on_delete_class(self, press: Press) -> None:
        _confirmed(press)
        self.desk.store.people.delete_class(self.desk.group(press).id)
        self.leave()

    def on_delete_guests(self, press: Press) -> None:
        _confirmed(press)
        self.desk.store.people.delete_guests()
        self.leave()


def _confirmed(press: Press) -> None:
    if press.sent.get("sure") is not True:
        raise ShutboxError("Nothing was deleted, as it was not confirmed.")


def _welcome(added: str, everyone: list[Learner]) -> str:
    """Confirms a new pupil. A comma or a shared name may be meant, so neither is refused."""
    new = next(pupil for pupil in everyone if pupil.id == added)
    alike = [p.label for p in everyone if p != new and unaccented(p.name) == unaccented(new.name)]
    words = f"{new.label} has been added."
    if any(mark in new.name for mark in ",;&"):
        words = f"“{new.label}” has been added as one pupil. To add several, press Import a list."
    if alike:
        words += (
            f" That name was already here, and is shown as {listed(alike)}."
            f" If this is the same child, press Change beside {new.label} and delete them."
        )
    return words
