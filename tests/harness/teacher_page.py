"""The teacher's side in a browser."""

from tests.harness.browser import (
    assert_accessible,
    assert_fits,
    link,
    resize,
)

MARKUP = "<img src=x onerror=alert(1)>"


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


def check(page):
    """Accessible, and with no sideways scrolling even on a phone."""
    assert_accessible(page)
    for size in ("phone", "laptop"):
        resize(page, size)
        assert_fits(page, tall=False)


def opened(page, name):
    with page.expect_popup() as popup:
        link(page, name).first.click()
    popup.value.wait_for_load_state()
    return popup.value


def tap(page, place):
    page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
