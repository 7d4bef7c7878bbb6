"""The kit's Python exercises. They are here so that a pupil's notebook holds no solution.

Copied notebooks ask for an exercise by its name, so a name is never changed or taken away.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from shutbox_edu.lessons.solutions import compound_events as compound
from shutbox_edu.lessons.solutions import inputs, models


@dataclass(frozen=True)
class Exercise:
    model: Callable[..., Any]
    calls: Callable[[], inputs.Calls]
    earlier: tuple[str, ...] = ()  # The exercises above it that a solution may call.
    ties: bool = False  # The model gives a list of every right answer.
    exact: bool = False  # A list will not do for a tuple.


EXERCISES = {
    "cells": Exercise(models.cells, partial(inputs.totals, 2)),
    "chance_of": Exercise(models.chance_of, partial(inputs.totals, 2), ("cells",)),
    "cells_of_three": Exercise(
        models.cells_of_three, partial(inputs.totals, 3), ("cells", "chance_of")
    ),
    "share_of_sevens": Exercise(models.share_of_sevens, inputs.rolls),
    "after_a_seven": Exercise(models.after_a_seven, inputs.rolls, ("share_of_sevens",)),
    "chance_of_no_seven": Exercise(models.chance_of_no_seven, partial(inputs.numbers, 1, 30)),
    "playable": Exercise(models.playable, inputs.tile_lists),
    "chance_stuck": Exercise(models.chance_stuck, inputs.tile_lists, ("playable",)),
    "least_risk": Exercise(
        models.least_risk, partial(inputs.numbers, 1, 9), ("playable", "chance_stuck")
    ),
    "chance_of_either": Exercise(compound.chance_of_either, compound.two_events),
    "chance_of_just_one": Exercise(
        compound.chance_of_just_one, compound.two_events, ("chance_of_either",)
    ),
    "chance_of_path": Exercise(compound.chance_of_path, compound.paths),
    "rolls_needed": Exercise(compound.rolls_needed, partial(inputs.numbers, 2, 12)),
    "chance_both_odd": Exercise(compound.chance_both_odd, compound.bags),
    "chance_second_odd": Exercise(compound.chance_second_odd, compound.bags, ("chance_both_odd",)),
    "chance_after_peep": Exercise(compound.chance_after_peep, compound.totals_and_faces),
    "chance_of_face": Exercise(
        compound.chance_of_face, compound.faces_and_totals, ("chance_after_peep",)
    ),
    "fewest_tiles": Exercise(models.shortest_moves, inputs.move_lists, ties=True),
    "deviation": Exercise(models.deviation, inputs.scores),
    "expected": Exercise(models.expected, inputs.tables),
    "worth": Exercise(models.worth, partial(inputs.numbers, 1, 9), ("expected",)),
    "worth_of_pair": Exercise(models.worth_of_pair, inputs.pairs, ("expected", "worth")),
    "chance_by_rule": Exercise(models.chance_by_rule, inputs.positions),
    "points_to_come": Exercise(models.points_to_come, inputs.positions, ("chance_by_rule",)),
    "can_shut": Exercise(models.can_shut, inputs.deals),
    # The notebook's referee takes a move only as a tuple.
    "planner": Exercise(models.planned_moves, inputs.turns, ("can_shut",), ties=True, exact=True),
}
