"""The static site on a plain file server, and a look at what a browser has kept."""

import os
import threading
from base64 import b64decode
from contextlib import closing, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from shutbox_edu import Sums
from shutbox_edu.cli import main
from shutbox_edu.records import Store
from tests.harness.browser import answered, button, press

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"
# Gives the kept store in base 64. It is a function's body, for any browser's driver.
KEPT = """return new Promise((resolve) => {
  indexedDB.open(`shutbox ${shutboxPage.base} work`).onsuccess = ({ target: { result } }) => {
    const shelf = result.transaction("shelf").objectStore("shelf");
    shelf.getAll(IDBKeyRange.bound(0, Infinity)).onsuccess = ({ target }) => {
      result.close();
      const letters = (piece) => String.fromCharCode(...piece);
      resolve(btoa(target.result.map(letters).join("")));
    };
  };
});"""


def pyodide():
    if not PYODIDE.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Pyodide found. Run: npm ci")
    return PYODIDE


def build(to, *lessons):
    assert main(["site", *map(str, lessons), "--to", str(to), "--runtime", str(pyodide())]) == 0
    return to


class Files(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # A page that is left drops its requests.
            super().handle()

    def send_head(self):
        self.server.asked.append(self.path)
        if self.server.withholds(self.path):
            raise ConnectionError
        return super().send_head()

    def end_headers(self):
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def copyfile(self, source, outputfile):
        while piece := source.read(2**18):
            outputfile.write(piece)
            self.server.sent += len(piece)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Python's own file server, on loopback. It drops each request whose path it `withholds`."""

    request_queue_size = 128

    def __init__(self, folder, files=Files):
        super().__init__(("127.0.0.1", 0), partial(files, directory=folder))
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_address[1]}/"
        self.asked, self.sent, self.withholds = [], 0, lambda _path: False
        self.policy = ""
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def store_of(kept):
    store = Store(None)
    store.database.become(b64decode(kept))
    return closing(store)


def stored(page):
    return store_of(page.evaluate(f"() => {{ {KEPT} }}"))


def question_in(store):
    """The one that practice is asking, once something has been pressed there."""
    sql = "SELECT learner FROM places WHERE activity = 'practice' ORDER BY at DESC"
    _, state = store.journal(store.database.value(sql)).load("practice")
    return Sums.from_dict(state["sums"]).ask()


def settle(page):
    """Wait until the first visit has kept all that later ones need."""
    page.locator("[data-settled=true]").wait_for(state="attached")
    page.wait_for_function("() => !navigator.serviceWorker || navigator.serviceWorker.controller")


def finish_sitting(page):
    """By keyboard, after a hint, which puts the first question in the store."""
    press(page, "Hint")
    while page.locator(".sb-to-move:not([aria-disabled])").count():
        page.keyboard.press("Enter")
    while not button(page, "More sums").count():
        with stored(page) as store:
            answer = question_in(store).solution
        page.keyboard.type(str(answer) if isinstance(answer, int) else "+".join(map(str, answer)))
        for _ in range(2):
            answered(page, lambda: page.keyboard.press("Enter"))
