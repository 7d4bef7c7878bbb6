"""Feedback on a notebook's Python exercises."""

from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from fractions import Fraction
from io import StringIO
from math import isclose
from typing import Any

from shutbox_edu.rules.errors import ShutboxError, counted, shown

MOST_ITEMS = 12  # Enough to quote every total, or every tile of the largest box.


def check(function: Callable[[Any], object], cases: Mapping[Any, object], hint: str = "") -> None:
    """Try a function of one argument on each case, and say how it did.

    A case is written as a tuple, since a list cannot be a key, but is given as a fresh list.
    It prints, and does not raise, so that an unfinished notebook still runs to its end.
    """
    if not callable(function) or not isinstance(cases, Mapping) or not cases:
        raise ShutboxError("check takes a function and its cases, like check(double, {2: 4}).")
    print(_verdict(function, cases, hint).strip())


def _verdict(function: Callable[[Any], object], cases: Mapping[Any, object], hint: str) -> str:
    name = getattr(function, "__name__", "your function")
    for case, wanted in cases.items():
        given = list(case) if isinstance(case, tuple) else case
        call = f"{name}({_said(given)})"
        printed = StringIO()
        try:
            with redirect_stdout(printed):
                got = function(given)
            right = _same(got, wanted)
        except Exception as error:
            return f"✗ {call} stopped with {type(error).__name__}: {error}"
        finally:
            print(printed.getvalue(), end="")
        if got is None and printed.getvalue():
            return f"… {call} prints, but gives nothing back. Use `return` in place of `print`."
        if got is None or got is Ellipsis:
            return f"… {call} gives nothing yet. Write your code, and end it with `return`."
        if not right:
            return f"✗ {call} gives {_said(got)}, but should give {_said(wanted)}. {hint}"
    return f"✓ {name} is right in {counted(len(cases), 'case')} out of {len(cases)}."


def _said(value: object) -> str:
    """The value as a pupil would write it. A list is not cut short where two might differ."""
    if isinstance(value, Fraction):
        return str(Fraction(value))
    if isinstance(value, list) and len(value) <= MOST_ITEMS:
        return f"[{', '.join(map(shown, value))}]"
    return shown(value)


def _same(got: object, wanted: object) -> bool:
    if isinstance(got, float | Fraction) and isinstance(wanted, int | float | Fraction):
        return isclose(got, wanted, abs_tol=1e-12)
    if isinstance(got, list | tuple) and isinstance(wanted, list | tuple):
        return len(got) == len(wanted) and all(map(_same, got, wanted))
    return bool(got == wanted)
