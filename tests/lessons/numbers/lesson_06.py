"""Every way two dice can land."""

from fractions import Fraction

from tests.lessons.numbers.checking import THROWS, Expect, numbers_in, sets

OTHERS = [
    {"rolls": 50, "rival_total": 11, "asked_total": 8, "last_total": 5},
    {"rival_total": 8, "asked_total": 3, "last_total": 9},
    {"rival_total": 12, "asked_total": 6, "last_total": 3},
]
UNSUITABLE = [
    {"rolls": 5},
    {"rival_total": 6},
    {"asked_total": 12},
    {"asked_total": 11},
    {"last_total": 12},
]
UNORDERED = {tuple(sorted(throw)) for throw in THROWS}
# How each choice ends: by the sets of tiles for the rival, and by the throws for 7.
HOW_OFTEN = {
    8: ("more often", "more often"),  # 6 sets to 5, and 6 throws to 5.
    9: ("more often", "more often"),  # 8 to 5, and 6 to 4.
    10: ("nearly twice as often", "twice as often"),  # 9 to 5, and 6 to 3.
    11: ("twice as often", "3 times as often"),  # 10 to 5, and 6 to 2.
    12: ("more often", "6 times as often"),  # 12 to 5, and 6 to 1.
}


def cells(total):
    return sum(sum(throw) == total for throw in THROWS)


def pairs(total):
    return sorted(pair for pair in UNORDERED if sum(pair) == total)


def expected(rolls, rival_total, asked_total, last_total):
    for_rival, for_seven = (len(sets(range(1, 10), total)) for total in (rival_total, 7))
    assert for_rival > for_seven and cells(rival_total) < cells(7)
    by_tiles, by_dice = HOW_OFTEN[rival_total]
    models = [len(UNORDERED), len(THROWS)]
    asked = cells(asked_total)
    mixed = [face for pair in pairs(asked_total) if len(set(pair)) == 2 for face in pair]
    as_many = len(pairs(last_total))
    (neighbour,) = (n for n in (last_total - 1, last_total + 1) if len(pairs(n)) == as_many)
    assert cells(neighbour) < cells(last_total)
    closest = pairs(last_total)[-1]
    chance, its_rival = (Fraction(cells(total), 36) for total in (last_total, neighbour))
    return {
        "outcomes": Expect([len({*map(sum, THROWS)}), 12, *models]),
        "splits": Expect([for_rival, rival_total, for_seven, 7]),
        "argument": Expect([*models, sum(red == blue for red, blue in THROWS)]),
        "trial": Expect([rolls]),
        "ours": Expect([rolls]),
        "verdict": Expect(models),
        "space": Expect([6, 36]),
        "first_chance": Expect(
            [asked_total, asked, 36, *mixed],
            [Fraction(asked, 36)],
            [
                Fraction(len(pairs(asked_total)), 36),
                Fraction(asked_total, 36),
                Fraction(asked, 36 - asked),
            ],
        ),
        "seven_or_rival": Expect(
            [rival_total, 7, cells(7), cells(rival_total), *numbers_in([by_dice])],
            [f"7, {by_dice}"],
            [f"{rival_total}, {by_tiles}", "They are equally likely"],
        ),
        "likeliest": Expect([max(range(2, 13), key=cells)]),
        "likelier": Expect(
            [last_total, neighbour, *closest, neighbour // 2], [last_total], [neighbour, "The same"]
        ),
        "last": Expect(
            [last_total, neighbour, *closest, chance, its_rival], [chance], [Fraction(as_many, 36)]
        ),
    }
