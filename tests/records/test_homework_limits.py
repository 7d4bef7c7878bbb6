"""Homework files that hold more than a child can do."""

from dataclasses import replace

import pytest

from shutbox_edu.engine.journal import Mark
from shutbox_edu.lessons.steps import writing
from shutbox_edu.records import events
from shutbox_edu.records.events import Marked
from shutbox_edu.records.home import envelope, homework
from shutbox_edu.records.merging import json_lines
from tests.harness.files import exported
from tests.harness.homes import School
from tests.harness.pupils import work


@pytest.fixture
def school(laptops):
    return School(laptops[0])


def altered(school, records):
    school.home.practise(1)
    found = homework.read(school.home.hand_in())
    press = found.history.events[-1]._replace(activity="lessons/6")
    more = [press._replace(id=str(number), records=text) for number, text in enumerate(records)]
    rows = json_lines.as_lines([*(["event", *each] for each in more), json_lines.END])
    return envelope.written(
        homework.KIND, {"pupil": found.pupil, "made": found.made}, rows
    ).encode()


def written(letters):
    return events.encoded([Marked("explain:1", {"question": "Why?", "text": "x" * letters}, [])])


ANSWER = '{"record":"attempt","fact":[2,3],"correct":true}'
OVERFULL = {
    "1,200,000 answers": [f"[{','.join([ANSWER] * 60)}]"] * 20_000,
    "a press of 5,000 answers": [f"[{','.join([ANSWER] * 5000)}]"],
    "30,000 presses": ["[]"] * 30_000,
    "2 MB of writing": [written(2_000_000)],
    "a letter too many": [written(writing.LONGEST + 1)],
}


@pytest.mark.parametrize("case", OVERFULL)
def test_a_file_that_holds_more_than_a_child_can_do_is_refused(school, case):
    data, everything = altered(school, OVERFULL[case]), school.laptop.everything()
    assert len(data) < homework.KIND.most_bytes
    assert school.collect(data) == [homework.KIND.overfull]
    assert school.laptop.everything() == everything


def test_the_longest_writing_goes_in(school):
    assert "writing to read" in school.collect(altered(school, [written(writing.LONGEST)]))[0]


def test_writing_that_an_earlier_release_let_in_spoils_no_hand_over(school, laptops):
    work(
        school.laptop,
        school.ada,
        Mark("explain:1", {"text": "x" * 2_000_000}),
        activity="lessons/6",
    )
    school.laptop.practise(school.ada, 2)
    laptops[1].take(school.laptop.file(school.group))
    assert exported(laptops[1], school.group)["Sums asked"] == "2"


def test_hand_in_writes_no_more_than_is_taken(school, monkeypatch):
    monkeypatch.setattr(homework, "KIND", replace(homework.KIND, most_records=20))
    school.home.practise(19), school.home.practise(10)
    assert school.collect(school.home.hand_in())[0].startswith("New: 1")
