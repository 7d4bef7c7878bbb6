"""The computer plays many games: robots compared, a move replayed, and duels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed
from shutbox_edu.lessons.stage import Button, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts, Shared
from shutbox_edu.lessons.steps.pooling import chart
from shutbox_edu.odds import duels
from shutbox_edu.odds.opponent import choose_move
from shutbox_edu.odds.results import Comparison, Run
from shutbox_edu.odds.robots import TOP
from shutbox_edu.odds.simulation import simulate
from shutbox_edu.odds.strategies import Strategy, highest_tile
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, counted, whole
from shutbox_edu.rules.tiles import Move, as_tiles, moves

Scores = dict[str, int]  # How many games ended on each score. Saved keys must be text.


def played(
    strategy: Strategy, games: int, random: Random, open_tiles: Sequence[int] | None = None
) -> list[int]:
    """The scores of some games with two dice throughout, in no order."""
    seed = random.getrandbits(64)
    result = simulate(strategy, games, seed=seed, one_die="never", tiles=9, open_tiles=open_tiles)
    scores = list(Counter(result.scores).elements())
    random.shuffle(scores)
    return scores


def added(tally: Scores, scores: list[int]) -> Scores:
    return dict(Counter(tally) + Counter(map(str, scores)))


def run(name: str, tally: Scores) -> Run:
    return Run(name, {int(score): times for score, times in tally.items()}, TOP)


def plots(runs: list[Run]) -> Figure:
    drawn = Comparison(runs).chart()
    return Figure(drawn.svg, drawn.table)


class Paired(TypedDict):
    scores: list[Scores]
    wins: list[int]  # For one player, for the other, and level.


class _Paired(Shared[Paired]):
    """Two players have a game each, again and again."""

    unit = "contest"
    across = "Higher score"
    games: int
    _names: list[str]

    def _scores(self, player: int, games: int, random: Random) -> list[int]:
        raise NotImplementedError

    def fresh(self) -> Paired:
        return {"scores": [{}, {}], "wins": [0, 0, 0]}

    @property
    def done(self) -> bool:
        return sum(self.state["wins"]) >= self.games

    def on_play(self, _press: Press) -> None:
        if self.done:
            return
        state, games = self.state, self._batch()
        both = [self._scores(player, games, self.random) for player in (0, 1)]
        state["scores"] = list(map(added, state["scores"], both))
        for winner in map(_winner, *both):
            state["wins"][winner] += 1
        if games == 1:
            self.said = Say(f"{self._names[0]}: {both[0][0]}. {self._names[1]}: {both[1][0]}.")

    def draw(self) -> Stage:
        made = sum(self.state["wins"])
        runs = list(map(run, self._names, self.state["scores"]))
        label = f"Play {self._batch():,} more" if made else f"Play {self._batch():,}"
        rows = zip([*self._names, "Level"], self.state["wins"], strict=True)
        return {
            "blocks": [self._chart(runs), Figure(data_table([self.across, "Times"], rows))],
            "buttons": [] if self.done else [Button(label, "play", "play")],
            "say": Say(f"{counted(made, 'game')} each. What do you notice?") if made else None,
            "count": [made, self.games],
        }

    def title(self) -> str:
        return f"{self._names[0]} against {self._names[1]}, one game at a time"

    def counts(self) -> Counts:
        return dict(zip([*self._names, "Level"], self.state["wins"], strict=True))

    def simulated(self, random: Random) -> list[str]:
        both = [self._scores(player, self.games, random) for player in (0, 1)]
        labels = list(self.counts())
        return [labels[winner] for winner in map(_winner, *both)]

    def _chart(self, runs: list[Run]) -> Figure:
        return plots(runs)

    def _batch(self) -> int:
        """Singly up to 5 games; for a long run, 1, then up to 10, 100 and so on."""
        made = sum(self.state["wins"])
        return min(max(9 * made, 1), self.games - made) if self.games > 5 else 1


def _winner(one: int, other: int) -> int:
    return 2 if one == other else int(other > one)


@dataclass(eq=False, repr=False)
class Contest(_Paired):
    """Two named strategies play `games` games each, shown as paired dot plots."""

    robots: Mapping[str, Strategy]
    _: KW_ONLY
    games: int = 1000

    topic = "contest"

    def prepare(self) -> None:
        whole(self.games, "The number of games", 1, 2000)
        self._players = list(self.robots.values()) if isinstance(self.robots, Mapping) else []
        if len(self._players) != 2 or not all(map(callable, self._players)):
            raise ShutboxError('Name two strategies, like {"A": sb.best, "B": sb.random_move}.')
        self._names = [str(name) for name in self.robots]

    def _scores(self, player: int, games: int, random: Random) -> list[int]:
        return played(self._players[player], games, random)


@dataclass(eq=False, repr=False)
class Replay(_Paired):
    """Play on from both moves for a roll, `games` times each, counting the points still to come."""

    open_tiles: Sequence[int]
    roll: int
    _: KW_ONLY
    games: int = 1000

    topic = "replay"
    unit = "replay"

    def prepare(self) -> None:
        whole(self.games, "The number of games", 1, 2000)
        self._leaves = leaves(self.open_tiles, self.roll)
        self._names = [f"Shut {listed(move)}" for move in self._leaves]

    def _scores(self, player: int, games: int, random: Random) -> list[int]:
        left = list(self._leaves.values())[player]
        return [score - (TOP - sum(left)) for score in played(highest_tile, games, random, left)]

    def _chart(self, runs: list[Run]) -> Figure:
        means = [each.mean_score if each.games else 0 for each in runs]
        title = f"Mean points gained in {counted(runs[0].games, 'replay')}"
        return Figure(bar_chart(self._names, means, title))


def leaves(open_tiles: Sequence[int], roll: int) -> dict[Move, Move]:
    """The two moves for a roll, and the one or two tiles that each leaves."""
    tiles = frozenset(as_tiles(open_tiles, 9))
    found = moves(tiles, whole(roll, "The roll", 2, 12))
    left = {move: tuple(sorted(tiles.difference(move))) for move in found}
    if len(left) != 2 or not all(1 <= len(rest) <= 2 for rest in left.values()):
        raise ShutboxError(
            "Choose a roll that has two moves, each leaving one or two tiles, "
            "like tiles [4, 5, 9] and a roll of 9."
        )
    return left


class Duelled(TypedDict):
    wins: list[int]


@dataclass(eq=False, repr=False)
class Duels(Shared[Duelled]):
    """The computer plays both sides of some duels, as well as they can be played."""

    games: int = 20

    topic = "duels"
    unit = "duel"
    across = "Winner"
    _SEATS = ("First player", "Second player")

    def prepare(self) -> None:
        whole(self.games, "The number of duels", 1, 200)

    def fresh(self) -> Duelled:
        return {"wins": [0, 0]}

    @property
    def done(self) -> bool:
        return sum(self.state["wins"]) >= self.games

    def on_play(self, _press: Press) -> None:
        for _ in range(self._batch()):
            duel = Duel(self._SEATS, seed=self.random.getrandbits(64))
            while not duel.over:
                duel.roll()
                if duel.moves():
                    duel.flip(*choose_move(duel, "hard", self.random))
            self.state["wins"][duel.state.seat] += 1
        self.said = Say("First player {}, second player {}.".format(*self.state["wins"]))

    def draw(self) -> Stage:
        return {
            "blocks": [chart(self, "You", self.counts())],
            "buttons": [] if self.done else [Button(f"Play {self._batch()}", "play", "play")],
            "count": [sum(self.state["wins"]), self.games],
        }

    def title(self) -> str:
        return "Who won the duels"

    def counts(self) -> Counts:
        return dict(zip(self._SEATS, self.state["wins"], strict=True))

    def simulated(self, random: Random) -> list[str]:
        first = duels.first_player_wins()  # Drawing the winner is as good as playing, and quicker.
        return random.choices(self._SEATS, [first, 1 - first], k=self.games)

    def _batch(self) -> int:
        return min(5, self.games - sum(self.state["wins"]))
