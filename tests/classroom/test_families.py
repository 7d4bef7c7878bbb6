"""The report for parents, and certificates."""

import re
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from shutbox_edu.classroom.dashboard.tabs.sums import heat_map
from shutbox_edu.classroom.printing.certificates import MOST_AT_ONCE, certificates
from shutbox_edu.classroom.printing.home_games import DICE_GAMES, button_game
from shutbox_edu.classroom.printing.parents import parents_reports
from shutbox_edu.classroom.reports.certificates import count_new, earned
from shutbox_edu.classroom.reports.parents import reports_on
from shutbox_edu.classroom.reports.sums import pupils
from shutbox_edu.engine.journal import Mark
from shutbox_edu.records import Store
from shutbox_edu.sums.facts import COUNTING, EVERY_FACT, FACTS, LEVELS, is_taking, parts_of
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import Attempt
from tests.harness.pupils import enrol, make_secure, said, work

NOON = 1_781_524_800.0
TODAY = date.fromtimestamp(NOON)


@pytest.fixture
def store():
    store = Store(None, lambda: NOON)
    yield store
    store.close()


def report(store, group):
    """On the first pupil."""
    return reports_on(store, group, pupils(store, group)[:1])[0]


def read(document):
    return Markup(document.rpartition("</style>")[2].replace("&nbsp;", " ")).striptags()


def page(store, group):
    return read(parents_reports([report(store, group)], store.people.group(group)))


def test_a_report_claims_nothing_of_a_child_with_no_work(store):
    group, _ = enrol(store, "Ada")
    words = page(store, group)
    assert "has not answered any sums" in words and words.count("Not yet asked") == 13
    assert "no chart yet" in words and "Make five" in words and "Working on" not in words


def test_a_little_work_is_a_start(store):
    group, ada = enrol(store, "Ada")
    work(store, ada, said((1, 2), 3), Mark("level", 1))
    words = page(store, group)
    assert "has made a start. They have answered 1 question," in words
    assert "0 of 6 Working on this now" in words
    assert report(store, group).to_practise[0] == (1, 2)


def test_a_child_who_knows_everything_has_nothing_to_catch_up_on(store):
    group, ada = enrol(store, "Ada")
    make_secure(store, ada, EVERY_FACT)
    words = page(store, group)
    assert "secure in all 260" in words and words.count("Finished") == 14
    assert "nothing to catch up on" in words and "Shut the box" in words


def test_a_slip_shows_in_the_count_and_at_home_but_takes_no_box_away(store):
    group, ada = enrol(store, "Ada")
    make_secure(store, ada, LEVELS[1].facts, ago=7)
    work(store, ada, said((2, 3), 6))
    words = page(store, group)
    assert "secure in 5 number facts" in words and "5 of 6 Finished" in words
    assert "have been tricky" in words and "Count out 5 buttons together. Hide 2" in words
    assert [each.day for each in earned(pupils(store, group))] == [TODAY - timedelta(7)]


def test_what_placement_asked_above_a_childs_level_is_not_sent_home(store):
    group, ada = enrol(store, "Ada")
    work(store, ada, said((13, -5), 9), said((3, 4), 8), Mark("level", 2))
    assert report(store, group).to_practise == [(3, 4)]


def test_a_focus_is_followed_at_home_until_it_ends(store):
    group, ada = enrol(store, "Ada")
    work(store, ada, Mark("level", 2))
    for until, level in ((0, 8), (-1, 2)):
        store.people.set_focus([ada], Focus(TODAY.toordinal() + until, level=8))
        written = report(store, group)
        assert written.level == level and set(written.to_practise) <= set(LEVELS[level].facts)


@pytest.mark.parametrize(
    ("seconds", "line", "counts", "recalls"),
    [(23.0, 6, True, False), (2.0, 6, False, True), (23.0, None, False, False)],
)
def test_fluency_is_told_in_words_and_only_if_timing_is_on(store, seconds, line, counts, recalls):
    group, ada = enrol(store, "Ada")
    work(store, ada, *[Attempt(fact, True, seconds=seconds) for fact in FACTS] * 2)
    store.people.set_line([ada], line)
    words = page(store, group)
    assert ("by counting" in words, "from memory" in words) == (counts, recalls)
    assert ("learn them by heart" in words) == counts and "second" not in words


def test_a_classmates_work_changes_nothing_on_the_page(store):
    group, ada, ben = enrol(store, "Ada", "Ben")
    make_secure(store, ada, LEVELS[1].facts, ago=20)
    alone = page(store, group)
    make_secure(store, ben, FACTS, ago=100)
    assert page(store, group) == alone


