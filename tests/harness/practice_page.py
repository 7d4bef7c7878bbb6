"""Practice in a browser: tapping answers, choosing a level, and hearing it read."""

import json

from shutbox_edu import Sums
from tests.harness.browser import (
    answered,
    button,
    press,
)

LOCAL = {"name": "local", "lang": "en-GB", "localService": True}


def give_voices(page, *voices):
    page.add_init_script(
        f"""window.spoken = [];
        window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
        Object.defineProperty(window, "speechSynthesis", {{ value: {{
          getVoices: () => {json.dumps(voices)},
          cancel() {{}},
          speak: (said) => spoken.push([said.voice.name, said.text]),
        }} }});"""
    )


def asked(server, learner="%"):
    """The page is not told the answer, so it is read from the store."""
    with server.store() as store:
        state = json.loads(
            store.database.value("SELECT state FROM places WHERE learner LIKE ?", learner)
        )
    return Sums.from_dict(state["sums"]).ask()


def tap(page, answer):
    work_through(page)
    names = str(answer) if isinstance(answer, int) else [f"Tile {tile}" for tile in answer]
    for name in names:
        button(page, name).tap()
    press(page, "Check" if isinstance(answer, int) else "Shut")


def touch(page, thing):
    """By position, so that anything which lies over it takes the tap."""
    box = thing.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def past_the_hand(page):
    if (hand := page.locator(".sb-demonstration")).count():
        touch(page, hand)


def work_through(page):
    """Tap the help until it is done, and say how many taps that took."""
    taps = 0
    while (picture := page.locator(".sb-to-move:not([aria-disabled])")).count():
        touch(page, picture)
        taps += 1
        assert taps < 30
    return taps


def enter(page, question, rightly=True):
    """Answer by touch, on whatever the screen offers."""
    past_the_hand(page)
    cards = page.locator(".sb-answer-card")
    if question.tiles:
        wrong = [next((tile for tile in question.tiles if tile != question.target), 0)]
        things = [button(page, f"Tile {n}") for n in (question.solution if rightly else wrong)]
    elif question.kind == "count":
        things = [cards] * (question.target + (not rightly))
    elif cards.count():
        right = f'[data-answer="{question.target}"]'
        things = [page.locator(right if rightly else f".sb-answer-card:not({right})").first]
    else:
        things = [button(page, digit) for digit in str(abs(question.target - (not rightly)))]
    for thing in things:
        touch(page, thing)
    answered(page, lambda: touch(page, page.locator(".sb-go")))


def choose_level(page, name):
    button(page, "Level").click()
    answered(page, page.get_by_role("button", name=name).click)
