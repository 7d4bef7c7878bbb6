"""The loop that every activity shares: a press, a rule, the store, a view."""

import json
import logging
from typing import ClassVar

import anywidget
import traitlets

from shutbox_edu.engine import assets
from shutbox_edu.engine.journal import Change, Json, Record, Standing, StoreError
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.hosts import seat as seats
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.errors import ShutboxError

log = logging.getLogger(__name__)


class Screen(anywidget.AnyWidget):
    """Shows what `draw` returns. A press `{do: "roll"}` calls `on_roll(press)`.

    A handler refuses by raising ShutboxError, whose words the page shows.
    """

    script: ClassVar[str]  # Drawn by js/SCRIPT.js, with css/SCRIPT.css.
    beat: ClassVar[float] = 1.5  # Seconds between a served page's calls to `poll`.
    patience: ClassVar[float] = 15  # Seconds of silence after which a page replaces its kernel.

    view = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self.seat = seats.current()
        self._answered = ""
        self._refusal = ""
        self._drawn: Json = {}
        self._published = ""
        self._css = "" if self.seat.served else assets.styles(self.script, embed_fonts=True)
        self._esm = self._loader() if self.seat.served else assets.script(self.script)
        super().__init__()
        self.on_msg(self._receive)
        self.seat.screens.append(self)

    def draw(self) -> Json:
        raise NotImplementedError

    def poll(self) -> None:
        """Catch up with what other pages have changed."""

    def refresh(self) -> None:
        self._publish(self.draw())

    def receive(self, message: object) -> None:
        """Act on a message from the page, whatever it holds."""
        if not isinstance(message, dict):
            return
        press_id = message.get("id")
        try:
            if message.get("do") == "ping":
                self.send({"pong": True})
                if message.get("serial") != self.view.get("serial"):  # A view was lost on the way.
                    self.send_state("view")
                self.poll()
            elif isinstance(press_id, str) and 0 < len(press_id) <= 40 and press_id.isascii():
                if press_id != self._answered:
                    self._answered, self._refusal = press_id, ""
                    self._perform(Press(message))
                self.refresh()
        except ShutboxError as refusal:
            self._refuse(str(refusal))
        except Exception:
            log.exception("A press failed")
            self._refuse("Something went wrong with that press. Try again.")

    def set_state(self, sync_data: Json) -> None:
        """A page can send any value for any trait, so none is accepted."""

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self.receive(message)

    def _perform(self, press: Press) -> None:
        name = press.sent.get("do")
        handler = getattr(self, f"on_{name}", None)
        if handler is None or hasattr(Screen, f"on_{name}"):  # Not ipywidgets' own on_msg.
            raise ShutboxError(UNCLEAR)
        handler(press)

    def _refuse(self, words: str) -> None:
        self._refusal = words
        try:
            self.refresh()
        except StoreError:
            self._publish(self._drawn)

    def _publish(self, drawn: Json) -> None:
        text = json.dumps(drawn | {"page": self._page()})
        if text != self._published:
            self._drawn, self._published = drawn, text
            self.view = json.loads(text) | {"serial": self.view.get("serial", 0) + 1}

    def _page(self) -> Json:
        return {
            "served": self.seat.served,
            "home": self.seat.base_url,
            "beat": self.beat,
            "patience": self.patience,
            "answered": self._answered,
            "refusal": self._refusal,
        }

    def _loader(self) -> str:
        """Fetch the script and styles by address, so that a browser keeps them between pages."""
        script, sheet = (
            json.dumps(f"{self.seat.assets_url}{self.script}.{kind}") for kind in ("js", "css")
        )
        return f"export default () => window.shutbox.load({script}, {sheet});"

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Activity(Screen):
    """A screen whose every press is saved before it is shown, and which resumes where it was.

    A subclass sets up its fresh state, then calls `resume()`. Its handlers change that state and
    `note()` what the press showed. If one refuses, or saving fails, the state is put back.
    """

    def __init__(self) -> None:
        super().__init__()
        self.key = self.seat.new_key()
        self.journal = self.seat.journal
        self.standing = self.journal.standing() or Standing()
        self._removed = False
        self._revision = 0
        self._records: list[Record] = []

    def dump(self) -> Json:
        """The whole state, as fresh plain data."""
        raise NotImplementedError

    def load(self, state: Json) -> None:
        raise NotImplementedError

    def note(self, *records: Record) -> None:
        self._records.extend(records)

    def resume(self) -> None:
        self._reload()
        self.refresh()

    def changed_by_code(self) -> None:
        """Show a change that was not a press. Presses on the screen before it are now stale."""
        step = Change(new_id(), self.key, self._revision, {"do": "code"}, self.dump())
        if self.journal.save(step):
            self._revision += 1
        self.refresh()

    def poll(self) -> None:
        if self._catch_up():
            self._refusal = ""
            self.refresh()

    def _reload(self) -> None:
        self._revision, state = self.journal.load(self.key)
        if state is not None:
            self.load(state)

    def _catch_up(self) -> bool:
        standing = self.journal.standing()
        if standing and standing.resets != self.seat.resets:  # Signed out by the teacher.
            standing = None
        changed = standing != self.standing
        self.standing, self._removed = standing or Standing(), standing is None
        if self.journal.revision(self.key) != self._revision:
            self._reload()
            return True
        return changed

    def _perform(self, press: Press) -> None:
        self._catch_up()
        if press.sent.get("revision") != self._revision or self.standing.paused or self._removed:
            return  # Made on a screen that is out of date: the new one is answer enough.
        before, self._records = json.dumps(self.dump()), []
        try:
            super()._perform(press)
            step = (self._answered, self.key, self._revision, press.read, self.dump())
            saved = self.journal.save(Change(*step, self._records))
        except BaseException:
            self.load(json.loads(before))
            raise
        if saved:
            self._revision += 1
        else:
            self.load(json.loads(before))
            self._reload()

    def _page(self) -> Json:
        standing = self.standing
        sent_to = standing.summons(self.seat.followed)
        return super()._page() | {
            "revision": self._revision,
            "name": standing.name,
            "picture": ANIMALS.get(standing.picture, ""),
            "inClass": standing.in_class,
            "paused": standing.paused,
            "go": self.seat.base_url + sent_to if sent_to or self._removed else None,
        }
