"""Many rolls: the long run, what follows a wait for a 7, and a die that may be loaded."""

from bisect import bisect
from dataclasses import KW_ONLY, dataclass
from typing import TypedDict

from shutbox_edu.engine.journal import Roll
from shutbox_edu.engine.press import Press
from shutbox_edu.language import Numerals, phrase, phrase_meaning, plural, sentences
from shutbox_edu.lessons.draw import Picture, table
from shutbox_edu.lessons.stage import Button, Choices, Figure, Say, Stage
from shutbox_edu.lessons.step import Step
from shutbox_edu.lessons.steps.rolling import TOTALS, Dice
from shutbox_edu.odds.chances import chance
from shutbox_edu.pictures.charts import Diamonds, bar_chart, data_table
from shutbox_edu.rules.dice import FACES, throw
from shutbox_edu.rules.errors import whole

WAITS = {
    0: phrase("0 (just had one)"),
    1: phrase("1 or 2"),
    3: phrase("3 to 5"),
    6: phrase("6 to 9"),
    10: phrase("10 or more"),
}
# Translators: what a chart's diamonds show, in its key and then in "7: 15 (theory 16.7)".
SHARE = phrase_meaning("a proportion", "Share")
THEORY = Diamonds(phrase("Theory"), phrase("theory"))
# Translators: what a chart's diamonds show, in its key and then in "6: 9 (if fair 10)".
IF_FAIR = Diamonds(phrase("If fair"), phrase("if fair"))
# The keys are ids, and stored format. Each is in the place of the face that it says is loaded.
VERDICTS = {"Fair": phrase("Fair")} | {str(face): str(face) for face in FACES}


class LongRunState(TypedDict):
    counts: list[int]  # For each total.
    after: list[int]  # For each of WAITS: the rolls that followed such a wait,
    sevens: list[int]  # and how many of them were sevens.
    wait: int
    history: list[list[int]]


@dataclass(eq=False, repr=False)
class LongRun(Step[LongRunState]):
    """The computer rolls ten times as many at each press. These are not the pupil's own rolls."""

    rolls: int = 10_000

    def prepare(self) -> None:
        whole(self.rolls, "The number of rolls", 10, 100_000)

    def fresh(self) -> LongRunState:
        counts, after, sevens = [0] * len(TOTALS), [0] * len(WAITS), [0] * len(WAITS)
        return LongRunState(counts=counts, after=after, sevens=sevens, wait=0, history=[])

    @property
    def done(self) -> bool:
        return sum(self.state["counts"]) >= self.rolls

    def on_roll(self, _press: Press) -> None:
        if self.done:
            return
        state, starts = self.state, list(WAITS)
        for _ in range(self._next() - sum(state["counts"])):
            total = sum(throw(self.random))
            row = bisect(starts, state["wait"]) - 1
            state["counts"][total - 2] += 1
            state["after"][row] += 1
            state["sevens"][row] += total == 7
            state["wait"] = 0 if total == 7 else state["wait"] + 1
        state["history"].append([sum(state["counts"]), sum(state["sevens"])])

    def draw(self) -> Stage:
        counts, made = self.state["counts"], sum(self.state["counts"])
        shares = [100 * n / (made or 1) for n in counts]
        theory = [float(100 * chance(int(total))) for total in TOTALS]
        title = plural("The computer: {count} roll", "The computer: {count} rolls", made)
        bars = bar_chart(
            TOTALS, shares, title, theory, phrase("Total"), phrase("% of rolls"), THEORY
        )
        numbers = data_table(
            [phrase("Total"), phrase("Rolls")], zip(TOTALS, counts, strict=True), title
        )
        rows = [(rolls, n, f"{n / rolls:.1%}") for rolls, n in self.state["history"]]
        expected = (THEORY.in_key, None, f"{chance(7):.1%}")
        history = data_table([phrase("Rolls"), phrase("Sevens"), SHARE], [*rows, expected])
        # Translators: a button that has the computer go on until it has rolled so many times.
        more = plural("Roll to {count}", "Roll to {count}", self._next())
        return {
            "blocks": [Figure(bars, numbers), Figure(history)],
            "buttons": [] if self.done else [Button(more, "dice", "roll", repeats=True)],
            "say": Say(_sevens_so_far(made, rows[-1][2])) if rows else None,
            "count": [made, self.rolls],
        }

    def waits(self) -> Picture:
        """A table of how often 7 came next, by how long it had been missing."""
        tallies = zip(WAITS.values(), self.state["after"], self.state["sevens"], strict=True)
        rows = [
            [wait, n, sevens, f"{sevens / n:.0%}" if n else None] for wait, n, sevens in tallies
        ]
        return table(
            [phrase("Rolls since a 7"), phrase("Times"), phrase("7 came next"), SHARE],
            *rows,
        )

    def _next(self) -> int:
        return min(max(10 * sum(self.state["counts"]), 10), self.rolls)


