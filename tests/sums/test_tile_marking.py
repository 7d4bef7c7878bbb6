import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.sums.memory import Attempt
from shutbox_edu.sums.tile_marking import mark_pick

BOX = range(1, 10)


def test_only_a_first_try_is_evidence():
    first = mark_pick([6, 2], BOX, (3, 5), first=True, hinted=True)
    assert (first.move, first.right) == ((2, 6), True)
    assert first.attempts == [Attempt((2, 6), True, True, 8, "game")]
    later = mark_pick([6, 2], BOX, (3, 5), first=False, hinted=False)
    assert later.right and later.attempts == []


@pytest.mark.parametrize(
    ("tiles", "first", "options", "words"),
    [
        ([9], True, {}, "Not quite. That is too many."),
        ([2, 5], True, {"then": "Try again."}, "Too few. Try again."),
        ([9], False, {"then": "Try again."}, "You chose 9, but you rolled 8. That is 1 too many."),
        ([2, 5], False, {"rolled": False}, "2 and 5 make 7, but we want 8. You need 1 more."),
    ],
)
def test_the_sum_is_given_only_after_a_second_slip(tiles, first, options, words):
    assert mark_pick(tiles, BOX, [8], first, hinted=False).slip(**options) == words


@pytest.mark.parametrize(
    ("tiles", "words"), [([], "some tiles"), ([4], "Choose from 1 and 3"), ([1, 1], "only one")]
)
def test_what_is_not_a_pick_is_refused_rather_than_marked(tiles, words):
    with pytest.raises(ShutboxError, match=words):
        mark_pick(tiles, {3, 1}, [4], first=True, hinted=False)
