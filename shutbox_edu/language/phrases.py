"""Sentences that can be translated. Each is whole, with named slots for what changes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, Self

from shutbox_edu.language.direction import isolated, unisolated, with_sums_isolated
from shutbox_edu.language.languages import ENGLISH, Language

_SLOT = re.compile(r"\{(\w+)\}")
_reader = ContextVar("language", default=ENGLISH)


class Phrase(str):
    """English text that remembers how to say itself in another language.

    It is stored, compared and hashed as its English, whatever is on show. Joining or cutting one
    gives plain text, which stays English.
    """

    _message: str
    _slots: Mapping[str, object]
    _plural: tuple[str, int] | None
    _meaning = ""  # gettext's context.

    def __new__(
        cls,
        message: str,
        slots: Mapping[str, object] | None = None,
        plural: tuple[str, int] | None = None,
    ) -> Self:
        english = plural[0] if plural and plural[1] != 1 else message
        self = super().__new__(cls, _filled(english, slots) if slots else english)
        self._message, self._slots, self._plural = message, slots or {}, plural
        return self

    def in_language(self, language: Language) -> str:
        text = self._looked_up(language)
        slots = {name: _slot_in(language, value) for name, value in self._slots.items()}
        if language.direction == "rtl":
            text, slots = with_sums_isolated(text), {n: isolated(v) for n, v in slots.items()}
        return _filled(text, slots)

    def _looked_up(self, language: Language) -> str:
        catalogue = language.catalogue
        if self._plural:
            return catalogue.ngettext(self._message, *self._plural)
        if self._meaning:
            return catalogue.pgettext(self._meaning, self._message)
        return self._message and catalogue.gettext(self._message)  # "" is the catalogue's header.

    def __str__(self) -> str:
        return self  # So that it is still a Phrase after `str(error)`.

    def __deepcopy__(self, _copied: object) -> Self:
        return self


class NotebookWords(Phrase):
    """A notebook's own text. Its "Roll" heads a column, so it is not the button's message."""

    _meaning = "notebook"

    def _looked_up(self, language: Language) -> str:
        return super()._looked_up(language if language.of_notebooks else ENGLISH)


class Numerals(Phrase):
    """Numbers as English writes them, such as "1,250.5" or "17%". They take the reader's marks."""

    def _looked_up(self, language: Language) -> str:
        marks = {",": language.marks["thousands"], ".": language.marks["decimal"]}
        text = re.sub(r"(?<=\d)(,(?=\d{3})|\.(?=\d))", lambda mark: marks[mark[0]], self._message)
        # Translators: a percentage. If there is a space, make it one that does not break.
        percentage = language.catalogue.gettext("{number}%")
        return re.sub(r"(\d[^ %]*)%", lambda it: _filled(percentage, {"number": it[1]}), text)


class NotebookNumerals(Numerals):
    """A teacher's own "0,125" may not be English, so it too shows as written."""

    def _looked_up(self, language: Language) -> str:
        return super()._looked_up(language if language.of_notebooks else ENGLISH)


def _slot_in(language: Language, value: object) -> str:
    shown = Numerals(str(value)) if isinstance(value, float) else value
    return shown.in_language(language) if isinstance(shown, Phrase) else str(shown)


def phrase(message: str, /, **slots: object) -> Phrase:
    """phrase("You rolled {total}.", total=7). Give the message in quotes, to have it extracted."""
    return Phrase(message, slots)


def phrase_meaning(meaning: str, message: str) -> Phrase:
    """For a word that has another meaning elsewhere: phrase_meaning("a proportion", "Share")"""
    made = Phrase(message)
    made._meaning = meaning
    return made


def plural(one: str, many: str, count: int, /, **slots: object) -> Phrase:
    """plural("You have {count} step to do.", "You have {count} steps to do.", 3)"""
    return Phrase(one, {"count": Numerals(f"{count:,}"), **slots}, (many, count))


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    said, *rest = [part for part in parts if part] or [""]
    for part in rest:
        # Translators: two whole sentences, one after the other.
        said = phrase("{first} {second}", first=said, second=part)
    return said


def listed(things: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """Things as a person would say them: "1, 2 and 5"."""
    *rest, final = [str(thing) for thing in things] or [""]
    if not rest:
        return final
    if last == "or":
        return phrase("{others} or {last}", others=with_commas(rest), last=final)
    return phrase("{others} and {last}", others=with_commas(rest), last=final)


def with_commas(things: list[str]) -> str:
    """By halves, so that a long list is not nested deeply."""
    if len(things) == 1:
        return things[0]
    half = len(things) // 2
    first, second = with_commas(things[:half]), with_commas(things[half:])
    # Translators: two things in a list that goes on, such as the 1 and 2 of "1, 2 and 5".
    return phrase("{first}, {second}", first=first, second=second)


@contextmanager
def drawing_in(language: Language) -> Iterator[None]:
    """Whatever is drawn meanwhile is in this language. Nothing that is saved may be."""
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)


def language_drawn() -> Language:
    return _reader.get()


def untranslated(text: str) -> str:
    """Plain text, to keep in a state: that is what it will be once it has been saved and loaded."""
    return "".join(text)


def translated(value: object) -> str:
    """As text in the language that is being drawn. Only a Phrase changes."""
    language = _reader.get()
    if language is ENGLISH or not isinstance(value, Phrase):
        return str(value)
    text = value.in_language(language)
    # It may lie among mathematics, or have stayed English.
    mixed = language.direction == "rtl" and any(map(str.isalpha, text))
    return isolated(text) if mixed else text


def plainly_translated(value: object) -> str:
    """With no marks of direction, for text that is to be cut, measured or typed over."""
    return unisolated(translated(value))


def translated_throughout(view: object) -> object:
    """A copy of a view with each Phrase translated. Keys are names, so they are left alone."""
    return view if _reader.get() is ENGLISH else _copied(view)


def _copied(value: object) -> object:
    if isinstance(value, str):
        return translated(value)
    if isinstance(value, list | tuple):
        return [_copied(each) for each in value]
    parts = value if isinstance(value, dict) else getattr(value, "__dict__", None)
    return value if parts is None else {key: _copied(each) for key, each in parts.items()}


def _filled(text: str, slots: Mapping[str, object]) -> str:
    return _SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), text)
