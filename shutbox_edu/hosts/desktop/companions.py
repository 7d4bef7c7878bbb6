"""Programs that the dashboard opens beside the kit: the demo, and JupyterLab."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil

from shutbox_edu.rules.errors import ShutboxError

PYTHON = [sys.executable, "-P", "-m"]  # -P keeps a stray random.py off the import path.
DEMO = [*PYTHON, "shutbox_edu", "serve", "--demo", "--no-browser", "--port=0"]
LAST_WORK = 10  # Seconds that each has to stop by itself.
_OWN_LINK = re.compile(r"http://127\.0\.0\.1:\d+/\S*\?(key|token)=\w+")


def jupyterlab(folder: Path) -> list[str]:
    """It runs any code, so it stays on this computer. It also asks nothing of the internet."""
    command = [*PYTHON, "jupyterlab", f"--ServerApp.root_dir={folder.resolve()}"]
    command += ["--ip=127.0.0.1", "--LabApp.extension_manager=readonly"]
    command.append("--LabApp.default_url=/lab/tree/play.ipynb")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    return command


def environment() -> dict[str, str]:
    """With our settings for JupyterLab, which turn off its news feed."""
    settings = [str(Path(__file__).with_name("jupyter")), os.environ.get("JUPYTER_CONFIG_PATH")]
    return os.environ | {"JUPYTER_CONFIG_PATH": os.pathsep.join(filter(None, settings))}


class Companion:
    """A server of its own, which prints the link to it."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._process: subprocess.Popen[str] | None = None
        self._link = self._last_line = ""

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self, command: list[str]) -> None:
        if not self.running:
            self._link = self._last_line = ""
            self._process = subprocess.Popen(
                command,
                env=environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            )
            threading.Thread(target=self._listen, args=[self._process], daemon=True).start()

    def link(self) -> str:
        """Empty while it is starting."""
        if not self.running:
            why = "" if self._link else self._last_line
            raise ShutboxError(f"{self.title} is not running. Open it from the dashboard. {why}")
        return self._link

    def close(self) -> None:
        """With its kernels, which Windows would leave running."""
        if self._process and self.running:
            with suppress(psutil.Error):
                parent = psutil.Process(self._process.pid)
                family = [parent, *parent.children(recursive=True)]
                parent.terminate()
                psutil.wait_procs([parent], LAST_WORK)
                for each in family:
                    with suppress(psutil.Error):
                        each.kill()

    def _listen(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        with process.stdout as lines:
            for line in lines:
                self._last_line = line.strip()
                if found := _OWN_LINK.search(line):
                    self._link = found[0]
