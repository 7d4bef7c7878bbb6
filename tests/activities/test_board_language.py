"""The board saves facts and ids, and finds their words as it draws."""

import pytest

import shutbox_edu as sb
from shutbox_edu.activities.board.board import Board
from shutbox_edu.activities.board.settings import SEAT_KINDS
from shutbox_edu.odds.opponent import STRENGTHS
from tests.harness.pseudo import LONG, english_in, sit_in
from tests.harness.widgets import press
from tests.language.board import play_on


@pytest.mark.parametrize(
    ("sentence", "slips", "detail"),
    [
        ("Not quite. That is too few.", 1, "Not quite. That is too few."),
        (
            "2 and 5 make 7, but you rolled 8.",
            2,
            "2 and 5 make 7, but you rolled 8. You need 1 more.",
        ),
        ("", 1, ""),
    ],
)
def test_a_board_that_saved_its_slip_as_a_sentence_still_opens(sentence, slips, detail):
    board = sb.play()
    press(board, "roll", faces=[3, 5])
    state = board.screen.dump()
    del state["moment"]["wrong_tiles"]
    state["moment"] |= {"slip": sentence, "slips": slips, "picked": 7}
    board.screen.load(state)
    view = board.screen.draw()
    assert (view["faces"], view["detail"]) == ((3, 5), detail)
    assert view["compare"] == ({"rolled": 8, "picked": 7} if slips == 2 else None)


@pytest.mark.parametrize("game", [sb.Duel, lambda names: sb.Match(names, target=20, stake=1)])
@pytest.mark.parametrize("names", [["Red", "Blue"], ["Player 9", "Friend 1"]])
def test_names_that_the_kit_gave_are_shown_translated_and_saved_as_ids(
    game, names, pseudo_languages
):
    _, pseudo = sit_in([LONG], lambda context: Board(context, game(names)), play_on)
    assert pseudo.saved[-1].state["game"]["options"]["players"] == names
    for view in pseudo.views:
        assert [player.pop("name") for player in view["form"]["players"]] == names
    assert not english_in(pseudo.views)


def test_the_settings_offer_the_computer_at_every_strength():
    assert list(SEAT_KINDS) == ["person", *STRENGTHS]
