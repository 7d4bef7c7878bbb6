"""Sums practice: a short sitting on the facts that a child most needs."""

from collections.abc import Callable
from zlib import crc32

from shutbox_edu.activities.practice import showing_how, view
from shutbox_edu.activities.practice.scene import Praise, Scene
from shutbox_edu.activities.practice.still import still
from shutbox_edu.activities.practice.sum_layout import laid_out
from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.journal import Json, Mark
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.saved import plain, rebuilt
from shutbox_edu.sums.boxes import full_levels
from shutbox_edu.sums.facts import PATH, TOP, furthest
from shutbox_edu.sums.memory import day
from shutbox_edu.sums.sitting import LARGEST_ANSWER, Sums
from shutbox_edu.upgrades import activities as upgraded

LARGEST_TILE = 99
LONGEST_MS = 10**12  # However long a page is left, its answer is still taken.


class Practice(Activity):
    script = "practice"
    turn_number: Callable[[], int] | None = None  # Set on a shared device.

    def __init__(self, context: Context, level: int | None) -> None:
        super().__init__(context)
        self._clock = context.clock
        self._memories = self.journal.memories()
        # Nothing is saved until the first press, so the first question must survive a reload as
        # it is. Each child still has questions of their own, at school and at home.
        own = crc32(f"{context.learner}{context.device}".encode())
        seed = own if self.home else context.random.getrandbits(32)
        sums = Sums(level, seed, boxes=True, clock=self._clock, memories=self._memories)
        self._scene = Scene(sums, level)
        self._reload()
        if self._scene.day != day(self._clock()):
            self._scene.visit(None)
            if self._scene.sums.done:
                self._scene.start_again()
        self._go_on()
        self.refresh()

    @property
    def passed(self) -> int:
        return self._scene.passed

    def draw(self) -> view.PracticeView:
        return view.draw(self._scene, self.standing, self._clock(), self._timed)

    def line(self) -> str:
        return str(self.drawn["say"])

    def asking(self) -> Asking | None:
        return showing_how.asking(self._scene)

    def still(self) -> str:
        return still(self._scene.opening)

    def dump(self) -> Json:
        return dict(plain(self._scene))

    def load(self, state: Json) -> None:
        scene = rebuilt(Scene, upgraded.practice(state))
        self._inform(scene.sums)
        if scene.opening != self._scene.opening:  # The notebook now asks for another level.
            scene.opening = self._scene.opening
            scene.choose_level(self._scene.opening)
        view.draw(
            scene, self.standing, self._clock()
        )  # One that cannot be drawn does not fit either.
        self._scene = scene

    def joined(self, states: list[Json]) -> Json:
        """The sitting at the furthest level, and of those the latest."""

        def reached(state: Json) -> int:
            noted = upgraded.practice(state).get("noted")
            return PATH.index(noted) if noted in PATH else -1

        return max(reversed(states), key=reached)

    def on_answer(self, press: Press) -> None:
        scene, sums = self._asking(), self._scene.sums
        question, puzzle = sums.ask(), sums.puzzle
        move = tuple(sorted(set(press.numbers("tiles", 1, LARGEST_TILE)))) if question.tiles else ()
        number = sum(move) if question.tiles else press.number("number", 0, LARGEST_ANSWER)
        full, helped = full_levels(sums.memories), bool(sums.explanation)
        reply = sums.answer(move if question.tiles else number, self._seconds(press))
        scene.filled += sorted(full_levels(sums.memories) - full)
        self.note(*reply.attempts)
        scene.slip = None if reply.correct else number
        if reply.correct and question.tiles:
            self.cue("tile")
        if not (reply.correct and sums.puzzle and sums.puzzle.dead_end):
            self.cue("shut" if reply.box_shut else "right" if reply.correct else "slip")
        if reply.correct and not (sums.puzzle and sums.puzzle.dead_end):
            solved = question.solved_by(move)
            scene.praise = Praise(solved, puzzle and puzzle.after(move), helped)
            scene.kinds_done = sorted({*scene.kinds_done, showing_how.kind_of(question)})
            scene.keep(solved)
        scene.day = day(self._clock())
        self._note_level()

    def on_hint(self, _press: Press) -> None:
        self.note(*self._asking().sums.hint().attempts)
        self._note_level()

    def on_back(self, _press: Press) -> None:
        self._asking().sums.take_back()

    def on_next(self, _press: Press) -> None:
        if self._scene.praise:
            self._scene.praise = None
            self._go_on()
            if self._throws_dice():
                self.cue("dice")
            self._note_level()
            if not self._stays_for_more():
                self._pass_on()

    def on_again(self, _press: Press) -> None:
        if self._scene.sums.done:
            self._scene.start_again()
            self._go_on()
            self._note_level()
            self._pass_on()

    def on_level(self, press: Press) -> None:
        if self._scene.sums.focus:  # It would change nothing now, and surprise everyone later.
            raise ShutboxError(view.FOCUSED)
        level = press.number("level", 0, TOP) if press.has("level") else None
        self._scene.adopted = self.standing.level_set_at  # This choice is the newer one.
        self._scene.choose_level(level)
        if self._scene.sums.done and not self._scene.praise:
            self._scene.start_again()
        self._go_on()
        self._note_level()

    def on_visit(self, press: Press) -> None:
        """A box on the shelf was tapped."""
        if self._scene.sums.focus:
            raise ShutboxError(view.FOCUSED)
        self._scene.visit(press.number("level", 0, TOP))
        self._scene.day = day(self._clock())
        self._go_on()

    def on_aloud(self, press: Press) -> None:
        self._scene.aloud = press.flag("on")

    def _stays_for_more(self) -> bool:
        """A child sees the end of their sitting before the turn passes."""
        return self._scene.sums.done

    def _pass_on(self) -> None:
        if self.turn_number:
            self._scene.passed = self.turn_number()

    def _asking(self) -> Scene:
        if self._scene.praise or self._scene.sums.done:
            raise ShutboxError(phrase("That sum is finished. Go on to the next one."))
        return self._scene

    def _throws_dice(self) -> bool:
        """Whether the question that has just been put out has dice that tumble."""
        sums = self._scene.sums
        if sums.done or sums.tally.boxes:
            return False
        return any(thing.look in ("die", "twin") for thing in laid_out(sums.ask(), solved=False))

    def _seconds(self, press: Press) -> float | None:
        """A field that is read is kept with its press, so a time that is not wanted is not read."""
        if self._timed and press.has("ms"):
            return press.number("ms", 0, LONGEST_MS) / 1000
        return None

    @property
    def _timed(self) -> bool:
        """Only a first, unaided try at a typed answer is, and never one that waited its turn."""
        sums = self._scene.sums
        if self.standing.line is None or self.turn_number or self._scene.praise or sums.done:
            return False
        chosen = sums.ask().tiles or sums.ask().is_counting or self.standing.supports.few_keys
        return not (chosen or sums.explanation or self.standing.supports.switches)

    def _go_on(self) -> None:
        """Take up a teacher's new level, between questions, then settle what is asked."""
        scene, standing = self._scene, self.standing
        if self._scene.opening is None and standing.level_set_at not in (0, scene.adopted):
            scene.adopted = standing.level_set_at
            level = standing.level
            if standing.level_climbs:  # A home card never undoes a climb.
                level = furthest(level, scene.noted)
            scene.choose_level(level, standing.level_climbs)
        if not scene.praise and not scene.sums.done:
            scene.sums.ask()

    def _note_level(self) -> None:
        scene = self._scene
        if not scene.sums.placing and scene.noted != scene.sums.level:
            scene.noted = scene.sums.level
            self.note(Mark("level", scene.noted))

    def _reload(self) -> None:
        self._recall()
        super()._reload()

    def _catch_up(self) -> bool:
        changed = super()._catch_up()
        self._inform(self._scene.sums)
        return changed

    def _perform(self, press: Press) -> None:
        self._recall()
        super()._perform(press)

    def _recall(self) -> None:
        """Games on other pages add to what is known, so the store's memories are the ones used."""
        self._memories = self.journal.memories()
        self._inform(self._scene.sums)

    def _inform(self, sums: Sums) -> None:
        """A notebook that names a level ignores the teacher's focus."""
        sums.recall(self._memories, self._clock)
        focus = self.standing.focus if self._scene.opening is None else None
        sums.direct(focus, self.standing.line, self.standing.supports.sitting)

    def __repr__(self) -> str:
        level = self._scene.opening
        return "<Practice>" if level is None else f"<Practice: level {level}>"
