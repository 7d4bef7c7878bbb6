"""Which languages a child is given: one for the screen, and perhaps another beside it."""

import re
from dataclasses import dataclass

from shutbox_edu.language.languages import ENGLISH, Language, best_for

_CODE = "([a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2})?"
WRITTEN = re.compile(rf"{_CODE}(?:\.{_CODE})?")  # Stored format: "pl", "en.pl" or ".pl".


@dataclass(frozen=True)
class LanguageSetting:
    """Codes, either of which may be empty. One that this release lacks is kept, but not used."""

    main: str = ""
    beside: str = ""  # Each line is also given in this one.

    @classmethod
    def read(cls, written: str) -> "LanguageSetting":
        found = WRITTEN.fullmatch(written)
        return cls(*found.groups("")) if found else cls()

    @property
    def written(self) -> str:
        return f"{self.main}.{self.beside}".removesuffix(".")

    def at_home(self, of_class: str) -> "LanguageSetting":
        """The family's language first. A class that is in English says nothing of its families."""
        at_school = self.within(of_class)
        if self.beside not in ("", of_class, ENGLISH.code):
            return LanguageSetting(self.beside, at_school.main)
        return self if of_class == ENGLISH.code else at_school

    def on_screen(self, usual: Language = ENGLISH) -> Language:
        return best_for([self.main, usual.code]) if self.main else usual

    def within(self, of_class: str) -> "LanguageSetting":
        return LanguageSetting(self.main or of_class, self.beside)


NO_LANGUAGE = LanguageSetting()
