"""A lesson: steps shown one at a time, with the pupil's place and answers saved."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from shutbox_edu.engine.journal import Json, Mark
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Activity
from shutbox_edu.lessons.step import Step
from shutbox_edu.lessons.steps.pooling import Pool
from shutbox_edu.lessons.steps.questions import Predict, Question
from shutbox_edu.lessons.steps.walls import Wall
from shutbox_edu.rules.errors import ShutboxError, counted, shown

MOST_STEPS = 60


class Lesson(Activity):
    """The steps in order, then the `exits` questions. `infants` makes everything bigger."""

    script = "lesson"

    def __init__(
        self, title: str, *steps: Step, exits: Sequence[Step] | Step = (), infants: bool = False
    ) -> None:
        last = list(exits) if isinstance(exits, Sequence) else [exits]
        _check(title, [*steps, *last], last)
        super().__init__()
        self.title, self.infants = title, bool(infants)
        # Copies, so that running the notebook's last cell again gives a lesson of its own.
        self.steps = deepcopy([*steps, *last])
        self._first_exit = len(steps)
        self._keys = _numbered([step.key for step in self.steps])
        self._names = self._mark_names()
        self._at = self._furthest = 0  # One past the last step is the closing screen.
        self._marked: Json = {}
        self.resume()

    @property
    def step(self) -> Step | None:
        return self.steps[self._at] if self._at < len(self.steps) else None

    def draw(self) -> Json:
        step = self.step
        drawn = {"title": self.title, "infants": self.infants, "steps": len(self.steps)}
        drawn |= {"at": self._at, "buttons": [], "say": None, "count": None, "round": 0}
        if step is None:
            words = "You finished. Well done!"
            return drawn | {"phase": "Finished", "words": words, "blocks": [], "done": False}
        self._gather()
        phase = "Exit question" if self._at >= self._first_exit else step.phase
        drawn |= {"phase": phase, "words": step.words, "done": step.done} | step.draw()
        return drawn | ({"say": step.said} if step.said else {})

    def dump(self) -> Json:
        states = {
            key: deepcopy(step.state)
            for key, step in zip(self._keys, self.steps, strict=True)
            if step.state != step.fresh()
        }
        return {"at": self._at, "furthest": self._furthest, "steps": states}

    def load(self, state: Json) -> None:
        saved = state.get("steps")
        for key, step in zip(self._keys, self.steps, strict=True):
            step.restore(saved.get(key) if isinstance(saved, dict) else None)
        # In a lesson that has been edited, the pupil goes back to whatever is new.
        limit = next((n for n, step in enumerate(self.steps) if not step.done), len(self.steps))
        self._at, self._furthest = (
            min(max(place, 0), limit) if isinstance(place, int) else 0
            for place in (state.get("at"), state.get("furthest"))
        )
        self._marked = {}

    def poll(self) -> None:
        super().poll()
        if self._gather():
            self.refresh()

    def on_next(self, _press: Press) -> None:
        if self.step and self.step.done:
            self.step.leave()
            self._go(self._at + 1)

    def on_back(self, _press: Press) -> None:
        self._go(max(self._at - 1, 0))

    def on_review(self, _press: Press) -> None:
        self._go(0)

    def on_restart(self, _press: Press) -> None:
        """Not in a class, where first answers are the teacher's record."""
        if self.step is None and not self.standing.in_class:
            self.load({})
            self._mark()

    def on_step(self, press: Press) -> None:
        step = self.step
        actions = [name[3:] for name in dir(step) if name.startswith("on_")]
        if step is None or press.sent.get("action") not in actions:
            raise ShutboxError("That press was not understood. Try again.")
        step.said, step.noted = None, []
        getattr(step, f"on_{press.choice('action', actions)}")(press)
        self.note(*step.noted)
        self._mark()

    def _go(self, place: int) -> None:
        self._at, self._furthest = place, max(place, self._furthest)
        if step := self.step:
            step.said = None
            self._gather()
            if isinstance(step, Pool):
                step.arrive()
        self._mark()

    def _gather(self) -> bool:
        """Give a pooling step the class's results. True if they have changed."""
        step = self.step
        if not isinstance(step, Pool):
            return False
        before, step.classmates = (
            step.classmates,
            self.journal.classmates(self.key, self._names[self._at]),
        )
        return step.classmates != before

    def _mark(self) -> None:
        """Note each mark that has changed."""
        steps, done = len(self.steps), all(step.done for step in self.steps)
        reached = min(self._furthest + 1, steps)
        marks: Json = {}
        for name, step in zip(self._names, self.steps, strict=True):
            if name and (result := step.result()):
                marks[name] = deepcopy(result)
        progress = {"step": reached, "steps": steps, "done": done and reached == steps}
        # A mark is never deleted, so this tells reports which of them still stand.
        marks["progress"] = progress | {"marks": [*marks]}
        self.note(*(Mark(*mark) for mark in marks.items() if self._marked.get(mark[0]) != mark[1]))
        self._marked = marks

    def _mark_names(self) -> list[str]:
        seen: Counter[str] = Counter()
        names = []
        for place, step in enumerate(self.steps):
            kind = "question" if isinstance(step, Question) else ""
            if place >= self._first_exit:
                kind = "exit"
            elif isinstance(step, Predict):
                kind = "prediction"
            elif isinstance(step, Pool):
                kind = f"pool:{step.source.topic}"
            seen[kind] += 1
            if isinstance(step, Pool):
                names.append(kind if seen[kind] == 1 else f"{kind}-{seen[kind]}")
            else:
                names.append(kind and f"{kind}:{seen[kind]}")
        return names

    def __repr__(self) -> str:
        return f"<Lesson: {self.title}, {counted(len(self.steps), 'step')}>"


def _numbered(keys: list[str]) -> list[str]:
    return [key + "+" * keys[:n].count(key) for n, key in enumerate(keys)]


def _check(title: object, steps: list[Step], exits: list[Step]) -> None:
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
        if not isinstance(step, Question | Wall):
            raise ShutboxError(f"An exit question must be a Question or a Wall, not {step}.")
