"""Games for the kitchen table: one with buttons for a fact, and one with dice for a level."""

from typing import NamedTuple

from shutbox_edu.sums.facts import Fact, is_half, is_taking, parts_of


class Game(NamedTuple):
    name: str
    rules: str


DICE_GAMES = {
    1: Game(
        "Make five",
        "Take turns to roll a die, rolling again for a 5 or a 6. Hold up that many fingers on one "
        "hand, and say how many more make 5. A right answer wins a button. The first to five wins.",
    ),
    2: Game(
        "Higher total",
        "Each roll two dice, rolling any 6 again. Start from the larger number and say your "
        "total. The higher total wins a button. The first to five buttons wins.",
    ),
    3: Game(
        "Make ten",
        "Each write down 4, 5, 6, 7, 8 and 9. Take turns to roll a die, and cross out the number "
        "that goes with it to make 10. The first to cross out all six wins.",
    ),
    6: Game(
        "Mind the gap",
        "Take turns to roll two dice. Take the smaller number from the larger, say the whole "
        "sum, and win that many buttons. The first to ten buttons wins.",
    ),
    7: Game(
        "Ten and a die",
        "Each write down the numbers from 11 to 16. Take turns to roll a die, add it to 10, and "
        "cross out the answer. The first to cross out all six wins.",
    ),
    8: Game(
        "Double it",
        "Roll two dice in secret, rolling any 6 again. Double their total and say only the "
        "answer. The other player halves it to find your total. Then swap.",
    ),
    4: Game(
        "Over the ten",
        "Start at 9, roll a die and add it. For a 4, say: “9 and 1 make 10, and 3 more "
        "make 13.” The higher total wins a button. Play again from 8, then from 7.",
    ),
    9: Game(
        "Down past ten",
        "Start at 13, roll a die and take it away. For a 5, say: “13 take away 3 is 10, and 2 "
        "less is 8.” The lower answer wins a button. Try it from 11, 12 and 14.",
    ),
    5: Game(
        "Shut the box",
        "Write down the numbers from 1 to 9. Roll two dice, and cover any numbers that add up to "
        "their total. Roll until you are stuck. Can you cover them all?",
    ),
    10: Game(
        "Make twenty",
        "Take turns to roll three dice and add them. Say how many more make 20, and check it "
        "together. Whoever needs fewer wins a button. The first to five buttons wins.",
    ),
    11: Game(
        "Dice of tens",
        "Each dot is worth ten, so a 3 is 30. Roll two dice, rolling any 6 again. Add them, then "
        "take the smaller from the larger. Win a button for each right answer.",
    ),
    12: Game(
        "Race to 100",
        "Both start at 50. Take turns to roll a die and add it to your score, out loud. The first "
        "to reach or pass 100 wins. Then race from 100 back to 50, taking away.",
    ),
    13: Game(
        "Make a hundred",
        "Roll two dice to make a number: a 3 and a 5 make 35 or 53. Say how many more make 100. "
        "Whoever needs fewer wins a button. The first to five buttons wins.",
    ),
}


def button_game(fact: Fact) -> Game:
    """It acts out this very fact."""
    first, second = parts_of(fact)
    if is_taking(fact):
        return _taking(first + second, first)
    if is_half(fact) or 5 < first == second <= 10:
        return Game(
            "Fair shares",
            f"Share {2 * first} buttons between two plates. Say together: “Half of {2 * first} is "
            f"{first}. Double {first} is {2 * first}.” Then cover one plate and ask how many "
            "there are in all.",
        )
    return _adding(first, second)


def _adding(small: int, large: int) -> Game:
    total = small + large
    if small == 0:
        return Game(
            "The empty hand",
            f"Hide buttons in your fists: {large} in one, and none in the other. Open one, then "
            f"the other. How many in all? Say together: “{large} and 0 make {large}.” Then swap.",
        )
    if small % 10 == large % 10 == 0:
        return Game(
            "Buttons worth ten",
            f"Each button is worth ten. Put {large // 10} on one plate and {small // 10} on "
            f"another, and count them in tens. Say together: “{large} and {small} make {total}.” "
            "Then cover a plate and ask what it is worth.",
        )
    if total == 100:
        return Game(
            "Up to a hundred",
            f"Use spoons for tens and buttons for ones, and lay out {large}. Ask your child to "
            f"add buttons up to the next ten, then any spoons needed for 100. They will have "
            f"added {small}.",
        )
    if large > 20:
        return Game(
            "Tens and ones",
            f"Use spoons for tens and buttons for ones, and lay out {large}. Add {small} more "
            "buttons. Whenever there are ten buttons, swap them for a spoon. Say together: "
            f"“{large} and {small} make {total}.”",
        )
    if total <= 10 or total == 20:
        return Game(
            "Under the cup",
            f"Count out {total} buttons together. Hide {small} under a cup, leaving {large} on "
            f"show. How many are hiding? Look, and say together: “{large} and {small} make "
            f"{total}.” Then let your child hide some.",
        )
    if large == 10:
        return Game(
            "Ten and some more",
            f"Lay out 10 buttons in two rows of five, with {small} more beside them. Ask how many "
            f"there are, without counting the ten again. Say together: “10 and {small} make "
            f"{total}.”",
        )
    return Game(
        "Fill the ten",
        f"Draw two rows of five squares. Put {large} buttons in them, and {small} beside. Ask "
        f"your child to fill the squares up, which leaves {total - 10} over. Say together: "
        f"“{large} and {small} make {total}.”",
    )


def _taking(whole: int, taken: int) -> Game:
    left = whole - taken
    said = f"“{whole} take away {taken} is {left}.”"
    if whole % 10 == taken % 10 == 0:
        return Game(
            "Buttons worth ten",
            f"Each button is worth ten. Lay out {whole // 10} and count them in tens. Slide "
            f"{taken // 10} away, and ask what the rest are worth. Say together: {said}",
        )
    if whole > 20:
        return Game(
            "Tens and ones",
            f"Use spoons for tens and buttons for ones, and lay out {whole}. Take {taken} buttons "
            f"away. If you run out, swap a spoon for ten buttons. Say together: {said}",
        )
    if whole <= 10:
        return Game(
            "The hungry teddy",
            f"Count out {whole} buttons and cover them with a cloth. A teddy takes {taken} out. "
            f"How many are left? Look, and say together: {said} Then let your child be the teddy.",
        )
    if taken == 10:
        return Game(
            "Ten and some more",
            f"Lay out 10 buttons in two rows of five, with {left} more beside them. Sweep the ten "
            f"away in one go, and ask how many are left. Say together: {said}",
        )
    return Game(
        "Back to ten",
        f"Lay out 10 buttons in two rows of five, with {whole - 10} more beside them. Ask your "
        f"child to take {taken} away, starting with those beside the ten. Say together: {said}",
    )
