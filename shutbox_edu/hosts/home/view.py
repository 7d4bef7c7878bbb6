"""Who is playing, and what they have achieved. The site's Python runs this in the browser."""

from dataclasses import dataclass
from typing import TypedDict

from shutbox_edu.activities.practice import daily
from shutbox_edu.engine.company import MOST_ON_A_DEVICE
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES
from shutbox_edu.pictures.shelf import box_to_make, puzzle_box, shelf
from shutbox_edu.records import Store
from shutbox_edu.records.people import Learner
from shutbox_edu.sums.boxes import boxes_of


@dataclass
class Profile:
    id: str
    name: str
    label: str
    badge: str
    has_card: bool

    @classmethod
    def of(cls, who: Learner) -> "Profile":
        return cls(who.id, who.name, who.label, ANIMALS.get(who.picture, ""), who.has_card)


@dataclass
class Animal:
    id: str
    name: str
    badge: str


class HomeView(TypedDict):
    profiles: list[Profile]
    animals: list[Animal]  # Those that a new profile may have.
    most_sharing: int  # Children on one device.
    shelf: str
    puzzle_shut: bool
    puzzle_box: str
    box_to_make: str


def home_view(store: Store, learner: str, today: int, at_home: bool) -> HomeView:
    """A family's names are shown only `at_home`."""
    profiles = store.people.profiles() if at_home else []
    animals = store.people.free_animals() if at_home else []
    journal = store.journal(learner)
    try:
        boxes, shut = shelf(boxes_of(journal.memories()), today), daily.is_shut(journal, today)
    except StoreError:  # The doors must open even so.
        boxes, shut = "", False
    return HomeView(
        profiles=[Profile.of(each) for each in profiles],
        animals=[Animal(each, PICTURE_NAMES[each], ANIMALS[each]) for each in animals],
        most_sharing=MOST_ON_A_DEVICE,
        shelf=boxes,
        puzzle_shut=shut,
        puzzle_box=puzzle_box(shut),
        box_to_make=box_to_make(),
    )
