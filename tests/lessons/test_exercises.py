"""Every check in every notebook refuses the usual mistakes, and accepts another right answer."""

import ast
from contextlib import redirect_stdout
from fractions import Fraction
from functools import cache
from io import StringIO
from textwrap import dedent
from typing import NamedTuple

import pytest

import shutbox_edu as sb
from shutbox_edu.lessons import check, solutions
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.solutions.inputs import LONGEST
from tests.lessons import compound_attempts
from tests.notebooks import kit_notebooks

# Each attempt is the body of the exercise's function.
RIGHT = compound_attempts.RIGHT | {
    "cells": "return max(6 - abs(total - 7), 0)",
    "chance_of": "return cells(total) / 36",
    "cells_of_three": """
        count = 0
        for red, blue in throws:
            if 1 <= total - red - blue <= 6:
                count += 1
        return count
    """,
    "share_of_sevens": "return sum(each == 7 for each in rolls) / len(rolls)",
    "after_a_seven": "return [later for first, later in zip(rolls, rolls[1:]) if first == 7]",
    "chance_of_no_seven": "return (1 - sb.chance(7)) ** times",
    "playable": "return sorted({sum(throw) for throw in throws - set(stuck_throws(tiles))})",
    "chance_stuck": "return len(stuck_throws(tiles)) / 36",
    "least_risk": """
        sizes = [len(stuck_throws(tiles)) for tiles in combinations(range(1, 10), count)]
        return sorted(sizes)[0] / 36
    """,
    "fewest_tiles": """
        moves.sort(key=len, reverse=True)
        return list(moves.pop())
    """,
    "deviation": """
        mean = sum(scores) / len(scores)
        return 2 * sum(score - mean for score in scores if score > mean) / len(scores)
    """,
    "expected": """
        total = 0
        for row in table:
            total += row[0] * row[1]
        return total
    """,
    "worth": "return tile * (6 - abs(tile - 7)) / 36",
    "worth_of_pair": "return sb.solve(pair, one_die='never').mean_score - (45 - sum(pair))",
    "chance_by_rule": """
        if len(tiles) == 0:
            return 1
        chosen = [max(moves(tiles, n), key=lambda m: m[::-1]) for n in THROWS if moves(tiles, n)]
        return sum(chance_by_rule(tiles - set(move)) for move in chosen) / 36
    """,
    "points_to_come": """
        total = 0
        for roll in THROWS:
            if moves(tiles, roll):
                total += roll + max(points_to_come(tiles - set(m)) for m in moves(tiles, roll))
        return total / 36
    """,
    "can_shut": """
        reached = {tiles}
        for total in rolls:
            reached = {after(each, move) for each in reached for move in moves(each, total)}
        return box() in reached
    """,
    "planner": """
        backwards = moves(tiles, rolls[0])[::-1]
        return max(backwards, key=lambda move: can_shut(rolls[1:], after(tiles, move)))
    """,
}

# Right too, though they break a tie, or take an input, in another way.
ALSO_RIGHT = {
    "cells": ["return [red + blue for red, blue in throws].count(total)"],
    "after_a_seven": ["return tuple(rolls[n + 1] for n in range(len(rolls) - 1) if rolls[n] == 7)"],
    "chance_of_no_seven": [
        "return (5 / 6) ** times",
        "return 5 / 6 if times == 1 else chance_of_no_seven(times - 1) * 5 / 6",
    ],
    "fewest_tiles": [
        "return min(reversed(moves), key=len)",
        "return min(moves, key=lambda move: (len(move), -max(move)))",
        "import random; random.shuffle(moves); return min(moves, key=len)",
    ],
    "worth": ["return expected([(tile, sb.chance(tile)), (0, 1 - sb.chance(tile))])"],
    "can_shut": [
        """
        if not tiles:
            return True
        if not rolls:
            return False
        total = rolls.pop(0)
        return any(can_shut(list(rolls), tiles - set(move)) for move in moves(tiles, total))
        """
    ],
    "planner": [
        """
        good = [move for move in moves(tiles, rolls[0]) if can_shut(rolls[1:], after(tiles, move))]
        return Random().choice(good or moves(tiles, rolls[0]))
        """
    ],
}

