"""Practice on a shared device. Each child has their own sitting, and they take a sum each."""

from dataclasses import replace

from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.company import companions
from shutbox_edu.engine.screen import Surround
from shutbox_edu.engine.switch import Switch


class TakingTurns(Switch):
    script = Practice.script

    def __init__(self, sittings: list[Practice]) -> None:
        super().__init__(sittings[0].home, sittings[0].language)
        self._sittings = sittings
        for each in sittings:
            each.turn_number = self._turn_number
            each.refresh()
        self.poll()

    def due(self) -> Practice:
        """Whoever has waited longest."""
        for each in self._sittings:
            each.catch_up()
        self._sittings = [each for each in self._sittings if not each.removed] or self._sittings
        return min(self._sittings, key=lambda each: each.passed)

    def every(self) -> list[Practice]:
        return self._sittings

    def _turn_number(self) -> int:
        return 1 + max(each.passed for each in self._sittings)

    def _surround(self) -> Surround:
        children = [each.company[0] for each in self._sittings]
        return replace(super()._surround(), company=companions(children, self.shown.company[0]))
