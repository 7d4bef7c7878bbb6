"""A school year of practice on all thirteen levels: the scheduler against uniform random drill.

    python tests/benchmarks/year.py [--pupils 10] [--seed 100]

The pupils are simulated, and the model is a guess: it says nothing of real children. They learn and
forget as in scheduler.py, with these additions.

* A pupil starts knowing the first few levels of the path. Any other fact starts at chance 0.15.
* Knowing the fact that a method leans on makes a fact up to half as quick again to learn.
* A sitting is 20 questions, five days a week. Uniform drill draws from every fact of every level.
* A fact is recalled in about 2.5 s once its trace is 0.8, and worked out in about 12 s before that.
  The counter takes about 20 s over every one. One answer in twenty takes four times as long.

Exits 1 if a target is missed.
"""

import argparse
import sys
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean

sys.path.insert(0, str(Path(__file__).parents[2]))

from shutbox_edu.sums import tuning
from shutbox_edu.sums.explanations import explain_fact
from shutbox_edu.sums.facts import EVERY_FACT, PATH, home_level
from shutbox_edu.sums.fluency import pace
from shutbox_edu.sums.memory import is_secure
from shutbox_edu.sums.sitting import Sums
from tests.benchmarks.scheduler import A_DAY, Kind, Pupil

SITTINGS, CHECKED_AT = 190, 100
HELPERS = {fact: explain_fact(fact).helper for fact in EVERY_FACT}
KINDS = {  # How many levels each knows at the start, and how they learn.
    "able": (13, Kind("able", 0, 0.15, 0.35, 4)),
    "able counter": (13, Kind("able counter", 0, 0.15, 0.35, 4)),
    "knows adding to 10": (3, Kind("typical", 0, 0.15, 0.35, 4)),
    "typical": (1, Kind("typical", 0, 0.15, 0.35, 4)),
    "slow, forgetful": (1, Kind("slow", 0, 0.15, 0.2, 2)),
}


class YearPupil(Pupil):
    def __init__(self, levels_known, kind, seed):
        super().__init__(kind, seed)
        unknown = [fact for fact in EVERY_FACT if home_level(fact) not in PATH[:levels_known]]
        self.trace, self.days = dict.fromkeys(unknown, 0.0), dict.fromkeys(unknown, 0)

    def gain(self, fact):
        helper = HELPERS[fact]
        return super().gain(fact) * (1 + 0.5 * (self.trace.get(helper, 1) if helper else 0))

    def seconds(self, fact):
        usual = 2.5 if self.trace.get(fact, 1) >= 0.8 else 12
        if "counter" in self.kind.name:
            usual = 20
        distracted = 4 if self.random.random() < 0.05 else 1
        return usual * distracted * self.random.lognormvariate(0, 0.35)

    def rest(self, sitting):
        """Sleep until the next sitting, and say how many nights that was."""
        nights = 3 if sitting % 5 == 0 else 1
        for _ in range(nights):
            self.sleep()
        return nights

    @property
    def known(self):
        return sum(self.chance(fact) >= 0.8 for fact in EVERY_FACT)


@dataclass
class Year:
    """Each list has an entry for each sitting."""

    places: list = field(default_factory=list)  # Along the path, from 1.
    news: list = field(default_factory=list)  # Facts met or secured.
    secure: list = field(default_factory=list)
    known: list = field(default_factory=list)
    right: float = 0
    recalled: float = 0  # The share of timed facts called "recalls", after 20 sittings.


def scheduled(pupil, seed):
    now, year = [datetime(2030, 1, 7, 12)], Year()
    sums = Sums(seed=seed, clock=lambda: now[0].timestamp())
    for sitting in range(1, SITTINGS + 1):
        for _ in range(A_DAY):
            question = sums.ask()
            seconds = pupil.seconds(question.fact)
            if not pupil.tries(question.fact):
                sums.answer(question.solution + 1, seconds)
            sums.answer(question.solution, seconds)
        memories = sums.memories
        year.places.append(PATH.index(sums.level) + 1)
        year.news.append(len(sums.tally.met) + len(sums.tally.secured))
        year.secure.append(sum(is_secure(each) for each in memories.values()))
        if sitting == 20:
            paces = [pace(*each, tuning.RECALL_SECONDS) for each in memories.items()]
            year.recalled = mean(each == "recalls" for each in paces if each)
        sums.next_sitting()
        now[0] += timedelta(days=pupil.rest(sitting))
        year.known.append(pupil.known)
    year.right = mean(pupil.results)
    return year


def uniform(pupil, seed):
    random, year = Random(f"drill {seed}"), Year()
    for sitting in range(1, SITTINGS + 1):
        for _ in range(A_DAY):
            pupil.tries(random.choice(EVERY_FACT))
        pupil.rest(sitting)
        year.known.append(pupil.known)
    year.right = mean(pupil.results)
    return year


def summed_up(ours, drill):
    at = CHECKED_AT - 1

    def both(measure, form):
        return " / ".join(format(mean(map(measure, years)), form) for years in (ours, drill))

    return {
        "place on the path after 1 sitting": mean(year.places[0] for year in ours),
        "after 100": mean(year.places[at] for year in ours),
        "after 190": mean(year.places[-1] for year in ours),
        "facts not yet secure after 100": mean(len(EVERY_FACT) - y.secure[at] for y in ours),
        "% of sittings 101 to 120 with news": 100
        * mean(bool(news) for year in ours for news in year.news[at + 1 : at + 21]),
        "% of timed facts called recalled": 100 * mean(year.recalled for year in ours),
        "facts 80% known after 100 / drill": both(lambda year: year.known[at], ".0f"),
        "after 190 / drill": both(lambda year: year.known[-1], ".0f"),
        "answered rightly / drill": both(lambda year: year.right, ".0%"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=10, help="simulated pupils of each kind")
    parser.add_argument("--seed", type=int, default=100, help="the first seed; tuning used 0 to 2")
    args = parser.parse_args()
    seeds, table = range(args.seed, args.seed + args.pupils), {}
    for name, pupil in KINDS.items():
        years = [[way(YearPupil(*pupil, s), s) for s in seeds] for way in (scheduled, uniform)]
        table[name] = summed_up(*years)
    print(f"Means of {args.pupils} simulated pupils. There are {len(EVERY_FACT)} facts.")
    print(f"{'':36}", *(f"{name:>19}" for name in table))
    for row in table["able"]:
        cells = (column[row] for column in table.values())
        print(f"{row:36}", *(f"{c:>19}" if isinstance(c, str) else f"{c:19.1f}" for c in cells))
    recalled = "% of timed facts called recalled"
    targets = {
        "A typical pupil has new work after 100 sittings": (
            table["typical"]["% of sittings 101 to 120 with news"] >= 80
        ),
        "An able pupil, counting or not, is at the top after one": all(
            table[name]["place on the path after 1 sitting"] >= 12.5
            for name in ("able", "able counter")
        ),
        "A counter is told from a recaller": (
            table["able counter"][recalled] <= 10 and table["able"][recalled] >= 90
        ),
    }
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    return int(not all(targets.values()))


if __name__ == "__main__":
    sys.exit(main())
