"""The computer plays many games: robots compared, a move replayed, and duels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import listed, phrase, phrase_meaning, plural, sentences, untranslated
from shutbox_edu.lessons.stage import Button, Figure, Say, Stage
from shutbox_edu.lessons.step import Counts
from shutbox_edu.lessons.steps.pooling import YOU, Shared, chart, tiles_id
from shutbox_edu.odds import duels
from shutbox_edu.odds.opponent import choose_move
from shutbox_edu.odds.results import Comparison, Run
from shutbox_edu.odds.robots import TOP
from shutbox_edu.odds.simulation import simulate
from shutbox_edu.odds.strategies import Strategy, highest_tile
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, whole
from shutbox_edu.rules.tiles import Move, as_tiles, moves

Scores = dict[str, int]  # How many games ended on each score. Saved keys must be text.
_LEVEL = "Level"  # An id, and stored format.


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


def play_label(games: int) -> str:
    # Translators: a button that has the computer play so many games.
    return plural("Play {count}", "Play {count}", games)


def plots(runs: list[Run]) -> Figure:
    drawn = Comparison(runs).chart()
    return Figure(drawn.svg, drawn.table)


class ContestState(TypedDict):
    scores: list[Scores]
    wins: list[int]  # For one player, for the other, and level.


class _Paired(Shared[ContestState]):
    """Two players have a game each, again and again."""

    across = phrase("Higher score")
    games: int

    def _pair(self, one: tuple[str, str], other: tuple[str, str]) -> None:
        """Each player is an id and a name."""
        self.pool_id = f"{one[0]} against {other[0]}, one game at a time"  # Stored format.
        self.title = phrase("{one} against {other}, one game at a time", one=one[1], other=other[1])
        # Translators: both players had the same score.
        self.names = dict([one, other, (_LEVEL, phrase_meaning("equal scores", "Level"))])
        self._ids, self._names = [one[0], other[0], _LEVEL], [one[1], other[1]]

    def _scores(self, player: int, games: int, random: Random) -> list[int]:
        raise NotImplementedError

    def fresh(self) -> ContestState:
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
            results = (
                phrase("{player}: {result}.", player=name, result=scores[0])
                for name, scores in zip(self._names, both, strict=True)
            )
            self.said = Say(sentences(*results))

    def draw(self) -> Stage:
        made = sum(self.state["wins"])
        runs = list(map(run, self._names, self.state["scores"]))
        label, say = play_label(self._batch()), None
        if made:
            label = plural("Play {count} more", "Play {count} more", self._batch())
            each = plural("{count} game each.", "{count} games each.", made)
            say = Say(sentences(each, phrase("What do you notice?")))
        rows = zip(map(self.name_of, self._ids), self.state["wins"], strict=True)
        return {
            "blocks": [self._chart(runs), Figure(data_table([self.across, phrase("Times")], rows))],
            "buttons": [] if self.done else [Button(label, "play", "play")],
            "say": say,
            "count": [made, self.games],
        }

    def counts(self) -> Counts:
        return dict(zip(self._ids, self.state["wins"], strict=True))

    def simulated(self, random: Random) -> list[str]:
        both = [self._scores(player, self.games, random) for player in (0, 1)]
        return [self._ids[winner] for winner in map(_winner, *both)]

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
        one, other = map(str, self.robots)  # The notebook's names are also their ids.
        self._pair((untranslated(one), one), (untranslated(other), other))

    def amount(self, results: int) -> str:
        return plural("{count} contest", "{count} contests", results)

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

    def prepare(self) -> None:
        whole(self.games, "The number of games", 1, 2000)
        self._leaves = leaves(self.open_tiles, self.roll)
        one, other = (
            (f"Shut {tiles_id(move)}", phrase("Shut {tiles}", tiles=listed(move)))  # Id, then name.
            for move in self._leaves
        )
        self._pair(one, other)

    def amount(self, results: int) -> str:
        return plural("{count} replay", "{count} replays", results)

    def _scores(self, player: int, games: int, random: Random) -> list[int]:
        left = list(self._leaves.values())[player]
        return [score - (TOP - sum(left)) for score in played(highest_tile, games, random, left)]

    def _chart(self, runs: list[Run]) -> Figure:
        means = [each.mean_score if each.games else 0 for each in runs]
        title = plural(
            "Mean points gained in {count} replay",
            "Mean points gained in {count} replays",
            runs[0].games,
        )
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


# The keys are ids, and stored format.
_SEATS = {"First player": phrase("First player"), "Second player": phrase("Second player")}


class DuelsState(TypedDict):
    wins: list[int]


@dataclass(eq=False, repr=False)
class Duels(Shared[DuelsState]):
    """The computer plays both sides of some duels, as well as they can be played."""

    games: int = 20

    topic = "duels"
    pool_id = "Who won the duels"
    title = phrase("Who won the duels")
    names = _SEATS
    across = phrase("Winner")

    def prepare(self) -> None:
        whole(self.games, "The number of duels", 1, 200)

    def fresh(self) -> DuelsState:
        return {"wins": [0, 0]}

    @property
    def done(self) -> bool:
        return sum(self.state["wins"]) >= self.games

    def on_play(self, _press: Press) -> None:
        for _ in range(self._batch()):
            duel = Duel(tuple(_SEATS), seed=self.random.getrandbits(64))
            while not duel.over:
                duel.roll()
                if duel.moves():
                    duel.flip(*choose_move(duel, "hard", self.random))
            self.state["wins"][duel.state.seat] += 1
        first, second = self.state["wins"]
        self.said = Say(
            phrase("First player {first}, second player {second}.", first=first, second=second)
        )

    def draw(self) -> Stage:
        return {
            "blocks": [chart(self, YOU, self.counts())],
            "buttons": [] if self.done else [Button(play_label(self._batch()), "play", "play")],
            "count": [sum(self.state["wins"]), self.games],
        }

    def amount(self, results: int) -> str:
        return plural("{count} duel", "{count} duels", results)

    def counts(self) -> Counts:
        return dict(zip(_SEATS, self.state["wins"], strict=True))

    def simulated(self, random: Random) -> list[str]:
        first = duels.first_player_wins()  # Drawing the winner is as good as playing, and quicker.
        return random.choices(list(_SEATS), [first, 1 - first], k=self.games)

    def _batch(self) -> int:
        return min(5, self.games - sum(self.state["wins"]))
