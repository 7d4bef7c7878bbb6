"""How each lesson is going."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.results import Plotted, Spread, pooled, tally
from shutbox_edu.classroom.dashboard.tab import Look, Named, Tab, named
from shutbox_edu.classroom.reports import lessons as marks
from shutbox_edu.records.people import Learner

WRONG_SHOWN = 3
COMMON = 2  # The fewest pupils who make a wrong answer a common one.


@dataclass
class Working(Named):
    progress: marks.Progress | None
    exit: tuple[int, int] | None  # So many right, of so many marked.


@dataclass
class Marked(Spread):
    kind: str
    right: tuple[int, int] | None
    wrong: list[tuple[str, int]]
    crossed: list[str]


@dataclass
class LessonsView:
    lessons: list[tuple[str, str, int]]  # Each one's address, title, and how many have begun.
    address: str
    sheets: list[str]
    pupils: list[Working]
    questions: list[Marked]
    pools: list[Plotted]


class LessonsTab(Tab):
    button = (4, "Lessons", "book")

    def draw(self, look: Look) -> LessonsView:
        pages, place = self.desk.pages, self.desk.place
        begun = look.store.overview.marked(look.class_id, "progress")
        # It opens on the latest sent or worked on, then stays put.
        likeliest = [place["lesson"], look.group.sent_to if look.group else "", *begun]
        address = place["lesson"] = next(filter(pages.lesson, [*likeliest, *pages.lessons]), "")
        everyone = look.store.overview.marks(look.class_id, address)
        return LessonsView(
            lessons=[(at, title, len(begun.get(at, ()))) for at, title in pages.lessons.items()],
            address=address,
            sheets=list(dict.fromkeys(["boards", *pages.sheets(address)])) if address else [],
            pupils=[_row(learner, everyone.get(learner.id, {})) for learner in look.learners],
            questions=[_marked(asked) for asked in marks.questions(everyone.values())],
            pools=pooled(look, everyone.values()),
        )


def _row(learner: Learner, made: marks.Marks) -> Working:
    right, marked = marks.exit_score(made)
    progress = marks.progress(made.get("progress"))
    return Working(*named(learner), progress, (right, marked) if marked else None)


def _marked(asked: marks.Asked) -> Marked:
    common = [each for each in asked.wrong.items() if each[1] >= COMMON]
    wrong = sorted(common, key=lambda each: (-each[1], each[0]))[:WRONG_SHOWN]
    shown, right = tally(asked), (asked.right, asked.marked) if asked.marked else None
    crossed = [answer for answer, _ in shown.answers if answer in asked.wrong]
    return Marked(**vars(shown), kind=asked.kind, right=right, wrong=wrong, crossed=crossed)
