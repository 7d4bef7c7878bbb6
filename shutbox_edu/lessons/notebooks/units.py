"""The two units: their lessons in the order of teaching. A lesson's number is only its id."""

from typing import NamedTuple


class Week(NamedTuple):
    lesson: int
    sign: str  # On its card's tile, for a child who cannot read its title.
    practice: int | str  # A level of practice, or something else to do before the next lesson.


class Unit(NamedTuple):
    folder: str
    title: str
    advice: str
    stages: dict[str, list[Week]]  # A class takes one stage in a term.

    @property
    def weeks(self) -> list[Week]:
        return [week for weeks in self.stages.values() for week in weeks]


ADDING = Unit(
    "addition",
    "Adding and taking away",
    "Teach your class's stage, a lesson a week, with ten minutes of Practise sums on the other "
    "days. The dashboard's Sums tab can set each week's level as the class's focus.",
    {
        "Ages 4 to 6: Reception and Year 1, or Kindergarten": [
            Week(11, "•", 0),
            Week(1, "1+2", 1),
            Week(12, "=", 1),
            Week(13, "+1", 2),
            Week(14, "−", 6),
        ],
        "Ages 6 to 7: Year 2, or Grade 1": [
            Week(2, "6", 2),
            Week(3, "?", 3),
            Week(15, "+−", 6),
            Week(16, "4+4", 8),
            Week(17, "10", 7),
            Week(18, "•••", 7),
        ],
        "Ages 7 to 8: Year 3, or Grade 2": [
            Week(4, "8+5", 4),
            Week(19, "−5", 9),
            Week(20, "100", 12),
        ],
    },
)
PROBABILITY = Unit(
    "probability",
    "Probability",
    "Teach your class's stage, a lesson a week or as one block. The last stage needs the grid of "
    "36 outcomes, so if your pupils have not met it, begin with Every way two dice can land.",
    {
        "Ages 8 to 11: Years 4 to 6, or Grades 3 to 5": [
            Week(5, "7", "Race again with real dice and the tally sheet"),
            Week(21, "½", "Play, and say how likely each next roll is to move"),
        ],
        "Ages 11 to 13: Years 7 and 8, or Grades 6 and 7": [
            Week(6, "36", "Fill the grid sheet from memory"),
            Week(7, "%", "Roll real dice for the tally sheet"),
            Week(8, "1−", "Play, and work out the risk before each late roll"),
        ],
        "Ages 13 to 16: Years 9 to 11, or Grades 8 to 10": [
            Week(22, "&", "The lesson's sheet, then its Python exercises"),
            Week(23, "×", "The lesson's sheet, then its Python exercises"),
            Week(24, "5/9", "The lesson's sheet, then its Python exercises"),
            Week(25, "( | )", "The lesson's sheet, then its Python exercises"),
            Week(9, "{ }", "Write a robot in Python"),
            Week(10, "!", "Play, and choose a move before asking for the hint"),
            Week(26, "±", "Play the games that classmates have published"),
        ],
    },
)
UNITS = {unit.folder: unit for unit in (ADDING, PROBABILITY)}
