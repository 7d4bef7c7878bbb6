"""Sentences that can be translated. Each is whole, with named slots for what changes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, Self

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
        if self._plural:
            text = language.catalogue.ngettext(self._message, *self._plural)
        else:  # Under "", gettext keeps the catalogue's own header.
            text = self._message and language.catalogue.gettext(self._message)
        # Isolated, or "3 + 4 = 7" would be reordered by the words round it.
        around = "\u2068{}\u2069" if language.direction == "rtl" else "{}"
        slots = {
            name: around.format(value.in_language(language) if isinstance(value, Phrase) else value)
            for name, value in self._slots.items()
        }
        return _filled(text, slots)

    def __str__(self) -> str:
        return self  # So that it is still a Phrase after `str(error)`.

    def __deepcopy__(self, _copied: object) -> Self:
        return self


def phrase(message: str, /, **slots: object) -> Phrase:
    """phrase("You rolled {total}.", total=7). Give the message in quotes, to have it extracted."""
    return Phrase(message, slots)


def plural(one: str, many: str, count: int, /, **slots: object) -> Phrase:
    """plural("You have {count} step to do.", "You have {count} steps to do.", 3)"""
    return Phrase(one, {"count": f"{count:,}", **slots}, (many, count))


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
        return phrase("{others} or {last}", others=_with_commas(rest), last=final)
    return phrase("{others} and {last}", others=_with_commas(rest), last=final)


def _with_commas(things: list[str]) -> str:
    """By halves, so that a long list is not nested deeply."""
    if len(things) == 1:
        return things[0]
    half = len(things) // 2
    first, second = _with_commas(things[:half]), _with_commas(things[half:])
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
    if language is not ENGLISH and isinstance(value, Phrase):
        return value.in_language(language)
    return str(value)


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
