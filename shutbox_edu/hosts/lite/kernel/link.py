"""A notebook's line to its class.

The lesson's steps are played on the teacher's laptop, as they are in the app, and only drawn here.
So they are saved, marked and pooled in the same way, and nothing that a pupil types is believed.
"""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import quote
from weakref import WeakSet

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.screen import Screen
from shutbox_edu.lessons import lone_step
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.spread import name_of
from shutbox_edu.lessons.step import AnyStep, Step
from shutbox_edu.rules.errors import ShutboxError

OWN_VERSION = "This is not the class's version, so your teacher does not see what you do in it."
_FOR_THE_PRESSER: Json = {"answered": "", "refusal": "", "cues": [], "file": None}

Post = Callable[[str, dict[str, str], str], tuple[int, Json]]


class Unreachable(ShutboxError):
    def __str__(self) -> str:
        return "Your class cannot be reached. Check the Wi-Fi, then try again."


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    body: str


class Link:
    def __init__(self, post: Post) -> None:
        self.told: Json = {}  # By the page, with each cell.
        self.resuming = False  # The cell is being run again after a reload.
        self._post = post
        self._names: list[str] | None = None  # Of all that the lesson has.
        self._page: Json = {}
        self._cells: dict[str, Json] = {}
        self._screens: WeakSet[ServedScreen] = WeakSet()
        self._turn = 0

    def send(self, what: str, fields: Json) -> Json:
        status, answer = self._post(*self._request(what, fields | {"resuming": self.resuming}))
        if status != 200:
            raise ShutboxError(answer["message"]) if "message" in answer else Unreachable
        return answer

    def screen_for(self, shown: AnyStep | LessonPlayer) -> Screen | None:
        if not self.told.get("address"):
            return None
        self._exchange({"show": [*self._cells, name_of(shown)]})
        if not self._is_served(shown):
            if self._names:
                print(OWN_VERSION)
            return None
        screen = ServedScreen(self, shown)
        self._screens.add(screen)
        self._show()
        return screen

    def press(self, screen: "ServedScreen", message: Json) -> None:
        press = message | {"cell": screen.name, "revision": self._page["revision"]}
        self._exchange({"press": press}, screen)

    def poll(self) -> tuple[Request, Callable[[Json], None]] | None:
        """A request for what has changed, and what is to take its answer."""
        turn = self._turn

        def take(answer: Json) -> None:
            if turn == self._turn:  # Or a press has been answered since.
                self._take(answer)

        return (self._request("lesson", self._asking()), take) if self._screens else None

    def _is_served(self, shown: AnyStep | LessonPlayer) -> bool:
        needs = shown.needs if isinstance(shown, Step) else []
        return name_of(shown) in (self._names or ()) and all(map(self._is_served, needs))

    def _request(self, what: str, fields: Json) -> Request:
        url = f"{self.told['api']}{what}/{quote(self.told['address'])}"
        return Request(url, {"Authorization": f"token {self.told['ticket']}"}, json.dumps(fields))

    def _asking(self) -> Json:
        have = {name: cell["stamp"] for name, cell in self._cells.items()}
        return {"show": list(self._cells), "have": have}

    def _exchange(self, fields: Json, presser: "ServedScreen | None" = None) -> None:
        self._turn += 1
        self._take(self.send("lesson", self._asking() | fields), presser)

    def _take(self, answer: Json, presser: "ServedScreen | None" = None) -> None:
        self._names, self._page = answer["names"], answer["page"]
        self._cells |= answer["cells"]
        if presser:
            presser.own = {key: self._page[key] for key in _FOR_THE_PRESSER}
        self._show()

    def _show(self) -> None:
        changed = []
        for screen in list(self._screens):
            cell, step = self._cells[screen.name], screen.shown
            if isinstance(step, Step) and step.state != cell["state"]:
                step.restore(json.loads(json.dumps(cell["state"])))  # For later cells to read.
                changed.append(step)
            screen.take(cell["view"], self._page)
        lone_step.redraw_after(changed)


class ServedScreen(Screen):
    script = "lesson"

    def __init__(self, link: Link, shown: AnyStep | LessonPlayer) -> None:
        super().__init__(home="")
        self.shown, self.name, self._link = shown, name_of(shown), link
        self.own: Mapping[str, object] = _FOR_THE_PRESSER

    def take(self, view: Json, page: Json) -> None:
        # The link gives each press its revision, so another step's press redraws nothing here.
        view = view | {"page": {**page, **self.own, "revision": 0}}
        serial = self.view.get("serial", 0)
        if view | {"serial": serial} != self.view:
            self.view = view | {"serial": serial + 1}
            self.show(self.view)

    def receive(self, message: object) -> None:
        if isinstance(message, dict) and message.get("id") not in (None, self.own["answered"]):
            try:
                self._link.press(self, message)
            except ShutboxError as refusal:
                self.own = _FOR_THE_PRESSER | {"answered": message["id"], "refusal": str(refusal)}
                self.take(self.view, self.view["page"])

    def __repr__(self) -> str:
        return repr(self.shown)
