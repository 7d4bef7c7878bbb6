"""A screen as an ipywidget, which only carries presses in and views out."""

import json
from functools import partial

import anywidget
import traitlets

from shutbox_edu.engine import assets
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts.holder import Holder


class ScreenWidget(Holder, anywidget.AnyWidget):
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen, assets_url: str) -> None:
        self.screen = screen
        if assets_url:  # By address, so that a browser keeps them between pages.
            addresses = [f"{assets_url}{screen.script}.{kind}" for kind in ("js", "css")]
            self._esm = f"export default () => window.shutbox.load(...{json.dumps(addresses)});"
        else:
            self._esm = assets.script(screen.script)
            self._css = assets.styles(screen.script, embed_fonts=True)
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
