import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from shutbox_edu import ShutboxError
from shutbox_edu.classroom import printing
from shutbox_edu.classroom.printing.worksheets import questions, typed_facts
from shutbox_edu.cli import main
from shutbox_edu.lessons import catalogue
from shutbox_edu.rules.tiles import moves
from shutbox_edu.sums.facts import FACTS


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


def test_notes_that_are_missing_or_endless_are_explained(tmp_path):
    assert "no teacher’s notes yet" in printing.plan(lesson(tmp_path))
    with pytest.raises(ShutboxError, match="Shorten them"):
        printing.plan(lesson(tmp_path, "word " * 10_001))


@given(st.lists(st.sampled_from(FACTS), min_size=1, max_size=45, unique=True) | st.just([*FACTS]))
def test_a_worksheet_asks_every_chosen_fact_and_its_key_is_right(facts):
    parts = questions(facts)
    asked = [question for part in parts for question in part]
    assert {question.fact for question in asked} == set(facts)
    assert all(moves(frozenset(each.tiles), each.total) == [each.fact] for each in parts[2])
    sheet, _, key = body(printing.worksheet(facts)).partition('<section class="sheet key">')
    sums = re.findall(r"(\d+) \+ (\d+) = (\d+)", Markup(key).striptags())
    assert [(int(a), int(b), int(c)) for a, b, c in sums] == [(*q.parts, q.total) for q in asked]
    assert "told" not in sheet and sheet.count('class="blank"') == len(asked) - len(parts[2])
    assert "empty rings" in sheet and "blue square" in sheet


@pytest.mark.parametrize(
    "typed",
    [
        "8+5,7+6",
        " 8 + 5, 7 + 6, ",
        "5+8 6+7 8+5",
        "8+5=13; 7 Plus 6 = ?",
        "8+5= and 7+6=.\n",
        "8+5= 7+6=",
    ],
)
def test_facts_are_read_as_people_type_them(typed):
    assert typed_facts(typed) == [(5, 8), (6, 7)]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "at least one"),
        ("8-5", "like 8"),
        ("1+2+3", "like 8"),
        ("8+", "like 8"),
        ("10+5", "from 1 to 9"),
        ("8+5=14", "is 13"),
    ],
)
def test_other_typing_is_refused(typed, words):
    with pytest.raises(ShutboxError, match=words):
        typed_facts(typed)


def test_the_command_writes_everything_that_its_index_lists(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["print"]) == main(["print"]) == 0
    folder = tmp_path.resolve() / "shutbox-sheets"
    assert str(folder / "index.html") in capsys.readouterr().out
    linked = set(re.findall('<a href="(.*?)"', (folder / "index.html").read_text("utf-8")))
    assert linked | {"index.html"} == {path.name for path in folder.iterdir()}
    assert len(linked) == len(catalogue.lessons()) + 3 + 5


def test_the_command_prints_what_is_named(tmp_path):
    own, out = str(lesson(tmp_path, "## Aim\nDouble up.").path), tmp_path / "out"
    words = ["lesson", "1", "Tally", own, "--facts", "8", "+", "5,", "7+6", "--level", "4"]
    assert main(["print", *words, "--title", "Owls", "--to", str(out)]) == 0
    assert {path.stem for path in out.iterdir()} == {
        *("plan-1", "tally", "plan-mine-my-doubles", "worksheet", "worksheet-level-4")
    }
    assert (out / "worksheet.html").read_text("utf-8") == printing.worksheet(
        [(8, 5), (7, 6)], "Owls"
    )


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["grid", "99"], "Give a lesson from 1"),
        (["8+5"], "--facts"),
        (["--level", "6"], "from 1 to 5"),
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
