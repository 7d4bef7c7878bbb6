"""There are enough animals to go round."""

import unicodedata

from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES, SECRETS
from tests.harness.pupils import enrol


def animals(store, group):
    return [pupil.picture for pupil in store.people.pupils(group)]


def test_each_is_one_named_character_that_is_drawn_in_colour_unasked():
    assert len(set(ANIMALS.values())) >= 40 and ANIMALS.keys() == PICTURE_NAMES.keys() - SECRETS
    assert {unicodedata.east_asian_width(each) for each in ANIMALS.values()} == {"W"}


def test_newcomers_get_animals_that_nobody_has_and_the_rest_keep_theirs(store):
    group, first, *_ = enrol(store, *(f"Pupil {number}" for number in range(30)))
    store.people.delete_learner(first)
    before = animals(store, group)
    for number in range(11):
        store.people.add_pupils(group, [f"Late {number}"])
    after = animals(store, group)
    assert after[:29] == before and len(set(after)) == 40


def test_a_class_with_no_names_reuses_a_free_animal_before_it_shares_one(store):
    group = store.people.add_class("2B", nameless=True).id
    joined = [store.people.add_nameless(group) for _ in ANIMALS]
    store.people.delete_learner(joined[7])
    store.people.add_nameless(group)
    assert sorted(animals(store, group)) == sorted(ANIMALS)
