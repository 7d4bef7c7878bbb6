"""The checks that every printed sheet must pass."""

import re

# The longest that are allowed, in wide letters and in other scripts.
NAMES = ("W" * 60, "王" * 60, "محمد بن عبد الله " * 3, "Wwwwwwwwwwww", "Zoë")


def pages_on(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def assert_pages(page, pages):
    for paper in ("A4", "Letter"):
        assert pages_on(page, paper) == pages, paper


def assert_nothing_is_cut(page, parts):
    fits = "(e) => e.scrollHeight <= e.clientHeight + 2 && e.scrollWidth <= e.clientWidth"
    assert page.locator(parts).evaluate_all(f"(all) => all.length > 0 && all.every({fits})")
