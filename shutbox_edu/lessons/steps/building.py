"""A pupil builds robots from rules, and the class's best are ranked."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Any, Literal, TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import league
from shutbox_edu.lessons.league import Entered, Entry
from shutbox_edu.lessons.stage import Block, Button, Figure, Say, Stage
from shutbox_edu.lessons.step import AnyStep, Step
from shutbox_edu.lessons.steps import robots
from shutbox_edu.lessons.steps.pooling import SIMULATED, Pool
from shutbox_edu.odds.robots import DESIGNS, RULES, SIZE, Design, exact_scores
from shutbox_edu.odds.strategies import Strategy
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.charts import data_table
from shutbox_edu.rules.errors import ShutboxError, counted, shown, whole
from shutbox_edu.rules.tiles import Move, ways

EXAMPLE_ROLL = 9
# Format 1 kept each rule as its place in this list.
_LISTED = dict(enumerate(["highest", "lowest", "fewest", "most", "save-1", "closest"]))


@dataclass
class Weighed:
    tiles: Move
    fate: Literal["dropped", "tied", "chosen"]  # By the first rule, by the second, or by neither.


@dataclass
class Bench(Block):
    """The rules to choose from, beside what they make of one roll."""

    drawn_by = "bench"
    rules: list[str]
    chosen: list[str]
    roll: int
    moves: list[Weighed]

    def still(self) -> list[str]:
        return [stills.keys(self.rules)]


class Designed(TypedDict):
    rules: list[str]
    scores: list[robots.Scores]
    means: dict[str, float]  # By each design's label.


@dataclass(eq=False, repr=False)
class Robot(Step[Designed]):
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

    def fresh(self) -> Designed:
        return {"rules": ["lowest", "most"], "scores": [], "means": {}}

    def restore(self, saved: object) -> None:
        super().restore(saved)
        rules: list[Any] = self.state["rules"]
        self.state["rules"] = [_LISTED.get(rule, rule) for rule in rules]

    @property
    def done(self) -> bool:
        return len(self.state["means"]) >= self.designs

    @property
    def best(self) -> Entry | None:
        """The design whose latest test gave the highest mean."""
        means = self.state["means"]
        tested = [Entry(each, means[each.label]) for each in DESIGNS if each.label in means]
        return max(tested, key=lambda entry: entry.mean, default=None)

    def simulated_best(self, random: Random) -> Entry:
        """Drawing scores by their exact chances is as good as playing, and quicker."""
        tested = []
        for design in random.sample(DESIGNS, self.designs):
            chances = exact_scores(design)
            weights = [weight / chances.out_of for weight in chances.weights.values()]
            scores = random.choices(list(chances), weights, k=self.games)
            tested.append(Entry(design, round(fmean(scores), 1)))
        return max(tested, key=lambda entry: entry.mean)

    @property
    def _design(self) -> Design:
        return Design(*self.state["rules"])

    def on_rule(self, press: Press) -> None:
        name = list(RULES)[press.number("choice", 0, len(RULES) - 1)]
        self.state["rules"][press.number("place", 0, 1)] = name
        self.state["scores"] = []

    def on_test(self, _press: Press) -> None:
        design = self._design

        def robot(choices: list[Move]) -> Move:
            return self.random.choice(design.liked(choices))

        mine = robots.added({}, robots.played(robot, self.games, self.random))
        theirs = robots.added({}, robots.played(self.rival, self.games, self.random))
        self.state["scores"] = [mine, theirs]
        self.state["means"][design.label] = round(robots.run(design.label, mine).mean_score, 1)

    def on_change(self, _press: Press) -> None:
        self.state["scores"] = []

    def draw(self) -> Stage:
        stage = self._tested() if self.state["scores"] else self._designing()
        return stage | Stage(count=[min(len(self.state["means"]), self.designs), self.designs])

    def _designing(self) -> Stage:
        design, options = self._design, ways(EXAMPLE_ROLL, SIZE)
        kept, chosen = Design(design.first, design.first).liked(options), design.liked(options)
        moves = [
            Weighed(move, "chosen" if move in chosen else "tied" if move in kept else "dropped")
            for move in options
        ]
        labels = [rule.label for rule in RULES.values()]
        bench = Bench(labels, [RULES[name].label for name in design], EXAMPLE_ROLL, moves)
        words = f"Roll {EXAMPLE_ROLL}: rule 1 decides."
        if len(chosen) > 1:
            words = f"Roll {EXAMPLE_ROLL}: the rules leave {len(chosen)} moves, so chance decides."
        elif len(kept) > 1:
            words = f"Roll {EXAMPLE_ROLL}: rule 1 leaves {len(kept)} moves, so rule 2 decides."
        play = Button(f"Play {self.games:,}", "play", "test")
        return {"blocks": [bench], "buttons": [play], "say": Say(words)}

    def _tested(self) -> Stage:
        runs = list(map(robots.run, ("Your robot", "Rival"), self.state["scores"]))
        best = sorted(self.state["means"].items(), key=lambda design: -design[1])[:4]
        table = data_table(["Your best designs", "Mean"], [[d, f"{m:.1f}"] for d, m in best])
        (my_least, my_most), (their_least, their_most) = (run.score_range for run in runs)
        verdict = "Too close to tell: the gap could be luck."
        if my_least > their_most:
            verdict = "Your robot is clearly better."
        elif their_least > my_most:
            verdict = "Your robot is clearly worse."
        return {
            "blocks": [robots.plots(runs), Figure(table)],
            "buttons": [Button("Change robot", "robot", "change")],
            "say": Say(verdict if self.done else f"{verdict} Now try a different design."),
        }


@dataclass(eq=False, repr=False)
class League(Step[dict[str, object]]):
    """Each pupil's best robot in one table: its exact mean score, beside what their test said."""

    builder: Robot
    _: KW_ONLY
    ask: str = ""

    phase = Pool.phase
    kind = "robots"
    wording = ("words", "ask")

    def prepare(self) -> None:
        if not isinstance(self.builder, Robot):
            raise ShutboxError(
                f"A League ranks the robots of a Robot step, not {shown(self.builder)}."
            )
        self.classmates: list[Entry] | None = None

    @property
    def waits_for(self) -> list[AnyStep]:
        """One tested robot is enough for a pupil who is brought here early."""
        return [] if self.builder.best else self.needs

    def gather(self, classmates: Callable[[], list[object] | None]) -> bool:
        before, marks = self.classmates, classmates()
        self.classmates = None if marks is None else league.entries(marks)
        return self.classmates != before

    def result(self) -> Entered | None:
        best = self.builder.best
        return _mark(best) if best else None

    def simulated_result(self, random: Random, skill: float) -> Entered:
        return _mark(self.builder.simulated_best(random))

    def draw(self) -> Stage:
        mine, others = self.builder.best, self.classmates
        if others is None:
            others = self._simulated
            who = f"You and {SIMULATED} simulated classmates, played by the computer"
        elif not others:
            who = "Waiting for classmates' robots"
        elif mine:
            who = f"You and {counted(len(others), 'classmate')} so far"
        else:
            who = f"{counted(len(others), 'classmate')} so far"
        table = league.standings([*others, mine] if mine else others, mine)
        recall = ("Your test:", _luck(mine)) if mine else None
        return {"blocks": [table], "who": who, "recall": recall, "ask": self.ask}

    @cached_property
    def _simulated(self) -> list[Entry]:
        random = Random(self.key)  # The same class on every visit, with nothing to save.
        return [self.builder.simulated_best(random) for _ in range(SIMULATED)]


def _mark(entry: Entry) -> Entered:
    return Entered(rules=list(entry.design), mean=entry.mean)


def _luck(entry: Entry) -> str:
    if entry.luck > 0:
        return f"{entry.mean}. Good luck added {entry.luck}."
    if entry.luck < 0:
        return f"{entry.mean}. Bad luck took off {-entry.luck}."
    return f"{entry.mean}. That was very close."
