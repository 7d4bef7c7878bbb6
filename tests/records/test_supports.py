"""A pupil's supports go where the pupil goes, and nowhere else."""

import re
from dataclasses import fields
from itertools import product

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.classroom.homework.cards import home_cards
from shutbox_edu.classroom.reports.sums import pupils
from shutbox_edu.engine.supports import SITTING_LENGTHS, Supports
from shutbox_edu.records.stored_supports import as_letters, from_letters
from tests.harness.homes import SITE, Home, School, card_link, copy_of, open_copy
from tests.harness.laptops import DAY, repacked, unpacked
from tests.harness.pupils import enrol

ALL = Supports(aloud=True, dots=True, large=True, sitting=5, few_keys=True, switches=2)


def supports(store, pupil):
    return store.journal(pupil).standing().supports


def test_every_choice_has_its_letters_and_they_keep_their_meaning():
    numbers = {"sitting": SITTING_LENGTHS, "switches": (0, 1, 2)}
    for values in product(*(numbers.get(each.name, (False, True)) for each in fields(Supports))):
        assert from_letters(as_letters(Supports(*values))) == Supports(*values)
    assert from_letters("adlfkwz") == ALL
    assert from_letters("to") == Supports(sitting=10, switches=1)


def test_the_later_change_stands_between_laptops(laptops):
    there, here = laptops
    group, ada, ben = enrol(there, "Ada", "Ben")
    there.people.set_supports(ada, ALL)
    earlier = there.file(group)
    here.take(earlier)
    assert (supports(here, ada), supports(here, ben)) == (ALL, Supports())
    here.now += DAY
    here.people.set_supports(ada, Supports())
    here.take(earlier)
    there.take(here.file(group))
    assert supports(here, ada) == supports(there, ada) == Supports()


@pytest.mark.parametrize("odd", [{"supports": 5}, {"supports": "<b>"}, {"supports_set_at": "x"}])
def test_a_file_with_odd_supports_is_refused(laptops, odd):
    there, here = laptops
    head, pupil, *work = unpacked(there.file(enrol(there, "Ada")[0]))
    with pytest.raises(ShutboxError, match="damaged"):
        here.take(repacked([head, pupil | odd, *work]))


def test_a_card_and_a_copy_carry_them_until_a_later_card_ends_them(laptops):
    school = School(laptop := laptops[0])
    other = Home(laptop)
    for wanted in (ALL, Supports()):
        laptop.now += DAY
        laptop.people.set_supports(school.ada, wanted)
        view = school.home.scan(card_link(laptop, school.ada)).view
        assert view["page"]["supports"] == school.home.open().view["supports"] == vars(wanted)
        open_copy(other, copy_of(school.home))
        assert supports(other.store, school.ada) == wanted


def test_homework_and_a_cards_printed_words_are_the_same_with_them(laptops):
    school = School(laptop := laptops[0])
    school.home.practise(2)
    laptop.database.clock = lambda: laptop.now

    def leaving_the_room():
        group = laptop.people.group(school.group)
        sheet = home_cards(laptop, pupils(laptop, group.id), group, SITE)
        return re.sub("<[^>]*>", "", sheet), school.home.hand_in()

    before = leaving_the_room()
    for store in (laptop, school.home.store):
        store.people.set_supports(school.ada, ALL)
    assert leaving_the_room() == before
