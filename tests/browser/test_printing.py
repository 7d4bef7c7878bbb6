from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect

from shutbox_edu.classroom import printing
from shutbox_edu.classroom.homework.cards import home_cards
from shutbox_edu.classroom.printing.certificates import certificates
from shutbox_edu.classroom.printing.parents import parents_reports
from shutbox_edu.classroom.printing.sign_in_cards import sign_in_cards
from shutbox_edu.classroom.printing.worksheets import level_worksheet
from shutbox_edu.classroom.reports.certificates import earned
from shutbox_edu.classroom.reports.parents import reports_on
from shutbox_edu.classroom.reports.sums import pupils
from shutbox_edu.language import best_for
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.units import UNITS
from shutbox_edu.records import language_settings
from shutbox_edu.sums.facts import EVERY_FACT, FACTS, LEVELS
from shutbox_edu.sums.memory import Attempt
from tests.harness.browser import assert_accessible, button
from tests.harness.paper import NAMES, assert_nothing_is_cut, assert_pages, pages_on
from tests.harness.pupils import enrol, make_secure, said, work
from tests.language.sittings import TRANSLATED

HARDEST = FACTS[::-1]
SHEETS = {
    "boards": (printing.boards, 3),
    "tally": (printing.tally, 1),
    "grid": (printing.grid, 1),
    "one fact": (lambda: printing.worksheet([(9, 9)]), 2),
    "fullest page": (lambda: printing.worksheet(HARDEST[:28], "A long heading " * 9), 2),
    "every fact": (lambda: printing.worksheet(HARDEST, "A long heading " * 9), 3),
    "tallest pictures": (lambda: level_worksheet(13, "A long heading " * 9), 2),
    "widest sums": (lambda: level_worksheet(11, "A long heading " * 9), 2),
    "halves": (lambda: level_worksheet(8), 2),
} | {name: (partial(printing.unit_map, unit), 1) for name, unit in UNITS.items()}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_fills_its_pages_on_both_papers(device, name):
    make, pages = SHEETS[name]
    page = device("laptop")
    page.set_content(make())
    page.evaluate("document.fonts.ready")
    assert_pages(page, pages)
    # A browser shrinks a page that is too wide, which the count would not show.
    assert page.evaluate(
        "[...document.querySelectorAll('.sheet')].every((s) => s.scrollWidth <= s.clientWidth)"
    )


def test_each_plan_is_one_page_and_each_pupils_sheet_at_most_two(device):
    page = device("laptop")
    for lesson in catalogue.lessons():
        for sheet, most in ((printing.plan, 1), (printing.lesson_sheet, 2)):
            page.set_content(sheet(lesson))
            page.evaluate("document.fonts.ready")
            assert max(pages_on(page, "A4"), pages_on(page, "Letter")) <= most, (lesson, sheet)
            assert_nothing_is_cut(page, ".sheet")


def test_the_print_button_prints_but_is_not_printed(device):
    page = device("laptop")
    page.set_content(printing.worksheet([(5, 8), (6, 7)]))
    assert_accessible(page)
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    button(page, "Print").click()
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(button(page, "Print")).to_be_hidden()


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_each_report_and_certificate_is_one_whole_page(device, store, code):
    group, everything, *others, _nothing = enrol(store, *NAMES, called="W" * 60)
    make_secure(store, everything, EVERY_FACT, ago=400)
    for pupil, facts in zip(others, (LEVELS[12].facts, LEVELS[11].facts, FACTS), strict=True):
        make_secure(store, pupil, LEVELS[13].facts, ago=200)
        work(store, pupil, *[Attempt(fact, True, seconds=20) for fact in facts] * 2)
    work(store, everything, *(said(fact, 1) for fact in LEVELS[12].facts))
    language_settings.set_for_class(store.database, group, code)
    found, page = pupils(store, group), device("laptop")
    awards = [each for each in earned(found) if each.level == 13]
    listed = store.people.group(group)
    for called in (listed, replace(listed, nameless=True)):
        for document, pages, parts in (
            (parents_reports(reports_on(store, group, found), called), 5, ".report, .who h1"),
            (certificates(awards, called, "new", "", ""), 4, ".certificate, .winner"),
        ):
            page.set_content(document)
            page.evaluate("document.fonts.ready")
            assert_pages(page, pages)
            assert_nothing_is_cut(page, parts)


@pytest.mark.parametrize("code", TRANSLATED)
def test_cards_and_sheets_keep_to_their_pages_in_each_language(device, store, code):
    group, *_ = enrol(store, *NAMES)
    found, listed, language = pupils(store, group), store.people.group(group), best_for([code])
    learners, page = [each.learner for each in found], device("laptop")
    page.emulate_media(media="print")
    for document, pages, parts in (
        (home_cards(store, found, listed, "https://example.org/", language), 1, ".card"),
        (sign_in_cards(listed, learners, "http://192.0.2.100:8866/join", language), 1, ".card"),
        (printing.boards(language), 3, ".sheet"),
        (printing.tally(language), 1, ".sheet"),
        (printing.grid(language), 1, ".sheet"),
        (printing.worksheet(HARDEST[:28], language=language), 2, ".sheet"),
        (level_worksheet(13, language=language), 2, ".sheet"),
    ):
        page.set_content(document)
        page.evaluate("document.fonts.ready")
        assert_pages(page, pages)
        assert_nothing_is_cut(page, parts)


def test_a_parent_at_home_prints_from_the_dashboard(serve, device):
    server, page = serve(), device("laptop")
    with server.store() as store:
        make_secure(store, store.people.add_profile("Ada", "fox"), LEVELS[1].facts)
    page.goto(server.teacher_url)

    def opened(name):
        with page.expect_popup() as popup:
            page.get_by_role("link", name=name).click()
        popup.value.wait_for_load_state()
        assert_accessible(popup.value)
        return popup.value

    expect(opened("Reports for parents").locator(".summary")).to_contain_text("secure in 6")
    awards = opened("Certificates (1 new)")
    expect(awards.locator(".certificate")).to_contain_text("Ada")
    button(awards, "Mark as printed").click()
    expect(awards.get_by_role("heading")).to_have_text("No new certificates")
    awards.get_by_role("link", name="Show all (1)").click()
    expect(awards.locator(".certificate")).to_have_count(1)
    page.bring_to_front()
    expect(page.get_by_role("link", name="Certificates", exact=True)).to_be_visible()

    page.goto(server.url + "teacher/print/worksheet?sums=13-5,10%2B4,half of 14")
    usual = page.locator(".key .sum").all_inner_texts()
    page.get_by_role("link", name="Fresh sheet").click()
    expect(page.get_by_label("Sheet", exact=True)).not_to_have_value("1")
    fresh = page.locator(".key .sum").all_inner_texts()
    page.reload()
    assert page.locator(".key .sum").all_inner_texts() == fresh != usual
    page.get_by_label("Sheet", exact=True).fill("1")
    button(page, "Show").click()
    expect(page.locator(".key .sum")).to_have_text(usual)
