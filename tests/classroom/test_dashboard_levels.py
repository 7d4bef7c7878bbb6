"""The dashboard along the whole path: every level, and recall."""

import csv
from datetime import date, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from shutbox_edu.classroom.dashboard.pupil_help import FACT_KEYS, worksheet_address
from shutbox_edu.classroom.printing.typed_sums import typed_sums
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.engine.journal import Mark
from shutbox_edu.sums.facts import EVERY_FACT, LEVELS, PATH, SUMS
from shutbox_edu.sums.focus import Focus
from tests.harness.pupils import answered_in, enrol, missed, work
from tests.harness.widgets import body, press, taught

MAKE_TEN = [(5, 8), (4, 9), (5, 9)]


def test_every_fact_is_on_its_levels_map_in_a_place_of_its_own(teach, store):
    _, ada = enrol(store, "Ada")
    work(store, ada, *missed(*EVERY_FACT))
    board = teach()
    for level in PATH:
        cells = body(board, "sums", level=str(level))["cells"]
        own = [cell["key"] for cell in cells if cell["own"] and cell["stuck"] == 1]
        assert sorted(own) == sorted(FACT_KEYS[fact] for fact in LEVELS[level].facts)
        places = [tuple(cell["at"]) for cell in cells if cell["at"]]
        assert len(set(places)) == len(places) and all(min(place) >= 1 for place in places)
    (helped,) = body(board, "today")["help"]
    assert (len(helped["facts"]), helped["more"]) == (3, 285)


def test_a_fact_in_the_address_opens_its_level(teach, store):
    enrol(store, "Ada")
    board = teach()
    shown = body(board, "sums", level="2", fact=FACT_KEYS[13, -5])
    assert (shown["level"]["number"], shown["fact"]["sum"]) == (9, "13 − 5 = 8")
    assert body(board, "sums", level="99", fact="5-99")["fact"] is None


