import copy
import pickle
import statistics
from fractions import Fraction

import icepool
import pytest

import shutbox_edu as sb
from shutbox_edu.odds.chances import percent


@pytest.mark.parametrize("dice", [1, 2])
def test_the_dice_agree_with_icepool(dice):
    theirs = dice @ icepool.d6
    for total in range(15):
        ours = sb.chance(total, dice)
        assert (ours.ways, ours.out_of) == (theirs.quantity(total), theirs.denominator())


def test_a_chance_shows_how_it_was_counted():
    assert repr(sb.chance(7)) == str(sb.chance(7)) == f"{sb.chance(7)}" == "6 out of 36 = 1/6"
    assert str(sb.chance(1)) == "0 out of 36 = 0"
    assert str(sb.chance([2, 12, 12])) == "2 out of 36 = 1/18"
    assert str(sb.chance_to_shut([3, 4], "top-shut")) == "246 out of 1296 = 41/216"
    assert str(sb.chance_to_shut(one_die="never")) == "466473281 out of 6530347008 (about 7.14%)"
    assert f"{sb.chance(7):.1%} {sb.chance(7):.3f}" == "16.7% 0.167"


def test_a_chance_is_a_fraction():
    seven = sb.chance(7)
    assert seven == Fraction(1, 6) == sb.chance(3, dice=1)
    assert {seven: "found"}[Fraction(1, 6)] == "found"
    assert sb.chance(2) < seven < 0.17 and -1.5 < seven < 2.5
    assert (1 - seven, seven * 36, seven**2) == (Fraction(5, 6), 6, sb.chance(2))
    assert sum(map(sb.chance, range(2, 13))) == 1
    assert statistics.mean([seven, sb.chance(2)]) == Fraction(7, 72)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_keeps_the_count(clone):
    assert repr(clone(sb.chance(7))) == "6 out of 36 = 1/6"


def test_a_small_chance_is_not_shown_as_nothing():
    assert [percent(share) for share in (0, 1, 0.0036, 1.23e-6)] == [
        "0.00%",
        "100.00%",
        "0.36%",
        "0.00012%",
    ]


@pytest.mark.parametrize(
    "arguments", [("7",), (7.5,), (None,), (True,), ([7, "x"],), (7, 4), (7, 2, 20)]
)
def test_bad_questions_are_refused(arguments):
    with pytest.raises(sb.ShutboxError, match="whole number"):
        sb.chance(*arguments)
