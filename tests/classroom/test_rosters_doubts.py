"""Lists that can be misread: the best reading of each, and what the teacher is asked."""

import json
import random
from pathlib import Path

import pytest

from shutbox_edu.classroom.rosters import read_roster
from shutbox_edu.rules.errors import ShutboxError

SAMPLES = Path(__file__).with_name("lists")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TWO = ["Ivy Cole", "Omar Diaz"]
THREE = [*TWO, "Una Fox"]


def names(source, **answers):
    return [pupil.name for pupil in read_roster(source, answers=answers).pupils]


def asked(source):
    return {doubt.key: doubt for doubt in read_roster(source).doubts}


def by_subject(heading, pupils, subjects=("Maths", "Art")):
    return heading + "".join(f"{pupil},{subject}\n" for pupil in pupils for subject in subjects)


@pytest.mark.parametrize("file", EXPECTED)
def test_sample_files(file):
    data = (SAMPLES / file).read_bytes()
    if EXPECTED[file] is None:
        with pytest.raises(ShutboxError, match="web page"):
            read_roster(data)
    else:
        assert names(data) == EXPECTED[file]


@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Webb, Cal, jr", "Cal Webb jr"),
        ("Webb, Cal,SNR.", "Cal Webb SNR."),
        ("Webb,\xa0Cal,\xa0JR", "Cal Webb JR"),
        ("Webb, Cal, 3rd", "Cal Webb 3rd"),
        ("Webb, Cal III", "Cal Webb III"),
        ("Webb Jr., Cal", "Cal Webb Jr."),
        ("Webb, JR, Cal", "Cal Webb JR"),
        ('Webb, Cal "CJ"', 'Cal "CJ" Webb'),
    ],
)
def test_a_suffix_goes_last(heading, line, name):
    assert names(f"{heading}Cole, Ivy\nDiaz, Omar\nFox, Una\n{line}") == [*THREE, name]


@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize("line", ["Webb, Cal, Junior", "Webb, Cal, V", "Webb, Cal, Lee"])
def test_one_odd_line_does_not_change_how_the_rest_are_read(heading, line):
    *rest, odd = names(f"{heading}Cole, Ivy\nDiaz, Omar\nFox, Una\n{line}")
    assert rest == THREE and odd.startswith("Cal") and odd.endswith("Webb")


@pytest.mark.parametrize(
    "source",
    [
        "name,longName,foreName\nCOLEI,Cole,Ivy\nDIAZO,Diaz,Omar",
        "name,longName,foreName\nivy.c,Cole,Ivy\nomar.d,Diaz,Omar",
        "Name,Real name\nicole,Ivy Cole\nodiaz,Omar Diaz",
        "Student,Full name\nICole,Ivy Cole\nODiaz,Omar Diaz",
        "ColeIvy\tIvy\tCole\nDiazOma\tOmar\tDiaz",
        "Zuname;Vorname\nCole;Ivy\nDiaz;Omar",
        "Name;Vornamen\nCole;Ivy\nDiaz;Omar",
        "Surname;Jina\nCole;Ivy\nDiaz;Omar",
        "Nom de naissance;Nom d'usage;Prénom\nCole;;Ivy\nRoche;Diaz;Omar",
    ],
)
def test_both_halves_of_a_name_are_found_and_a_login_is_passed_over(source):
    assert names(source) == TWO


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("ivy.cole\nomar.diaz", "logins"),
        ("Username\nicole\nodiaz", "logins"),
        ("Name\nColeIvy\nDiazOma", "logins"),
        ("Name,Class\nic07,3a\nod11,3a", "logins"),
        ("Login,Surname\nic,Cole\nod,Diaz", "Only surnames"),
    ],
)
def test_logins_or_surnames_alone_are_asked_about_and_can_be_turned_down(source, cause):
    assert cause in asked(source)["names"].question
    assert asked(source)["names"].question in read_roster(source).notices
    assert len(names(source)) == 2
    with pytest.raises(ShutboxError, match="No column holds names"):
        names(source, names=1)


