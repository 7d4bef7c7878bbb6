"""The match: turns at a full box, a scoreboard, and perhaps a pool of counters."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from shutbox_edu.language import listed
from shutbox_edu.rules.dice import SIDES, Faces, as_faces, generator, throw
from shutbox_edu.rules.errors import ShutboxError, no_others, one_of, shown, whole
from shutbox_edu.rules.names import as_name, as_players
from shutbox_edu.rules.options import HOUSE_RULES, Options
from shutbox_edu.rules.table import Event, Table, stepped
from shutbox_edu.rules.tiles import Tiles, full_box
from shutbox_edu.rules.turn import Turn

USUAL_TARGET, HIGHEST_TARGET = 200, 10_000
GOLF_ROUNDS, MOST_ROUNDS = 3, 100
HIGHEST_STAKE = 1_000
SCORINGS = ("shut", "golf")

Scores = dict[int, int]  # By seat. A round in progress lacks those who have yet to play.


@dataclass(frozen=True)
class Payout:
    """Where the pool went as a turn ended."""

    takers: tuple[int, ...] = ()  # The round's best scorers, if it was finished.
    share: int = 0  # What each of them took.
    returned: bool = False  # The match ended in mid-round, so that round's counters went back.
    rest: int = 0  # What was still in the pool for the match's winner.


@dataclass(frozen=True)
class MatchState:
    players: tuple[str, ...]
    turn: Turn
    target: int | None  # A match has either this
    length: int | None  # or a number of rounds.
    golf: bool
    stake: int
    equal_turns: bool
    counters: tuple[int, ...]
    seat: int = 0
    rounds: tuple[Scores, ...] = ()
    roll_off: tuple[dict[int, Faces], ...] = ()
    contenders: tuple[int, ...] = ()  # Who is still throwing to start.
    winner: int | None = None
    ended: Turn | None = None  # The turn that the last event ended.
    payout: Payout = Payout()  # At the end of the latest turn.

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def pool(self) -> int:
        return -sum(self.counters)

    @property
    def totals(self) -> Scores:
        seats = range(len(self.players))
        return {seat: sum(scores.get(seat, 0) for scores in self.rounds) for seat in seats}

    def after(self, event: Event) -> "MatchState":
        if self.winner is not None:
            raise ShutboxError(f"This match is over: {self.players[self.winner]} won.")
        if self.contenders:
            return self._rolled_off(event)
        if event.kind == "skip":
            return self._scored(self.turn)
        turn = stepped(self.turn, event)
        return self._scored(turn) if turn.over else replace(self, turn=turn, ended=None)

    def counted(self, turn: Turn) -> Tiles:
        """The tiles that a finished turn scores."""
        return turn.left if self.golf else full_box(turn.options.tiles) - turn.left

    def round_begun(self) -> "MatchState":
        return replace(self._paid(self.totals, -self.stake), rounds=(*self.rounds, {}))

    def _rolled_off(self, event: Event) -> "MatchState":
        """One event holds a throw for each contender."""
        dice, faces = self.turn.options.dice, as_faces(event.numbers, self.turn.options.sides)
        if event.kind != "roll-off" or len(faces) != dice * len(self.contenders):
            raise ShutboxError("First everyone must roll to see who starts.")
        throws = {seat: faces[n * dice : (n + 1) * dice] for n, seat in enumerate(self.contenders)}
        highest = _leaders({seat: sum(thrown) for seat, thrown in throws.items()})
        state = replace(self, roll_off=(*self.roll_off, throws), contenders=highest)
        if len(highest) > 1:
            return state
        return replace(state, seat=highest[0], contenders=()).round_begun()

    def _scored(self, turn: Turn) -> "MatchState":
        scores = self.rounds[-1] | {self.seat: sum(self.counted(turn))}
        state = replace(self, rounds=(*self.rounds[:-1], scores), turn=turn, ended=turn)
        round_over = len(scores) == len(self.players)
        takers = self._best(scores) if round_over else ()
        share = state.pool // len(takers) if takers else 0
        state = replace(state._paid(takers, share), payout=Payout(takers, share))
        leader, *tied = self._best(state.totals)
        if not tied and state._has_run_its_course(round_over):
            if not round_over:
                state = state._paid(state.totals, self.stake)
            payout = replace(state.payout, returned=not round_over, rest=state.pool)
            return replace(state._paid([leader], state.pool), winner=leader, payout=payout)
        fresh = Turn(turn.options, full_box(turn.options.tiles))
        state = replace(state, turn=fresh, seat=(self.seat + 1) % len(self.players))
        return state.round_begun() if round_over else state

    def _has_run_its_course(self, round_over: bool) -> bool:
        if self.target is None:
            return round_over and len(self.rounds) >= (self.length or 0)
        return max(self.totals.values()) >= self.target and (round_over or not self.equal_turns)

    def _best(self, scores: Scores) -> tuple[int, ...]:
        return _leaders({seat: -score for seat, score in scores.items()} if self.golf else scores)

    def _paid(self, seats: Iterable[int], amount: int) -> "MatchState":
        """Move counters from the pool to each of these seats."""
        counters = list(self.counters)
        for seat in seats:
            counters[seat] += amount
        return replace(self, counters=tuple(counters))


def _leaders(scores: Scores) -> tuple[int, ...]:
    highest = max(scores.values())
    return tuple(seat for seat, score in scores.items() if score == highest)


class Match(Table[MatchState]):
    """First to the target wins, or else the leader after so many `rounds`.

    With `scoring="golf"` a turn scores the tiles left open, and the lowest total wins.
    Unless `first` names the starter, the highest roller starts.
    """

    kind = "match"

    def __init__(
        self,
        players: Iterable[str] = ("Red", "Blue"),
        target: int = USUAL_TARGET,
        first: str | None = None,
        stake: int = 0,
        equal_turns: bool = False,
        tiles: int = 9,
        one_die: str = "last-tile",
        dice: int = 2,
        seed: int | None = None,
        scoring: str = "shut",
        rounds: int | None = None,
        sides: int = SIDES,
        **house: Any,
    ) -> None:
        own = ["players", "target", "first", "stake", "equal_turns", "scoring", "rounds"]
        no_others(house, [*own, "tiles", *HOUSE_RULES, "seed"])
        names, options = as_players(players), Options(tiles, one_die, dice, sides=sides, **house)
        first = None if first is None else as_name(first)
        target = whole(target, "The target", 1, HIGHEST_TARGET)
        stake = whole(stake, "The number of counters that each player puts in", 0, HIGHEST_STAKE)
        golf = one_of(scoring, "a way of scoring", SCORINGS) == "golf"
        if golf and rounds is None:
            rounds = GOLF_ROUNDS
        if rounds is not None:
            rounds = whole(rounds, "The number of rounds", 1, MOST_ROUNDS)
            if target != USUAL_TARGET:
                raise ShutboxError(
                    "Golf, or a match of so many rounds, has no target. Leave it out."
                )
        settings = {"players": [*names], "target": target, "first": first, "stake": stake}
        settings |= {"equal_turns": equal_turns, **asdict(options), "seed": seed}
        settings |= {"scoring": scoring, "rounds": rounds}
        if not isinstance(equal_turns, bool):
            raise ShutboxError(f"equal_turns must be True or False, not {shown(equal_turns)}.")
        turn = Turn(options, full_box(options.tiles))
        ending = (None if rounds else target, rounds)
        start = MatchState(names, turn, *ending, golf, stake, equal_turns, (0,) * len(names))
        if first is None:
            start = replace(start, contenders=tuple(range(len(names))))
        elif first in names:
            start = replace(start, seat=names.index(first)).round_begun()
        else:
            raise ShutboxError(f"{first} is not playing. Start with {listed(names, 'or')}.")
        super().__init__(start, settings)
        self._start = start
        while self.state.contenders:
            faces = throw(self._random, dice * len(self.state.contenders), sides)
            self._apply(Event("roll-off", faces))

    @property
    def players(self) -> tuple[str, ...]:
        return self.state.players

    @property
    def player(self) -> str:
        """Whose turn it is."""
        return self.players[self.state.seat]

    @property
    def scores(self) -> dict[str, int]:
        """Each player's total, by name."""
        return {self.players[seat]: total for seat, total in self.state.totals.items()}

    @property
    def rounds(self) -> list[dict[str, int]]:
        """The scoreboard: each round's scores so far, by name."""
        return [
            {self.players[seat]: score for seat, score in scores.items()}
            for scores in self.state.rounds
        ]

    @property
    def counters(self) -> dict[str, int]:
        """Each player's gain or loss. With the pool they add up to zero."""
        return dict(zip(self.players, self.state.counters, strict=True))

    @property
    def pool(self) -> int:
        """How many counters are in the pool."""
        return self.state.pool

    @property
    def winner(self) -> str | None:
        """The winner's name, or None until there is one."""
        return None if self.state.winner is None else self.players[self.state.winner]

    def shut(self, *tiles: int) -> None:
        """Shut tiles that add up to the roll."""
        self._move(tiles)

    def skip(self) -> None:
        """End this player's turn as it stands."""
        self._apply(Event("skip"))

    def _replay(self, events: Iterable[Event]) -> None:
        # The saved roll-off takes the place of the one that was just thrown.
        self._state, self._events = self._start, []
        self._random = generator(self._settings["seed"])
        super()._replay(events)

    def _caption(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in self.scores.items())
        return (
            f"{self.winner} wins! {scores}." if self.over else f"{self.player} to play. {scores}."
        )
