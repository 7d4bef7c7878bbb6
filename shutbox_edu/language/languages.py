"""The languages that have a catalogue, and choosing among them."""

import json
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path
from typing import Literal

NUMBER_EXAMPLE = re.compile(r"10(?P<thousands>\D?)000(?P<decimal>\D)5")


@dataclass(frozen=True)
class Offered:
    """A language as a picker lists it."""

    code: str  # As a browser writes it, such as "pt-BR".
    name: str  # In itself.
    english: str


@dataclass
class ScriptLanguage:
    """What a page's script is told, so that it can speak even when Python cannot be reached."""

    code: str
    direction: Literal["ltr", "rtl"]
    marks: dict[str, str]
    messages: dict[str, str]  # Only those that this script uses.


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: NullTranslations = field(default_factory=NullTranslations, repr=False)
    of_notebooks: bool = True  # Whether a notebook's own words are translated too.

    @cached_property
    def direction(self) -> Literal["ltr", "rtl"]:
        # Translators: write rtl if your language is read from right to left, and ltr if not.
        return "rtl" if self.catalogue.gettext("ltr") == "rtl" else "ltr"

    @cached_property
    def marks(self) -> dict[str, str]:
        """The `thousands` mark and the `decimal` mark."""
        # Translators: ten thousand and a half, as your schools write it in these digits.
        example = NUMBER_EXAMPLE.fullmatch(self.catalogue.gettext("10,000.5"))
        return example.groupdict() if example else ENGLISH.marks

    def for_page(self, address: str) -> "Language":
        """A teacher's own lesson shows as written, even where the kit has the same words."""
        own = is_teachers_own(address) and self is not ENGLISH
        return replace(self, of_notebooks=False) if own else self

    def for_script(self, script: str) -> ScriptLanguage:
        used = [] if self is ENGLISH else _script_messages().get(script, [])
        messages = {each: self.catalogue.gettext(each) for each in used}
        return ScriptLanguage(self.code, self.direction, self.marks, messages)


ENGLISH = Language("en")


def is_teachers_own(address: str) -> bool:
    return address.startswith("mine/")


def offered() -> tuple[Offered, ...]:
    """English, then each language that has a catalogue."""
    return _listed_in(os.environ.get("SHUTBOX_CATALOGUES"))


def best_for(wanted: Iterable[str]) -> Language:
    """The first of a reader's languages that we have. "es" serves someone who asks for "es-MX"."""
    known = {each.code.lower(): each.code for each in offered()}
    for tag in map(str.lower, wanted):
        if code := known.get(tag) or known.get(tag.partition("-")[0]):
            return _opened(code)
    return ENGLISH


def folder() -> Traversable:
    return _folder(os.environ.get("SHUTBOX_CATALOGUES"))


def _folder(elsewhere: str | None) -> Traversable:
    return Path(elsewhere) if elsewhere else _own_folder()


def _own_folder() -> Traversable:
    """Found afresh each time: a browser's Python may wake from a snapshot, with no file open."""
    return files("shutbox_edu.language") / "catalogues"


def compiled(code: str) -> bytes:
    return (folder() / f"{code}.mo").read_bytes()


# Python in a browser has no catalogue until it is wanted, so its host puts its own here.
# None means that it has not come, and English stands in meanwhile.
fetch: Callable[[str], bytes | None] = compiled
_languages = {ENGLISH.code: ENGLISH}


def _opened(code: str) -> Language:
    if code not in _languages and (content := fetch(code)):
        _languages[code] = Language(code, GNUTranslations(BytesIO(content)))
    return _languages.get(code, ENGLISH)


@cache
def _listed_in(elsewhere: str | None) -> tuple[Offered, ...]:
    listed = json.loads((_folder(elsewhere) / "languages.json").read_text(encoding="utf-8"))
    return tuple(Offered(**each) for each in listed)


@cache
def _script_messages() -> dict[str, list[str]]:
    return dict(json.loads((_own_folder() / "scripts.json").read_text(encoding="utf-8")))
