"""A pupil's practice, open both in a browser and here, where its answers can be seen."""

import time
from itertools import count

from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.context import Context
from tests.harness.browser import answered, button
from tests.harness.widgets import poll

MIDDLE = """(each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Sitting:
    def __init__(self, server, store, page, level):
        """A new pupil joins a class of their own, and their teacher sets the level."""
        self.page, self._url = page, server.url
        self._finger, self._seconds = page.context.new_cdp_session(page), count(time.time())
        self.group = store.people.add_class(str(len(store.people.classes())), nameless=True).id
        page.goto(f"{server.url}join?class={self.group}")
        button(page, "Join").click()
        page.wait_for_url(server.url)
        (pupil,) = store.people.pupils(self.group)
        self.pupil = pupil.id
        store.people.set_level(self.pupil, level)
        context = Context(store.journal(self.pupil), self.pupil, "practice", home="/")
        self.here = Practice(context, None)

    def open(self):
        self.page.goto(self._url + "practice")
        self.page.locator("[data-answered]").wait_for(state="attached")
        self.page.evaluate("document.fonts.ready")

    @property
    def question(self):
        poll(self.here)
        return self.here._scene.sums.ask()

    def place(self, name):
        return button(self.page, name).evaluate(MIDDLE)

    def tap(self, *places):
        """A finger comes down on each place, whatever is there. The last sends a press."""
        for place in places[:-1]:
            self._touch(*place)
        answered(self.page, lambda: self._touch(*places[-1]))

    def _touch(self, x, y):
        """Taps are dated a second apart, so that two in one place are not a double tap."""
        at = next(self._seconds)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            self._finger.send("Input.dispatchTouchEvent", touch)

    def places(self, answer):
        """Where to tap for a number, or for some tiles."""
        if isinstance(answer, int):
            return [self.place(name) for name in (*str(answer), "Check")]
        return [*(self.place(f"Tile {tile}") for tile in answer), self.place("Shut")]
