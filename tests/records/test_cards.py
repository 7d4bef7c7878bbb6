"""What a home card carries, and what it does to practice at home."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox_edu import ShutboxError
from shutbox_edu.engine.journal import Mark
from shutbox_edu.records.home import cards
from shutbox_edu.sums.facts import EVERY_FACT, LEVELS, PATH
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import day
from tests.harness.homes import SITE, Home, card_link, copy_of, open_copy
from tests.harness.laptops import DAY
from tests.harness.pupils import enrol, make_secure, work
from tests.harness.widgets import press

LEVEL = st.sampled_from(PATH)
FACTS = st.lists(st.sampled_from(EVERY_FACT), min_size=1, max_size=cards.MOST_FACTS).map(tuple)
FOCUS = st.builds(Focus, st.just(740_000), level=LEVEL) | st.builds(
    Focus, st.just(740_000), chosen=FACTS
)
PRINTED = "as=fox&on=1800000000&level=9&line=6&until=740000&facts=5_8.13_-5&card=abcdefghijklmnop"


@pytest.fixture
def school(laptops):
    laptop, _ = laptops
    return laptop, enrol(laptop, "Adalind", called="Kingfishers")[1], Home(laptop)


@given(st.none() | LEVEL, st.booleans(), st.none() | st.integers(1, 60), st.none() | FOCUS)
def test_a_link_gives_back_its_card(level, stays, line, focus):
    card = cards.Card("abcdefghijklmnop", "owl", 1_800_000_000, level, stays, line, focus)
    assert card.link(SITE).startswith(f"{SITE}practice/#") and cards.read(card.link(SITE)) == card


def test_a_printed_card_keeps_its_meaning_and_one_that_is_cut_short_is_refused():
    focus = Focus(740_000, chosen=((5, 8), (13, -5)))
    card = cards.Card("abcdefghijklmnop", "fox", 1_800_000_000, 9, False, 6, focus)
    assert cards.read(PRINTED) == cards.read(f" {SITE}#{PRINTED}.\n") == card
    swaps = [("fox", "<b>"), ("=9", "=14"), ("=6", "=-1"), ("5_8", "5_99"), ("740000", "0")]
    swaps += [("line=6", odd) for odd in ("age=3", "age=x", "toys=-1", f"toys={2**70}")]
    for spoiled in [*(PRINTED[:end] for end in range(len(PRINTED))), *swaps]:
        with pytest.raises(ShutboxError, match="Scan it again"):
            cards.read(spoiled if isinstance(spoiled, str) else PRINTED.replace(*spoiled))
    many = replace(card, focus=Focus(740_000, chosen=EVERY_FACT))
    assert cards.read(many.link(SITE)).focus.chosen == EVERY_FACT[: cards.MOST_FACTS]


def test_it_holds_nothing_that_names_a_child_or_opens_their_class(school):
    laptop, ada, _ = school
    link, (group,) = card_link(laptop, ada), laptop.people.classes()
    secrets = ("Adalind", "Kingfishers", group.id, group.code, *laptop.people.learner(ada).secret)
    assert set(re.findall(r"[^\W_]+", link.partition("#")[2])).isdisjoint(secrets)


@pytest.mark.parametrize("was_set", [False, True])
def test_practice_starts_at_their_level_and_climbs_unless_the_teacher_set_it(school, was_set):
    laptop, ada, home = school
    work(laptop, ada, Mark("level", 1))
    if was_set:
        laptop.people.set_level(ada, 1)
    link = card_link(laptop, ada)
    assert home.scan(link).view["title"] == LEVELS[1].name
    assert home.practise(3).view["title"] == LEVELS[1].name  # Placement would have moved on.
    home.practise(14)
    assert home.scan(link).view["title"] == LEVELS[1 if was_set else 2].name


def test_a_later_card_stands_and_an_earlier_one_undoes_nothing(school):
    laptop, ada, home = school
    earlier = card_link(laptop, ada)
    assert home.scan(earlier).view["timed"]
    home.practise(1)
    laptop.now += DAY
    laptop.people.set_focus([ada], Focus(day(laptop.now) + 100_000, level=9))
    laptop.people.set_line([ada], None)
    for link in (card_link(laptop, ada), earlier):
        home.scan(link)
        view = home.practise(1).view
        assert (view["title"], view["timed"]) == (LEVELS[9].name, False)
    assert len(home.store.people.profiles()) == 1


def test_a_reprint_does_not_undo_a_climb_at_home_but_a_level_that_is_set_does(school):
    laptop, ada, home = school
    work(laptop, ada, Mark("level", 2))
    press(home.scan(card_link(laptop, ada)), "level", level=9)
    laptop.now += DAY
    assert home.scan(card_link(laptop, ada)).view["title"] == LEVELS[9].name
    laptop.now += DAY
    laptop.people.set_level(ada, 3)
    assert home.scan(card_link(laptop, ada)).view["title"] == LEVELS[3].name


def test_a_card_from_a_clock_that_ran_ahead_does_not_shut_out_the_next(school):
    laptop, ada, home = school
    laptop.people.set_level(ada, 3)
    laptop.now += 1000 * DAY
    early = card_link(laptop, ada)
    laptop.now -= 1000 * DAY
    home.scan(early)
    laptop.people.set_level(ada, 9)
    assert home.scan(card_link(laptop, ada)).view["title"] == LEVELS[9].name


def test_two_devices_with_one_card_ask_different_questions(school):
    laptop, ada, home = school
    laptop.people.set_level(ada, 5)
    asked = []
    for device in (home, Home(laptop)):
        device.scan(card_link(laptop, ada))
        asked.append([device.practise(1)._scene.sums.ask() for _ in range(8)])
    assert asked[0] != asked[1]


def test_two_children_with_one_animal_keep_apart(school):
    laptop, ada, home = school
    _, brother = enrol(laptop, "Ben", called="3A")
    for pupil, questions in ((ada, 2), (brother, 1)):
        home.scan(card_link(laptop, pupil))
        home.practise(questions)
    view = home.scan(card_link(laptop, ada)).view
    assert (view["page"]["name"], view["done"]) == ("Fox", 2)
    assert [laptop.people.learner(each).picture for each in (ada, brother)] == ["fox", "fox"]
    at_home = [(each.label, each.picture) for each in home.store.people.profiles()]
    assert at_home == [("Fox", "fox"), ("Frog", "frog")]


def test_a_card_brings_full_boxes_home_and_makes_nothing_secure(school):
    laptop, ada, home = school
    make_secure(laptop, ada, LEVELS[1].facts)
    home.scan(card_link(laptop, ada))
    laptop.now += DAY
    home.scan(replace(cards.read(card_link(laptop, ada)), toys=frozenset({13})).link(SITE))
    other = Home(laptop)
    open_copy(other, copy_of(home))
    for device in (home, other):
        device.who = ada
        view = device.open().view
        assert [toy["level"] for toy in view["toys"] if toy["words"].endswith("full.")] == [1, 13]
        assert view["shelf"].count(": full.") == 2
        assert not device.store.journal(ada).memories()
