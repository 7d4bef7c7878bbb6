"""Sitting a quiz in a browser, on any host."""

import re

from playwright.sync_api import expect

# One press, made inside the page. It gives the words that are then on show.
_PRESS = """async (app, [selector, label, typed]) => {
  const before = app.dataset.answered;
  if (typed) {
    app.querySelector("input").value = typed;
    app.querySelector("input").dispatchEvent(new Event("input"));
  }
  const answered = new Promise((resolve, reject) => {
    new MutationObserver(() => app.dataset.answered !== before && resolve())
      .observe(app, { attributes: true });
    setTimeout(() => reject(new Error(`No answer to ${label}`)), 30000);
  });
  [...app.querySelectorAll(selector)].find((each) => each.textContent === label).click();
  await answered;
  return app.querySelector(".sb-words").textContent;
}"""


def sit_quiz(page, paper, version=None):
    """Answer every question rightly, and hand in. Gives the words that are then on show.

    `paper` is the quiz's own, as in `build(path).paper`. With no `version`, any will do.
    """
    app = page.locator(".sb-quiz[data-answered]")
    expect(app.get_by_role("button", name="Start", exact=True)).to_be_visible()

    def press(label, selector=".sb-button", typed=""):
        return app.evaluate(_PRESS, [selector, label, typed])

    words = press("Start")
    versions = paper.versions if version is None else [paper.versions[version]]
    for place in range(len(paper.questions)):
        shown = app.locator(".sb-stage").inner_html()
        versions = [each for each in versions if _is_on_show(each[place], words, shown)]
        question = versions[0][place]
        if question.choices:
            press(question.answer, ".sb-option")
        words = press("Next", typed="" if question.choices else question.answers()[0])
        if place + 1 in paper.stops - {len(paper.questions)}:
            words = press("Try more")
    return press("Hand in")


def _is_on_show(question, words, shown):
    labels = re.findall(r'aria-label="[^"]*"', "".join(question.paper().pictures))
    keys = [f"<span>{choice}</span>" for choice in question.choices]
    return question.words == words and all(each in shown for each in (*labels, *keys))
