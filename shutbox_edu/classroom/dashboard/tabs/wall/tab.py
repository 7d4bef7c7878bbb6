"""Results for the projector. Predictions are unmarked, so that it gives no answer away."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.results import Plotted, Spread, class_dice, pooled, tally
from shutbox_edu.classroom.dashboard.tab import Look, Tab
from shutbox_edu.classroom.reports import lessons as marks


@dataclass
class WallView:
    lessons: list[tuple[str, str]]
    address: str
    size: int
    order: list[str]
    questions: list[Spread]
    pools: list[Plotted]
    dice: Plotted | None  # Shown when no lesson is chosen.


class WallTab(Tab):
    projected = True

    def draw(self, look: Look) -> WallView:
        pages = self.desk.pages
        address = pages.lesson(self.desk.place["lesson"])
        everyone = look.store.overview.marks(look.class_id, address).values()
        predictions = [asked for asked in marks.questions(everyone) if asked.kind == "prediction"]
        return WallView(
            lessons=list(pages.lessons.items()),
            address=address,
            size=len(look.learners),
            order=marks.lesson_order(everyone),
            questions=[tally(asked) for asked in predictions],
            pools=pooled(look, everyone),
            dice=None if address else class_dice(look),
        )
