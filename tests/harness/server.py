"""A real `shutbox serve` on loopback."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path

import psutil

from shutbox_edu.records import Store

SHUTBOX = [sys.executable, "-m", "shutbox_edu"]
CLASSROOM = ("--classroom", "--host", "127.0.0.1")
# For plain Voila and JupyterLab, whose kernels' TCP ports can be taken while they start.
OWN_SOCKETS = () if sys.platform == "win32" else ("--KernelManager.transport=ipc",)


def _ports():
    """A thousand for each of pytest's workers, below those that the system hands out.

    A program takes seconds to start, and any other could be handed its port in that time.
    """
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
    for turn in count(os.getpid() * 37):  # So that two runs at once begin far apart.
        yield 20_000 + 1000 * (worker % 12) + turn % 1000


_PORTS = _ports()


def free_port():
    for port in islice(_PORTS, 1000):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise AssertionError("No port is free")


def hurried(**limits):
    """An environment in which a server and its kernels have these limits in place of their own."""
    here = Path(__file__).parent
    path = os.pathsep.join(map(str, [here / "hurried", here.parents[1]]))
    return {"PYTHONPATH": path, "HURRIED_LIMITS": json.dumps(limits)}


def listening(port):
    with suppress(OSError):
        return socket.create_connection(("127.0.0.1", port), timeout=90)
    return None


def until(condition, seconds=60, what="the condition"):
    """Wait for something to become true. The limit only stops a hang: it is not a speed test."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def running(processes):
    alive = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                alive.append(process)
    return alive


class Process:
    """A program that we started, with its output, which leaves nothing behind."""

    def __init__(self, command, env=None, cwd=None):
        self.command, self.env, self.cwd = [str(part) for part in command], env or {}, cwd
        self.process = None

    def start(self):
        self._log = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115
        self.process = subprocess.Popen(
            self.command,
            env=os.environ | self.env,
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )
        return self

    @property
    def output(self):
        return Path(self._log.name).read_text(errors="replace")

    def wait_for(self, pattern, seconds=90):
        def found():
            match = re.search(pattern, self.output)
            assert match or self.process.poll() is None, self.output
            return match

        return until(found, seconds, repr(pattern))

    def children(self):
        return running(psutil.Process(self.process.pid).children(recursive=True))

    def stop(self, how=signal.SIGTERM):
        """Stop it, and return the children that outlived it (which are then ended too)."""
        if self.process.poll() is not None:
            return []
        children = self.children()
        self.process.send_signal(how)
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            children.append(psutil.Process(self.process.pid))
        with suppress(AssertionError):
            until(lambda: not running(children), 15)
        for child in (left := running(children)):
            child.kill()
        return left

    def __enter__(self):
        return self.start()

    def __exit__(self, fault, *_):
        self.stop()
        if fault:  # pytest shows this beside the failure.
            print(self.output[-5000:])


class Server(Process):
    def __init__(self, data, *flags, program=SHUTBOX, cwd=None, env=None):
        self.data, self.port = Path(data), free_port()
        command = [*program, "serve", "--no-browser", "--port", self.port, *flags]
        super().__init__(command, {"SHUTBOX_DATA": str(data)} | (env or {}), cwd)

    def start(self):
        super().start()
        found = self.wait_for(r"((https?://\S+/)teacher\?key=\w+)")
        self.teacher_url, self.url = found.groups()
        return self

    def kernels(self):
        return self.children()

    def kill_kernels(self):
        for kernel in self.kernels():
            with suppress(psutil.NoSuchProcess):
                kernel.kill()

    def store(self):
        return closing(Store(self.data))
