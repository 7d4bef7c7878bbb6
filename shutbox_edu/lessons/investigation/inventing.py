"""A pupil sets a goal, then changes the rules, predicts, plays, simulates and sees the answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from random import Random
from typing import TypedDict

from shutbox_edu.engine.press import Press
from shutbox_edu.language import Numerals, phrase, phrase_meaning, plural, sentences
from shutbox_edu.lessons.investigation import variants
from shutbox_edu.lessons.investigation.playing import USUAL, Playing, PlayState, Toy
from shutbox_edu.lessons.investigation.variants import ONE_DIE, RANGES, code_of, one_in, percent
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Block, Button, Choices, Say, Stage
from shutbox_edu.lessons.step import Counts, some
from shutbox_edu.lessons.steps.pooling import Shared
from shutbox_edu.odds.slices import Solving, boxes_shut, is_quick
from shutbox_edu.pictures.charts import data_table
from shutbox_edu.rules.errors import whole
from shutbox_edu.rules.options import Options

GOALS = range(3, 21)  # No game is shut much more often than 1 time in 3.
GUESSES = range(0, 40, 5)  # Out of 100.
MOST_TRIES, TRIES_SHOWN = 12, 6
MOST_GAMES, GAMES_A_SLICE = 2000, 25
DIALS = {"tiles": phrase("Tiles"), "dice": phrase("Dice"), "sides": phrase("Sides")}
# The keys are the ids that are pooled.
VERDICTS = {"low": phrase("Too low"), "near": phrase("Nearest"), "high": phrase("Too high")}
HEADINGS = (*DIALS.values(), phrase("One die"), phrase("Chance"))
RULES = Button(phrase("Rules"), "settings", "rules", main=False)


@dataclass
class Dial:
    name: str
    label: str
    value: int
    least: int
    most: int


@dataclass
class Dials(Block):
    drawn_by = "dials"
    dials: list[Dial]
    oneDie: bool | None  # None where it makes no difference.


@dataclass
class Finding:
    label: str
    share: float | None  # None until it is known.
    text: str


@dataclass
class Findings(Block):
    drawn_by = "findings"
    rows: list[Finding]
    fraction: str = ""
    working: float | None = None  # The page asks for slices of work until this is None.


@dataclass
class Preview(Block):
    drawn_by = "preview"
    tiles: int
    dice: int
    sides: int


@dataclass
class Tries(Block):
    drawn_by = "tries"
    table: str


class Try(TypedDict):
    game: str
    guess: int
    chance: str  # An exact fraction. It is kept so that drawing never has to solve.


class InventState(PlayState):
    goal: int
    guess: int
    own: list[int]  # How many games the pupil has played with these rules, and how many were shut.
    simulated: list[int]  # The same for the computer.
    tries: list[Try]


@dataclass(eq=False, repr=False)
class Invent(Playing, Shared[InventState]):
    """Find rules that shut the box 1 time in so many. It is done after `tries` different games."""

    goals: Sequence[int] = (3, 4, 10)
    _: KW_ONLY
    tries: int = 2
    games: int = 1000

    topic = "predictions"
    pool_id = "Predictions of invented games"
    title = phrase("How our predictions turned out")
    names = VERDICTS
    across = phrase("Prediction")
    own_chart = False

    def prepare(self) -> None:
        goals = some(self.goals, "the goals", 4)
        self.goals = sorted({whole(goal, "A goal", GOALS[0], GOALS[-1]) for goal in goals})
        whole(self.tries, "The number of tries", 1, TRIES_SHOWN)
        whole(self.games, "The number of games", 10, MOST_GAMES)
        self._solving: Solving | None = None

    def fresh(self) -> InventState:
        return InventState(
            scene="goal",
            game=code_of(USUAL),
            shut=[],
            faces=[],
            goal=0,
            guess=0,
            own=[0, 0],
            simulated=[0, 0],
            tries=[],
        )

    @property
    def tried(self) -> list[Try]:
        """The latest last."""
        return list(self.state["tries"])

    @property
    def done(self) -> bool:
        return len(self.tried) >= self.tries

    @property
    def heading(self) -> str:
        if self.at("goal"):
            return self.words
        if self.at("rules"):
            return phrase("Find rules that shut it {goal}.", goal=one_in(self.state["goal"]))
        rules = variants.in_words(self.game)
        if self.at("guess"):
            return sentences(rules, phrase("How many games in 100 will be shut?"))
        return rules

    def on_goal(self, press: Press) -> None:
        self.expect("goal")
        goal = self.goals[press.number("choice", 0, len(self.goals) - 1)]
        self.state |= {"goal": goal, "scene": "rules"}

    def on_goals(self, _press: Press) -> None:
        self.expect("rules")
        self.state["scene"] = "goal"

    def on_rules(self, _press: Press) -> None:
        self.expect("guess", "play", "simulate", "exact")
        self.state["scene"], self._solving = "rules", None

    def on_dial(self, press: Press) -> None:
        self.expect("rules")
        name = press.choice("dial", DIALS)
        value = getattr(self.game, name) + press.choice("by", (1, -1))
        if value in RANGES[name]:
            self.state["game"] = code_of(replace(self.game, **{name: value}))

    def on_one_die(self, press: Press) -> None:
        self.expect("rules")
        rule = ONE_DIE if press.flag("on") else "never"
        self.state["game"] = code_of(replace(self.game, one_die=rule))

    def on_predict(self, _press: Press) -> None:
        self.expect("rules")
        if self._known:
            self.said = Say(phrase("You have tested these rules. Change something."))
        else:
            self.state |= {"scene": "guess", "own": [0, 0], "simulated": [0, 0]}

    def on_guess(self, press: Press) -> None:
        self.expect("guess")
        self.state["guess"] = GUESSES[press.number("choice", 0, len(GUESSES) - 1)]
        self.begin()

    def ended(self, won: bool) -> None:
        played, shut = self.state["own"]
        self.state["own"] = [played + 1, shut + won]

    def on_simulate(self, press: Press) -> None:
        self.expect("play")
        if self.turn.over:
            self.state["scene"] = "simulate"
            self.on_work(press)

    def on_work(self, _press: Press) -> None:
        """One slice: of the solve that best play needs, and after that of the games."""
        if not self.at("simulate"):
            return
        if self._solve.progress is not None:
            self._solve.advance()
            return
        played, shut = self.state["simulated"]
        more = min(self.games - played, MOST_GAMES if is_quick(self.game) else GAMES_A_SLICE)
        shut += boxes_shut(self.game, more, self.random)
        self.state["simulated"] = [played + more, shut]

    def on_exact(self, _press: Press) -> None:
        self.expect("simulate")
        if self._progress is None:
            chance = str(variants.exact_chance(self.game))
            latest = Try(game=self.state["game"], guess=self.state["guess"], chance=chance)
            self.state |= {"scene": "exact", "tries": [*self.tried, latest][-MOST_TRIES:]}
            self._solving = None

    def draw(self) -> Stage:
        state = self.state
        if self.at("goal"):
            stage = self._choosing()
        elif self.at("rules"):
            stage = self._changing()
        elif self.at("guess"):
            options = Choices(GUESSES, "guess", phrase("Your prediction"))
            best = Say(phrase("Predict for a player who always makes the best move."))
            stage = {"blocks": [self._new_toy, options], "buttons": [RULES], "say": best}
        elif self.at("play"):
            again = Button(phrase("Again"), "again", "again", main=False)
            stage = self.toy([Button(phrase("Simulate"), "robot", "simulate"), again])
        else:
            stage = self._simulating() if self.at("simulate") else self._concluding()
        count = [min(len(self.tried), self.tries), self.tries]
        moment = f"{self.at('play'):d} {state['own'][0]} {len(state['shut'])}"
        return stage | Stage(endless=not self._has_met_goal, round=moment, count=count)

    def counts(self) -> Counts:
        verdicts = Counter(_verdict(each["guess"], Fraction(each["chance"])) for each in self.tried)
        return {name: verdicts[name] for name in VERDICTS}

    def simulated(self, random: Random) -> Iterator[str]:
        for chance in random.choices(list(variants.small_games().values()), k=self.tries):
            yield _verdict(random.choice(GUESSES), chance)

    def amount(self, results: int) -> str:
        return plural("{count} prediction", "{count} predictions", results)

    def answers(self) -> list[str]:
        """One of the games that meet each goal."""
        games = {goal: variants.nearest_game(goal) for goal in self.goals}
        return [
            f"1 in {goal}: {game.tiles} tiles, {game.dice} × {game.sides} sides"
            + ", one die on" * (game.one_die == ONE_DIE)
            for goal, game in games.items()
        ]

    def paper(self) -> Task:
        words = phrase("Change the rules. Predict how often the box is shut, then play and count.")
        shut = phrase_meaning("how many games were shut", "Shut")
        played = phrase_meaning("how many games were played", "Games")
        headings = (*DIALS.values(), phrase("Prediction"), played, shut)
        table = data_table(headings, [["\N{NO-BREAK SPACE}"] * len(headings)] * (self.tries + 1))
        return Task(sentences(self.words, words), [table], [one_in(goal) for goal in self.goals])

    @property
    def _new_toy(self) -> Toy:
        game = self.game
        highest = (game.sides,) * game.dice
        return Toy(game.tiles, [*range(1, game.tiles + 1)], highest, game.dice, game.sides)

    @property
    def _known(self) -> str:
        """The exact chance, as it is kept, if these rules have been tested."""
        return next((t["chance"] for t in self.tried if t["game"] == self.state["game"]), "")

    @property
    def _has_met_goal(self) -> bool:
        """Then Next takes the lead from Try again."""
        return self.at("exact") and variants.meets(Fraction(self._known), self.state["goal"])

    @property
    def _solve(self) -> Solving:
        if not self._solving or self._solving.options != self.game:
            self._solving = Solving(self.game, ["shut"])
        return self._solving

    @property
    def _progress(self) -> float | None:
        """Half of the way is solving, and half is playing."""
        solved, played = self._solve.progress, self.state["simulated"][0] / self.games
        if solved is not None:
            return solved / 2
        return (1 + played) / 2 if played < 1 else None

    def _choosing(self) -> Stage:
        goals = [phrase("1 in {games}", games=goal) for goal in self.goals]
        return {"blocks": [self._new_toy, Choices(goals, "goal", phrase("Your goal"))]}

    def _changing(self) -> Stage:
        game = self.game
        dials = [
            Dial(name, label, getattr(game, name), RANGES[name][0], RANGES[name][-1])
            for name, label in DIALS.items()
        ]
        blocks: list[Block] = [Dials(dials, game.one_die == ONE_DIE if game.dice > 1 else None)]
        words: str = phrase("Your goal is {share}.", share=percent(1 / self.state["goal"]))
        if self.tried:
            blocks.append(self._table)
            last = percent(Fraction(self.tried[-1]["chance"]))
            words = sentences(words, phrase("Your last game had {share}.", share=last))
        else:
            blocks.append(Preview(game.tiles, game.dice, game.sides))
        buttons = [
            Button(phrase("Goal"), "flag", "goals", main=False),
            Button(phrase("Predict"), "question", "predict"),
        ]
        return {"blocks": blocks, "buttons": buttons, "say": Say(words)}

    def _simulating(self) -> Stage:
        progress, played = self._progress, self.state["simulated"][0]
        findings = Findings(self._findings(None), working=progress)
        if progress is None:
            words: str = phrase("Another run would differ a little. What is the exact chance?")
        elif played or self._solve.progress is None:
            words = phrase("The computer is playing…")
        else:
            words = phrase("Working out the best moves…")
        onward = Button(phrase("Exact answer"), "eye", "exact", off=progress is not None)
        buttons = [onward] if progress is None else [RULES, onward]
        return {"blocks": [findings], "buttons": buttons, "say": Say(words)}

    def _concluding(self) -> Stage:
        chance, goal, game = Fraction(self._known), self.state["goal"], self.game
        if variants.meets(chance, goal):
            say = Say(phrase("That meets your goal!"), "right")
        elif not chance:
            say = Say(phrase("No roll is big enough for tile {tile}.", tile=game.tiles))
        elif chance * goal > 1:
            say = Say(phrase("That is shut too often. What would make it harder?"))
        else:
            say = Say(phrase("That is not shut often enough. What would make it easier?"))
        if not self.done and say.tone:
            say.words = sentences(say.words, phrase("Can you find other rules that do?"))
        return {
            "blocks": [Findings(self._findings(chance), str(chance)), self._table],
            "buttons": [Button(phrase("Try again"), "settings", "rules")],
            "say": say,
        }

    def _findings(self, exact: Fraction | None) -> list[Finding]:
        def known(label: str, share: Fraction | float | None) -> Finding:
            if share is None:
                return Finding(label, None, "?")
            return Finding(label, float(share), percent(share))

        state = self.state
        (games, won), (played, shut) = state["own"], state["simulated"]
        return [
            known(phrase("Your goal"), 1 / state["goal"]),
            Finding(
                phrase("Your prediction"), state["guess"] / 100, Numerals(f"{state['guess']}%")
            ),
            known(phrase("You shut {shut} of {games}", shut=won, games=games), won / max(games, 1)),
            known(
                phrase("Simulated: {shut} of {games}", shut=shut, games=played),
                shut / played if played else None,
            ),
            known(phrase("Exact chance"), exact),
        ]

    @property
    def _table(self) -> Tries:
        def row(game: Options, chance: str) -> list[object]:
            one_die = phrase("Yes") if game.one_die == ONE_DIE else phrase("No")
            return [game.tiles, game.dice, game.sides, one_die, percent(Fraction(chance))]

        latest = self.tried[-TRIES_SHOWN:]
        rows = [row(variants.game_of(each["game"]) or USUAL, each["chance"]) for each in latest]
        return Tries(data_table(HEADINGS, rows, phrase("Your games so far")))


def _verdict(guess: int, chance: Fraction) -> str:
    nearest = min(GUESSES, key=lambda each: abs(each - 100 * chance))
    return "near" if guess == nearest else "low" if guess < nearest else "high"
