"""Feedback on a notebook's Python exercises."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from fractions import Fraction
from inspect import getsource, unwrap
from io import StringIO
from math import isclose
from types import CodeType
from typing import Any, NamedTuple

from shutbox_edu.language import listed
from shutbox_edu.lessons import class_link
from shutbox_edu.lessons.class_link import ClassLink
from shutbox_edu.lessons.solutions import EXERCISES, Exercise
from shutbox_edu.lessons.solutions.inputs import LONGEST
from shutbox_edu.rules.errors import ShutboxError, counted, shown

Function = Callable[..., object]

RIGHT, WRONG, UNFINISHED = "✓", "✗", "…"
LONGEST_CODE, LONGEST_WORDS = 8000, 1000  # Letters, of what the teacher is sent.


class Case(NamedTuple):
    arguments: tuple[Any, ...]
    answers: list[Any]  # Any of them is right.
    exact: bool = False


class Verdict(NamedTuple):
    sign: str
    words: str
    printed: str  # By that call alone: hundreds of calls would bury the verdict.


def check(function: Function, cases: Mapping[Any, object] | str, hint: str = "") -> None:
    """Try a function on each case, or on the kit's exercise of that name, and say how it did.

    A case is written as a tuple, since a list cannot be a key, but is given as a fresh list.
    It prints, and does not raise, so that an unfinished notebook still runs to its end.
    """
    if not callable(function) or not isinstance(cases, Mapping | str) or not cases:
        raise ShutboxError("check takes a function and its cases, like check(double, {2: 4}).")
    if isinstance(cases, str) and cases not in EXERCISES:
        raise ShutboxError(f"The kit has no exercise called {shown(cases)}. Check its spelling.")
    sign, words = WRONG, f"{_name(function)} was stopped before it finished."
    try:
        sign, words, printed = _verdict(function, cases, hint)
        print(f"{printed}{sign} {words}".rstrip())
    finally:  # A pupil whose loop never ends needs the teacher most.
        if class_link.current:
            name = cases if isinstance(cases, str) else _name(function)
            _hand_in(class_link.current, name, sign, words, function)


def _verdict(function: Function, cases: Mapping[Any, object] | str, hint: str) -> Verdict:
    if isinstance(cases, str):
        tried = _cases(exercise := EXERCISES[cases])
        if fault := _first_fault(function, tried, hint):
            fault = _earlier_fault(function, exercise, tried) or fault
    else:
        tried = [
            Case((list(case) if isinstance(case, tuple) else case,), [wanted])
            for case, wanted in cases.items()
        ]
        fault = _first_fault(function, tried, hint)
    count = len(tried)
    right = f"{_name(function)} is right in {counted(count, 'case')} out of {count:,}."
    return fault or Verdict(RIGHT, right, "")


def _hand_in(link: ClassLink, name: str, sign: str, words: str, function: Function) -> None:
    code = [each[:LONGEST_CODE] for each in code_behind(function)]
    report = {"name": name, "sign": sign, "words": words[:LONGEST_WORDS], "code": code}
    try:
        link.send("check", report)
    except ShutboxError as refusal:
        print(f"This has not reached your teacher. {refusal}")


def code_behind(function: Function) -> list[str]:
    """The function's own, and that of each of the notebook's functions that it calls."""
    notebook = getattr(unwrap(function), "__globals__", {})
    called = (notebook.get(each) for each in sorted(_names_reached(function, notebook)))
    own = [f for f in called if callable(f) and getattr(unwrap(f), "__globals__", 0) is notebook]
    return list(map(_source_of, dict.fromkeys([function, *own])))


def _source_of(function: Function) -> str:
    try:
        return getsource(function)
    except (OSError, TypeError):
        return f"# {_name(function)} was not written in a cell.\n"


def _cases(exercise: Exercise) -> list[Case]:
    results = [(arguments, exercise.model(*arguments)) for arguments in exercise.calls()]
    return [
        Case(arguments, result if exercise.ties else [result], exercise.exact)
        for arguments, result in results
    ]


def _first_fault(function: Function, cases: list[Case], hint: str = "") -> Verdict | None:
    if forget := getattr(function, "cache_clear", None):
        forget()  # It may remember what an earlier exercise gave before that was mended.
    for place, case in enumerate(cases):
        fresh = [list(each) if isinstance(each, list) else each for each in case.arguments]
        output = StringIO()
        try:
            with redirect_stdout(output):
                got = function(*fresh)
            if got in case.answers if case.exact else any(_same(got, a) for a in case.answers):
                continue
            sign, words = _mistake(got, case, bool(output.getvalue()), place == 0, hint)
        except Exception as error:
            sign, words = WRONG, f"stopped with {type(error).__name__}: {error}"
        call = f"{_name(function)}({', '.join(map(_said, case.arguments))})"
        return Verdict(sign, f"{call} {words}", output.getvalue())
    return None


def _mistake(got: object, case: Case, printed: bool, first: bool, hint: str) -> tuple[str, str]:
    if got is None and printed:
        return UNFINISHED, "prints, but gives nothing back. Use `return` in place of `print`."
    if first and (got is None or got is Ellipsis):
        return UNFINISHED, "gives nothing yet. Write your code, and end it with `return`."
    wanted = listed(map(_said, case.answers), "or")
    if got is None:
        return WRONG, f"gives nothing back, but should `return` {wanted}. {hint}"
    return WRONG, f"gives {_said(got)}, but should give {wanted}. {hint}"


def _earlier_fault(function: Function, exercise: Exercise, cases: list[Case]) -> Verdict | None:
    """The fault of an earlier exercise that this function calls, if there is one."""
    notebook = getattr(unwrap(function), "__globals__", {})
    reached = _names_reached(function, notebook)
    used = [name for name in exercise.earlier if name in reached and callable(notebook.get(name))]
    for name in used:
        if fault := _first_fault(notebook[name], _cases(EXERCISES[name])):
            words = f"{_name(function)} uses {name}, so mend that first. {fault.words}"
            return Verdict(UNFINISHED, words, fault.printed)
    # One that passes its own check may still fail on what it is given here, such as a tuple.
    with _replaced(notebook, {name: EXERCISES[name].model for name in used}):
        if not used or _first_fault(function, cases):
            return None
    fault = _first_fault(function, cases)
    words = f"{_name(function)} looks right, but {listed(used, 'or')} fails on what it is given."
    return fault and Verdict(UNFINISHED, f"{words} {fault.words}", fault.printed)


def _names_reached(function: Function, notebook: Mapping[str, Any]) -> set[str]:
    """The names in a function, and in each of the notebook's functions that it leads to."""
    reached: set[str] = set()
    waiting = [function]
    while waiting:
        code = getattr(unwrap(waiting.pop()), "__code__", None)
        new = set(_names_in([code])) - reached
        reached |= new
        waiting += [notebook[name] for name in new if callable(notebook.get(name))]
    return reached


def _names_in(things: Iterable[object]) -> Iterator[str]:
    for code in things:
        if isinstance(code, CodeType):
            yield from code.co_names
            yield from _names_in(code.co_consts)  # Lambdas and comprehensions.


@contextmanager
def _replaced(notebook: dict[str, Any], models: Mapping[str, Function]) -> Iterator[None]:
    own = {name: notebook[name] for name in models}
    notebook.update(models)
    try:
        yield
    finally:
        notebook.update(own)


def _name(function: Function) -> str:
    return getattr(function, "__name__", "your function")


def _said(value: object) -> str:
    """The value as a pupil would write it. A list is not cut short where two might differ."""
    if isinstance(value, Fraction):
        return str(Fraction(value))
    if isinstance(value, list) and len(value) <= LONGEST:
        return f"[{', '.join(map(shown, value))}]"
    return shown(value)


def _same(got: object, wanted: object) -> bool:
    if isinstance(got, float | Fraction) and isinstance(wanted, int | float | Fraction):
        return isclose(got, wanted, abs_tol=1e-12)
    if isinstance(got, list | tuple) and isinstance(wanted, list | tuple):
        return len(got) == len(wanted) and all(map(_same, got, wanted))
    return bool(got == wanted)
