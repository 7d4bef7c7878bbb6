"""Pages that are for reading, and need no kernel and no built script: the rescue and the manual."""

from pathlib import Path

from shutbox_edu.engine import assets, fonts
from shutbox_edu.hosts.templates import templates_in

HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'self' data: 'unsafe-inline'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
}

_templates = templates_in(Path(__file__).with_name("templates"))
_templates.globals.update(tokens=assets.tokens, typefaces=fonts.embedded)


def plain_page(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)