def test_a_shared_fact_does_not_count_a_pupil_at_a_level_not_yet_reached(teach, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    work(store, ada, *missed((3, 3)), Mark("level", 2))
    work(store, ben, *missed((14, 2)), Mark("level", 8))
    path = body(teach(), "sums")["path"]
    assert [stop["number"] for stop in path] == [*PATH]
    assert {stop["number"]: stop["stuck"] for stop in path if stop["stuck"]} == {2: 1, 8: 1}


def test_a_group_is_not_given_facts_from_a_level_that_some_have_not_reached(teach, store):
    _, *pupils = enrol(store, "Ada", "Ben", "Cy")
    for pupil, near_double in zip(pupils, [(2, 3), (3, 4), (6, 7)], strict=True):
        work(store, pupil, *missed(near_double))
    groups = taught(body(teach(), "today")["groups"])
    assert groups == [("Near double", ["Ada", "Ben"]), ("Near double", ["Cy"])]


def test_every_facts_link_asks_the_worksheet_for_that_fact():
    assert worksheet_address([(-1, 3), (5, 8)]) == "print/worksheet?level=0"
    assert worksheet_address([(5, 8), (-1, 3)]) == worksheet_address([(5, 8)])
    for fact in SUMS:
        (typed,) = parse_qs(urlsplit(worksheet_address([fact, (5, 8)])).query)["sums"]
        assert [question.fact for question in typed_sums(typed)] == [fact, (5, 8)]


def paces(board):
    return [(row["recalled"], row["worked_out"]) for row in body(board, "sums")["pupils"]]


@pytest.fixture
def counter_and_recaller(store):
    group, ada, ben = enrol(store, "Ada", "Ben")
    work(store, ada, *answered_in(12, *MAKE_TEN))
    work(store, ben, *answered_in(2, *MAKE_TEN))
    return group, ada, ben


def test_a_counter_is_told_from_a_recaller_until_their_line_moves(teach, counter_and_recaller):
    _, ada, _ = counter_and_recaller
    board = teach()
    assert paces(board) == [(0, 3), (3, 0)]
    fact = body(board, "sums", fact="5-8")["fact"]
    assert (fact["recalled"], [pupil["label"] for pupil in fact["counting"]]) == (1, ["Ada"])
    assert body(board, "sums", pupil=ada)["by_heart"]["next"].startswith("Make ten")
    today = body(board, "today")
    assert not today["help"]
    assert taught(today["groups"]) == [("Make ten", ["Ada"])]
    assert today["groups"][0]["trouble"] == "counts"
    for seconds in (0, 61, "6", 2.5):
        assert press(board, "line", pupil=ada, seconds=seconds)["page"]["refusal"]
    assert not press(board, "line", pupil=ada, seconds=15)["body"]["groups"]
    assert paces(board) == [(3, 0), (3, 0)]
    press(board, "line", pupil=ada, seconds=None)
    assert paces(board) == [(None, None), (3, 0)]


def test_old_times_say_nothing_of_a_fact_that_has_slipped(teach, store, counter_and_recaller):
    *_, ben = counter_and_recaller
    work(store, ben, *missed((5, 8)))
    assert paces(teach())[1] == (2, 0)


def test_timing_off_for_a_class_covers_newcomers_and_no_other(teach, store, counter_and_recaller):
    group, *_ = counter_and_recaller
    other, _ = enrol(store, "Di", called="3A")
    board = teach()
    press(board, "timing", on=False, **{"class": group})
    assert press(board, "timing", on=False, **{"class": other})["page"]["refusal"]
    for class_id in (group, other):
        store.people.add_pupils(class_id, ["Cy"])
    assert paces(board) == [(None, None)] * 3
    assert [pupil.line for pupil in store.people.pupils(group)] == [None] * 3
    assert [pupil.line for pupil in store.people.pupils(other)] == [6, 6]
    press(board, "timing", on=True, **{"class": group})
    assert paces(board) == [(0, 3), (3, 0), (None, None)]


def test_the_projector_is_sent_the_same_whoever_is_counting(teach, counter_and_recaller):
    _, ada, _ = counter_and_recaller
    board = teach(join_url="http://127.0.0.1:1/join")

    def projected():
        views = [press(board, "open", tab=tab) for tab in ("join", "wall")]
        return [view | {"page": None, "serial": None} for view in views]

    before = projected()
    assert not press(board, "line", pupil=ada, seconds=30)["page"]["refusal"]
    assert projected() == before


def test_the_export_counts_the_45_where_it_did_and_every_level_beside_them(store):
    group, ada = enrol(store, "Ada")
    for day in range(3):
        store.database.clock = lambda day=day: 1_800_000_000 + day * 86_400
        work(store, ada, *answered_in(2, (5, 8), (13, -5)), *answered_in(20, (30, 40)))
    work(store, ada, *missed((5, 38)), Mark("level", 9))
    until = date.fromtimestamp(store.database.clock())
    store.people.set_focus([ada], Focus(until.toordinal(), chosen=((13, -5), (14, 2))))

    def exported():
        return next(csv.DictReader(marks_csv(store, group).decode("utf-8-sig").splitlines()))

    assert [*exported().items()][8:] == [
        ("Facts secure", "1"),
        ("Level", "9"),
        ("Needs help with", "sums like 38 + 5"),
        ("Working on", "Back across ten"),
        ("Step on the path", "8"),
        ("Facts secure (all levels)", "3"),
        ("Facts recalled", "2"),
        ("Facts worked out", "1"),
        ("Focus", "13 − 5; half of 14"),
        ("Focus until", until.isoformat()),
        ("Sums from home", ""),
        ("Last work from home", ""),
        ("Level at home", ""),
    ]
    store.people.set_focus([ada], Focus(until.toordinal() - 1, level=8))
    assert exported()["Focus"] == exported()["Focus until"] == ""


@pytest.mark.parametrize("tab", ["today", "sums"])
def test_a_refresh_takes_as_many_database_steps_after_ten_years_as_after_one(teach, store, tab):
    _, ada = enrol(store, "Ada")
    work(store, ada, *answered_in(2, *EVERY_FACT))
    board = teach()

    def steps_with(days):
        with store.database.transaction():
            for ago in days:
                day = (date.today() - timedelta(ago)).isoformat()
                store.database.write("INSERT INTO days VALUES (?, ?, 20, 17, 30, 99)", ada, day)
        body(board, tab)  # The first use of a statement takes a few more.
        steps = []
        board.desk.store.database.connection.set_progress_handler(lambda: steps.append(1), 1)
        body(board, tab)
        return len(steps)

    assert steps_with(range(1, 365)) == steps_with(range(365, 3650)) > 0
