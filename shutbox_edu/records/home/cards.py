"""A pupil's home card: what its link carries, and the profile that it makes at home.

Printed cards last, so the names in the link are stored format.
"""

from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from shutbox_edu.engine.supports import Supports
from shutbox_edu.language import NO_LANGUAGE, LanguageSetting, phrase
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records import language_settings
from shutbox_edu.records.ages import AGES
from shutbox_edu.records.events import MISFITS
from shutbox_edu.records.home.homework import CLOCK_ERROR
from shutbox_edu.records.learners import levels_in
from shutbox_edu.records.people import People
from shutbox_edu.records.stored_supports import as_letters, from_letters
from shutbox_edu.records.value_checks import is_count, is_id
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import LEVELS, Fact, is_fact
from shutbox_edu.sums.focus import Focus

MOST_FACTS = 24  # Of a focus. More would make the QR code too fine to scan.
UNREADABLE = phrase(
    "That card's link is cut short, or is newer than this site. "
    "Scan it again, or ask the teacher for another."
)


@dataclass(frozen=True)
class Card:
    pupil: str  # Their id, which is random.
    picture: str
    made: int
    level: int | None  # None if practice has yet to find it.
    stays: bool  # The teacher has set the level. Otherwise it is only where to start.
    line: int | None
    focus: Focus | None
    supports: Supports = field(default_factory=Supports)
    age: int | None = None
    toys: frozenset[int] = frozenset()  # The levels whose boxes are full at school.
    language: LanguageSetting = NO_LANGUAGE

    @property
    def toy_bits(self) -> int:
        return sum(1 << level for level in self.toys)

    def link(self, site: str) -> str:
        """All in the fragment, which a browser sends to no host."""
        fields = {"as": self.picture, "on": self.made, "level": self.level, "line": self.line}
        if self.stays:
            fields["stay"] = 1
        if focus := self.focus:
            facts = ".".join(f"{a}_{b}" for a, b in focus.chosen[:MOST_FACTS])
            fields |= {"until": focus.until, "focus": focus.level, "facts": facts}
        fields |= {
            "with": as_letters(self.supports),
            "age": self.age,
            "toys": self.toy_bits or None,
            "lang": self.language.written,
        }
        fields["card"] = self.pupil  # Last, so that a link which is cut short shows it.
        told = {name: value for name, value in fields.items() if value not in (None, "")}
        return f"{site}practice/#{urlencode(told)}"


def read(link: str) -> Card:
    """From a whole link, or its fragment."""
    fields = dict(parse_qsl(link.rpartition("#")[2].strip().rstrip(".,)>")))
    try:
        made, line, until, toys = (int(fields.get(n, 0)) for n in ("on", "line", "until", "toys"))
        level, focused, age = (
            int(fields[name]) if name in fields else None for name in ("level", "focus", "age")
        )
        facts = tuple(map(_fact, fields["facts"].split("."))) if "facts" in fields else ()
        fits = (
            is_id(fields["card"]) and fields["as"] in ANIMALS,
            0 < made < 2**34 and 0 <= line <= 60,
            {level, focused} <= {None, *LEVELS},
            age in (None, *AGES) and is_count(toys),
            0 <= until < 10**6 and bool(until) == (focused is not None or bool(facts)),
            len(facts) <= MOST_FACTS and all(map(is_fact, facts)),
        )
    except MISFITS:
        raise ShutboxError(UNREADABLE) from None
    if not all(fits):
        raise ShutboxError(UNREADABLE)
    focus = Focus(until, focused, facts) if until else None
    language = LanguageSetting.read(fields.get("lang", ""))
    teaching = (level, "stay" in fields, line or None, focus, from_letters(fields.get("with", "")))
    return Card(fields["card"], fields["as"], made, *teaching, age, levels_in(toys), language)


def accept(people: People, card: Card) -> None:
    """Only a later card than the last changes anything, so one can be scanned every day."""
    with people.db.transaction():
        known = people.learner(card.pupil)
        if not known:
            people.admit_profile(card.pupil, card.picture.title(), card.picture)
        elif not _replaces(card, known.level_set_at, people.db.clock()):
            return
        people.set_focus([card.pupil], card.focus)
        # An age that a grown-up gave is the child's own, so it stands over their class's.
        sql = """UPDATE learners SET age = ?, age_set_at = ?
                 WHERE id = ? AND age_set_at IN (0, level_set_at)"""
        people.db.write(sql, card.age, card.made, card.pupil)
        if not known or known.language != card.language:  # Or the family's own choice stands.
            language_settings.set_for_pupil(people, card.pupil, card.language)
        people.db.write(
            """UPDATE learners SET has_card = 1, level = ?, level_climbs = ?, level_set_at = ?,
               recall_line = ?, supports = ?, toys = toys | ? WHERE id = ?""",
            *(card.level, not card.stays, card.made, card.line),
            *(as_letters(card.supports), card.toy_bits, card.pupil),
        )


def _replaces(card: Card, last: float, now: float) -> bool:
    """One that was printed by a clock that ran ahead must not shut out all the rest."""
    return card.made > last or (card.made != last and last > now + CLOCK_ERROR)


def _fact(text: str) -> Fact:
    a, b = text.split("_")
    return int(a), int(b)