COMPARES_WITH_THE_FIRST = """
    best = moves[0]
    for move in moves:
        if len(move) < len(moves[0]):
            best = move
    return best
"""
REUSES_SHUT_TILES = "return sum(rolls) == sum(tiles) and all(moves(tiles, n) for n in rolls)"

WRONG = compound_attempts.WRONG | {
    "cells": [
        "return total - 1",
        "return 6 - abs(total - 7)",
        "return len(sb.ways(total))",
        "return sum(red + blue == total for red, blue in throws if red <= blue)",
        "return sum(red + blue == total for red, blue in throws if red != blue)",
        "return any(red + blue == total for red, blue in throws)",
        "return [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0, 0][total]",
    ],
    "chance_of": [
        "return Fraction(1, 11)",
        "return Fraction(total - 1, 36)",
        "return Fraction(6 - abs(total - 7), 36)",
        "return Fraction(cells(total), 21)",
        "return Fraction(cells(total), 36 - cells(total))",
        "return cells(total) // 36",
    ],
    "cells_of_three": [
        "return (total - 1) * (total - 2) // 2",
        "return 6 * cells(total)",
        "return sum(cells(total - green) for green in range(1, 6))",
        "return sum(cells(total - green) for green in range(7))",
        "return sum(cells(total - green) for green in range(1, total))",
        "return sum(red <= blue <= total - red - blue <= 6 for red, blue in throws)",
    ],
    "share_of_sevens": [
        "return rolls.count(7)",
        "return 1 / 6",
        "return rolls.count(7) / len(totals)",
        "return rolls.count(7) / len(set(rolls))",
        "return round(rolls.count(7) / len(rolls), 1)",
        "return rolls[:-1].count(7) / len(rolls)",
        "return sum(each >= 7 for each in rolls) / len(rolls)",
        "return round(rolls.count(7) / len(rolls), 3)",
    ],
    "after_a_seven": [
        "return [rolls[n] for n in range(len(rolls)) if rolls[n - 1] == 7]",
        "return [rolls[n + 1] for n in range(len(rolls)) if rolls[n] == 7]",
        "return [rolls[n - 1] for n in range(1, len(rolls)) if rolls[n] == 7]",
        "return [rolls[rolls.index(each) + 1] for each in rolls[:-1] if each == 7]",
        "return rolls[rolls.index(7) + 1 :]",
        "return [rolls[n] for n in range(1, len(rolls)) if rolls[n - 1] == 7][:3]",
        "return [b for a, b in zip(rolls, rolls[1:]) if a == 7 and b != 7]",
        "return list(dict.fromkeys(b for a, b in zip(rolls, rolls[1:]) if a == 7))",
    ],
    "chance_of_no_seven": [
        "return 5 / 6",
        "return 5 / 6 * times",
        "return 5 / 6**times",
        "return 1 - times / 6",
        "return 1 - (1 / 6) ** times",
        "return (10 / 11) ** times",
    ],
    "playable": [
        "return tiles",
        """
        from itertools import combinations
        made = {sum(some) for size in (1, 2, 3) for some in combinations(tiles, size)}
        return [total for total in range(2, 13) if total in made]
        """,
        "return [n for n in range(1, 13) if can_play(tiles, n)]",
        "return [n for n in range(2, 12) if can_play(tiles, n)]",
        "return [n for n in range(2, 46) if can_play(tiles, n)]",
        "return [n for n in range(2, 13) if not can_play(tiles, n)]",
        "return [n for n in range(2, 13) for way in sb.ways(n) if set(way) <= set(tiles)]",
        "return sorted({a + b for a in [0, *tiles] for b in tiles if a < b and 2 <= a + b <= 12})",
    ],
    "chance_stuck": [
        "return sb.chance(playable(tiles))",
        "return 1 - sb.chance(tiles)",
        "return 1 - sb.chance([*tiles, sum(tiles)])",
        "return 1 - len(playable(tiles)) / 11",
        "return 1 - len(playable(tiles)) / 36",
        "return sb.solve(tiles).chance_stuck",
    ],
    "least_risk": [
        "return max(map(chance_stuck, combinations(range(1, 10), count)))",
        "return min(map(chance_stuck, combinations(range(1, 10), 2)))",
        "return min(map(chance_stuck, combinations(range(1, 7), count)))",
        "return chance_stuck(min(combinations(range(1, 10), count)))",
        "return min(combinations(range(1, 10), count), key=chance_stuck)",
        "return chance_stuck([7, 6, 8, 5, 9, 4, 3, 2, 1][:count])",
        "return min(1 - sb.chance(tiles) for tiles in combinations(range(1, 10), count))",
    ],
    "fewest_tiles": [
        "return moves[0]",
        "return moves[1]",
        "return moves[-1]",
        "return moves[len(moves) // 2]",
        "return max(moves)",
        "return min(moves)",
        "return max(moves, key=max)",
        "return max(moves, key=len)",
        "return min(moves, key=sum)",
        "return min(len(move) for move in moves)",
        "return next(move for move in moves if len(move) <= 2)",
        "return min(moves[:4], key=len)",
        "return min(moves, key=len)[:3]",
        COMPARES_WITH_THE_FIRST,
        """
        best = moves[0]
        for before, move in zip(moves, moves[1:]):
            if len(move) < len(before):
                best = move
        return best
        """,
    ],
    "deviation": [
        "return sum(abs(score - 30) for score in scores) / len(scores)",
        "return (max(scores) - min(scores)) / 2",
        "return sum(score - sum(scores) / len(scores) for score in scores) / len(scores)",
        "return sum(abs(score - sum(scores) / len(scores)) for score in scores)",
        "return sum(abs(score - sum(scores) // len(scores)) for score in scores) / len(scores)",
        "return sum(abs(s - sorted(scores)[len(scores) // 2]) for s in scores) / len(scores)",
        "return sum(abs(s - (min(scores) + max(scores)) / 2) for s in scores) / len(scores)",
        "from statistics import pstdev; return pstdev(scores)",
        "return sum(abs(s - sum(scores) / len(scores)) for s in set(scores)) / len(scores)",
    ],
    "expected": [
        "return sum(value for value, chance in table) / len(table)",
        "return sum(value * chance for value, chance in table) / len(table)",
        "return sum(abs(value) * chance for value, chance in table)",
        "return sum(value * chance for value, chance in table[:2])",
        "return sum(value * chance for value, chance in dict(table).items())",
        "return table[0][0] * table[0][1]",
        "return sum(value * chance for value, chance in set(table))",
        "return sum(v * chance for v, chance in table) / sum(chance for v, chance in table)",
    ],
    "worth": [
        "return sb.chance(tile)",
        "return tile / 6",
        "return tile / 36",
        "return tile * (tile - 1) / 36",
        "return tile * (1 - sb.chance(tile))",
        "return 4 * sb.chance(tile)",
        "return tile * min(tile - 1, 4) / 36",
    ],
    "worth_of_pair": [
        "a, b = pair; return worth(a) + worth(b)",
        "a, b = pair; return worth(a) + worth(b) + worth(a + b)",
        "a, b = pair; return worth(a + b) + worth(a) + worth(b) + sb.chance(a) * worth(b)",
        "a, b = pair; return sb.chance(a) * (a + worth(b)) + sb.chance(b) * (b + worth(a))",
        "a, b = pair; return (a + b) * (sb.chance(a + b) + 2 * sb.chance(a) * sb.chance(b))",
    ],
    "chance_by_rule": [
        "return chance_to_shut(tiles)",
        "return chance(sum(tiles))",
        """
        chosen = [sb.highest_tile(moves(tiles, n)) for n in THROWS if moves(tiles, n)]
        return sum(chance_by_rule(after(tiles, move)) for move in chosen) / 36
        """,
        """
        chosen = [sb.highest_tile(moves(tiles, n)) for n in THROWS if moves(tiles, n)]
        return sum(chance_to_shut(after(tiles, move)) for move in chosen) / 36 if tiles else 1
        """,
        """
        chosen = [moves(tiles, n)[0] for n in THROWS if moves(tiles, n)]
        return sum(chance_by_rule(after(tiles, move)) for move in chosen) / 36 if tiles else 1
        """,
        """
        chosen = [max(moves(tiles, n)) for n in THROWS if moves(tiles, n)]
        return sum(chance_by_rule(after(tiles, move)) for move in chosen) / 36 if tiles else 1
        """,
    ],
    "points_to_come": [
        "return sum(tiles) * chance_to_shut(tiles)",
        "return sum(total * chance(total) for total in TOTALS if moves(tiles, total))",
        """
        chosen = [sb.highest_tile(moves(tiles, n)) for n in THROWS if moves(tiles, n)]
        return sum(sum(move) + points_to_come(after(tiles, move)) for move in chosen) / 36
        """,
        """
        options = [moves(tiles, n) for n in THROWS if moves(tiles, n)]
        chosen = [max(each, key=lambda m: chance_to_shut(after(tiles, m))) for each in options]
        return sum(sum(move) + points_to_come(after(tiles, move)) for move in chosen) / 36
        """,
        """
        gains = [(n, move) for n in THROWS for move in moves(tiles, n)]
        return sum(n + points_to_come(after(tiles, move)) for n, move in gains) / 36
        """,
    ],
    "can_shut": [
        "return True",
        "return sum(rolls) == 45",
        REUSES_SHUT_TILES,
        """
        if not rolls:
            return not tiles
        return any(can_shut(rolls[1:], after(tiles, move)) for move in moves(FULL_BOX, rolls[0]))
        """,
        """
        reached = {FULL_BOX}
        for total in rolls:
            reached = {after(each, move) for each in reached for move in moves(each, total)}
        return box() in reached
        """,
        "return shuts(highest_first, rolls)",
        "return sum(rolls) == 45 and (shuts(highest_first, rolls) or shuts(best_odds, rolls))",
        """
        if not rolls:
            return True
        return any(can_shut(rolls[1:], after(tiles, move)) for move in moves(tiles, rolls[0]))
        """,
        """
        if not rolls:
            return not tiles
        return all(can_shut(rolls[1:], after(tiles, move)) for move in moves(tiles, rolls[0]))
        """,
        """
        for move in moves(tiles, rolls[0]) if rolls else []:
            return can_shut(rolls[1:], after(tiles, move))
        return not tiles
        """,
        """
        if not rolls:
            return not tiles
        short = [move for move in moves(tiles, rolls[0]) if len(move) <= 2]
        return any(can_shut(rolls[1:], after(tiles, move)) for move in short)
        """,
    ],
    "planner": [
        "return highest_first(rolls, tiles)",
        "return best_odds(rolls, tiles)",
        "return list(max(moves(tiles, rolls[0]), key=lambda m: can_shut(rolls[1:], tiles - {*m})))",
        "return max(moves(FULL_BOX, rolls[0]), key=lambda m: can_shut(rolls[1:], tiles - {*m}))",
        "return moves(tiles, rolls[0])[-1]",
        "return max(moves(tiles, rolls[0]), key=lambda move: can_shut(rolls, after(tiles, move)))",
        "return max(moves(tiles, rolls[0]), key=lambda move: can_shut(rolls[1:], tiles))",
        """
        for move in moves(tiles, rolls[0]):
            if can_shut(rolls[1:], after(tiles, move)):
                return move
        """,
        """
        for move in moves(tiles, rolls[0]):
            if all(moves(after(tiles, move), total) for total in rolls[1:2]):
                return move
        return highest_first(rolls, tiles)
        """,
        """
        for move in moves(tiles, rolls[0]):
            if all(moves(after(tiles, move), total) for total in rolls[1:]):
                return move
        return highest_first(rolls, tiles)
        """,
    ],
}


