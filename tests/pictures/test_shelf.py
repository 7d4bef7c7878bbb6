from xml.etree import ElementTree

import pytest

from shutbox_edu.pictures.prizes import PRIZES
from shutbox_edu.pictures.shelf import NEW, SLOT, best_of_the_day, level_box, puzzle_box, shelf
from shutbox_edu.pictures.toy import CREAM
from shutbox_edu.sums.boxes import Box, boxes_of
from shutbox_edu.sums.facts import LEVELS, PATH

TODAY, BEFORE = 20, 10


def holding(level, old=0, new=0, begun=True):
    return Box(level, len(LEVELS[level].facts), begun, (BEFORE,) * old + (TODAY,) * new)


def names(markup):
    pictures = ElementTree.fromstring(f"<p>{markup}</p>").iterfind(".//{*}svg")
    return [picture.get("aria-label") for picture in pictures]


def places(markup, colour):
    paths = ElementTree.fromstring(markup).iterfind("{*}path")
    return [
        place
        for path in paths
        if path.get("fill") == path.get("stroke") == colour
        for place in path.get("d").split("M")[1:]
    ]


def outlines(markup):
    """The picture, less its colours and its words."""
    parts = ElementTree.fromstring(markup).iter()
    return tuple((part.get("d"), part.get("transform")) for part in parts)


@pytest.mark.parametrize("level", PATH)
def test_a_box_has_a_place_for_each_fact_and_a_tile_for_each_that_is_won(level):
    size = len(LEVELS[level].facts)
    for old, new in ((0, 0), (1, 1), (size - 1, 0), (size - 2, 2)):
        drawn = level_box(holding(level, old, new), TODAY)
        found = [places(drawn, colour) for colour in (CREAM, NEW, SLOT)]
        assert [len(each) for each in found] == [old, new, size - old - new]
        assert len(set().union(*found)) == size


def test_every_box_and_every_state_has_a_shape_and_a_name_of_its_own():
    drawn = [
        level_box(box, TODAY)
        for level in PATH
        for box in (
            holding(level, begun=False),
            holding(level),
            holding(level, old=2),
            holding(level, old=1, new=1),
            holding(level, old=len(LEVELS[level].facts)),
        )
    ]
    drawn += [puzzle_box(shut=True), puzzle_box(shut=False)]
    assert len(set(map(outlines, drawn))) == len(set(names("".join(drawn)))) == len(drawn)
    assert len({prize.name for prize in PRIZES.values()}) == len(PATH)


def test_a_shelf_says_how_far_each_box_has_got_and_marks_those_that_grew_today():
    boxes = [holding(1, 6), holding(2, 24, 1), holding(6, 3, 2), holding(7, 4), boxes_of({})[-1]]
    drawn = shelf(boxes, TODAY)
    assert names(drawn) == [
        "The duck box, Sums to 5: full.",
        "The fish box, Sums to 10: filled today!",
        "The ladybird box, Taking away: 5 of 45 tiles, 2 new today.",
        "The rocket box, Zero, ten and teens: 4 of 37 tiles.",
        "The crown box, Pairs to 100: not open yet.",
    ]
    marked = [item.get("class") for item in ElementTree.fromstring(drawn)]
    assert marked == [None, "sb-grew", "sb-grew", None, None]
    assert "today" not in shelf(boxes, TODAY + 1) and "sb-grew" not in shelf(boxes, TODAY + 1)


def test_the_days_best_are_a_few_that_grew_or_else_the_levels_own():
    boxes = [holding(2, 0, 1), holding(3, 0, 2), holding(6, 0, 5), holding(13, 2, 1), holding(7)]

    def toys(today):
        return [name.split()[1] for name in names(best_of_the_day(boxes, today, level=7))]

    assert toys(TODAY) == ["crown", "ladybird", "boat"]
    assert toys(TODAY + 1) == ["rocket"]
