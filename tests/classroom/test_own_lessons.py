"""Adding a lesson from the dashboard, and what it says of damage and a full disk."""

import json
from base64 import b64encode

import pytest

from shutbox_edu.records import backups
from tests.harness.pupils import enrol
from tests.harness.widgets import press

LAPTOP = {"switchable": True, "opened_at": 0, "arrived_file": "", "key": "the-key"}
DOUBLES = "from shutbox_edu.lessons import *\nLesson({!r}, Question('4 + 4?', 8))"


def notebook(title="Doubles", code=None):
    cells = [("markdown", f"# {title}"), ("code", code or DOUBLES.format(title))]
    listed = [{"cell_type": kind, "source": text, "metadata": {}} for kind, text in cells]
    return json.dumps({"cells": listed}).encode()


@pytest.fixture
def board(teach, tmp_path):
    board = teach(own_lessons=str(tmp_path / "lessons"), laptop=LAPTOP)
    press(board, "open", tab="laptop")
    return board


def add(board, name, content):
    return press(board, "add_lesson", name=name, data=b64encode(content).decode())


def test_a_lesson_is_added_replaced_and_removed_with_no_copy_lost(board, tmp_path):
    view = add(board, "../My doubles.IPYNB", b"\xef\xbb\xbf" + notebook())
    assert view["body"]["lessons"] == [["mine/my-doubles", "Doubles"]]
    assert ["mine/my-doubles", "Your own: Doubles"] in view["activities"]
    view = add(board, "my doubles!.ipynb", notebook("Twins"))
    assert view["body"]["lessons"] == [["mine/my-doubles", "Twins"]]
    assert "has replaced “Doubles”" in view["body"]["added"]
    assert press(board, "remove_lesson", lesson="mine/my-doubles")["body"]["lessons"] == []
    assert len(list(tmp_path.glob("lessons/.earlier/*.ipynb"))) == 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("doubles.docx", b"PK", "ends in .ipynb"),
        ("doubles.ipynb", b"<html>", "not a notebook"),
        ("doubles.ipynb", b'{"cells": []}', "nothing new"),
        ("doubles.ipynb", notebook(code=f"1 / 0\n{DOUBLES.format('x')}"), "ZeroDivisionError"),
    ],
)
def test_a_bad_file_is_refused_and_replaces_nothing(board, tmp_path, name, content, cause):
    add(board, "doubles.ipynb", notebook())
    assert cause in add(board, name, content)["page"]["refusal"]
    assert [each.read_bytes() for each in (tmp_path / "lessons").iterdir()] == [notebook()]


def test_only_someone_at_the_laptop_may_add_one(teach, tmp_path):
    board = teach(own_lessons=str(tmp_path / "lessons"))
    assert "on the laptop" in add(board, "doubles.ipynb", notebook())["page"]["refusal"]
    assert not (tmp_path / "lessons").exists()


def test_the_teacher_is_told_when_there_is_no_room_for_backups(board, store, monkeypatch):
    enrol(store, "Ada")
    assert not press(board, "open")["warnings"]["disk"]
    monkeypatch.setattr(backups, "SPARE", 10**18)
    assert "no backups" in press(board, "open")["warnings"]["disk"]


def test_a_dashboard_that_cannot_read_the_work_offers_a_restore(teach, store, data):
    enrol(store, "Ada")
    store.close()
    (data / "shutbox.db").write_bytes(b"\xff" * 4096)
    assert press(teach(laptop=LAPTOP, tab_unknown=True), "open")["damaged"]
