"""Words are only for showing: in another language a pupil meets no English, and saves the same."""

import json
import re

import pytest

from shutbox_edu.language import best_for
from tests.harness.pseudo import LONG, MIRRORED, english_in, phrases_in, sit_in
from tests.language.sittings import NAMES, SITTINGS, TRANSLATED


@pytest.mark.parametrize("name", SITTINGS)
def test_a_sitting_in_each_language(name, pseudo_languages):
    english, *others = sit_in([LONG, *TRANSLATED], **SITTINGS[name])
    assert english.saved and not phrases_in([change.state for change in english.saved])
    assert english_in(english.views, NAMES) and not english_in(others[0].views, NAMES)
    for code, sitting in zip([LONG, *TRANSLATED], others, strict=True):
        assert sitting.saved == english.saved, code
        assert {view["page"]["language"]["code"] for view in sitting.views} == {code}
        shown = json.dumps([view | {"page": view["page"]["refusal"]} for view in sitting.views])
        assert not re.findall(r"\{\w+\}", shown), code


@pytest.mark.parametrize("name", [name for name in SITTINGS if "slips" in name or "steps" in name])
def test_a_pupil_who_changes_language_half_way_sees_no_more_of_the_first(name, pseudo_languages):
    sitting = SITTINGS[name]
    (english,) = sit_in([], **sitting)
    half, later = len(english.presses) // 2, []

    def play(screen):
        for number, message in enumerate(english.presses):
            if number == half:
                screen.device_language = best_for([MIRRORED])
                screen.refresh()
            later.append(screen.view)
            screen.receive(message)

    (changed,) = sit_in([], **sitting | {"play": play})
    assert changed.saved == english.saved and not english_in(later[half:], NAMES)
