"""Telling a child's name from the other words in a list."""

import re
import unicodedata

from shutbox_edu.rules.names import without_accents

_SUFFIX = r"(?:(?i:[JS]n?r|III?|2nd|3rd|4th)|IV)\.?(?=\s*(?:,|$))"
COMMA = re.compile(rf",(?! ?{_SUFFIX})")  # one that parts two names, or a name's halves
_LOGIN = re.compile(r"[\d_]|\w\.\w\w|\w\w[a-z](?<!Mac)[A-Z]|^[A-Z]{2}[a-z]{2}")
EMAIL = re.compile(r"[<(]?[^\s@<(,;]{1,64}@[^\s@,;]{1,200}\.\w+[>)]?")
_BULLETS = "•◦▪▫‣⁃∙·●○■□☐☑✓✔➢➤\uf0b7\uf0a7"  # noqa: RUF001
_MARKER = re.compile(
    rf"(?:[{_BULLETS}]\s*|[-–—*+>]\s+(?:\[.\]\s)?|[-–—*](?=[^\W\d])|[a-z]\)\s+"
    r"|[①-⑳]\s*|[#(（]?\d{1,4}(?:\s?[.):\-–、．）：]+\s*|\s+)(?=[^\W\d]))"  # noqa: RUF001
)


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation: "Prénom_2" is "prenom 2"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]).casefold()
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
    return " ".join(re.findall(r"[^\W_]+", text))


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(fold(word) for word in words.split(","))


PUPIL = vocabulary("""student, students, pupil, pupils, learner, learners, child, children,
    élève, élèves, étudiant, schüler, schülerin, schueler, alumno, alumna, alumnos, estudiante,
    aluno, aluna, alunos, estudante, alunno, studente, leerling, leerlingen, elev, elever, oppilas,
    uczeń, žák, disgybl, öğrenci, ученик, учень, μαθητής""")
STAFF = vocabulary("""teacher, teachers, staff, ta, aide, assistant, admin, administrator, coach,
    instructor, tutor, manager, principal, headteacher, proctor, designer, observer, creator,
    faculty, parent, parents, guardian, relative, carer, mother, father, contact, enseignant,
    enseignante, professeur, lehrer, lehrerin, lehrkraft, trainer, profesor, profesora, docente,
    maestro, maestra, professor, professora, insegnante, leraar, leerkracht, docent, lärare, lærer,
    opettaja, nauczyciel, učitel, учитель""")
GONE = vocabulary("""tobedeleted, to be deleted, deleted, inactive, withdrawn, left, leaver,
    leavers, dropped, transferred, unenrolled, archived, graduated, off roll, inactif, inaktiv,
    inactivo, baja, anulada, trasladada""")
GENDER = vocabulary("m, f, w, x, male, female, boy, girl")
# Matched with their case, and never as a child's only name: Nan and Null are children.
NO_VALUE = {"", "-", "–", "—", "?", "0", "N/A", "n/a", "NA", "NULL", "null", "NaN", "nan", "None"}

# Max, Min, Mark, Page and Grace are children, so they are in none of these.
SUMMARIES = vocabulary("""date, due date, points, points possible, max points, out of, total,
    totals, subtotal, grand total, count, average, averages, class average, overall average, mean,
    median, maximum, minimum, test student, student test, fecha, puntos, promedio, datum, punkte,
    summe, gesamt, durchschnitt, moyenne, pontos, punti, punten, totaal, totale""")
_HEADINGS = PUPIL - {"child", "elev"} | vocabulary("""name, names, boys, girls, class, classmates,
    register, roster, confidential, end, notes, absent, klassenliste, klassenlijst""")
