"""Words are only for showing: in another language a pupil meets no English, and saves the same."""

import pytest

from tests.harness.pseudo import english_in, phrases_in, sit_twice
from tests.language.sittings import NAMES, SITTINGS


@pytest.mark.parametrize("name", SITTINGS)
def test_a_sitting_in_a_pseudo_language(name, pseudo_languages):
    english, pseudo = sit_twice(**SITTINGS[name])
    assert english.saved and pseudo.saved == english.saved
    assert not phrases_in([change.state for change in english.saved])
    assert english_in(english.views, NAMES)
    assert not english_in(pseudo.views, NAMES)
