"""What the board puts down to the child who is signed in, and what it takes off again."""

import pytest

import shutbox_edu as sb
from shutbox_edu.sums.memory import is_secure
from tests.harness.board_widget import start
from tests.harness.pupils import enrol, said, work
from tests.harness.widgets import poll, press

PERSON, COMPUTER = "person", "easy"


@pytest.fixture
def kit(sit, store):
    _, kit = enrol(store, "Kit")
    sit(learner=kit)
    return kit


def kept(store):
    """How many rolls and first tries are in the records."""
    rolls = store.database.value("SELECT sum(count) FROM rolls")
    return rolls or 0, store.database.value("SELECT sum(asked) FROM days") or 0


def slip(board):
    """Real dice, and a wrong tile that counts against 3 + 5."""
    press(board, "roll", faces=[3, 5])
    assert press(board, "move", tiles=[7])["slip"]


def own_seats(board):
    return [player["name"] for player in board.view["players"] if player["own"]]


@pytest.mark.parametrize("game", ["duel", "match"])
@pytest.mark.parametrize(
    ("players", "counts"),
    [
        ([("Tom", PERSON), ("Blue", COMPUTER)], False),
        ([("Tom", PERSON), ("Kit", PERSON)], False),
        ([("Tom", PERSON), ("Kit", COMPUTER)], False),
        ([("Blue", PERSON), ("Kit", COMPUTER)], False),
        ([("Red", PERSON), ("Blue", PERSON)], False),
        ([("Kitty", PERSON), ("Blue", COMPUTER)], False),
        ([("Kit", PERSON), ("Tom", PERSON)], True),
        ([("  kIT ", PERSON), ("Tom", PERSON)], True),
        ([("Red", PERSON), ("Blue", COMPUTER)], True),
    ],
)
def test_a_turn_counts_only_if_it_is_plainly_the_childs(kit, store, game, players, counts):
    board = sb.play()
    start(board, game, *players, starter=0)
    slip(board)
    press(board, "move", tiles=[8]), press(board, "roll")
    assert kept(store) == ((2, 1) if counts else (0, 0))
    assert board.view["players"][0]["own"] == counts


def test_the_roll_that_ends_a_turn_belongs_to_whoever_threw_it(kit, store):
    board = sb.play(sb.Duel(["Tom", "Kit"]))
    press(board, "roll", faces=[1, 1]), press(board, "move", tiles=[2])
    press(board, "roll", faces=[1, 1]), press(board, "next")
    assert kept(store) == (0, 0)
    assert press(board, "roll", faces=[6, 6])["phase"] == "handover"
    assert kept(store) == (1, 0)


@pytest.mark.parametrize("opening", [sb.Game, sb.Duel])
def test_a_child_who_never_touches_the_names_gets_their_credit(kit, store, opening):
    board = sb.play(opening())
    form = board.view["form"]
    form["players"][1]["seat"] = COMPUTER
    press(board, "start", **form | {"game": "duel"})
    slip(board)
    assert kept(store) == (1, 1) and board.view["form"]["players"][0]["name"] == "Kit"


@pytest.mark.parametrize(("other", "expected"), [(COMPUTER, (1, 1)), (PERSON, (0, 0))])
def test_a_guest_is_the_only_person_playing(sit, store, other, expected):
    sit()
    board = sb.play()
    start(board, "duel", ("Tom", PERSON), ("Blue", other))
    slip(board)
    assert kept(store) == expected


@pytest.mark.parametrize(
    ("names", "own"),
    [
        (["Sam", "Tom"], ["Sam"]),
        (["Sam", "sam(2)"], ["sam(2)"]),
        (["Sam (1)", "Sam"], ["Sam"]),
        (["Sam (1)", "Tom"], []),
    ],
)
def test_namesakes_are_told_apart_by_their_numbers(sit, store, names, own):
    sit(learner=enrol(store, "Sam (2)")[1])
    assert own_seats(sb.play(sb.Duel(names))) == own


def test_a_game_saved_with_no_seat_marked_finds_it_by_name(kit, sit, store):
    start(sb.play(), "duel", ("Kit", PERSON), ("Tom", PERSON))
    fields = "'$.own', '$.noted', '$.settled', '$.helped', '$.moment.withdrawn', '$.moment.told'"
    store.database.write(f"UPDATE places SET state = json_remove(state, {fields})")
    store.people.rename(kit, "Kit (2)")
    sit(learner=kit)
    slip(sb.play())
    assert kept(store) == (1, 1)


