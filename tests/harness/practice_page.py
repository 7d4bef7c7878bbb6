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


def asked(server):
    """The page is not told the answer, so it is read from the store."""
    with server.store() as store:
        state = json.loads(store.database.value("SELECT state FROM places"))
    return Sums.from_dict(state["sums"]).ask()


def tap(page, answer):
    names = str(answer) if isinstance(answer, int) else [f"Tile {tile}" for tile in answer]
    for name in names:
        button(page, name).tap()
    press(page, "Check" if isinstance(answer, int) else "Shut")


def choose_level(page, name):
    button(page, "Level").click()
    answered(page, page.get_by_role("button", name=name).click)
