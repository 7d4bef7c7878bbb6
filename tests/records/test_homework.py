"""Homework, from Hand in to a pupil's record."""

import gzip
from base64 import b64decode
from random import Random

import pytest

from shutbox_edu.classroom.homework.handed_in import HandedInPile
from shutbox_edu.engine.journal import Mark, StoreError
from shutbox_edu.records import moving_pupils, summary_tables
from shutbox_edu.records.home import envelope, homework
from shutbox_edu.sums.memory import is_secure
from tests.harness.homes import Home, School, card_link
from tests.harness.laptops import DAY, work_of
from tests.harness.pupils import enrol, said, summaries, work
from tests.harness.widgets import poll, press
from tests.lessons.pupil import work_until


@pytest.fixture
def school(laptops):
    return School(laptops[1])


def inside(data):
    return gzip.decompress(b64decode(data.split(b"-----")[2])).decode()


def test_work_joins_the_record_in_order_of_time_and_is_marked_as_from_home(school):
    laptop, ada, home = school.laptop, school.ada, school.home
    for store, given in ((laptop, 5), (home.store, 6), (laptop, 5), (home.store, 5), (laptop, 5)):
        laptop.now += DAY
        work(store, ada, said((2, 3), given))
    assert is_secure(laptop.journal(ada).memories()[2, 3])
    assert school.collect(home.hand_in()) == ["New: 2 sums, on 2 days up to 8 January."]
    assert laptop.journal(ada).memories()[2, 3].recent == "rwrrr"
    marked = [each["intent"] == homework.FROM_HOME for each in work_of(laptop, ada)["events"]]
    assert marked[:5] == [False, True, False, True, False]
    totals, before = laptop.overview.from_home(school.group), summaries(laptop, ada)
    assert list(totals) == [ada] and (totals[ada].sums, totals[ada].right) == (2, 1)
    summary_tables.rebuild(laptop.database, ada)
    assert summaries(laptop, ada) == before


@pytest.mark.parametrize("seed", range(3))
def test_any_files_in_any_order_count_each_answer_once(school, seed):
    random, laptop, files = Random(seed), school.laptop, []
    homes, at_school = [school.home, school.home_of(school.ada)], 0
    for _ in range(10):
        laptop.now += random.uniform(0, DAY)
        home = random.choice(homes)
        work(home.store, school.ada, said((2, 3), random.choice([5, 6])))
        files.append(home.hand_in())
        if random.random() < 0.5:
            work(laptop, school.ada, said((2, 3), 5))
            at_school += 1
            school.collect(*random.choices(files, k=2))
    random.shuffle(files)
    school.collect(*files, *files)
    assert (school.asked(), laptop.overview.from_home(school.group)[school.ada].sums) == (
        10 + at_school,
        10,
    )
    everything = laptop.everything()
    assert set(school.collect(*files)) == {"Nothing new."} and laptop.everything() == everything


def test_the_sitting_and_level_at_school_are_left_alone(school):
    laptop, ada = school.laptop, school.ada
    laptop.people.set_level(ada, 2)
    page = laptop.practise(ada, 3)
    place = laptop.journal(ada).load("practice")
    laptop.now += DAY
    press(school.home.open("practice"), "level", level=9)
    school.home.practise(5)
    school.collect(school.home.hand_in())
    assert laptop.journal(ada).load("practice") == place and poll(page)["done"] == 3
    assert laptop.journal(ada).mark("practice", "level") == 2
    assert (school.asked(), laptop.overview.from_home(school.group)[ada].level) == (8, 9)
    assert "level=2&" in card_link(laptop, ada)
    laptop.people.set_level(ada, None)
    assert "level=9&" in card_link(laptop, ada)


def test_a_file_holds_no_name_and_nobody_elses_work(school):
    home = school.home
    press(home.open(), "rename", who=school.ada, name="Adalind")
    players = [{"name": name, "seat": "person"} for name in ("Adalind", "Granny")]
    form = {"game": "match", "tiles": 9, "rule": "last-tile", "dice": 2, "target": 50, "stake": 0}
    form["sides"] = 6
    board = home.open("play")
    press(board, "start", players=players, starter=0, equalTurns=False, ending="target", **form)
    assert not press(board, "roll")["page"]["refusal"] and board.game.players[1] == "Granny"
    sister = home.store.people.add_profile("Cosima", "owl")
    work(home.store, sister, Mark("explain:1", "quokka"), activity="lessons/6")
    text = inside(home.hand_in())
    assert not [word for word in ("Adalind", "Granny", "Cosima", "quokka", sister) if word in text]


def test_no_time_is_kept_if_timing_has_since_been_turned_off(school):
    school.home.practise(2)
    school.laptop.people.set_line([school.ada], None)
    data = school.home.hand_in()
    assert '\\"seconds\\":3' in inside(data)
    school.collect(data)
    assert school.asked() == 2 and '"seconds":3' not in str(school.laptop.everything())


