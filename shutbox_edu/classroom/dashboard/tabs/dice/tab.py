"""The class's fair dice, against theory."""

from shutbox_edu.classroom.dashboard.results import Plotted, class_dice
from shutbox_edu.classroom.dashboard.tab import Look, Tab


class DiceTab(Tab):
    button = (3, "Dice", "dice")

    def draw(self, look: Look) -> Plotted:
        return class_dice(look)
