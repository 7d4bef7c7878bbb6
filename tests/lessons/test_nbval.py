"""nbval notices a changed answer, in the kit's lessons and in a teacher's own."""

import subprocess
import sys

import nbformat
import pytest
from nbclient import execute

from shutbox_edu.lessons import Question
from shutbox_edu.lessons.view import fingerprint
from tests.lessons import pupil

pytestmark = pytest.mark.slow
OWN = """import shutbox_edu as sb
from shutbox_edu.lessons import Lesson, Question, Talk, draw
look = Talk("Look.", picture=lambda: draw.row(6, 6))
Lesson("Doubles", look, Question("What is the chance of a double 6?", sb.chance(12)))"""


def nbval(folder, notebook, old="", new=""):
    text = nbformat.writes(notebook)
    assert old in text
    (folder / "lesson.ipynb").write_text(text.replace(old, new), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "lesson.ipynb"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=200)


def test_a_teachers_lesson_passes_until_its_answer_or_picture_is_wrong(tmp_path):
    notebook = execute(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(OWN)]))
    assert nbval(tmp_path, notebook).returncode == 0
    changed = nbval(tmp_path, notebook, "sb.chance(12)", "sb.chance(7)")
    assert changed.returncode == 1 and "step 2, Question" in changed.stdout
    mistyped = nbval(tmp_path, notebook, "draw.row", "draw.rwo")
    assert mistyped.returncode == 1 and "Mend the picture= function" in mistyped.stdout


def test_one_of_our_lessons_fails_on_a_changed_answer(tmp_path):
    notebook = nbformat.read(pupil.PAGES[6].path, 4)
    changed = nbval(tmp_path, notebook, "    sb.chance(last_total),", "    sb.chance(7),")
    assert changed.returncode == 1 and "2 failed" in changed.stdout  # The step, and the lesson.


@pytest.mark.parametrize("number", pupil.PAGES)
def test_our_notebooks_store_the_fingerprint_of_every_answer(number):
    path = pupil.PAGES[number].path
    for step in pupil.build(path).steps:
        assert fingerprint(step) in path.read_text(encoding="utf-8")
        if isinstance(step, Question):
            other = next((each for each in step.choices if each != step.answer), 12345)
            assert fingerprint(Question(step.words, other, step.choices)) != fingerprint(step)
