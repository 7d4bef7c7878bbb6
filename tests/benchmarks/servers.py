"""The two servers that the benchmarks compare: ours, and stock Voila with a minimal anywidget."""

import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil

from tests.harness.client import Visitor
from tests.harness.pupils import enrol
from tests.harness.server import Process, Server, free_port, listening, until

MINIMAL = """
import anywidget, traitlets
class Minimal(anywidget.AnyWidget):
    _esm = "export default {render({el}) { el.innerHTML = '<button>Roll</button>' }}"
    view = traitlets.Dict({"ready": True}).tag(sync=True)
Minimal()
"""


@contextmanager
def stock():
    with tempfile.TemporaryDirectory() as folder:
        notebook, port = Path(folder, "minimal.ipynb"), free_port()
        nbformat.write(
            nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(MINIMAL)]), notebook
        )
        command = [sys.executable, "-m", "voila", notebook, "--no-browser", f"--port={port}"]
        # Over TCP, kernels that start together can collide on a port and hang the run.
        with Process(
            [*command, "--Voila.ip=127.0.0.1", "--KernelManager.transport=ipc"], cwd=folder
        ) as server:
            server.wait_for("is running at")
            server.url = f"http://127.0.0.1:{port}/"
            until(lambda: listening(port)).close()
            yield server


@contextmanager
def ours(*flags, pupils=0, class_size=None):
    """With that many pupils, who are there before the server starts, as a teacher's are."""
    with tempfile.TemporaryDirectory() as data:
        server, size = Server(data, *flags), class_size or pupils or 1
        with server.store() as store:
            for first in range(0, pupils or 1, size):
                names = (f"Pupil {number}" for number in range(first, min(first + size, pupils)))
                enrol(store, *names, called=f"Class {first:03}")
            server.groups = {group.id: group for group in store.people.classes()}
            server.pupils = [each for group in server.groups for each in store.people.pupils(group)]
        with server:
            yield server


async def signed_in(server, count):
    if not isinstance(server, Server):
        return [Visitor(server.url) for _ in range(count)]
    pupils = server.pupils[:count]
    return [await Visitor(server.url).join(server.groups[each.class_id], each) for each in pupils]


def memory(server):
    total = 0
    for process in [psutil.Process(server.process.pid), *server.children()]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20
