"""A teacher's week with levels, recall and a focus."""

from datetime import date, timedelta

from playwright.sync_api import expect

from shutbox_edu.engine.journal import Mark
from tests.harness.browser import answered, assert_accessible, button, press, resize
from tests.harness.pupils import answered_in, enrol, missed, work
from tests.harness.teacher_page import MARKUP, check, opened, row, tap


def choose(page, label, option):
    answered(page, lambda: page.get_by_label(label).select_option(label=option))


def starting(page, name):
    return page.get_by_role("button", name=name)


def open_class(serve, device):
    """Eight pupils need help with 13 − 5, and Zed is right but counting."""
    server = serve()
    with server.store() as store:
        _, *stuck, zed = enrol(store, MARKUP, *(f"Pupil {n}" for n in range(1, 8)), "Zed")
        for pupil in stuck:
            work(store, pupil, *missed((13, -5)), Mark("level", 9))
        work(store, zed, *answered_in(12, (5, 8), (4, 9), (5, 9)), Mark("level", 4))
    page = device("tablet")
    page.goto(server.teacher_url)
    return page


def test_a_focus_is_set_for_a_group_ended_put_back_and_chosen_by_hand(serve, device):
    page = open_class(serve, device)
    held, dialog = page.locator(".sb-held"), page.get_by_role("dialog")
    cards = page.locator(".sb-helps > li")
    expect(page.locator(".sb-group").first.locator("bdi")).to_have_count(8)
    expect(cards).to_have_count(0)
    button(page, "Back to ten 13 − 5").click()
    expect(cards).to_have_count(8)
    check(page)
    resize(page, "tablet")
    page.get_by_role("heading", name="Focus").click()
    button(page, "Back to ten 13 − 5").click()
    place = starting(page, "Focus for a week").first.bounding_box()
    answered(page, lambda: tap(page, place))
    assert starting(page, "Focus is set").bounding_box() == place
    expect(held).to_contain_text(f"13 − 5{MARKUP}, Pupil 1")
    press(page, "End: 13 − 5")
    expect(held).to_contain_text("Ended")
    press(page, "Undo: 13 − 5")
    expect(held).to_contain_text("Until")

    button(page, "Set a focus").click()
    dialog.get_by_label("Practise").select_option(label="Tens")
    dialog.get_by_label("Everyone").check()
    dialog.get_by_label("Last day").fill(str(date.today() - timedelta(1)))
    press(page, "Set the focus")
    expect(dialog.get_by_role("alert")).to_contain_text("That day has passed")
    assert_accessible(page)
    dialog.get_by_label("Last day").fill(str(date.today() + timedelta(2)))
    press(page, "Set the focus")
    expect(held).to_contain_text("TensEveryone")
    starting(page, "Focus for a week").first.click()  # It would replace that, so it asks.
    expect(dialog.get_by_label("Pupil 1")).to_be_checked()
    button(page, "Close").click()

    press(page, "Sums")
    choose(page, "Level for Zed", "Taking away")
    expect(page.locator(".sb-said")).to_contain_text("focus comes first until")
    button(page, "Pick facts").click()
    starting(page, "12 − 7,").click()
    answered(page, starting(page, "Two digits and ones,").click)
    starting(page, "Adding across a ten,").click()
    button(page, "Focus on 2 picked").click()
    dialog.get_by_label("Zed").check()
    press(page, "Set the focus")
    expect(held.filter(has_text="Zed")).to_contain_text("12 − 7; Adding across a ten")
    sheet = opened(page, "Sheet for this level")
    expect(button(sheet, "Print")).to_be_visible()


def test_a_child_who_counts_is_found_and_their_line_is_moved(serve, device):
    page = open_class(serve, device)
    zed = row(page, "Make ten").filter(has_text="Zed")
    zed.get_by_role("button", name="Make ten", expanded=False).click()
    expect(zed).to_contain_text("8 + 5")
    press(page, "Sums")
    expect(page.get_by_role("row", name="Zed")).to_contain_text("still counting")
    press(page, "Zed")
    button(page, "Show recall").click()
    answered(page, button(page, "8 + 5, works it out").click)
    check(page)
    choose(page, "A fact is recalled if", "15 seconds")
    expect(button(page, "8 + 5, recalls")).to_be_visible()
    press(page, "Everyone")
    timing = page.get_by_label("Time answers")
    timing.click()
    expect(page.get_by_role("dialog")).to_contain_text("It will not be kept")
    button(page, "Close").click()
    expect(timing).to_be_checked()
    timing.click()
    press(page, "Turn it off")
    expect(timing).not_to_be_checked()
    expect(page.get_by_role("columnheader", name="Facts recalled")).to_have_count(0)
    expect(button(page, "Show recall")).to_be_hidden()
