"""How much a notebook may put out for one load or one press."""

import time
from collections import Counter

from shutbox_edu.hosts.server import fault_notices, limits

CAPS = {
    "characters": (limits.PRINTED, fault_notices.PRINTED_TOO_MUCH),
    "outputs": (limits.OUTPUTS, fault_notices.SHOWED_TOO_MANY),
    "updates": (limits.UPDATES, fault_notices.UPDATED_TOO_OFTEN),
    "size": (limits.OUTPUT_BYTES, fault_notices.SENT_TOO_MUCH),
}
TIDYING = 100  # Outputs that IPython and matplotlib may try to make after a cell has stopped.


class TooMuch(KeyboardInterrupt):
    """An interrupt, so that `except Exception` lets it by and the kernel knows what to do."""


class Ration:
    def __init__(self) -> None:
        self.passed = ""  # The notice for the cap that was passed, once one has been.
        self._spent = Counter[str]()
        self._pace = limits.Allowance(*limits.UPDATE_PACE)
        self._excused = 0

    def spend(self, **amounts: int) -> None:
        self._spent.update(amounts)
        for name in amounts:
            most, words = CAPS[name]
            if self._spent[name] > most:
                self.passed = self.passed or words
        if "updates" in amounts:  # The server reads each one, while other pages wait.
            if wait := self._pace.wait():
                time.sleep(wait)
            self._pace.spend()

    def stop(self) -> None:
        """Interrupt the code that is still putting things out."""
        if not self._excused:
            raise TooMuch(self.passed)
        self._excused -= 1

    def stopped(self) -> None:
        """The cell has ended. An interrupt in what follows would leave it unanswered."""
        self._excused = TIDYING
