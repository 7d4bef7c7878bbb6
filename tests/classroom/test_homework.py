"""Homework on the dashboard and the command line."""

import csv
import io
from base64 import b64encode
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.classroom.dashboard.tabs.homework import tab
from shutbox_edu.classroom.homework import address
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.cli import main
from shutbox_edu.lessons import League, Pool
from shutbox_edu.records import overview, summary_tables
from shutbox_edu.records.events import Marked, encoded
from shutbox_edu.records.history import History
from shutbox_edu.records.home import homework
from shutbox_edu.records.mark_versions import versions_in
from tests.harness.damage import spoiled
from tests.harness.homes import PAGES, SITE, Home, card_link
from tests.harness.pupils import enrol
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import build, work_until

CASES = 30
LOCAL = ("localhost:8000", "127.0.0.1", "192.168.1.4", "10.0.0.2")


def handed_in(store, pupil, questions):
    home = Home(store)
    home.scan(card_link(store, pupil))
    home.practise(questions)
    return home.hand_in()


def drop(board, group, name, data):
    fields = {"class": group, "name": name, "size": len(data), "data": b64encode(data).decode()}
    return press(board, "homework", **fields)["body"]


@pytest.mark.parametrize(
    "typed",
    [
        SITE,
        " example.org/maths\n",
        "HTTPS://Example.org/maths/index.html",
        "<https://example.org/maths/lessons/3/?from=mail#top>",
        "https://example.org/maths/practice",
    ],
)
def test_the_address_is_read_as_it_is_typed_or_pasted(typed):
    assert address.tidied(typed) == SITE and not address.caution(SITE)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        *((each, "a folder") for each in ("C:\\site", "file:///site/index.html", "./site")),
        *((each, "not a web") for each in ("", "my site", "javascript:go()", "ftp://a.org/")),
        *((each, "not a web") for each in ("https://me:secret@a.org/", "a.org:port", "a..org")),
        ("a.org/" + "x" * 200, "too long"),
    ],
)
def test_any_other_is_refused(typed, words):
    with pytest.raises(ShutboxError, match=words):
        address.tidied(typed)


def test_an_address_that_families_cannot_use_well_is_kept_with_a_caution():
    assert (
        address.tidied('http://a.org:81/my "maths"/é') == "http://a.org:81/my%20%22maths%22/%C3%A9/"
    )
    assert address.tidied("a.org/st-mary's/maths(y2)") == "https://a.org/st-mary's/maths(y2)/"
    assert "every time" in address.caution("http://a.org/")
    assert all("cannot reach" in address.caution(f"http://{host}/") for host in LOCAL)


def test_the_preview_saves_nothing_and_then_each_file_goes_in(teach, store, monkeypatch):
    monkeypatch.setattr(tab, "STEP", 0)
    group, ada, ben, _ = enrol(store, "Ada", "Ben", "Cy")
    board, hers = teach(), handed_in(store, ada, 3)
    body(board, "homework")
    assert press(board, "site", address="example.org/maths")["body"]["site"] == SITE
    for name, data in (("a", hers), ("again", hers), ("b", handed_in(store, ben, 1)), ("c", b"?")):
        drop(board, group, name, data)
    press(board, "homework", name="folder", size=0, **{"class": group})
    shown = press(board, "homework", name="film", size=10**9, **{"class": group})["body"]
    assert [each["pupil"] for each in shown["files"]] == ["Ada", "Ada", "Ben", "", "", ""]
    assert shown["waiting"] == 2 and not store.overview.has_work()
    assert press(board, "collect")["body"]["collecting"]
    shown = press(board, "collect")["body"]
    assert shown["outcome"] == "Collected homework from 2 pupils."
    assert [each["name"] for each in shown["files"]] == ["c", "folder", "film"]
    assert [each["sums"] for each in shown["pupils"]] == [3, 1, 0]
    assert [each["asked"] for each in body(board, "sums")["pupils"]] == [3, 1, 0]
    assert body(teach(), "homework")["site"] == SITE
    rows = csv.DictReader(marks_csv(store, group).decode("utf-8-sig").splitlines())
    assert [row["Sums from home"] for row in rows] == ["3", "1", ""]


