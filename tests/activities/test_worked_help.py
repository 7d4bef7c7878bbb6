"""Every fact's picture shows what its words say."""

import re
from collections import Counter
from itertools import product
from xml.etree import ElementTree

import pytest

from shutbox_edu.activities.practice.worked_help import worked_help
from shutbox_edu.pictures import frames
from shutbox_edu.pictures.svg import BLUE, RED
from shutbox_edu.sums.explanations import explain
from shutbox_edu.sums.facts import PATH
from shutbox_edu.sums.questions import Question
from tests.harness.practice import questions

LOOKS = {RED: "red", BLUE: "blue", "none": "ring", frames.FADED: "crossed"}


def taught(question):
    explanation = explain(question, tell=True)
    return explanation, worked_help(question, explanation, tell=True)


def heaps(picture):
    """How many counters of each look are in each frame."""
    found = Counter()
    for shape in ElementTree.fromstring(picture).iter():
        across = shape.get("cx") or shape.get("x")
        if across and shape.get("fill") in LOOKS:
            found[int(float(across) > 5 * frames.CELL), LOOKS[shape.get("fill")]] += 1
    return found


def shows(counters, first, second):
    """Whether whole heaps, with none used twice, can be read as this sum."""
    for uses in product((None, "first", "second"), repeat=len(counters)):
        used = Counter()
        for heap, use in zip(counters, uses, strict=True):
            if second > 0 or (use == "second") == (heap[1] == "crossed") or use == "first":
                used[use] += counters[heap]
        whole = used["first"] + (used["second"] if second < 0 else 0)
        if (whole, used["second"]) == (first, abs(second)):
            return True
    return False


def claims(sentence, counters):
    """What a sentence says that can be counted, and what the picture has there."""
    frame = [sum(n for (side, _), n in counters.items() if side == each) for each in (0, 1)]
    look = Counter()
    for (_, each), n in counters.items():
        look[each] += n
    rules = {
        r"Start at (\d+)|You have (\d+)": look["red"],
        r"Start with (\d+)|Count up to (\d+)|Share (\d+)": sum(frame),
        r"Count on (\d+) more|Add (\d+) more|A full frame and (\d+) more": look["blue"],
        r"Each frame has (\d+)\.": frame[0] if frame[0] == frame[1] else None,
        r"Each frame has (\d+) more": min(counters[0, "blue"], counters[1, "blue"]),
        r"So it is 10 and (\d+) more|is (\d+) more\.": frame[1],
        r"The other has (\d+)": counters[1, "red"],
        r"Take (\d+) more from 10": counters[0, "crossed"],
    }
    for pattern, drawn in rules.items():
        if found := re.search(pattern, sentence):
            yield int(found[found.lastindex]), drawn
    if sentence == "Take the full frame away.":
        yield (10, 0), (counters[0, "crossed"], counters[1, "crossed"])
    if sentence == "Take the extra ones away.":
        yield (0, frame[1]), (counters[0, "crossed"], counters[1, "crossed"])
    if re.search("fill the frame|frame is full|full frame", sentence, re.IGNORECASE):
        yield 10, frame[0]


@pytest.mark.parametrize("level", PATH[1:])
def test_each_step_of_each_method_can_be_seen_in_its_picture(level):
    for question in questions(level):
        explanation, shown = taught(question)
        sums = [line for line in explanation.lines if isinstance(line, tuple)]
        if explanation.picture in ("frames", "leaving", "twins"):
            counters = heaps(shown.stages[-1][0])
            assert sum(counters.values()) == sum(explanation.parts)
            assert all(shows(counters, *line) for line in sums), shown.steps
            for step in shown.steps:
                assert all(said == drawn for said, drawn in claims(step, counters)), shown.steps


@pytest.mark.parametrize("level", PATH)
def test_the_taps_lead_to_the_answer_and_each_changes_the_picture(level):
    for question in questions(level):
        if question.kind == "puzzle" or 0 in question.parts:
            continue
        pictures, counts = zip(
            *worked_help(question, explain(question, tell=False), tell=False).stages, strict=True
        )
        assert 1 < len(pictures) == len(set(pictures)) <= 20, question
        assert all(ElementTree.fromstring(each).get("aria-label") for each in pictures)
        if question.kind == "tiles":
            assert counts[-1] in question.parts, question
        elif question.kind not in ("more", "fewer"):
            assert counts[-1] == question.target not in counts[:-1], question


def test_each_tool_is_used_in_its_own_way():
    def counts(kind, parts, level):
        question = Question(kind, parts, level=level)
        return [count for _, count in worked_help(question, explain(question, False), False).stages]

    assert counts("add", (5, 8), 0) == [8, 9, 10, 11, 12, 13]
    assert counts("add", (3, 3), 8) == [0, 2, 4, 6]
    assert counts("take", (5, 38), 12) == [43, 42, 41, 40, 39, 38]
    assert counts("take", (3, 37), 12) == [40, 40, 39, 38, 37]  # The first tap breaks a rod.
    assert counts("take", (20, 50), 11) == [70, 60, 50]
    assert counts("missing", (68, 32), 13) == [0, 1, 2, 12, 22, 32]


def test_the_check_would_catch_a_picture_of_other_parts():
    assert not shows(heaps(frames.ten_frames(3, 2)), 2, 2)
    assert shows(heaps(taught(Question("add", (2, 3)))[1].stages[-1][0]), 2, 2)


def test_a_near_double_is_shown_in_the_order_that_it_was_asked():
    _, shown = taught(Question("add", (3, 4)))
    assert shown.steps[-1] == "3 + 4 = 7" and heaps(shown.stages[-1][0])[1, "blue"] == 1


def test_after_a_slip_the_part_that_was_asked_for_is_marked():
    assert taught(Question("missing", (1, 1)))[1].found == ["1 + ", "1", " = 2"]
    assert taught(Question("missing", (2, 5)))[1].found == ["2 + ", "5", " = 7"]
    assert taught(Question("half", (4, 4)))[1].found == ["4 + ", "4", " = 8"]
    assert taught(Question("add", (2, 5)))[1].found is None
