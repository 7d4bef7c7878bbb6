import re

import pytest

from shutbox_edu.sums.facts import LEVELS
from tests.harness.client import Visitor
from tests.harness.pupils import make_secure

PAGES = ("reports", "certificates")


async def as_teacher(server):
    teacher = Visitor(server.url)
    await teacher.fetch(server.teacher_url, follow=False)
    return teacher


def to_mark(response):
    return {"printed": re.search('name="printed" value="(.*?)"', response.text)[1]}


@pytest.mark.parametrize("page", PAGES)
async def test_the_teacher_alone_gets_a_page_for_each_pupil_or_for_one(school, page):
    group, ada, ben = school.enrol("Ada", "Benedikt")
    for pupil in (ada, ben):
        make_secure(school.store, pupil.id, LEVELS[1].facts)
    teacher, address = await as_teacher(school.server), f"teacher/print/{page}/{group.id}"
    for query, names in (("", ["Ada", "Benedikt"]), (f"?pupil={ben.id}", ["Benedikt"])):
        served = await teacher.fetch(address + query)
        assert re.findall("<bdi>(Ada|Benedikt)<", served.text) == names
    child = await Visitor(school.url).join(group, ada)
    assert (await child.fetch(address)).code == 403


async def test_marking_covers_what_was_on_the_page_and_nothing_finished_since(school):
    group, ada = school.enrol("Ada")
    make_secure(school.store, ada.id, LEVELS[1].facts)
    teacher, address = await as_teacher(school.server), f"teacher/print/certificates/{group.id}"
    form = to_mark(await teacher.fetch(address))
    child = await Visitor(school.url).join(group, ada)
    assert (await child.fetch(address, form)).code == 403
    assert not school.store.people.learner(ada.id).certified
    make_secure(school.store, ada.id, LEVELS[13].facts)
    for _ in range(2):
        after = await teacher.fetch(address, form)
        assert re.findall(r"filled the (\w+) box", after.text) == ["crown"]


async def test_what_cannot_be_printed_is_explained(school):
    (group, _), (empty,) = school.enrol("Ada"), school.enrol()
    huge, *_ = school.enrol(*(f"Pupil {number}" for number in range(401)))
    teacher = await as_teacher(school.server)
    for address, code, words in (
        (f"reports/{empty.id}", 404, "Add pupils first"),
        (f"reports/{huge.id}", 400, "Up to 400"),
        (f"reports/{group.id}?pupil=gone", 409, "Choose them again"),
        (f"certificates/{group.id}", 200, "No certificates yet"),
        (f"certificates/{group.id}?show=gone", 404, "no such certificate"),
        ("certificates/gone", 409, "has been deleted"),
        ("reports/home", 409, "Choose another"),  # Home profiles stay off a class's network.
    ):
        served = await teacher.fetch(f"teacher/print/{address}")
        assert served.code == code and words in served.text, address
