import pytest

from shutbox_edu.sums.evidence import evidence
from shutbox_edu.sums.memory import Attempt


def test_a_pair_of_tiles_proves_its_fact():
    assert evidence((3, 5), (6, 2), False) == [Attempt((2, 6), True, False, 8, "game")]
    assert evidence((5,), (1, 4), True) == [Attempt((1, 4), True, True, 5, "game")]


@pytest.mark.parametrize(
    ("faces", "tiles"),
    [
        ((3, 5), (8,)),
        ((5, 3), (3, 5)),  # Copies the dice.
        ((3, 5), (1, 3, 4)),
        ((6, 6), (2, 10)),  # Not one of the 45.
        ((3, 5), (2, 7)),  # Either the dice or the tiles were added wrongly.
        ((3, 5), (5,)),  # Perhaps half-way through copying.
        ((3, 5), (1, 2, 4)),
        ((4,), (5,)),
        ((), (1, 2)),
        ((3, 5), ()),
    ],
)
def test_other_moves_prove_nothing(faces, tiles):
    assert evidence(faces, tiles, False) == []


@pytest.mark.parametrize(
    ("faces", "tiles", "said"), [((3, 5), (9,), "5 + 3 = 9"), ((6,), (1, 4), "4 + 1 = 6")]
)
def test_a_slip_in_the_only_sum_is_pinned_on_it(faces, tiles, said):
    [attempt] = evidence(faces, tiles, False)
    assert (attempt.correct, str(attempt)) == (False, said)
