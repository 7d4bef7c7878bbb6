"""Working a lesson in a browser."""

import json

from playwright.sync_api import expect

from tests.lessons import pupil

# Hundreds of presses are too slow one call at a time, so each move is made inside the page.
MOVE = """async ([kind, what, label]) => {
  const app = document.querySelector(".sb-app[data-answered]");
  const before = app.dataset.answered;
  const all = (selector) => [...app.querySelectorAll(selector)];
  const named = (selector, name) =>
    all(selector).find((each) => [each.textContent, each.ariaLabel?.slice(6)].includes(name));
  const answered = new Promise((resolve) => {
    new MutationObserver(() => app.dataset.answered !== before && resolve())
      .observe(app, { attributes: true });
    setTimeout(resolve, 30000);
  });
  if (kind === "tiles") for (const n of what) all(`[data-tile="${n}"]`)[0].click();
  if (kind === "cells") for (const n of what) all(`[data-cell="${n}"]`)[0].click();
  if (kind === "bars") all(".sb-slider").forEach((bar, n) => {
    const { left, width } = bar.getBoundingClientRect();
    const clientX = left + (width * what[n]) / bar.ariaValueMax;
    bar.dispatchEvent(new MouseEvent("click", { clientX }));
  });
  const sends = { type: label ?? "Check", write: label ?? "Save" }[kind];
  if (sends) {
    all("input, textarea")[0].value = what;
    all("input, textarea")[0].dispatchEvent(new Event("input"));
  }
  if (kind === "frame") all(".sb-frame")[what].click();
  else if (kind === "choose")
    (named(".sb-option, .sb-region", what) ?? all(`[data-tile="${what}"]`)[0]).click();
  else named(".sb-button", sends ?? label ?? what).click();
  await answered;
  return app.dataset.answered;
}"""


class Driver:
    """Works a served lesson as the simulated pupil, who reads the views sent to the page."""

    def __init__(self, page, url=None, path=None):
        """With no `url`, it only listens, and must be given its `steps`."""
        self.page, self.steps, self.view = page, [], None
        page.on("websocket", lambda socket: socket.on("framereceived", self._heard))
        if url:
            self.steps = pupil.build(path).steps
            page.goto(url)
            expect(page.locator(".sb-words")).to_be_visible()
            self.view = json.loads(page.locator("#sb-widget").text_content())["view"]

    @property
    def step(self):
        return self.steps[self.view["at"]] if self.view["at"] < len(self.steps) else None

    def move(self, *move):
        answer = self.page.evaluate(MOVE, move or pupil.next_move(self.view, self.step))
        assert self.view["page"]["answered"] == answer and not self.view["page"]["refusal"]

    def next(self):
        self.move("button", "Finish" if self.step is self.steps[-1] else "Next")

    def _heard(self, frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="replace")
        if (start := text.find('"view": {"title"')) >= 0:
            self.view = json.JSONDecoder().raw_decode(text, start + len('"view": '))[0]


# A voice of the device's own, which notes what it is asked to say.
VOICE = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
speechSynthesis.speak = ({ text }) => window.said.push(text);"""
