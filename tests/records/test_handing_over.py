import gzip
from dataclasses import replace
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Mark, Roll, StoreError, Withdrawal
from shutbox_edu.records import moving_pupils, summary_tables
from shutbox_edu.records.events import Event
from shutbox_edu.records.handover import file_fields
from shutbox_edu.records.learners import saved_focus
from shutbox_edu.records.merging.staging import Stage
from shutbox_edu.records.saved_places import Place
from shutbox_edu.sums.focus import Focus
from tests.harness.laptops import DAY, answer, work_of
from tests.harness.pupils import enrol, said, summaries, work
from tests.harness.widgets import poll, press

NOTHING = "nothing has changed"


def asked(laptop, pupil):
    return sum(memory.tries for memory in laptop.journal(pupil).memories().values())


def reached(step, done=False):
    return Mark("progress", {"step": step, "steps": 3, "done": done, "marks": []})


def assert_true_to_events(laptop, pupil):
    before = summaries(laptop, pupil)
    summary_tables.rebuild(laptop.database, pupil)
    assert summaries(laptop, pupil) == before


def test_every_column_is_carried_or_known_to_stay_behind(store):
    def columns(table):
        return {row["name"] for row in store.database.read(f"PRAGMA table_info({table})")}

    names = [row[0] for row in store.database.read("SELECT name FROM sqlite_master")]
    teachers_own = {"repairs", "exhibits", "readings", "seats"}
    assert {name for name in names if "learner" in columns(name)} == {
        *("events", "places", "aliases"),
        *summary_tables.SUMMARIES,
        *teachers_own,
    }
    assert columns("events") - set(Event._fields) == {"learner", "seq"}
    assert columns("places") - set(Place._fields) == {"learner", "checksum"}
    only_at_home = {"has_card", "level_climbs", "toys", "age", "age_set_at"}
    assert columns("learners") - set(file_fields.PUPIL) == {
        "kind",
        "class_id",
        "chosen_language",
        *only_at_home,
    }
    of_the_room = {"paused", "in_view", "sent_to", "sent_at", "taught"}
    assert columns("classes") - set(file_fields.CLASS) == of_the_room


def test_a_pupil_moves_class_and_laptop_and_carries_on_in_mid_sitting(laptops):
    there, here = laptops
    old, ada, _ = enrol(there, "Zoë", "Ben")
    there.people.set_level(ada, 9)
    there.people.set_line([ada], 9)
    there.people.set_focus([ada], Focus(800_000, chosen=((5, 8),)))
    there.people.certify([(ada, 1)])
    work(there, ada, Roll((3, 4), "fair"), Mark("exit:1", {"answer": 7}), activity="lessons/5")
    for questions in (20, 7):
        page = there.practise(ada, questions)
    before, was = work_of(there, ada), there.people.learner(ada)
    assert all(rows for table, rows in before.items() if table != "home_days")

    group = moving_pupils.move(there.people, old, "3A", [ada]).target
    data = there.file(group.id)
    assert "Added Zoë to 3A" in here.take(data)
    assert here.people.classes() == [group] and work_of(here, ada) == before
    assert here.people.learner(ada) == replace(was, class_id=group.id)
    everything = here.everything()
    assert NOTHING in here.take(data) and here.everything() == everything

    here.now = there.now
    resumed = here.practice(ada)
    assert resumed.view["done"] == 7
    for _ in range(13):
        assert resumed._scene.sums.ask() == page._scene.sums.ask()
        answer(resumed)
        answer(page)
    assert resumed.view["phase"] == "end"


def test_a_file_holds_nothing_of_any_other_child(laptops, sit):
    there, here = laptops
    group, ada, ben, gone = enrol(here, "Ada", "Bartholomew", "Quillon")
    work(here, ben, Mark("note", "Bartholomew"))
    here.people.delete_learner(gone)
    sit(learner=ada)
    players = [{"name": name, "seat": "person"} for name in ("Bartholomew", "Ada", "Quillon")]
    form = {"game": "match", "tiles": 9, "rule": "last-tile", "dice": 2, "target": 50, "stake": 0}
    form["sides"] = 6
    press(sb.play(), "start", players=players, starter=0, equalTurns=False, ending="target", **form)
    whole, single = (gzip.decompress(here.file(group, only)).decode() for only in ("", ada))
    assert "Quillon" not in whole and gone not in whole and "Bartholomew" in whole
    assert "Bartholomew" not in single and ben not in single
    there.take(here.file(group, ada))
    sit(learner=ada, folder=str(there.folder))
    game = sb.play().game
    assert (game.players, game.player) == (("Friend 1", "Ada", "Friend 2"), "Friend 1")
    assert NOTHING in here.take(there.file(group))


