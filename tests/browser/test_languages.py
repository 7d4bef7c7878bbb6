"""The scripts' own words, which no view holds, are in the catalogue too."""

import json
from collections import defaultdict
from pathlib import Path

from shutbox_edu.engine import assets
from tests.harness import pseudo
from tests.language.sittings import NAMES, SITTINGS

DRAW = "([source, views, readOut]) => wordsOnShow(source, JSON.parse(views), readOut)"


def test_the_scripts_show_no_english_in_a_pseudo_language(device, pseudo_languages):
    page = device()
    page.add_script_tag(path=Path(pseudo.__file__).with_name("words-on-show.js"))
    shown = defaultdict(set)
    for each in SITTINGS.values():
        _, sitting = pseudo.sit_twice(**each)
        given = [assets.script(sitting.script), json.dumps(sitting.views), list(pseudo.READ_OUT)]
        shown[sitting.script].update(page.evaluate(DRAW, given))
    assert set(shown) == {"board", "practice", "lesson", "quiz", "together"}
    assert pseudo.spelt("Keep my work") in shown["lesson"], "Only a dialog says this."
    english = {
        text for texts in shown.values() for text in texts if pseudo.has_english(text, NAMES)
    }
    assert not english
