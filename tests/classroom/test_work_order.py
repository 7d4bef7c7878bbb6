"""Work that is shown with no names must not come in the list's order, which would give them away.

So what is shown must be the same, whichever pupil did which piece.
"""

from collections import Counter
from itertools import permutations

import pytest

from shutbox_edu.classroom.dashboard.tabs.leading.results import tally
from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons import League
from tests.harness.designs import MAKE, design, entered
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, press
from tests.lessons.pupil import PAGES, act, block, build

BOXES = [{"box": code, "shut": [code]} for code in ("1 2/3", "1 3/4", "2 3/5")]
# The last two share a rank, so nothing but a rule of order can part them.
ROBOTS = [entered("most", "most", 21), *(entered("fewest", r, 33) for r in ("fewest", "most"))]


@pytest.fixture
def each_deal(store):
    """Gives what `shown` finds in each of the classes whose pupils have shared out the marks."""

    def each_deal(activity, name, marks, shown):
        found = []
        for number, dealt in enumerate(permutations(marks)):
            group, onlooker, *others = enrol(store, *"ABCD", called=str(number))
            for pupil, mark in zip(others, dealt, strict=True):
                work(store, pupil, Mark(name, mark), activity=activity)
            found.append(shown(group, onlooker))
        return found

    return each_deal


@pytest.fixture
def projected(teach):
    wall = teach()

    def projected(group, lesson, step, part):
        show = {"class": group, "lesson": lesson, "step": step, "part": part}
        body(wall, "wall", **{"class": group})
        return press(wall, "show", **show)["body"]

    return projected


def assert_alike(found, length):
    assert len(found[0]) == length and found == [found[0]] * len(found)


def test_what_a_pupils_page_is_given(each_deal, store):
    def given(_, pupil):
        return store.journal(pupil).classmates("make", "challenge:1")

    assert_alike(each_deal("make", "challenge:1", BOXES, given), 3)


def test_a_pupils_gallery(each_deal, sit):
    def gallery(_, pupil):
        sit(page="make", learner=pupil)
        lesson = build(MAKE.path)
        design(lesson, [1, 4], [5])
        act(lesson, "shut", picked=[1, 4])
        return block(act(lesson, "leave"), "boxes")["cards"]

    assert_alike(each_deal("make", "challenge:1", BOXES, gallery), 4)


def test_the_projectors_boxes(each_deal, projected):
    def boxes(group, _):
        return projected(group, "make", 0, "boxes")["showcase"]["boxes"]

    assert_alike(each_deal("make", "challenge:1", BOXES, boxes), 3)


def test_the_projectors_robots(each_deal, projected):
    step = [type(each) for each in build(PAGES[9].path).steps].index(League)

    def robots(group, _):
        offered = projected(group, "lessons/9", step, "replay")["remote"]["replay"]["robots"]
        return offered + projected(group, "lessons/9", step, "robots")["showcase"]["robots"]

    assert_alike(each_deal("lessons/9", "robots:1", ROBOTS, robots), 6)


@pytest.mark.parametrize("answers", [("1/2", "1/3", "1/4"), ("7", "5", "12")])
def test_the_bars_of_typed_answers(answers):
    found = [tally(Counter(dealt), [], 3) for dealt in permutations(answers)]
    assert_alike(found, 3)


def test_chosen_work_goes_up_in_the_order_that_the_teacher_chose(store):
    group, *pupils = enrol(store, *"ABC")
    for step, chosen in enumerate(permutations(pupils)):
        for pupil in chosen:
            store.leading.exhibit(group, "make", str(step), pupil, {})
        assert tuple(store.leading.exhibits(group, "make", str(step))) == chosen
