"""The kit as its icon starts it, with a stand-in for the teacher's browser."""

import asyncio
import os
import re
import sys
from pathlib import Path
from tempfile import mkdtemp

from tests.harness.server import SHUTBOX, Process, free_port, until

CLASS_HOST = "127.0.0.2"  # Loopback too, on Linux, but not where the teacher's own browser goes.
NOTE_ADDRESS = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))"


class Desktop(Process):
    def __init__(self, data, home, command=SHUTBOX, **env):
        self.data, self.port = Path(data), free_port()
        self._opened = Path(mkdtemp(dir=home), "opened")
        self._opened.touch()
        usual = {
            "BROWSER": f'{sys.executable} -c "{NOTE_ADDRESS}" {self._opened} %s',
            "SHUTBOX_DATA": str(data),
            "SHUTBOX_HOST": CLASS_HOST,
            "SHUTBOX_PORT": str(self.port),
            "XDG_DESKTOP_DIR": os.fspath(home / "Desktop"),
            "XDG_DATA_HOME": os.fspath(home / "share"),
        }
        super().__init__(command, usual | env)

    @property
    def class_url(self):
        return f"http://{CLASS_HOST}:{self.port}/"

    def pages_opened(self):
        return self._opened.read_text().split()

    def first_page(self):
        return until(self.pages_opened, 120, "a page to be opened")[0]

    def has_ended(self):
        return self.process.wait(60) == 0 and "Traceback" not in self.output


async def followed(visitor, page):
    """Where a page that waits by itself leads in the end."""
    while 'http-equiv="refresh" content="1"' in page.text:
        await asyncio.sleep(0.2)
        page = await visitor.fetch(page.effective_url)
    found = re.search(r'(?:url=|href=")(http[^"]+)', page.text)
    assert found, page.text[-500:]
    return found[1]
