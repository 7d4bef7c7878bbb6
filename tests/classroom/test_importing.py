import csv
import io

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.classroom.rosters import Entry, importing, read_roster
from shutbox_edu.engine.journal import Mark
from tests.harness.pupils import enrol, said, work

AWKWARD = ["Zoë", "=1+1", "+Al", "@me", "-x", "'=y", 'Jo "JJ" O\'Neil', "Cole, Ivy", "Mrs T", "李"]


def look(store, group, *names):
    return importing.preview(store, group, [Entry(name) for name in names])


def everything(store):
    return list(store.database.connection.iterdump())


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_name_listed_twice_is_saved_as_the_preview_showed(store):
    preview = importing.preview(store, None, read_roster("Sam\nAda\nSam").pupils)
    group = importing.save(store, preview, "2B")
    saved = store.people.pupils(group.id)
    assert [p.name for p in saved] == [line.entry.name for line in preview.lines]
    assert [p.label for p in saved] == ["Sam (1)", "Ada", "Sam (2)"]


def test_importing_again_counts_namesakes_keeps_progress_and_removes_nobody(store):
    group, first, second, ada, ben = enrol(store, "Sam", "Sam", "Ada", "Ben")
    work(store, ada, said((1, 2), 3))
    preview = look(store, group, "Sam", "ADA", "Sam", "Sam", "Cy")
    assert [line.known for line in preview.lines] == [first, ada, second, None, None]
    assert preview.absent == ("Ben",) and "Ben" in preview.notices[0]
    assert "“Ada” to “ADA”" in preview.notices[1]
    importing.save(store, preview)
    assert [p.name for p in store.people.pupils(group)] == ["Sam", "Sam", "ADA", "Ben", "Sam", "Cy"]
    assert store.journal(ada).memories()[1, 2].right == 1 and store.people.learner(ben)


def test_an_id_outranks_a_name_wherever_it_is_in_the_list(store):
    group, first, second = enrol(store, "Sam", "Sam")
    preview = importing.preview(store, group, [Entry("Sam"), Entry("Samuel", first)])
    assert [(line.known, line.was) for line in preview.lines] == [(second, ""), (first, "Sam")]


def test_an_id_from_another_class_takes_nobody_from_it(store):
    other, ada = enrol(store, "Ada")
    preview = importing.preview(store, None, read_roster(marks_csv(store, other)).pupils)
    assert "starting afresh" in preview.notices[0]
    (copy,) = store.people.pupils(importing.save(store, preview, "3A").id)
    assert copy.id != ada and store.people.learner(ada).class_id == other


def test_a_preview_that_no_longer_holds_is_not_saved(store):
    group, _ = enrol(store, "Ada")
    preview = look(store, group, "Ada", "Ben")
    store.people.add_pupils(group, ["Ben"])
    before = everything(store)
    with pytest.raises(ShutboxError, match="changed since the preview"):
        importing.save(store, preview)
    assert everything(store) == before


def test_a_failure_part_way_saves_nothing(store):
    before = everything(store)
    with pytest.raises(ShutboxError, match="blank"):
        importing.save(store, look(store, None, "Ada", " "), "2B")
    assert everything(store) == before


def test_lists_that_cannot_go_in_are_refused_at_the_preview(store):
    with pytest.raises(ShutboxError, match="no names"):
        look(store, store.people.add_class("Owls", nameless=True).id, "Ada")
    with pytest.raises(ShutboxError, match="2,000"):
        look(store, enrol(store, "Ada")[0], *["Ben"] * 2000)


def test_an_export_imported_again_changes_nothing(store):
    group, *pupils = enrol(store, *AWKWARD, "Sam", "Sam")
    work(store, pupils[-1], said((5, 8), 12), said((5, 8), 12))
    work(
        store,
        pupils[0],
        Mark("progress", {"step": 1, "steps": 3, "done": False}),
        activity="mine/name",
    )
    before = everything(store)
    roster = read_roster(marks_csv(store, group))
    preview = importing.preview(store, group, roster.pupils)
    assert not preview.new and not preview.notices
    importing.save(store, preview)
    assert everything(store) == before


def test_an_export_opens_in_a_spreadsheet_as_text(store):
    data = marks_csv(store, enrol(store, *AWKWARD, called="=2B")[0])
    assert data.startswith(b"\xef\xbb\xbfName,Shutbox id,") and "Zoë".encode() in data
    assert {"Zoë", "'=1+1", "Cole, Ivy"} <= {row["Name"] for row in rows(data)}
    assert not [cell for row in rows(data) for cell in row.values() if cell[:1] in [*"=+-@"]]


def test_an_export_holds_the_marks_and_blanks_for_what_is_not_begun(store):
    group, ada, _ = enrol(store, "Ada", "Ben")
    work(store, ada, said((5, 8), 12), said((5, 8), 14), said((1, 1), 2), Mark("level", 4))
    answer = {"question": "?", "answer": "3", "correct": True, "wrong": [], "solved": True}
    for lesson in ("lessons/10", "lessons/2"):
        done = Mark("progress", {"step": 3, "steps": 3, "done": True})
        work(store, ada, done, Mark("exit:1", answer), activity=lesson)
    first, second = rows(marks_csv(store, group))
    assert [*first.values()][5:] == [
        *("3", "1", "33", "0", "4", "8 + 5"),
        *("Finished", "1 of 1") * 2,
        *("Crossing ten", "7", "0", "", "", "", ""),
        *("", "", ""),  # Nothing from home.
    ]
    assert [*first][11:15:2] == ["Lesson 2: progress", "Lesson 10: progress"]
    assert set([*second.values()][4:]) == {""}


