"""Random play of each game, beside a model that is written from the rules and nothing else."""

import json
from itertools import combinations

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import shutbox_edu as sb

FACE = st.integers(1, 6)


def sets_making(tiles, total):
    sizes = range(1, 5)
    return [c for n in sizes for c in combinations(sorted(tiles), n) if sum(c) == total]


class Play(RuleBasedStateMachine):
    """`left` is what the player must still flip. Subclasses say what the end of a turn does."""

    total, over = 0, False

    def begin(self, game, size):
        self.game, self.box = game, set(range(1, size + 1))
        self.left = set(self.box)
        self.flip = getattr(game, "flip", None) or game.shut

    def refused(self, action):
        before = self.game.to_dict(), self.game.state
        with pytest.raises(sb.ShutboxError):
            action()
        assert (self.game.to_dict(), self.game.state) == before

    @rule(faces=st.just(()) | st.tuples(FACE, FACE))
    def roll(self, faces):
        if self.total or self.over:
            return self.refused(lambda: self.game.roll(*faces))
        self.total = sum(self.game.roll(*faces))
        if not sets_making(self.left, self.total):
            self.total = 0
            self.turn_ended()

    @rule(tiles=st.lists(st.integers(0, 13), max_size=3))
    def try_tiles(self, tiles):
        if tuple(sorted(tiles)) not in sets_making(self.left, self.total):
            return self.refused(lambda: self.flip(*tiles))
        self.flip(*tiles)
        self.left, self.total = self.left - set(tiles), 0
        if not self.left:
            self.turn_ended()

    @rule(pick=st.integers(0, 20), times=st.integers(1, 8))
    def play_on(self, pick, times):
        for _ in range(times):
            self.roll(())
            if moves := sets_making(self.left, self.total):
                self.try_tiles(moves[pick % len(moves)])

    @invariant()
    def agrees_and_replays(self):
        assert (self.game.over, self.game.moves()) == (
            self.over,
            sets_making(self.left, self.total),
        )
        saved = json.loads(json.dumps(self.game.to_dict()))
        assert type(self.game).from_dict(saved).state == self.game.state


class Solitaire(Play):
    @initialize(size=st.integers(4, 12), seed=st.integers(0, 999))
    def start(self, size, seed):
        self.begin(sb.Game(size, seed=seed), size)

    def turn_ended(self):
        self.over = True

    @precondition(lambda self: self.game.events and self.game.events[-1].kind == "move")
    @rule()
    def undo(self):
        move = self.game.events[-1].numbers
        self.game.undo()
        self.left, self.total, self.over = self.left | set(move), sum(move), False
        self.refused(self.game.undo)

    @invariant()
    def scores(self):
        assert self.game.open_tiles == self.left
        assert (self.game.score, self.game.won) == (sum(self.box - self.left), not self.left)


class Duel(Play):
    @initialize(size=st.integers(5, 12), seed=st.integers(0, 999))
    def start(self, size, seed):
        self.begin(sb.Duel(["Up", "Down"], size, seed), size)
        self.raising = True

    def turn_ended(self):
        self.over = not self.left
        if not self.over:
            self.left, self.raising = self.box - self.left, not self.raising

    @invariant()
    def stands(self):
        assert self.game.player == ("Up" if self.raising else "Down")
        assert self.game.open_tiles == (self.box - self.left if self.raising else self.left)
        assert self.game.winner == (self.game.player if self.over else None)


class Match(Play):
    @initialize(
        size=st.integers(4, 9),
        players=st.integers(1, 4),
        goal=st.integers(1, 90),
        stake=st.integers(0, 3),
        equal=st.booleans(),
        seed=st.integers(0, 999),
    )
    def start(self, size, players, goal, stake, equal, seed):
        names = list("ABCD"[:players])
        self.begin(sb.Match(names, goal, None, stake, equal, size, seed=seed), size)
        first = names.index(self.game.player)
        self.order, self.turns = names[first:] + names[:first], 0
        self.totals, self.target, self.equal = dict.fromkeys(names, 0), goal, equal

    def turn_ended(self):
        self.totals[self.order[self.turns % len(self.order)]] += sum(self.box - self.left)
        self.turns += 1
        best, *rest = sorted(self.totals.values(), reverse=True)
        level = self.turns % len(self.order) == 0
        self.over = best >= self.target and (not self.equal or (level and best not in rest))
        self.left = set(self.box)

    @invariant()
    def adds_up(self):
        match = self.game
        assert match.scores == self.totals
        assert match.pool >= 0 and sum(match.counters.values()) + match.pool == 0
        if self.over:
            assert (match.winner, match.pool) == (max(self.totals, key=self.totals.get), 0)
        else:
            assert match.player == self.order[self.turns % len(self.order)]


TestSolitaire, TestDuel, TestMatch = Solitaire.TestCase, Duel.TestCase, Match.TestCase
for case in (TestSolitaire, TestDuel, TestMatch):
    case.settings = settings(max_examples=40, stateful_step_count=25)
del case
