"""Fair dice, which have six sides unless the rules are changed."""

from collections.abc import Iterable
from random import Random

from shutbox_edu.rules.errors import ShutboxError, shown, whole

Faces = tuple[int, ...]

FACES = range(1, 7)
SIDES = len(FACES)
FEWEST_SIDES, MOST_SIDES = 4, 12
MOST_DICE = 3


def generator(seed: int | None) -> Random:
    """A generator of one's own. Make it when it is needed, or a whole class would share it."""
    if seed is not None and (isinstance(seed, bool) or not isinstance(seed, int)):
        raise ShutboxError(f"The seed must be a whole number, like 1, not {shown(seed)}.")
    return Random(seed)


def throw(random: Random, dice: int = 2, sides: int = SIDES) -> Faces:
    # Python keeps only random() the same across versions, and seeded lessons rely on that.
    return tuple(int(random.random() * sides) + 1 for _ in range(dice))


def as_faces(faces: Iterable[object], sides: int = SIDES) -> Faces:
    return tuple(whole(face, "The number on a die", 1, sides) for face in faces)


def as_dice(dice: object, sides: object) -> tuple[int, int]:
    """How many dice there are, and how many sides each has."""
    count = whole(dice, "The number of dice", 1, MOST_DICE)
    return count, whole(sides, "The number of sides", FEWEST_SIDES, MOST_SIDES)
