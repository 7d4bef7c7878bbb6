"""A Markdown cell, before and after Voila turns it into HTML."""

import re

from shutbox_edu.hosts.home.formulas import FORMULA

_DOLLAR = "\ue024"  # Stands for a dollar sign that is not part of a formula. From a private range.
_CODE = r"(?P<ticks>`+|~~~+).+?(?P=ticks)"
_SPACED = r"(?P<picture>!\[[^\]\n]*\])\((?P<file>[^()<>\"'\n]+ [^()<>\"'\n]+\.\w+)\)"
_PIECE = re.compile(rf"(?P<code>{_CODE})|{_SPACED}|{FORMULA}|(?P<dollar>\\?\$)", re.DOTALL)


def prepared(source: str) -> str:
    """With money kept from being read as a formula, and a picture's name allowed its spaces."""

    def change(found: re.Match[str]) -> str:
        if found["picture"]:
            return f"{found['picture']}(<{found['file'].strip()}>)"
        return _DOLLAR if found["dollar"] else found[0]

    return _PIECE.sub(change, source)


def has_formulas(source: str) -> bool:
    pieces = _PIECE.finditer(source)
    return any(not (each["code"] or each["picture"] or each["dollar"]) for each in pieces)


def finished(html: str) -> str:
    """Each dollar sign goes back in an element of its own, where MathJax finds it no partner."""

    def change(found: re.Match[str]) -> str:
        if found[0] == _DOLLAR:
            return "<span>$</span>"
        return found[0].replace(_DOLLAR, "$").replace("%EE%80%A4", "$")  # As a link spells it.

    return re.sub(rf"(?s)<(script|style)\b.*?</\1>|<[^<>]*>|{_DOLLAR}", change, html)
