"""How a table's games are played, as a grown-up has chosen. Its field names are stored format."""

from dataclasses import dataclass, field
from typing import Any

from shutbox_edu.activities.board.rules_form import RulesForm, match_options, rules_form
from shutbox_edu.activities.board.scene import Helps
from shutbox_edu.activities.board.seats import SPARE_NAMES
from shutbox_edu.activities.board.settings import STRENGTHS
from shutbox_edu.engine.press import Press
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.match import Match

MOST_AT_A_TABLE = 4  # Or turns would be too long in coming.
TABLE_GAMES = (Duel.kind, Match.kind)
SHORT_MATCH = 100  # About three rounds.


class TableForm(RulesForm):
    computer: str
    strengths: list[tuple[str, str]]
    chalkboard: bool
    realDice: bool
    dots: bool


@dataclass
class TableRules:
    options: dict[str, object] = field(default_factory=lambda: {"target": SHORT_MATCH})
    helps: Helps = field(default_factory=lambda: Helps(goal="score"))
    computer: str = "easy"

    @classmethod
    def chosen(cls, press: Press) -> "TableRules":
        helps = Helps(press.flag("dots"), press.flag("realDice"), goal="score")
        helps.chalkboard = press.flag("chalkboard")
        return cls(match_options(press), helps, press.choice("computer", STRENGTHS))

    def form(self, game: str = Match.kind) -> TableForm:
        return {
            **rules_form(game, {"target": SHORT_MATCH} | self.options),
            "computer": self.computer,
            "strengths": list(STRENGTHS.items()),
            "chalkboard": self.helps.chalkboard,
            "realDice": self.helps.real_dice,
            "dots": self.helps.dots,
        }

    def game(self, kind: str, players: int) -> Duel | Match:
        """Its players are Red, Blue and so on. Too many for a duel play a match."""
        names = list(SPARE_NAMES)[:players]
        options: dict[str, Any] = self.options
        if kind == Duel.kind and players == 2:
            tiles = min(max(options.get("tiles", 9), Duel._fewest_tiles), Duel._most_tiles)
            return Duel(names, tiles)
        return Match(names, **options)
