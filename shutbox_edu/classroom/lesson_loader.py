"""Running a lesson's notebook as its app does, to get at its steps. Or a quiz's."""

import ctypes
import sys
from contextlib import chdir, suppress
from pathlib import Path
from threading import Thread

from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.notebooks import catalogue, dry_run, syntax
from shutbox_edu.lessons.quiz.player import QuizPlayer
from shutbox_edu.rules.errors import ShutboxError, T

MOST_SECONDS = 10


def load_lesson(page: catalogue.Page) -> LessonPlayer:
    return _load(page, "Lesson", LessonPlayer)


def load_quiz(page: catalogue.Page) -> QuizPlayer:
    return _load(page, "Quiz", QuizPlayer)


def _load(page: catalogue.Page, call: str, kind: type[T]) -> T:
    """On a thread, so that a teacher's endless loop can be given up on."""
    cells, name = catalogue.app_code(page.path), page.path.name
    if not syntax.calls(cells, call):
        raise ShutboxError(f"{name} does not call {call}(...), so it has no steps.")
    run, faults = dry_run.DryRun(page.address), list[BaseException]()
    thread = Thread(target=_run, args=(cells, run, faults), daemon=True)
    folder = str(page.path.parent.resolve())
    loaded = set(sys.modules)
    sys.path.append(folder)  # It may import or open a file that lies beside it.
    try:
        with chdir(folder):
            thread.start()
            thread.join(MOST_SECONDS)
    finally:
        with suppress(ValueError):
            sys.path.remove(folder)
        _forget_modules(set(sys.modules) - loaded, folder)
    if thread.is_alive():
        stop = ctypes.py_object(SystemExit)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), stop)
        raise ShutboxError(
            f"{name} took over {MOST_SECONDS} seconds to run. Make it quicker, and save it again."
        )
    screens = [getattr(each, "screen", None) for each in run.screens]
    lessons = [screen for screen in screens if isinstance(screen, kind)]
    if not lessons and faults and isinstance(faults[0], ShutboxError):  # Fit for a pupil to see.
        raise ShutboxError(f"{name}: {faults[0]}")
    if not lessons:
        # An error's own words may hold an answer, and this may be on the projector.
        cause = f"stops with {type(faults[0]).__name__}" if faults else f"makes no {call.lower()}"
        raise ShutboxError(f"{name} {cause}. Run it in JupyterLab to see why.")
    return lessons[-1]


def _forget_modules(names: set[str], folder: str) -> None:
    """Those beside the notebook may be edited before it is next run."""
    for name in names:
        if Path(getattr(sys.modules[name], "__file__", None) or "/").parent == Path(folder):
            del sys.modules[name]


def _run(cells: list[str], run: dry_run.DryRun, faults: list[BaseException]) -> None:
    dry_run.under_way.set(run)
    try:
        dry_run.run(cells, run.address)
    except BaseException as fault:
        faults.append(fault)
