"""Setting supports and ages on the dashboard."""

from base64 import b64encode

import pytest

from shutbox_edu.classroom.dashboard.dashboard import TABS
from shutbox_edu.cli import main
from shutbox_edu.engine.supports import Supports
from tests.harness.pupils import enrol
from tests.harness.widgets import press

SOME = Supports(dots=True, sitting=10, switches=1)


def test_supports_are_set_for_one_pupil_and_are_on_no_other_tab(teach, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    board = teach()

    def other_tabs():
        return [press(board, "open", tab=tab)["body"] for tab in TABS if tab != "pupils"]

    before = other_tabs()
    press(board, "open", tab="pupils")
    rows = press(board, "supports", pupil=ada, **vars(SOME))["body"]["pupils"]
    assert [row["supports"] for row in rows] == [vars(SOME), vars(Supports())]
    assert [store.journal(each).standing().supports for each in (ada, ben)] == [SOME, Supports()]
    assert other_tabs() == before


@pytest.mark.parametrize("odd", [{"sitting": 7}, {"switches": 3}, {"dots": "yes"}, {"pupil": "x"}])
def test_odd_supports_are_refused_whole(teach, store, odd):
    _, ada = enrol(store, "Ada")
    board = teach()
    press(board, "open", tab="pupils")
    assert press(board, "supports", **vars(SOME) | {"pupil": ada} | odd)["page"]["refusal"]
    assert store.people.learner(ada).supports == Supports()


def test_a_class_is_given_its_age_when_it_is_made_and_later(teach, store):
    board = teach()
    view = press(board, "read", data=b64encode(b"Ada\nBen").decode(), pasted=True)
    saving = {"preview": view["body"]["draft"]["id"], "name": "2B"}
    assert "4 to 18" in press(board, "save", age=40, **saving)["page"]["refusal"]
    assert not store.people.classes()
    group = press(board, "save", age=6, **saving)["group"]
    assert group["age"] == 6
    assert press(board, "class_age", age=None, **{"class": group["id"]})["group"]["age"] is None
    assert press(board, "nameless", name="9C", age=14)["group"]["age"] == 14


def test_a_home_profile_has_supports_and_an_age_that_renaming_leaves_alone(teach, store):
    kim = store.people.add_profile("Kim", "owl", 5)
    board = teach()
    press(board, "open", tab="pupils", **{"class": "home"})
    press(board, "supports", pupil=kim, **vars(SOME))
    press(board, "rename", pupil=kim, name="Kim", age=7)
    press(board, "rename", pupil=kim, name="Kimi")
    standing = store.journal(kim).standing()
    assert (standing.name, standing.age, standing.supports) == ("Kimi", 7, SOME)


def test_a_list_that_is_imported_at_a_terminal_takes_an_age(store, tmp_path):
    (tmp_path / "list.txt").write_text("Ada\nBen\n")
    command = ["class", "import", str(tmp_path / "list.txt"), "--name", "2B", "--age"]
    assert main([*command, "40"]) and not store.people.classes()
    assert not main([*command, "6"])
    assert [group.age for group in store.people.classes()] == [6]
