"""The page round every sheet: its styles, its type and its Print button."""

import re
from collections.abc import Callable, Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from shutbox_edu.classroom.printing.dates import day_and_month, long_date, short_date
from shutbox_edu.classroom.printing.paper_pictures import (
    die,
    in_black_and_white,
    outlined_toy,
    tiles,
)
from shutbox_edu.engine import fonts
from shutbox_edu.engine.assets import tokens
from shutbox_edu.language import (
    ENGLISH,
    Language,
    Phrase,
    drawing_in,
    offered,
    phrase,
    plural,
    translated,
)
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.pictures.icons import icon
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.rules.errors import counted
from shutbox_edu.sums.tuning import SECURE_DAYS


def _marked_up(sentence: str, **markup: object) -> Markup:
    """A sentence with its *starred words* in bold, and `markup` in the slots that are left."""
    html = re.sub(r"\*(.+?)\*", r"<b>\1</b>", str(escape(translated(sentence))))
    for slot, value in markup.items():
        html = html.replace(f"{{{slot}}}", escape(value))
    return Markup(html)


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=lambda value: translated(value) if isinstance(value, Phrase) else value,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["tokens"] = tokens
_templates.globals |= {"die": die, "tiles": tiles, "icon": icon, "ten_frames": ten_frames}
_templates.globals |= {"outlined_toy": outlined_toy, "counted": counted, "secure_days": SECURE_DAYS}
_templates.globals |= {"phrase": phrase, "plural": plural, "in_black_and_white": in_black_and_white}
_templates.filters |= {"marked_up": _marked_up, "day_and_month": day_and_month}
_templates.filters |= {"long_date": long_date, "short_date": short_date}


def _in_language(language: Language, caller: Callable[[], Markup]) -> Markup:
    """For one child's part of a document: {% call in_language(theirs) %}"""
    with drawing_in(language):
        return caller()


_templates.globals["in_language"] = _in_language


def document(
    title: str, body: Markup, tools: str = "", language: Language | None = None, own: bool = False
) -> str:
    """A whole document. Each `<section class="sheet">` in the body starts a new page.

    With no `language` it is for the teacher, unless each child's part is in their `own`. The
    `tools`, and whatever else is only for the teacher, stay in English.
    """
    values = {"title": title, "body": body, "tools": tools, "fonts": Markup(fonts.embedded(body))}
    return str(rendered("document", language, **values, chosen=language, own=own))


def with_other_languages(whole: str, query: Mapping[str, str]) -> str:
    """A served document can be asked for again, so its toolbar offers each language."""

    def form(place: re.Match[str]) -> str:
        return rendered("other-languages", query=query, offered=offered(), **place.groupdict())

    return re.sub(r"<!--language:(?P<code>[\w-]*):(?P<own>\w*)-->", form, whole, count=1)


def rendered(template: str, language: Language | None = None, /, **values: object) -> Markup:
    with drawing_in(language := language or ENGLISH):
        return Markup(_templates.get_template(f"{template}.html").render(values, language=language))


def filled(template: str, title: str, language: Language | None = None, /, **values: object) -> str:
    """A whole document from one of our templates."""
    return document(title, rendered(template, language, title=title, **values), language=language)


def for_families(
    template: str,
    title: str,
    group: Group | None,
    language: Language | None,
    /,
    tools: str = "",
    **values: object,
) -> str:
    """With no `language`, each child's part is in their own. A child at home chose theirs."""

    def language_of(child: Learner) -> Language:
        if language:
            return language
        if group:
            return child.language.at_home(group.language).on_screen()
        return child.chosen_language.on_screen(child.language.at_home("").on_screen())

    body = rendered(template, language, group=group, language_of=language_of, **values)
    return document(title, body, tools, language, own=True)
