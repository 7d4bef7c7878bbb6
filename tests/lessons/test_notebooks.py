"""The notebooks: their shape, their notes, and a simulated pupil's way through each."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest

import shutbox_edu
from shutbox_edu import lessons
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.copies import copy_notebooks
from shutbox_edu.lessons.step import Step
from shutbox_edu.odds import solver
from tests import notebooks
from tests.harness.widgets import press
from tests.lessons.pupil import PAGES, build, finish_step, work_until

HEADINGS = (
    "Aim, You need, Timings, Misconceptions, Easier, Harder, Everyone in, Answers, Curriculum"
)
WITH_PYTHON = [number for number, page in PAGES.items() if page.ages[0] >= 11]
every_lesson = pytest.mark.parametrize("number", PAGES)
every_notebook = pytest.mark.parametrize("path", notebooks.kit_notebooks(), ids=lambda p: p.stem)


def cells(number, kind, having=(), lacking=()):
    return [
        cell
        for cell in catalogue.read(PAGES[number].path)["cells"]
        if cell["cell_type"] == kind
        and set(having) <= catalogue.tags(cell)
        and not set(lacking) & catalogue.tags(cell)
    ]


@every_lesson
def test_notes_fit_a_page_and_their_timings_add_up(number):
    notes = [catalogue.source(cell) for cell in cells(number, "markdown", ["teacher"])]
    assert [note.splitlines()[0] for note in notes] == [f"## {h}" for h in HEADINGS.split(", ")]
    assert len(re.sub(r"[|#]|---", " ", " ".join(notes)).split()) <= 480
    assert re.findall(r"^- \*\*(.+?):\*\*", notes[6], re.M) == [
        "New to English",
        "Finds number hard",
    ]
    minutes = sum(map(int, re.findall(r"^\| (\d+) \|", notes[2], re.MULTILINE)))
    assert re.fullmatch(rf"Ages \d+ to \d+ · {minutes} minutes", PAGES[number].blurb)


@every_lesson
@pytest.mark.slow
def test_a_pupil_goes_from_prediction_to_exit_and_can_look_back(number, sit, store):
    sit(page=f"lessons/{number}")
    lesson = build(PAGES[number].path)
    assert lesson.title == PAGES[number].title
    phases = []
    while lesson.step:
        phases.append(lesson.view["phase"])
        before = finish_step(lesson)
        sit(page=f"lessons/{number}")
        lesson = build(PAGES[number].path)  # A reload.
        assert (lesson.view["at"], lesson.view["done"]) == (before["at"], True)
        assert lesson.view["blocks"] == before["blocks"]
        press(lesson, "next")
    assert (phases[0], phases[-1]) == ("Predict", "Exit question")
    assert phases.index("Play") < phases.index("Our class") and "Discuss" in phases
    press(lesson, "review")
    assert [press(lesson, "next")["at"] for _ in phases] == [*range(1, len(phases) + 1)]


@every_lesson
def test_no_answer_or_later_step_is_sent_early(number):
    lesson = build(PAGES[number].path)
    while step := lesson.step:
        sent = json.dumps(lesson.view, ensure_ascii=False)
        secrets = [later.words for later in lesson.steps[lesson.view["at"] + 1 :]]
        if isinstance(step, lessons.Question):
            secrets += [step.because, *step.feedback.values()]
            assert not any(b.get("right") or b.get("text") for b in lesson.view["blocks"])
        assert [secret for secret in secrets if secret in sent] == []
        finish_step(lesson)
        press(lesson, "next")


@every_lesson
def test_cells_that_hold_answers_are_folded_in_jupyterlab(number):
    holds_answers = re.compile(r"(Question|Talk|HiddenTile|TreeDiagram|Sort)\(")
    telling = [c for c in cells(number, "code") if holds_answers.search(catalogue.source(c))]
    assert telling and all(cell["metadata"]["jupyter"]["source_hidden"] for cell in telling)
    # JupyterLab still shows the first line of a folded cell.
    assert all(catalogue.source(cell).startswith("# This cell is folded") for cell in telling)


@every_lesson
def test_each_step_is_shown_by_a_cell_of_its_own_in_the_order_of_the_app(number):
    """The Python between the steps runs too, and must not change what they are made from."""
    *body, last = cells(number, "code", lacking=["teacher"])
    names, shown = {}, []
    for cell in body:
        exec(catalogue.source(cell), names)
        ending = catalogue.source(cell).splitlines()[-1]
        if isinstance(names.get(ending), Step):
            assert not catalogue.tags(cell)
            shown.append(names[ending])
    in_app = build(PAGES[number].path).steps
    assert [(step.key, step.words) for step in shown] == [(s.key, s.words) for s in in_app]
    assert all(step in names.values() for step in shown)
    assert catalogue.source(last).splitlines()[-1].startswith("Lesson(")


@every_lesson
def test_prose_leads_into_each_step_and_speaks_to_the_pupil(number):
    theirs = catalogue.without(catalogue.read(PAGES[number].path), {"teacher"})["cells"]
    for before, cell in pairwise(theirs):
        if cell["cell_type"] == "markdown":
            assert not re.search(r"\b(pupils?|child|children)\b", catalogue.source(cell).lower())
        elif not catalogue.tags(cell):
            assert before["cell_type"] == "markdown" and not catalogue.tags(before)
    assert "restarting the kernel clears it" in catalogue.source(theirs[0])


@every_lesson
def test_opening_a_lesson_solves_nothing(number):
    solver.solution.cache_clear()
    build(PAGES[number].path)
    assert solver.solution.cache_info().misses == 0


@every_lesson
def test_a_pupils_copy_runs_to_its_end_with_no_exercise_done(number, capsys):
    names = {}
    for cell in cells(number, "code", lacking=["teacher"]):
        exec(catalogue.source(cell), names)
    feedback = capsys.readouterr().out
    assert ("gives nothing yet" in feedback) == (number in WITH_PYTHON) and "✓" not in feedback


@pytest.mark.parametrize("number", WITH_PYTHON)
def test_every_check_has_a_solution_that_passes(number):
    said = json.dumps(cells(number, "code", ["teacher", "exercise"]), ensure_ascii=False)
    assert said.count("✓") == len(cells(number, "code", ["exercise", "check"])) >= 2
    assert "✗" not in said


@pytest.mark.parametrize(
    ("number", "term", "meaning"),
    [
        (6, "outcome", "An outcome is"),
        (6, "sample space", "The sample space is"),
        (7, "relative frequency", "relative frequency is"),
        (7, "independent", "are independent if"),
        (8, "event", "An event is"),
        (8, "complement", "The complement of an event is"),
        (10, "expected gain", "Multiply each gain by its chance"),
    ],
)
def test_the_app_defines_a_term_where_it_first_uses_it(number, term, meaning):
    first = next(step for step in build(PAGES[number].path).steps if term in str(vars(step)))
    assert meaning in first.words


def test_crossing_ten_does_not_rehearse_its_exit_answer():
    *steps, last = build(PAGES[4].path).steps
    sums = [pair for step in steps for pair in getattr(step, "sums", ())]
    assert sums and 10 + int(last.answer) not in map(sum, sums)
    assert last.answer not in [getattr(step, "answer", None) for step in steps]


def test_a_pupils_own_robot_shows_its_chart():
    (shown,) = cells(9, "code", ["exercise"], ["teacher"])[-2]["outputs"]
    assert "<svg" in "".join(shown["data"]["text/html"])


def test_a_pupils_copy_of_the_solver_runs_to_its_end_and_holds_no_solution(tmp_path, capsys):
    copy_notebooks(tmp_path, for_teacher=False)
    names = {}
    for cell in catalogue.read(tmp_path / "solver.ipynb")["cells"]:
        if cell["cell_type"] == "code":
            exec(catalogue.source(cell), names)
    said = capsys.readouterr().out
    assert "They agree on 511 of the 511 positions" in said and "✓" not in said
    assert names["wins"](names["planner"]) == names["wins"](names["highest_first"])


@every_notebook
def test_a_notebook_names_our_voila_template_and_stores_nothing_of_one_run(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert notebook.metadata.voila == {"template": "shutbox"}
    notebooks.tidy(notebook)
    assert notebook == nbformat.read(path, as_version=4), "Run python -m tests.notebooks"


@every_notebook
def test_a_notebooks_links_lead_somewhere(path):
    prose = [c for c in catalogue.read(path)["cells"] if c["cell_type"] == "markdown"]
    text = "\n".join(map(catalogue.source, prose))
    for target in re.findall(r"\]\(([^)]+)\)", text):
        if target.startswith("#"):
            assert f"## {target[1:].replace('-', ' ')}\n" in text
        else:
            assert (path.parent / target).is_file()


@pytest.mark.slow
def test_stored_outputs_are_the_same_on_every_run(tmp_path):
    path = tmp_path / "board.ipynb"
    cell = nbformat.v4.new_code_cell("import shutbox_edu as sb\nprint('Ready')\nsb.play()")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path)
    assert notebooks.store_outputs(path)
    assert not notebooks.store_outputs(path)
    stored = path.read_text(encoding="utf-8")
    assert "<Board" in stored and "model_id" not in stored


def test_notebooks_use_only_public_names():
    public = {"shutbox_edu": shutbox_edu.__all__, "shutbox_edu.lessons": lessons.__all__}
    used = set()
    for path in PAGES[1].path.parents[1].rglob("*.ipynb"):
        code = [c for c in catalogue.read(path)["cells"] if c["cell_type"] == "code"]
        for node in ast.walk(ast.parse("\n".join(map(catalogue.source, code)))):
            match node:
                case ast.ImportFrom(module, names):
                    used |= {(module, each.name) for each in names}
                case ast.Import(names):
                    assert not any(each.name.startswith("shutbox_edu.") for each in names)
                case ast.Attribute(ast.Name("sb"), name):
                    used.add(("shutbox_edu", name))
    ours = {(module, name) for module, name in used if module.startswith("shutbox_edu")}
    assert ("shutbox_edu", "first_player_wins") in ours
    assert [(module, name) for module, name in ours if name not in public.get(module, ())] == []


def test_two_pupils_get_different_dice():
    tallies = []
    for _ in range(2):
        lesson = build(PAGES[7].path)
        work_until(lesson, lessons.Pool)
        tallies.append((lesson.step.source.counts(), lesson.step.state))
    assert tallies[0][0] != tallies[1][0] and tallies[0][1] != tallies[1][1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "rule", "broken", "number"),
    [
        ("tiles.py", "if sum(move) == total", "if sum(move) == total and n < 3", 2),
        ("dice.py", "FACES = range(1, 7)", "FACES = range(1, 6)", 5),
    ],
)
def test_nbval_fails_when_a_rule_is_broken(tmp_path, file, rule, broken, number):
    copy = shutil.copytree(Path(shutbox_edu.__file__).parent, tmp_path / "shutbox_edu")
    source = (copy / "rules" / file).read_text(encoding="utf-8")
    assert rule in source
    (copy / "rules" / file).write_text(source.replace(rule, broken), encoding="utf-8")
    notebook = shutil.copy(PAGES[number].path, tmp_path)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", notebook],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1 and "Cell outputs differ" in run.stdout, run.stdout
