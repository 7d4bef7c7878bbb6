"""Moving and taking in, on the dashboard."""

from base64 import b64encode

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.dashboard.tabs.take_in import tab as take_in
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.records.handover import file_fields
from tests.harness.laptops import Laptop, work_of
from tests.harness.pupils import enrol, said, work
from tests.harness.widgets import press


@pytest.fixture
def board(sit):
    sit(page="teacher", teacher=True)
    dashboard = sb.dashboard()
    yield dashboard
    dashboard.close()


def upload(board, data):
    view = press(board, "open", tab="take-in")
    for start in range(0, len(data), size := view["body"]["piece"]):
        piece = b64encode(data[start : start + size]).decode()
        view = press(board, "piece", start=start, size=len(data), data=piece)
    return view


def test_a_pupil_and_then_the_class_are_moved(store, board):
    old, ada, _ = enrol(store, "Ada", "Ben")
    store.people.add_class("Owls", nameless=True)
    asked = {"class": old}
    assert "Give the new class a name" in press(board, "move", name=" ", **asked)["page"]["refusal"]
    view = press(board, "move", pupil=ada, name="3A", **asked)
    assert view["group"]["id"] == old and "Moved Ada from 2B to 3A" in view["body"]["news"][0]
    ((new, _),) = view["body"]["others"]
    assert "moved or removed" in press(board, "move", pupil=ada, to=new, **asked)["page"]["refusal"]
    view = press(board, "move", to=new, **asked)
    assert view["group"]["id"] == new and len(view["body"]["pupils"]) == 2
    assert press(board, "news_read")["body"]["news"] == []


@pytest.mark.parametrize("extra", [b"", b"Cy\r\n"])
def test_our_own_export_as_a_new_class_offers_the_move(store, board, extra):
    old, ada, _ = enrol(store, "Ada", "Ben")
    work(store, ada, said((2, 3), 5))
    before = work_of(store, ada)
    press(board, "open", tab="new")
    data = b64encode(marks_csv(store, old) + extra).decode()
    draft = press(board, "read", data=data, pasted=False)["body"]["draft"]
    assert "2 of these pupils are in 2B" in draft["offer"]
    view = press(board, "save", preview=draft["id"], name="3A", move=True)
    (group,) = store.people.classes()
    assert (group.name, len(view["body"]["pupils"])) == ("3A", 2 + bool(extra))
    assert store.people.learner(ada).class_id == group.id and work_of(store, ada) == before


def test_a_file_comes_in_pieces_and_steps_and_makes_nothing_until_it_is_taken(
    board, data, tmp_path, monkeypatch
):
    monkeypatch.setattr(take_in, "PIECE", 300)
    monkeypatch.setattr(take_in, "STEP", 0)
    there = Laptop(tmp_path / "colleague")
    group, ada, _ = enrol(there, "Ada", "Ben")
    there.practise(ada, 2)
    contents = upload(board, there.file(group))["body"]["contents"]
    assert contents["lines"] == ["New here: Ada and Ben."] and not data.exists()
    assert press(board, "take_in", name="2B", deleted=False)["body"]["read"] == 1
    assert press(board, "open", tab="take-in")["groups"] == []  # Leaving calls it off.
    assert "Choose it again" in press(board, "read_on")["page"]["refusal"]

    upload(board, there.file(group))
    view = press(board, "take_in", name="3A", deleted=False)
    while view["tab"] == "take-in":
        view = press(board, "read_on")
    assert view["group"]["name"] == "3A" and "Added 2 pupils" in view["body"]["news"][0]
    assert work_of(board.desk.store, ada) == work_of(there, ada)
    there.close()


def test_a_bad_upload_is_refused(board):
    press(board, "open", tab="take-in")
    for words, fields in [
        ("too big", {"start": 0, "size": file_fields.MOST_BYTES + 1, "data": "QQ=="}),
        ("arrive whole", {"start": 5, "size": 6, "data": "QQ=="}),
        ("arrive whole", {"start": 0, "size": 1, "data": "?"}),
        ("not a hand-over", {"start": 0, "size": 1, "data": "QQ=="}),
    ]:
        view = press(board, "piece", **fields)
        assert words in view["page"]["refusal"] and not view["body"]["contents"]
