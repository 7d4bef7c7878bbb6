"""Questions needed to master the 45 facts: the scheduler against uniform random drill.

    python tests/benchmarks/scheduler.py [--pupils 40] [--seed 100] [--placement]

year.py does the same for the whole path of thirteen levels.

The pupils are simulated, and the model is a guess: it says nothing of real children.

* A pupil answers a fact that they know with chance 0.98. Any other starts at a low chance and
  rises towards 0.98 with its trace, a number from 0 to 1.
* Every question, right or wrong, closes part of the gap between the trace and 1, since a slip is
  taught in both drills. The gain is halved if the fact was one of the last two asked.
* Overnight a trace fades. Its half-life doubles with each further day on which it is practised.
* Both drills ask 20 questions a day, and all kinds of question are equally hard.
* Mastery is judged each morning from the true chances, which neither drill can see, in two ways:
  every fact at 0.8 or more, and a mean of 0.95 or more.
"""

import argparse
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from statistics import mean

from shutbox_edu.sums.facts import FACTS
from shutbox_edu.sums.sitting import Sums

CEILING = 0.98
A_DAY = 20
MOST_DAYS = 400
GOALS = {
    "every fact 0.8": lambda chances: min(chances) >= 0.8,
    "mean 0.95": lambda chances: mean(chances) >= 0.95,
}


@dataclass(frozen=True)
class Kind:
    name: str
    unknown: int  # How many facts are not known. They tend to be those with larger parts.
    start: float  # The chance of getting one of those right at first.
    gain: float
    half_life: float  # In days, after the first day's practice.


KINDS = [
    Kind("a few gaps", 6, 0.25, 0.35, 4),
    Kind("half known", 20, 0.25, 0.35, 4),
    Kind("slow, forgetful", 20, 0.25, 0.2, 2),
    Kind("counts on fingers", 30, 0.6, 0.35, 4),
    Kind("beginner", 39, 0.25, 0.35, 4),
]


class Pupil:
    def __init__(self, kind, seed):
        self.kind, self.random = kind, Random(seed)
        hardest = sorted(FACTS, key=lambda fact: -sum(fact) + self.random.gauss(0, 2))
        self.trace = dict.fromkeys(hardest[: kind.unknown], 0.0)
        self.days = dict.fromkeys(self.trace, 0)
        self.today, self.results = [], []

    def chance(self, fact):
        return self.kind.start + (CEILING - self.kind.start) * self.trace.get(fact, 1)

    def gain(self, fact):
        return self.kind.gain / (2 if fact in self.today[-2:] else 1)

    def tries(self, fact):
        self.results.append(self.random.random() < self.chance(fact))
        if fact in self.trace:
            self.trace[fact] += self.gain(fact) * (1 - self.trace[fact])
        self.today.append(fact)
        return self.results[-1]

    def sleep(self):
        for fact in self.trace:
            self.days[fact] += fact in self.today
            self.trace[fact] *= 0.5 ** (1 / (self.kind.half_life * 2 ** (self.days[fact] - 1)))
        self.today = []


def uniform(pupil, seed):
    random = Random(f"drill {seed}")
    while True:
        for _ in range(A_DAY):
            pupil.tries(random.choice(FACTS))
        yield


def placed(pupil, seed):
    return scheduled(pupil, seed, level=None)


def scheduled(pupil, seed, level=5):
    now = [datetime(2030, 1, 1, 12)]
    sums = Sums(level=level, seed=seed, clock=lambda: now[0].timestamp())
    while True:
        for _ in range(A_DAY):
            question = sums.ask()
            if not pupil.tries(question.fact):
                sums.answer(question.solution + 1)
            sums.answer(question.solution)
        now[0] += timedelta(days=1)
        yield


def study(drill, kind, seed):
    """The questions asked before each goal was met, and the share answered rightly."""
    pupil, met = Pupil(kind, seed), {}
    for day, _ in enumerate(drill(pupil, seed), 1):
        pupil.sleep()
        chances = [pupil.chance(fact) for fact in FACTS]
        met = {name: day * A_DAY for name, goal in GOALS.items() if goal(chances)} | met
        if len(met) == len(GOALS):
            return met | {"right": mean(pupil.results), "early": mean(pupil.results[:100])}
        if day == MOST_DAYS:
            raise SystemExit(f"{drill.__name__}: {kind.name} not mastered in {MOST_DAYS} days")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=40, help="simulated pupils of each kind")
    parser.add_argument("--seed", type=int, default=100, help="the first seed; tuning used 0 to 7")
    parser.add_argument("--placement", action="store_true", help="do not start at level 5")
    args = parser.parse_args()
    drills = (placed if args.placement else scheduled, uniform)
    seeds = range(args.seed, args.seed + args.pupils)
    print(f"Means of {args.pupils} simulated pupils a row, as scheduler / uniform drill")
    print(f"{'':18}", *(f"{name:>22}" for name in [*GOALS, "right", "right in first 100"]))
    for kind in KINDS:
        runs = [[study(drill, kind, seed) for seed in seeds] for drill in drills]
        ours, base = ({key: mean(run[key] for run in rows) for key in rows[0]} for rows in runs)
        cells = [
            f"{ours[key]:.0f} / {base[key]:.0f} = {ours[key] / base[key]:.2f}" for key in GOALS
        ]
        cells += [f"{ours[key]:.0%} / {base[key]:.0%}" for key in ("right", "early")]
        print(f"{kind.name:18}", *(f"{cell:>22}" for cell in cells))


if __name__ == "__main__":
    main()
