"""Hints in three steps, and the outlook that a board's odds panel shows."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from shutbox_edu.language import Numerals, listed, phrase, plural, sentences
from shutbox_edu.odds import duels
from shutbox_edu.odds.chances import Chance
from shutbox_edu.odds.masks import mask_of
from shutbox_edu.odds.positions import MoveOdds, Odds, ThrowOdds
from shutbox_edu.odds.solver import GOALS
from shutbox_edu.rules.dice import SIDES
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, one_of, shown
from shutbox_edu.rules.options import Options
from shutbox_edu.rules.table import Table
from shutbox_edu.rules.tiles import Move, as_sum
from shutbox_edu.rules.turn import Turn

RARE = Fraction(1, 10)  # A smaller chance is said as "1 time in 20", not "5 times in 100".
BEST_THROW = {
    ("shut", 1): phrase("To shut the box, it is best to roll one die."),
    ("shut", 2): phrase("To shut the box, it is best to roll two dice."),
    ("shut", 3): phrase("To shut the box, it is best to roll three dice."),
    ("score", 1): phrase("For a high score, it is best to roll one die."),
    ("score", 2): phrase("For a high score, it is best to roll two dice."),
    ("score", 3): phrase("For a high score, it is best to roll three dice."),
}
AS_GOOD = {
    1: phrase("One die would be just as good."),
    2: phrase("Two dice would be just as good."),
    3: phrase("Three dice would be just as good."),
}
STEPS = 3

Value = Fraction | float


class Clue(NamedTuple):
    words: str
    tiles: Move = ()  # The tiles to light up.


@dataclass(frozen=True, repr=False)
class Hint:
    """Advice: a `move` when there is a roll to play, or else how many `dice` to throw.

    Its `steps` are a nudge, a way to make the sum, and the best move. Each has `words` and `tiles`.
    """

    goal: str
    steps: tuple[Clue, Clue, Clue]
    move: Move = ()
    dice: int | None = None

    def __repr__(self) -> str:
        return self.steps[-1].words


class Outlook(NamedTuple):
    to_shut: Chance
    stuck_next: Chance | None  # None when no roll comes next.


def hint(table: Table[Any], goal: str = "shut") -> Hint:
    """The best move for the goal, "shut" or "score", and why. In a duel the goal is to win."""
    turn, goal = _turn(table), _goal(table, goal)
    expect_a_choice(table)
    odds, total = Odds(turn.options, turn.left), sum(turn.faces)
    if not turn.faces:
        return _dice_hint(odds, goal)
    values: dict[Move, Value]
    if goal == "win":
        size, mask = turn.options.tiles, mask_of(turn.left)
        ranked = duels.ranked_moves(size, mask, turn.moves)
        values = {move: duels.chance_after(size, mask, move) for move in ranked}
    else:
        values = {move.tiles: _value(move, goal) for move in odds.moves(total, goal)}
    move = next(iter(values))
    # Show a real sum if there is one, and a short one.
    way = min(values, key=lambda move: (len(move) == 1, len(move)))
    answer = sentences(_best_move(move, goal), _why(turn, values, goal))
    steps = (Clue(_nudge(turn)), Clue(_way(way), way), Clue(answer, move))
    return Hint(goal, steps, move)


def expect_a_choice(table: Table[Any]) -> None:
    """Refuse if there is nothing to hint at. This solves nothing."""
    if table.over:
        raise ShutboxError(
            phrase("This game is over, so there is nothing to hint at. Start a new one.")
        )
    if not table.faces and len(table.state.turn.dice_allowed) == 1:
        raise ShutboxError(phrase("Roll the dice first."))


def outlook(table: Table[Any], goal: str = "shut") -> Outlook:
    """The chance of finishing this turn with best play, and of being stuck on the next roll.

    The goal decides only how many dice that roll has, where there is a choice.
    """
    turn, goal = _turn(table), _goal(table, goal)
    odds = Odds(turn.options, turn.left)
    if turn.over:
        return Outlook(Chance(int(not turn.left), 1), None)
    if turn.faces:
        return Outlook(odds.moves(sum(turn.faces))[0].chance_to_shut, None)
    throw = odds.throws("shut" if goal == "win" else goal)[0]
    return Outlook(odds.chance_to_shut, throw.chance_stuck)


def _turn(table: Table[Any]) -> Turn:
    if not isinstance(table, Table):
        raise ShutboxError(f"Give a Game, a Duel or a Match, not {shown(table)}.")
    turn: Turn = table.state.turn
    return turn


def _goal(table: Table[Any], goal: str) -> str:
    if isinstance(table, Duel):
        one_of(goal, "a goal", (*GOALS, "win"))
        return "win"
    return one_of(goal, "a goal", GOALS)


def _value(choice: MoveOdds | ThrowOdds, goal: str) -> Fraction:
    return choice.chance_to_shut if goal == "shut" else choice.mean_score


def _nudge(turn: Turn) -> str:
    if len(turn.faces) == 1 and turn.options.sides > SIDES:
        return phrase("Read the die. Which tiles make that number?")
    if len(turn.faces) == 1:
        return phrase("Count the dots. Which tiles make that number?")
    small, *middle, big = sorted(turn.faces)
    if middle:
        return phrase(
            "Start at {big}, add {middle}, then add {small}. Which tiles make that?",
            big=big,
            middle=middle[0],
            small=small,
        )
    return phrase(
        "Start at {big} and count on {small}. Which tiles make that?", big=big, small=small
    )


def _way(move: Move) -> str:
    if len(move) == 1:
        return phrase("Tile {tile} makes {tile} all by itself.", tile=move[0])
    written = f"{as_sum(move)} = {sum(move)}"
    return phrase("Here is one way: {sum}.", sum=written)


def _best_move(move: Move, goal: str) -> str:
    return {
        "shut": phrase("To shut the box, the best move is {tiles}.", tiles=listed(move)),
        "score": phrase("For a high score, the best move is {tiles}.", tiles=listed(move)),
        "win": phrase("To win the duel, the best move is {tiles}.", tiles=listed(move)),
    }[goal]


def _why(turn: Turn, values: dict[Move, Value], goal: str) -> str:
    (move, value), *others = values.items()
    if len(move) == len(turn.left):
        return phrase("That wins!") if goal == "win" else phrase("That shuts them all!")
    if not others:
        return phrase("It is the only move.")
    if value == 0:
        return phrase("No move can shut it now, but this is best for your score.")
    prospect = _prospect(value, goal)
    if value == others[0][1]:
        # Translators: a prospect is a whole clause, such as "you score about 30 on average".
        return phrase("Another move is just as good: {prospect}.", prospect=prospect)
    risks = [Odds(turn.options, turn.left.difference(each)).chance_stuck for each in values]
    if risks[0] < min(risks[1:]):
        return phrase("You are least likely to get stuck next, and {prospect}.", prospect=prospect)
    return phrase("It leaves the best tiles for later: {prospect}.", prospect=prospect)


def _prospect(value: Value, goal: str) -> str:
    if goal == "score":
        return phrase("you score about {score} on average", score=round(value))
    if value < RARE:
        if goal == "win":
            return phrase("you win about 1 time in {games}", games=_one_in(value))
        return phrase("you shut it about 1 time in {games}", games=_one_in(value))
    times = _in_100(value)
    if goal == "win":
        return plural(
            "you win about {count} time in 100", "you win about {count} times in 100", times
        )
    return plural(
        "you shut it about {count} time in 100", "you shut it about {count} times in 100", times
    )


def _one_in(chance: Value) -> str:
    return Numerals(f"{round(1 / chance):,}")


def _in_100(chance: Value) -> int:
    return min(round(chance * 100), 99)


def _dice_hint(odds: Odds, goal: str) -> Hint:
    best, other = odds.throws(goal)
    value, left = _value(best, goal), tuple(sorted(odds.open_tiles))
    why = AS_GOOD[other.dice] if value == _value(other, goal) else _after_throw(value, goal)
    if len(left) > 1:
        need = phrase("Your tiles add up to {total}.", total=sum(left))
    else:
        need = phrase("You need a {tile}.", tile=left[0])
    steps = (
        Clue(phrase("Look at your tiles. Do you need a big roll or a small one?")),
        Clue(sentences(need, _ranges(odds.options)), left),
        Clue(sentences(BEST_THROW[goal, best.dice], why)),
    )
    return Hint(goal, steps, dice=best.dice)


def _ranges(options: Options) -> str:
    slots = {"sides": options.sides, "most": options.highest_roll}
    if options.dice == 2:
        return phrase("One die makes 1 to {sides}. Two dice make 2 to {most}.", **slots)
    return phrase("One die makes 1 to {sides}. Three dice make 3 to {most}.", **slots)


def _after_throw(value: Value, goal: str) -> str:
    if goal == "score":
        return phrase("Then you score about {score} on average.", score=round(value))
    if value < RARE:
        return phrase("Then you shut it about 1 time in {games}.", games=_one_in(value))
    return plural(
        "Then you shut it about {count} time in 100.",
        "Then you shut it about {count} times in 100.",
        _in_100(value),
    )
