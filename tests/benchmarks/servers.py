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
def ours(*flags, pupils=0):
    """With a class of that many, which is there before the server starts, as a teacher's is."""
    with tempfile.TemporaryDirectory() as data:
        server = Server(data, *flags)
        with server.store() as store:
            class_id, *_ = enrol(store, *(f"Pupil {number}" for number in range(pupils)))
            (server.group,) = store.people.classes()
            server.pupils = store.people.pupils(class_id)
        with server:
            yield server


async def signed_in(server, count):
    if not isinstance(server, Server):
        return [Visitor(server.url) for _ in range(count)]
    return [await Visitor(server.url).join(server.group, each) for each in server.pupils[:count]]


def memory(server):
    total = 0
    for process in [psutil.Process(server.process.pid), *server.children()]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20
