"""Each language's catalogue is up to date and well made, and says things in its own way."""

import re
from datetime import date
from io import BytesIO

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po

from shutbox_edu.classroom.printing.dates import long_date
from shutbox_edu.language import (
    NotebookWords,
    Numerals,
    best_for,
    drawing_in,
    listed,
    phrase,
    plural,
)
from shutbox_edu.language.direction import unisolated
from shutbox_edu.pictures import pieces
from tests import catalogue
from tests.language.sittings import TRANSLATED

SOURCES = {path.stem: path for path in catalogue.sources()}


def messages(code):
    return [each for each in read_po(BytesIO(SOURCES[code].read_bytes())) if each.id]


def said(words, code):
    return unisolated(words.in_language(best_for([code]))).replace("\u00a0", " ").lstrip("\u200f")


@pytest.mark.parametrize("code", SOURCES)
def test_a_catalogue_has_todays_messages_with_their_slots_and_numbers(code):
    found = messages(code)
    wanted = {(each.context, each.id) for each in catalogue.template() if each.id}
    assert {(each.context, each.id) for each in found} == wanted, "Run `python -m tests.catalogue`."
    done = filter(catalogue.is_translated, found)
    assert not [f"{each.id!r} {fault}" for each in done for fault in catalogue.faults(each)]


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_kits_own_languages_are_whole_and_have_a_glossary(code):
    assert not [each.id for each in messages(code) if not catalogue.is_translated(each)]
    assert "| tile |" in SOURCES[code].with_suffix(".md").read_text("utf-8").lower()


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Make {total}.", "Haz {suma}."),
        ("Make {total}.", "Haz."),
        ("Make {total}.", "Haz {total}}."),
        ("*Roll* one die.", "*Tira un dado."),
        ("3 and 4 make 7.", "3 y 4 son 8."),
        ("ltr", "izquierda"),
        ("10,000.5", "10000,50"),
        (("{count} of {size}", "{count} of {size}"), ("{count} de {size}", "{count}")),
    ],
)
def test_a_broken_translation_is_noticed(english, translation):
    assert list(catalogue.faults(Message(english, translation)))


@pytest.mark.parametrize(
    ("code", "number", "share", "day", "things"),
    [
        ("es", "12 345,6", "16,7 %", "5 de septiembre de 2026", "1, 2 y 5"),
        ("fr", "12 345,6", "16,7 %", "5 septembre 2026", "1, 2 et 5"),
        ("pl", "12 345,6", "16,7%", "5 września 2026", "1, 2 i 5"),
        ("ar", "12,345.6", "16.7%", "5 سبتمبر 2026", "1 و2 و5"),
    ],
)
def test_numbers_dates_and_lists(code, number, share, day, things):
    english = (Numerals("12,345.6"), Numerals("16.7%"), long_date(date(2026, 9, 5)), listed("125"))
    assert [said(each, code) for each in english] == [number, share, day, things]
    assert number[-3:] in said(phrase("mean {mean}", mean=5.6), code)


def test_polish_has_three_plurals_and_arabic_a_word_for_two():
    def points(count, code):
        return said(plural("{count} point", "{count} points", count), code)

    assert [points(n, "pl") for n in (1, 22, 12)] == ["1 punkt", "22 punkty", "12 punktów"]
    assert "2" not in points(2, "ar") and points(3, "ar")[2:] != points(11, "ar")[3:]


def test_a_name_keeps_its_own_marks():
    assert "Class 3.1" in said(phrase("Join {name}", name="Class 3.1"), "fr")


def test_a_sum_in_an_arabic_sentence_runs_left_to_right():
    shown = NotebookWords("We write 7 − 3 = 4.").in_language(best_for(["ar"]))
    assert "\u20667 − 3 = 4\u2069" in shown and "write" not in shown


def test_a_notebooks_word_is_not_the_buttons():
    assert said(NotebookWords("Roll"), "es") != said(phrase("Roll"), "es")


def test_a_row_of_pieces_follows_its_arabic_words_but_keeps_its_sum_in_order():
    with drawing_in(best_for(["ar"])):
        drawn = pieces.rows([["قمّة:", 1, "+", 8], [2, "+", 7]])
    assert list(map(unisolated, re.findall(">([^<]+)</text>", drawn))) == [*"1+8", "قمّة:", *"2+7"]