class Exercise(NamedTuple):
    name: str
    earlier: tuple[str, ...]  # The code above the check, with the solutions to earlier exercises.
    stub: str
    check: str
    solution: str


def function_in(code):
    return next(node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef))


def exercises():
    """Each check comes between the pupil's unfinished function and the teacher's solution."""
    found = []
    for path in kit_notebooks():
        cells = [cell for cell in catalogue.read(path)["cells"] if cell["cell_type"] == "code"]
        code = [catalogue.source(cell) for cell in cells]
        for place, cell in enumerate(cells):
            if "check(" in code[place] and catalogue.TEACHER not in catalogue.tags(cell):
                stub, checking, solution = code[place - 1 : place + 2]
                name = function_in(stub).name
                found.append(Exercise(name, tuple(code[:place]), stub, checking, solution))
    return found


EXERCISES = exercises()
NAMED = {exercise.name: exercise for exercise in EXERCISES}
every_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.name)


@cache
def names_after(code):
    names = {}
    with redirect_stdout(StringIO()):
        exec("\n".join(code), names)
    return names


def written(exercise, body):
    function = function_in(exercise.stub)
    function.body = ast.parse(dedent(body)).body
    return ast.unparse(function)


def said_by(names, *cells):
    with redirect_stdout(StringIO()) as said:
        for cell in cells:
            exec(cell, names)
    return said.getvalue()


