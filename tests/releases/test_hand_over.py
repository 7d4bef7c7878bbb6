"""A hand-over file of each version can be taken in by every later release.

The files in hand-over-1 and hand-over-2 are of one simulated class, and never change.
"""

from contextlib import closing
from pathlib import Path

import pytest

from shutbox_edu.records import moving_pupils
from shutbox_edu.sums.focus import Focus
from tests.harness.laptops import DAY, Laptop, answer, work_of
from tests.releases.version_1 import SHOWN, THAT_DAY, assert_shows, restore, sitting


@pytest.mark.parametrize("folder", ["hand-over-1", "hand-over-2"])
def test_each_format_is_taken_in_whole(laptops, folder):
    _, here = laptops
    here.take(Path(__file__).with_name(folder).joinpath("class.shutbox").read_bytes())
    (group,) = here.people.classes()
    zoe, first, second = pupils = here.people.pupils(group.id)
    assert (group.name, group.code) == ("Simulated", "RDJJD")
    assert [pupil.label for pupil in pupils] == ["Zoë", "Sam (1)", "Sam (2)"]
    assert (zoe.picture, zoe.secret) == ("panda", ("house", "cake", "moon"))
    assert (zoe.level, zoe.line, zoe.certified, second.line) == (9, 9, {1}, None)
    assert first.focus == Focus(740_100, chosen=((5, 8), (13, -5)))

    work, journal = work_of(here, zoe.id), here.journal(zoe.id)
    assert len(work["events"]) == 16 and journal.memories()[17, -8].tries == 2
    assert [(day["day"], day["asked"], day["unaided"]) for day in work["days"]] == [
        ("2027-01-05", 7, 6)
    ]
    assert journal.mark("lessons/5", "exit:1")["answer"] == "7"
    assert here.overview.fair_rolls(group.id) == [(zoe.id, 7, 1)]
    here.now += DAY
    page = here.practice(zoe.id)
    assert (page.view["done"], page._scene.sums.ask().words) == (7, "What is 15 take away 8?")
    answer(page)
    assert page.view["done"] == 8


@pytest.mark.parametrize("name", ["last-steps.sql", "third-steps.sql"])
def test_a_version_1_class_moves_class_and_laptop_with_nothing_lost(tmp_path, name):
    restore(tmp_path / "old", name)
    with closing(Laptop(tmp_path / "old")) as there, closing(Laptop(tmp_path / "new")) as here:
        (old,) = there.people.classes()
        before = {pupil.id: work_of(there, pupil.id) for pupil in there.people.pupils(old.id)}
        new = moving_pupils.move(there.people, old.id, there.people.add_class("3A")).target
        here.take(there.file(new.id))
        assert here.people.pupils(new.id) == there.people.pupils(new.id)
        assert {pupil: work_of(here, pupil) for pupil in before} == before
        here.now = THAT_DAY
        for was in SHOWN["sittings"] if name == "last-steps.sql" else ():
            page = sitting(here, was["learner"])
            assert_shows(page.view, was, "phase", "done", "level", "headline")
