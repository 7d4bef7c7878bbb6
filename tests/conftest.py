import asyncio
import inspect
import os
import secrets
from random import Random

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from shutbox_edu.hosts import seat
from shutbox_edu.records import Store
from tests.harness import browser as browsers
from tests.harness.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("SHUTBOX_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """In this process, unseeded dice and new ids are the same on every run of a test."""
    source, seed = Random(request.node.nodeid), Random.seed

    def seeded(self, a=None, version=2):
        seed(self, source.random() if a is None else a, version)

    monkeypatch.setattr(Random, "seed", seeded)
    monkeypatch.setattr(secrets, "choice", source.choice)


@pytest.fixture
def store(data):
    store = Store(data)
    yield store
    store.close()


@pytest.fixture
def sit(data):
    """Make the widgets that follow behave as on a served page: sit(page="play", learner=...)."""
    seats = []

    def sit(**fields):
        seats.append(seat.Seat(**{"page": "play", "folder": str(data)} | fields))
        seat._current = seats[-1]  # Not take(), since earlier pages stay open beside this one.

    yield sit
    for each in seats:
        seat._current = each
        seat.take(None)


@pytest.fixture
def serve(data):
    """Start `shutbox serve` with these flags. It must stop cleanly, having logged no fault."""
    servers = []

    def serve(*flags, **options):
        servers.append(Server(data, *flags, **options))
        return servers[-1].start()

    yield serve
    left = [server.stop() for server in servers]
    assert not any(left)
    for server in servers:
        assert "Traceback" not in server.output or getattr(server, "may_log", False), server.output


@pytest.fixture(scope="module")
def chromium():
    """A function that gives the module's browser, starting another if the last has gone."""
    with sync_playwright() as playwright:
        if not browsers.find_chromium(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(browsers.NO_BROWSER)
        started = []

        def chromium():
            if not started or not started[-1].is_connected():
                started.append(browsers.launch(playwright))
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


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run `async def` tests."""
    if inspect.iscoroutinefunction(pyfuncitem.obj):
        names = inspect.signature(pyfuncitem.obj).parameters
        test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
        asyncio.run(asyncio.wait_for(test, 240))
        return True
    return None
