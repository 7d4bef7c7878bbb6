"""Work from class, from home and from a second laptop, as the teacher then sees it."""

from dataclasses import replace
from datetime import datetime

import pytest

from shutbox_edu.classroom.reports.lessons import pools
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import Explain, Pool, Question
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.records import events, moving_pupils, summary_tables
from shutbox_edu.records.history import History
from shutbox_edu.records.home import homework
from shutbox_edu.sums.facts import LEVELS
from shutbox_edu.sums.memory import needs_help
from tests.harness.files import exported
from tests.harness.homes import Home, School, card_link, copy_of, open_copy
from tests.harness.laptops import DAY
from tests.harness.pupils import enrol, make_secure, said, summaries, work
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act, answer_wrongly, finish_step, perform, work_until

SIX = [(1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (1, 4)]


@pytest.fixture
def school(laptops):
    return School(laptops[0])


@pytest.fixture
def other(school, laptops):
    """A second laptop with the same class."""
    laptops[1].take(school.laptop.file(school.group))
    return laptops[1]


def next_day(*laptops):
    now = max(laptop.now for laptop in laptops) + DAY
    for laptop in laptops:
        laptop.now = now


def exchange(group, *laptops):
    for one, other in (laptops, laptops[::-1]):
        one.take(other.file(group))


def opened(school, page, step, laptop=None):
    tab = (laptop or school.laptop).lessons_tab
    return tab(school.group, page, "look", pupil=school.ada, step=step)["opened"]


def test_a_latecomer_who_does_the_rest_at_home_has_done_it_all(school):
    laptop, page = school.laptop, "lessons/6"
    keys = laptop.open(school.ben, page).keys
    laptop.paces.bring(school.group, page, page, keys[-1], "")
    finish_step(laptop.open(school.ada, page))
    next_day(laptop)
    at_home = school.home.open(page)
    while at_home.view["at"] < len(keys) - 2:
        finish_step(at_home), press(at_home, "next")
    finish_step(at_home)
    (preview,) = school.collect(school.home.hand_in())
    assert "dice can land: now finished, 5 new answers, writing to read, results for" in preview
    _, cells = laptop.grid(school.group, page)[school.ada]
    assert set(cells) == {"done", "right", "unread"}
    assert opened(school, page, 5)["writing"] == "I think it is because of the dice."
    assert exported(laptop, school.group)["Lesson 6: progress"] == "Finished"
    assert press(laptop.open(school.ada, page), "next")["phase"] == "Finished"


@pytest.mark.parametrize("home_first", [False, True])
@pytest.mark.parametrize(("page", "name"), [("lessons/5", "pool:race"), ("lessons/2", "pool:ways")])
def test_what_was_pooled_in_class_stays_in_the_chart(school, page, name, home_first):
    laptop = school.laptop

    def at_home():
        lesson = school.home.open(page)
        if name == "pool:ways":  # The simulated pupil would begin with the same way.
            finish_step(lesson), press(lesson, "next"), finish_step(lesson), press(lesson, "next")
            act(lesson, "add", picked=list(lesson.step._ways[-1]))
            press(lesson, "back")
            act(lesson, "add", picked=[1])
        work_until(lesson)
        next_day(laptop)

    def chart():
        return pools(laptop.overview.marks(school.group, page).values())

    if home_first:
        at_home()
    in_class = laptop.open(school.ada, page)
    work_until(in_class, Pool)
    before, own = chart(), in_class.step.source.counts()
    next_day(laptop)
    if not home_first:
        at_home()
    assert school.home.store.journal(school.ada).mark(page, name)["counts"] != own
    school.collect(school.home.hand_in())
    lesson = laptop.open(school.ada, page)
    assert lesson.view["phase"] == "Finished" and chart() == before
    press(lesson, "review"), work_until(lesson, Pool)
    assert lesson.step.source.counts() == own and chart() == before


def test_a_new_box_from_home_arrives_though_there_is_one_from_class(school):
    laptop = school.laptop
    finish_step(in_class := laptop.open(school.ada, "make"))
    next_day(laptop)
    at_home = school.home.open("make")
    perform(at_home, "tiles", [1, 2], "Rolls"), finish_step(at_home)
    old, new = in_class.step.state["mine"], at_home.step.state["mine"]
    assert "a new box" in school.collect(school.home.hand_in())[0]
    lesson = laptop.open(school.ada, "make")
    act(lesson, "leave")
    assert lesson.step.state["mine"] == new != old
    assert laptop.journal(school.ben).classmates("make", "challenge:1") == [
        {"box": new, "shut": [old, new]}
    ]


def test_writing_and_a_wrong_first_answer_outlast_finishing_elsewhere(school, other):
    laptop, page = school.laptop, "lessons/6"
    lesson = laptop.open(school.ada, page)
    work_until(lesson, Explain), act(lesson, "save", text="My own reason.")
    work_until(lesson, Question)
    wrong, asked = answer_wrongly(lesson), lesson.view["at"]
    next_day(laptop, other)
    work_until(other.open(school.ada, page))
    exchange(school.group, laptop, other)
    for each in (laptop, other):
        for _ in range(2):  # Before the pupil has looked back through it, and after.
            both = "My own reason.\nI think it is because of the dice."
            assert opened(school, page, 5, each)["writing"] == both
            assert opened(school, page, asked, each).items() >= {
                ("first", wrong),
                ("state", "mended"),
            }
            lesson = each.open(school.ada, page)
            assert lesson.view["phase"] == "Finished"
            press(lesson, "review"), work_until(lesson)


def test_writing_that_is_improved_on_two_laptops_keeps_both_and_not_the_first(school, other):
    laptop, page = school.laptop, "lessons/6"
    lesson = laptop.open(school.ada, page)
    work_until(lesson, Explain), act(lesson, "save", text="First.")
    other.take(laptop.file(school.group))
    for each, text in ((laptop, "Better here."), (other, "Better there.")):
        next_day(laptop, other)
        act(each.open(school.ada, page), "save", text=text)
    exchange(school.group, laptop, other)
    assert opened(school, page, 5)["writing"] == "Better here.\nBetter there."


def test_looking_back_on_one_laptop_does_not_undo_an_improvement_on_the_other(school, other):
    laptop, page = school.laptop, "lessons/6"
    lesson = laptop.open(school.ada, page)
    work_until(lesson, Explain), act(lesson, "save", text="First.")
    other.take(laptop.file(school.group))
    press(laptop.open(school.ada, page), "back")
    next_day(laptop, other)
    act(other.open(school.ada, page), "save", text="Better.")
    laptop.take(other.file(school.group))
    lesson = laptop.open(school.ada, page)
    press(lesson, "review"), work_until(lesson, Explain)
    assert lesson.step.state["text"] == opened(school, page, 5)["writing"] == "Better."


@pytest.mark.parametrize("sender", [0, 1])
def test_three_days_in_three_places_are_secure_whoever_sends_first(school, other, sender):
    laptops = (school.laptop, other)
    for store in (school.home.store, *laptops):
        next_day(*laptops)
        work(store, school.ada, *(said(fact, sum(fact)) for fact in SIX))
        if store is school.laptop:
            other.take(store.file(school.group))
    school.collect(school.home.hand_in())
    exchange(school.group, *laptops[:: 1 if sender else -1])
    assert [exported(each, school.group)["Facts secure"] for each in laptops] == ["6", "6"]


def at_level(home, level):
    press(home.open("practice"), "level", level=level)
    home.practise(1)
    return home.hand_in()


@pytest.mark.parametrize("levels", [(2, 9), (9, 2)])
def test_the_furthest_level_of_two_homes_stands_and_goes_on_the_next_card(school, levels):
    homes = school.home, school.home_of(school.ada)
    for data in [at_level(*each) for each in zip(homes, levels, strict=True)][::-1]:
        school.collect(data)
    assert exported(school.laptop, school.group)["Level at home"] == "9"
    assert "level=9&" in card_link(school.laptop, school.ada)
    school.collect(at_level(homes[levels.index(9)], 3))  # That device can still come down.
    assert exported(school.laptop, school.group)["Level at home"] == "3"


def test_one_sum_on_a_new_phone_does_not_undo_the_level_in_a_copy(school):
    at_level(school.home, 9)
    next_day(school.laptop)
    work(school.laptop, school.ada, Mark("level", 2))
    phone = school.home_of(school.ada)
    phone.practise(1)
    open_copy(phone, copy_of(school.home))
    assert phone.practise(1).view["title"] == LEVELS[9].name
    school.collect(phone.hand_in())
    assert exported(school.laptop, school.group)["Level at home"] == "9"


def test_sums_from_home_add_up_across_laptops(school, other):
    laptops = school.laptop, other
    for school.laptop, sums in zip(laptops, (10, 4), strict=True):
        home = school.home_of(school.ada)
        for _ in range(sums):
            work(home.store, school.ada, said((2, 3), 5))
        school.collect(home.hand_in())
    exchange(school.group, *laptops)
    assert [exported(each, school.group)["Sums from home"] for each in laptops] == ["14", "14"]


def test_work_on_a_slow_clock_is_never_older_than_its_card(school):
    laptop, facts = school.laptop, LEVELS[9].facts[:17]
    make_secure(laptop, school.ada, facts)
    home = Home(laptop)
    home.ahead = -365 * DAY
    home.scan(card_link(laptop, school.ada))
    for _ in range(2):
        next_day(laptop)
        for fact in facts:
            work(home.store, school.ada, said(fact, 1))
    assert "on 2 days up to 5 January" in school.collect(home.hand_in())[0]
    row = exported(laptop, school.group)
    assert (row["Facts secure"], row["Last work from home"]) == ("0", "2027-01-05")
    assert all(map(needs_help, laptop.journal(school.ada).memories().values()))


@pytest.mark.parametrize("route", ["homework", "hand-over"])
def test_a_press_keeps_its_own_day_in_another_time_zone(school, other, in_zone, route):
    in_zone("Asia/Tokyo")
    for day, hour in ((5, 7), (6, 10), (7, 7)):  # In Berlin, the last two are on one day.
        school.laptop.now = datetime(2027, 1, day, hour).timestamp()
        work(
            school.home.store if route == "homework" else school.laptop, school.ada, said((2, 3), 5)
        )
    data = school.home.hand_in() if route == "homework" else school.laptop.file(school.group)
    in_zone("Europe/Berlin")
    work(other, school.ada, said((9, 9), 18))
    school.collect(data) if route == "homework" else other.take(data)
    laptop = school.laptop if route == "homework" else other
    summary_tables.rebuild(laptop.database, school.ada)
    row = exported(laptop, school.group)
    assert (row["Facts secure"], row["Last active"]) == ("1", "2027-01-07")


def test_the_code_of_a_class_that_was_moved_works_after_a_hand_over(laptops):
    there, here = laptops
    (old, _), (new, _) = enrol(there, "Ada"), enrol(there, "Ben", called="3A")
    code = there.people.group(old).code
    moving_pupils.move(there.people, old, there.people.group(new))
    here.take(there.file(new))
    assert here.people.codes()[code].id == here.people.successor(old).id == new


def test_homework_from_before_the_rewind_gives_what_a_rebuilding_does(school):
    laptop = school.laptop
    school.home.practise(5, slip=True)
    for _ in range(3):
        laptop.now += summary_tables.REWIND
        laptop.practise(school.ada, 5)
    school.collect(school.home.hand_in())
    merged = summaries(laptop, school.ada)
    summary_tables.rebuild(laptop.database, school.ada)
    assert summaries(laptop, school.ada) == merged and school.asked() == 20


def test_collecting_reads_only_the_presses_since_the_homework(school, monkeypatch):
    for _ in range(30):
        school.laptop.practise(school.ada, 3)
    school.home.practise(3)
    data, since, read = school.home.hand_in(), events.since, []
    school.laptop.practise(school.ada, 1)
    monkeypatch.setattr(events, "since", lambda *args: read.extend(found := since(*args)) or found)
    before = school.asked()
    school.collect(data)
    assert len(read) == 2 and school.asked() == before + 3


@pytest.mark.parametrize(("home_is_out", "laptop_ran_ahead"), [(-3, 0), (-365, 0), (0, 300)])
def test_a_wrong_clock_does_not_make_homes_second_go_the_first_answer(
    school, home_is_out, laptop_ran_ahead
):
    laptop, page = school.laptop, "lessons/6"
    laptop.now += laptop_ran_ahead * DAY
    work(laptop, school.ada, said((2, 3), 5))
    laptop.now += DAY / 2 - laptop_ran_ahead * DAY
    work_until(lesson := laptop.open(school.ada, page), Question)
    wrong = answer_wrongly(lesson)
    laptop.now += 2 * DAY
    school.home.ahead = home_is_out * DAY
    work_until(school.home.open(page))
    school.collect(school.home.hand_in())
    assert opened(school, page, lesson.view["at"])["first"] == wrong
    row = exported(laptop, school.group)
    assert row["Last active"] >= row["Last work from home"]


@pytest.mark.parametrize("held", [False, True])
def test_collecting_moves_nobody_off_the_step_that_they_are_writing_in(school, held):
    laptop, page = school.laptop, "lessons/6"
    work_until(school.home.open(page))
    work_until(lesson := laptop.open(school.ada, page), Explain)
    act(lesson, "draft", text="Half a sent")
    if held:
        laptop.paces.hold(school.group, page, lesson.keys[5])
    school.collect(school.home.hand_in())
    if held:
        lesson = laptop.open(school.ada, page)
    assert (poll(lesson)["at"], lesson.step.state["draft"]) == (5, "Half a sent")
    assert lesson.view["onward"] != held


def own_lesson(store, pupil, *steps):
    return LessonPlayer(Context(store.journal(pupil), pupil, "mine/own", home="/"), "Own", steps)


def test_what_was_joined_follows_its_step_when_another_is_put_before_it(school):
    def steps():
        return Explain("Why?"), Question("2 + 3?", 5)

    for store, text, typed in ((school.laptop, "Here.", "97"), (school.home.store, "There.", "5")):
        lesson = own_lesson(store, school.ada, *steps())
        act(lesson, "save", text=text), press(lesson, "next"), act(lesson, "type", text=typed)
    school.collect(school.home.hand_in())
    lesson = own_lesson(school.laptop, school.ada, Explain("New?"), Question("1?", 1), *steps())
    for _ in range(2):
        press(lesson, "back")
        marks = school.laptop.overview.marks(school.group, "mine/own")[school.ada]
        assert (marks["explain:2"]["text"], marks["question:2"]["answer"]) == (
            "Here.\nThere.",
            "97",
        )
        lesson = own_lesson(school.laptop, school.ada, *lesson.steps)


def test_a_site_with_an_earlier_lesson_hides_no_writing_and_finishes_nothing(school):
    act(own_lesson(school.home.store, school.ada, Explain("Wy?")), "save", text="There.")
    lesson = own_lesson(school.laptop, school.ada, Explain("Why?"), Question("1?", 1))
    act(lesson, "save", text="Here.")
    school.collect(school.home.hand_in())
    marks = school.laptop.overview.marks(school.group, "mine/own")[school.ada]
    assert marks["explain:1"] == {"question": "Why?", "text": "There.\nHere."}
    assert (marks["progress"]["steps"], marks["progress"]["done"]) == (2, False)


def test_an_odd_place_from_home_costs_nothing_from_class(school, laptops):
    work_until(school.laptop.open(school.ada, "lessons/3"))
    finish_step(school.home.open("lessons/3"))
    found = homework.read(school.home.hand_in())
    (place,) = found.history.places
    odd = place._replace(state='{"reached":5}', revision=2**32 - 1)
    school.collect(replace(found, history=History(found.history.events, [odd])).text().encode())
    lesson = school.laptop.open(school.ada, "lessons/3")
    assert lesson.view["phase"] == "Finished" and press(lesson, "back")["done"]
    assert "Added 2 pupils" in laptops[1].take(school.laptop.file(school.group))