def test_a_seat_stays_the_childs_when_the_teacher_renames_them(kit, sit, store):
    board = sb.play()
    start(board, "match", ("Kit", PERSON), ("Tom", PERSON), starter=0, target=1)
    store.people.rename(kit, "Christopher")
    assert poll(board)["form"]["players"][0]["name"] == "Christopher"
    sit(learner=kit)
    board = sb.play()
    press(board, "roll", faces=[1, 1]), press(board, "move", tiles=[2])
    assert press(board, "roll", faces=[1, 1])["phase"] == "over"
    press(board, "again")
    slip(board)
    assert kept(store) == (3, 1)


GAMES = {
    "solitaire": lambda: sb.Game(),
    "duel": lambda: sb.Duel(["Kit", "Tom"]),
    "match": lambda: sb.Match(["Kit", "Tom"], first="Kit", stake=1),
    "last turn": lambda: sb.Match(["Kit", "Tom"], first="Kit", target=1),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moved", [False, True])
def test_mistyped_dice_are_withdrawn_with_their_slip_and_cost_no_star(kit, store, game, moved):
    now = store.database.clock()
    for days_ago in (9, 5, 1):
        store.database.clock = lambda days_ago=days_ago: now - days_ago * 86_400
        work(store, kit, said((3, 5), 8))
    board = sb.play(GAMES[game]())
    before = board.game.state, board.journal.memories(), kept(store)
    slip(board)
    assert not is_secure(board.journal.memories()[3, 5])
    if moved:
        press(board, "move", tiles=[8])
        if game == "solitaire":
            assert press(board, "undo")["faces"] == [3, 5]
    assert press(board, "undo")["headline"] == "Taken back: 3 and 5."
    assert (board.game.state, board.journal.memories(), kept(store)) == before
    assert is_secure(board.journal.memories()[3, 5])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("passed_on", [False, True])
def test_dice_that_ended_a_turn_or_a_game_can_be_taken_back(kit, sit, store, game, passed_on):
    board = sb.play(GAMES[game]())
    press(board, "roll", faces=[1, 1]), press(board, "move", tiles=[2])
    before = board.game.state
    assert press(board, "roll", faces=[1, 1])["phase"] in ("handover", "over")
    if passed_on:
        press(board, "next")
    sit(learner=kit)
    board = sb.play(GAMES[game]())
    assert board.view["canUndo"] and press(board, "undo")["phase"] == "roll"
    assert board.game.state == before and kept(store) == (1, 0)


def test_dice_whose_move_won_the_game_can_be_taken_back(kit, store):
    board = sb.play(sb.Game(open_tiles=[2, 6]))
    press(board, "roll", faces=[3, 5])
    assert press(board, "move", tiles=[2, 6])["phase"] == "over" and kept(store) == (1, 1)
    assert press(board, "undo")["open"] == [2, 6] and kept(store) == (0, 0)


def test_only_the_latest_dice_can_be_taken_back():
    board = sb.play(GAMES["match"]())
    press(board, "roll", faces=[3, 5]), press(board, "move", tiles=[8])
    press(board, "roll", faces=[3, 4])
    assert not press(board, "undo")["canUndo"]
    assert "only the latest" in press(board, "undo")["page"]["refusal"]
    assert 8 not in board.view["open"]


@pytest.mark.parametrize("by", ["a friend", "code"])
def test_taking_back_dice_that_were_never_noted_withdraws_nothing(kit, store, by):
    board = sb.play(sb.Duel(["Kit", "Tom"]))
    press(board, "roll", faces=[1, 1]), press(board, "move", tiles=[2])
    if by == "a friend":
        press(board, "roll", faces=[1, 1]), press(board, "next")
    before = kept(store)
    press(board, "roll", faces=[1, 1]) if by == "a friend" else board.game.roll(1, 1)
    assert press(board, "undo")["phase"] == "roll" and kept(store) == before


@pytest.mark.parametrize(("faces", "tiles", "tries"), [([3, 5], [2, 6], 0), ([3, 6], [2, 7], 1)])
def test_entering_the_same_total_again_is_not_a_first_try(kit, store, faces, tiles, tries):
    board = sb.play()
    slip(board)
    press(board, "undo"), press(board, "roll", faces=faces), press(board, "move", tiles=tiles)
    assert kept(store) == (1, tries)


def test_nor_is_it_after_the_slip_was_put_right(kit, store):
    board = sb.play()
    slip(board)
    press(board, "move", tiles=[2, 6]), press(board, "undo"), press(board, "undo")
    assert kept(store) == (0, 0)
    press(board, "roll", faces=[3, 5]), press(board, "move", tiles=[2, 6])
    assert kept(store) == (1, 0)
    press(board, "roll", faces=[4, 4]), press(board, "move", tiles=[1, 7])
    assert kept(store) == (2, 1)
