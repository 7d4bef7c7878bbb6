"""Setting up JupyterLite's kernel. lite-python.ts calls these two."""

import asyncio
import builtins
import json
import random
import signal
import sys
import time
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.lite.kernel.link import Link, Unreachable
from shutbox_edu.hosts.lite.kernel.stopping import Stopped, Watchdog
from shutbox_edu.language import languages
from shutbox_edu.lessons import class_link
from shutbox_edu.rules.errors import ShutboxError

PATIENCE, POLL = 10, 1.5  # Seconds.
NO_PIP = "Nothing can be installed here. You have the kit, and Python's own library."
NO_INPUT = "input() does not work here. Put the value in your code, like guess = 7."

_USED_LATER = (
    *("shutbox_edu.hosts.open_screens", "shutbox_edu.lessons.entering", "shutbox_edu.lessons.draw"),
    *("IPython.core.ultratb", "stack_data", "pygments.formatters.terminal256"),
)


def prepare() -> None:
    """Before the snapshot, which can hold nothing of JavaScript's."""
    real = sys.modules.pop("pyodide_js", None)
    _stand_in("pyodide_js", loadPackagesFromImports=_nothing_to_load)
    kernel = import_module("pyodide_kernel")
    del sys.modules["pyodide_js"]
    sys.modules.update({"pyodide_js": real} if real else {})
    _stand_in("piplite", piplite=_stand_in("piplite.piplite"))
    _stand_in("piplite.cli", get_transformed_code=_no_pip)
    vars(sys.modules["piplite"])["cli"] = sys.modules["piplite.cli"]
    kernel.ipython_shell.Completer.use_jedi = False
    kernel.ipython_shell.colors = "nocolor"  # A traceback's own cannot be read on Jupyter's pink.
    for name in _USED_LATER:
        import_module(name)


def begin() -> None:
    """At every start."""
    random.seed()  # A snapshot's numbers never change.
    kernel: Any = import_module("pyodide_kernel")
    shell, link = kernel.ipython_shell, Link(_post)
    languages.fetch = lambda code: _bytes_at(f"{link.told.get('catalogues')}/{code}.mo")
    watchdog = Watchdog(shell.user_ns)
    run = shell.kernel.run

    async def run_cell(code: str) -> object:
        metadata = shell.kernel.get_parent()["metadata"]
        told = metadata.get("shutbox") or {}
        builtins.input = _no_input
        link.told, link.resuming = told, bool(metadata.get("resuming"))
        class_link.current = link if "api" in told else None
        seat.device_language = told.get("language", "")
        can_ask = _answers(told.get("steadyFlag", ""))
        watchdog.start(wanted=(lambda: _answers(told["flag"])) if can_ask else None)
        try:
            return await run(code)
        finally:
            watchdog.finish()

    shell.kernel.run = run_cell
    shell.events.register("post_run_cell", _hint)
    shell.register_magic_function(watchdog.allow, magic_name="seconds")
    _watch_presses(shell.kernel.comm_manager, watchdog)
    _keep_nones(kernel.comm.Comm)
    watchdog.ration(kernel.stdout_stream, kernel.stderr_stream, shell.display_pub)
    vars(time)["sleep"] = watchdog.sleep
    signal.signal(signal.SIGALRM, lambda _number, frame: watchdog.look(frame))
    _polling.append(asyncio.ensure_future(_keep_up(link)))


_polling: list[object] = []  # The loop keeps only a weak hold on a task.


def _hint(result: Any) -> None:
    if isinstance(getattr(result, "error_in_exec", None), NameError):
        print("A name is unknown. If it is spelt right, run the cell that makes it, or Run all.")


def _watch_presses(comms: Any, watchdog: Watchdog) -> None:
    """A press can run a pupil's own robot."""
    deliver = comms.comm_msg

    def watched(stream: object, sender: object, message: Json) -> None:
        content = message["content"]  # Where the page said null, it has JavaScript's own.
        content["data"] = json.loads(json.dumps(content["data"], default=lambda _null: None))
        watchdog.start()
        try:
            deliver(stream, sender, message)
        except Stopped as stopped:
            widgets = import_module("ipywidgets.widgets.widget")._instances
            if screen := getattr(widgets.get(content["comm_id"]), "screen", None):
                screen.refuse(str(stopped))
        finally:
            watchdog.finish()

    comms.comm_msg = watched


def _keep_nones(comm: Any) -> None:
    """The kernel would send None as `undefined`, and a view would lose that key."""
    publish, parse = comm.publish_msg, import_module("js").JSON.parse

    def published(self: object, kind: str, data: object = None, *more: Any, **named: Any) -> None:
        publish(self, kind, parse(json.dumps(data or {}, default=str)), *more, **named)

    comm.publish_msg = published


async def _keep_up(link: Link) -> None:
    """A notebook's boards have no heartbeat, so this brings them classmates' results and holds."""
    fetch = import_module("pyodide.http").pyfetch
    while True:
        await asyncio.sleep(POLL)
        if poll := link.poll():
            (url, headers, body), take = poll
            with suppress(Exception):  # The next one will do as well.
                sent = fetch(url, method="POST", headers=headers, body=body)
                answer = await asyncio.wait_for(sent, PATIENCE)
                if answer.ok:
                    take(json.loads(await asyncio.wait_for(answer.string(), PATIENCE)))


def _post(url: str, headers: dict[str, str], body: str) -> tuple[int, Json]:
    request = _request("POST", url)
    request.timeout = PATIENCE * 1000
    for name, value in headers.items():
        request.setRequestHeader(name, value)
    try:
        request.send(body)
        return request.status, json.loads(request.responseText)
    except Exception:
        raise Unreachable from None


def _bytes_at(url: str) -> bytes | None:
    with suppress(Exception):
        request = _request("GET", url)
        request.responseType, request.timeout = "arraybuffer", PATIENCE * 1000
        request.send()
        return request.response.to_bytes() if request.status == 200 else None
    return None


def _answers(url: str) -> bool:
    with suppress(Exception):
        (request := _request("GET", url)).send()
        return bool(url and request.status == 200)
    return False


def _request(method: str, url: str) -> Any:
    request = import_module("js").XMLHttpRequest.new()
    request.open(method, url, False)
    return request


def _stand_in(name: str, **contents: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)
    return module


async def _nothing_to_load(_code: str) -> None:
    pass


async def _no_pip(_arguments: object) -> str:
    return f"print({NO_PIP!r})\n"


def _no_input(_prompt: object = "") -> NoReturn:
    raise ShutboxError(NO_INPUT)
