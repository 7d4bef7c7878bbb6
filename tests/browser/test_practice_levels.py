"""Sittings at the later levels. The browser does each kind of question, and Python the rest.

Two stand for all, since test_layouts.py draws every level's questions on every screen.
"""

import pytest
from playwright.sync_api import expect

from shutbox_edu.sums.tuning import SITTING
from tests.harness.browser import answered, assert_accessible, assert_fits
from tests.harness.practice import LATER_KINDS, give, kind_of, right, wrong
from tests.harness.practice_page import work_through
from tests.harness.pupils import missed, work
from tests.harness.sittings import Sitting
from tests.harness.widgets import press

SCREENS = {"phone": {"width": 320, "height": 568}, "tablet": {"width": 1024, "height": 768}}


def skip_to(sitting, wanted):
    """Answer here until a wanted question comes, and let the page's next heartbeat find it."""
    for _ in range(50 * SITTING):
        if wanted(question := sitting.question):
            break
        give(sitting.here, right(question))
        if press(sitting.here, "next")["phase"] == "end":
            press(sitting.here, "again")
    assert wanted(question)
    sitting.page.clock.fast_forward(1500)
    done = str(sitting.here.view["done"])
    expect(sitting.page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", done)
    expect(sitting.page.get_by_role("status")).to_have_text(sitting.here.view["say"])
    return question


def slip_then_mend(sitting, question):
    """The right answer is tapped where its keys were before the slip, so nothing may move."""
    page, mending = sitting.page, sitting.places(right(question))
    sitting.tap(*sitting.places(wrong(question)))
    work_through(page)
    teaching = page.locator(".sb-help")
    expect(teaching.locator("svg")).to_be_visible()
    expect(teaching).to_be_in_viewport(ratio=0.99)
    assert_fits(page)
    go_on(sitting, mending, "That's it.")


def go_on(sitting, places, praise="Yes!"):
    sitting.tap(*places)
    expect(sitting.page.get_by_role("status")).to_contain_text(praise)
    sitting.tap(places[-1])


@pytest.mark.parametrize(("level", "size"), [(11, "phone"), (7, "tablet")])
def test_a_sitting_with_slips_is_finished_by_touch(home_server, device, level, size):
    page, left = device(size), list(LATER_KINDS[level])
    page.set_viewport_size(SCREENS[size])
    page.clock.install()
    with home_server.store() as store:
        sitting = Sitting(home_server, store, page, level)
        sitting.open()
        while left:
            question = skip_to(sitting, lambda each: each.level == level and kind_of(each) in left)
            slip_then_mend(sitting, question)
            left.remove(kind_of(question))
        question = skip_to(sitting, lambda each: each.kind == "puzzle")
        if level == 11:  # The slips above may have been made good, and My sums needs a tricky one.
            work(store, sitting.pupil, *missed((10, 10)), activity="play")
        slip_then_mend(sitting, question)
        for _ in range(2):
            go_on(sitting, sitting.places(right(sitting.question)))
        memories = store.journal(sitting.pupil).memories()
    assert sum(len(memory.wrong) for memory in memories.values()) >= len(LATER_KINDS[level])
    expect(page.get_by_role("status")).to_contain_text("You made 20 sums and shut the box.")
    expect(page.get_by_role("list", name="New today")).to_be_in_viewport()
    assert_fits(page)
    if level == 11:  # The fullest ending, and the fullest page of My sums.
        assert_accessible(page)
        page.touchscreen.tap(*sitting.place("My sums"))
        expect(page.get_by_role("img", name="tricky").first).to_be_visible()
        assert_accessible(page)


def test_large_tiles_and_100_can_be_typed(home_server, device):
    page = device("laptop")
    page.clock.install()
    with home_server.store() as store:
        sitting = Sitting(home_server, store, page, level=11)
        sitting.open()
        skip_to(sitting, lambda each: each.kind == "add")
        for keys, shown in (("100", "100"), ("7", "7"), ("0", "70")):
            page.keyboard.type(keys)
            expect(page.locator(".sb-typed")).to_have_text(shown)
        for level in (10, 13):
            store.people.set_level(sitting.pupil, level)
            question = skip_to(sitting, lambda each, n=level: each.level == n and each.tiles)
            page.keyboard.type("+".join(map(str, question.solution)))
            answered(page, lambda: page.keyboard.press("Enter"))
            expect(page.get_by_role("status")).to_contain_text("Yes!")
            answered(page, lambda: page.keyboard.press("Enter"))