def test_a_later_file_brings_a_class_up_to_date_and_an_earlier_one_undoes_nothing(shared):
    there, here, group, ada, ben = shared
    earlier, page = there.file(group), here.practice(ada)
    there.practise(ada, 4)
    there.people.rename(ben, "Benji")
    there.people.reset_secret(ben)
    there.people.set_line([ben], None)
    there.people.add_pupils(group, ["Cy"])
    moving_pupils.move(there.people, group, "3A")
    assert "2B to 3A and Ben to Benji" in here.take(there.file(group))
    assert here.people.pupils(group) == there.people.pupils(group)
    assert work_of(here, ada) == work_of(there, ada) and poll(page)["done"] == 7
    everything = here.everything()
    assert NOTHING in here.take(earlier) and here.everything() == everything


@pytest.mark.parametrize("clock_is_out", [0, -400 * DAY])
def test_work_on_both_laptops_is_all_kept_and_they_come_to_agree(shared, clock_is_out):
    there, here, group, ada, _ = shared
    base = asked(here, ada)
    here.now += clock_is_out + DAY / 8
    for _ in range(2):
        there.practise(ada, 3)
        here.practise(ada, 2)
    expected = asked(there, ada) + asked(here, ada) - base
    data = there.file(group)
    here.take(data)
    assert asked(here, ada) == expected
    assert here.practice(ada).view["done"] == (9 if clock_is_out else 7)  # The later sitting.
    assert_true_to_events(here, ada)
    assert NOTHING in here.take(data)
    there.take(here.file(group))
    assert work_of(there, ada) == work_of(here, ada)


@pytest.mark.parametrize("seed", range(4))
def test_any_order_of_working_and_exchanging_counts_each_answer_once(laptops, seed):
    random, (there, here) = Random(seed), laptops
    group, ada = enrol(there, "Ada")
    files, answers = [there.file(group)], 0
    here.take(files[0])
    for _ in range(24):
        laptop = random.choice(laptops)
        laptop.now += random.uniform(0, DAY)
        if random.random() < 0.6:
            activity, level = (
                random.choice(["practice", "play"]),
                Mark("level", random.randint(1, 9)),
            )
            work(laptop, ada, said((2, 3), random.choice([5, 6])), level, activity=activity)
            answers += 1
            files.append(laptop.file(group))
        else:
            laptop.take(random.choice(files))
    here.take(there.file(group))
    there.take(here.file(group))
    assert asked(there, ada) == asked(here, ada) == answers
    assert there.journal(ada).mark("practice", "level") == here.journal(ada).mark(
        "practice", "level"
    )


def test_a_finished_lesson_is_not_undone_by_opening_it_later_elsewhere(shared):
    there, here, group, ada, _ = shared
    for step in (1, 2, 3):
        work(there, ada, reached(step), activity="lessons/1")
    here.now += DAY
    work(here, ada, reached(1), Mark("prediction:1", "Yes"), activity="lessons/1")
    ours, theirs = here.file(group), there.file(group)
    for laptop, data in ((here, theirs), (there, ours)):
        laptop.take(data)
        assert laptop.overview.marks(group, "lessons/1")[ada] == {
            "progress": reached(3).value,
            "prediction:1": "Yes",
        }
        assert_true_to_events(laptop, ada)
    assert NOTHING in here.take(there.file(group))


def test_a_slip_on_one_laptop_takes_no_fact_out_of_its_box(shared):
    there, here, group, _, ben = shared
    here.now += DAY / 8
    for _ in range(3):
        for laptop, given in ((there, 5), (here, 6)):
            laptop.now += DAY
            work(laptop, ben, said((2, 3), given))
    here.take(there.file(group))
    assert here.journal(ben).memories()[2, 3].won == there.journal(ben).memories()[2, 3].won > 0
    here.now += DAY
    summary_tables.rebuild(here.database, ben)
    assert here.journal(ben).memories()[2, 3].won == there.journal(ben).memories()[2, 3].won


def test_an_old_file_with_more_presses_does_not_put_a_pupil_back(shared):
    there, here, group, ada, _ = shared
    for _ in range(5):
        work(there, ada, Mark("level", 2))
        work(there, ada, reached(3), activity="lessons/1")
    work(here, ada, reached(3, done=True), activity="lessons/1")
    here.now += 60 * DAY
    work(here, ada, Mark("level", 13))
    ours, theirs = here.file(group), there.file(group)
    for laptop, data in ((here, theirs), (there, ours)):
        laptop.take(data)
        assert laptop.journal(ada).mark("practice", "level") == 13
        assert laptop.journal(ada).mark("lessons/1", "progress")["done"]