def verdict(exercise, body):
    """What the check says once the pupil has written this body for the function."""
    return said_by(dict(names_after(exercise.earlier)), written(exercise, body), exercise.check)


def notebook_at(exercise):
    """Its own names, since a function looks for an earlier one in those that it was made in."""
    names = {}
    said_by(names, *exercise.earlier)
    return names


def test_every_check_has_attempts_to_try():
    names = sorted(exercise.name for exercise in EXERCISES)
    assert names == sorted(RIGHT) == sorted(WRONG) == sorted(solutions.EXERCISES)
    assert all(len(attempts) >= 5 for attempts in WRONG.values())


@every_exercise
@pytest.mark.slow
def test_a_check_refuses_each_wrong_solution(exercise):
    for body in WRONG[exercise.name]:
        said = verdict(exercise, body)
        assert said.startswith("✗"), body
        assert "NameError" not in said, "The attempt has a typo, so it shows nothing."


@every_exercise
def test_a_check_accepts_the_teachers_solution_and_a_different_one(exercise):
    solved = function_in(exercise.solution)
    for body in (
        ast.unparse(solved.body),
        RIGHT[exercise.name],
        *ALSO_RIGHT.get(exercise.name, ()),
    ):
        said = verdict(exercise, body)
        assert said.startswith("✓"), said


