import json
import re

import pytest
from markupsafe import Markup

from shutbox_edu import ShutboxError
from shutbox_edu.classroom import printing
from shutbox_edu.cli import main
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.units import ADDING, PROBABILITY


def lesson(folder, *cells, title="Doubles"):
    """A cell is a teacher's note, or (text, tags)."""
    cells = [(f"# {title}", []), *((c, ["teacher"]) if isinstance(c, str) else c for c in cells)]
    saved = [{"cell_type": "markdown", "source": s, "metadata": {"tags": t}} for s, t in cells]
    (folder / "my doubles.ipynb").write_text(json.dumps({"cells": saved}))
    return catalogue.Page("mine/doubles", folder / "my doubles.ipynb")


def body(document):
    return document.partition("<main>")[2]


def test_a_plan_has_the_usual_notes_in_order_then_the_teachers_own(tmp_path):
    page = lesson(
        tmp_path,
        "## Wet play\nUse the *hall*.",
        "## Answers\nTwelve.\n\n```\n# a comment\n```\n## Aim\nDouble up.",
        "## Timings\n| Minutes | Step |\n|---|---|\n| 5 | Predict |",
        "No heading here.",
        ("## Solution\nHidden", ["teacher", "exercise"]),
        ("## For pupils\nHidden", []),
    )
    plan = body(printing.plan(page))
    assert re.findall("<h2>(.*?)</h2>", plan) == ["Aim", "Timings", "Answers", "Wet play", "Notes"]
    assert "<td>Predict</td>" in plan and "<em>hall</em>" in plan and "# a comment" in plan
    assert "Hidden" not in plan


def test_a_teachers_text_stays_text_and_fetches_nothing(tmp_path):
    odd = "<script>x</script> & <img src=x>"
    note = f"## {odd}\n{odd}\n\n<div>3 < 4</div>\n\n![a ten frame](frame.png)"
    plan = printing.plan(lesson(tmp_path, note, title=odd))
    assert "<div>3" not in plan and "a ten frame" in plan and "frame.png" not in plan
    for document in (plan, printing.worksheet([(5, 8)], odd), printing.document(odd, Markup())):
        assert "<script" not in document and "<img" not in document
        assert "&lt;script&gt;x&lt;/script&gt; &amp; " in document


@pytest.mark.parametrize(
    ("needs", "sheets"),
    [
        ("A Grid each, and paper boards", ["boards", "grid"]),
        ("A board and a tally sheet", ["boards", "tally"]),
        ("A whiteboard and a keyboard, totally clean", []),
    ],
)
def test_a_lesson_asks_for_the_sheets_that_it_needs(tmp_path, needs, sheets):
    page = lesson(tmp_path, "## Aim\nA tally.", f"## You need\n{needs}")
    assert printing.sheets_for(page) == sheets


def test_a_plan_and_a_sheet_follow_the_lessons_numbers(tmp_path):
    kit = catalogue.for_pupils()["lessons/8"]
    changed = tmp_path / "mine.ipynb"
    text = kit.path.read_text("utf-8").replace("last_tiles = [2, 5]", "last_tiles = [2, 3]")
    changed.write_text(text, "utf-8")
    own = catalogue.Page("mine/mine", changed)
    assert "Exit 13</b> 25/36" in printing.plan(kit)
    assert "Exit 13</b> 29/36" in printing.plan(own)
    sheet = printing.lesson_sheet(own)
    assert "Only tiles 2 and 3 are open" in sheet and "29/36" not in sheet
    assert "are ringed" not in sheet  # The shaded grid would answer the task before it.


