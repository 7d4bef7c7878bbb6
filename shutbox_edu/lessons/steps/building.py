"""A pupil builds robots from rules, and the class's best are ranked."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple, TypedDict

from shutbox_edu.engine.journal import Journal
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.lessons import league
from shutbox_edu.lessons.league import RULE_NAMES, Entered, Entry, robot_name
from shutbox_edu.lessons.stage import Block, Button, Figure, Say, Stage
from shutbox_edu.lessons.step import AnyStep, Step
from shutbox_edu.lessons.steps import robots
from shutbox_edu.lessons.steps.pooling import SIMULATED, Pool, so_far, with_simulated_class
from shutbox_edu.odds.robots import DESIGNS, RULES, SIZE, Design, exact_scores
from shutbox_edu.odds.strategies import Strategy
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.charts import data_table
from shutbox_edu.rules.errors import ShutboxError, shown, whole
from shutbox_edu.rules.tiles import Move, ways

EXAMPLE_ROLL = 9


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


class Tested(NamedTuple):
    design: Design
    mean: float


class RobotState(TypedDict):
    rules: list[str]
    scores: list[robots.Scores]
    means: dict[str, float]  # By each design's `label`, which is its id. Show its `robot_name`.


@dataclass(eq=False, repr=False)
class Robot(Step[RobotState]):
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

    def fresh(self) -> RobotState:
        return {"rules": ["lowest", "most"], "scores": [], "means": {}}

    @property
    def done(self) -> bool:
        return len(self.state["means"]) >= self.designs

    @property
    def best(self) -> Tested | None:
        """The design whose latest test gave the highest mean."""
        in_order = sorted(self._tests(), key=lambda entry: DESIGNS.index(entry.design))
        return max(in_order, key=lambda entry: entry.mean, default=None)

    def _tests(self) -> list[Tested]:
        designs, means = {each.label: each for each in DESIGNS}, self.state["means"]
        return [Tested(designs[label], mean) for label, mean in means.items() if label in designs]

    def simulated_best(self, random: Random) -> Tested:
        """Drawing scores by their exact chances is as good as playing, and quicker."""
        tested = []
        for design in random.sample(DESIGNS, self.designs):
            chances = exact_scores(design)
            weights = [weight / chances.out_of for weight in chances.weights.values()]
            scores = random.choices(list(chances), weights, k=self.games)
            tested.append(Tested(design, round(fmean(scores), 1)))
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
        names = [RULE_NAMES[rule] for rule in RULES]
        bench = Bench(names, [RULE_NAMES[rule] for rule in design], EXAMPLE_ROLL, moves)
        words = phrase("Roll {roll}: rule 1 decides.", roll=EXAMPLE_ROLL)
        if len(chosen) > 1:
            words = plural(
                "Roll {roll}: the rules leave {count} move, so chance decides.",
                "Roll {roll}: the rules leave {count} moves, so chance decides.",
                len(chosen),
                roll=EXAMPLE_ROLL,
            )
        elif len(kept) > 1:
            words = plural(
                "Roll {roll}: rule 1 leaves {count} move, so rule 2 decides.",
                "Roll {roll}: rule 1 leaves {count} moves, so rule 2 decides.",
                len(kept),
                roll=EXAMPLE_ROLL,
            )
        play = Button(robots.play_label(self.games), "play", "test")
        return {"blocks": [bench], "buttons": [play], "say": Say(words)}

    def _tested(self) -> Stage:
        names = phrase("Your robot"), phrase("Rival")
        runs = list(map(robots.run, names, self.state["scores"]))
        best = sorted(self._tests(), key=lambda entry: -entry.mean)[:4]
        rows = [[robot_name(design), f"{mean:.1f}"] for design, mean in best]
        table = data_table([phrase("Your best designs"), phrase("Mean")], rows)
        (my_least, my_most), (their_least, their_most) = (run.score_range for run in runs)
        verdict = phrase("Too close to tell: the gap could be luck.")
        if my_least > their_most:
            verdict = phrase("Your robot is clearly better.")
        elif their_least > my_most:
            verdict = phrase("Your robot is clearly worse.")
        then = "" if self.done else phrase("Now try a different design.")
        return {
            "blocks": [robots.plots(runs), Figure(table)],
            "buttons": [Button(phrase("Change robot"), "robot", "change")],
            "say": Say(sentences(verdict, then)),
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
        self._in_python: tuple[list[Entry], list[Entry]] = [], []  # The pupil's, and others'.

    @property
    def waits_for(self) -> list[AnyStep]:
        """One tested robot is enough for a pupil who is brought here early."""
        return [] if self.builder.best else self.needs

    def gather(self, classmates: Callable[[], list[object] | None]) -> bool:
        before, marks = self.classmates, classmates()
        self.classmates = None if marks is None else league.entries(marks)
        return self.classmates != before

    def consult(self, journal: Journal) -> bool:
        before, (own, others) = self._in_python, journal.states_in_class(league.ROBOTS)
        self._in_python = league.written([own]), league.written(others)
        return self._in_python != before

    def result(self) -> Entered | None:
        best = self.builder.best
        return _mark(best) if best else None

    def simulated_result(self, random: Random, skill: float) -> Entered:
        return _mark(self.builder.simulated_best(random))

    def draw(self) -> Stage:
        best, others = self.builder.best, self.classmates
        own_written, written = self._in_python
        mine = [Entry(*best), *own_written] if best else own_written
        if others is None:
            others, who = self._simulated, with_simulated_class()
        elif not others and not written:
            who = phrase("Waiting for classmates' robots")
        elif written:  # A classmate may have one of each.
            count = len(others) + len(written) + len(mine)
            who = plural("{count} robot so far", "{count} robots so far", count)
        else:
            who = so_far(len(others), with_you=bool(mine))
        table = league.standings([*others, *written, *mine], mine)
        recall = (phrase("Your test:"), _luck(Entry(*best))) if best else None
        return {"blocks": [table], "who": who, "recall": recall, "ask": self.ask}

    @cached_property
    def _simulated(self) -> list[Entry]:
        random = Random(self.key)  # The same class on every visit, with nothing to save.
        return [Entry(*self.builder.simulated_best(random)) for _ in range(SIMULATED)]


def _mark(entry: Tested) -> Entered:
    return Entered(rules=list(entry.design), mean=entry.mean)


def _luck(entry: Entry) -> str:
    if (luck := entry.luck or 0) > 0:
        return phrase("{mean}. Good luck added {luck}.", mean=entry.mean, luck=luck)
    if luck < 0:
        return phrase("{mean}. Bad luck took off {luck}.", mean=entry.mean, luck=-luck)
    return phrase("{mean}. That was very close.", mean=entry.mean)
