"""What the home page offers, and the templates that set it out."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from shutbox_edu.hosts.home import formulas
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.pictures.shelf import box_to_make, puzzle_box


def templates_in(folder: Path) -> Environment:
    """A host's own templates, with ours behind them."""
    templates = Environment(
        loader=FileSystemLoader([folder, Path(__file__).with_name("templates")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(puzzle_box=puzzle_box, box_to_make=box_to_make)
    templates.filters.update(typeset=formulas.typeset)
    return templates


def tracks(own: list[catalogue.Page]) -> dict[str, list[catalogue.Page]]:
    """The lessons under each heading."""
    lessons = catalogue.lessons()
    return {
        "Lessons in sums": [page for page in lessons if page.path.parent.name == "addition"],
        "Lessons in chance": [page for page in lessons if page.path.parent.name == "probability"],
        "From your teacher": [page for page in own if page.readable],
    }
