"""The list of notebooks, JupyterLite's pages, and the files that they load."""

import gzip
import hmac
import mimetypes
from pathlib import Path
from urllib.parse import quote

from tornado.web import Finish, HTTPError, RequestHandler

from shutbox_edu.hosts.lite import pages
from shutbox_edu.hosts.lite.bundle import Bundle
from shutbox_edu.hosts.server.pages.page import ERRORS, Page
from shutbox_edu.hosts.server.pages.python import contents, tickets
from shutbox_edu.hosts.server.pages.python.shared import Shared
from shutbox_edu.hosts.server.pages.static_files import TYPES
from shutbox_edu.language import phrase
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON, offered
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records.python_work import Notebooks


def confine(handler: RequestHandler) -> None:
    """A browser obeys both policies: the first names this site, and the second the paths on it.

    With no frames and no other windows, a script can borrow no other page's rights.
    """
    root = quote(handler.settings["server"].options.base_url, "/%@~") + IN_PYTHON
    # WebKit takes no path after a wildcard, and no browser takes an IPv6 address.
    hosts = (quote(handler.request.host, ":"), "*:*")
    paths = " ".join(f"{host}{root}{folder}/" for host in hosts for folder in ("api", "static"))
    made_here = "data: blob: 'unsafe-inline' 'unsafe-eval'"
    handler.set_header(
        "Content-Security-Policy",
        f"default-src 'self' {made_here}; frame-src 'none'; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'; "
        "sandbox allow-scripts allow-same-origin allow-forms allow-modals allow-downloads, "
        f"default-src {paths} {made_here}",
    )


class PythonPage(Page):
    bundle: Bundle

    async def prepare(self) -> None:
        await super().prepare()
        self._answer_call()
        learner = self.learner
        if self.server.options.classroom and not learner and not self.is_teacher:
            self.redirect(self.address("join"))
        elif tickets.is_barred(self):
            words = phrase(
                "A pupil's notebooks do not open beside the teacher's dashboard. "
                "Press Lock on the dashboard first, or use a private window."
            )
            self.say(403, phrase("Ask your teacher"), words)
        elif bundle := await self.settings["python"].bundle():
            self.bundle = bundle
            return
        else:
            words = phrase(
                "The notebooks need one download. It is under Send to, on the dashboard."
            )
            self.say(503, phrase("Ask your teacher"), words)
        raise Finish

    def place(self) -> pages.Place:
        learner, ticket = self.learner, tickets.issue(self)
        whose = f"seal {self.owner().learner} {self.owner().resets}".encode()
        visitor = pages.Visitor(
            ticket,
            seal=hmac.digest(self.server.keys.cookies.encode(), whose, "sha256").hex(),
            label=learner.label if learner else "",
            badge=ANIMALS.get(learner.picture, "") if learner else "",
            in_class=bool(learner and learner.class_id),
            home=self.address(),
        )
        return pages.Place(self.address(IN_PYTHON), "static/", self.language, visitor)

    def deliver(self, html: str) -> None:
        confine(self)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(html)

    def _answer_call(self) -> None:
        """Even if this page cannot be opened, or the pupil would be sent here again and again."""
        standing = self.server.store.journal(self.owner().learner).standing()
        if standing and self.request.path == self.address(quote(standing.sent_to)):
            self.remember("followed", repr(standing.sent_at))


class NotebookList(PythonPage):
    def get(self) -> None:
        if self.request.path != self.address(IN_PYTHON):  # Its links are relative.
            self.redirect(self.address(IN_PYTHON))
            return
        kept = Notebooks(self.server.store.database, self.owner().learner).kept
        on_offer = list(offered(self.server.options.own_lessons).values())
        self.deliver(pages.list_page(self.bundle, self.place(), on_offer, set(kept)))


class JupyterApp(PythonPage):
    def get(self, app: str) -> None:
        self.deliver(pages.app_page(self.bundle, app, self.place()))


class Opening(PythonPage):
    """By the address of its app, such as python/lessons/9."""

    def get(self, address: str) -> None:
        if found := offered(self.server.options.own_lessons).get(address):
            self.redirect(self.address(IN_PYTHON + pages.opening(found.path)))
        else:  # Not by raising, which would drop the cookie.
            self.say(404, *ERRORS[404])


class NewNotebook(PythonPage):
    """It is saved when something is first written in it."""

    def get(self) -> None:
        kept = Notebooks(self.server.store.database, self.owner().learner).kept
        self.redirect(self.address(IN_PYTHON + pages.opening(contents.untitled(kept))))


class BundleFile(RequestHandler):
    async def get(self, path: str) -> None:
        shared: Shared = self.settings["python"]
        bundle = await shared.bundle()
        if not bundle or path not in bundle.files or "Service-Worker" in self.request.headers:
            raise HTTPError(404)
        content, ending = bundle.files[path], Path(path).suffix
        confine(self)  # A worker obeys its own script's policy, not its page's.
        kind = TYPES.get(ending) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.set_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("X-Content-Type-Options", "nosniff")
        if ending != ".bin" and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        elif ending != ".bin":
            content = gzip.decompress(content)
        self.write(content)

    def compute_etag(self) -> None:
        """Not needed, and hashing every file for every pupil is slow."""
