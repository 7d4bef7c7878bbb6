import re

import pytest
from playwright.sync_api import expect

from shutbox_edu.classroom import printing
from shutbox_edu.lessons import catalogue
from shutbox_edu.sums.facts import FACTS
from tests.harness.browser import assert_accessible, button

HARDEST = FACTS[::-1]
SHEETS = {
    "boards": (printing.boards, 3),
    "tally": (printing.tally, 1),
    "grid": (printing.grid, 1),
    "one fact": (lambda: printing.worksheet([(9, 9)]), 2),
    "fullest page": (lambda: printing.worksheet(HARDEST[:28], "A long heading " * 9), 2),
    "every fact": (lambda: printing.worksheet(HARDEST, "A long heading " * 9), 3),
} | {page.address: (lambda page=page: printing.plan(page), 1) for page in catalogue.lessons()}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_fills_its_pages_on_both_papers(device, name):
    make, pages = SHEETS[name]
    page = device("laptop")
    page.set_content(make())
    page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == pages, paper
    # A browser shrinks a page that is too wide, which the count would not show.
    assert page.evaluate(
        "[...document.querySelectorAll('.sheet')].every((s) => s.scrollWidth <= s.clientWidth)"
    )


def test_the_print_button_prints_but_is_not_printed(device):
    page = device("laptop")
    page.set_content(printing.worksheet([(5, 8), (6, 7)]))
    assert_accessible(page)
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    button(page, "Print").click()
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(button(page, "Print")).to_be_hidden()
