"""Simulated pupils, under two models of memory. Both are guesses, and say nothing of real children.

In both, a pupil starts knowing the first few levels of the path, and answers those with chance
0.98. Any other fact starts at 0.15, and rises towards 0.98 with how well it is remembered. A slip
is taught, by the kit and by drill alike. All kinds of question are equally hard.
"""

from dataclasses import dataclass
from math import exp
from random import Random

from shutbox_edu.sums.explanations import explain_fact
from shutbox_edu.sums.facts import PATH, SUMS, home_level

FLOOR, CEILING = 0.15, 0.98
HELPERS = {fact: explain_fact(fact).helper for fact in SUMS}


@dataclass(frozen=True)
class Kind:
    knows: int  # The last step of the path that they know at the start.
    slow: bool = False
    counts: bool = False  # They are right, but take about 20 s over everything.


class Pupil:
    def __init__(self, kind, seed):
        self.kind, self.random, self.results = kind, Random(seed), []
        self.unknown = {fact for fact in SUMS if PATH.index(home_level(fact)) > kind.knows}

    def chance(self, fact):
        return FLOOR + (CEILING - FLOOR) * (self.strength(fact) if fact in self.unknown else 1)

    def tries(self, fact):
        self.results.append(right := self.random.random() < self.chance(fact))
        self.learn(fact, right)
        return right

    def seconds(self, fact):
        """About 2.5 to recall, and 12 to work out. One in twenty takes four times as long."""
        usual = 20 if self.kind.counts else 2.5 if self.chance(fact) >= 0.814 else 12
        distracted = 4 if self.random.random() < 0.05 else 1
        return usual * distracted * self.random.lognormvariate(0, 0.35)

    @property
    def known(self):
        return sum(self.chance(fact) >= 0.8 for fact in SUMS)


class TracePupil(Pupil):
    """Each question closes 35% of the gap between a fact's trace and 1; for a slow pupil, 20%.

    That is halved if the fact was one of the last two asked, and is up to half as much again if
    its method leans on a known fact. A trace's half-life is 4 days, or 2 for a slow pupil, and
    doubles with each further day on which the fact is practised.
    """

    def __init__(self, kind, seed):
        super().__init__(kind, seed)
        self.trace, self.days = dict.fromkeys(self.unknown, 0.0), dict.fromkeys(self.unknown, 0)
        self.today = []

    def strength(self, fact):
        return self.trace[fact]

    def learn(self, fact, _right):
        if fact in self.unknown:
            gain = (0.2 if self.kind.slow else 0.35) / (2 if fact in self.today[-2:] else 1)
            helped = self.trace.get(HELPERS[fact], 1) if HELPERS[fact] else 0
            self.trace[fact] += gain * (1 + 0.5 * helped) * (1 - self.trace[fact])
        self.today.append(fact)

    def sleep(self, nights):
        for fact in self.unknown:
            self.days[fact] += fact in self.today
            half_life = (2 if self.kind.slow else 4) * 2 ** (self.days[fact] - 1)
            self.trace[fact] *= 0.5 ** (nights / half_life)
        self.today = []


class FsrsPupil(Pupil):
    """The memory of FSRS 5 (open-spaced-repetition), with its default weights.

    A first meeting is taken as a lapse, and a slow pupil's gains in stability are scaled by 0.4.
    """

    W = (
        *(0.40255, 1.18385, 3.173, 15.69105, 7.1949, 0.5345, 1.4604, 0.0046, 1.54575, 0.1192),
        *(1.01925, 1.9395, 0.11, 0.29605, 2.2698, 0.2315, 2.9898, 0.51655, 0.6621),
    )

    def __init__(self, kind, seed):
        super().__init__(kind, seed)
        self.met, self.day = {}, 0  # Each fact's stability, difficulty and last day.

    def strength(self, fact):
        if fact not in self.met:
            return 0
        stability, _, day = self.met[fact]
        return (1 + 19 / 81 * (self.day - day) / stability) ** -0.5

    def learn(self, fact, right):
        w, grade = self.W, 3 if right else 1
        if fact not in self.met:
            self.met[fact] = w[0], w[4], self.day
            return
        (before, difficulty, day), lost = self.met[fact], 1 - self.strength(fact)
        if day == self.day:
            after = before * exp(w[17] * (grade - 3 + w[18]))
        elif right:
            growth = exp(w[8]) * (11 - difficulty) * before ** -w[9] * (exp(w[10] * lost) - 1)
            after = before * (1 + growth)
        else:
            relearnt = w[11] * difficulty ** -w[12] * ((before + 1) ** w[13] - 1)
            after = min(relearnt * exp(w[14] * lost), before)
        if self.kind.slow and after > before:
            after = before + 0.4 * (after - before)
        difficulty -= w[6] * (grade - 3) * (10 - difficulty) / 9
        difficulty += w[7] * (w[4] - exp(3 * w[5]) + 1 - difficulty)
        self.met[fact] = after, min(max(difficulty, 1), 10), self.day

    def sleep(self, nights):
        self.day += nights
