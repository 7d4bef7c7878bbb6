"""Fair six-sided dice."""

from collections.abc import Iterable
from random import Random

from shutbox_edu.rules.errors import ShutboxError, shown, whole

Faces = tuple[int, ...]

FACES = range(1, 7)


def generator(seed: int | None) -> Random:
    """A generator of one's own. Make it when it is needed, or a whole class would share it."""
    if seed is not None and (isinstance(seed, bool) or not isinstance(seed, int)):
        raise ShutboxError(f"The seed must be a whole number, like 1, not {shown(seed)}.")
    return Random(seed)


def throw(random: Random, dice: int = 2) -> Faces:
    # Python keeps only random() the same across versions, and seeded lessons rely on that.
    return tuple(int(random.random() * 6) + 1 for _ in range(dice))


def as_faces(faces: Iterable[object]) -> Faces:
    return tuple(whole(face, "The number on a die", 1, 6) for face in faces)
