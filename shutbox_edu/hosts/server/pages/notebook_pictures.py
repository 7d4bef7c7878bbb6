"""The pictures beside a teacher's notebook. A file is served only if a pupil's cell names it."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import mistune
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.pages import markdown_cells
from shutbox_edu.hosts.server.pages.page import Page
from shutbox_edu.lessons.notebooks import catalogue, syntax
from shutbox_edu.rules.errors import ShutboxError

TYPES = {name: f"image/{name}" for name in ("png", "jpeg", "gif", "webp", "avif", "bmp")}
TYPES |= {"jpg": "image/jpeg", "svg": "image/svg+xml"}
ADDRESS = rf"(.+\.(?i:{'|'.join(TYPES)}))"
# An SVG opened by itself is a page, and this lets it run and fetch nothing.
POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"

_NUMBER = "SHUTBOXNUMBER"  # Stands for the {n} of f"die-{n}.png".
_LINK = re.compile(
    r"""<!--.*?-->|\b(?:src|href)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))"""
    r"""|\burl\(["']?([^"')]*)""",
    re.DOTALL | re.IGNORECASE,
)


class Picture(Page):
    async def get(self, address: str) -> None:
        path = self._find(address)
        status = path.stat()
        self.set_header("Content-Type", TYPES[address.rpartition(".")[2].lower()])
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("Cache-Control", "private, no-cache")
        self.set_header("Vary", "Referer")
        self.set_header("Etag", f'"{status.st_ino}-{status.st_mtime_ns}-{status.st_size}"')
        if self.check_etag_header():
            self.set_status(304)
            return
        with path.open("rb") as file, suppress(StreamClosedError):
            while piece := file.read(256 * 1024):
                self.write(piece)
                await self.flush()

    def _find(self, address: str) -> Path:
        """Notebooks in two folders may use one name, so the page that is asking comes first."""
        folder = self.server.options.own_lessons
        asking = unquote(urlsplit(self.request.headers.get("Referer", "")).path)
        pages = catalogue.own_notebooks(folder)
        own = [page for page in pages if self.address(page.address) == asking.rstrip("/")]
        start = posixpath.dirname(asking) if own else self.address("mine")
        name = posixpath.relpath(self.address(address), start)
        for page in own or pages:
            with suppress(ShutboxError, OSError, ValueError):
                if folder and _names(page.path, name):
                    path = (page.path.parent / name).resolve()
                    inside = path.relative_to(folder.resolve())
                    hidden = any(part.startswith(".") for part in inside.parts)
                    picture = path.suffix[1:].lower() in TYPES and path.is_file()
                    if picture and not hidden and path.stat().st_size <= limits.PICTURE_BYTES:
                        return path
        raise HTTPError(404)


def _names(notebook: Path, name: str) -> bool:
    """Whether the notebook's app names that picture."""
    if catalogue.is_one_screen(notebook):
        return False
    shown: set[str] = set()
    kept_back = ""
    for cell in catalogue.read(notebook)["cells"]:
        if catalogue.tags(cell) & catalogue.NOT_IN_APPS:
            kept_back += unquote(catalogue.source(cell)).casefold()
        else:
            shown |= _named(str(cell["cell_type"]), catalogue.source(cell))
    numbered = (re.escape(each).replace(_NUMBER, r"\d+") for each in shown if _NUMBER in each)
    return name in shown or (
        any(re.fullmatch(pattern, name) for pattern in numbered)
        and posixpath.basename(name).casefold() not in kept_back
    )


@lru_cache(maxsize=2000)
def _named(kind: str, source: str) -> frozenset[str]:
    links: list[str] = []
    if kind == "markdown":
        links += _links(markdown_cells.prepared(source))
    elif kind == "code":
        if source.startswith(("%%html", "%%HTML", "%%markdown")):
            links += _links(source)
        for text in syntax.strings(source, _NUMBER):
            links += [text, *_links(text)]
    paths = (unquote(re.split(r"[?#]", link)[0].strip()) for link in links)
    return frozenset(posixpath.normpath(path) for path in paths if re.fullmatch(ADDRESS, path))


def _links(text: str) -> Iterator[str]:
    if "<" in text or "]" in text:
        # Indented HTML would be taken for a block of code.
        html = str(mistune.html(re.sub(r"(?m)^[ \t]+(?=<)", "", text)))
        for found in _LINK.finditer(markdown_cells.finished(html)):
            yield unescape(next(filter(None, found.groups()), ""))