@settings(max_examples=25)
@given(st.lists(st.integers(0, 30) | st.integers(0, 800), min_size=1, max_size=5))
def test_the_chart_gives_what_was_secure_on_each_of_its_days(agos):
    store = Store(None, lambda: NOON)
    group, ada = enrol(store, "Ada")
    agos = sorted({3 * (ago // 3) for ago in agos}, reverse=True)
    for fact, ago in zip(FACTS, agos, strict=False):
        make_secure(store, ada, [fact], ago)
    points = report(store, group).progress
    store.close()
    assert 2 <= len(points) <= 14 and points[-1][0] == TODAY
    for day, secure in points:
        assert secure == sum(TODAY - timedelta(ago) <= day for ago in agos)
    assert points[0][1] == 0 or agos[0] > 330


def test_a_report_costs_the_same_after_ten_years_as_after_one():
    def steps(years):
        store = Store(None, lambda: NOON)
        group, ada = enrol(store, "Ada")
        for ago in range(52 * years, -1, -4):
            make_secure(store, ada, [(1, 1)], 7 * ago)
        taken = []
        store.database.connection.set_progress_handler(lambda: taken.append(1), 1)
        page(store, group)
        store.close()
        return len(taken)

    assert steps(10) == steps(1) > 0


def test_every_level_and_fact_has_a_game_whose_sums_are_right():
    assert DICE_GAMES.keys() == LEVELS.keys()
    for fact in EVERY_FACT:
        numbers = set(map(int, re.findall(r"\d+", button_game(fact).rules)))
        assert numbers >= ({fact[1]} if fact in COUNTING else set(parts_of(fact)))
        assert ("take away" in button_game(fact).rules) == is_taking(fact)
    for _, rules in [*map(button_game, EVERY_FACT), *DICE_GAMES.values()]:
        assert not re.search(r"\b1 (more )?buttons", rules)
        for quoted in re.findall("“(.*?)”", rules):
            for one, verb, other, result in re.findall(
                r"(\d+) (and|take away) (\d+) (?:make|is) (\d+)", quoted
            ):
                assert int(one) + (int(other) if verb == "and" else -int(other)) == int(result)


def test_a_certificate_is_new_until_it_is_printed(store):
    group, ada, ben = enrol(store, "Ada", "Ben")
    make_secure(store, ada, LEVELS[1].facts + LEVELS[13].facts)
    make_secure(store, ben, LEVELS[1].facts[1:])
    assert count_new(pupils(store, group)) == 2
    store.people.certify([(ada, 13), (ada, 13)])
    found = earned(pupils(store, group))
    assert [(each.learner.id, each.level, each.is_new) for each in found] == [
        (ada, 1, True),
        (ada, 13, False),
    ]
    for view, toys in (("new", ["duck"]), ("all", ["duck", "crown"]), (found[1].key, ["crown"])):
        assert re.findall(r"filled the (\w+) box", certificates(found, None, view, "", "")) == toys


def test_only_the_certificates_that_fit_are_offered_for_marking(store):
    group, ada = enrol(store, "Ada")
    make_secure(store, ada, LEVELS[1].facts)
    document = certificates(earned(pupils(store, group)) * 401, None, "new", "", "")
    assert document.count("Well done") == document.count(f"{ada}-1") // 2 == MOST_AT_ONCE
    assert "Only the first 400" in document


def test_names_stay_text_and_namesakes_are_told_apart(store):
    odd = "<img src=x>"
    group, *both = enrol(store, odd, odd, called=odd)
    for each in both:
        make_secure(store, each, LEVELS[1].facts)
    found, called = pupils(store, group), store.people.group(group)
    for document in (
        parents_reports(reports_on(store, group, found), called),
        certificates(earned(found), called, "new", "", ""),
    ):
        assert "<img" not in document and "&lt;img src=x&gt; (2)" in document


def test_missing_parts_that_were_missed_are_not_said_to_be_unasked(store):
    group, ada = enrol(store, "Ada")
    work(store, ada, Attempt((4, 6), False, given=10, kind="missing"))
    assert "6 + ? = 10 Not yet shown" in page(store, group)


def test_a_hint_in_a_puzzle_is_not_reported_as_a_tricky_sum(store):
    group, ada = enrol(store, "Ada")
    work(store, ada, Attempt((2, 3), True, hinted=True, given=5, kind="puzzle"))
    assert "tricky" not in page(store, group)


def test_a_child_who_has_mastered_a_level_is_given_the_next_to_practise(store):
    group, ada = enrol(store, "Ada")
    make_secure(store, ada, LEVELS[1].facts)
    work(store, ada, Mark("level", 1))
    told = report(store, group)
    assert told.level == 1 and len(told.to_practise) == 5
    assert set(told.to_practise) <= set(LEVELS[2].facts) - set(LEVELS[1].facts)


def test_the_dashboard_counts_missing_parts_as_the_report_does(store):
    group, ada = enrol(store, "Ada")
    facts = LEVELS[3].facts
    for back in (2, 1, 0):
        store.database.clock = lambda back=back: NOON - back * 86_400
        work(store, ada, *(Attempt(fact, True) for fact in facts))
    work(store, ada, *(Attempt(fact, True, kind="missing") for fact in facts[:2]), Mark("level", 3))
    everyone = pupils(store, group)
    assert (report(store, group).steps[2].secure, len(facts)) == (2, 25)
    assert set(report(store, group).to_practise) < set(facts[2:])
    assert [heat_map.standing(level, everyone).secure for level in (2, 3)] == [100, 8]
    assert sum(heat_map.cell(fact, 3, everyone).secure for fact in facts) == 2
