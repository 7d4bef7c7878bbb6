"""Each sheet that a pupil or parent reads, in a language that has no letter from a to z."""

import re
from dataclasses import replace
from datetime import date

import pytest
from bs4 import BeautifulSoup

from shutbox_edu.classroom.homework.cards import home_cards
from shutbox_edu.classroom.printing import dates
from shutbox_edu.classroom.printing.certificates import certificates
from shutbox_edu.classroom.printing.dice_sheets import DICE_SHEETS
from shutbox_edu.classroom.printing.home_games import DICE_GAMES, button_game
from shutbox_edu.classroom.printing.parents import parents_reports
from shutbox_edu.classroom.printing.sign_in_cards import sign_in_cards
from shutbox_edu.classroom.printing.worksheets import level_worksheet, worksheet
from shutbox_edu.classroom.reports.certificates import earned
from shutbox_edu.classroom.reports.parents import reports_on
from shutbox_edu.classroom.reports.sums import pupils
from shutbox_edu.engine.journal import Mark
from shutbox_edu.language import best_for, drawing_in, translated
from shutbox_edu.sums.facts import EVERY_FACT, FACTS, LEVELS
from shutbox_edu.sums.memory import Attempt
from tests.harness.pseudo import LONG, MIRRORED, english_in
from tests.harness.pupils import answered_in, enrol, make_secure, said, work

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve", "Fay", "Gus")
FOR_THE_TEACHER = ".toolbar, .screen-only, .key [lang=en], .home-card a"


@pytest.fixture
def language(pseudo_languages):
    return best_for([LONG])


@pytest.fixture
def families(store):
    """A class, and a pupil for each thing that a report can say."""
    group, knows_all, slips, counts, recalls, began, one_box, _absent = enrol(
        store, *NAMES, called="2"
    )
    make_secure(store, knows_all, EVERY_FACT, ago=200)
    make_secure(store, one_box, LEVELS[1].facts)
    work(store, slips, said((2, 3), 6), Attempt((4, 6), False, given=10, kind="missing"))
    work(store, counts, *answered_in(20, *FACTS))
    work(store, recalls, *answered_in(2, *FACTS))
    work(store, began, said((1, 2), 3), Mark("level", 1))
    return store.people.group(group), pupils(store, group)


def english_on(document, names=NAMES):
    page = BeautifulSoup(document, "html.parser")
    assert page.html["lang"] == LONG and page.select(".sheet")
    for part in page.select(FOR_THE_TEACHER):
        assert part.extract()["lang"] == "en"
    return english_in(str(page), names)


@pytest.mark.parametrize("name", DICE_SHEETS)
def test_a_blank_sheet(language, name):
    assert not english_on(DICE_SHEETS[name](language))


@pytest.mark.parametrize("level", LEVELS)
def test_a_levels_worksheet_asks_the_same_sums(language, level):
    def answers(document):
        return re.findall(r'class="told">(\d+)', document)

    document = level_worksheet(level, language=language)
    assert not english_on(document)
    assert answers(document) == answers(level_worksheet(level)) != []


def test_a_worksheet_of_chosen_sums(language):
    assert not english_on(worksheet([(5, 8), (3, 4)], language=language))


@pytest.mark.parametrize("nameless", [False, True])
def test_reports_and_certificates(language, store, families, nameless):
    group, found = families
    group = replace(group, nameless=nameless)
    assert not english_on(parents_reports(reports_on(store, group.id, found), group, language))
    certificates(earned(found), group, "all", "", "")  # Its English pictures must not be reused.
    assert not english_on(certificates(earned(found), group, "all", "", "", language))


def test_home_cards(language, store, families):
    group, found = families
    profiles = [pupil.learner.picture.title() for pupil in found]  # Their names at home.
    document = home_cards(store, found, group, "https://example.org/", language)
    assert not english_on(document, [*NAMES, *profiles])


@pytest.mark.parametrize("link", ["", "http://laptop:8866/join"])
def test_sign_in_cards(language, families, link):
    group, found = families
    document = sign_in_cards(
        replace(group, code="2345"), [p.learner for p in found], link, language
    )
    assert not english_on(document, [*NAMES, "laptop", "join"])


def test_every_game_and_month(language):
    games = [*map(button_game, EVERY_FACT), *DICE_GAMES.values()]
    forms = (dates.long_date, dates.short_date, dates.day_and_month)
    days = [form(date(2026, month, 5)) for month in range(1, 13) for form in forms]
    with drawing_in(language):
        shown = [translated(words) for words in (*days, *(part for game in games for part in game))]
    assert not english_in(shown)


def test_a_sheet_is_mirrored_but_its_sums_are_not(pseudo_languages):
    page = BeautifulSoup(level_worksheet(9, language=best_for([MIRRORED])), "html.parser")
    assert page.html["dir"] == "rtl"
    assert {each["dir"] for each in page.select(".sum")} == {"ltr"}