def test_numbers_that_spoil_a_lesson_are_refused_with_its_advice(tmp_path, capsys):
    text = catalogue.for_pupils()["lessons/8"].path.read_text("utf-8")
    (bad := tmp_path / "bad.ipynb").write_text(text.replace("rolls = 20", "rolls = 2"), "utf-8")
    assert main(["print", str(bad), "--to", str(tmp_path / "out")]) == 2
    assert "Choose from 10 to 100 rolls" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_map_has_every_lesson_in_order_with_its_practice_and_codes():
    for unit, count in ((ADDING, 14), (PROBABILITY, 12)):
        rows = re.findall(r"<tr>\s*<td>(.*?)</tr>", printing.unit_map(unit), re.DOTALL)
        assert len(rows) == count == len(list(catalogue.KIT.glob(f"{unit.folder}/[0-9]*")))
        for row, page in zip(rows, catalogue.lessons(unit), strict=True):
            week, lesson, *cells = (Markup(each).striptags() for each in row.split("<td>"))
            assert week.isdecimal() and lesson.startswith(page.title)
            assert len(cells) == 3 and all(cells)


def test_notes_that_are_missing_or_endless_are_explained(tmp_path):
    assert "no teacher’s notes yet" in printing.plan(lesson(tmp_path))
    with pytest.raises(ShutboxError, match="Shorten them"):
        printing.plan(lesson(tmp_path, "word " * 10_001))


def test_the_command_writes_everything_that_its_index_lists(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["print"]) == main(["print"]) == 0
    folder = tmp_path.resolve() / "shutbox-sheets"
    assert str(folder / "index.html") in capsys.readouterr().out
    linked = set(re.findall('<a href="(.*?)"', (folder / "index.html").read_text("utf-8")))
    assert linked | {"index.html"} == {path.name for path in folder.iterdir()}
    assert len(linked) == 2 + 4 + 2 * 26 + 3 + 14


def test_the_command_prints_what_is_named(tmp_path):
    own, out = str(lesson(tmp_path, "## Aim\nDouble up.").path), tmp_path / "out"
    words = [
        "lesson",
        "1",
        "given that",
        "addition",
        "Tally",
        own,
        "--facts",
        "8",
        "+",
        "5,",
        "7+6",
        "--level",
        "4",
    ]
    assert main(["print", *words, "--title", "Owls", "--to", str(out)]) == 0
    assert {path.stem for path in out.iterdir()} == {
        *("plan-1", "sheet-1", "plan-25", "sheet-25", "map-addition"),
        *("tally", "plan-mine-my-doubles", "worksheet", "worksheet-level-4"),
    }
    assert (out / "worksheet.html").read_text("utf-8") == printing.worksheet(
        [(8, 5), (7, 6)], "Owls"
    )


@pytest.mark.parametrize("words", [["--level", "9"], ["--facts", "13-5,10+4,30+40"]])
def test_a_fresh_sheet_is_kept_beside_the_usual_one_and_can_be_made_again(tmp_path, capsys, words):
    def printed(*more):
        assert main(["print", *words, *more, "--to", str(tmp_path)]) == 0
        return {path.name: path.read_text("utf-8") for path in tmp_path.glob("*.html")}

    usual = printed()
    assert printed() == usual
    both = printed("--fresh")
    assert len(set(both.values())) == 2 and both.items() > usual.items()
    number = re.search(r"--sheet (\d+)", capsys.readouterr().out)[1]
    assert printed("--sheet", number) == both


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["grid", "99"], "Give a lesson's title"),
        (["8+5"], "--facts"),
        (["--level", "14"], "from 0 to 13"),
        (["--level", "9", "--sheet", "0"], "from 1 to 999"),
        (["--level", "9", "--facts", "5-13"], "larger number first"),
        (["--fresh"], "Add --facts"),
        (["--title", "Owls"], "Add --facts"),
        (["gone.ipynb"], "cannot be opened"),
        (["my doubles.ipynb"], "no teacher's notes"),
        (["--to", "my doubles.ipynb"], "Choose another folder"),
        (["--to", "."], "index.html is not one of these sheets"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, monkeypatch, capsys, words, cure):
    monkeypatch.chdir(tmp_path)
    lesson(tmp_path)
    (tmp_path / "index.html").write_text("The school's own page")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["print", *words]) == 2
    assert cure in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
