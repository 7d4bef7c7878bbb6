"""Pressing a widget with no browser."""

import uuid


def press(widget, intent, **fields):
    """Send a press as a page would, and return the view that answers it."""
    revision = widget.view["page"].get("revision")
    widget.receive({"do": intent, "id": uuid.uuid4().hex, "revision": revision} | fields)
    return widget.view


def poll(widget):
    widget.receive({"do": "ping", "serial": widget.view["serial"]})
    return widget.view


def body(dashboard, tab, **place):
    return press(dashboard, "open", tab=tab, **place)["body"]


def taught(groups):
    """Today's teaching groups, as each one's method and names."""
    return [(group["method"], [pupil["label"] for pupil in group["pupils"]]) for group in groups]
