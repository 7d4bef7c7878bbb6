"""What the heading of a column means."""

# ruff: noqa: RUF001

import re
from collections.abc import Sequence
from enum import Enum, auto

from shutbox_edu.classroom.rosters.name_words import PUPIL, STAFF, fold, vocabulary

SEARCHED_ROWS = 40
SEARCHED_COLUMNS = 200


class Kind(Enum):
    FULL = auto()
    NAME = auto()  # a whole name, unless a column beside it holds one half: "Name, Vorname"
    GIVEN = auto()
    FAMILY = auto()
    PREFERRED_GIVEN = auto()
    PREFERRED_FAMILY = auto()
    PARTICLE = auto()  # the "van" that Dutch lists keep apart
    OUR_ID = auto()
    ID = auto()
    ROLE = auto()
    BORN = auto()
    OTHER = auto()


NAMING = {Kind.FULL, Kind.NAME, Kind.GIVEN, Kind.FAMILY, Kind.PREFERRED_GIVEN}

_WORDS = {
    Kind.FULL: """full name, display name, sortable name, boys, girls, nom complet, nombre completo,
        nome completo, vollständiger name, volledige naam, фио, піб, ονοματεπώνυμο, 姓名, 氏名,
        họ và tên""",
    Kind.NAME: """name, names, nom, noms, nombre, nombres, nome, naam, namn, navn, nimi, név, nume,
        enw, ainm, 名前, 이름, الاسم, नाम, שם""",
    Kind.GIVEN: """first name, first names, first, forename, forenames, given name, given names,
        given, fname, christian name, prénom, prénoms, vorname, vornamen, voornaam, voornamen,
        förnamn, fornavn, etunimi, imię, jméno, meno, keresztnév, prenume, primeiro nome,
        nome próprio, enw cyntaf, ime, ad, adı, имя, ім'я, όνομα, 名""",
    Kind.FAMILY: """last name, last, surname, surnames, family name, lname, second name,
        nom de famille, nachname, familienname, apellido, apellidos, cognome, cognom, cognoms,
        sobrenome, apelido, achternaam, efternamn, efternavn, etternavn, sukunimi, nazwisko,
        příjmení, priezvisko, vezetéknév, prezime, cyfenw, sloinne, soyad, soyadı, фамилия,
        прізвище, επώνυμο, 姓""",
    Kind.PREFERRED_GIVEN: """preferred name, preferred first name, preferred forename, preferred,
        preferred given name, chosen name, known as, goes by, nickname, rufname, roepnaam,
        prénom usuel""",
    Kind.PREFERRED_FAMILY: """preferred surname, preferred last name, preferred family name,
        nom d'usage""",
    Kind.PARTICLE: "tussenvoegsel, tussenvoegsels, voorvoegsel",
    Kind.OUR_ID: "shutbox id",
    Kind.ID: """id, id number, user id, sis id, sis user id, sis login id, login, login id, uuid,
        sourced id, identifier, upn, admission number, admission no, adno, username, email,
        email address, mail, courriel, adresse de courriel, e-mail-adresse, correo,
        correo electrónico, dirección de correo, dirección de correo electrónico""",
    Kind.ROLE: "role, roles, user type, type, account type, position, rôle, rolle, rol, ruolo",
    Kind.BORN: """dob, date of birth, birth date, birthday, born, date de naissance, né le,
        fecha de nacimiento, geburtsdatum, geboortedatum, data di nascita, data de nascimento""",
    Kind.OTHER: """class, year, grade, group, section, form, reg, gender, sex, status,
        age, no, number, nr, notes, score, password, classe, klasse, clase, klas, luokka, subject,
        course, fach, matière, middle name, middle names""",
}
# Spaces are dropped, so that "firstname" and "First Name" are one.
_KINDS = {word.replace(" ", ""): kind for kind in Kind for word in vocabulary(_WORDS[kind])}
_FILLER = PUPIL | vocabulary(
    "legal, official, s, of, the, de, del, do, l, des, and, y, e, et, und, i"
)
_WHICH_SURNAME = r"\d(st|nd|er|o)?|first|second|primer|segundo|segon|[pm]aterno"
_ALSO_NAMES = vocabulary("nimi, given, first, last, child, ad, adı, ime, meno, elev, 名")


def kind_of(label: str) -> Kind | None:
    if len(label) > 80:
        return None
    if code := re.search(r"\(([A-Z_]{4,})\)$", label):  # Kolibri translates all but this
        return _known(code[1]) or _known(label[: code.start()])
    words = fold(label).split()
    if STAFF.intersection(words):  # "Parent name"
        return None
    if kind := _known(label) or _known(re.sub(r"\(.*|/\w\w?$", "", label)):  # "Alumno/a"
        return kind
    if _known(re.sub(_WHICH_SURNAME, "", " ".join(words))) is Kind.FAMILY:
        return Kind.FAMILY
    for cut in range(1, min(len(words), 5)):  # "Surname, Forename"; "Name / Nom"
        if {_known(" ".join(words[:cut])), _known(" ".join(words[cut:]))} <= NAMING:
            return Kind.FULL
    return None


def hints_at_name(label: str) -> bool:
    """For a heading that we do not know, such as "Langname" or "Nom de naissance"."""
    return bool(re.search(r"na+m|navn|\bnom|cognom|apel+id|nimi", fold(label)))


def _known(label: str) -> Kind | None:
    words = fold(label).split()
    bare = "".join(word for word in words if word not in _FILLER)
    if PUPIL.intersection(words) and bare in ("", "number", "no", "code", "ref", "nr"):
        return Kind.ID if bare else Kind.FULL
    joined = "".join(words)
    return (
        _KINDS.get(joined)
        or _KINDS.get(re.sub("^(student|pupil|legal)", "", joined))
        or (_KINDS.get(bare) if len(bare) > 3 or PUPIL.intersection(words) else None)
    )


def strength(cells: Sequence[str]) -> int:
    """How surely this row is the headings. It is 0 for a row that may well be a child."""
    known = {cell: kind for cell in cells[:SEARCHED_COLUMNS] if cell and (kind := kind_of(cell))}
    kinds = set(known.values())
    if not kinds & NAMING:
        alone = len(cells) == 1 and Kind.ID in kinds  # "Username"
        return int(alone or (len(known) > 1 and not kinds <= {Kind.OTHER, Kind.BORN}))
    if len(known) == 1:
        (label,) = known
        if fold(label) in _ALSO_NAMES or label.rstrip().endswith(":"):
            return 0
    return 1 + len(known) + 5 * ({Kind.GIVEN, Kind.FAMILY} <= kinds) + 99 * (Kind.OUR_ID in kinds)
