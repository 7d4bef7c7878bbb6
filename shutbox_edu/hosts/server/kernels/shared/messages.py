"""What the server and a shared kernel tell each other. No page's message is passed on as it is."""

from typing import Literal, NotRequired, TypedDict

from shutbox_edu.engine.company import Children
from shutbox_edu.engine.journal import Json

TYPE = "shutbox_page"  # In Jupyter's protocol, for both ways.


class Notebook(TypedDict):
    cells: list[str]
    cwd: str
    seat: Json


class Order(TypedDict):
    do: Literal["open", "tell", "close", "gather"]
    page: str  # The id of its lease.
    notebook: NotRequired[Notebook]  # To open.
    message: NotRequired[object]  # To tell the page's screen.
    devices: NotRequired[list[Children]]  # Gathered to play together. This order is for no page.


class Shown(TypedDict):
    """A page's widget, with its first view, so that the page can draw it at once."""

    model_id: str
    script: str
    view: Json


class Report(TypedDict, total=False):
    """With nothing in it, it says only that the kernel is well."""

    page: str
    done: bool  # The page's latest order has been carried out.
    sent: list[Json]  # By the page's widget.
    shown: Shown
    fault: str  # Why the page could not be opened.
    stuck: Literal["open", "tell"]  # This has run past its limit, so the kernel must be ended.
