"""The puzzles and robots that pupils design in lessons."""

from shutbox_edu.lessons.notebooks import catalogue
from tests.lessons.pupil import act

MAKE = catalogue.for_pupils()["make"]


def design(lesson, tiles, rolls):
    act(lesson, "tiles", picked=tiles)
    for roll in rolls:
        act(lesson, "roll", roll=roll)
    return act(lesson, "try")


def entered(first, second, mean):
    return {"rules": [first, second], "mean": mean}
