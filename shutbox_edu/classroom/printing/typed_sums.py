"""Sums as a teacher types them, checked against what the levels ask."""

import re
import unicodedata

from shutbox_edu.classroom.printing.worksheet_sums import DOUBLES_LEVEL
from shutbox_edu.rules.errors import ShutboxError, shown
from shutbox_edu.sums.facts import FACTS, home_level
from shutbox_edu.sums.questions import Question

_NUMBER = r"\d{1,9}"
_PLUS = r"\+|plus|add"
_MINUS = r"-+|minus|subtract|take(?:[\s-]*away)?"
_BETWEEN = re.compile(r"(?:[\s,;.&]|and\b|sums like\b)*")
_SUM = re.compile(
    rf"""(?: (?:half|1[/\N{{FRACTION SLASH}}]2) \s* (?:of)? \s* (?P<halved>{_NUMBER})
           | (?:double|twice) \s* (?P<doubled>{_NUMBER})
           | (?P<first>{_NUMBER}) \s* (?:{_PLUS}|(?P<minus>{_MINUS}))
             \s* (?: (?P<second>{_NUMBER}) | [?_]+ (?=\s*=\s*\d) )
         )
         (?: \s* = \s* (?: (?P<answer>{_NUMBER}) | [?_]+ )? )?
         (?! \s* (?:{_PLUS}|{_MINUS}) | \d | [/\N{{FRACTION SLASH}}] )""",
    re.VERBOSE,
)
# Minus signs that Unicode does not class as dashes.
_MINUS_SIGNS = "\N{MINUS SIGN}\N{HEAVY MINUS SIGN}\N{MODIFIER LETTER MINUS SIGN}\N{HYPHEN BULLET}"

_ADDING = (
    "The levels add two numbers to 10 (8+5, 10+4), whole tens (30+40), pairs to 20 or 100 "
    "(12+8, 35+65), and ones to a number over 20 (38+5)."
)
_TAKING = (
    "The levels take away within 10 (7-3), to or across ten (14-4, 14-10, 13-5), whole tens "
    "(70-20), and ones from a number over 20 (43-5)."
)


def typed_sums(text: str) -> list[Question]:
    """From the likes of "8+5,13-5", "8 plus 5 = 13; 13 take away 5" or "half of 14"."""
    found = []
    rest = "".join(map(_plain, unicodedata.normalize("NFKC", text).lower()))
    while rest := _BETWEEN.sub("", rest, count=1):
        if not (match := _SUM.match(rest)):
            raise ShutboxError(
                f"{shown(rest)} is not a sum of two numbers. Write them like 8+5,13-5,half of 14."
            )
        found.append(_read(match))
        rest = rest[match.end() :]
    return found


def addition(one: int, other: int) -> Question:
    if one + other > 100:
        raise ShutboxError(f"{one}+{other} is over 100, where the levels stop. Leave that sum out.")
    refusal = f"No level asks {one}+{other}, so leave it out. {_ADDING}"
    return _placed(Question("add", (one, other)), refusal)


def _plain(letter: str) -> str:
    if letter in _MINUS_SIGNS or unicodedata.category(letter) == "Pd":
        return "-"
    return "+" if letter == "\N{HEAVY PLUS SIGN}" else letter


def _read(match: re.Match[str]) -> Question:
    answer = match["answer"] and int(match["answer"])
    if match["halved"]:
        asked, typed = _half(int(match["halved"])), f"Half of {match['halved']}"
    elif match["doubled"]:
        asked, typed = _double(int(match["doubled"])), f"Double {match['doubled']}"
    else:
        first = int(match["first"])
        second = int(match["second"]) if match["second"] else _missing(match)
        if match["minus"]:
            asked, typed = _taking(first, second), f"{first}-{second}"
        else:
            asked, typed = addition(first, second), f"{first}+{second}"
    if answer is not None and answer != asked.target:
        raise ShutboxError(f"{typed} is {asked.target}, not {answer}. Check that sum.")
    return asked


def _missing(match: re.Match[str]) -> int:
    """The number left out of the likes of "12 + ? = 20"."""
    if match["answer"]:
        step = int(match["answer"]) - int(match["first"])
        if (missing := -step if match["minus"] else step) >= 0:
            return missing
    raise ShutboxError(f"No number fits {shown(match[0])}. Check that sum.")


def _taking(whole: int, taken: int) -> Question:
    if taken > whole:
        raise ShutboxError(f"{whole}-{taken} goes below zero. Put the larger number first.")
    if taken in (0, whole):
        raise ShutboxError(
            f"No level takes away nothing or everything, as {whole}-{taken} does. "
            "Leave that sum out."
        )
    asked = Question("take", (taken, whole - taken))
    return _placed(asked, f"No level asks {whole}-{taken}, so leave it out. {_TAKING}")


def _half(whole: int) -> Question:
    if whole not in range(4, 21, 2):
        raise ShutboxError(f"No level asks half of {whole}. Halve an even number from 4 to 20.")
    return Question("half", (whole // 2, whole // 2), level=DOUBLES_LEVEL)


def _double(part: int) -> Question:
    if part in range(1, 11):
        return Question("add", (part, part), level=DOUBLES_LEVEL)
    refusal = f"No level asks double {part}. Double a number from 1 to 10, or a whole ten to 50."
    return _placed(Question("add", (part, part)), refusal)


def _placed(asked: Question, refusal: str) -> Question:
    """With the level whose pictures suit it. The 45 additions need none: they have ten frames."""
    if not asked.fact:
        raise ShutboxError(refusal)
    level = 0 if asked.fact in FACTS else home_level(asked.fact)
    return Question(asked.kind, asked.parts, level=level)
