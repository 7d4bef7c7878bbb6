"""Stopping a cell that would never end, with everything that it has made left as it is."""

import time
from collections.abc import Callable
from traceback import walk_stack
from types import FrameType
from typing import Any

from shutbox_edu.rules.errors import ShutboxError

SECONDS, MOST_SECONDS = 20, 3600
MOST_LETTERS, MOST_PICTURES = 50_000, 200  # From one cell.
KEPT = "Your variables are still there."


class Stopped(BaseException):
    """Not an Exception, which `check` and a pupil's own `except` would catch."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Watchdog:
    def __init__(
        self, notebook: dict[str, Any], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`notebook` has the pupil's variables."""
        self._notebook, self._clock = notebook, clock
        self._began: float | None = None
        self._seconds = SECONDS
        self._wanted: Callable[[], bool] | None = None
        self._letters = self._pictures = 0
        self._waiting: list[tuple[Callable[[str], None], list[str]]] = []

    def start(self, wanted: Callable[[], bool] | None = None) -> None:
        """`wanted` is False once the pupil has pressed Stop."""
        self._began, self._seconds, self._wanted = self._clock(), SECONDS, wanted
        self._letters = self._pictures = 0

    def finish(self) -> None:
        self._began = None
        self._flush()

    def allow(self, seconds: str) -> None:
        """Give this cell longer, like this: %seconds 120"""
        if not seconds.strip().isdecimal() or not 1 <= int(seconds) <= MOST_SECONDS:
            raise ShutboxError(f"Give from 1 to {MOST_SECONDS} seconds, like this: %seconds 120")
        self._seconds = int(seconds)

    def look(self, frame: FrameType | None) -> None:
        """A few times a second. Only the pupil's code is stopped, never IPython's around it."""
        frames = walk_stack(frame) if frame else ()
        own = next((each for each, _ in frames if each.f_globals is self._notebook), None)
        if self._began is None or own is None:
            return
        self._flush()
        where = _place(own)
        if self._wanted and not self._wanted():
            raise Stopped(f"You stopped this {where}. {KEPT}")
        if self._clock() - self._began > self._seconds:
            raise Stopped(
                f"This ran for {self._seconds} seconds, so it was stopped {where}.\n"
                f"Is there a loop that never ends? {KEPT}\n"
                "If it only needs longer, start the cell with the line: %seconds 120"
            )

    def sleep(self, seconds: float) -> None:
        """In place of time.sleep, which no signal wakes in a browser."""
        self._flush()
        end = self._clock() + seconds
        while self._clock() < end:
            pass

    def ration(self, stdout: Any, stderr: Any, pictures: Any) -> None:
        """A flood of output would freeze the page. Text is sent in batches, and both are capped."""
        for stream in (stdout, stderr):
            stream.write, stream.flush = self._batching(stream.write), self._flush
        publish = pictures.publish

        def published(*arguments: object, **named: object) -> None:
            self._flush()
            self._pictures += 1
            if self._pictures > MOST_PICTURES:
                raise Stopped(f"This showed {MOST_PICTURES} things, so it was stopped. {KEPT}")
            publish(*arguments, **named)

        pictures.publish = published

    def _batching(self, send: Callable[[str], None]) -> Callable[[str], int]:
        def write(text: str) -> int:
            if not self._waiting or self._waiting[-1][0] is not send:
                self._waiting.append((send, []))
            self._waiting[-1][1].append(text[: max(MOST_LETTERS - self._letters, 0)])
            self._letters += len(text)
            if self._letters > MOST_LETTERS and self._began is not None:
                self._flush()
                raise Stopped(
                    f"This printed {MOST_LETTERS:,} letters, so it was stopped.\n"
                    f"Is there a loop that never ends? {KEPT}"
                )
            return len(text)

        return write

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for send, pieces in waiting:
            if text := "".join(pieces):
                send(text)


def _place(frame: FrameType) -> str:
    name = frame.f_code.co_name
    return f"at line {frame.f_lineno}" + ("" if name.startswith("<") else f", in {name}")
