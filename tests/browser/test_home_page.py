"""The home page at each age, and a tap on a box."""

from playwright.sync_api import expect

from shutbox_edu.engine.supports import Supports
from tests.harness.browser import assert_accessible, button, press
from tests.harness.pupils import enrol
from tests.harness.site_page import assert_good

# Notes whether the address is changed before practice is on the page.


def add(page, name, age):
    button(page, "Add me").click()
    button(page, "More animals").click()
    page.get_by_label("My name").fill(name)
    page.get_by_label("My age").select_option(label=str(age))
    assert_accessible(page)
    button(page, "That's me").click()
    expect(button(page, name)).to_have_attribute("aria-pressed", "true")


def test_each_age_meets_its_own_things_first_and_the_rest_after_one_press(serve, device):
    page = device("phone")
    page.goto(serve().url)
    first, last = (page.locator(f"a[href$='lessons/{number}']") for number in (1, 10))
    duck, more = page.locator(".sb-shelf button[value='1']"), page.get_by_text("For other ages")
    expect(first.or_(last).or_(duck).filter(visible=True)).to_have_count(3)
    expect(more).to_have_count(0)
    add(page, "Kim", 5)
    expect(last).to_be_hidden()
    expect(first.or_(duck).filter(visible=True)).to_have_count(2)
    add(page, "Lee", 15)
    expect(first.or_(duck).filter(visible=True)).to_have_count(0)
    assert last.bounding_box()["y"] < page.locator(".sb-doors").bounding_box()["y"]
    more.click()
    expect(first.or_(duck).filter(visible=True)).to_have_count(2)
    assert_good(page)


def test_on_the_site_a_box_shows_its_toy_and_practice_is_told_which(host, device):
    page = device("phone")
    page.goto(host.site)
    box = page.get_by_role("button", name="The rocket box")
    box.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("img", name="rocket")).to_be_visible()
    assert_good(page)
    page.keyboard.press("Escape")
    expect(box).to_be_focused()
    box.click()
    practise = page.get_by_role("dialog").get_by_role("link", name="Practise")
    assert practise.get_attribute("href").endswith(f"practice#box-{box.get_attribute('value')}")
    practise.click()
    expect(page.get_by_role("heading", name="Zero, ten and teens", level=1)).to_be_visible()


def test_the_teacher_sets_a_pupils_supports(serve, store, device):
    _, ada, _ = enrol(store, "Ada", "Ben")
    page = device("laptop")
    page.goto(f"{serve().teacher_url}#tab=pupils")
    button(page, "Supports for Ada").click()
    page.get_by_label("Dots on every number").check()
    button(page.get_by_role("dialog"), "Two").click()
    assert_accessible(page)
    press(page, "Save")
    assert store.people.learner(ada).supports == Supports(dots=True, switches=2)
