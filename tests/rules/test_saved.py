from dataclasses import dataclass, field
from typing import Literal

import pytest

import shutbox_edu as sb
from shutbox_edu.rules.saved import plain, rebuilt


@dataclass
class Inner:
    moves: tuple[tuple[int, ...], ...]
    share: float = 0.5


@dataclass
class Outer:
    game: sb.Game | sb.Duel
    inner: Inner | None = None
    counts: dict[str, int] = field(default_factory=dict)


def test_state_comes_back_with_its_types():
    saved = plain(Outer(sb.Duel(seed=1), Inner(((1, 2), (3,)), 1), {"a": 1}))
    assert saved["inner"] == {"moves": [[1, 2], [3]], "share": 1}
    state = rebuilt(Outer, saved)
    assert (type(state.game), state.inner) == (sb.Duel, Inner(((1, 2), (3,)), 1))
    assert plain(state) == saved


def test_a_field_that_was_not_saved_takes_its_default():
    state = rebuilt(Outer, {"game": sb.Game().to_dict(), "inner": {"moves": []}})
    assert (state.inner.share, state.counts) == (0.5, {})


@pytest.mark.parametrize(
    "misfit", [{"game": None}, {"inner": {}}, {"inner": 3}, {"counts": {"a": "1"}}, {"gone": 1}]
)
def test_data_that_does_not_fit_is_refused(misfit):
    with pytest.raises(ValueError, match="not a saved Outer"):
        rebuilt(Outer, {"game": sb.Game().to_dict()} | misfit)


def test_a_type_that_cannot_be_saved_is_not_taken_for_bad_data():
    assert rebuilt(tuple[str, int], ["a", 1]) == ("a", 1)
    with pytest.raises(NotImplementedError):
        rebuilt(Literal["shut"], "shut")
