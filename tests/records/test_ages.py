"""The age of a class or a profile: how it rises, and where it travels."""

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.records import moving_pupils
from tests.harness.homes import Home, School, card_link, copy_of, open_copy
from tests.harness.laptops import DAY, repacked, unpacked
from tests.harness.pupils import enrol
from tests.harness.widgets import press


def age(store, learner):
    return store.journal(learner).standing().age


def test_it_rises_each_year_from_when_it_was_given(laptops):
    laptop, _ = laptops
    group, ada = enrol(laptop, "Ada")
    assert age(laptop, ada) is None
    laptop.people.set_class_age(group, 6)
    kim, start = laptop.people.add_profile("Kim", "owl", 15), laptop.now
    for days, ages in {-900: (6, 15), 364: (6, 15), 366: (7, 16), 1900: (11, 18)}.items():
        laptop.now = start + days * DAY
        assert (age(laptop, ada), age(laptop, kim)) == ages


def test_a_pupil_takes_their_age_to_a_new_class_but_has_an_old_ones(laptops):
    laptop, _ = laptops
    (group, ada, ben, _), (other,) = enrol(laptop, "Ada", "Ben", "Cy"), enrol(laptop, called="4A")
    laptop.people.set_class_age(group, 6)
    laptop.people.set_class_age(other, 8)
    moving_pupils.move(laptop.people, group, "2C", [ada])
    moving_pupils.move(laptop.people, group, laptop.people.group(other), [ben])
    assert (age(laptop, ada), age(laptop, ben)) == (6, 8)


def test_the_later_change_stands_between_laptops(laptops):
    there, here = laptops
    group, ada = enrol(there, "Ada")
    there.people.set_class_age(group, 6)
    here.now += 400 * DAY
    here.take(earlier := there.file(group))
    assert age(here, ada) == 7
    here.people.set_class_age(group, 9)
    here.take(earlier)
    there.take(here.file(group))
    assert age(here, ada) == age(there, ada) == 9
    head, *rest = unpacked(earlier)
    head["class"]["age"] = 99
    with pytest.raises(ShutboxError, match="damaged"):
        here.take(repacked([head, *rest]))


def test_a_card_gives_the_classs_age_until_a_grown_up_gives_the_childs_own(laptops):
    school = School(laptop := laptops[0])

    def after_a_card(class_age):
        laptop.now += DAY
        laptop.people.set_class_age(school.group, class_age)
        school.home.scan(card_link(laptop, school.ada))
        return school.home.open().view["age"]

    assert [after_a_card(each) for each in (6, 7)] == [6, 7]
    press(school.home.open(), "age", who=school.ada, age=9)
    assert after_a_card(8) == 9
    open_copy(other := Home(laptop), copy_of(school.home))
    assert age(other.store, school.ada) == 9


@pytest.mark.parametrize("odd", [3, 19, "6", 6.5, True])
def test_an_odd_age_is_explained_and_adds_nobody(laptops, odd):
    view = press(Home(laptops[0]).open(), "add", name="Kim", picture="owl", age=odd)
    assert "from 4 to 18" in view["page"]["refusal"] and not view["profiles"]
