"""Which of a teacher's notebooks are lessons, and which are listed."""

import json
import shutil

import pytest

from shutbox_edu.classroom.dashboard.destinations import Destinations
from shutbox_edu.lessons.notebooks import catalogue, syntax
from tests.harness.notebooks import code, prose, save


@pytest.mark.parametrize(
    "cells",
    [
        ["Lesson('A')"],
        ["from shutbox_edu import lessons", "made = lessons.Lesson ('A')"],
        ["from shutbox_edu.lessons import Lesson as L", "L('A')"],
        ["Make = sb.lessons.Lesson", "def go():\n    return Make('A')\ngo()"],
        ["class Mine(Lesson):\n    pass", "Mine('A')"],
        ["%matplotlib inline\n!ls\nfiles = !ls\nlen?\nLesson('A', 7\n  % 2, 1\n  != 2)"],
        ["%%time\nLesson('A')"],
        ["%time made = Lesson('A')"],
        ["  Lesson('A')"],
        ["Lesson('A', never_closed"],
    ],
)
def test_a_lesson_is_found_however_it_is_called(cells):
    assert syntax.calls(cells, "Lesson")


@pytest.mark.parametrize(
    "cell",
    [
        "# Make this a Lesson(...)",
        "print('Lesson(1)')",
        '%matplotlib inline\nnote = """\nLesson(1)\n"""',
        "%%html\nLesson(1)",
        "!echo Lesson(1)",
        "from shutbox_edu.lessons import Lesson",
        "class Lesson:\n    pass\nLesson()",
        "MyLesson(1)",
        "oops( # Lesson(1)",
    ],
)
def test_a_mention_is_not_a_lesson(cell):
    assert not syntax.calls([cell], "Lesson")


def test_the_kits_lessons_and_released_ones_are_one_screen(request):
    released = list(request.config.rootpath.glob("tests/releases/*/*.ipynb"))
    paths = [page.path for page in catalogue.for_pupils().values()]
    assert released and all(map(catalogue.is_one_screen, [*paths, *released]))


def test_copies_with_only_outputs_and_empty_cells_added_are_unlisted_but_keep_addresses(tmp_path):
    folder = shutil.copytree(catalogue.KIT, tmp_path / "own")
    for path in list(folder.rglob("*.ipynb")):
        notebook = json.loads(path.read_bytes())
        notebook["cells"] += [code(""), prose(" \n")]
        notebook["cells"][-2]["outputs"] = [{"output_type": "stream", "text": "7"}]
        path.write_text(json.dumps(notebook))
    shutil.copy(folder / "play.ipynb", folder / "play-Copy1.ipynb")
    assert catalogue.own_lessons(folder) == []
    assert "mine/play" in catalogue.for_pupils(folder)


def test_only_lessons_are_listed_and_no_address_moves(tmp_path):
    save(tmp_path, "a b")
    save(tmp_path, "a-b", prose("# Kept"))
    save(tmp_path, "blank", "", "# One day")
    save(tmp_path, "notes", prose("# Answers", "teacher"))
    save(tmp_path, "marks", prose("# Marks"), "from shutbox_edu import dashboard as d\nd()", "1")
    save(tmp_path, "tagged", prose("# Marks"), code("sb.dashboard()", "teacher"))
    save(tmp_path, "both", prose("# Both"), "sb.play()", code("sb.dashboard()", "teacher"))
    listed = [page.address for page in catalogue.own_lessons(tmp_path)]
    assert listed == ["mine/a-b-2", "mine/both"]


def test_a_class_is_sent_only_to_lessons_that_are_told_apart(tmp_path):
    for name in ("monday", "year 5/monday"):
        save(tmp_path, name, prose("# Doubles"))
    save(tmp_path, "empty")
    (tmp_path / "torn.ipynb").write_text("{")
    titles = Destinations(str(tmp_path)).titles
    assert [title for address, title in titles.items() if address.startswith("mine/")] == [
        "Your own: Doubles (monday.ipynb)",
        "Your own: torn (cannot be read)",
        "Your own: Doubles (year 5/monday.ipynb)",
    ]
