"""A sitting meets only some sums, so here the help for every one is put in a pseudo-language."""

import pytest

from shutbox_edu.activities.practice.worked_help import worked_help
from shutbox_edu.language import best_for, drawing_in, translated_throughout
from shutbox_edu.sums.explanations import explain, praise
from shutbox_edu.sums.facts import PATH
from tests.harness.practice import questions
from tests.harness.pseudo import LONG, english_in


def words_for(level):
    shown = []
    for question in questions(level):
        shown += [question.words, praise(question)]
        for slipped in (False, True):
            explanation = explain(question, tell=slipped)
            shown += [explanation.words, worked_help(question, explanation, slipped)]
    return translated_throughout(shown)


@pytest.mark.parametrize("level", PATH)
def test_no_question_or_method_escapes_the_catalogue(level, pseudo_languages):
    with drawing_in(best_for([LONG])):
        assert not english_in(words_for(level))
