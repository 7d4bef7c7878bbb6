"""What the pages that need no kernel share: templates, headers and friendly errors."""

import hmac
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tornado.web import Finish, HTTPError

from shutbox_edu.engine import assets, fonts
from shutbox_edu.engine.journal import StoreError
from shutbox_edu.engine.language_choice import LanguagePicker
from shutbox_edu.hosts.accept_language import language_for
from shutbox_edu.hosts.server.visitors import VisitorHandler
from shutbox_edu.hosts.templates import templates_in
from shutbox_edu.language import NO_LANGUAGE, Language, LanguageSetting, drawing_in, phrase
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES
from shutbox_edu.pictures.icons import ICONS
from shutbox_edu.records import language_settings
from shutbox_edu.records.learners import Learner
from shutbox_edu.records.people import GUEST
from shutbox_edu.rules.errors import ShutboxError

TEMPLATES = Path(__file__).parent / "templates"

# The browser itself refuses any request to another site. Voila needs inline and generated scripts.
HEADERS = {
    "Content-Security-Policy": "default-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; object-src 'none'; base-uri 'none'; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; "  # A widget's picture or sound.
    "form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Vary": "Accept-Language",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

ERRORS = {
    400: (phrase("That did not make sense"), phrase("Go home and try again.")),
    403: (
        phrase("That did not work"),
        phrase("Go home and try again. This site needs cookies to be allowed."),
    ),
    404: (
        phrase("There is nothing here"),
        phrase("Check the address, or go home and choose again."),
    ),
    500: (phrase("Something went wrong"), phrase("Your work is safe. Go home and try again.")),
}

templates = templates_in(TEMPLATES)
templates.globals.update(animals=ANIMALS, picture_names=PICTURE_NAMES)
# Our scripts and styles go in the page itself, so that there is only one request to lose.
templates.globals.update(script=assets.script, styles=assets.styles, font_faces=fonts.linked)


@cache
def _frame_styles(script: str) -> str:
    """Those of the page with this script, and only the icons that it names."""
    kind = script.removesuffix("-page") or "app"
    named = "".join(path.read_text("utf-8") for path in TEMPLATES.glob(f"{kind}*.html"))
    named += script and assets.script(script)
    return assets.styles(f"{kind}-frame", tuple(name for name in ICONS if f'"{name}"' in named))


templates.globals.update(frame_styles=_frame_styles)


class Page(VisitorHandler):
    """A handler may raise ShutboxError: its words are shown on the error page."""

    @property
    def reader(self) -> Learner | None:
        return self.learner

    @cached_property
    def device_language(self) -> Language:
        """For a child who has none: what the guest chose here, or else the browser's."""
        browsers = language_for(self.request.headers.get("Accept-Language", ""))
        return self._setting_of(GUEST + self.recall("browser")).on_screen(browsers)

    @cached_property
    def language_setting(self) -> LanguageSetting:
        with suppress(StoreError):  # The page that says so must still be drawn.
            if self.reader:
                return self._setting_of(self.reader.id)
            known = "" if self.at_home else self.recall("class")
            group = self.server.store.people.successor(known)
            return self._setting_of(GUEST + self.recall("browser")).within(
                group.language if group else ""
            )
        return NO_LANGUAGE

    @property
    def language(self) -> Language:
        return self.language_setting.on_screen(self.device_language)

    def _setting_of(self, learner: str) -> LanguageSetting:
        with suppress(StoreError):
            return language_settings.in_use(self.server.store.database, learner)
        return NO_LANGUAGE

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    async def prepare(self) -> None:
        if preparing := super().prepare():  # First, as Jupyter's handlers can show no page before.
            await preparing
        if self.server.options.family:
            self._admit_family()

    def _admit_family(self) -> None:
        """The laptop may be on another network than its family thinks, so others get nothing."""
        key = self.get_query_argument("family", "").lower()
        if hmac.compare_digest(key.encode(), self.server.keys.family.encode()):
            self.remember("family", "yes")
            self.redirect(self.address())
        elif self.at_home:
            return
        else:
            words = phrase("Scan the QR code on the family’s computer, or type its whole link.")
            self.say(403, phrase("This is for one family"), words)
        raise Finish

    def frame(self) -> dict[str, Any]:
        """What every template is given."""
        return {
            "base": self.address(),
            "static": self.settings["files"].url,
            "demo": self.server.options.demo,
        }

    def seat_at(self, address: str, teaching: bool = False) -> dict[str, Any]:
        """The fields of a kernel's Seat."""
        owner = self.owner(teaching)
        return {
            "learner": owner.learner,
            "resets": owner.resets,
            "partners": [] if teaching else [(e.id, e.resets) for e in self.company[1:]],
            "page": address,
            "folder": str(self.server.folder),
            "base_url": self.address(),
            "at_home": self.at_home,
            "language": self.device_language.code,
        }

    def show(self, template: str, status: int = 200, **values: object) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        values |= {"xsrf": self.xsrf_token.decode(), "language": self.language}
        values["picker"] = LanguagePicker.of(self.language_setting, self.language)
        with drawing_in(self.language):
            self.finish(templates.get_template(template).render(self.frame() | values))

    def say(self, status: int, title: str, words: str, retry: int = 0) -> None:
        """A page with only a message. It reloads itself after `retry` seconds, if given."""
        if retry:
            self.set_header("Retry-After", retry)
        self.show("message.html", status, title=title, words=words, retry=retry)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        fault = kwargs.get("exc_info", (None, None))[1]
        if isinstance(fault, ShutboxError):
            self.say(409, phrase("Ask a grown-up"), str(fault))
        else:
            self.say(status_code, *ERRORS.get(status_code, ERRORS[500]))


class Missing(Page):
    async def prepare(self) -> None:
        raise HTTPError(404)

    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""
