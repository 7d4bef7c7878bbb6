"""The pieces that lesson notebooks combine. The names in `__all__` are a promise."""

from importlib import import_module
from typing import TYPE_CHECKING

from shutbox_edu.language import listed
from shutbox_edu.lessons import draw, steps
from shutbox_edu.lessons.exercises import check
from shutbox_edu.lessons.investigation.inventing import Invent
from shutbox_edu.lessons.investigation.publishing import Publish
from shutbox_edu.lessons.own_numbers import near, require
from shutbox_edu.lessons.steps import *  # noqa: F403
from shutbox_edu.rules.tiles import as_sum

if TYPE_CHECKING:
    from shutbox_edu.hosts.open_screens import Lesson, Quiz

__all__ = [
    "Invent",
    "Lesson",
    "Publish",
    "Quiz",
    "as_sum",
    "check",
    "draw",
    "listed",
    "near",
    "require",
]
__all__ += steps.__all__


def __getattr__(name: str) -> object:
    """`Lesson` and `Quiz` belong to the host, so Jupyter is loaded only when one is asked for."""
    if name not in ("Lesson", "Quiz"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("shutbox_edu.hosts.open_screens"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
