import io
import json

import pytest

from shutbox_edu.cli import main


@pytest.fixture
def shutbox(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.csv").write_text("Surname,Forename\nCole,Zoë\nDiaz,Omar\n", encoding="utf-8")
    (tmp_path / "next.txt").write_text("Omar Diaz\nAda King\n")

    def run(line, status=0):
        assert main(["class", *line.split()]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in line else printed.out + printed.err

    return run


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_looking_creates_nothing(shutbox, data):
    report = shutbox("import list.csv --name 2B --dry-run --json")
    assert [pupil["name"] for pupil in report["pupils"]] == ["Zoë Cole", "Omar Diaz"]
    assert report["notices"] == [] and "no classes" in shutbox("list")
    assert not data.exists()


def test_a_dry_run_reports_on_the_file_and_leaves_a_class_untouched(shutbox, data):
    shutbox("import list.csv --name 2B")
    before = files(data)
    report = shutbox("import next.txt --name 2b --dry-run --json")
    assert [(p["name"], p["new"]) for p in report["pupils"]] == [
        ("Omar Diaz", False),
        ("Ada King", True),
    ]
    assert "Zoë Cole" in report["notices"][0] and files(data) == before


def test_import_list_export_and_import_again(shutbox, tmp_path):
    said = shutbox("import list.csv --name 2B --columns 1 2")
    (group,) = shutbox("list --json")["classes"]
    assert group["code"] in said and group["pupils"] == 2
    before = shutbox("list --name 2B --json")
    assert before["pupils"][0]["name"] == "Cole Zoë"
    for _ in range(2):
        shutbox("export marks.csv --name 2B")
    assert (tmp_path / "marks.csv").read_bytes() == shutbox("export --name 2B").encode()
    assert "0 new pupils" in shutbox("import marks.csv --name 2B")
    assert shutbox("list --name 2B --json") == before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "required"),
        ("import list.csv", "--name"),
        ("import nothing.csv --name 3A", "cannot be read"),
        ("import . --name 3A", "cannot be read"),
        ("import big.csv --name 3A", "5 MB"),
        ("import list.csv --name 3A --columns 3", "from 1 to 2"),
        ("export marks.xlsx", "Call the file marks.csv"),
        ("export --name 3A", "Choose 2B"),
        ("export list.csv --name 2B", "not an earlier export"),
        ("export no/where.csv --name 2B", "cannot be written"),
    ],
)
def test_refusals_change_nothing(shutbox, tmp_path, line, words):
    (tmp_path / "big.csv").write_bytes(b"a" * (5 * 2**20 + 1) * ("big" in line))
    shutbox("import list.csv --name 2B")
    before = files(tmp_path)
    assert words in shutbox(line, status=2) and files(tmp_path) == before


def test_export_needs_a_name_only_among_several_classes(shutbox):
    assert "no classes" in shutbox("export", 2)
    shutbox("import list.csv --name 2B")
    assert "Zoë Cole" in shutbox("export")
    shutbox("import next.txt --name 3A")
    assert "--name. Choose 2B or 3A" in shutbox("export", 2)


TWICE = "Cole, Ivy\nDiaz, Omar\nCole, Ivy\n"


def pupils(shutbox):
    return [pupil["name"] for pupil in shutbox("list --name 2B --json")["pupils"]]


def test_a_doubt_is_printed_with_the_way_to_answer_it(shutbox, tmp_path):
    (tmp_path / "two.txt").write_text(TWICE)
    said = shutbox("import two.txt --name 2B --dry-run")
    assert "--answer names=2  “Cole Ivy”" in said and "--answer repeats=2  The same name" in said
    for wrong, words in (("names=9", "names=4"), ("name=1", "no question"), ("2", "names=2")):
        assert words in shutbox(f"import two.txt --name 2B --answer {wrong}", status=2)
    assert "no classes" in shutbox("list")
    report = shutbox("import two.txt --name 2B --answer repeats=2 --answer names=2 --json")
    assert [question["chosen"] for question in report["questions"]] == [2, 2]
    assert pupils(shutbox) == ["Cole Ivy", "Diaz Omar"]