def test_a_level_set_after_taking_in_outlasts_a_clock_that_ran_ahead(shared):
    there, here, group, ada, _ = shared
    there.now += DAY
    there.people.set_level(ada, 2)
    data = there.file(group)
    here.take(data)
    here.people.set_level(ada, 9)
    assert NOTHING in here.take(data) and here.people.learner(ada).level == 9


def test_a_focus_on_no_real_fact_is_as_good_as_none():
    assert saved_focus('{"until":739000,"level":2,"chosen":[[99,98]]}') is None


@pytest.mark.parametrize("withdraws", [False, True])
def test_presses_made_while_a_file_is_read_are_kept(shared, withdraws):
    there, here, group, ada, _ = shared
    work(there, ada, said((9, 9), 18), activity="play")
    work(here, ada, Roll((1, 2), "real"), activity="play")
    base = asked(here, ada)

    def meanwhile():
        work(here, ada, said((9, 9), 17), activity="play")
        work(here, ada, *[Withdrawal((1, 2))] * withdraws, activity="play")

    here.take(there.file(group), meanwhile=meanwhile)
    assert asked(here, ada) == base + 2
    kept = work_of(here, ada)
    assert kept["events"][-1]["id"] in [place["event"] for place in kept["places"]]
    assert bool(work_of(here, ada)["rolls"]) != withdraws
    assert_true_to_events(here, ada)


def test_a_file_taken_in_from_two_windows_at_once_counts_once(shared):
    there, here, group, ada, _ = shared
    there.practise(ada, 2)
    data = there.file(group)
    here.take(data, meanwhile=lambda: here.take(data))
    assert work_of(here, ada) == work_of(there, ada)


def test_a_pupil_who_was_moved_or_renamed_here_stays_so_and_gains_their_work(shared):
    there, here, group, ada, _ = shared
    target = moving_pupils.move(here.people, group, "3A", [ada]).target
    here.people.rename(ada, "Ada King")
    there.practise(ada, 2)
    assert "Ada King (3A)" in here.take(there.file(group))
    assert [pupil.name for pupil in here.people.pupils(target.id)] == ["Ada King"]
    assert work_of(here, ada) == work_of(there, ada)
    assert "Moved Ada King to 3A" in there.take(here.file(target.id))
    assert there.people.pupils(target.id) == here.people.pupils(target.id)


def test_a_deleted_pupil_comes_back_only_when_asked_for(shared):
    there, here, group, ada, _ = shared
    here.people.delete_learner(ada)
    everything = here.everything()
    assert "deleted from this laptop: Ada" in here.take(there.file(group))
    assert here.everything() == everything
    here.people.delete_class(group)
    assert NOTHING in here.take(there.file(group)) and not here.people.classes()
    here.take(there.file(group), deleted_too=True)
    assert work_of(here, ada) == work_of(there, ada)


def test_another_class_of_that_name_and_code_is_left_alone(laptops):
    there, here = laptops
    (group, _), (own, _) = enrol(there, "Ada"), enrol(here, "Ada")
    code = there.people.group(group).code
    here.database.write("UPDATE classes SET code = ?", code)
    told, arrived = here.take(there.file(group)), here.people.group(group)
    assert arrived.name == "2B (2)" and f"join with the code {arrived.code}" in told
    assert here.people.codes()[code].id == own and len(here.people.pupils(own)) == 1


def test_a_class_put_in_with_another_is_found_there_by_a_later_file(laptops):
    there, here = laptops
    (group, _), (own, _) = enrol(there, "Sam"), enrol(here, "Sam", called="3A")
    assert "Sam (1) and Sam (2)" in here.take(there.file(group), here.people.group(own))
    there.people.add_pupils(group, ["Cy"])
    assert "Added Cy to 3A" in here.take(there.file(group)) and len(here.people.classes()) == 1


def test_animals_get_cards_on_a_laptop_that_their_devices_do_not_know(laptops):
    there, here = laptops
    group = there.people.add_class("Owls", nameless=True).id
    there.people.add_nameless(group)
    assert "print their cards" in here.take(there.file(group))
    assert not here.people.group(group).nameless
    assert NOTHING in there.take(here.file(group)) and there.people.group(group).nameless


def test_a_fault_at_the_last_moment_leaves_nothing_half_done(shared, monkeypatch):
    there, here, group, ada, _ = shared
    there.practise(ada, 1)
    there.people.add_pupils(group, ["Cy"])
    everything, apply = here.everything(), Stage.apply

    def fails(stage):
        apply(stage)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Stage, "apply", fails)
    with pytest.raises(StoreError):
        here.take(there.file(group))
    assert here.everything() == everything