def _sevens_so_far(rolls: int, share: str) -> str:
    return plural(
        "After {count} roll, {share} are sevens.",
        "After {count} rolls, {share} are sevens.",
        rolls,
        share=Numerals(share),
    )


class MysteryDieState(TypedDict):
    heavy: int  # 0 for a fair die. It is drawn at the first roll, and never sent to the page.
    counts: list[int]
    last: list[int]
    verdict: str  # One of VERDICTS, once it is given.
    tried: bool


@dataclass(eq=False, repr=False)
class MysteryDie(Step[MysteryDieState]):
    """A die that is fair, or has one face `weight` times as likely as each other face."""

    _: KW_ONLY
    weight: int = 2

    _MOST = 600

    def prepare(self) -> None:
        whole(self.weight, "The weight", 2, 10)

    def fresh(self) -> MysteryDieState:
        return {"heavy": 0, "counts": [0] * 6, "last": [], "verdict": "", "tried": False}

    @property
    def done(self) -> bool:
        return self.state["tried"]

    def on_roll(self, press: Press) -> None:
        state, random, made = self.state, self.random, sum(self.state["counts"])
        if state["verdict"]:
            return
        if not made:
            state["heavy"] = random.choice([0, 0, *FACES])
        weights = [self.weight if face == state["heavy"] else 1 for face in FACES]
        times = min(press.number("times", 1, 50), self._MOST - made)
        for face in random.choices(FACES, weights, k=times):
            state["counts"][face - 1] += 1
            state["last"] = [face]
            self.noted.append(Roll((face,), "mystery"))

    def on_choose(self, press: Press) -> None:
        if any(self.state["counts"]) and not self.state["verdict"]:
            self.state |= {"verdict": list(VERDICTS)[press.number("choice", 0, 6)], "tried": True}

    def on_again(self, _press: Press) -> None:
        if self.state["verdict"]:
            self.state = self.fresh() | {"tried": True}

    def draw(self) -> Stage:
        counts, verdict = self.state["counts"], self.state["verdict"]
        made = sum(counts)
        title = plural("Mystery die: {count} roll", "Mystery die: {count} rolls", made)
        bars = bar_chart(FACES, counts, title, [made / 6] * 6, phrase("Face"), "", IF_FAIR)
        action = "choose" if made and not verdict else None
        buttons = [
            Button(phrase("Roll 10"), "dice", "roll", repeats=True, sent={"times": 10}),
            Button(phrase("Roll 50"), "dice", "roll", main=False, repeats=True, sent={"times": 50}),
        ]
        words = Say(phrase("Roll first."))
        if verdict:
            buttons, words = [Button(phrase("New die"), "again", "again")], self._truth(made)
        elif made:
            words = Say(phrase("When you are sure, choose Fair or the loaded face."))
        numbers = data_table(
            [phrase("Face"), phrase("Rolls")], zip(FACES, counts, strict=True), title
        )
        return {
            "blocks": [
                Figure(bars, numbers),
                Dice(self.state["last"], made, count=1, colours=False),
                Choices(
                    VERDICTS.values(),
                    action,
                    phrase("Your verdict"),
                    chosen=VERDICTS.get(verdict, ""),
                ),
            ],
            "buttons": buttons if verdict or made < self._MOST else [],
            "say": words,
        }

    def _truth(self, made: int) -> Say:
        heavy, verdict = self.state["heavy"], list(VERDICTS).index(self.state["verdict"])
        truth = phrase("It was loaded to {face}.", face=heavy) if heavy else phrase("It was fair.")
        if verdict != heavy:
            return Say(sentences(truth, self._advice(verdict, made)))
        doubt = plural(
            "But {count} roll is too few to be sure.",
            "But {count} rolls are too few to be sure.",
            made,
        )
        return Say(sentences(phrase("Right!"), truth, doubt if made < 100 else ""), "right")

    def _advice(self, verdict: int, made: int) -> str:
        """After a wrong verdict. The sample is blamed only if its bars pointed that way."""
        counts, heavy = self.state["counts"], self.state["heavy"]
        tallest = [face for face in FACES if counts[face - 1] == max(counts)]
        if tallest == [heavy]:
            return phrase(
                "The bar for {face} is the tallest. Look for one that stays far ahead.", face=heavy
            )
        if verdict and verdict not in tallest:
            return phrase(
                "The bar for {face} is not the tallest. A loaded face comes up more often.",
                face=verdict,
            )
        if made < 200:
            return phrase(
                "A sample of {size} can mislead. Try a new die, and roll more.", size=made
            )
        if heavy:
            return phrase("Even this many rolls can hide it, though they seldom do.")
        return phrase("Even fair bars are uneven: look for one that stays far ahead.")
