"""The computer plays many games: robots compared, a move replayed, and duels."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import draw
from shutbox_edu.lessons.step import Counts, Shared, Step, button, choices, markup, pictures, say
from shutbox_edu.lessons.steps.pooling import chart
from shutbox_edu.odds import duels
from shutbox_edu.odds.opponent import choose_move
from shutbox_edu.odds.results import Comparison, Run
from shutbox_edu.odds.simulation import simulate
from shutbox_edu.odds.strategies import Strategy, highest_tile
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.pictures.pieces import Piece
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import ShutboxError, counted, listed, whole
from shutbox_edu.rules.tiles import Move, as_tiles, full_box, moves

Scores = dict[str, int]  # How many games ended on each score. Saved keys must be text.
TOP = sum(full_box(9))


def _played(strategy: Strategy, games: int, open_tiles: Sequence[int] | None = None) -> list[int]:
    """The scores of some games with two dice throughout, in no order."""
    run = simulate(strategy, games, one_die="never", tiles=9, open_tiles=open_tiles)
    scores = [*Counter(run.scores).elements()]
    Random().shuffle(scores)
    return scores


def _added(tally: Scores, scores: list[int]) -> Scores:
    return dict(Counter(tally) + Counter(map(str, scores)))


def _run(name: str, tally: Scores) -> Run:
    return Run(name, {int(score): times for score, times in tally.items()}, TOP)


def _plots(runs: list[Run]) -> Json:
    return pictures(Comparison(runs).chart())[0] | {"size": "tall"}


class _Paired(Shared):
    """Two players have a game each, again and again."""

    unit = "contest"
    across = "Higher score"
    games: int
    _names: list[str]

    def _scores(self, player: int, games: int) -> list[int]:
        raise NotImplementedError

    def fresh(self) -> Json:
        return {"scores": [{}, {}], "wins": [0, 0, 0]}

    @property
    def done(self) -> bool:
        return bool(sum(self.state["wins"]) >= self.games)

    def on_play(self, _press: Press) -> None:
        if self.done:
            return
        state, games = self.state, self._batch()
        both = [self._scores(player, games) for player in (0, 1)]
        state["scores"] = [*map(_added, state["scores"], both)]
        for winner in map(_winner, *both):
            state["wins"][winner] += 1
        if games == 1:
            self.reply(f"{self._names[0]}: {both[0][0]}. {self._names[1]}: {both[1][0]}.")

    def draw(self) -> Json:
        made, (one, other, level) = sum(self.state["wins"]), self.state["wins"]
        runs = [*map(_run, self._names, self.state["scores"])]
        label = f"Play {self._batch():,}" + " more" * bool(made)
        rows = [[self._names[0], one], [self._names[1], other], ["Level", level]]
        return {
            "blocks": [self._chart(runs), markup(data_table([self.across, "Times"], rows))],
            "buttons": [] if self.done else [button(label, "play", "play")],
            "say": say(f"{counted(made, 'game')} each. What do you notice?") if made else None,
            "count": [made, self.games],
        }

    def title(self) -> str:
        return f"{self._names[0]} against {self._names[1]}, one game at a time"

    def counts(self) -> Counts:
        return dict(zip([*self._names, "Level"], self.state["wins"], strict=True))

    def simulated(self, _random: Random) -> list[str]:
        games, labels = self.games, [*self.counts()]
        return [labels[n] for n in map(_winner, self._scores(0, games), self._scores(1, games))]

    def _chart(self, runs: list[Run]) -> Json:
        return _plots(runs)

    def _batch(self) -> int:
        """Singly up to 5 games; for a long run, 1, then up to 10, 100 and so on."""
        made = int(sum(self.state["wins"]))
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
        robots = self.robots
        if not isinstance(robots, Mapping) or [*map(callable, robots.values())] != [True, True]:
            raise ShutboxError('Name two strategies, like {"A": sb.best, "B": sb.random_move}.')
        self._names = [*map(str, robots)]

    def _scores(self, player: int, games: int) -> list[int]:
        return _played([*self.robots.values()][player], games)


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

    def _scores(self, player: int, games: int) -> list[int]:
        left = [*self._leaves.values()][player]
        return [score - (TOP - sum(left)) for score in _played(highest_tile, games, left)]

    def _chart(self, runs: list[Run]) -> Json:
        means = [run.mean_score if run.games else 0 for run in runs]
        title = f"Mean points gained in {counted(runs[0].games, 'replay')}"
        return markup(bar_chart(self._names, means, title)) | {"size": "tall"}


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


RULES: dict[str, Callable[[Move], int]] = {
    "Highest tile": max,
    "Lowest tile": lambda move: -min(move),
    "Fewest tiles": lambda move: -len(move),
    "Most tiles": len,
    "Save the 1": lambda move: 1 not in move,
    "Closest tiles": lambda move: min(move) - max(move),
}


@dataclass(eq=False, repr=False)
class Robot(Step):
    """Build a robot from two rules, and test it against a rival. Any tie left goes by chance."""

    rival: Strategy
    _: KW_ONLY
    games: int = 500
    designs: int = 2

    def prepare(self) -> None:
        if not callable(self.rival):
            raise ShutboxError("The rival must be a strategy, like sb.random_move.")
        whole(self.games, "The number of games", 10, 10_000)
        whole(self.designs, "The number of designs", 1, 5)

    def fresh(self) -> Json:
        return {"rules": [1, 3], "scores": [], "means": {}}

    @property
    def done(self) -> bool:
        return len(self.state["means"]) >= self.designs

    def on_rule(self, press: Press) -> None:
        self.state["rules"][press.number("place", 0, 1)] = press.number("choice", 0, len(RULES) - 1)
        self.state["scores"] = []

    def on_test(self, _press: Press) -> None:
        random = Random()

        def robot(choices: list[Move]) -> Move:
            return random.choice(self._liked(choices))

        scores = [_added({}, _played(player, self.games)) for player in (robot, self.rival)]
        self.state["scores"] = scores
        self.state["means"][", then ".join(self._rules())] = round(
            _run("", scores[0]).mean_score, 1
        )

    def on_change(self, _press: Press) -> None:
        self.state["scores"] = []

    def draw(self) -> Json:
        means = self.state["means"]
        drawn = {"count": [min(len(means), self.designs), self.designs]}
        if self.state["scores"]:
            runs = [*map(_run, ("Your robot", "Rival"), self.state["scores"])]
            best = sorted(means.items(), key=lambda design: -design[1])[:4]
            table = data_table(["Your best designs", "Mean"], [[d, f"{m:.1f}"] for d, m in best])
            mine, theirs = (run.score_range for run in runs)
            verdict = "Too close to tell: the gap could be luck."
            if mine[0] > theirs[1] or theirs[0] > mine[1]:
                verdict = f"Your robot is clearly {'better' if mine > theirs else 'worse'}."
            return drawn | {
                "blocks": [_plots(runs), markup(table)],
                "buttons": [button("Change robot", "robot", "change")],
                "say": say(verdict + " Now try a different design." * (not self.done)),
            }
        names, liked = ("First, go for", "If moves tie, go for"), self._liked(moves(full_box(9), 9))
        rules = [
            choices(RULES, "rule", name, chosen=rule, titled=True, sent={"place": place})
            for place, (name, rule) in enumerate(zip(names, self._rules(), strict=True))
        ]
        line: list[Piece] = [*liked[0]]
        for move in liked[1:]:
            line += ["or", *move]
        caption = "Its move for a roll of 9, with a full box"
        return drawn | {
            "blocks": [
                *rules,
                pictures(draw.row(*line))[0] | {"size": "small", "caption": caption},
            ],
            "buttons": [button(f"Play {self.games:,}", "play", "test")],
        }

    def _rules(self) -> list[str]:
        return [[*RULES][rule] for rule in self.state["rules"]]

    def _liked(self, options: list[Move]) -> list[Move]:
        for name in self._rules():
            top = max(map(RULES[name], options))
            options = [move for move in options if RULES[name](move) == top]
        return options


@dataclass(eq=False, repr=False)
class Duels(Shared):
    """The computer plays both sides of some duels, as well as they can be played."""

    games: int = 20

    topic = "duels"
    unit = "duel"
    across = "Winner"
    _SEATS = ("First player", "Second player")

    def prepare(self) -> None:
        whole(self.games, "The number of duels", 1, 200)

    def fresh(self) -> Json:
        return {"wins": [0, 0]}

    @property
    def done(self) -> bool:
        return bool(sum(self.state["wins"]) >= self.games)

    def on_play(self, _press: Press) -> None:
        for _ in range(self._batch()):
            duel, random = Duel(self._SEATS), Random()
            while not duel.over:
                duel.roll()
                if duel.moves():
                    duel.flip(*choose_move(duel, "hard", random))
            self.state["wins"][duel.state.seat] += 1
        self.reply("First player {}, second player {}.".format(*self.state["wins"]))

    def draw(self) -> Json:
        return {
            "blocks": [chart(self, "You", self.counts())],
            "buttons": [] if self.done else [button(f"Play {self._batch()}", "play", "play")],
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
        return int(min(5, self.games - sum(self.state["wins"])))
