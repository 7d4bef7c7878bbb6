"""The lessons that the home page lists. The site's list is made when it is built."""

from dataclasses import dataclass
from urllib.parse import quote

from shutbox_edu.hosts.home.formulas import typeset
from shutbox_edu.hosts.home.suiting import ages_suited
from shutbox_edu.language import phrase, translated
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON
from shutbox_edu.lessons.notebooks.units import ADDING, PROBABILITY, UNITS
from shutbox_edu.records.ages import AGES

WRITES_PYTHON = 11  # The age from which a child is shown the notebooks first.
SIGNS = {f"lessons/{week.lesson}": week.sign for unit in UNITS.values() for week in unit.weeks}


@dataclass
class LessonLink:
    address: str
    sign: str  # Empty for a teacher's own.
    title: str  # This and the blurb are markup, as they may hold a formula.
    blurb: str
    which: str  # What tells it from another with its title.
    ages: list[int]  # Those who are shown it first.


@dataclass
class Track:
    heading: str
    lessons: list[LessonLink]


def tracks(own: list[catalogue.Page], python: bool = False) -> list[Track]:
    """In the language that is being drawn. With `python`, the notebooks can be opened too."""
    sums, chance = catalogue.course(ADDING), catalogue.course(PROBABILITY)
    kit = [*sums, *chance]
    under = {
        phrase("Lessons in sums"): sums,
        phrase("Lessons in chance"): chance,
        phrase("From your teacher"): [page for page in own if page.readable],
    }
    ages = {page.address: page.ages for page in kit}
    oldest = max(each[-1] for each in ages.values())

    def link(page: catalogue.Page, course: list[catalogue.Page]) -> LessonLink:
        if page not in kit:  # The teacher has chosen it for them.
            return _link(page, list(AGES))
        of_course = [ages[each.address] for each in course]
        return _link(page, ages_suited(ages[page.address], of_course, oldest))

    links = {heading: [link(page, pages) for page in pages] for heading, pages in under.items()}
    links[phrase("Python")] = [_notebooks()] if python else []
    return [Track(heading, lessons) for heading, lessons in links.items() if lessons]


def _notebooks() -> LessonLink:
    return LessonLink(
        IN_PYTHON,
        sign=">>>",
        title=typeset(translated(phrase("Python notebooks"))),
        blurb=typeset(translated(phrase("The lessons with their code, to change and run."))),
        which="",
        ages=[age for age in AGES if age >= WRITES_PYTHON],
    )


def _link(page: catalogue.Page, ages: list[int]) -> LessonLink:
    return LessonLink(
        quote(page.address),
        sign="★" if page.address.startswith("quizzes/") else SIGNS.get(page.address, ""),
        title=typeset(translated(page.title)),
        blurb=typeset(translated(page.blurb), 90),
        which=page.file or (phrase("Your teacher's version") if page.kit_twin else ""),
        ages=ages,
    )
