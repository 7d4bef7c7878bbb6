"""A quiz on paper: each version for pupils, then one mark scheme for them all."""

from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.classroom.quizzes.papers import quiz_at
from shutbox_edu.language import ENGLISH, Language
from shutbox_edu.lessons.notebooks import catalogue


def quiz_sheet(page: catalogue.Page, language: Language = ENGLISH) -> str:
    paper = quiz_at(page).paper
    return filled("quiz", paper.title, language.for_page(page.address), paper=paper)
