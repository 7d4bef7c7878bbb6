from xml.etree import ElementTree

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.pictures.frames import BLUE, RED, dots, ten_frames
from shutbox_edu.sums.facts import FACTS


def shapes(svg, tag, fill):
    found = ElementTree.fromstring(svg).findall(f"{{*}}{tag}[@fill='{fill}']")
    return {tuple(shape.attrib.values()) for shape in found}


def test_the_parts_differ_in_shape_as_well_as_colour():
    for small, large in FACTS:
        whole, missing = ten_frames(large, small), ten_frames(large, small, missing=True)
        assert len(shapes(whole, "circle", RED)) == len(shapes(missing, "circle", RED)) == large
        assert len(shapes(whole, "rect", BLUE)) == len(shapes(missing, "circle", "none")) == small
        assert not shapes(missing, "rect", BLUE)


@pytest.mark.parametrize("number", range(1, 10))
def test_dots_show_their_number(number):
    assert len(shapes(dots(number), "circle", RED)) == number
    assert len(shapes(dots(number, second=True), "rect", BLUE)) == number


@pytest.mark.parametrize(
    ("svg", "label"),
    [
        (ten_frames(9, 1), "Ten frame: 9 red circles and 1 blue square"),
        (ten_frames(8, 5, missing=True), "Two ten frames: 8 red circles, and empty rings up to 13"),
        (dots(1), "1 dot"),
    ],
    ids=["frame", "missing", "dot"],
)
def test_pictures_are_labelled_and_scale(svg, label):
    root = ElementTree.fromstring(svg)
    assert (root.get("role"), root.get("aria-label")) == ("img", label)
    assert root.get("viewBox") and not root.get("width")
    assert not any(element.get("id") for element in root.iter())


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(ShutboxError):
        ten_frames(12, 9)
    with pytest.raises(ShutboxError):
        dots(11)
