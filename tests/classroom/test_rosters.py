"""Class lists in text: each case is a kind of list, with the names that a teacher would expect."""

# ruff: noqa: RUF001, SIM905

import contextlib
import csv
import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_edu.classroom.rosters import (
    MOST_BYTES,
    MOST_ROWS,
    Column,
    Entry,
    read_roster,
    spreadsheet_text,
)
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.rules.names import as_name

TWO = ["Ivy Cole", "Omar Diaz"]
THREE = [*TWO, "Mei Tan"]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def names(source, **options):
    return [pupil.name for pupil in read_roster(source, **options).pupils]


def told(source, **options):
    return " ".join(read_roster(source, **options).notices)


CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Bonds (71)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"Cole, Ivy",11,a1,icole,Owls,18
"Diaz, Omar",12,a2,odiaz,Owls,
"Student, Test",90,,77c1e,Owls,
"""
OFFICE = """Hillside Junior School,,,
Class:,4C,Teacher:,Mrs Park

Legal Surname,Legal Forename,Preferred Forename,UPN
Cole,Ivana,Ivy,B1
Page 1 of 2,,,
Legal Surname,Legal Forename,Preferred Forename,UPN
Diaz,Omar,N/A,B2

Total,2,,
Printed on 07/09/2026 by the office,,,
"""
TABLES = {
    "canvas": CANVAS,
    "office": OFFICE,
    "moodle": '"First name","Last name","ID number","Email address","Course total (Real)"\n'
    "Ivy,Cole,,i@example.org,-\nOmar,Diaz,04,o@example.org,7",
    "google": "Last Name,First Name,Email Address,Bonds\nDate,,,7-Sep-2026\nPoints,,,20\n"
    "Class average,,,15\nCole,Ivy,i@example.org,18\nDiaz,Omar,o@example.org,12",
    "google in Spanish": "Apellidos,Nombre,Dirección de correo electrónico,Tarea\n"
    "Fecha,,,7 sept 2026\nPuntos,,,20\nCole,Ivy,i@example.org,18\nDiaz,Omar,o@example.org,",
    "oneroster": "sourcedId,status,role,givenName,familyName\n1,active,student,Ivy,Cole\n"
    "2,active,aide,Jo,Park\n3,tobedeleted,student,Al,Ng\n4,,student,Omar,Diaz\n5,,guardian,Bo,Diaz",
    "kolibri": "Nom d'utilisateur (USERNAME),Nom complet (FULL_NAME),Type (USER_TYPE)\n"
    "ic,Ivy Cole,LEARNER\njp,Jo Park,CLASS_COACH\nod,Omar Diaz,LEARNER\nad,Al Ng,ADMIN",
    "Spanish, for either sex": 'Alumno/a,Grupo\n"Cole, Ivy",2A\n"Diaz, Omar",2A',
    "German": "Nr.;Name;Vorname\n1;Cole;Ivy\n2;Diaz;Omar",
    "French": "NOM;Prénom;Classe\nCole;Ivy;CE1\nDiaz;Omar;CE1",
    "Italian": "Cognome\tNome\nCole\tIvy\nDiaz\tOmar",
    "Polish": "Imię i nazwisko\nIvy Cole\nOmar Diaz",
    "unknown language": "Jina,Umri\nIvy Cole,7\nOmar Diaz,8",
    "name and surname": "Name,Surname\nIvy,Cole\nOmar,Diaz",
    "whole name and first name": "Name,First name\nIvy Cole,Ivy\nOmar Diaz,Omar",
    "parents first": "Parent name,Child's name\nJo Cole,Ivy Cole\nBo Diaz,Omar Diaz",
    "numbers under Student": "Student,Name\n101,Ivy Cole\n102,Omar Diaz",
    "preferred whole name": "Forename,Surname,Known as\nIvana,Cole,Ivy Cole\nOmar,Diaz,",
    "one column, surname first": "Name\nCole, Ivy\nDiaz, Omar",
    "declared separator": "sep=;\nName;Age\nCole, Ivy;7\nDiaz, Omar;8",
    "carriage returns": "Name,Age\rIvy Cole,7\rOmar Diaz,8\r",
    "markdown": "| Name | Age |\n|---|---|\n| Ivy Cole | 7 |\n| Omar Diaz | 8 |",
    "lined up": "Surname    Forename\nCole       Ivy\nDiaz       Omar",
    "merged heading": "Name,,Age\nIvy,Cole,7\nOmar,Diaz,8",
    "two rows of headings": "Pupil,,Class\nFirst,Last,\nIvy,Cole,4C\nOmar,Diaz,4C",
    "side by side": "Girls,Boys\nIvy Cole,Omar Diaz",
    "stray quote": 'Name,Age\n"Ivy Cole,7\nOmar Diaz,8',
    "note on two lines": 'Name,Notes\nIvy Cole,"shy,\nlikes dice"\nOmar Diaz,',
    "lone heading": "Name\nIvy Cole,7\nOmar Diaz,8",
    "fenced": "```text\nIvy Cole\nOmar&nbsp;Diaz\n```",
    "remark among marks": "Ivy,Cole,absent\nOmar,Diaz,8\nTotal,,8",
    "pasted halves": "Ivy\tCole\nOmar\tDiaz",
    "pasted with numbers": "1\tIvy\tCole\tF\t4C\n2\tOmar\tDiaz\tM\t4C",
    "pasted with logins": "Ivy Cole,icole,i@example.org\nOmar Diaz,odiaz,o@example.org",
    "pasted with roles": "Ivy Cole\tStudent\nJo Park\tTeacher\nOmar Diaz\tStudent",
    "typed surname first": "Class 4C\nCole, Ivy\nDiaz, Omar",
    "quoted surname first": '"Cole, Ivy"\n"Diaz, Omar"',
    "title with a comma": "Class 4C, autumn\nIvy Cole\nOmar Diaz",
    "typed with a teacher": "Mrs Park's class\nMrs Park\nIvy Cole\nOmar Diaz\nAl Ng (TA)\n2 pupils",
    "people page": "Teachers\nJo Park\nAl Ng\nStudents\nIvy Cole\nOmar Diaz",
}


@pytest.mark.parametrize("source", TABLES.values(), ids=TABLES)
def test_lists_as_schools_have_them(source):
    roster = read_roster(source.encode())
    assert roster.pupils == tuple(map(Entry, TWO))
    assert read_roster(source.encode(), columns=roster.chosen, encoding=roster.encoding) == roster


@pytest.mark.parametrize(
    "source",
    [
        "Year 4\n\n1. Ivy Cole\n2) Omar  Diaz\n(3) Mei Tan ",
        "1 Ivy Cole\n2 - Omar Diaz\n3.Mei Tan",
        "1.\tIvy Cole\n2.\tOmar Diaz\n3.\tMei Tan",
        "１．Ivy Cole\n（２）Omar Diaz\n③ Mei Tan",
        "• Ivy Cole\n- Omar Diaz\n* Mei Tan",
        "Reception Owls\nTeacher - Jo Park\nIvy Cole\nOmar Diaz, Mei Tan",
        "Ivy Cole,\nOmar Diaz,\nMei Tan",
        "Ivy Cole\nDiaz, Omar\nMei Tan",
        "Ivy Cole, Omar Diaz, Mei Tan",
        "Ivy Cole,Omar Diaz,Mei Tan",
        "Ivy Cole, Omar Diaz and Mei Tan.",
        "Ivy Cole, Omar Diaz, and Mei Tan",
        "Ivy Cole and Omar Diaz & Mei Tan",
        "Ivy Cole; Omar Diaz; Mei Tan;",
        "Ivy Cole\tOmar Diaz\tMei Tan",
        "Cole, Ivy; Diaz, Omar; Tan, Mei",
        "1. Ivy Cole 2. Omar Diaz 3. Mei Tan",
        "Class 4C: Ivy Cole, Omar Diaz, Mei Tan",
        "Names:\nIvy Cole, Omar Diaz, Mei Tan",
        "Name\nIvy Cole, Omar Diaz, Mei Tan",
        "Name, Ivy Cole, Omar Diaz, Mei Tan",
        "Ivy Cole, Omar Diaz,\nMei Tan",
        "Teachers: Jo Park, Al Ng\nRed table: Ivy Cole, Omar Diaz\nBlue table: Mei Tan",
        "Ivy Cole <i@example.org>, Omar Diaz <o@example.org>, Mei Tan <m@example.org>",
        "Ivy Cole\nOmar Diaz\nMei Tan\n\nStaff\nJo Park",
    ],
)
def test_typed_lists(source):
    assert names(source) == THREE


CHILDREN = (
    "Grace Mark Page Nan Null None NA True Max Min May Nimi Given Child Ta Christian Dean "
    "Master Drew Li X Zoë Ørjan Иван 美咲 محمد अनन्या 'Iolani Jean-Luc"
).split()


@pytest.mark.parametrize("child", CHILDREN)
def test_children_whose_names_look_like_something_else(child):
    assert names(child) == [child]
    assert names(f"{child}\nIvy\n{child}") == [child, "Ivy", child]
    assert names(f"Ivy, {child}, Omar") == ["Ivy", child, "Omar"]
    assert names(f"Name,Mark\n{child},7\nIvy,8") == [child, "Ivy"]
    assert names(f"First,Last\n{child},Cole\nIvy,{child}") == [f"{child} Cole", f"Ivy {child}"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Ivy, Omar", ["Ivy", "Omar"]),
        ("Ivy, Omar, Mei\nAl, Bo, Cy", ["Ivy", "Omar", "Mei", "Al", "Bo", "Cy"]),
        ("Table 1\tTable 2\nIvy\tOmar\nMei\tAl", ["Ivy", "Omar", "Mei", "Al"]),
        ("Ivy\tOmar\nMei\nAl", ["Ivy", "Omar", "Mei", "Al"]),
        ("Name,Surname\nLeena,Lee", ["Leena Lee"]),
        ("Ivy、Omar、Mei", ["Ivy", "Omar", "Mei"]),
        ("Leo King, Jr.\nIvy C.", ["Leo King, Jr.", "Ivy C."]),
        ('Name,Age\n"King, Leo, Jr.",7', ["Leo King Jr."]),
        ("de la Cruz, Ana María\nCole, Ivy", ["Ana María de la Cruz", "Ivy Cole"]),
        ("Surname,Forename,Mark\nDate,Kimiko,7\nPage,Mark,", ["Kimiko Date", "Mark Page"]),
        ("姓,名\n山田,花子", ["山田 花子"]),
        ("Фамилия;Имя\nПетров;Иван", ["Иван Петров"]),
        ("Ivy 1\nIvy 2\nPupil 3", ["Ivy 1", "Ivy 2", "Pupil 3"]),
        ("Ivy (group 2)\nAl Register", ["Ivy (group 2)", "Al Register"]),
        ("Name\nP01\nP02", ["P01", "P02"]),
        ("Miss Ivy Cole\nMr Omar Diaz", ["Miss Ivy Cole", "Mr Omar Diaz"]),
        ("Ivy\nOmar\nMei\nName\nAl", ["Ivy", "Omar", "Mei", "Al"]),
        ("<b>Ivy</b>\n=1+A1", ["<b>Ivy</b>", "=1+A1"]),
        ("Voornaam;Tussenvoegsel;Achternaam\nIvy;van;Dam\nAl;;Bos", ["Ivy van Dam", "Al Bos"]),
    ],
)
def test_harder_names(source, expected):
    assert names(source) == expected


@pytest.mark.parametrize(
    ("source", "notice"),
    [
        (CANVAS, "“Points Possible” (row 3) and “Student, Test” (row 6)"),
        (OFFICE, "above the headings: “Hillside Junior School” (row 1)"),
        (OFFICE, "Preferred names"),
        (TABLES["oneroster"], "adult: “Jo Park” (row 3) and “Bo Diaz” (row 6)"),
        (TABLES["oneroster"], "“Al Ng” (status: tobedeleted)"),
        (TABLES["unknown language"], "taken for headings"),
        (TABLES["typed surname first"], "turned round"),
        (TABLES["stray quote"], "no partner: row 2"),
        ("sourcedId,givenName,familyName\n1,Ivy,Cole", "does not say who is staff"),
        ("Name,Age\nIvy,7\n,8", "no name: row 3"),
        ("Name,Age\nCole, Ivy,7\nOmar,8", "more cells than headings"),
        ("Surname,Forename\nCole,", "Only surnames"),
        ("Name,Role\nIvy,Monitor", "“Ivy” (Role: Monitor)"),
        ("Name\nIvy\n#REF!", "spreadsheet error"),
        ("Ivy Omar Mei Al Bo Cy", "read as one pupil"),
        ("Ivy\tCole\tAl\nOmar\tDiaz\tBo", "“Column 3” were left out"),
        ("ZoÃ«\nIvy", "garbled"),
        ("Ivy\n" + "Long" * 20, "Cut short"),
        ("Ivy\no@example.org", "email address with no name"),
    ],
)
def test_nothing_is_left_out_or_guessed_silently(source, notice):
    assert notice in told(source)


def test_a_plain_list_has_no_notices():
    assert told("Ivy\nOmar") == told("Name,Type\nIvy,Day\nOmar,Boarder") == ""


def test_two_pupils_may_share_a_name():
    for source in ("Ivy\nIvy", "Name,ID\nIvy,1\nIvy,2", "Name,ID\nIvy,-\nIvy,-"):
        assert names(source) == ["Ivy", "Ivy"]
        assert "“Ivy” (2 pupils)" in told(source)


def test_one_pupil_listed_twice_is_kept_once():
    source = "Name,Email,Section\nIvy,i@example.org,A\nOmar,,A\nIvy,I@example.org,B"
    assert names(source) == ["Ivy", "Omar"]
    assert "kept once: “Ivy” (row 4)" in told(source)


def test_a_shared_email_does_not_merge_children():
    assert names("Name,Email\nIvy,home@example.org\nAl,home@example.org") == ["Ivy", "Al"]
    assert names("Name,ID,Email\nIvy,1,o@example.org\nIvy,2,o@example.org") == ["Ivy", "Ivy"]


def test_the_column_picker():
    source = "Surname,Forename,Known as,Password\nCole,Ivana,Ivy,moon\nDiaz,Omar,,star"
    roster = read_roster(source)
    assert roster.chosen == (2, 0)
    assert roster.columns[0] == Column("Surname", ("Cole", "Diaz"))
    assert roster.columns[3] == Column("Password", ())
    assert names(source, columns=[2]) == ["Ivy", "Omar"]
    assert names(source, columns=[0, 1]) == ["Cole Ivana", "Diaz Omar"]
    assert names("Ivy, Cole\nOmar, Diaz", columns=[0, 1]) == TWO
    assert names("Ivy Cole\tJo Cole\nOmar Diaz\tBo Diaz", columns=[0]) == TWO


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert names("Name\tAge\r\nChloë Núñez\t7\r\n".encode(encoding)) == ["Chloë Núñez"]


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("cp1252", "Hélène Lemaître,Jérôme Façon,Agnès Noël,Benoît Crépin"),
        ("mac-roman", "Hélène Lemaître,Jérôme Façon,Agnès Noël,Benoît Crépin"),
        ("cp1250", "Małgorzata Kędzierska,Łukasz Żółty,Bożena Śliwa,Jędrzej Gołąb"),
        ("cp1251", "Ольга Петрова,Дмитрий Соколов,Наталья Орлова"),
        ("cp1253", "Ελένη Παππά,Νίκος Γεωργίου,Μαρία Δήμου"),
        ("cp1256", "فاطمة الزهراء,محمد العلي,سارة إبراهيم"),
        ("cp932", "山田 花子,佐藤 ゆうき,鈴木 あおい,高橋 太郎"),
    ],
)
def test_an_older_encoding_is_found_and_called_a_guess(encoding, pupils):
    data = pupils.replace(",", "\r\n").encode(encoding)
    assert names(data) == pupils.split(",")
    assert "choose another encoding" in told(data) and pupils.split()[0] in told(data)
    assert not told(data, encoding=encoding)


def test_the_teachers_encoding_overrules_the_guess():
    data = "Иван\nМария".encode("cp1251")
    assert read_roster(data).encoding == "cp1251"
    assert names(data, encoding="windows-1252") == ["Èâàí", "Ìàðèÿ"]


def test_text_padded_with_zeros_is_read_once_its_encoding_is_chosen():
    data = b"Name,Age\nIvy Cole\0\0,7\nOmar Diaz\0,8"
    with pytest.raises(ShutboxError, match="choose its encoding"):
        read_roster(data)
    assert names(data, encoding="utf-8") == names(data.decode()) == TWO


def test_an_accent_at_the_end_of_a_long_file_counts():
    rows = "".join(f"Pupil {n},{'x' * 300}\n" for n in range(1000))
    assert names(f"Name,Notes\n{rows}Zoë Núñez,x".encode())[-1] == "Zoë Núñez"


def exported(entries):
    file = io.StringIO()
    rows = [(spreadsheet_text(entry.name), entry.id, "80%") for entry in entries]
    csv.writer(file).writerows([("Name", "Shutbox id", "Right"), *rows])
    return file.getvalue().encode("utf-8-sig")


def with_ids(pupils):
    return tuple(Entry(name, "a" * 15 + chr(97 + n)) for n, name in enumerate(pupils))


def test_an_export_reads_back_unchanged():
    pupils = ["=1+1", "'=1", "'Al", "-", "@x", "Cole, Ivy", "Total", "Mrs Park", "1. Bo", "Name"]
    entries = with_ids([*pupils, "Ivy", "Ivy", "Al and Bo", '"Cy"', "7", "a;b;c", "Zoë"])
    assert read_roster(exported(entries)).pupils == entries


@pytest.mark.slow
@seeded
@given(st.lists(st.text(max_size=12) | st.text("'=-@ ,;\"a|", max_size=6), max_size=5))
def test_any_export_reads_back_unchanged(texts):
    pupils = ["Ivy"]
    for text in texts:
        with contextlib.suppress(ShutboxError):
            pupils.append(as_name(text))
    assert read_roster(exported(with_ids(pupils))).pupils == with_ids(pupils)


@pytest.mark.parametrize("value", ["=A1", "+1", "-1", "@x", "\tx", " =A1"])
def test_formulas_are_guarded(value):
    assert spreadsheet_text(value) == f"'{value}"


def test_an_edited_export():
    key = "b" * 16
    roster = read_roster(f"Name,Shutbox id\nIvy,{key}\nIvy,{key}\nAl,{key}\nBo,\nCy,oops")
    assert roster.pupils == (Entry("Ivy", key), Entry("Al"), Entry("Bo"), Entry("Cy"))
    assert len(roster.notices) == 2


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (b"", {}, "empty"),
        (b"\xef\xbb\xbf \r\n,,\r\n", {}, "empty"),
        ("Name,Age\n", {}, "No pupils"),
        ("Name,Role\nJo Park,Teacher", {}, "staff"),
        ("1,2\n3,4", {}, "No column holds names"),
        (b"%PDF-1.7\n\xe2\xe3", {}, "PDF"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), {}, "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), {}, "password"),
        (b"\x89PNG\r\n\x1a\n", {}, "picture"),
        (b"<html><table><tr><td>Ivy", {}, "web page"),
        (rb"{\rtf1 Ivy}", {}, "rich text"),
        (bytes(range(1, 120)), {}, "not a text file"),
        (None, {}, "bytes"),
        (b"Zo\xeb", {"encoding": "utf-8"}, "not text in utf-8"),
        (b"Ivy", {"encoding": "zip"}, "not an encoding"),
        (b"Ivy", {"encoding": 8}, "not an encoding"),
        (b"Ivy", {"encoding": "runes"}, "not an encoding"),
        ("Ivy", {"columns": [1]}, "from 0 to 0"),
        ("Ivy", {"columns": []}, "at least one"),
        ("Ivy", {"sheet": "4C"}, "workbook"),
    ],
)
def test_refusals_name_the_cause(source, options, cause):
    with pytest.raises(ShutboxError, match=cause):
        read_roster(source, **options)


@pytest.mark.parametrize(("top", "between"), [("Class 4C\nName\n", "\n"), ("", "\n"), ("", ", ")])
@pytest.mark.slow
def test_the_most_pupils(top, between):
    pupils = [f"Pupil {n}" for n in range(MOST_ROWS + 1)]
    assert names(top + between.join(pupils[:-1])) == pupils[:-1]
    with pytest.raises(ShutboxError, match="2,000"):
        read_roster(top + between.join(pupils))


def test_the_most_bytes():
    assert names(b"Ivy".ljust(MOST_BYTES, b"\n")) == ["Ivy"]
    for source in (b"Ivy".ljust(MOST_BYTES + 1, b"\n"), "é" * (MOST_BYTES // 2 + 1)):
        with pytest.raises(ShutboxError, match="5 MB"):
            read_roster(source)


PIECES = ["Name", "First", "Last", "ID", "Role", "Shutbox id", "Known as", "Teachers", "Ivy", "1"]


@seeded
@given(
    st.binary() | st.lists(st.sampled_from([*PIECES, *',,;\t\n\n\n" :.-|', "sep="])).map("".join)
)
def test_any_input_gives_tidy_names_or_a_refusal(source):
    with contextlib.suppress(ShutboxError):
        roster = read_roster(source)
        assert roster.pupils
        assert all(pupil.name == as_name(pupil.name) for pupil in roster.pupils)
        assert all(0 <= column < len(roster.columns) for column in roster.chosen)


def test_pasted_text_loads_neither_chardet_nor_calamine():
    code = (
        "import sys; from shutbox_edu.classroom.rosters import read_roster;"
        "read_roster('Ivy'); assert not {'chardet', 'python_calamine'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
