"""The sentences of the kit's notebooks, for the catalogue.

They are found by running each lesson, so one that Python fills in is whole, with its numbers.
"""

from unittest.mock import patch

from shutbox_edu.language import NotebookWords
from shutbox_edu.lessons import notebook_words
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.step_pictures import figures
from tests.lessons.pupil import build


def lesson_messages():
    """Each as (the notebook's path, the message)."""
    for page in (
        *catalogue.lessons(),
        *catalogue.quizzes(),
        catalogue.for_pupils()[catalogue.MAKE],
    ):
        with patch.object(notebook_words, "NotebookWords", wraps=NotebookWords) as made:
            for step in getattr(build(page.path), "steps", ()):
                figures(getattr(step, "picture", None))
        name = f"notebooks/{page.path.relative_to(catalogue.KIT).as_posix()}"
        yield from ((name, call.args[0]) for call in made.call_args_list)
