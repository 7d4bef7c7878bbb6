"""What the pages that need no kernel share: templates, headers and friendly errors."""

import hmac
from pathlib import Path
from typing import Any

from tornado.web import Finish, HTTPError

from shutbox_edu.engine import assets
from shutbox_edu.hosts.home.doors import templates_in
from shutbox_edu.hosts.server.visitors import Visited
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.rules.errors import ShutboxError

TEMPLATES = Path(__file__).parent / "templates"

# The browser itself refuses any request to another site. Voila needs inline and generated scripts.
HEADERS = {
    "Content-Security-Policy": "default-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; object-src 'none'; base-uri 'none'; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; "  # A widget's picture or sound.
    "form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

ERRORS = {
    400: ("That did not make sense", "Go home and try again."),
    403: ("That did not work", "Go home and try again. This site needs cookies to be allowed."),
    404: ("There is nothing here", "Check the address, or go home and choose again."),
}

templates = templates_in(TEMPLATES)
templates.globals.update(animals=ANIMALS)
# Our scripts and styles go in the page itself, so that there is only one request to lose.
templates.globals.update(script=assets.script, styles=assets.styles, font_faces=assets.font_faces)


class Page(Visited):
    """A handler may raise ShutboxError: its words are shown on the error page."""

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    async def prepare(self) -> None:
        if preparing := super().prepare():  # First, as Jupyter's handlers can show no page before.
            await preparing
        if self.site.choices.family:
            self._admit_family()

    def _admit_family(self) -> None:
        """The laptop may be on another network than its family thinks, so others get nothing."""
        key = self.get_query_argument("family", "").lower()
        if hmac.compare_digest(key.encode(), self.site.keys.family.encode()):
            self.remember("family", "yes")
            self.redirect(self.address())
        elif self.at_home:
            return
        else:
            words = "Scan the QR code that shutbox serve --family shows, or type its whole link."
            self.say(403, "This is for one family", words)
        raise Finish

    def frame(self) -> dict[str, Any]:
        """What every template is given."""
        return {
            "base": self.address(),
            "static": self.settings["files"].url,
            "demo": self.site.choices.demo,
        }

    def show(self, template: str, status: int = 200, **values: object) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        values = self.frame() | {"xsrf": self.xsrf_token.decode()} | values
        self.finish(templates.get_template(template).render(values))

    def say(self, status: int, title: str, words: str, retry: int = 0) -> None:
        """A page with only a message. It reloads itself after `retry` seconds, if given."""
        if retry:
            self.set_header("Retry-After", retry)
        self.show("message.html", status, title=title, words=words, retry=retry)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        fault = kwargs.get("exc_info", (None, None))[1]
        if isinstance(fault, ShutboxError):
            self.say(409, "Ask a grown-up", str(fault))
        else:
            other = ("Something went wrong", "Your work is safe. Go home and try again.")
            self.say(status_code, *ERRORS.get(status_code, other))


class Missing(Page):
    async def prepare(self) -> None:
        raise HTTPError(404)

    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""
