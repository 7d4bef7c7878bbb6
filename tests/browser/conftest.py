import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.harness import browser as browsers
from tests.harness import site
from tests.harness.browser import SCHOOL_HOST, button
from tests.harness.server import Server


@pytest.fixture(scope="module")
def driver():
    with sync_playwright() as playwright:
        if not browsers.find_chromium(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(browsers.NO_BROWSER)
        yield playwright


@pytest.fixture(scope="module")
def chromium(driver):
    """A function that gives the module's browser, starting another if the last has gone."""
    started = []

    def chromium():
        if not started or not started[-1].is_connected():
            started.append(browsers.launch(driver, bare=True))
        return started[-1]

    yield chromium
    browsers.close(*started)


@pytest.fixture
def browser(chromium):
    return chromium()


@pytest.fixture
def device(browser):
    """Open a page on a new device. It must raise no script error and make no outside request."""
    pages = []

    def device(size="tablet", **options):
        pages.append(browsers.device(browser, size, **options))
        return pages[-1]

    yield device
    faults = [fault for page in pages for fault in page.faults]
    browsers.close(*(page.context for page in pages))
    assert not faults


@pytest.fixture(scope="module")
def home_server(tmp_path_factory):
    """One server for the tests of a module that only play as guests."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def open_board(home_server, device):
    """A guest's board, over plain HTTP under a school's host name."""

    def open_board(size="tablet", **options):
        page = device(size, **options)
        page.goto(home_server.url.replace("127.0.0.1", SCHOOL_HOST) + "play")
        button(page, "Roll").wait_for()
        return page

    return open_board


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return site.build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(built_site, tmp_path):
    """A plain file server, with a copy of the site at `host.site`."""
    shutil.copytree(built_site, tmp_path / "www" / "year 2" / "maths")
    with site.Host(tmp_path / "www") as host:
        host.site = f"{host.url}year%202/maths/"
        yield host