@every_exercise
def test_a_check_cell_names_its_exercise_and_holds_no_answers(exercise):
    (statement,) = ast.parse(exercise.check).body
    assert [ast.unparse(each) for each in statement.value.args] == [
        exercise.name,
        repr(exercise.name),
    ]


@every_exercise
def test_the_inputs_are_distinct_quotable_and_the_same_every_time(exercise):
    calls = solutions.EXERCISES[exercise.name].calls
    assert calls() == calls() and len(set(map(repr, calls()))) == len(calls()) >= 9
    assert all(len(first) <= LONGEST for first, *_ in calls() if isinstance(first, list))


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        (
            "fewest_tiles",
            COMPARES_WITH_THE_FIRST,
            "fewest_tiles([(1, 2, 3), (6,), (1, 5)]) gives (1, 5), but should give (6,).",
        ),
        (
            "fewest_tiles",
            "return min(moves, key=len) if len(moves) < 3 else 0",
            "fewest_tiles([(1, 2, 3), (1, 5), (2, 4)]) gives 0, but should give (1, 5) or (2, 4).",
        ),
        ("can_shut", REUSES_SHUT_TILES, "can_shut([2, 2, 2], box(2, 4)) gives True"),
        (
            "chance_by_rule",
            f"if len(tiles) == 9: return 0\n{dedent(RIGHT['chance_by_rule'])}",
            "chance_by_rule(box(1, 2, 3, 4, 5, 6, 7, 8, 9)) gives 0",
        ),
    ],
)
def test_a_check_quotes_the_smallest_input_that_goes_wrong(name, body, words):
    assert words in verdict(NAMED[name], body)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("chance_of", "cells"),
        ("cells_of_three", "cells"),
        ("chance_stuck", "playable"),
        ("least_risk", "playable"),
        ("least_risk", "chance_stuck"),
        ("worth_of_pair", "worth"),
        ("planner", "can_shut"),
    ],
)
def test_a_right_function_is_not_blamed_for_a_wrong_or_unfinished_earlier_one(later, earlier):
    exercise, names = NAMED[later], notebook_at(NAMED[later])
    solved = ast.unparse(function_in(exercise.solution))
    verdicts = [
        said_by(names, written(NAMED[earlier], body), solved, exercise.check)
        for body in ("pass", *WRONG[earlier])
    ]
    blame = f"… {later} uses {earlier}, so mend that first. {earlier}("
    assert verdicts[0].startswith(blame)
    assert [said for said in verdicts if not said.startswith((blame, "✓"))] == []