def test_each_bad_file_is_refused_with_its_cause_and_the_rest_go_in(school, laptops):
    (colleague, laptop), home = laptops, school.home
    _, gone = enrol(laptop, "Gone", called="4A")
    homes = {pupil: school.home_of(pupil) for pupil in (gone, enrol(laptop, "Cy", called="3A")[1])}
    homes["stranger"] = Home(laptop)
    homes["stranger"].scan(card_link(colleague, enrol(colleague, "Di")[1]))
    homes["early"] = school.home_of(school.ben)
    homes["early"].ahead = 2 * DAY
    for each in (home, *homes.values()):
        each.practise(1)
    laptop.people.delete_learner(gone)
    good, family = home.hand_in(), press(home.open(), "save")["page"]["file"]["text"].encode()
    bomb = envelope.written(homework.KIND, {}, bytes(homework.KIND.most_unpacked)).encode()
    newer = envelope.written(homework.KIND, {"version": 3}, b"").encode()
    causes = ["deleted", "Cy, who is in 3A", "another class", "future"]
    cases = dict(zip((each.hand_in() for each in homes.values()), causes, strict=True))
    cases |= {b"": "empty", b"Ada\nBen": "not homework", family: "not homework", newer: "newer"}
    cases |= {good + bytes(2 * 10**6): "too big", bomb: "altered", good + good: "more than one"}
    cases |= {b"PK\3\4": "unzip", laptop.file(school.group): "hand-over"}
    for place in range(130, len(good) - 40, 29):
        cases[good[:place]] = "cut short"
        cases[good[:place] + b"AB"[good[place] == 65 :][:1] + good[place + 1 :]] = "damaged"
    *refusals, taken = school.collect(*cases, good)
    assert [
        why for why, said in zip(cases.values(), refusals, strict=True) if why not in said
    ] == []
    assert taken.startswith("New: 1 sum") and (school.asked(), school.asked(school.ben)) == (1, 0)


def test_a_file_is_read_however_it_was_saved_or_quoted(school):
    school.home.practise(2)
    text = school.home.hand_in().decode()
    quoted = "Here it is, Zoë\n\n" + "".join(f"> {line}\n" for line in text.splitlines())
    forms = [text.encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-be")]
    forms += [
        each.encode() for each in (text.replace("\n", "\r\n"), " ".join(text.split()), quoted)
    ]
    assert [homework.read(each) for each in forms] == [homework.read(text.encode())] * 6


def test_work_from_while_the_clock_ran_ahead_goes_in_once_it_is_put_right(school):
    school.home.ahead = 4000 * DAY
    work_until(school.home.open("lessons/3"))
    school.home.ahead = 0
    work(school.home.store, school.ada, said((9, 9), 18))
    assert " lesson, on 4 January. " in school.collect(school.home.hand_in())[0]
    marks = school.laptop.overview.marks(school.group, "lessons/3")[school.ada]
    assert marks["progress"]["done"] and marks["question:1"]["correct"]
    kept = work_of(school.laptop, school.ada)
    times = [row["at"] for table in ("events", "places", "marks") for row in kept[table]]
    assert max(times) <= school.laptop.database.clock()


def test_a_clock_that_falls_behind_hides_no_earlier_work(school):
    school.home.practise(5)
    school.home.ahead = -1000 * DAY
    school.home.practise(1)
    school.collect(school.home.hand_in())
    assert school.asked() == 6


def test_a_fault_or_a_deletion_after_the_preview_leaves_nothing_half_done(school, monkeypatch):
    other, people = school.home_of(school.ben), school.laptop.people
    pile, apply = HandedInPile(school.group), summary_tables.write
    for name, home in (("a", school.home), ("b", other)):
        home.practise(1)
        pile.add(people, name, home.hand_in())
    people.delete_learner(school.ben)
    everything = school.laptop.everything()

    def fails(*arguments):
        apply(*arguments)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(summary_tables, "write", fails)
    pile.collect_one(people), pile.collect_one(people)
    assert [each.words[:16] for each in pile.refused] == ["The disk is full", "It is from a pup"]
    assert school.laptop.everything() == everything and "no new work" in pile.outcome()


def test_a_card_outlasts_a_move_and_a_hand_over(school, laptops):
    colleague, laptop = laptops
    school.home.practise(2)
    school.collect(school.home.hand_in())
    group = moving_pupils.move(laptop.people, school.group, "3A").target.id
    colleague.take(laptop.file(group))
    school.home.practise(1)
    school.laptop, school.group = colleague, group
    assert school.collect(school.home.hand_in())[0].startswith("New: 1 sum")
    work(laptop, school.ada, said((9, 9), 18))
    laptop.take(colleague.file(group))
    assert laptop.overview.from_home(group)[school.ada].sums == 3
