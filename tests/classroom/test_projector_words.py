"""Pupils read the projector, so what it says is looked up, and what it matches on is not."""

import re

import pytest

from shutbox_edu.engine.journal import Mark, Roll
from shutbox_edu.lessons import Pool
from shutbox_edu.records import language_settings
from tests.harness.designs import entered
from tests.harness.pseudo import LETTERS, LONG, english_in
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import PAGES, build, work_until

FOR_THE_TEACHER = {"lessons", "remote", "pacing"}
POOL_IDS = {"data", "pool"}


@pytest.fixture
def projector(teach, store, pseudo_languages):
    def projector():
        for group in store.people.classes():
            language_settings.set_for_class(store.database, group.id, LONG)
        wall = teach()
        body(wall, "wall")
        return wall

    return projector


def for_pupils(part):
    if isinstance(part, list):
        return [for_pupils(each) for each in part]
    if isinstance(part, dict):
        return {key: for_pupils(part[key]) for key in part.keys() - FOR_THE_TEACHER - POOL_IDS}
    return part


def translated_controls(slides):
    """The teacher works the projector, in English."""
    controls = [slide[key] for slide in slides for key in FOR_THE_TEACHER]
    return re.findall(f"[{LETTERS[LONG]}]+", str(controls))


def test_the_dice_and_the_join_page_have_no_english(projector, store):
    _, ada = enrol(store, "Ada")
    work(store, ada, Roll((3, 4), "fair"))
    wall = projector()
    assert wall.view["body"]["charts"][0]["rolls"] == 1
    assert not english_in([for_pupils(wall.view["body"]), body(wall, "join")["joined"]])


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES.values(), ids=lambda page: page.address)
def test_no_slide_of_a_lesson_has_english(projector, teach, sit, store, page):
    group, ada = enrol(store, "Ada")
    sit(page=page.address, learner=ada)
    lesson = build(page.path)
    work_until(lesson)
    board, wall, shown = teach(), projector(), []
    body(board, "lessons", lesson=page.address)
    for step, each in enumerate(lesson.steps):
        at = {"class": group, "lesson": page.address, "step": step}
        opened = press(board, "look", pupil=ada, step=step)["body"]["opened"]
        if opened["showable"] and not opened["writing"]:
            press(board, "put_up", pupil=ada, **at)
        for part in press(wall, "show", **at)["body"]["remote"]["parts"]:
            shown.append(press(wall, "show", part=part, revealed=True, **at)["body"])
        if isinstance(each, Pool) and any(each.source.counts().values()):
            assert shown[-1]["bars"] or shown[-1]["charts"]
    assert not english_in(for_pupils(shown)) and not translated_controls(shown)


def test_the_teacher_picks_robots_by_their_english_names(projector, store):
    group, ada = enrol(store, "Ada")
    work(store, ada, Mark("robots:1", entered("most", "fewest", 21.0)), activity="lessons/9")
    at = {"class": group, "lesson": "lessons/9", "step": 9, "part": "replay"}
    slide = press(projector(), "show", **at)["body"]
    assert slide["remote"]["replay"]["robots"] and not translated_controls([slide])
    assert slide["replay"]["sides"] and not english_in(for_pupils(slide))


@pytest.mark.parametrize(
    ("number", "step", "answer"),
    [(22, 2, "Both: red die"), (24, 3, "12/72"), (19, 3, "12, 10 and 7"), (12, 2, "whole of 3")],
)
def test_an_activity_is_shown_finished_only_once_it_is_revealed(teach, store, number, step, answer):
    group, _ = enrol(store, "Ada")
    body(wall := teach(), "wall")
    at = {"class": group, "lesson": f"lessons/{number}", "step": step, "part": "step"}
    for revealed in (False, True):
        seen = press(wall, "show", revealed=revealed, **at)["body"]
        assert seen["remote"]["revealable"] and (answer in str(seen["screen"])) == revealed


def test_a_pool_of_another_task_is_kept_apart_and_shown_by_its_id(teach, store):
    group, ada, bo = enrol(store, "Ada", "Bo")
    lesson = build(PAGES[6].path)
    step, pool = next((n, each) for n, each in enumerate(lesson.steps) if isinstance(each, Pool))
    label = next(iter(pool.source.counts()))
    for pupil, task, count in ((ada, pool.source.pool_id, 2), (bo, "An earlier task", 5)):
        mark = Mark(lesson.mark_names[step], {"title": task, "counts": {label: count}})
        work(store, pupil, mark, activity="lessons/6")
    board, wall = teach(), teach()
    pools = body(board, "lessons", lesson="lessons/6")["pools"]
    assert {each["title"]: each["rolls"] for each in pools} == {
        pool.source.title: 2,
        "An earlier task": 5,
    }
    body(wall, "wall")
    press(board, "show", lesson="lessons/6", step=step, **{"class": group})
    assert poll(wall)["body"]["count"] == "2 results from 1 of 2 pupils"
