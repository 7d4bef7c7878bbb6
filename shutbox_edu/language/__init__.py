"""What a pupil or parent reads. Code, notebooks and the store hold English, which names each
sentence. It is put into the reader's language only as it is drawn.
"""

from shutbox_edu.language.languages import ENGLISH, Language, best_for
from shutbox_edu.language.phrases import (
    Phrase,
    drawing_in,
    language_drawn,
    listed,
    phrase,
    plural,
    sentences,
    translated,
    translated_throughout,
    untranslated,
)

__all__ = [
    "ENGLISH",
    "Language",
    "Phrase",
    "best_for",
    "drawing_in",
    "language_drawn",
    "listed",
    "phrase",
    "plural",
    "sentences",
    "translated",
    "translated_throughout",
    "untranslated",
]
