import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import shutbox_edu as sb
from shutbox_edu.records import data_file
from tests.harness.board_widget import start
from tests.harness.widgets import poll, press


def rolls(store):
    return [tuple(row) for row in store.database.read("SELECT source, count FROM rolls")]


def test_pressing_changes_the_object_and_code_changes_the_board():
    game = sb.Game()
    board = sb.play(game)
    press(board, "roll", faces=[3, 5])
    assert game.faces == (3, 5)
    stale = board.view["page"]["revision"]
    game.shut(8)
    assert 8 not in board.view["open"]
    press(board, "undo", revision=stale)
    assert 8 not in game.open_tiles


def test_a_notebooks_board_writes_nothing_to_disk(data):
    press(sb.play(), "roll")
    assert not data.exists()


def test_a_first_slip_gives_the_direction_and_a_second_the_sum():
    board = sb.play()
    press(board, "roll", faces=[3, 5])
    assert press(board, "move", tiles=[2, 5])["detail"] == "Not quite. That is too few."
    assert press(board, "move", tiles=[4, 5])["detail"].startswith(
        "4 and 5 make 9, but you rolled 8"
    )
    assert len(board.view["open"]) == 9 and board.view["compare"] == {"rolled": 8, "picked": 9}


def test_real_dice_can_be_entered_again_but_thrown_ones_stand():
    match = sb.Match(["Red", "Blue"], first="Red")
    board = sb.play(match)
    press(board, "roll", faces=[1, 1]), press(board, "move", tiles=[2])
    assert press(board, "roll", faces=[1, 1])["phase"] == "handover"
    assert press(board, "undo")["phase"] == "roll" and (match.player, match.scores["Red"]) == (
        "Red",
        0,
    )
    solo = sb.play()
    thrown = press(solo, "roll")["faces"]
    assert press(solo, "undo")["faces"] == thrown


def test_repeated_and_stale_presses_do_nothing():
    board = sb.play()
    message = {"do": "roll", "id": "once", "revision": 0}
    for each in (message, message, message | {"id": "twice"}):
        board.receive(each)
    assert len(board.game.events) == 1 and board.view["page"]["refusal"] == ""


def test_no_trait_can_be_set_from_the_page():
    board = sb.play()
    before = board.get_state()
    board.set_state({"view": {"open": []}, "_esm": "alert(1)"})
    assert board.get_state() == before


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)
INTENTS = [
    "roll",
    "move",
    "undo",
    "hint",
    "next",
    "computer",
    "again",
    "start",
    "helps",
    "msg",
    "x",
]
FIELDS = ["faces", "dice", "tiles", "players", "starter", "target", "rule", "dots", "game"]


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.tuples(
            st.sampled_from(INTENTS), st.dictionaries(st.sampled_from(FIELDS), ANYTHING, max_size=2)
        )
    )
)
def test_any_message_is_played_or_refused_in_words(presses):
    board = sb.play(sb.Match(["Red", "Blue"], first="Red"))
    for intent, fields in presses:
        form = board.view["form"] if intent == "start" else {}
        assert "went wrong" not in press(board, intent, **form | fields)["page"]["refusal"]
    board.close()


def test_a_refused_new_game_keeps_the_old_one():
    board = sb.play()
    press(board, "roll", faces=[3, 5])
    view = start(board, "duel", ("Sam", "person"), ("sam", "person"))
    assert "Two players are called sam" in view["page"]["refusal"] and view["faces"] == [3, 5]


def test_hints_come_in_steps_and_name_their_goal():
    board = sb.play(sb.Game(open_tiles=[1, 3, 4, 6], one_die="never"))
    press(board, "roll", faces=[3, 4])
    assert press(board, "hint")["lit"] == []
    assert sum(press(board, "hint")["lit"]) == 7
    assert press(board, "hint")["lit"] == [1, 6] and "shut the box" in board.view["detail"]
    view = press(board, "helps", **board.view["helps"] | {"goal": "score", "odds": True})
    assert view["lit"] == [3, 4] and "score" in view["detail"]
    assert view["odds"][0]["share"] == pytest.approx(19 / 108)


