"""A school year of practice: the scheduler against uniform random drill.

    python tests/benchmarks/year.py [--pupils 10] [--seed 200]

The pupils are simulated, as learners.py describes. A sitting is 20 questions, five days a week,
with seven weeks of holidays in the year. Uniform drill draws from every sum of every level. What is
known is counted just before the next sitting. Exits 1 if a target is missed.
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
from shutbox_edu.sums.facts import PATH, SUMS
from shutbox_edu.sums.fluency import pace
from shutbox_edu.sums.memory import is_secure
from shutbox_edu.sums.sitting import Sums
from tests.benchmarks.learners import FsrsPupil, Kind, TracePupil

CHECKED_AT = (50, 100, 190)
HOLIDAYS = {35: 7, 70: 14, 105: 7, 130: 14, 160: 7}  # Days, after these sittings.
MODELS = {"Trace": TracePupil, "FSRS": FsrsPupil}
KINDS = {
    "slow": Kind(1, slow=True),
    "typical": Kind(1),
    "knows adding to 10": Kind(3),
    "able": Kind(13),
    "able, but counts": Kind(13, counts=True),
}


@dataclass
class Year:
    known: list = field(default_factory=list)  # At each of CHECKED_AT.
    right: float = 0
    first_step: int = 0  # On the path, after one sitting.
    first_stars: int = 0  # Facts secure after 20.
    recalled: float = 0  # The share of timed facts called "recalls" by then.


def lived(pupil, sit):
    """`sit` is given the number and the time of each sitting."""
    now, year = datetime(2030, 1, 7, 12), Year()
    for sitting in range(1, max(CHECKED_AT) + 1):
        sit(sitting, now, year)
        nights = (3 if sitting % 5 == 0 else 1) + HOLIDAYS.get(sitting, 0)
        pupil.sleep(nights)
        now += timedelta(days=nights)
        if sitting in CHECKED_AT:
            year.known.append(pupil.known)
    year.right = mean(pupil.results)
    return year


def scheduled(pupil, seed):
    time = [0.0]
    sums = Sums(seed=seed, clock=lambda: time[0])

    def sit(sitting, now, year):
        time[0] = now.timestamp()
        for _ in range(tuning.SITTING):
            question = sums.ask()
            seconds = pupil.seconds(question.fact)
            time[0] += seconds
            if not pupil.tries(question.fact):
                sums.answer(question.solution + 1, seconds)
            sums.answer(question.solution, seconds)
        sums.next_sitting()
        if sitting == 1:
            year.first_step = PATH.index(sums.level)
        if sitting == 20:
            year.first_stars = sum(map(is_secure, sums.memories.values()))
            paces = [pace(*each, tuning.RECALL_SECONDS) for each in sums.memories.items()]
            year.recalled = mean(each == "recalls" for each in paces if each)

    return lived(pupil, sit)


def uniform(pupil, seed):
    random = Random(f"drill {seed}")
    return lived(
        pupil, lambda *_: [pupil.tries(random.choice(SUMS)) for _ in range(tuning.SITTING)]
    )


def averaged(years):
    known = [mean(each) for each in zip(*(year.known for year in years), strict=True)]
    others = {name: mean(vars(year)[name] for year in years) for name in [*vars(years[0])][1:]}
    return Year(known, **others)


def misses(model, kind, ours, drill):
    for sittings, mine, theirs in zip(CHECKED_AT, ours.known, drill.known, strict=True):
        if mine < theirs:
            yield f"behind drill at {sittings} sittings"
    if model == "FSRS" and kind in ("typical", "slow") and ours.known[1] < 1.15 * drill.known[1]:
        yield f"{ours.known[1] / drill.known[1]:.2f} times drill at 100 sittings, not 1.15"
    if KINDS[kind].knows < 13:  # An able pupil is right 98 times in 100, whatever is asked.
        if ours.right <= drill.right:
            yield "no more answers right than under drill"
        return
    if ours.first_step < 12.5:
        yield "not at the top after one sitting"
    if ours.recalled > 0.1 if KINDS[kind].counts else ours.recalled < 0.9:
        yield "counting is not told from recall"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=10, help="simulated pupils of each kind")
    parser.add_argument(
        "--seed", type=int, default=200, help="the first; those below were for tuning"
    )
    args = parser.parse_args()
    seeds, missed = range(args.seed, args.seed + args.pupils), []
    print(f"Facts known, of {len(SUMS)}: the kit / drill. Means of {args.pupils} simulated pupils.")
    print("| Model | Pupil |", *(f"After {n} |" for n in CHECKED_AT), "Right | Secure after 20 |")
    for model, pupil in MODELS.items():
        for name, kind in KINDS.items():
            ours, drill = (
                averaged([way(pupil(kind, seed), seed) for seed in seeds])
                for way in (scheduled, uniform)
            )
            known = (f"{a:.0f} / {b:.0f} |" for a, b in zip(ours.known, drill.known, strict=True))
            right = f"{ours.right:.0%} / {drill.right:.0%} | {ours.first_stars:.0f} |"
            print(f"| {model} | {name} |", *known, right, flush=True)
            missed += [
                f"MISSED: {model}, {name}: {why}" for why in misses(model, name, ours, drill)
            ]
    print(*missed or ["Every target is met."], sep="\n")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
