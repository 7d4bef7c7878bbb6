"""The page round every sheet: its styles, its type and its Print button."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from shutbox_edu.classroom.printing.pieces import die, outlined_toy, tiles
from shutbox_edu.engine.assets import font_faces
from shutbox_edu.pictures.frames import ten_frames
from shutbox_edu.pictures.icons import icon
from shutbox_edu.rules.errors import counted
from shutbox_edu.sums.tuning import SECURE_DAYS

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"die": die, "tiles": tiles, "icon": icon, "ten_frames": ten_frames}
_templates.globals |= {"outlined_toy": outlined_toy, "counted": counted, "secure_days": SECURE_DAYS}


def document(title: str, body: Markup, tools: str = "") -> str:
    """A whole document. Each `<section class="sheet">` in the body starts a new page."""
    return str(
        rendered("document", title=title, body=body, tools=tools, fonts=Markup(font_faces()))
    )


def rendered(template: str, **values: object) -> Markup:
    return Markup(_templates.get_template(f"{template}.html").render(values))


def filled(template: str, title: str, **values: object) -> str:
    """A whole document from one of our templates."""
    return document(title, rendered(template, title=title, **values))