@pytest.mark.parametrize("game", ["duel", "match"])
def test_computers_finish_a_game_and_nobody_can_move_for_them(game, sit, store):
    sit()
    board = sb.play()
    start(board, game, ("Red", "easy"), ("Blue", "hard"), target=40, tiles=6)
    assert "Wait for" in press(board, "roll", faces=[6, 6])["page"]["refusal"]
    shown = []
    while board.view["auto"]:
        if press(board, "computer")["plan"]:
            shown.append(tuple(board.view["plan"]))
    assert board.game.winner
    assert shown == [event.numbers for event in board.game.events if event.kind == "move"]
    assert rolls(store) == [] and board.journal.memories() == {}


def test_a_stuck_roll_stays_on_show_until_the_players_go_on():
    board = sb.play(sb.Match(["Red", "Blue"], first="Red"))
    press(board, "roll", faces=[1, 1]), press(board, "move", tiles=[2])
    view = press(board, "roll", faces=[1, 1])
    assert (view["faces"], view["detail"], 2 in view["open"]) == ([1, 1], "Red scores 2.", False)
    assert "Pass the box" in press(board, "roll")["page"]["refusal"]
    assert len(press(board, "next")["open"]) == 9


@pytest.mark.parametrize("game", ["solitaire", "duel", "match"])
def test_a_new_page_resumes_with_the_same_dice(game, sit):
    sit()
    first = sb.play()
    start(first, game, ("Red", "person"), ("Blue", "person"), stake=2)
    press(first, "next"), press(first, "roll"), press(first, "hint")
    sit()
    second = sb.play()
    assert second.draw() == first.draw() and second.view["faces"]


def test_a_saved_board_that_no_longer_fits_gives_a_fresh_one(sit, store):
    sit()
    press(sb.play(), "roll")
    store.database.write("UPDATE places SET state = json_set(state, '$.helps.gone', 1)")
    sit()
    assert press(sb.play(), "roll", faces=[1, 2])["faces"] == [1, 2]


def test_two_tabs_share_one_game(sit):
    sit()
    one = sb.play()
    sit()
    two = sb.play()
    press(one, "roll", faces=[3, 5])
    assert press(two, "roll", faces=[1, 1])["faces"] == [3, 5]
    press(two, "move", tiles=[8])
    assert 8 not in poll(one)["open"]


def test_a_move_that_cannot_be_saved_is_not_shown_as_made(sit, monkeypatch):
    sit()
    game = sb.Game()
    board = sb.play(game)
    monkeypatch.setattr(data_file, "SETTINGS", ["query_only = ON"])  # However often it is opened.
    board.journal.db.write("PRAGMA query_only = ON")
    view = press(board, "roll")
    assert "read-only" in view["page"]["refusal"] and view["faces"] == [] and game.faces == ()
    board.journal.db.write("PRAGMA query_only = OFF")
    assert tuple(press(board, "roll")["faces"]) == game.faces != ()


def test_only_a_childs_own_first_try_is_evidence(sit, store):
    sit(learner=store.people.add_profile("Ana", "fox"))
    board = sb.play()
    press(board, "roll", faces=[3, 5]), press(board, "move", tiles=[2, 6])
    press(board, "undo"), press(board, "move", tiles=[1, 7])
    press(board, "roll", faces=[4, 5]), press(board, "hint"), press(board, "move", tiles=[3, 6])
    start(board, "duel", ("Tom", "person"), ("Ana", "person"))
    press(board, "roll", faces=[4, 6]), press(board, "move", tiles=[1, 9])
    assert {fact: m.recent for fact, m in board.journal.memories().items()} == {
        (2, 6): "r",
        (3, 6): "h",
    }
    assert "Tom" not in json.dumps(
        [list(row) for row in store.database.read("SELECT * FROM events")]
    )


def test_only_unseeded_throws_are_fair_data(sit, store):
    for page, game, fields in (
        ("a", sb.Game(), {}),
        ("b", sb.Game(seed=1), {}),
        ("c", None, {"faces": [1, 2]}),
    ):
        sit(page=page)
        press(sb.play(game), "roll", **fields)
    assert sorted(rolls(store)) == [("chosen", 1), ("fair", 1), ("real", 1)]


def test_the_teacher_can_pause_send_and_sign_out(sit, store):
    people = store.people
    group = people.add_class("3A")
    (pupil,) = people.add_pupils(group.id, ["Ana"])
    sit(learner=pupil)
    board = sb.play()
    people.pause(group.id, True)
    assert press(board, "roll")["page"]["paused"] and not board.game.events
    people.send(group.id, "practice")
    assert poll(board)["page"]["go"] == "/practice"
    people.reset_secret(pupil)
    assert press(board, "roll")["page"]["go"] == "/" and not board.game.events
