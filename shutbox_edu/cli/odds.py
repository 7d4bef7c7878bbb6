"""Print the exact odds of a box, a position or a roll.

Examples:
  shutbox odds
  shutbox odds --tiles 12 --one-die never
  shutbox odds --tiles 15 --dice 3 --sides 8
  shutbox odds --open 1,3,4,6 --roll 7 --goal score
  shutbox odds --duel --json
"""

import argparse
import json
import sys
from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING

from shutbox_edu.language import listed
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.rules.options import ONE_DIE_RULES, Options

if TYPE_CHECKING:
    from shutbox_edu.odds.positions import MoveOdds, Odds

AIMS = {"shut": "shutting the box", "score": "the score"}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--tiles", type=int, metavar="N", help="the size of the box, from 4 to 15 (usually 9)")
    add(
        "--one-die",
        default=Options.one_die,
        metavar="RULE",
        help=f"when one die may be thrown: {listed(ONE_DIE_RULES, 'or')} (usually %(default)s)",
    )
    add("--dice", type=int, default=2, metavar="N", help="how many dice, from 1 to 3 (usually 2)")
    add("--sides", type=int, default=6, metavar="N", help="on each die, from 4 to 12 (usually 6)")
    add("--open", nargs="+", metavar="TILE", help="the open tiles, like 1 3 4 or 1,3,4 (or all)")
    add("--roll", metavar="TOTAL", help="rank the moves for this total")
    add("--goal", choices=AIMS, default="shut", help="what to rank by (usually %(default)s)")
    add("--duel", action="store_true", help="add the chance that the first player wins a duel")
    add("--json", action="store_true", help="print JSON, with exact fractions as strings")


def run(args: argparse.Namespace) -> None:
    from shutbox_edu.odds.duels import first_player_wins
    from shutbox_edu.odds.positions import solve

    if args.duel and (args.open, args.roll, args.dice, args.sides) != (None, None, 2, 6):
        raise ShutboxError(
            "A duel is solved from its start, with two six-sided dice. "
            "Leave out --open, --roll, --dice and --sides."
        )
    roll, open_tiles = _total(args.roll), _tiles(args.open and " ".join(args.open))
    odds = solve(open_tiles, args.one_die, args.dice, args.tiles, args.sides)
    first_wins = first_player_wins(odds.options.tiles) if args.duel else None
    _work_out(odds.options)
    moves = None if roll is None else odds.moves(roll, args.goal)
    if args.json:
        print(json.dumps(_data(odds, moves, first_wins), indent=2))
        return
    parts = [_position(odds), _throws(odds, args.goal)]
    if roll is not None:
        parts.append(_moves(moves or [], roll, args.goal))
    if first_wins is not None:
        parts.append(f"In a duel with best play, the first player wins {first_wins:.4%} of games.")
    print("\n\n".join(filter(None, parts)))


def _work_out(options: Options) -> None:
    """Show how far a large box has got, apart from the results."""
    from shutbox_edu.odds.slices import Solving

    solving, line = Solving(options), ""
    while (done := solving.progress) is not None:
        line = f"Solving {1 << options.tiles:,} positions: {done:.0%}"
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
        solving.advance()
    if line:
        print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)


def _total(typed: str | None) -> int | None:
    try:
        return None if typed is None else int(typed)
    except ValueError:
        raise ShutboxError(f"Give the total, like --roll 7, not {shown(typed)}.") from None


def _tiles(typed: str | None) -> list[int] | None:
    try:
        return None if typed is None else [int(tile) for tile in typed.replace(",", " ").split()]
    except ValueError:
        raise ShutboxError(
            f"Give the open tiles as numbers, like --open 1,3,4,6, not {shown(typed)}."
        ) from None


def _data(odds: "Odds", moves: "list[MoveOdds] | None", first_wins: float | None) -> object:
    def figures(of: "Odds | MoveOdds") -> dict[str, object]:
        return {
            "chance_to_shut": str(Fraction(of.chance_to_shut)),
            "mean_score": str(of.mean_score),
        }

    data = figures(odds)
    if moves is not None:
        data["moves"] = [{"tiles": move.tiles, **figures(move)} for move in moves]
    if first_wins is not None:
        data["first_player_wins"] = round(first_wins, 10)
    return data


def _position(odds: "Odds") -> str:
    options = odds.options
    one_die = ONE_DIE_RULES[options.one_die].when if options.dice > 1 else "always"
    usual = options.dice < 3 and options.sides == Options.sides
    dice = [] if usual else [["Dice", f"{options.dice}, with {options.sides} sides"]]
    return _table(
        ["Open tiles", f"{_spaced(sorted(odds.open_tiles))} (in a box of {options.tiles})"],
        *dice,
        ["One die", one_die],
        ["Chance to shut", _chance(odds.chance_to_shut)],
        ["Best mean score", _mean(odds.mean_score)],
        ["Stuck on next roll", str(odds.chance_stuck)],
    )


def _throws(odds: "Odds", goal: str) -> str:
    rows = [
        [str(dice), _chance(shut), _mean(score), str(stuck)]
        for dice, shut, score, stuck in odds.throws(goal)
    ]
    if len(rows) == 1:
        return ""
    table = _table(["Dice", "Chance to shut", "Mean score", "Stuck on next roll"], *rows)
    usual = "two" if odds.options.dice == 2 else "three"
    return f"One die or {usual}, best first for {AIMS[goal]}:\n{table}"


def _moves(moves: "list[MoveOdds]", roll: int, goal: str) -> str:
    if not moves:
        return f"There is no move for a roll of {roll}."
    rows = [
        [_spaced(tiles), _spaced(leaves), _mean(score), _chance(shut)]
        for tiles, leaves, shut, score in moves
    ]
    table = _table(["Shut", "Leaves", "Mean score", "Chance to shut"], *rows)
    return f"Moves for a roll of {roll}, best first for {AIMS[goal]}:\n{table}"


def _spaced(tiles: Iterable[int]) -> str:
    return " ".join(map(str, tiles)) or "none"


def _chance(chance: Fraction) -> str:
    return f"{float(chance):.3%} ({Fraction(chance)})"


def _mean(score: Fraction) -> str:
    return f"{float(score):.3f}"


def _table(*rows: list[str]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
