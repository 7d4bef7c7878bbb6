import pytest

from tests.harness.browser import SCHOOL_HOST, button
from tests.harness.server import Server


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
