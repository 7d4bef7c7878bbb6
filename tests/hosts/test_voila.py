"""Plain Voila, as far as it can be tried with no browser."""

import json
import shutil
from pathlib import Path

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.dashboard import lock
from shutbox_edu.cli.doctor import checks
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.voila import page_cells
from shutbox_edu.hosts.voila_visitor import Visit
from shutbox_edu.lessons.notebooks import catalogue
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press


def cells(*sources):
    """A source that starts with "# " is prose."""
    return [
        {"cell_type": "markdown" if each[:2] == "# " else "code", "source": each, "metadata": {}}
        for each in sources
    ]


@pytest.mark.parametrize(
    "path",
    [page.path for page in catalogue.for_pupils().values()] + [catalogue.KIT / "teacher.ipynb"],
    ids=lambda path: path.stem,
)
def test_each_of_the_kits_apps_is_one_screen_under_any_name(path):
    kept = page_cells.for_pupils(catalogue.read(path)["cells"])
    assert page_cells.is_one_screen(path.stem, kept) and page_cells.is_one_screen("copy", kept)


@pytest.mark.parametrize(
    ("name", "sources", "one_screen"),
    [
        ("mine", ["# Mine", "%time x = 1", "lesson = lessons.Lesson('T', step)\nlesson"], True),
        ("mine", ["import shutbox_edu as sb\nsb.play(sb.Game(tiles=12))"], True),
        ("play", ["# My rules", "sb.play()"], True),
        ("mine", ["# Homework", "sb.play()"], False),
        ("mine", ["HBox([sb.play(), label])"], False),
        ("mine", ["slider", "sb.play()"], False),
        ("mine", ["# Lesson(s)", "#Lesson(1)\nprint('Lesson(2)')"], False),
        ("practice", ["# Sums", "print(1)"], False),
        ("mine", ["Lesson("], True),
        ("mine", [], False),
    ],
)
def test_which_notebooks_are_one_screen(name, sources, one_screen):
    assert page_cells.is_one_screen(name, cells(*sources)) is one_screen


@pytest.fixture(params=["our template", "another template", "preheated"])
def locked(request, monkeypatch, store):
    enrol(store, "Ada Quill", "Ben Thorn")
    if request.param == "preheated":
        monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    else:
        monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5.13")
    seat.take(Visit() if request.param == "our template" else None)
    board = sb.dashboard()
    yield board
    board.close()
    seat.take(None)


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(lock, "monotonic", lambda: now[0])
    return now


def is_shut(view):
    return view.keys() == {"tab", "locked", "problem", "page", "serial"}


def test_a_locked_dashboard_tells_nothing_and_does_nothing(locked, store, data):
    (group,) = store.people.classes()
    assert repr(locked).startswith("<Dashboard") and is_shut(poll(locked))
    for intent in ("open", "pause", "back_up", "lock", "delete_class"):
        view = press(locked, intent, paused=True, sure=True, **{"class": group.id})
        assert is_shut(view) and "locked" in view["page"]["refusal"]
    assert store.people.classes() == [group]
    assert Keys.of(data).teacher not in json.dumps(locked.view)


@pytest.mark.parametrize(
    "form", ["{}", ' "{}"\n', "http://127.0.0.1:8866/teacher?key={}", "Teacher: /teacher?key={}#a"]
)
def test_the_key_or_the_link_opens_it_and_lock_shuts_it(locked, data, form):
    view = press(locked, "unlock", key=form.format(Keys.of(data).teacher))
    assert "Ada" in json.dumps(view) and view["guarded"]
    assert is_shut(press(locked, "lock")) and is_shut(poll(locked))
    assert is_shut(press(locked, "open"))


def test_each_wrong_key_doubles_the_wait_and_even_the_right_one_must_wait(locked, data, clock):
    key = Keys.of(data).teacher
    assert "Paste" in press(locked, "unlock", key=" ")["problem"]
    assert is_shut(press(locked, "unlock", key=7))
    wrong = [key[:-1], key + "0", "é\ud800", Keys.of(data).cookies, "a", "b", "c", "d"]
    for guess, wait in zip(wrong, [1, 2, 4, 8, 16, 32, 60, 60], strict=True):
        assert "not the key" in press(locked, "unlock", key=guess)["problem"]
        assert press(locked, "unlock", key=key)["problem"].startswith(f"Wait {wait} second")
        clock[0] += wait
    assert not is_shut(press(locked, "unlock", key=key))


def test_shutbox_serve_is_not_taken_for_plain_voila(sit, monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    sit(page="teacher", teacher=True)
    assert sb.dashboard().view["tab"] == "new"
    sit(page="mine/copied")
    with pytest.raises(sb.ShutboxError, match="for the teacher"):
        sb.dashboard()


def test_a_first_visit_makes_the_key_and_no_class_file(data, monkeypatch):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5.13")
    board = sb.dashboard()
    assert press(board, "unlock", key=Keys.of(data).teacher)["tab"] == "new"
    assert [path.name for path in data.iterdir()] == ["keys.json"]
    board.close()


def test_the_doctor_says_whether_the_template_is_this_versions(tmp_path, monkeypatch):
    monkeypatch.setattr("voila.paths.jupyter_path", lambda: [str(tmp_path)])
    assert "no template" in checks.template()
    installed = tmp_path / "voila/templates/shutbox"
    shutil.copytree(Path(page_cells.__file__).with_name("template"), installed)
    monkeypatch.setattr("jupyter_core.paths.jupyter_config_path", lambda: [str(tmp_path)])
    assert "hides answers" in checks.template()
    shutil.copy(Path(page_cells.__file__).with_name("settings") / "voila.json", tmp_path)
    assert checks.template() == f"its template is in {installed}."
    (installed / "index.html.j2").write_text("An older one")
    assert "not this version's" in checks.template()
