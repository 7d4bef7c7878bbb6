import asyncio
import gc
import inspect
import secrets
import sys
import time
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from ipywidgets.widgets.widget import _instances as open_widgets

from shutbox_edu.hosts import seat
from shutbox_edu.records import Store
from tests.harness import pseudo
from tests.harness.desktop import Desktop
from tests.harness.laptops import Laptop
from tests.harness.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]
# A released notebook is run by tests/releases, but what it stored has no stills for nbval to match.
collect_ignore_glob = ["releases/*/*.ipynb"]
NOT_QUICK = [ROOT / "tests" / "browser", ROOT / "tests" / "hosts" / "server"]


def pytest_addoption(parser):
    words = "leave out browsers, servers, notebooks and tests marked slow"
    parser.addoption("--quick", action="store_true", help=words)


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path in NOT_QUICK:
        return True
    return None


def pytest_collection_modifyitems(config, items):
    gc.freeze()  # What has been collected lasts, so the garbage collector need not walk it again.
    gc.set_threshold(20_000)  # At the usual 700, it looks through each view as that is made.
    if config.getoption("--quick"):
        slow = [i for i in items if i.get_closest_marker("slow") or i.path.suffix == ".ipynb"]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("SHUTBOX_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """In this process, unseeded dice, new ids and secrets are the same on every run of a test."""
    source, seed = Random(request.node.nodeid), Random.seed

    def seeded(self, a=None, version=2):
        seed(self, source.random() if a is None else a, version)

    monkeypatch.setattr(Random, "seed", seeded)
    monkeypatch.setattr(secrets, "choice", source.choice)
    monkeypatch.setattr(secrets, "SystemRandom", lambda: source)


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    pseudo.write_catalogues(folder)
    return folder


@pytest.fixture
def pseudo_languages(pseudo_catalogues, monkeypatch):
    """The kit has them, here and in any server that the test starts."""
    monkeypatch.setenv("SHUTBOX_CATALOGUES", str(pseudo_catalogues))


@pytest.fixture
def store(data):
    store = Store(data)
    yield store
    store.close()


@pytest.fixture
def laptops(tmp_path, data):
    """Two of them. The second has the usual data folder."""
    both = Laptop(tmp_path / "colleague"), Laptop(data)
    yield both
    for laptop in both:
        laptop.close()


@pytest.fixture
def sit(data):
    """Make the widgets that follow behave as on a served page: sit(page="play", learner=...)."""
    seats, earlier = [], set(open_widgets)

    def sit(**fields):
        seats.append(seat.Seat(**{"page": "play", "folder": str(data)} | fields))
        seat._current = seats[-1]  # Not take(), since earlier pages stay open beside this one.

    yield sit
    for model_id in open_widgets.keys() - earlier:  # Or each would keep its file open for good.
        if widget := open_widgets.get(model_id):
            widget.close()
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


@pytest.fixture
def double_click(data, tmp_path):
    """Start `shutbox` with no command. It must leave no process behind."""
    if sys.platform != "linux":
        pytest.skip("Needs a second loopback address")
    started = []

    def double_click(**options):
        started.append(Desktop(data, tmp_path, **options))
        return started[-1].start()

    yield double_click
    left = [each.stop() for each in started]
    assert not any(left)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run `async def` tests."""
    if inspect.iscoroutinefunction(pyfuncitem.obj):
        names = inspect.signature(pyfuncitem.obj).parameters
        test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
        asyncio.run(asyncio.wait_for(test, 240))
        return True
    return None


@pytest.fixture
def in_zone():
    """Move the computer to another time zone: in_zone("Asia/Tokyo")."""
    if not hasattr(time, "tzset"):
        pytest.skip("Needs time.tzset")
    with pytest.MonkeyPatch.context() as patch:

        def in_zone(name):
            patch.setenv("TZ", name)
            time.tzset()

        yield in_zone
    time.tzset()
