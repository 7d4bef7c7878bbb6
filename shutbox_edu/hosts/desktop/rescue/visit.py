"""A teacher's visit to that page: what it asks, and what each answer does."""

import threading
from collections.abc import Callable
from pathlib import Path

from shutbox_edu.hosts.desktop.plain_pages import plain_page
from shutbox_edu.hosts.desktop.rescue.repairs import Repairs
from shutbox_edu.records.data_file import Damaged, StrayLog
from shutbox_edu.rules.errors import ShutboxError


class Visit:
    """It says "wait" until it is told to `ask`, and after the answer until `onward` is set."""

    def __init__(self, folder: Callable[[], Path]) -> None:
        self.onward = ""  # The teacher's page, once the kit is running again.
        self.one_at_a_time = threading.RLock()
        self._folder, self._answered = folder, threading.Event()
        self._asking = self._stopped = False
        self._fault: Exception | None = None
        self._news = self._refusal = ""

    def ask(self, fault: Exception | None) -> bool:
        """Whether to start again. With no `fault`, the teacher has asked to restore a backup."""
        with self.one_at_a_time:
            self._answered.clear()
            self._fault, self._asking, self._news = fault, True, ""
        while not self._answered.wait(0.5):  # On Windows, Ctrl-C cannot end a longer wait.
            pass
        with self.one_at_a_time:  # Which is free once the answer's own page has been sent.
            return not self._stopped

    def page(self) -> str:
        values = {"news": self._news, "onward": self.onward, "stopped": self._stopped}
        if not self._asking:
            return plain_page("rescue-over.html", **values)
        damaged = isinstance(self._fault, Damaged)
        repairs = Repairs(self._folder()) if damaged or not self._fault else None
        return plain_page(
            "rescue.html",
            fault=self._fault,
            expected=isinstance(self._fault, ShutboxError),
            damaged=damaged,
            by_hand=isinstance(self._fault, StrayLog),
            best=repairs.best() if repairs and damaged else None,
            backups=repairs.backups() if repairs else None,
            refusal=self._refusal,
        )

    def answer(self, choice: str, backup: str = "") -> None:
        damaged = isinstance(self._fault, Damaged)
        if choice == "restore":
            self.repair(lambda repairs: repairs.restore_named(backup))
        elif choice == "finish" and isinstance(self._fault, StrayLog):
            self.repair(Repairs.finish_by_hand)
        elif choice == "afresh" and damaged:
            self.repair(Repairs.start_afresh)
        elif choice in ("again", "stop") and self._asking:
            self._stopped = choice == "stop"
            self._go_on()

    def repair(self, work: Callable[[Repairs], str]) -> None:
        """A second press, or one from an old tab, finds the kit running and does nothing."""
        try:
            if self._asking:
                self._news = work(Repairs(self._folder()))
                self._go_on()
        except ShutboxError as refusal:
            self._refusal = str(refusal)

    def _go_on(self) -> None:
        self._asking, self._refusal = False, ""
        self._answered.set()
