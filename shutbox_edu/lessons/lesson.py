"""A lesson: steps shown one at a time, with the pupil's place and answers saved."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from secrets import token_hex
from typing import NotRequired, TypedDict

from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.engine.journal import FOLLOWED, Json, Mark, Pace, Record, StoreError
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.engine.screen import Surround
from shutbox_edu.language import drawing_in, phrase
from shutbox_edu.lessons import view
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.lessons.place import Place
from shutbox_edu.lessons.reporting import Reporter, mark_names, once_each
from shutbox_edu.lessons.step import AnyStep, Phase, Step
from shutbox_edu.lessons.steps.pooling import Pool
from shutbox_edu.lessons.steps.talk import Talk
from shutbox_edu.lessons.teachers_lead import TeachersLead
from shutbox_edu.lessons.waiting_game import WaitingGame
from shutbox_edu.pictures import stills
from shutbox_edu.rules.errors import ShutboxError, counted, shown
from shutbox_edu.upgrades import lessons as upgraded

MOST_STEPS = 60
EXIT = Phase(phrase("Exit question"), "star")


class Saved(TypedDict):
    """Beside the keys of a SavedPlace."""

    steps: dict[str, object]  # Each step's state, by its key, unless that is still fresh.
    meanwhile: NotRequired[Json]


class LessonPlayer(Activity):
    script = "lesson"

    def __init__(
        self,
        context: Context,
        title: str,
        steps: Sequence[AnyStep],
        exits: Sequence[AnyStep] = (),
        infants: bool = False,
    ) -> None:
        _check(title, [*steps, *exits], exits)
        super().__init__(context)
        self.title, self.infants = translatable(title), bool(infants)
        # Copies, since the steps may also be live under their own cells.
        self.steps = deepcopy([*steps, *exits])
        for step in self.steps:
            step.random = context.random
            step.restore(None)
        self.first_exit = len(steps)
        self.keys = _numbered([step.key for step in self.steps])
        self.mark_names = mark_names(steps, len(exits))
        self.place = Place(self.steps, self.keys)
        self._waiting_game = WaitingGame(self.infants, context.random)
        self._reporter = Reporter(self.journal, context.activity, self.place, self.mark_names)
        self.resume()

    @property
    def step(self) -> AnyStep | None:
        return self.steps[self.place.at] if self.place.at < len(self.steps) else None

    def phase_at(self, place: int) -> Phase:
        return EXIT if place >= self.first_exit else self.steps[place].phase

    def draw(self) -> view.LessonView:
        lead, playing = self._lead, self._playing
        seen = self._waiting_game.draw() if playing else lead.instead() or self._own_view()
        return {
            "title": self.title,
            "infants": self.infants,
            "alone": False,
            "called": 0,
            "pace": lead.notice(playing),
            "onward": lead.may_go_on,
            "steps": len(self.steps),
            "at": self.place.at,
            "sheet": self._sheet(),
            **seen,
        }

    def line(self) -> str:
        return view.line(self.drawn, self.context.activity)

    def asking(self) -> Asking | None:
        """A kind is new until the pupil has gone past a step of the same class in this lesson."""
        step, at, lead = self.step, self.place.at, self._lead
        if not self.infants or step is None:
            return None
        if self._playing:
            waiting = self._waiting_game.board.asking()
            return waiting and replace(waiting, first=False, lingers=True)
        if lead.instead():
            return None
        asked = step.asking()
        if not asked and step.done and lead.may_go_on and len(self.steps) > 1:
            talking = step.phase in (Talk.phase, Pool.phase)
            asked = Asking(EXAMPLES["talk" if talking else "next"], first=talking, lingers=talking)
        met = at < self.place.furthest or any(
            type(self.steps[n]) is type(step) for n in self.place.done if n < at
        )
        return asked and replace(
            asked, question=(at, asked.question), first=asked.first and not met
        )

    def refresh(self) -> None:
        with suppress(StoreError):  # The page must still be drawn. The next beat tries again.
            self._follow()
        super().refresh()

    def still(self) -> str:
        heading = f"{self.title} · step 1 of {len(self.steps)}"
        return stills.card(heading, heading, view.still_parts(self.steps[0]))

    def summary(self) -> str:
        lines = [
            f"{view.fingerprint(step)} step {number}, {type(step).__name__}"
            for number, step in enumerate(self.steps, 1)
        ]
        return "\n".join([repr(self), *lines])

    def dump(self) -> Json:
        saved = Saved(steps={})
        for key, step in zip(self.keys, self.steps, strict=True):
            if step.state != step.fresh():
                saved["steps"][key] = deepcopy(step.state)
        if self._waiting_game.during is not None:
            saved["meanwhile"] = deepcopy(self._waiting_game.dump())
        return {**self.place.dump(), **saved}

    def load(self, state: Json) -> None:
        saved = state["steps"] if isinstance(state.get("steps"), dict) else {}
        for key, step in zip(self.keys, self.steps, strict=True):
            step.restore(upgraded.step_state(step, saved.get(key)))
        try:
            self.place.load(upgraded.place(state, self.steps, self.keys), saved)
        except (TypeError, AttributeError) as misfit:
            raise ValueError("That is not a place in a lesson.") from misfit
        self._waiting_game.load(state.get("meanwhile", {}))
        self._reporter.voids |= not saved.keys() <= set(self.keys)
        self._reporter.begin()

    def joined(self, states: list[Json]) -> Json:
        """Step by step: what any side has done is done. Of two that both have, the first stands."""
        best: dict[str, tuple[tuple[bool, bool], object, str]] = {}
        places, done = [], set[int]()
        on_show = self.place.dump()["at"] if self.view else None
        for state in states:
            try:
                self.load(state)
            except (ValueError, LookupError):
                continue
            self._reporter.agree()
            for n, (key, step) in enumerate(zip(self.keys, self.steps, strict=True)):
                if step.state != step.fresh() and (key not in best or worth(step) > best[key][0]):
                    best[key] = (worth(step), deepcopy(step.state), self.place.together.get(n, ""))
            places.append(((self.place.finished, self.place.furthest), self.place.dump()))
            done |= self.place.done - self.place.excused
        _, place = max(places, key=lambda each: each[0])
        if on_show or self._lead.hold is not None:  # Nobody is moved on from under a finger.
            place["at"] = on_show or places[0][1]["at"]
        passed = [self.keys[each] for each in sorted(done)]
        place["skipped"] = [key for key in place.get("skipped", ()) if key not in passed]
        place["reached"] = list(dict.fromkeys([*passed, *place["reached"]]))
        place["vouched"] = passed  # Loading keeps only those whose states do not show it.
        place["together"] = {key: pair for key, (_, _, pair) in best.items() if pair}
        return {**place, "steps": {key: state for key, (_, state, _) in best.items()}}

    def poll(self) -> None:
        super().poll()
        if self._gather() or self._called:
            self.refresh()

    def on_next(self, _press: Press) -> None:
        if self._lead.may_go_on:
            self._go_on_to(self.place.at + 1)

    def on_back(self, _press: Press) -> None:
        self._go(self.place.at if self._playing else max(self.place.at - 1, 0))

    def on_owed(self, _press: Press) -> None:
        if (owed := self._lead.owed) is not None:
            self._go(owed)

    def on_rejoin(self, _press: Press) -> None:
        if (there := self._lead.class_at) is not None:
            self._go_on_to(there)

    def on_play(self, _press: Press) -> None:
        if self._lead.may_play:
            self._waiting_game.during = self.standing.pace.held_at

    def on_meanwhile(self, press: Press) -> None:
        """Not an `on_step`, so that one made just as the hold ends cannot reach the step."""
        if self._playing:
            self.note(*self._waiting_game.act(press))

    def on_review(self, _press: Press) -> None:
        self._go(0)

    def on_restart(self, _press: Press) -> None:
        """Not where first answers are a teacher's record."""
        if self.step is None and not (self.standing.in_class or self.standing.hands_in):
            self.load({})
            self._reporter.voids = True
            self._mark()

    def on_data(self, press: Press) -> None:
        if self.step is None or self._lead.instead():
            raise ShutboxError(UNCLEAR)
        self._gather()
        with drawing_in(self.language):
            self.hand(self.step.data().file(press))

    def on_step(self, press: Press) -> None:
        if self.step is None or self._lead.instead():
            raise ShutboxError(UNCLEAR)
        self.step.language = self.language
        self.note(*self.step.act(press))
        self._mark()

    @property
    def _lead(self) -> TeachersLead:
        """Only on the pupil's own page, and not where their teacher is looking at their work."""
        pace = self.standing.pace
        ours = self.home and pace.activity == self.context.activity
        return TeachersLead(self.place, pace if ours else Pace())

    @property
    def _playing(self) -> bool:
        """A pause puts the step back, since that is what the teacher is talking about."""
        opened = self._waiting_game.during == self.standing.pace.held_at
        return opened and self._lead.may_play and not self.standing.paused

    @property
    def _called(self) -> bool:
        return self.standing.called and self._lead.brought is not None

    def _follow(self) -> None:
        """Go where the teacher has brought the class, once. A press in flight is taken first."""
        if not self._called or (there := self._lead.brought) is None:
            return

        def follow() -> None:
            self.note(Mark(FOLLOWED, self.standing.pace.brought_at))
            self._go_on_to(there, by_choice=False)

        self._by_itself("follow", follow)

    def _by_itself(self, name: str, move: Callable[[], None]) -> None:
        """Make and save a move that no press asked for."""
        before, self._records, saved = self.dump(), [], False
        try:
            move()
            saved = self._save(token_hex(8), {"do": name}, self._records)
        finally:
            if not saved:
                self.load(before)
        self._refusal = ""
        self._catch_up()

    def _surround(self) -> Surround:
        page = super()._surround()
        page.inView = self.standing.in_view
        return page

    def _own_view(self) -> view.StepView:
        if self.step is None:
            return view.notice(view.FINISHED, phrase("You finished. Well done!"))
        self._gather()
        seen = view.view_of(self.step, self.phase_at(self.place.at))
        seen["has_data"] &= not self.infants
        return seen

    def _reload(self) -> None:
        super()._reload()
        self._reporter.agree()

    def _save(self, press_id: str, intent: Json, records: list[Record]) -> bool:
        saved = super()._save(press_id, intent, records)
        if saved and any(isinstance(record, Mark) for record in records):
            self._reporter.voids = False
        return saved

    def _sheet(self) -> str:
        key = ["meanwhile"] if self._playing else self.keys[self.place.at : self.place.at + 1]
        return view.sheet(self.context.learner, self.context.activity, *key)

    def _go_on_to(self, place: int, by_choice: bool = True) -> None:
        if self.step and place != self.place.at and self.place.complete(self.place.at):
            if by_choice:
                self.step.leave()
            else:
                self.step.interrupt()
        self.place.bring(place)
        self._go(place)

    def _go(self, place: int) -> None:
        self.place.go(place)
        self._waiting_game.during = None
        if (step := self.step) and not self._lead.instead():
            step.said = None
            self._gather()
            step.arrive()
        self._mark()

    def _gather(self) -> bool:
        self.shows_classmates = False
        return self.step is not None and self._gather_at(self.place.at)

    def _gather_at(self, place: int) -> bool:
        step = self.steps[place]
        step.standing = self.standing
        return step.gather(partial(self._classmates, place)) | step.consult(self.journal)

    def _classmates(self, place: int) -> list[object] | None:
        self.shows_classmates = True
        marks = self.journal.classmates(self.context.activity, self.mark_names[place])
        return marks and once_each(marks, self.place.pair_behind(self.steps[place]))

    def _mark(self) -> None:
        self.place.settle()
        self.note(*self._reporter.marks())

    def __repr__(self) -> str:
        return f"<Lesson: {self.title}, {counted(len(self.steps), 'step')}>"


