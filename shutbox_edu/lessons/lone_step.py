"""One step, live, under the notebook cell that makes it."""

from copy import deepcopy
from weakref import WeakSet

from shutbox_edu.engine.activity import Activity
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.language import drawing_in
from shutbox_edu.lessons import view
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.pictures import stills
from shutbox_edu.upgrades import lessons as upgraded

_on_show: WeakSet["LoneStep"] = WeakSet()


class LoneStep(Activity):
    """It works on the step itself, not a copy, so that later steps see what was done."""

    script = "lesson"

    def __init__(self, context: Context, step: AnyStep) -> None:
        super().__init__(context)
        self.step, step.random = step, context.random
        self.resume()
        _on_show.add(self)

    def draw(self) -> view.LessonView:
        sheet = view.sheet(self.context.learner, self.context.activity)
        return view.alone(view.view_alone(self.step), sheet)

    def line(self) -> str:
        return view.line(self.drawn, self.context.activity)

    def refresh(self) -> None:
        before = self.dump()
        super().refresh()
        if self.dump() != before:  # A Pool simulates its class when it is first drawn.
            self.changed_by_code()

    def dump(self) -> Json:
        return deepcopy(dict(self.step.state))

    def load(self, state: Json) -> None:
        self.step.restore(upgraded.step_state(self.step, state))

    def on_step(self, press: Press) -> None:
        self.step.language = self.language
        self.note(*self.step.act(press))

    def on_data(self, press: Press) -> None:
        with drawing_in(self.language):
            self.hand(self.step.data().file(press))

    def on_restart(self, _press: Press) -> None:
        self.step.restore(None)

    def receive(self, message: object) -> None:
        before = self.dump()
        super().receive(message)
        if self.dump() == before:
            return
        # A cell that was run again has made a twin, and later steps may still name the first.
        twins = [each for each in _on_show if each.context.activity == self.context.activity]
        for twin in twins:
            twin.poll()
        redraw_after([twin.step for twin in twins])

    def close(self) -> None:
        _on_show.discard(self)

    def still(self) -> str:
        name = self.step.phase.name
        return stills.card(name, f"A step: {name}", view.still_parts(self.step))

    def summary(self) -> str:
        return f"{type(self.step).__name__} {view.fingerprint(self.step)}"

    def __repr__(self) -> str:
        return repr(self.step)


def redraw_after(changed: list[AnyStep]) -> None:
    """Those steps, and each that shows their work."""
    for each in list(_on_show):
        if any(step in changed for step in (each.step, *each.step.needs)):
            each.refresh()
