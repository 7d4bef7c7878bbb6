from itertools import count
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.harness.notebooks import BOARD, save
from tests.harness.server import CLASSROOM, Server


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """One classroom server for a module, under a base URL. `school.enrol()` makes a new class."""
    own = save(tmp_path_factory.mktemp("own"), "board", BOARD).parent
    flags = (own, *CLASSROOM, "--base-url", "/maths/", "--max-pages", "8")
    with Server(tmp_path_factory.mktemp("data"), *flags) as server, server.store() as store:
        numbers = count()

        def enrol(*names, nameless=False):
            group = store.people.add_class(f"Class {next(numbers)}", nameless)
            store.people.add_pupils(group.id, names)
            return group, *store.people.pupils(group.id)

        yield SimpleNamespace(server=server, url=server.url, store=store, enrol=enrol, own=own)
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def own_notebook(tmp_path):
    """Save a teacher's own notebook, and return its folder. Text that starts with # is prose."""

    def save(name, *sources, tags=None):
        cells = [(new_markdown_cell if text[0] == "#" else new_code_cell)(text) for text in sources]
        for place, tag in (tags or {}).items():
            cells[place].metadata.tags = [tag]
        (tmp_path / "own").mkdir(exist_ok=True)
        nbformat.write(new_notebook(cells=cells), tmp_path / "own" / f"{name}.ipynb")
        return tmp_path / "own"

    return save
