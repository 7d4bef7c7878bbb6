"""Whose turn it is. Jobs run one at a time, which is quickest, until one of them proves slow."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from queue import PriorityQueue

SLOW = 0.02  # Seconds for which one job may keep the others waiting.

log = logging.getLogger(__name__)


class Kind(IntEnum):
    """In the order that they are served. A pupil who has pressed is watching for the answer."""

    PRESS = 0
    LOOK = 1
    REDRAW = 2
    OPEN = 3
    WORK = 4  # A slice of a long calculation, whose page is showing its progress.

    @classmethod
    def of(cls, press: object) -> "Kind":
        asked = (press.get("do"), press.get("action")) if isinstance(press, dict) else ()
        return cls.WORK if "work" in asked else cls.PRESS


@dataclass(order=True)
class Job:
    kind: Kind
    number: int
    work: Callable[[], None] = field(compare=False)
    page: str  # Whose it is, if anyone's.
    began: float = 0

    @property
    def age(self) -> float:
        return time.monotonic() - self.began


class Turns:
    def __init__(self, most_threads: int, retiring: Callable[[], None]) -> None:
        """A thread calls `retiring` as it ends."""
        self._most, self._retiring = most_threads, retiring
        self._waiting = PriorityQueue[Job]()
        self._numbers = count()
        self._running: dict[threading.Thread, Job] = {}
        self._lock = threading.Lock()
        self._take_over()

    def add(self, kind: Kind, work: Callable[[], None], page: str = "") -> None:
        self._waiting.put(Job(kind, next(self._numbers), work, page))

    def running(self) -> list[Job]:
        with self._lock:
            return list(self._running.values())

    def pass_any_slow_job(self) -> None:
        """Leave it to finish on its own thread, and serve the rest on a new one."""
        with self._lock:
            job = self._running.get(self._serving)
            if job and job.age > SLOW and len(self._running) < self._most:
                self._take_over()

    def _take_over(self) -> None:
        self._serving = threading.Thread(target=self._serve, daemon=True)
        self._serving.start()

    def _serve(self) -> None:
        thread, serving = threading.current_thread(), True
        while serving:
            job = self._waiting.get()
            with self._lock:
                job.began, self._running[thread] = time.monotonic(), job
            try:
                job.work()
            except BaseException:  # Such as a lesson's sys.exit(), which must end only its own job.
                log.exception("A page's turn failed")
            with self._lock:
                del self._running[thread]
                serving = self._serving is thread
        self._retiring()
