"""A name that was changed later stands, however an older copy of it arrives."""

import pytest

from shutbox_edu.records.handover.file_reader import HandOverFile
from shutbox_edu.records.handover.importing import previews
from shutbox_edu.records.merging import aliases
from tests.harness.homes import Home, School, card_link, copy_of, open_copy
from tests.harness.widgets import press


def rename_pupil(laptop, group, name):
    laptop.people.rename(laptop.people.pupils(group)[0].id, name)


def rename_class(laptop, group, name):
    laptop.people.rename_class(group, name)


def names(laptop, group):
    return laptop.people.group(group).name, laptop.people.pupils(group)[0].name


@pytest.mark.parametrize("rename", [rename_pupil, rename_class])
@pytest.mark.parametrize("renamed_here", [False, True])
def test_in_a_hand_over(shared, rename, renamed_here):
    there, here, group, *_ = shared
    old = [there.file(group)]
    rename(there, group, "Older")
    old.append(there.file(group))
    later = here if renamed_here else there
    later.now += 60
    rename(later, group, "Newer")
    here.now += 600  # It is when a name was changed that counts, and not when it arrived.
    for data in (there.file(group), *old):
        here.take(data)
        assert "Newer" in names(here, group)
    assert not any(each.settings for each in previews(here.people, HandOverFile(old[1])))
    there.take(here.file(group))
    assert names(there, group) == names(here, group)


@pytest.mark.parametrize("rename", [rename_pupil, rename_class])
def test_when_the_newer_file_was_the_first_to_arrive(shared, rename):
    there, here, group, *_ = shared
    here.people.delete_class(group)
    rename(there, group, "Older")
    old = there.file(group)
    rename(there, group, "Newer")
    for data in (there.file(group), old):
        here.take(data, deleted_too=True)
        assert "Newer" in names(here, group)


@pytest.mark.parametrize("rename", [rename_pupil, rename_class])
def test_a_name_that_arrives_late_is_no_newer_for_that(shared, rename):
    there, here, group, *_ = shared
    for name in ("Older", "Newer"):
        rename(there, group, name)
        here.now += 600
        here.take(there.file(group))
        assert name in names(here, group)


@pytest.mark.parametrize("renamed_on_phone", [False, True])
def test_in_a_familys_copy(laptops, renamed_on_phone):
    tablet, phone = Home(laptops[0]), Home(laptops[0])
    child = press(tablet.open(), "add", name="Ada", picture="fox")["who"]
    old = [copy_of(tablet)]
    press(tablet.open(), "rename", who=child, name="Older")
    old.append(copy_of(tablet))
    if renamed_on_phone:
        open_copy(phone, old[0])
    press((phone if renamed_on_phone else tablet).open(), "rename", who=child, name="Newer")
    for data in (copy_of(tablet), *old):
        open_copy(phone, data)
        assert [each.name for each in phone.store.people.profiles()] == ["Newer"]
    open_copy(tablet, copy_of(phone))
    assert [each.name for each in tablet.store.people.profiles()] == ["Newer"]


def test_a_familys_name_that_arrives_late_is_no_newer_for_that(laptops):
    tablet, phone = Home(laptops[0]), Home(laptops[0])
    child = press(tablet.open(), "add", name="Ada", picture="fox")["who"]
    phone.ahead = 600
    for name in ("Older", "Newer"):
        press(tablet.open(), "rename", who=child, name=name)
        open_copy(phone, copy_of(tablet))
        assert [each.name for each in phone.store.people.profiles()] == [name]


def test_neither_a_card_nor_homework_renames_anyone(laptops):
    school = School(laptops[0])
    home, laptop = school.home, school.laptop
    press(home.open(), "rename", who=school.ada, name="Addy")
    home.practise(1)
    homework = home.hand_in()
    laptop.people.rename(school.ada, "Ada K")
    laptop.now += 60
    home.scan(card_link(laptop, school.ada))
    school.collect(homework)
    assert school.asked() == 1
    assert home.store.people.learner(school.ada).name == "Addy"
    assert laptop.people.learner(school.ada).name == "Ada K"


@pytest.mark.parametrize("renamed", [0, 1])
def test_when_a_colleague_has_joined_two_records_of_one_child(shared, renamed):
    there, here, group, *_ = shared
    twice = there.people.add_pupils(group, ["Zoe", "Zoe"])
    here.take(there.file(group))
    aliases.link(there.database, twice[0], twice)
    here.people.rename(twice[renamed], "Zoe King")
    for taker, sender in ((here, there), (there, here)):
        taker.take(sender.file(group))
        assert [each.label for each in taker.people.pupils(group)] == ["Ada", "Ben", "Zoe King"]
