"""The report for parents' evening: exactly one page for each child."""

from collections.abc import Sequence
from datetime import date

from shutbox_edu.classroom.printing.dates import long_date
from shutbox_edu.classroom.printing.documents import for_families
from shutbox_edu.classroom.printing.home_games import DICE_GAMES, Game, button_game
from shutbox_edu.classroom.reports.parents import Report
from shutbox_edu.language import Language, phrase, sentences
from shutbox_edu.records.learners import Group
from shutbox_edu.sums.facts import LEVELS, parts_of, with_answer

KEEPING_FRESH = (5, 13)  # The levels whose dice games suit a child who knows every fact.


def parents_reports(
    reports: Sequence[Report], group: Group | None, language: Language | None = None
) -> str:
    """Children at home are in no `group`."""
    return for_families(
        "parents",
        phrase("Reports for parents"),
        group,
        language,
        reports=reports,
        levels=LEVELS,
        games=_games,
        with_answer=with_answer,
        chart_label=_chart_label,
    )


def _games(report: Report) -> list[Game]:
    facts = report.to_practise
    if not facts:
        return [DICE_GAMES[level] for level in KEEPING_FRESH]
    largest = max(facts, key=lambda fact: sum(parts_of(fact)))  # 1 + 1 makes a poor game.
    acted_out = facts[0] if report.reason == "tricky" else largest
    return [button_game(acted_out), DICE_GAMES[report.level]]


def _chart_label(points: Sequence[tuple[date, int]]) -> str:
    bars = (phrase("{date}: {secure}.", date=long_date(day), secure=n) for day, n in points)
    return sentences(phrase("Facts secure."), *bars)