@pytest.mark.parametrize(
    "source",
    [
        "ivy\nomar",
        "McKay\nDeShawn\nMacLeod",
        "Sam B.\nSam K\nJ.J.",
        "First name,Class\nIvy,Owls\nOmar,Owls",
        "First name,Middle name,Parent name\nIvy,Rose,Jo Cole\nOmar,Ali,Bo Diaz",
        "Name,Comment\nIvy,Good work\nOmar,Needs help",
        "Name,Vorname\nMcKay,Ivy\nMcLeod,Omar",
        "Name,Pupil ref\nSam,1\nSam,2\nAl,3",
    ],
)
def test_a_list_that_is_clear_raises_no_question(source):
    assert not asked(source)


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("Nom;Petit\nCole;Ivy\nDiaz;Omar", TWO),
        ("Naam;Roepnaam\nCole;Ivy\nDiaz;Omar", TWO),
        ("Student,Anzeige\ni.cole,Ivy Cole\no.diaz,Omar Diaz", TWO),
        ("Cole\tIvy\nDiaz\tOmar", TWO),
        ("Cole, Ivy", ["Ivy Cole"]),
        ("Ivy, Omar\nUna, Al", ["Ivy", "Omar", "Una", "Al"]),
    ],
)
def test_a_wrong_guess_is_one_answer_from_right(source, meant):
    answers = asked(source)["names"].answers
    readings = [names(source, names=n) for n, words in enumerate(answers) if "“" in words]
    assert meant in readings[1:]
    assert all(f"“{found[0]}”" in words for found, words in zip(readings, answers, strict=False))


@pytest.mark.parametrize(
    "source",
    [
        by_subject("Name,Subject\n", THREE),
        by_subject("", THREE),
        by_subject("", ["Ivy,Cole", "Omar,Diaz", "Una,Fox"], ["Maths", "Art", "Music", "French"]),
        by_subject("Name,Subject\n", TWO) + "Una Fox,Maths",
    ],
)
def test_a_row_for_each_subject_is_one_pupil_unless_the_teacher_says_not(source):
    assert names(source) == THREE
    assert names(source, repeats=1).count("Ivy Cole") > 1


