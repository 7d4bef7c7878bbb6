"""Each pupil's notebooks, through Jupyter's contents API."""

import json
from base64 import b64encode

import pytest

from shutbox_edu.hosts.lite.fetching import EVERYTHING
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records.python_work import MOST_BYTES, Notebooks
from tests.harness.notebook_client import Device, notebook_of
from tests.harness.notebook_page import fetched
from tests.harness.notebooks import save
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM

ROBOTS = "probability/09-build-a-robot.ipynb"
SECRET = "mine = 'what Ada wrote'"


@pytest.fixture
def tabs(school):
    """Ada's and Ben's, on a device each."""
    fetched()
    _, *pupils = school.enrol("Ada", "Ben")
    found = [Device(school.url).join(pupil).tab() for pupil in pupils]
    for tab, pupil in zip(found, pupils, strict=True):
        tab.pupil = pupil
    return found


def paths(tab, folder=""):
    for each in tab.read(folder):
        yield from paths(tab, each["path"]) if each["type"] == "directory" else [each["path"]]


def sources(notebook):
    return ["".join(cell["source"]) for cell in notebook["cells"]]


def test_a_pupil_has_every_notebook_but_the_quizzes_and_none_of_the_teachers_cells(school, tabs):
    quiz = 'from shutbox_edu.lessons import *\nQuiz("Mine", Question("Six?", 6))'
    save(school.own, "my-quiz", quiz)
    save(school.own, "dashboard", "import shutbox_edu as sb\nsb.dashboard()")
    listed = set(paths(tabs[0]))
    kits = {path.relative_to(catalogue.KIT).as_posix() for path in catalogue.KIT.rglob("*.ipynb")}
    withheld = {path for path in kits if "quiz" in path} | {"teacher.ipynb"}
    assert listed == kits - withheld | {"from-your-teacher/board.ipynb"}
    for path in listed:
        for cell in tabs[0].read(path)["cells"]:
            assert "teacher" not in catalogue.tags(cell) and not cell.get("outputs")
    for path in (*withheld, "from-your-teacher/my-quiz.ipynb", "../keys.json", "probability/.."):
        assert tabs[0].ask(f"contents/{path}")[0] == 404


def test_a_saved_notebook_follows_its_pupil_and_nobody_else_can_read_or_write_it(school, tabs):
    ada, ben = tabs
    for path in (ROBOTS, "Ada's own.ipynb"):
        assert ada.save(path, notebook_of(SECRET))[0] == 200
    assert sources(Device(school.url).join(ada.pupil).tab().read(ROBOTS)) == [SECRET]
    assert SECRET not in sources(ben.read(ROBOTS)) and "Ada's own.ipynb" not in set(paths(ben))
    ben.save(ROBOTS, notebook_of("Ben's"))
    ben.ask("contents/Ada's own.ipynb", "DELETE")
    assert ben.ask("contents/Ada's own.ipynb", "PATCH", path="taken.ipynb")[0] == 404
    assert ben.ask("contents/", "POST", copy_from="Ada's own.ipynb")[0] == 404
    # Nor with her ticket on his device, a changed ticket, or her cookies with no ticket.
    own, ben.visitor = ben.visitor["ticket"], dict(ada.visitor)
    forged = own.replace(b"2|".hex(), b"1|".hex(), 1)
    for ticket in (ada.visitor["ticket"], forged, own[:-4] + "0000", "", "zz"):
        ben.visitor["ticket"] = ticket
        assert ben.ask(f"contents/{ROBOTS}")[0] == ben.save(ROBOTS, notebook_of("Ha"))[0] == 403
    assert ada.device.fetch(f"python/api/contents/{ROBOTS}").status == 403
    assert sources(ada.read(ROBOTS)) == sources(ada.read("Ada's own.ipynb")) == [SECRET]


def test_a_tab_that_outlives_its_pupil_can_finish_saving_but_can_read_nothing(school, tabs):
    ada, ben = tabs
    ben.save(ROBOTS, notebook_of("Ben's"))
    next_child = ada.device.join(ben.pupil).tab()
    assert next_child.visitor["seal"] != ada.visitor["seal"]
    for address in (f"contents/{ROBOTS}", "contents/", "call/"):
        assert ada.ask(address)[0] == 403
    assert ada.ask(f"contents/{ROBOTS}", "DELETE")[0] == 403
    assert ada.save(ROBOTS, notebook_of(SECRET))[0] == 200
    assert sources(next_child.read(ROBOTS)) == ["Ben's"]
    assert sources(Notebooks(school.store.database, ada.pupil.id).kept[ROBOTS].notebook) == [SECRET]
    school.store.people.reset_secret(ada.pupil.id)
    assert ada.save(ROBOTS, notebook_of("After a reset"))[0] == 403


def test_a_pupils_notebook_never_opens_in_a_browser_that_has_the_teachers_key(school, tabs):
    ada = tabs[0]
    ada.device.fetch(school.server.teacher_url.replace("/teacher?", "/teacher/print/boards?"))
    page = ada.device.fetch("python/notebooks/index.html")
    assert page.status == 403 and b"Lock" in page.body and ada.ask("call/")[0] == 403
    ada.device.fetch("teacher/lock")
    assert ada.ask("call/")[0] == 200
    teacher = Device(school.url)
    assert "join" in teacher.fetch("python").url  # Nobody is a guest in a classroom,
    teacher.fetch(school.server.teacher_url.replace("/teacher?", "/teacher/print/boards?"))
    assert teacher.tab().save(ROBOTS, notebook_of("Trying it"))[0] == 200  # but its teacher.
    for address in ("teacher/notebooks/" + ada.pupil.class_id, "python/repl/index.html"):
        assert ada.device.fetch(address).status in (403, 404)


