"""Games for the kitchen table: one with buttons for a fact, and one with dice for a level."""

from typing import NamedTuple

from shutbox_edu.language import phrase, plural
from shutbox_edu.sums.facts import COUNTING, Fact, is_half, is_taking, parts_of


class Game(NamedTuple):
    name: str
    rules: str


DICE_GAMES = {
    0: Game(
        phrase("Who has more?"),
        phrase(
            "Each roll a die, say how many dots it has, and count out that many buttons. Line "
            "them up in pairs. Who has more? Who has fewer?"
        ),
    ),
    1: Game(
        phrase("Make five"),
        phrase(
            "Take turns to roll a die, rolling again for a 5 or a 6. Hold up that many "
            "fingers on one hand, and say how many more make 5. A right answer wins a button. "
            "The first to five wins."
        ),
    ),
    2: Game(
        phrase("Higher total"),
        phrase(
            "Each roll two dice, rolling any 6 again. Start from the larger number and say "
            "your total. The higher total wins a button. The first to five buttons wins."
        ),
    ),
    3: Game(
        phrase("Make ten"),
        phrase(
            "Each write down 4, 5, 6, 7, 8 and 9. Take turns to roll a die, and cross out the "
            "number that goes with it to make 10. The first to cross out all six wins."
        ),
    ),
    6: Game(
        phrase("Mind the gap"),
        phrase(
            "Take turns to roll two dice. Take the smaller number from the larger, say the "
            "whole sum, and win that many buttons. The first to ten buttons wins."
        ),
    ),
    7: Game(
        phrase("Ten and a die"),
        phrase(
            "Each write down the numbers from 11 to 16. Take turns to roll a die, add it to "
            "10, and cross out the answer. The first to cross out all six wins."
        ),
    ),
    8: Game(
        phrase("Double it"),
        phrase(
            "Roll two dice in secret, rolling any 6 again. Double their total and say only "
            "the answer. The other player halves it to find your total. Then swap."
        ),
    ),
    4: Game(
        phrase("Over the ten"),
        phrase(
            "Start at 9, roll a die and add it. For a 4, say: “9 and 1 make 10, and 3 more "
            "make 13.” The higher total wins a button. Play again from 8, then from 7."
        ),
    ),
    9: Game(
        phrase("Down past ten"),
        phrase(
            "Start at 13, roll a die and take it away. For a 5, say: “13 take away 3 is 10, "
            "and 2 less is 8.” The lower answer wins a button. Try it from 11, 12 and 14."
        ),
    ),
    5: Game(
        phrase("Shut the box"),
        phrase(
            "Write down the numbers from 1 to 9. Roll two dice, and cover any numbers that "
            "add up to their total. Roll until you are stuck. Can you cover them all?"
        ),
    ),
    10: Game(
        phrase("Make twenty"),
        phrase(
            "Take turns to roll three dice and add them. Say how many more make 20, and check "
            "it together. Whoever needs fewer wins a button. The first to five buttons wins."
        ),
    ),
    11: Game(
        phrase("Dice of tens"),
        phrase(
            "Each dot is worth ten, so a 3 is 30. Roll two dice, rolling any 6 again. Add "
            "them, then take the smaller from the larger. Win a button for each right answer."
        ),
    ),
    12: Game(
        phrase("Race to 100"),
        phrase(
            "Both start at 50. Take turns to roll a die and add it to your score, out loud. "
            "The first to reach or pass 100 wins. Then race from 100 back to 50, taking away."
        ),
    ),
    13: Game(
        phrase("Make a hundred"),
        phrase(
            "Roll two dice to make a number: a 3 and a 5 make 35 or 53. Say how many more "
            "make 100. Whoever needs fewer wins a button. The first to five buttons wins."
        ),
    ),
}


def button_game(fact: Fact) -> Game:
    """It acts out this very fact."""
    if fact in COUNTING:
        return Game(
            phrase("Feed the teddy"),
            phrase(
                "Write {number} on a card: it is how many buttons a teddy wants. Your child moves "
                "them to its plate one at a time, counting aloud. Then ask: “How many?”",
                number=fact[1],
            ),
        )
    first, second = parts_of(fact)
    if is_taking(fact):
        return _taking(first + second, first)
    if is_half(fact) or 5 < first == second <= 10:
        return Game(
            phrase("Fair shares"),
            plural(
                "Share {count} button between two plates. Say together: “Half of {count} is "
                "{half}. Double {half} is {count}.” Then cover one plate and ask how many there "
                "are in all.",
                "Share {count} buttons between two plates. Say together: “Half of {count} is "
                "{half}. Double {half} is {count}.” Then cover one plate and ask how many there "
                "are in all.",
                2 * first,
                half=first,
            ),
        )
    return _adding(first, second)


