"""Printing that never waits. A Windows console takes no output while text in it is selected."""

import io
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

BACKLOG = 10_000  # Writes kept for a console that is held. Later ones are dropped.
LAST_WORDS = 2  # Seconds to wait for it when stopping.


class Relay(io.TextIOBase):
    """Hands what is written to a thread, which does the waiting."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._waiting: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._pass_on, daemon=True)
        self._thread.start()

    def write(self, text: str) -> int:
        if self._waiting.qsize() < BACKLOG:
            self._waiting.put(text)
        return len(text)

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(LAST_WORDS)
        super().close()

    def _pass_on(self) -> None:
        while (text := self._waiting.get()) is not None:
            with suppress(OSError, ValueError):  # A terminal that has gone must not end a class.
                self._stream.write(text)
                self._stream.flush()


@contextmanager
def unblocked() -> Iterator[None]:
    """Covers `print`, warnings, and log handlers that are made inside it."""
    with (
        Relay(sys.stdout) as out,
        Relay(sys.stderr) as err,
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        yield
