"""A screen as an ipywidget, which only carries presses in and views out."""

from typing import Any

import anywidget
import traitlets

from shutbox_edu.engine import assets, fonts
from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts.screen_holder import Holder


def _language_of(view: Json) -> object:
    return view.get("page", {}).get("language")


class ScreenWidget(Holder, anywidget.AnyWidget):
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._esm = assets.script(screen.script)
        self._dress(screen.view)
        anywidget.AnyWidget.__init__(self, view=screen.view)
        if screen.watched:  # Not synced, so a page neither sees nor sets them.
            self.add_traits(**{name: traitlets.Any(read_only=True) for name in screen.watched})
        screen.show = self._show
        self._show(screen.view)
        self.on_msg(self._receive)

    def set_state(self, sync_data: object) -> None:
        """A page can send any value for any trait, so none is accepted."""

    def close(self) -> None:
        if "screen" in vars(self):  # Also called on a lesson that was refused before it had one.
            self.screen.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = Holder._repr_mimebundle_(self)
        live, _ = anywidget.AnyWidget._repr_mimebundle_(self, **kwargs) or ({}, {})
        return live | data, metadata

    def _show(self, view: Json) -> None:
        if _language_of(view) != _language_of(self.view):
            self._dress(view)
        self.view = view
        with self.hold_trait_notifications():  # So that an observer of one finds the rest in step.
            for name in self.screen.watched:
                self.set_trait(name, getattr(self.screen, name))

    def _dress(self, view: Json) -> None:
        """With the typefaces that its language needs. A served page has them already."""
        typefaces = "" if self.screen.home else fonts.embedded(str(_language_of(view)))
        self._css = typefaces + assets.styles(self.screen.script)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, dict) and message.get("do") == "ping":
            self.send({"pong": True})
            if message.get("serial") != self.view.get("serial"):  # A view was lost on the way.
                self.send_state("view")
        self.screen.receive(message)
