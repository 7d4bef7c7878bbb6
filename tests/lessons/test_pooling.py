"""Results are pooled by what they are, whatever they are called."""

import re
from gettext import NullTranslations

import pytest

import shutbox_edu as sb
from shutbox_edu import lessons
from shutbox_edu.classroom.reports.lessons import pools
from shutbox_edu.engine.context import Context
from shutbox_edu.language import ENGLISH, Language, Phrase, best_for, phrase
from shutbox_edu.lessons import league
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.steps import rolling
from shutbox_edu.odds.robots import RULES, Design
from tests.harness.pseudo import LONG, MIRRORED, phrases_in, spelt
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act

TOTALS = [str(total) for total in range(2, 13)]
STORED = {
    "Totals of two dice": (lessons.Rolls("?"), TOTALS),
    "Doubles (real dice)": (
        lessons.Rolls("?", doubles=True, real=True),
        ["Double", "Not a double"],
    ),
    "Rolls with only 8 open": (lessons.Rolls("?", open_tiles=[8]), ["Can move", "Stuck"]),
    "Rolls with only 1, 2 and 8 open": (
        lessons.Rolls("?", open_tiles=[8, 2, 1]),
        ["Can move", "Stuck"],
    ),
    "Moves in each lane": (lessons.Race("?"), ["1", *TOTALS]),
    "Who won the duels": (lessons.Duels("?"), ["First player", "Second player"]),
    "A against B, one game at a time": (
        lessons.Contest("?", {"A": sb.best, "B": sb.random_move}),
        ["A", "B", "Level"],
    ),
    "Shut 9 against Shut 4 and 5, one game at a time": (
        lessons.Replay("?", [4, 5, 9], 9),
        ["Shut 9", "Shut 4 and 5", "Level"],
    ),
    "How we made 10": (lessons.MakeTen("?", [(9, 4)]), ["9 + 1", "4 + 6"]),
    "The splits we made": (
        lessons.Board("?", tiles=4, dice=1),
        ["1 + 2", "1 + 3", "1 + 4", "2 + 3", "2 + 4", "1 + 2 + 3"],
    ),
    "The first way we found to make 3": (lessons.Wall("?", 3), ["3", "1 + 2"]),
}


class Capitals(NullTranslations):
    def gettext(self, message):
        return message.upper() if "{" not in message else message


def at_pool(store, pupil, language=ENGLISH):
    rolls = lessons.Rolls("?", 10, open_tiles=[2, 8])
    steps = [rolls, lessons.Pool("?", rolls, models={"Fair": {"Can move": 0.25}})]
    context = Context(store.journal(pupil), pupil, "page", language=language)
    lesson = LessonPlayer(context, "?", steps)
    act(lesson, "roll", times=5)
    act(lesson, "roll", times=5)
    press(lesson, "next")
    return lesson


def assert_pooled(store, group, opened):
    (pool,) = pools(store.overview.marks(group, "page").values())
    assert (pool.pupils, pool.counts.total()) == (len(opened), 10 * len(opened))
    for lesson in opened:
        poll(lesson)
        assert sum(sum(each.values()) for each in lesson.step.data().sources.values()) == 10 * len(
            opened
        )


@pytest.mark.parametrize("stored", STORED)
def test_the_ids_are_those_of_the_releases_and_each_with_words_has_a_phrase(stored):
    step, labels = STORED[stored]
    assert (step.pool_id, list(step.counts())) == (stored, labels)
    assert not phrases_in([step.pool_id, step.counts()])
    shown = [step.title, *(step.name_of(label) for label in labels if label[0].isalpha())]
    assert all(isinstance(each, Phrase) for each in shown)


def test_a_class_in_four_languages_pools_as_one(store, pseudo_languages):
    group, *pupils = enrol(store, "Ada", "Bo", "Cy", "Di")
    languages = [ENGLISH, best_for([LONG]), best_for([MIRRORED]), Language("xx", Capitals())]
    opened = [at_pool(store, *each) for each in zip(pupils, languages, strict=True)]
    assert_pooled(store, group, opened)
    names = ["Can move", spelt("Can move"), spelt("Can move", MIRRORED), "CAN MOVE"]
    for lesson, name in zip(opened, names, strict=True):
        assert name in lesson.view["blocks"][1]["table"]


def test_rewording_a_title_or_a_label_does_not_split_a_pool(store, monkeypatch):
    group, ada, bo = enrol(store, "Ada", "Bo")
    before = at_pool(store, ada)
    monkeypatch.setattr(rolling, "phrase", lambda words, **slots: phrase(f"New {words}", **slots))
    monkeypatch.setattr(rolling, "listed", lambda tiles: " & ".join(map(str, tiles)))
    monkeypatch.setitem(rolling.MOVES, "Can move", phrase("Free"))
    after = at_pool(store, bo)
    assert after.step.source.title == "New Rolls with only 2 & 8 open"
    assert "Free" in after.view["blocks"][1]["table"]
    assert_pooled(store, group, [before, after])


def test_a_robot_s_tests_outlast_a_rewording_of_its_rules(monkeypatch):
    ids = [
        "Highest tile",
        "Lowest tile",
        "Fewest tiles",
        "Most tiles",
        "Save the 1",
        "Closest tiles",
    ]
    assert [rule.label for rule in RULES.values()] == ids
    monkeypatch.setitem(league.RULE_NAMES, "lowest", phrase("Least tile"))
    lesson = lessons.Lesson("?", lessons.Robot("?", sb.random_move, games=10))
    assert "Least tile, then Most tiles" in act(lesson, "test")["blocks"][1]["markup"]
    assert list(lesson.step.state["means"]) == ["Lowest tile, then Most tiles"]
    assert lesson.step.best.design == Design("lowest", "most")


@pytest.mark.parametrize("each", [True, False])
def test_a_chart_s_data_is_in_the_screen_s_language(store, pseudo_languages, each):
    file = press(at_pool(store, "guest-a", best_for([LONG])), "data", each=each)["page"]["file"]
    assert spelt("Can move") in file["text"] and not re.search("[A-Za-z]", file["text"])
    assert spelt("open").replace(" ", "-") in file["name"]
