"""The catalogue is up to date and well made, and a Phrase is its English until it is drawn."""

import ast
import json
import re
from copy import deepcopy
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog

from shutbox_edu import ShutboxError
from shutbox_edu.language import (
    ENGLISH,
    Language,
    best_for,
    drawing_in,
    listed,
    phrase,
    plural,
    sentences,
    translated,
    translated_throughout,
)
from tests import catalogue
from tests.harness.pseudo import LONG, MIRRORED, english_in, spelt

STEPS = ("{count} step", "{count} steps")


def made_up(messages, locale="pl"):
    made = Catalog(locale=locale, fuzzy=False)
    for message, translation in messages.items():
        made.add(message, translation)
    return Language(locale, GNUTranslations(BytesIO(catalogue.compiled(made))))


def test_what_is_built_is_up_to_date():
    stale = [
        n for n, made in catalogue.made().items() if (catalogue.FOLDER / n).read_bytes() != made
    ]
    assert not stale, "Run `npm run build`, then `python -m tests.catalogue`."


def test_every_phrase_is_in_quotes_and_is_given_its_slots():
    """Any other could not be extracted, or would show a brace."""
    checked = 0
    for path in catalogue.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", "")
            if name not in ("phrase", "plural"):
                continue
            forms, where = call.args[: 1 + (name == "plural")], f"{path.name}:{call.lineno}"
            assert all(isinstance(form, ast.Constant) for form in forms), where
            slots = set(re.findall(r"\{(\w+)\}", " ".join(form.value for form in forms)))
            given = {each.arg for each in call.keywords}
            assert None in given or slots - {"count"} == given - {"count"}, where
            checked += 1
    assert checked > 100


def test_a_phrase_is_stored_and_compared_as_english_whatever_is_on_show():
    rolled = phrase("You rolled {total}.", total=7)
    with drawing_in(made_up({"You rolled {total}.": "{total}!"})):
        assert rolled == "You rolled 7." and json.dumps(rolled) == '"You rolled 7."'
        kept = [rolled, deepcopy(rolled), str(ShutboxError(rolled))]
        assert translated_throughout({rolled: kept}) == {"You rolled 7.": ["7!"] * 3}
    assert translated(rolled) == "You rolled 7."


def test_plurals_are_the_languages_own():
    polish = made_up({STEPS: ("{count} a", "{count} b", "{count} c")})
    said = [plural(*STEPS, count) for count in (1, 22, 1005)]
    assert said == ["1 step", "22 steps", "1,005 steps"]
    assert [each.in_language(polish) for each in said] == ["1 a", "22 b", "1,005 c"]


def test_a_missing_translation_costs_one_sentence():
    said = sentences(phrase("Right!"), "", phrase("Well done."))
    assert said.in_language(made_up({"Right!": "Tak!"})) == "Tak! Well done."


def test_what_fills_a_slot_stays_text():
    said = phrase("{name} scores {score}.", name="{score} Right!", score=3)
    language = made_up({"{name} scores {score}.": "{score}: {name}", "Right!": "Tak!"})
    assert (said, said.in_language(language)) == ("{score} Right! scores 3.", "3: {score} Right!")


def test_a_long_list_is_said_whole():
    language = made_up(
        {"{others} and {last}": "{others} i {last}", "{first}, {second}": "{first};{second}"}
    )
    assert listed(range(5000)).in_language(language) == ";".join(map(str, range(4999))) + " i 4999"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ([], "en"),
        (["xx", "EN-xa"], LONG),
        (["en-GB", MIRRORED], "en"),
        (["../x", MIRRORED], MIRRORED),
        (["uk", "es-MX", "fr"], "es"),
    ],
)
def test_a_reader_gets_the_first_of_their_languages_that_there_is(wanted, code, pseudo_languages):
    assert best_for(wanted).code == code


def test_right_to_left_keeps_what_is_in_a_slot_in_its_own_order(pseudo_languages):
    mirrored = best_for([MIRRORED])
    assert (ENGLISH.direction, mirrored.direction) == ("ltr", "rtl")
    assert "\u20663 + 4\u2069" in phrase("Make {total}", total="3 + 4").in_language(mirrored)


def test_a_script_gets_only_its_own_part(pseudo_languages):
    board = best_for([LONG]).for_script("board").messages
    assert board["Reconnecting…"] == spelt("Reconnecting…") and "Right!" not in board
    assert not ENGLISH.for_script("board").messages


def test_english_is_noticed_wherever_a_view_has_it():
    view = {
        "icon": "dice",
        "say": [spelt("Right!"), "Try again."],
        "markup": '<svg aria-label="a die"/>',
    }
    assert english_in(view) == {"Try again.", "a die"}