def test_the_command_takes_files_patterns_and_folders(store, tmp_path, capsys, monkeypatch):
    (_, ada), (_, ben) = enrol(store, "Ada"), enrol(store, "Ben", called="3A")
    (folder := tmp_path / "in [week 1]").mkdir()
    (folder / "a.txt").write_bytes(handed_in(store, ada, 2))
    (tmp_path / "b.txt").write_bytes(handed_in(store, ben, 1))

    def collect(*words, status=0):
        assert main(["class", "collect", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    assert "a.txt: Ada. New: 2 sums" in collect(folder, "--dry-run")
    with monkeypatch.context() as terminal:
        terminal.setattr("shutbox_edu.cli.lists.at_a_terminal", lambda: True)
        terminal.setattr("sys.stdin", io.StringIO("n\n"))
        assert "Nothing was saved" in collect(folder / "a.txt")
    assert not store.overview.has_work()
    told = collect(folder, tmp_path / "*.txt", "absent.txt", "--name", "2B", status=1)
    assert "b.txt: Refused. It is from Ben" in told and "absent.txt: Refused" in told
    assert "from 1 pupil" in told and not store.journal(ben).memories()
    (tmp_path / "b.txt").rename(folder / "b.eml")
    for name in ("all.zip", ".DS_Store", "Thumbs.db"):
        (folder / name).write_bytes(b"PK")
    told = collect(folder, status=1)
    assert "a.txt: Ada. Nothing new" in told and store.journal(ben).memories()
    assert told.count("Refused") == told.count("all.zip: Refused") == 1
    (tmp_path / "empty").mkdir()
    assert "no files" in collect(tmp_path / "empty", status=2)


def with_mark(found, name, value):
    """The file, with one more press that replaces that mark."""
    *_, last = history = found.history.events
    record = encoded([Marked(name, value, [event.id for event in history if event.has_marks])])
    odd = last._replace(id="odd", ordered_at=last.ordered_at + 1, records=record)
    return replace(found, history=History([*history, odd], found.history.places)).text().encode()


@pytest.mark.slow
@pytest.mark.parametrize(("number", "shared"), [(6, Pool), (9, League)])
def test_no_odd_mark_from_home_breaks_the_dashboard_or_a_classmates_lesson(
    teach, store, sit, number, shared
):
    (group, ada, ben), page = enrol(store, "Ada", "Ben"), PAGES[f"lessons/{number}"]
    home = Home(store)
    home.scan(card_link(store, ada))
    work_until(home.open(page.address))
    found, board, wall = homework.read(home.hand_in()), teach(), teach()
    sit(page=page.address, learner=ben)
    work_until(classmate := build(page.path), shared)
    marks = {key.name: last.value for key, (last,) in versions_in(found.history.events).items()}
    cases = [(name, odd) for name, value in marks.items() for odd in spoiled(value)]
    body(wall, "wall")
    taken, ours = 0, {"class": group, "lesson": page.address}
    pool = next(name for name in marks if name.startswith("pool:"))
    tallies = [None, dict.fromkeys(marks[pool]["counts"], "7")]
    cases = Random(1).sample(cases, CASES) + [(pool, marks[pool] | {"counts": t}) for t in tallies]
    for name, odd in cases:
        body(board, "homework")
        if not drop(board, group, "odd", with_mark(found, name, odd))["waiting"]:
            continue
        taken += 1
        views = [press(board, "collect"), press(board, "open", tab="lessons", lesson=page.address)]
        views += [
            press(board, "answers", **ours),
            press(classmate, "back"),
            press(classmate, "next"),
        ]
        if name in classmate.mark_names:
            step = classmate.mark_names.index(name)
            views.append(press(board, "look", pupil=ada, step=step))
            views.append(press(wall, "show", step=step, part="answers", revealed=True, **ours))
        assert not any(view["page"]["refusal"] for view in [*views, poll(wall)]), (name, odd)
        marks_csv(store, group)
        for table in ("events", "places", *summary_tables.SUMMARIES):
            store.database.write(f"DELETE FROM {table} WHERE learner = ?", ada)
    assert 0 < taken < len(cases)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("https://vle.school.org/pluginfile.php/91/mod_resource/content/3/index.html", "Moodle"),
        ("vle.school.org/course/view.php?id=7", "Moodle"),
        ("https://oak-my.sharepoint.com/sites/maths/index.html", "SharePoint"),
        ("https://sites.google.com/view/maths", "Google Sites"),
    ],
)
def test_an_address_where_the_site_cannot_work_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ShutboxError, match=f"{cause}.*plain web host"):
        address.tidied(typed)
    assert cause in address.caution(f"https://{typed.removeprefix('https://')}")


def test_homework_from_an_own_lesson_is_listed_though_it_is_not_being_served(teach, store):
    _, ada = enrol(store, "Ada")
    done = overview.AtHome(0, 0, 1, date(2026, 6, 1), ["lessons/2", "mine/odds"], None)
    board = teach()
    row = tab.HomeworkTab(board.desk)._row(store.people.learner(ada), done)
    assert row.lessons == "All the ways; Your own: odds"


def test_a_childs_two_homes_hand_in_files_of_different_names(store):
    _, ada = enrol(store, "Ada")
    names = set()
    for home in (Home(store), Home(store)):
        home.scan(card_link(store, ada))
        home.practise(1)
        names.add(press(home.open(), "hand_in")["hand_in"]["file"]["name"])
    assert len(names) == 2