def test_a_wrong_function_is_not_excused_by_an_earlier_one_that_it_does_not_use():
    planner = NAMED["planner"]
    said = said_by(notebook_at(planner), NAMED["can_shut"].stub, planner.stub, planner.check)
    assert said.startswith("✗ planner(")


def test_an_earlier_function_may_pass_its_own_check_and_still_be_the_one_at_fault():
    exercise, names = NAMED["least_risk"], notebook_at(NAMED["least_risk"])
    for_lists_only = written(NAMED["playable"], f"tiles.sort(); {RIGHT['playable']}")
    assert said_by(names, for_lists_only, NAMED["playable"].check).startswith("✓")
    own = names["playable"]
    said = said_by(names, ast.unparse(function_in(exercise.solution)), exercise.check)
    assert said.startswith("… least_risk looks right, but playable or chance_stuck fails")
    assert "'tuple' object has no attribute 'sort'" in said and names["playable"] is own


def test_a_cache_does_not_outlast_the_mending_of_an_earlier_exercise():
    exercise, names = NAMED["chance_of"], notebook_at(NAMED["chance_of"])
    cached = f"import functools\n@functools.cache\n{written(exercise, RIGHT['chance_of'])}"
    assert said_by(names, written(NAMED["cells"], "return 1"), cached, exercise.check)[0] == "…"
    assert said_by(names, written(NAMED["cells"], RIGHT["cells"]), exercise.check)[0] == "✓"


def test_only_the_call_that_goes_wrong_has_its_printing_shown(capsys):
    check(lambda number: print("Trying", number) or 1, {1: 1, 2: 2, 3: 3})
    assert capsys.readouterr().out.splitlines()[:-1] == ["Trying 2"]


def test_an_exercise_that_the_kit_lacks_is_refused():
    with pytest.raises(sb.ShutboxError, match="no exercise called 'cels'"):
        check(len, "cels")


def test_a_check_quotes_enough_of_two_lists_to_show_how_they_differ(capsys):
    check(lambda top: list(range(2, top)), {12: list(range(2, 13))})
    assert (
        "10, 11], but should give [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]" in capsys.readouterr().out
    )


def test_a_result_that_cannot_be_compared_does_not_stop_the_notebook(capsys):
    check(lambda _: Fraction(10**400), {1: 0.5})
    assert capsys.readouterr().out.startswith("✗")
