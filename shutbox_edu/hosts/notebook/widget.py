"""A screen as an ipywidget, which only carries presses in and views out."""

from functools import partial

import anywidget
import traitlets

from shutbox_edu.engine import assets
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts.holder import Holder


class ScreenWidget(Holder, anywidget.AnyWidget):
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._esm = assets.script(screen.script)
        fonts = "" if screen.home else assets.font_faces()  # A served page has them already.
        self._css = fonts + assets.styles(screen.script)
        anywidget.AnyWidget.__init__(self, view=screen.view)
        screen.show = partial(setattr, self, "view")
        self.on_msg(self._receive)

    def set_state(self, sync_data: object) -> None:
        """A page can send any value for any trait, so none is accepted."""

    def close(self) -> None:
        if "screen" in vars(self):  # Also called on a lesson that was refused before it had one.
            self.screen.close()
        super().close()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, dict) and message.get("do") == "ping":
            self.send({"pong": True})
            if message.get("serial") != self.view.get("serial"):  # A view was lost on the way.
                self.send_state("view")
        self.screen.receive(message)
