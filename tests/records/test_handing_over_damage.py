"""Hand-over files that are damaged, too big or not ours."""

import gzip
import io
import json
import zipfile
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.engine.journal import Mark, Roll
from shutbox_edu.records import summary_tables
from shutbox_edu.records.handover import file_fields
from shutbox_edu.records.stored_json import packed
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.focus import Focus
from tests.harness.damage import spoiled
from tests.harness.laptops import repacked, unpacked
from tests.harness.pupils import enrol, said, summaries, work
from tests.harness.widgets import press


def test_a_mangled_or_wrong_file_is_refused_with_its_cause(laptops):
    there, here = laptops
    group, ada = enrol(there, "Ada")
    there.practise(ada, 2)
    data, zipped, everything = there.file(group), io.BytesIO(), here.everything()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("2B.shutbox", data)
    head, *rest = unpacked(data)
    cases = {
        b"": "empty",
        b"Ada\nBen": "not a hand-over",
        gzip.compress(b"Ada\nBen"): "not a hand-over",
        zipped.getvalue(): "unzip it",
        gzip.decompress(data): "unpacked",
        marks_csv(there, group): "export of marks",
        there.database.back_up().read_bytes(): "backup",
        repacked([{"shutbox": "hand-over", "version": 3}]): "newer",
        repacked([head, *rest[:-1]]): "cut short",
        repacked([head | {"pupils": 2}, rest[0], *rest, ["end"]]): "damaged",
        repacked([head, rest[0] | {"focus": "\ud800"}, *rest[1:]]): "damaged",
        data + data: "damaged",
    }
    for place in range(10, len(data), 37):
        cases[data[:place]] = "cut short"
        cases[data[:place] + bytes([data[place] ^ 16]) + data[place + 1 :]] = "damaged"
    for mangled, words in cases.items():
        with pytest.raises(ShutboxError, match=words):
            here.take(mangled)
    assert here.everything() == everything


@pytest.mark.parametrize("limit", ["BYTES", "PRESSES", "UNPACKED", "FOR_A_PUPIL"])
def test_a_file_past_a_limit_is_refused(shared, monkeypatch, limit):
    there, here, group, *_ = shared
    data = there.file(group)
    monkeypatch.setattr(file_fields, f"MOST_{limit}", 3)
    with pytest.raises(ShutboxError, match="too big"):
        here.take(data)
    if limit == "PRESSES":
        with pytest.raises(ShutboxError, match="one at a time"):
            there.file(group)


def test_damage_on_the_other_laptop_costs_only_what_it_cost_there(laptops):
    there, here = laptops
    group, ada = enrol(there, "Ada")
    there.practise(ada, 3)
    before = summaries(there, ada)
    there.database.write("UPDATE facts SET memory = 'x' || memory")
    there.database.write("UPDATE places SET state = 'x' || state")
    here.take(there.file(group))
    assert summaries(here, ada) == before and here.practice(ada).view["done"] == 0


def spoiled_lines(line):
    """The JSON inside a press too."""
    yield from spoiled(line)
    if isinstance(line, list) and line[0] == "event":
        yield from ([*line[:-1], packed(odd)] for odd in spoiled(json.loads(line[-1])))


@pytest.mark.slow
def test_no_odd_value_in_a_file_breaks_the_dashboard_or_practice(laptops, sit):
    there, here = laptops
    group, ada = enrol(there, "Ada")
    there.people.set_focus([ada], Focus(800_000, level=6))
    work(there, ada, said((2, 3), 6), Roll((1, 2), "fair"), Mark("level", 2))
    lines, everything, taken = unpacked(there.file(group)), here.everything(), 0
    sit(page="teacher", teacher=True)
    dashboard = sb.dashboard()
    cases = [(at, odd) for at, line in enumerate(lines) for odd in spoiled_lines(line)]
    for at, odd in Random(1).sample(cases, 150):
        try:
            here.take(repacked([*lines[:at], odd, *lines[at + 1 :]]))
        except ShutboxError:
            assert here.everything() == everything
            continue
        taken += 1
        for tab, pupil in (("today", ""), ("wall", ""), ("sums", ada)):
            assert not press(dashboard, "open", tab=tab, pupil=pupil)["page"]["refusal"], odd
        marks_csv(here, group)
        here.practice(ada)
        summary_tables.rebuild(here.database, ada)
        here.database.write("DELETE FROM classes")
    assert 0 < taken < 150
