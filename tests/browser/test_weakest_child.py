"""A child who misses everything, and a sitting with each support, by touch on the real server."""

import pytest
from playwright.sync_api import expect

from shutbox_edu.engine.supports import Supports
from tests.harness.browser import answered, assert_accessible, assert_fits, button, press
from tests.harness.practice_page import (
    LOCAL,
    asked,
    enter,
    give_voices,
    past_the_hand,
    work_through,
)
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in
from tests.harness.supports import switch_to

SIZES = ["phone", "tablet"]


def area(thing):
    box = thing.bounding_box()
    return box["width"] * box["height"]


@pytest.mark.parametrize("size", SIZES)
def test_a_child_who_misses_everything_comes_to_a_sitting_that_they_can_do(serve, device, size):
    server, page = serve(), device(size, hand=True)
    page.goto(server.url + "practice")
    expect(page.locator(".sb-demonstration")).to_be_visible()
    past_the_hand(page)
    press(page, "Hint")  # Nothing is stored until the first press.
    for turn in range(20):
        question = asked(server)
        assert question.is_counting == (turn >= 2)
        if turn:
            enter(page, question, rightly=False)
        assert not page.locator(":is(.sb-key, .sb-answer-card):not([aria-disabled])").count()
        assert area(page.locator(".sb-help")) > area(page.locator(".sb-work"))
        assert_fits(page)
        assert work_through(page)
        enter(page, question)
        press(page, "Next")
    expect(page.get_by_role("status")).to_contain_text("You answered 20 questions.")
    assert not page.locator(".sb-sitting .sb-star, .sb-words .sb-star").count()

    press(page, "More sums")
    for _ in range(20):
        question = asked(server)
        assert question.is_counting
        enter(page, question)
        press(page, "Next")
    assert page.locator(".sb-sitting .sb-star").count() == 20
    assert_accessible(page)


def by_switch(page, question, switches):
    if page.locator(".sb-demonstration").count():
        page.keyboard.press("Enter")
    names = [f"Tile {n}" for n in question.solution] if question.tiles else str(question.target)
    for name in names:
        switch_to(page, name, switches)
    for last in ("Shut" if question.tiles else "Check", "Next"):
        answered(page, lambda last=last: switch_to(page, last, switches))


EACH = {
    "aloud": Supports(aloud=True, sitting=5),
    "dots": Supports(dots=True, sitting=5),
    "large": Supports(large=True, sitting=5),
    "few_keys": Supports(few_keys=True, sitting=5),
    "ten": Supports(sitting=10),
    "two switches": Supports(switches=2, sitting=5),
    "one switch": Supports(switches=1, sitting=5),
}


@pytest.mark.parametrize("size", SIZES)
def test_a_sitting_is_finished_with_each_support(serve, device, size):
    server = serve(*CLASSROOM)
    with server.store() as store:
        class_id, *_ = enrol(store, *(f"Pupil {letter}" for letter in "ABCDEFG"))
        pupils = store.people.pupils(class_id)
        for pupil, supports in zip(pupils, EACH.values(), strict=True):
            store.people.set_supports(pupil.id, supports)
            store.people.set_level(pupil.id, 4)
    for pupil, supports in zip(pupils, EACH.values(), strict=True):
        page = device(size)
        give_voices(page, LOCAL)
        sign_in(page, server, pupil)
        if supports.switches == 1:
            page.clock.install()
        page.goto(server.url + "practice")
        press(page, "Hint")
        if supports.switches == 1:
            page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.5)
        while supports.switches and page.locator(".sb-to-move:not([aria-disabled])").count():
            switch_to(page, "Move the next one", supports.switches)
        work_through(page)
        for _ in range(supports.sitting):
            question = asked(server, pupil.id)
            assert_fits(page)
            if not question.tiles:
                assert page.locator(".sb-answer-card").count() == 3 * supports.few_keys
                assert bool(page.locator(".sb-key i").count()) == supports.dots
            if supports.switches:
                by_switch(page, question, supports.switches)
            else:
                enter(page, question)
                press(page, "Next")
        expect(button(page, "More sums")).to_be_visible()
        assert bool(page.evaluate("spoken.length")) == supports.aloud
        assert bool(page.locator("[data-large]").count()) == supports.large
        page.context.close()


def test_a_box_on_the_shelf_is_practised_for_one_sitting(serve, device):
    server, page = serve(), device("phone")
    page.goto(server.url)
    page.get_by_role("button", name="The robot box").tap()
    page.get_by_role("link", name="Practise", exact=True).tap()
    expect(page.get_by_role("heading", name="Tens", level=1)).to_be_visible()
    assert asked(server).level == 11 and "#" not in page.url
