"""Every kind of view, as the real scripts draw it in other languages."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from shutbox_edu.engine import assets
from tests.harness import pseudo
from tests.harness.browser import old_ipad
from tests.language.sittings import NAMES, SITTINGS, TRANSLATED

DRAW = "([source, views, readOut]) => wordsOnShow(source, JSON.parse(views), readOut)"
HARNESS = Path(pseudo.__file__).parent
ADDRESSES = {
    "board": "play",
    "practice": "practice",
    "lesson": "lessons/1",
    "quiz": "quizzes/addition-before",
    "together": "together",
}
IN_CLASS = {"name": "Mohammed", "picture": "🦊", "inClass": True}


@pytest.fixture(scope="module")
def views(pseudo_catalogues):
    """By language, then by script."""
    found, seen = defaultdict(lambda: defaultdict(list)), set()
    codes = [pseudo.LONG, *TRANSLATED]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHUTBOX_CATALOGUES", str(pseudo_catalogues))
        for each in SITTINGS.values():
            for code, script, view in pseudo.each_new_view(codes, seen, **each):
                found[code][script].append(view)
    return found


def test_the_scripts_show_no_english_in_a_pseudo_language(device, views):
    page, shown = device(), {}
    page.add_script_tag(path=HARNESS / "words-on-show.js")
    for script, each in views[pseudo.LONG].items():
        given = [assets.script(script), json.dumps(each), list(pseudo.READ_OUT)]
        shown[script] = page.evaluate(DRAW, given)
    assert shown.keys() == ADDRESSES.keys()
    assert pseudo.spelt("Keep my work") in shown["lesson"], "Only a dialog says this."
    texts = {text for each in shown.values() for text in each}
    in_itself = {
        each["name"] for each in views[pseudo.LONG]["board"][0]["page"]["picker"]["offered"]
    }
    assert not {text for text in texts - in_itself if pseudo.has_english(text, NAMES)}


def _unlike(views):
    """A step's question and reply wrap, so of steps that differ only in those, take the longest."""

    def rest(view):
        fixed = [view["title"], view["buttons"], view["blocks"]] if "blocks" in view else view
        return pseudo.words_in(fixed)

    return {rest(view): view for view in sorted(views, key=lambda it: len(str(it)))}.values()


@pytest.mark.parametrize("code", TRANSLATED)
def test_nothing_overflows_on_the_narrowest_phone(home_server, device, views, code):
    page, found = old_ipad(device("phone", bypass_csp=True, locale=code)), []
    page.set_viewport_size({"width": 320, "height": 568})
    for script, each in views[code].items():
        page.goto(home_server.url + ADDRESSES[script])
        page.locator("[data-answered]").wait_for(state="attached")
        page.add_script_tag(path=HARNESS / "misfits.js")
        named = json.dumps([view | {"page": view["page"] | IN_CLASS} for view in _unlike(each)])
        found += page.evaluate(
            "async (it) => (await loadScreen()).overflows(JSON.parse(it))", named
        )
    assert not found, "\n".join(found)
