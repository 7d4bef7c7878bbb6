"""Typed state to plain data and back. A field that a later release adds takes its default."""

import json
from contextlib import suppress
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

T = TypeVar("T")


def plain(state: object) -> Any:
    """A fresh copy, as JSON would hold it."""
    return json.loads(json.dumps(state, default=_opened))


def rebuilt(kind: type[T], saved: object) -> T:
    """The state that `plain` was given. Raises ValueError if the data does not fit its type."""
    try:
        state: T = _rebuilt(kind, saved)
    except (LookupError, TypeError, AttributeError) as misfit:
        raise ValueError(f"That is not a saved {kind.__name__}.") from misfit
    return state


def _opened(value: Any) -> Any:
    return vars(value) if is_dataclass(value) else value.to_dict()


def _rebuilt(kind: Any, saved: Any) -> Any:
    outer, inner = get_origin(kind), get_args(kind)
    if outer is UnionType:
        for each in inner:
            with suppress(ValueError):
                return rebuilt(each, saved)
    elif outer is dict:
        return {key: _rebuilt(inner[1], value) for key, value in saved.items()}
    elif outer is list or (outer is tuple and inner[-1] is ...):
        return outer(_rebuilt(inner[0], each) for each in saved)
    elif outer is tuple:
        return tuple(_rebuilt(*each) for each in zip(inner, saved, strict=True))
    elif outer:  # Our own mistake. As a ValueError, it would quietly cost every saved state.
        raise NotImplementedError(f"A {kind} cannot be saved yet.")
    elif is_dataclass(kind) and isinstance(kind, type):
        kinds = {each.name: each.type for each in fields(kind)}
        return kind(**{name: _rebuilt(kinds[name], value) for name, value in saved.items()})
    elif hasattr(kind, "from_dict"):
        return kind.from_dict(saved)
    elif isinstance(saved, (int | float) if kind is float else kind):
        return saved
    raise TypeError(kind)
