"""Keeps what each Output widget shows, in the kernel.

Jupyter leaves that to the page, which sends the whole of it back after every change. Here a page
may send only small messages, so the kernel does the same bookkeeping and the page sends nothing.
"""

from typing import Any

from ipywidgets import Output
from ipywidgets.widgets.widget import _instances

Content = dict[str, Any]


def output_widget(comm_id: str) -> Any:
    widget = _instances.get(comm_id)
    return widget if isinstance(widget, Output) else None


def keep(widget: Any, outputs: list[Content]) -> None:
    """Without sending them, since the page either has them or has yet to ask."""
    widget._trait_values["outputs"] = tuple(outputs)


class Capture:
    def __init__(self) -> None:
        self._inside: list[tuple[str, Any]] = []  # A request and a widget for each open `with`.
        self._to_clear: set[str] = set()

    def follow(self, widget: Any, request: str) -> None:
        """The widget has begun to take that request's outputs, or with none has finished."""
        self._inside = [each for each in self._inside if each[1] is not widget]
        if request:
            self._inside.append((request, widget))

    def widget_for(self, request: str) -> Any:
        return next((widget for each, widget in reversed(self._inside) if each == request), None)

    def add(self, widget: Any, kind: str, content: Content) -> None:
        name = widget.model_id
        if kind == "clear_output" and content.get("wait"):
            self._to_clear.add(name)
            return
        outputs = [] if kind == "clear_output" or name in self._to_clear else list(widget.outputs)
        self._to_clear.discard(name)
        if kind == "stream" and outputs and outputs[-1].get("name") == content["name"]:
            outputs[-1] = outputs[-1] | {"text": outputs[-1]["text"] + content["text"]}
        elif kind != "clear_output":
            fields = {key: value for key, value in content.items() if key != "transient"}
            outputs.append(fields | {"output_type": kind})
        keep(widget, outputs)
