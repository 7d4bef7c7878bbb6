"""One pupil's page in a shared kernel: its own run of the notebook, its seat and its widgets."""

import ast
import asyncio
import inspect
import os
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from comm.base_comm import BaseComm
from IPython.core.getipython import get_ipython

from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.open_screens import Opened, main_screen
from shutbox_edu.hosts.server import fault_notices
from shutbox_edu.hosts.server.kernels import neighbours
from shutbox_edu.hosts.server.kernels.shared.messages import Notebook, Shown
from shutbox_edu.records import Store
from shutbox_edu.rules.errors import ShutboxError

_in_turn: ContextVar["Page | None"] = ContextVar("page", default=None)


class PageComm(BaseComm):
    """Every widget's comm. Only a page's one screen is heard, and only by that page."""

    outbox: list[Json] | None = None

    def publish_msg(self, msg_type: str, data: Any = None, *_parts: Any, **_more: Any) -> None:
        if msg_type == "comm_msg" and self.outbox is not None:
            self.outbox.append(data)


def note_widget(widget: Any) -> None:
    if page := _in_turn.get():
        page.widgets.append(widget)


class Page:
    def __init__(self, notebook: Notebook, store: Store) -> None:
        self.seat = seat.Seat(**notebook["seat"], shared_store=store)
        self.widgets: list[Any] = []
        self.outbox: list[Json] = []
        self.widget: Opened | None = None
        self.stale = False  # A redraw is waiting for its turn.
        self._notebook = notebook
        self._module = ModuleType("__main__")
        self._lock = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Everything else here is called inside one."""
        with self._lock, seat.sitting(self.seat):
            token = _in_turn.set(self)
            try:
                yield
            finally:
                _in_turn.reset(token)

    def open(self) -> Shown:
        names = vars(self._module)
        names["get_ipython"] = get_ipython
        with closing(asyncio.Runner()) as runner:  # One cell may await what another began.
            for cell in self._notebook["cells"]:
                if inspect.iscoroutine(result := eval(_compiled(cell), names)):
                    runner.run(result)
        if (widget := main_screen()) is None:
            raise ShutboxError(fault_notices.NO_LESSON)
        self.widget, widget.comm.outbox = widget, self.outbox
        return {"model_id": widget.model_id, "script": widget.script, "view": widget.view}

    def tell(self, message: object) -> None:
        if self.widget:
            data = {"method": "custom", "content": message}
            self.widget.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def redraw(self) -> None:
        if self.widget:
            self.widget.screen.catch_up()

    def say(self, words: str) -> None:
        if self.widget:
            self.widget.screen.say(words)

    def close(self) -> None:
        for widget in self.widgets:
            widget.close()
        self.widget = None


class TeachersPage(Page):
    """A teacher's code may use what is global in Python or IPython, so each turn is lent all of
    that. These pages can therefore never take their turns side by side.
    """

    def __init__(self, notebook: Notebook, store: Store) -> None:
        super().__init__(notebook, store)
        self._random = random.Random().getstate()

    @contextmanager
    def turn(self) -> Iterator[None]:
        shell: Any = get_ipython()
        with super().turn():
            shell.kernel.session.begin(one_screen=True, rationed=True)
            sys.modules["__main__"] = shell.user_module = self._module
            shell.user_ns = vars(self._module)
            random.setstate(self._random)
            try:
                yield
            finally:
                self._random = random.getstate()

    def open(self) -> Shown:
        shell: Any = get_ipython()
        os.chdir(self._notebook["cwd"])
        neighbours.import_from(self._notebook["cwd"])
        shell.init_user_ns()  # Some magics need IPython's own names.
        try:
            with shell.builtin_trap:
                return super().open()
        finally:
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")  # Or the next pupil's run would draw on this one's figure.


@lru_cache(maxsize=500)
def _compiled(cell: str) -> CodeType:
    shell: Any = get_ipython()
    python = shell.transform_cell(cell)  # IPython's magics become calls.
    code: CodeType = compile(python, "<notebook>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    return code