@pytest.mark.parametrize("size", [30, 600])
def test_common_names_are_not_taken_for_subjects(size):
    pick = random.Random(size).choice
    given = [a + b for a in ("Al", "Ev", "Om", "Ir", "Un") for b in ("a", "i", "o", "an", "el")]
    family = [a + b for a in given for b in ("son", "ez", "ley", "ov")][: size // 2]
    pupils = [f"{pick(given)} {pick(family)}" for _ in range(size)]
    assert names("\n".join(pupils).replace(" ", "\t")) == pupils


def test_namesakes_among_rows_for_each_subject_are_both_kept():
    pupils = ["Sam Lee", "Sam Lee", *TWO]
    assert names(by_subject("Name,Subject\n", pupils)) == pupils
    coded = by_subject("Pupil code,Name,Subject\n", [f"c{n},{p}" for n, p in enumerate(pupils)])
    assert names(coded) == pupils and not asked(coded)


@pytest.mark.parametrize("source", ["Ivy\nAl\nIvy\nAl", "ID,Name\n1,Ivy\n2,Al\n3,Ivy\n4,Al"])
def test_typed_names_and_different_ids_are_merged_only_by_the_teacher(source):
    assert len(names(source)) == 4
    assert names(source, repeats=1) == ["Ivy", "Al"]


@pytest.mark.parametrize("answers", [{"repeats": 2}, {"repeats": "1"}, [1]])
def test_an_answer_that_was_not_offered_is_refused(answers):
    with pytest.raises(ShutboxError, match="answer"):
        read_roster("Sam\nSam", answers=answers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "page",
    [
        '<?xml version="1.0"?>\n<?mso-application progid="Excel.Sheet"?>\n<Workbook>',
        "<ss:Workbook>\n<ss:Worksheet>",
        "From: <Saved by Blink>\nSubject: 4C\nMIME-Version: 1.0\n\nIvy",
        "Class 4C\n<table><tr><td>Ivy</td></tr></table>",
        "<!-- report -->\n<style>td {}</style>",
        "<span>Ivy</span><br>",
    ],
)
def test_markup_is_refused_however_it_begins(page, encoding):
    with pytest.raises(ShutboxError, match="web page or XML"):
        read_roster(page.encode(encoding))


def test_markup_in_a_note_does_not_make_a_list_a_web_page():
    assert names('Name,Notes\nIvy Cole,"<p>Shy</p>"\nOmar Diaz,<br>') == TWO


def test_notes_after_names_are_asked_about_as_classmates_would_see_them():
    pasted = "Cal W (EAL)\nIvy - peanut allergy\nMary-Jo\nSam (2)"
    assert "Cal W (EAL)" in asked(pasted)["notes"].question
    assert names(pasted, notes=1) == ["Cal W", "Ivy", "Mary-Jo", "Sam (2)"]
    assert not asked("Mary-Jo\nSam (2)\nSam (B)")


def test_an_emails_recipients_are_not_titles_for_being_at_a_school():
    assert names("Ivy Cole <ivy@school.test>; Omar Diaz <omar@school.test>") == TWO


def with_a_column(heading, *cells):
    rows = zip([*THREE, "Kit Gale"], cells, strict=True)
    return f"Name,{heading}\n" + "".join(f"{name},{cell}\n" for name, cell in rows)


@pytest.mark.parametrize(
    ("heading", "usual", "odd"),
    [
        ("Leaving date", "", "14/10/2026"),
        ("Situação", "Matriculado", "Transferido"),
        ("Active", "Y", "N"),
        ("Huomautus", "", "muuttanut"),
    ],
)
def test_a_row_unlike_the_rest_is_asked_about_in_any_words(heading, usual, odd):
    source = with_a_column(heading, usual, usual, usual, odd)
    assert f"“Kit Gale” ({heading}: {odd})" in asked(source)["rows"].question
    assert names(source) == [*THREE, "Kit Gale"]
    assert names(source, rows=1) == THREE


def test_a_known_word_for_a_leaver_makes_that_our_guess():
    source = with_a_column("Enrolment status", "On roll", "On roll", "Guest", "Withdrawn")
    assert asked(source)["rows"].answers[0] == "Leave out: the first one"
    assert "the rest: “Kit Gale”" in asked(source)["rows"].question
    assert [names(source, rows=n) for n in range(3)] == [THREE, TWO, [*THREE, "Kit Gale"]]


@pytest.mark.parametrize("row", ["e.g. Jo,e.g. Bloggs", "(required),(required)", "Jo,Example"])
def test_a_row_of_examples_is_left_out_unless_the_teacher_keeps_it(row):
    source = f"Forename,Surname\n{row}\nIvy,Cole\nOmar,Diaz"
    assert "an example?" in asked(source)["rows"].question
    assert names(source) == TWO and len(names(source, rows=1)) == 3


@pytest.mark.parametrize(
    "column",
    [
        ("Sukupuoli", "tyttö", "tyttö", "tyttö", "poika"),
        ("Activity 1", "10", "10", "10", "7"),
        ("Enrolled on", "1/9/26", "2/9/26", "3/9/26", "4/9/26"),
        ("Notes", "e.g. counters help", "", "", ""),
        ("EAL", "", "", "Yes", ""),
    ],
)
def test_ordinary_differences_raise_no_question(column):
    assert not asked(with_a_column(*column))


@pytest.mark.parametrize(
    "headings", ["Primer apellido,Segundo apellido", "Apellido1,Apellido2", "Surname,2nd surname"]
)
def test_a_second_surname_is_part_of_the_name(headings):
    source = f"Nombre,{headings}\nEva,Gil,Mora\nEva,Gil,Paz\nTom,Fox,\nAl,Ng,-"
    assert names(source) == ["Eva Gil Mora", "Eva Gil Paz", "Tom Fox", "Al Ng"]


def test_the_second_surname_comes_second_wherever_its_column_is():
    assert names("Apellido materno,Apellido paterno,Nombre\nMora,Gil,Eva") == ["Eva Gil Mora"]


def test_a_legal_surname_is_not_a_second_surname():
    source = "Forename,Surname,Legal surname\nIvy,Cole,Cole\nOmar,Diaz,Diaz\nUna,Fox,Hart"
    assert names(source) == THREE


@pytest.mark.parametrize(
    "source",
    [
        "Name,DOB,Email\nSam Taylor,1/2/19,o@example.org\nSam Taylor,7/8/19,o@example.org",
        "Name,Date of birth,Subject\nSam Taylor,1/2/19,Art\nSam Taylor,7/8/19,Art\n"
        + by_subject("", ["Ivy Cole,3/3/19", "Omar Diaz,4/4/19", "Una,5/5/19", "Kit,6/6/19"]),
    ],
)
def test_birth_dates_tell_namesakes_apart(source):
    assert names(source).count("Sam Taylor") == 2
    assert names(source).count("Ivy Cole") <= 1


def test_two_names_with_one_id_are_asked_about():
    source = "ID,First name,Last name\n507,Samuel,Fox\n508,Ivy,Cole\n507,Sam,Fox"
    assert "“Sam Fox” with “Samuel Fox”" in asked(source)["ids"].question
    assert names(source) == ["Samuel Fox", "Ivy Cole"]
    assert names(source, ids=1) == ["Samuel Fox", "Ivy Cole", "Sam Fox"]
    assert names(source.replace("Sam,", "Pam,")) == ["Samuel Fox", "Ivy Cole", "Pam Fox"]


@pytest.mark.parametrize(
    "source",
    [
        "First name,Last name,Email,First name,Last name\nIvy,Cole,i@example.org,Jo,Hill",
        "First name,Surname,Second name\nIvy,Cole,Mary",
        "Forename,Surname,Legal surname\nIvy,Cole,Hart",
    ],
)
def test_other_surnames_are_not_joined_to_the_name(source):
    assert names(source) == ["Ivy Cole"]


@pytest.mark.parametrize("heading", ["Notes", "Comments"])
@pytest.mark.parametrize("note", ["Left", "Left the school in March"])
def test_a_leaver_in_the_notes_is_asked_about(heading, note):
    assert "“Kit Gale”" in asked(with_a_column(heading, "", "", "", note))["rows"].question


def test_pupils_who_are_plainly_here_are_not_left_out():
    handed = with_a_column("Left or right handed", "Right", "Right", "Left", "Right")
    assert names(handed) == [*THREE, "Kit Gale"] and not asked(handed)
    assert len(names("Name\n(Tom) Thomas Lee\nIvy Cole")) == 2
    assert names(with_a_column("Status", *["Graduated"] * 3, "Active")) == ["Kit Gale"]


def test_examples_and_ids_are_noticed_with_no_headings():
    assert names("e.g. John Smith\nIvy Cole\nOmar Diaz") == TWO
    assert names("507,Samuel,Fox\n507,Sam,Fox") == ["Samuel Fox"]
    assert "ids" in asked("507,Samuel,Fox\n508,Ivy,Cole\n507,Sam,Fox")


@pytest.mark.parametrize("line", ["Una Hart (left)", "Una Hart - left 3/10", "Leavers\nUna Hart"])
def test_a_leaver_who_is_marked_among_the_names_is_asked_about(line):
    assert "(has left?)" in asked(f"Ivy Cole\nOmar Diaz\nMei Tan\n{line}")["rows"].question