def test_changes_that_cross_on_two_devices_are_both_kept(school, tabs):
    here, there = tabs[0], Device(school.url).join(tabs[0].pupil).tab()
    since = here.save(ROBOTS, notebook_of("first"))[1]["version"]
    rerun = notebook_of("first")
    rerun["cells"][0]["execution_count"] = 7
    assert not there.save(ROBOTS, rerun, since=since)[1]["other_copy"]
    assert not there.save(ROBOTS, notebook_of("there"), since=since)[1]["other_copy"]
    assert not here.save(ROBOTS, rerun, since=since)[1]["other_copy"]  # A tab that was left open.
    assert sources(here.read(ROBOTS)) == ["there"]
    for crossed in (True, False):  # The second is the same save, sent again.
        assert here.save(ROBOTS, notebook_of("here"), since=since)[1]["other_copy"] is crossed
    other = ROBOTS.replace(".ipynb", " (other copy).ipynb")
    assert [sources(here.read(path)) for path in (ROBOTS, other)] == [["here"], ["there"]]


def test_a_notebook_that_was_only_opened_is_not_kept_and_a_deleted_one_is_fresh(school, tabs):
    ada = tabs[0]
    fresh = ada.read(ROBOTS)
    ada.save(ROBOTS, fresh)
    assert not Notebooks(school.store.database, ada.pupil.id).kept
    ada.save(ROBOTS, notebook_of(SECRET))
    assert ada.ask(f"contents/{ROBOTS}", "DELETE")[0] == 204 and ada.read(ROBOTS) == fresh


def test_notebooks_can_be_made_renamed_and_uploaded_and_other_things_are_refused(tabs):
    ada = tabs[0]
    assert ada.device.fetch("python/new").url.endswith("path=My%20notebook%201.ipynb")
    assert ada.ask("contents/", "POST", type="notebook")[1]["path"] == "My notebook 1.ipynb"
    name = "50% <b>Zoë #1?.ipynb"
    assert ada.ask("contents/My notebook 1.ipynb", "PATCH", path=name)[0] == 200
    assert name in set(paths(ada)) and b"50% &lt;b&gt;Zo" in ada.device.fetch("python/").body
    upload = b64encode(b"\xef\xbb\xbf" + json.dumps(notebook_of("sent")).encode()).decode()
    ada.ask("contents/sent.ipynb", "PUT", content=upload, format="base64", type="file")
    assert sources(ada.read("sent.ipynb")) == ["sent"]
    refused = [
        ada.save("data.csv", notebook_of("x")),
        ada.save("new/a.ipynb", notebook_of("x")),
        ada.save("a.ipynb", {"cells": [1]}),
        ada.ask("contents/a.ipynb", "PUT", content="!", format="base64"),
        ada.ask("contents/", "POST", type="directory"),
        ada.ask("contents/sent.ipynb", "PATCH", path="play.ipynb"),
        ada.ask("contents/sent.ipynb", "PATCH", path="../up.ipynb"),
        ada.ask(f"contents/{ROBOTS}", "PATCH", path="mine.ipynb"),
        ada.save("big.ipynb", notebook_of("#" * MOST_BYTES)),
    ]
    assert {status for status, _ in refused} == {422}
    assert "500 kB" in refused[-1][1]["message"] and sources(ada.read("sent.ipynb")) == ["sent"]


def test_a_flood_of_saves_is_made_to_wait(tabs):
    statuses = {tabs[0].save(ROBOTS, notebook_of(f"# {n}"))[0] for n in range(160)}
    assert statuses == {200, 429} and tabs[1].save(ROBOTS, notebook_of("x"))[0] == 200


def test_jupyters_files_are_kept_by_the_browser_and_hold_a_worker_to_the_same_paths(tabs):
    device = tabs[0].device
    page = device.fetch("python/notebooks/")
    told = json.loads(page.body.decode().split('type="application/json">')[1].split("</script")[0])
    address = told["python"].removeprefix("/maths/")
    script, policy = device.fetch(address), page.headers["Content-Security-Policy"]
    assert "immutable" in script.headers["Cache-Control"]
    assert page.headers["Cache-Control"] == "no-store"
    assert script.headers["Content-Security-Policy"] == policy
    assert "/maths/python/api/" in policy and "allow-popups" not in policy
    assert device.fetch(address, headers={"Service-Worker": "script"}).status == 404


def test_before_the_download_or_with_a_damaged_one_only_the_notebooks_wait(serve, store, tmp_path):
    group, _ = enrol(store, "Ada")
    server = serve(*CLASSROOM, env={"SHUTBOX_CACHE": str(tmp_path)})
    device = Device(server.url).join(store.people.pupils(group)[0])
    store.people.send(group, "python/lessons/9")
    page = device.fetch("play")
    assert page.status == 503 and b"need one download" in page.body
    assert device.fetch("play").status == 200 and b"Python notebooks" not in device.fetch("").body
    for pin in EVERYTHING:
        (tmp_path / pin.path.name).write_bytes(bytes(pin.size))
    assert b"Download it again" in device.fetch("python/").body
    assert b"need one download" in device.fetch("python/").body
