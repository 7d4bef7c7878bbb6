"""A notebook in JupyterLite, worked as a pupil works it."""

import os

import pytest
from playwright.sync_api import expect

from shutbox_edu.hosts.lite import fetching
from tests.harness.browser import SCHOOL_HOST, button
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM, until


def fetched():
    if not fetching.is_fetched():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No JupyterLite. Run: shutbox fetch")


def classroom(serve, store):
    """A server on plain HTTP, with its three `pupils`."""
    fetched()
    group, *_ = enrol(store, "Ada", "Ben", "Cy")
    server = serve(*CLASSROOM)
    server.url = server.url.replace("127.0.0.1", SCHOOL_HOST)
    server.pupils = store.people.pupils(group)
    return server


def ready(page):
    page.locator(".sb-notebook-bar[data-ready=true]").wait_for()
    return page


def snapshot_kept(page):
    """Wait for it, as a pupil would in working. The next notebook then starts in half the time."""
    count = """() => new Promise((done) => {
      indexedDB.open("shutbox /python/ snapshot").onsuccess = ({ target: { result } }) => {
        const counting = result.transaction("shelf").objectStore("shelf").count();
        counting.onsuccess = () => done(counting.result, result.close());
      };
    })"""
    until(lambda: page.evaluate(count), what="the snapshot")


def cell(page, text):
    """The first code cell that has this text."""
    return page.locator(".jp-CodeCell").filter(has=page.locator(".cm-content", has_text=text)).first


def idle(page):
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)


def write(page, within, code):
    within.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)


def run(page, text, code=None, wait=True):
    """Run the cell that has this text, with other code in it if any is given. Gives its output."""
    cells = page.locator(".jp-CodeCell")
    place = cell(page, text).evaluate(
        "(one) => [...document.querySelectorAll('.jp-CodeCell')].indexOf(one)"
    )
    found = cells.nth(place)
    prompt = found.locator(".jp-InputPrompt")
    before = prompt.inner_text()
    if code is None:
        found.locator(".cm-content").click()
    else:
        write(page, found, code)
    page.keyboard.press("Control+Enter")
    expect(prompt).not_to_have_text(before)
    if wait:
        idle(page)
    return found.locator(".jp-OutputArea")


def run_all(page):
    button(page, "Run all").click()
    expect(page.locator(".jp-CodeCell .jp-InputPrompt", has_text="[ ]")).to_have_count(0)
    idle(page)


def saved(page, words="Handed in"):
    expect(page.locator(".sb-status")).to_have_text(words)
