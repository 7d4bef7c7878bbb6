"""What a pupil or parent reads. Code, notebooks and the store hold English, which names each
sentence. It is put into the reader's language only as it is drawn.
"""

from shutbox_edu.language.languages import ENGLISH, Language, best_for, offered
from shutbox_edu.language.phrases import (
    NotebookWords,
    Numerals,
    Phrase,
    drawing_in,
    language_drawn,
    listed,
    phrase,
    phrase_meaning,
    plainly_translated,
    plural,
    sentences,
    translated,
    translated_throughout,
    untranslated,
)
from shutbox_edu.language.setting import NO_LANGUAGE, LanguageSetting

__all__ = [
    "ENGLISH",
    "NO_LANGUAGE",
    "Language",
    "LanguageSetting",
    "NotebookWords",
    "Numerals",
    "Phrase",
    "best_for",
    "drawing_in",
    "language_drawn",
    "listed",
    "offered",
    "phrase",
    "phrase_meaning",
    "plainly_translated",
    "plural",
    "sentences",
    "translated",
    "translated_throughout",
    "untranslated",
]
