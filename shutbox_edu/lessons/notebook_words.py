"""A notebook is one English copy, in plain quotes. Its words are looked up as a step is drawn."""

import re
from typing import Any, TypeVar, cast

from shutbox_edu.language import NotebookWords
from shutbox_edu.language.phrases import NotebookNumerals

T = TypeVar("T")


def translatable(given: T) -> T:
    """The same, with a Phrase for each text with a word or a decimal, in lists and dicts too."""
    return cast(T, _with_phrases(given))


def _with_phrases(given: Any) -> object:
    """Subclasses are left alone: a Phrase is one, and so is markup."""
    if type(given) is str and re.search(r"[^\W\d_]|\d\?$", given):
        return NotebookWords(given)
    if type(given) is str and re.search(r"\d([.,]\d|%)", given):
        return NotebookNumerals(given)
    if type(given) in (list, tuple):
        return type(given)(map(_with_phrases, given))
    if type(given) is dict:
        return {_with_phrases(key): _with_phrases(value) for key, value in given.items()}
    return given
