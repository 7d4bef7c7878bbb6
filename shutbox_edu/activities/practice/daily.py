"""The daily puzzle box. It is played as a sitting's puzzle is, but saved apart from the sitting."""

from dataclasses import replace
from random import Random

from shutbox_edu.activities.practice import view
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.activities.practice.scene import Scene
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.journal import Journal, Json, Mark, Standing
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase, sentences
from shutbox_edu.pictures import stills
from shutbox_edu.pictures.box import box
from shutbox_edu.pictures.shelf import puzzle_box
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.sums import puzzles, tuning
from shutbox_edu.sums.facts import PATH
from shutbox_edu.sums.memory import day
from shutbox_edu.sums.sitting import Sums
from shutbox_edu.upgrades import activities as upgraded

TITLE = phrase("Today's puzzle")
SHUT, TOMORROW = phrase("Puzzle shut!"), phrase("There will be a new one tomorrow.")


def is_shut(journal: Journal, today: int) -> bool:
    return bool(journal.mark("puzzle", "shut") == today)


class DailyPuzzle(Practice):
    """Its scene's `day` is the day of its puzzle, and `opening` is as in practice."""

    def draw(self) -> view.PracticeView:
        return self._draw(self._scene)

    def still(self) -> str:
        """Each day has its own puzzle, so this is just a box of that kind."""
        parts = [box(6, range(1, 7), (3, 4)), stills.keys([phrase("Shut")], main=True)]
        return stills.card(TITLE, phrase("A puzzle box"), parts)

    def load(self, state: Json) -> None:
        scene = rebuilt(Scene, upgraded.practice(state))
        self._inform(scene.sums)
        self._draw(scene)  # One that cannot be drawn does not fit either.
        if scene.opening == self._scene.opening:  # Or the notebook now asks for another level.
            self._scene = scene

    def on_answer(self, press: Press) -> None:
        super().on_answer(press)
        if self._scene.sums.tally.boxes:
            self.note(Mark("shut", self._scene.day))

    def on_again(self, _press: Press) -> None:
        if self._scene.sums.tally.boxes:
            self._pass_on()

    def asking(self) -> Asking | None:
        return None if self._scene.sums.tally.boxes else super().asking()

    def on_visit(self, _press: Press) -> None:
        raise ShutboxError(UNCLEAR)

    def on_level(self, _press: Press) -> None:
        raise ShutboxError(UNCLEAR)

    def _draw(self, scene: Scene) -> view.PracticeView:
        shut = scene.sums.tally.boxes and not scene.praise
        ended = _ending(scene, self.standing) if shut else None
        drawn = view.draw(scene, self.standing, self._clock(), felt=ended)
        drawn.update({"title": TITLE, "length": tuning.PUZZLE_ROLLS, "daily": scene.day})
        return drawn

    def _stays_for_more(self) -> bool:
        """A turn is the whole puzzle."""
        return True

    def _asking(self) -> Scene:
        if self._scene.sums.tally.boxes:
            raise ShutboxError(sentences(SHUT, TOMORROW))
        return super()._asking()

    def _go_on(self) -> None:
        """On a new day, put out a new box. Nothing is saved until the child presses."""
        today, last = day(self._clock()), self._scene
        if last.day != today:
            sitting = _sitting(self.context)
            level = _suited(sitting.sums) if last.opening is None else last.opening
            sums = Sums(level, seed=0)
            self._inform(sums)
            random = Random(f"{self.context.learner} {today}")
            sums.set_puzzle(puzzles.daily(level, today, random))
            aloud, done = last.aloud or sitting.aloud, last.kinds_done or sitting.kinds_done
            self._scene = Scene(sums, last.opening, day=today, aloud=aloud, kinds_done=done)
        elif last.sums.puzzle and not last.praise:
            last.sums.ask()

    def _catch_up(self) -> bool:
        shown = self._scene.day
        changed = super()._catch_up()
        self._go_on()
        return changed or self._scene.day != shown

    def _perform(self, press: Press) -> None:
        """Tiles that were picked in yesterday's box are no answer to today's."""
        self._catch_up()
        if press.sent.get("daily") not in (None, self._scene.day):
            raise ShutboxError(phrase("It is a new day, so here is a new box."))
        super()._perform(press)

    def _note_level(self) -> None:
        """A puzzle follows the child's level, and never moves it."""

    @property
    def _timed(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "<Daily puzzle>"


def _sitting(context: Context) -> Scene:
    """Practice as it would open now. Opening it saves nothing."""
    return Practice(replace(context, activity="practice"), None)._scene


def _suited(sums: Sums) -> int:
    """The level that placement is trying may be too hard, so it is the last one passed."""
    if sums.focus and sums.focus.level is not None:
        return sums.focus.level
    return PATH[max(PATH.index(sums.level) - sums.placing, 0)]


def _ending(scene: Scene, standing: Standing) -> view.Felt:
    return view.ended(
        scene, standing, SHUT, sentences(SHUT, TOMORROW), TOMORROW, puzzle_box(shut=True)
    )
