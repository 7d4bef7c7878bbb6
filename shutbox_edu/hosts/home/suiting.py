"""What the home page puts first for each age. The rest is always one press away."""

from shutbox_edu.records.ages import AGES

OUTGROWS_TOYS = 11


def is_older(age: int | None) -> bool:
    """Lessons then come first, and the shelf is put away."""
    return age is not None and age >= OUTGROWS_TOYS


def ages_suited(lesson: range, course: list[range], oldest: int) -> list[int]:
    """From a year before the lesson's own ages, to a year after its course's.

    Earlier lessons stay, as later ones build on them. Nobody outgrows the `oldest` course.
    """
    last = max(ages[-1] for ages in course)
    return [age for age in AGES if lesson[0] - 1 <= age and min(age, oldest) <= last + 1]