def worth(step: AnyStep) -> tuple[bool, bool]:
    """Of two goes at one step, the one with the greater worth stands."""
    return step.done, bool(step.result())


def _numbered(keys: list[str]) -> list[str]:
    """Steps that are alike are told apart by a "+" for each one before."""
    return [key + "+" * keys[:place].count(key) for place, key in enumerate(keys)]


def _check(title: object, steps: list[AnyStep], exits: Sequence[AnyStep]) -> None:
    if not isinstance(title, str):
        raise ShutboxError('A lesson starts with its title, like Lesson("Doubles", guess, play).')
    if not 1 <= len(steps) <= MOST_STEPS:
        raise ShutboxError(f"A lesson has from 1 to {MOST_STEPS} steps, not {len(steps)}.")
    for place, step in enumerate(steps):
        if not isinstance(step, Step):
            raise ShutboxError(f"{shown(step)} is not a step. Use one such as Question or Board.")
        if step in steps[:place]:
            raise ShutboxError(f"{step} is in the lesson twice. Make a second step instead.")
        for needed in vars(step).values():
            if isinstance(needed, Step) and needed not in steps[:place]:
                raise ShutboxError(f"{step} needs {needed} to come before it in the lesson.")
    for step in exits:
        if not step.can_exit:
            raise ShutboxError(f"An exit question must be a Question or a Wall, not {step}.")
