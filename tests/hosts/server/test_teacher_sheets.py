import re

import pytest
import segno

from shutbox_edu.classroom.printing import worksheet
from shutbox_edu.classroom.printing.typed_sums import typed_sums
from tests.harness.client import Visitor
from tests.harness.notebooks import save


async def as_teacher(school):
    teacher = Visitor(school.url)
    await teacher.fetch(school.server.teacher_url, follow=False)
    return teacher


async def test_each_sheet_and_download_opens_for_the_teacher_alone(school):
    group, ada = school.enrol("Ada")
    teacher, pupil = await as_teacher(school), await Visitor(school.url).join(group, ada)
    for address in (
        *(f"print/{sheet}" for sheet in ("boards", "tally", "grid", "plan/lessons/1")),
        *("print/sheet/lessons/22", "print/map/lessons/22", "print/quiz/quizzes/addition-after"),
        "print/worksheet?sums=8%2B5,7%2B6",
        "print/worksheet?level=9",
        f"print/cards/{group.id}",
        f"export/{group.id}",
        f"backups/{school.store.database.back_up().name}",
    ):
        codes = [(await who.fetch(f"teacher/{address}")).code for who in (teacher, pupil)]
        assert codes == [200, 403], address


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("print/nothing", 404),
        ("print/plan/lessons/99", 404),
        ("print/map/play", 404),
        ("print/sheet/play", 409),
        ("print/worksheet?facts=5-8", 400),
        ("print/worksheet", 400),
        ("print/worksheet?sums=5-8", 400),
        ("print/worksheet?level=14", 400),
        ("print/worksheet?level=nine", 400),
        ("print/worksheet?level=9&sheet=0", 400),
        ("print/cards/gone", 409),
        ("export/home", 409),  # Home profiles stay off a class's network.
        ("backups/..%2Fkeys.json", 404),
    ],
)
async def test_odd_addresses_are_refused(school, address, code):
    assert (await (await as_teacher(school)).fetch(f"teacher/{address}")).code == code


@pytest.mark.parametrize(
    ("query", "typed"),
    [
        ("sums=13-5,10%2B4,half%20of%2014", "13-5,10+4,half of 14"),
        ("sums=13-5,10+4", "13-5,10+4"),
    ],
)
async def test_an_address_gives_the_sheet_that_the_command_does(school, query, typed):
    served = await (await as_teacher(school)).fetch(f"teacher/print/worksheet?{query}")
    assert served.text.partition("<main>")[2] == worksheet(typed_sums(typed)).partition("<main>")[2]


async def test_a_notebook_that_ends_its_python_is_printed_apart_from_the_server(school):
    cells = ["import os\nos._exit(1)", "from shutbox_edu.lessons import Lesson\nLesson('A')"]
    save(school.own, "fatal", *cells)
    teacher = await as_teacher(school)
    refusal = await teacher.fetch("teacher/print/sheet/mine/fatal")
    assert refusal.code == 409 and "fatal.ipynb stops Python" in refusal.body.decode()
    assert (await teacher.fetch("teacher/print/tally")).code == 200


async def test_a_card_has_its_pupils_pictures_and_the_classs_qr_code(school):
    group, odd, _ = school.enrol("<b>Al</b>", "Benedikt")
    teacher = await as_teacher(school)
    card = (await teacher.fetch(f"teacher/print/cards/{group.id}?pupil={odd.id}")).text
    assert "&lt;b&gt;Al" in card and "Benedikt" not in card and group.code in card
    assert tuple(re.findall(r"<small>(\w+)</small>", card)) == odd.secret
    wanted = segno.make_qr(f"{school.url}join?class={group.id}").matrix_iter(border=4)
    dark = {(x, y) for y, row in enumerate(wanted) for x, on in enumerate(row) if on}
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)h1v1h-1z", card)} == dark


async def test_an_exports_file_name_is_safe(school):
    group = school.store.people.add_class('Zoë\'s "2/B"; x')
    response = await (await as_teacher(school)).fetch(f"teacher/export/{group.id}")
    assert re.fullmatch(
        r"attachment; filename\*=UTF-8''shutbox-Zo%C3%AB-s-2-B-x-[\d-]+\.csv",
        response.headers["Content-Disposition"],
    )
