"""The languages that have a catalogue, and choosing among them."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Literal

CATALOGUES = files("shutbox_edu.language") / "catalogues"


@dataclass
class ScriptLanguage:
    """What a page's script is told, so that it can speak even when Python cannot be reached."""

    code: str
    direction: Literal["ltr", "rtl"]
    messages: dict[str, str]  # Only those that this script uses.


@dataclass(frozen=True)
class Language:
    code: str  # As a browser writes it, such as "pt-BR".
    catalogue: NullTranslations = field(default_factory=NullTranslations, repr=False)

    @property
    def direction(self) -> Literal["ltr", "rtl"]:
        # Translators: write rtl if your language is read from right to left.
        return "rtl" if self.catalogue.gettext("ltr") == "rtl" else "ltr"

    def for_script(self, script: str) -> ScriptLanguage:
        used = [] if self is ENGLISH else _script_messages().get(script, [])
        messages = {each: self.catalogue.gettext(each) for each in used}
        return ScriptLanguage(self.code, self.direction, messages)


ENGLISH = Language("en")


def best_for(wanted: Iterable[str]) -> Language:
    """The first of a reader's languages that we have. "es" serves someone who asks for "es-MX"."""
    known = {code.lower(): path for code, path in compiled().items()}
    for tag in map(str.lower, wanted):
        for code in (tag, tag.partition("-")[0]):
            if code in known:
                return _opened(known[code])
            if code == ENGLISH.code:
                return ENGLISH
    return ENGLISH


def compiled() -> dict[str, Traversable]:
    """Each compiled catalogue, by its language's code."""
    elsewhere = os.environ.get("SHUTBOX_CATALOGUES")
    found = (Path(elsewhere) if elsewhere else CATALOGUES).iterdir()
    return {each.name.removesuffix(".mo"): each for each in found if each.name.endswith(".mo")}


_languages: dict[str, Language] = {}


def _opened(path: Traversable) -> Language:
    if str(path) not in _languages:
        with path.open("rb") as file:
            _languages[str(path)] = Language(path.name.removesuffix(".mo"), GNUTranslations(file))
    return _languages[str(path)]


@cache
def _script_messages() -> dict[str, list[str]]:
    return dict(json.loads((CATALOGUES / "scripts.json").read_text(encoding="utf-8")))
