"""Who is playing, and what they have achieved. The site's Python runs this in the browser."""

from dataclasses import dataclass
from typing import TypedDict

from shutbox_edu.activities.practice import daily
from shutbox_edu.engine.company import MOST_ON_A_DEVICE
from shutbox_edu.engine.journal import Standing, StoreError
from shutbox_edu.engine.supports import Supports
from shutbox_edu.hosts.home.suiting import is_older
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES
from shutbox_edu.pictures.shelf import box_to_make, described, large_toy, puzzle_box, shelf
from shutbox_edu.records import Store
from shutbox_edu.records.ages import AGES
from shutbox_edu.records.learners import Learner
from shutbox_edu.sums.boxes import Box, boxes_of
from shutbox_edu.sums.facts import LEVELS


@dataclass
class Profile:
    id: str
    name: str
    label: str
    badge: str
    has_card: bool
    age: int | None

    @classmethod
    def of(cls, who: Learner) -> "Profile":
        badge = ANIMALS.get(who.picture, "")
        return cls(who.id, who.name, who.label, badge, who.has_card, who.age)


@dataclass
class Animal:
    id: str
    name: str
    badge: str


@dataclass
class Toy:
    """What a box on the shelf shows when it is tapped."""

    level: int
    title: str
    picture: str
    words: str

    @classmethod
    def of(cls, box: Box, today: int) -> "Toy":
        return cls(box.level, LEVELS[box.level].name, large_toy(box), described(box, today))


class HomeView(TypedDict):
    profiles: list[Profile]
    animals: list[Animal]  # Those that a new profile may have.
    most_sharing: int  # Children on one device.
    ages: list[int]  # Those that a profile may have.
    age: int | None
    older: bool
    supports: Supports
    shelf: str
    toys: list[Toy]
    puzzle_shut: bool
    puzzle_box: str
    box_to_make: str


def home_view(store: Store, learner: str, today: int, at_home: bool) -> HomeView:
    """A family's names are shown only `at_home`."""
    profiles = store.people.profiles() if at_home else []
    animals = store.people.free_animals() if at_home else []
    journal = store.journal(learner)
    try:
        standing = journal.standing() or Standing()
        boxes, shut = boxes_of(journal.memories(), standing.toys), daily.is_shut(journal, today)
    except StoreError:  # The doors must open even so.
        standing, boxes, shut = Standing(), [], False
    return HomeView(
        profiles=[Profile.of(each) for each in profiles],
        animals=[Animal(each, PICTURE_NAMES[each], ANIMALS[each]) for each in animals],
        most_sharing=MOST_ON_A_DEVICE,
        ages=list(AGES),
        age=standing.age,
        older=is_older(standing.age),
        supports=standing.supports,
        shelf=shelf(boxes, today, buttons=True) if boxes else "",
        toys=[Toy.of(box, today) for box in boxes],
        puzzle_shut=shut,
        puzzle_box=puzzle_box(shut),
        box_to_make=box_to_make(),
    )
