"""All that a table saves. It holds no name and no id, and its field names are stored format."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from shutbox_edu.activities.board.scene import Moment, Opening, Scene
from shutbox_edu.activities.board.seats import PERSON
from shutbox_edu.records.games import SavedTable
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.sums.memory import day
from shutbox_edu.together.table_rules import TableRules

SKIPPED, STOOD_IN = "skip", "computer"  # What is done about the turns of a child who is away.


@dataclass
class TableScene(Scene):
    strength: str = "easy"  # The computer's, in any seat that has nobody.
    covered: list[str] = field(default_factory=list)  # By seat: SKIPPED, STOOD_IN or nothing.
    # By seat. A friend who has not signed in plays on the device of the child in this other seat.
    hosts: list[int | None] = field(default_factory=list)

    @classmethod
    def laid(
        cls, rules: TableRules, kind: str, players: int, hosts: Mapping[int, int] = {}
    ) -> "TableScene":
        game, seats = rules.game(kind, players), range(players)
        scene = cls(Opening.of(game), game, [PERSON] * players, replace(rules.helps))
        scene.strength, scene.covered = rules.computer, [""] * players
        scene.hosts = [hosts.get(seat) for seat in seats]
        return scene

    @classmethod
    def of(cls, table: SavedTable) -> "TableScene | None":
        """None if it is damaged."""
        with suppress(ValueError, LookupError):
            scene = rebuilt(cls, table.state)
            scene.settle(table.children)
            return scene
        return None

    def settle(self, taken: Collection[int]) -> None:
        """The computer has every seat but those of children who are playing, and of friends."""
        self.covered = [how if seat in taken else "" for seat, how in enumerate(self.covered)]
        playing = [seat for seat in taken if not self.covered[seat]]
        self.seats = [
            PERSON if self.played_from(seat) in playing else self.strength
            for seat in range(len(self.covered))
        ]
        if self.moment.plan and not self.computer:  # A child has taken over, and has seen its move.
            self.moment = Moment(told=True)

    def is_stale(self, table: SavedTable, now: float) -> bool:
        """Only an unfinished game that children began themselves is kept for another day."""
        return day(table.at) != day(now) and bool(table.number or self.phase == "over")

    def played_from(self, seat: int) -> int:
        """The seat of the child whose device plays this one."""
        host = self.hosts[seat]
        return seat if host is None else host

    def free_seats(self, taken: Collection[int]) -> list[int]:
        seats = range(len(self.covered))
        return [seat for seat in seats if seat not in taken and self.hosts[seat] is None]
