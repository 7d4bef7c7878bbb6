"""Previewing and saving a class list, on the dashboard."""

from base64 import b64encode

import shutbox_edu as sb
from tests.harness.pupils import enrol
from tests.harness.widgets import body, press


def offer(board, data, **fields):
    pasted = isinstance(data, str)
    sent = b64encode(data.encode() if pasted else data).decode()
    return press(board, "read", data=sent, pasted=pasted, **fields)["body"]["draft"]


def names(draft):
    return [row["name"] for row in draft["rows"]]


def test_in_a_notebook_nothing_is_made_until_a_class_is_saved(data):
    board = sb.dashboard()
    assert press(board, "open")["tab"] == "new"
    draft = offer(board, "Ada\nBen")
    assert not data.exists()
    assert press(board, "save", preview=draft["id"], name="2B")["group"]["name"] == "2B"
    board.close()
    before = {path: path.stat().st_mtime_ns for path in [data, *data.iterdir()]}
    again = sb.dashboard()
    assert {path: path.stat().st_mtime_ns for path in [data, *data.iterdir()]} == before
    assert len(press(again, "open")["body"]["pupils"]) == 2
    again.close()


def test_only_the_preview_on_show_is_saved(teach, store):
    board = teach()
    old = offer(board, "Ada")
    offer(board, "Barn Owls\nSam\nSam")
    draft = press(board, "keep", row=0, kept=False)["body"]["draft"]
    assert "changed" in press(board, "save", preview=old["id"], name="2B")["page"]["refusal"]
    assert "name" in press(board, "save", preview=draft["id"], name=" ")["page"]["refusal"]
    draft = board.view["body"]["draft"]
    assert [row["kept"] for row in draft["rows"]] == [False, True, True]
    assert not store.people.classes()
    view = press(board, "save", preview=draft["id"], name="2B")
    assert [pupil["label"] for pupil in view["body"]["pupils"]] == ["Sam (1)", "Sam (2)"]
    assert len({pupil["id"] for pupil in view["body"]["pupils"]}) == 2
    assert press(board, "save", preview=draft["id"], name="3A")["page"]["refusal"]


def test_pickers_change_the_preview_and_outlive_a_refusal(teach):
    board = teach()
    offer(board, "Surname,Forename,Notes\nШиш,Юля,\n".encode("windows-1251"))
    draft = press(board, "pick", encoding="windows-1251")["body"]["draft"]
    assert names(draft) == ["Юля Шиш"]
    refused = press(board, "pick", encoding="utf-8")["body"]["draft"]
    assert refused["problem"] and "rows" not in refused and refused["columns"] == draft["columns"]
    assert press(board, "save", preview=draft["id"], name="2B")["page"]["refusal"]
    press(board, "pick", encoding="windows-1251")
    assert names(press(board, "pick", columns=[0, 1])["body"]["draft"]) == ["Шиш Юля"]
    assert "5 MB" in offer(board, b"a" * (5 * 2**20 + 1))["problem"]
    assert offer(board, "") is None


def test_the_preview_asks_and_what_is_saved_follows_the_answers(teach, store):
    board = teach()

    def answer(doubt, number):
        return press(board, "answer", doubt=doubt, answer=number)["body"]["draft"]

    guessed = offer(board, "Cole, Ivy\nDiaz, Omar\nCole, Ivy")
    assert not [notice for notice in guessed["notices"] if "Which" in notice]
    assert names(answer("repeats", 1)) == ["Ivy Cole", "Omar Diaz"]
    assert [doubt["chosen"] for doubt in answer("names", 1)["doubts"]] == [1, 0]
    draft = answer("repeats", 1)
    for doubt, number in (("repeats", 2), ("other", 0)):
        assert press(board, "answer", doubt=doubt, answer=number)["page"]["refusal"]
    assert press(board, "save", preview=guessed["id"], name="2B")["page"]["refusal"]
    shown = board.view["body"]["draft"]
    group = press(board, "save", preview=shown["id"], name="2B")["group"]
    saved = [pupil.name for pupil in store.people.pupils(group["id"])]
    assert saved == names(draft) == ["Cole Ivy", "Diaz Omar"]


def test_turning_logins_down_can_be_taken_back(teach):
    board = teach()
    offer(board, "l.brandt\nt.okafor")
    refused = press(board, "answer", doubt="names", answer=1)["body"]["draft"]
    assert "rows" not in refused and refused["doubts"][0]["chosen"] == 1
    assert len(names(press(board, "answer", doubt="names", answer=0)["body"]["draft"])) == 2


def test_a_line_stays_unticked_while_the_list_is_mended(teach):
    board = teach()
    offer(board, "Barn Owls\nAda")
    press(board, "keep", row=0, kept=False)
    assert [row["kept"] for row in offer(board, "Ben\nBarn Owls\nAda")["rows"]] == [1, 0, 1]


def test_the_preview_cannot_tell_which_sam_has_left(teach, store):
    group, *_ = enrol(store, "Sam", "Sam")
    board = teach()
    body(board, "import")
    draft = offer(board, "Sam", **{"class": group})
    (notice,) = draft["notices"]
    assert "cannot tell" in notice and draft["rows"][0]["known"]


def test_an_answer_about_a_new_name_holds_until_the_question_changes(teach, store):
    group, *_ = enrol(store, "Samuel Fox", "Mohamed")
    board = teach()
    body(board, "import")
    draft = offer(board, "Sam Fox\nMohammed\nIvy", **{"class": group})
    assert [row["known"] for row in draft["rows"]] == [True, False, False]
    press(board, "answer", doubt="renamed", answer=2)
    draft = press(board, "keep", row=2, kept=False)["body"]["draft"]
    assert draft["doubts"][0]["chosen"] == 2 and not any(row["known"] for row in draft["rows"])
    draft = press(board, "keep", row=1, kept=False)["body"]["draft"]
    assert draft["doubts"][0]["chosen"] == 0
    press(board, "save", preview=draft["id"])
    assert [pupil.name for pupil in store.people.pupils(group)] == ["Sam Fox", "Mohamed"]