def _adding(small: int, large: int) -> Game:
    total = small + large
    numbers = {"small": small, "large": large, "total": total}
    if small == 0:
        return Game(
            phrase("The empty hand"),
            phrase(
                "Hide buttons in your fists: {large} in one, and none in the other. Open one, "
                "then the other. How many in all? Say together: “{large} and 0 make {large}.” "
                "Then swap.",
                **numbers,
            ),
        )
    if small % 10 == large % 10 == 0:
        return Game(
            phrase("Buttons worth ten"),
            phrase(
                "Each button is worth ten. Put {large_tens} on one plate and {small_tens} on "
                "another, and count them in tens. Say together: “{large} and {small} make "
                "{total}.” Then cover a plate and ask what it is worth.",
                large_tens=large // 10,
                small_tens=small // 10,
                **numbers,
            ),
        )
    if total == 100:
        return Game(
            phrase("Up to a hundred"),
            phrase(
                "Use spoons for tens and buttons for ones, and lay out {large}. Ask your child to "
                "add buttons up to the next ten, then any spoons needed for 100. They will have "
                "added {small}.",
                **numbers,
            ),
        )
    if large > 20:
        return Game(
            phrase("Tens and ones"),
            plural(
                "Use spoons for tens and buttons for ones, and lay out {large}. Add {count} more "
                "button. Whenever there are ten buttons, swap them for a spoon. Say together: "
                "“{large} and {small} make {total}.”",
                "Use spoons for tens and buttons for ones, and lay out {large}. Add {count} more "
                "buttons. Whenever there are ten buttons, swap them for a spoon. Say together: "
                "“{large} and {small} make {total}.”",
                small,
                **numbers,
            ),
        )
    if total <= 10 or total == 20:
        return Game(
            phrase("Under the cup"),
            plural(
                "Count out {count} button together. Hide {small} under a cup, leaving {large} on "
                "show. How many are hiding? Look, and say together: “{large} and {small} make "
                "{total}.” Then let your child hide some.",
                "Count out {count} buttons together. Hide {small} under a cup, leaving {large} on "
                "show. How many are hiding? Look, and say together: “{large} and {small} make "
                "{total}.” Then let your child hide some.",
                total,
                **numbers,
            ),
        )
    if large == 10:
        return Game(
            phrase("Ten and some more"),
            phrase(
                "Lay out 10 buttons in two rows of five, with {small} more beside them. Ask how "
                "many there are, without counting the ten again. Say together: “10 and {small} "
                "make {total}.”",
                **numbers,
            ),
        )
    return Game(
        phrase("Fill the ten"),
        plural(
            "Draw two rows of five squares. Put {count} button in them, and {small} beside. "
            "Ask your child to fill the squares up, which leaves {over} over. Say together: "
            "“{large} and {small} make {total}.”",
            "Draw two rows of five squares. Put {count} buttons in them, and {small} beside. "
            "Ask your child to fill the squares up, which leaves {over} over. Say together: "
            "“{large} and {small} make {total}.”",
            large,
            over=total - 10,
            **numbers,
        ),
    )


def _taking(whole: int, taken: int) -> Game:
    numbers = {"whole": whole, "taken": taken, "left": whole - taken}
    if whole % 10 == taken % 10 == 0:
        return Game(
            phrase("Buttons worth ten"),
            phrase(
                "Each button is worth ten. Lay out {whole_tens} and count them in tens. Slide "
                "{taken_tens} away, and ask what the rest are worth. Say together: “{whole} take "
                "away {taken} is {left}.”",
                whole_tens=whole // 10,
                taken_tens=taken // 10,
                **numbers,
            ),
        )
    if whole > 20:
        return Game(
            phrase("Tens and ones"),
            plural(
                "Use spoons for tens and buttons for ones, and lay out {whole}. Take {count} "
                "button away. If you run out, swap a spoon for ten buttons. Say together: "
                "“{whole} take away {taken} is {left}.”",
                "Use spoons for tens and buttons for ones, and lay out {whole}. Take {count} "
                "buttons away. If you run out, swap a spoon for ten buttons. Say together: "
                "“{whole} take away {taken} is {left}.”",
                taken,
                **numbers,
            ),
        )
    if whole <= 10:
        return Game(
            phrase("The hungry teddy"),
            plural(
                "Count out {count} button and cover them with a cloth. A teddy takes {taken} out. "
                "How many are left? Look, and say together: “{whole} take away {taken} is "
                "{left}.” Then let your child be the teddy.",
                "Count out {count} buttons and cover them with a cloth. A teddy takes {taken} "
                "out. How many are left? Look, and say together: “{whole} take away {taken} is "
                "{left}.” Then let your child be the teddy.",
                whole,
                **numbers,
            ),
        )
    if taken == 10:
        return Game(
            phrase("Ten and some more"),
            phrase(
                "Lay out 10 buttons in two rows of five, with {left} more beside them. Sweep the "
                "ten away in one go, and ask how many are left. Say together: “{whole} take away "
                "{taken} is {left}.”",
                **numbers,
            ),
        )
    return Game(
        phrase("Back to ten"),
        phrase(
            "Lay out 10 buttons in two rows of five, with {extra} more beside them. Ask your "
            "child to take {taken} away, starting with those beside the ten. Say together: "
            "“{whole} take away {taken} is {left}.”",
            extra=whole - 10,
            **numbers,
        ),
    )
