"""Jinja, for the pages of the server and of the static site."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from shutbox_edu.language import Phrase, phrase, translated


def templates_in(folder: Path) -> Environment:
    """Render them inside `drawing_in(language)`, to have each Phrase translated."""
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: translated(value) if isinstance(value, Phrase) else value,
    )
    templates.globals.update(phrase=phrase)
    templates.filters.update(with_markup=_with_markup)
    templates.policies["json.dumps_kwargs"] = {"default": vars}
    return templates


def _with_markup(sentence: Phrase, **slots: Markup) -> Markup:
    """For a sentence with a link or a name in it: phrase("Leave {name}") | with_markup(name=...)"""
    return escape(translated(sentence)).format(**slots)