def test_a_personat_a_terminal_is_asked_before_anything_is_saved(shutbox, tmp_path, monkeypatch):
    (tmp_path / "two.txt").write_text(TWICE)
    monkeypatch.setattr("shutbox_edu.cli.lists.at_a_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert "not answered" in shutbox("import two.txt --name 2B", status=2)
    assert "no classes" in shutbox("list")
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nyes\n2\n"))
    shutbox("import two.txt --name 2B")
    assert pupils(shutbox) == ["Ivy Cole", "Omar Diaz"]


def test_one_sam_of_two_is_not_said_to_have_left(shutbox, tmp_path):
    (tmp_path / "two.txt").write_text("Sam\nSam")
    (tmp_path / "one.txt").write_text("Sam")
    shutbox("import two.txt --name 2B")
    assert "cannot tell" in shutbox("import one.txt --name 2B")
    report = shutbox("import one.txt --name 2B --json")
    assert (report["absent"], report["pupils"]) == ([], [{"name": "Sam", "new": False}])
    assert pupils(shutbox) == ["Sam", "Sam"]


def test_a_pupil_and_then_the_class_are_moved(shutbox, tmp_path):
    (tmp_path / "two.txt").write_text("Sam\nSam\nZoë")
    shutbox("import two.txt --name 2B")
    before = shutbox("list --name 2B --json")["pupils"]
    assert '"Sam (1)" or "Sam (2)"' in shutbox("move --name 2B --to 3A --pupil sam", 2)
    assert "no pupil called Al" in shutbox("move --name 2B --to 3A --pupil Zoe --pupil Al", 2)
    assert "Moved Zoë from 2B to 3A" in shutbox("move --name 2b --to 3A --pupil zoe")
    assert "Moved 2 pupils" in shutbox("move --name 2B --to 3a")
    assert shutbox("list --name 3A --json")["pupils"] == [before[2], *before[:2]]


def test_our_own_export_as_another_class_points_to_the_move_or_asks(shutbox, monkeypatch):
    shutbox("import list.csv --name 2B")
    shutbox("export marks.csv")
    before = shutbox("list --name 2B --json")
    assert "shutbox class move" in shutbox("import marks.csv --name 3A --dry-run")
    monkeypatch.setattr("shutbox_edu.cli.lists.at_a_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert "Moved 2 pupils" in shutbox("import marks.csv --name 3A")
    assert shutbox("list --name 3A --json") == before


def test_a_class_is_handed_over_under_any_name_and_taken_in_once(shutbox, tmp_path, monkeypatch):
    shutbox("import list.csv --name 2B")
    before = shutbox("list --name 2B --json")
    assert "not an earlier hand-over" in shutbox("hand-over list.csv", 2)
    assert "cannot be written" in shutbox("hand-over no/where.shutbox", 2)
    for _ in range(2):
        shutbox("hand-over")
    (made,) = tmp_path.glob("2B-*")
    made.rename("renamed.txt")

    monkeypatch.setenv("SHUTBOX_DATA", str(tmp_path / "other"))
    assert "press Take in" in shutbox("import renamed.txt --name 2B", 2)
    assert "cannot be read" in shutbox("take-in nothing", 2)
    assert "not a hand-over" in shutbox("take-in list.csv", 2)
    assert "New here: Zoë Cole and Omar Diaz" in shutbox("take-in renamed.txt --dry-run")
    assert not (tmp_path / "other").exists()
    assert "Added 2 pupils to 3A" in shutbox("take-in renamed.txt --name 3A")
    assert "nothing has changed" in shutbox("take-in renamed.txt")
    assert shutbox("list --name 3A --json") == before


def test_a_changed_name_is_a_question_with_a_flag(shutbox, tmp_path):
    (tmp_path / "old.txt").write_text("Samuel Fox")
    (tmp_path / "new.txt").write_text("Sam Fox")
    shutbox("import old.txt --name 2B")
    assert "--answer renamed=2" in shutbox("import new.txt --name 2B --dry-run")
    assert "1 new pupil" in shutbox("import new.txt --name 2B --answer renamed=2")