_GROUP = (
    "class|year|grade|group|room|form|period|section|table|team|set|term|week|page|sheet|total"
    "|classe|clase|klasse|klass|klasa|klas|groupe|grupo|gruppe|groep|turma|curso|seite|pagina"
)
_TITLE = re.compile(
    rf"^(?:{_GROUP}) ?[a-z]{{0,2}}\d|^(?:class|year|grade|group|reception|nursery) \w+$"
    r"|^\d+(?:st|nd|rd|th) "
    r"|^(?:printed|generated|exported|created|updated|totals?|number of|end of|liste?|lista) "
    r"|^\d+ (?:pupils|students|children|learners|boys|girls|records|rows)\b"
    r"|\s(?:class|group|roster|report|school|academy|elementary|primary|kindergarten)\b"
    r"|\b(?:class|pupil|student|name) list\b|\s(?:table|names|pupils|students)$|\d\w* register"
)
EAST_ASIAN = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_NOTE = re.compile(r"\s\(.+\)$|\s[-–—]\s.+$")
_DATE = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|\b20\d\d\s?[/–-]\s?\d\d")
ADULT = re.compile(r"(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Mme|Mlle|Frau|Herr|Sra|MRS?|mrs?)(?:\.\s?|\s)\w")


def unmarked(text: str) -> str:
    """The text without its bullet or its number in the list."""
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def without_note(name: str) -> str:
    """A number or an initial in brackets is not a note."""
    note = _NOTE.search(name)
    return name[: note.start()] if note and re.search(r"[^\W\d]{2}", note[0]) else name


def is_title(text: str) -> bool:
    """Whether text that stands by itself is a title or a footer."""
    words = fold(_NOTE.sub("", EMAIL.sub("", text[:200])))
    if words in SUMMARIES or words in _HEADINGS or is_staff_heading(text):
        return True
    if re.match(r"\d+\s?[.)]", text):  # a numbered line is one of the list
        return False
    return bool(_TITLE.search(words) or re.match(r"#+ |//|[^,;\t]{1,60}:(\s|$)", text)) or (
        bool(_DATE.search(text[:200])) and not re.search("[,;\t|(]", text)
    )


def is_staff_heading(text: str) -> bool:
    return fold(text).removeprefix("class ") in STAFF - {"ta"}


def is_marked_staff(name: str) -> bool:
    """As in "Mary Hill (teacher)" or "Teacher - Tom Fox"."""
    note = _NOTE.search(name)
    return bool(note and (role_of(note[0]) == "staff" or is_staff_heading(name[: note.start()])))


def role_of(cell: str) -> str | None:
    """ "pupil", "staff" or None. A student teacher is staff; "Student, Teacher" is a pupil."""
    roles = [set(fold(role).split()) for role in re.split("[,;/]", cell[:200])]
    if any(role & PUPIL and not role & STAFF for role in roles):
        return "pupil"
    return "staff" if any(role & STAFF for role in roles) else None


def could_be_name(cell: str) -> bool:
    """False for numbers, dates, addresses and codes such as 3B."""
    text = EMAIL.sub("", unmarked(cell[:200])).strip()
    if " " not in text and re.search(r"\d", text):
        return bool(re.fullmatch(r"[^\W\d]{3,}\d+", text)) and text[0].isupper()
    return any(letter.isalpha() for letter in text) and not _DATE.search(text)


def is_login(cell: str) -> bool:
    """As in lena.brandt, lb07, BrandtLen and LBrandt, but not McKay or DeShawn."""
    text = unmarked(cell[:200])
    return " " not in text and bool(_LOGIN.search(text))


def is_short_for(one: str, other: str) -> bool:
    """Whether either may be the other, shortened or turned round: Sam Fox and FOX Samuel."""
    first, second = ({*re.split(r"[\s.,'’-]+", without_accents(n))} - {""} for n in (one, other))
    few, many = sorted((first - second, second - first), key=lambda rest: len("".join(rest)))
    begun = (part.isalpha() and any(word.startswith(part) for word in many) for part in few)
    return bool(first & second) and all(begun)


def joined(parts: list[str]) -> str:
    """One name from its parts, with a suffix such as Jr. last, whichever part had it."""
    halves = [re.split(rf"[, ]+(?={_SUFFIX})", part, maxsplit=1) for part in parts]
    return " ".join([name for name, *_ in halves] + [half[1] for half in halves if half[1:]])
