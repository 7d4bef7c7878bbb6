"""How a fact fades, and how asking it makes it last.

A fact's stability is the number of days after which the chance of recalling it is down to nine in
ten. The curve, and the idea that a harder recall does more good, are those of FSRS
(open-spaced-repetition). Its library is not used: it needs four grades where a child gives two, and
its weights were fitted to adults.
"""

from math import ceil

from shutbox_edu.sums import tuning

DUE = 0.1  # The chance of having forgotten a fact when its stability has run out.


def forgotten(days: float, stability: float) -> float:
    """The chance that it has been forgotten, so many days after it was last asked."""
    return 1 - float((1 + 19 / 81 * days / stability) ** -0.5)


def after_recall(stability: int, days: int, ease: float) -> int:
    """The nearer it was to being due, the more it gains. A second answer in a day gains nothing.

    `ease` is from 0 to 1: it is lower for a fact that the child has lately missed.
    """
    effort = min(forgotten(days, stability) / DUE, 1)
    return min(ceil(stability * (1 + tuning.GROWTH * ease * effort)), tuning.MOST_STABILITY)


def after_slip(stability: int) -> int:
    return max(1, round(stability * tuning.KEPT_AFTER_SLIP))
