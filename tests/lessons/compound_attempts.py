"""What pupils might write for the exercises on compound events: each is a function's body."""

ODD = "odd, size = sum(tile % 2 for tile in bag), len(bag); "
WITH_FACE = "fits = [sum(throw) for throw in throws if face in throw]; "
WITH_TOTAL = "fits = [throw for throw in throws if sum(throw) == total]; "

RIGHT = {
    "chance_of_either": "return sum(sum(throw) in some + others for throw in throws) / 36",
    "chance_of_just_one": "return sb.chance(set(some) ^ set(others))",
    "chance_of_path": "return sb.chance(totals[0]) * chance_of_path(totals[1:]) if totals else 1",
    "rolls_needed": "return min(n for n in range(99) if 1 - (1 - sb.chance(total)) ** n > 0.5)",
    "chance_both_odd": "pairs = list(permutations(bag, 2)); "
    "return sum(a * b % 2 for a, b in pairs) / len(pairs)",
    "chance_second_odd": ODD + "return odd / size",
    "chance_after_peep": WITH_FACE + "return fits.count(total) / 11",
    "chance_of_face": WITH_TOTAL + "return len([t for t in fits if face in t]) / len(fits)",
}
WRONG = {
    "chance_of_either": [
        "return sb.chance(some) + sb.chance(others)",
        "return sb.chance(some) * sb.chance(others)",
        "return sb.chance(set(some) & set(others))",
        "return len(set(some + others)) / 11",
        "return 1 - (1 - sb.chance(some)) * (1 - sb.chance(others))",
    ],
    "chance_of_just_one": [
        "return sb.chance(some + others)",
        "return sb.chance(some) + sb.chance(others)",
        "return sb.chance(set(some) - set(others))",
        "return abs(sb.chance(some) - sb.chance(others))",
        "return 1 - sb.chance(set(some) & set(others))",
    ],
    "chance_of_path": [
        "return sum(sb.chance(total) for total in totals)",
        "return sb.chance(totals)",
        "return sb.chance(totals[-1])",
        "return sb.chance(totals[0]) ** len(totals)",
        "return (1 / 36) ** len(totals)",
    ],
    "rolls_needed": [
        "return round(0.5 / sb.chance(total))",
        "return int(0.5 / sb.chance(total)) + 1",
        "return round(1 / sb.chance(total))",
        "return max(n for n in range(99) if (1 - sb.chance(total)) ** n >= 0.5)",
        "return 4",
    ],
    "chance_both_odd": [
        ODD + "return (odd / size) ** 2",
        ODD + "return odd * (odd - 1) / size**2",
        ODD + "return odd * odd / (size * (size - 1))",
        ODD + "return odd / size + (odd - 1) / (size - 1)",
        ODD + "return (size - odd) * (size - odd - 1) / (size * (size - 1))",
    ],
    "chance_second_odd": [
        ODD + "return (odd - 1) / (size - 1)",
        ODD + "return odd / (size - 1)",
        ODD + "return odd * (odd - 1) / (size * (size - 1))",
        ODD + "return (2 * odd - 1) / (2 * size - 2)",
        "return 1 / 2",
    ],
    "chance_after_peep": [
        "return sb.chance(total)",
        "return (1 <= total - face <= 6) / 6",
        "return (1 <= total - face <= 6) * 2 / 11",
        WITH_FACE + "return fits.count(total) / 36",
        WITH_FACE + "return fits.count(total) / 12",
    ],
    "chance_of_face": [
        "return 11 / 36",
        WITH_FACE + "return fits.count(total) / 11",
        WITH_TOTAL + "return sum(face in throw for throw in fits) / 36",
        WITH_TOTAL + "return sum(red == face for red, _ in fits) / len(fits)",
        WITH_TOTAL + "return sum(throw.count(face) for throw in fits) / len(fits)",
    ],
}
