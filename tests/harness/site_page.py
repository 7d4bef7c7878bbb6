"""The static site's pages in a browser."""

from tests.harness.browser import (
    assert_accessible,
    assert_fits,
    button,
    press,
)

SIZES = [(320, 568), (844, 340), (1024, 768), (1366, 768)]


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def add(page, name):
    button(page, "Add me").click()
    page.get_by_label("My name").fill(name)
    press(page, "That's me")


def assert_good(page):
    assert_accessible(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page, tall=False)