@pytest.mark.parametrize(
    ("here", "listed", "notice"),
    [
        ("Zoë O'Neill", "Zoe O\u2019Neill", "only accents differ"),
        ("Lukasz", "Łukasz", "only accents differ"),
        ("Jo O\u2019Neill", "Jo O'Neill", "Renamed"),
    ],
)
def test_a_respelt_name_is_the_same_pupil(store, here, listed, notice):
    group, pupil = enrol(store, here)
    preview = look(store, group, listed)
    (said,) = preview.notices
    assert notice in said and here in said
    importing.save(store, preview)
    assert [(p.id, p.name) for p in store.people.pupils(group)] == [(pupil, listed)]


@pytest.mark.parametrize(
    ("here", "listed", "matched"),
    [
        (["Zoë", "Zoé"], ["Zoe"], [None]),
        (["Zoe"], ["Zoë", "Zoé"], [None, None]),
        (["Zoë"], ["Zoe", "Zoë"], [None, 0]),
        (["O'Shea", "O'Shea"], ["O\u2019Shea", "O\u2019Shea"], [0, 1]),
        (["कमल"], ["कमला"], [None]),
    ],
)
def test_accents_are_overlooked_only_when_there_is_no_doubt(store, here, listed, matched):
    group, *ids = enrol(store, *here)
    lines = look(store, group, *listed).lines
    assert [line.known and ids.index(line.known) for line in lines] == matched


@pytest.mark.parametrize(
    ("here", "listed"),
    [(["Sam"] * 2, ["Sam"]), (["Sam"] * 3, ["SAM"] * 2), (["Zoë"] * 2, ["Zoe"])],
)
def test_too_few_namesakes_on_the_list_singles_nobody_out(store, here, listed):
    group, *_ = enrol(store, *here, "Ben")
    before = everything(store)
    preview = look(store, group, *listed)
    assert (preview.absent, preview.new) == (("Ben",), [])
    unsure, absent = preview.notices
    assert "cannot tell" in unsure and "Ben" in absent
    assert all(pupil.label in unsure for pupil in store.people.pupils(group)[:-1])
    importing.save(store, preview)
    assert everything(store) == before


def test_the_label_on_a_card_says_which_namesake_is_meant(store):
    group, _, second = enrol(store, "Sam", "Sam")
    before = everything(store)
    preview = look(store, group, "Sam (2)")
    assert (preview.lines[0].known, preview.absent) == (second, ("Sam (1)",))
    importing.save(store, preview)
    assert everything(store) == before


@pytest.mark.parametrize(
    ("here", "listed", "guess"),
    [
        ("Samuel Fox", "Sam Fox", True),
        ("Mary-Jo Hill", "Mary Jo Hill", True),
        ("Cole Ivy", "Ivy Cole", True),
        ("Eva Gil", "Eva Gil Mora", True),
        ("Sam Fox", "Pam Fox", False),
        ("Al Allen", "Ivy Allen", False),
        ("Mohamed", "Mohammed", False),
        ("Pupil 1", "Pupil 12", False),
    ],
)
def test_a_newcomer_who_is_like_an_absentee_is_asked_about(store, here, listed, guess):
    group, pupil, _ = enrol(store, here, "Ben")
    entries = [Entry(listed), Entry("Ben")]
    guessed, other = (importing.preview(store, group, entries, {"renamed": n}) for n in (0, 1))
    assert f"“{here}” as “{listed}”" in guessed.doubts[0].question
    same, different = (guessed, other) if guess else (other, guessed)
    assert (same.new, different.new, different.absent) == ([], [listed], (here,))
    importing.save(store, same)
    assert store.people.learner(pupil).name == listed and len(store.people.pupils(group)) == 2


def test_nobody_is_renamed_on_a_guess_between_two(store):
    group, *_ = enrol(store, "Samuel Fox", "Samantha Fox")
    preview = look(store, group, "Sam Fox")
    assert preview.doubts and preview.new == ["Sam Fox"]
    assert not look(store, group, "Ivy Cole").doubts


def test_persian_and_arabic_keyboards_spell_one_name(store):
    group, pupil = enrol(store, "\u06a9\u06cc\u0627\u0646")
    assert look(store, group, "\u0643\u064a\u0627\u0646").lines[0].known == pupil


def test_no_birth_date_is_stored(store):
    roster = read_roster("Name,DOB\nSam Taylor,21/02/2019\nSam Taylor,17/08/2019")
    group = importing.save(store, importing.preview(store, None, roster.pupils), "2B")
    assert len(store.people.pupils(group.id)) == 2
    assert "/2019" not in "".join(everything(store))


def test_pupils_and_classes_are_in_alphabetical_order_whatever_their_accents(store):
    order = ["Adam", "Álvaro", "ben", "Émile", "Łucja", "Mia", "Øyvind", "Zoe"]
    group, *_ = enrol(store, *reversed(order), called="10A")
    assert [row["Name"] for row in rows(marks_csv(store, group))] == order
    for name in ("Zebras", "Étoiles", "2B", "ants"):
        store.people.add_class(name)
    assert [g.name for g in store.people.classes()] == ["2B", "10A", "ants", "Étoiles", "Zebras"]


def test_a_late_arrival_is_not_taken_for_a_classmate_with_a_like_name(store):
    group, *_ = enrol(store, "Sam", "Ann", "Bo")
    preview = look(store, group, "Sam B")
    assert preview.doubts and preview.new == ["Sam B"]
