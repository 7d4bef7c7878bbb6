"""What pupils might write for each exercise: each attempt is a function's body."""

from tests.lessons import later_attempts

RIGHT = later_attempts.RIGHT | {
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

WRONG = later_attempts.WRONG | {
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
