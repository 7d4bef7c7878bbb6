"""What a page is told so that a child can choose a language, and have a second beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from shutbox_edu.engine.press import Press
from shutbox_edu.language import (
    Language,
    LanguageSetting,
    best_for,
    drawing_in,
    offered,
    phrase,
    translated,
    untranslated,
)
from shutbox_edu.language.languages import Offered
from shutbox_edu.rules.errors import ShutboxError, shown


@dataclass
class LanguagePicker:
    offered: Sequence[Offered]
    main: str
    beside: str  # It is kept while it is also the main one, and comes back afterwards.

    @classmethod
    def of(cls, setting: LanguageSetting, main: Language) -> "LanguagePicker":
        known = setting.beside in (each.code for each in offered())
        return cls(offered(), main.code, setting.beside if known else "")


@dataclass
class SecondLine:
    """What the screen is saying now, in the language that is beside its own."""

    code: str
    direction: Literal["ltr", "rtl"]
    words: str
    signs: tuple[str, str]  # How + and = are read aloud.

    @classmethod
    def of(cls, words: str, language: Language) -> "SecondLine":
        def said(english: str) -> str:
            with drawing_in(language):
                return untranslated(translated(english))  # Or English would follow the screen.

        signs = said(phrase("plus")), said(phrase("makes"))
        return cls(language.code, language.direction, said(words), signs)


def beside(setting: LanguageSetting, main: Language) -> Language | None:
    second = best_for([setting.beside])
    return second if second.code == setting.beside != main.code else None


def picked(press: Press) -> LanguageSetting:
    codes = ["", *(each.code for each in offered())]
    return LanguageSetting(press.choice("main", codes), press.choice("beside", codes))


def code_named(given: object) -> str:
    """From a code such as "es" or "es-MX", or a name such as "Spanish" or "Español"."""
    asked = str(given).strip().casefold().replace("_", "-")
    for wanted in (asked, asked.partition("-")[0]):
        for each in offered():
            if wanted in map(str.casefold, (each.code, each.name, each.english)):
                return each.code
    known = ", ".join(f"{each.code} ({each.english})" for each in offered())
    raise ShutboxError(f"The kit has no language {shown(given)}. Choose from {known}.")


def for_all(each: Sequence[LanguageSetting]) -> LanguageSetting:
    """For children who work as one: the first child's, with a partner's own beside it."""
    first, *partners = each
    wanted = [first.beside, *(partner.beside or partner.main for partner in partners)]
    return LanguageSetting(
        first.main, next((c for c in wanted if c not in ("", first.main)), first.beside)
    )
