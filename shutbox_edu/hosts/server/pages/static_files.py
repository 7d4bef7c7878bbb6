"""Fonts and Voila's scripts: compressed once, under an address that changes when they do."""

import gzip
import hashlib
import mimetypes
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

from shutbox_edu.engine.fonts import FONTS

# Windows' registry can be wrong about these, and a browser refuses a mislabelled script.
TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
_SCRIPT_PACKAGES = ("voila", "anywidget", "jupyterlab_widgets")
_PLAIN_PATH = re.compile(r"[\w@-][\w@.-]*(/[\w@-][\w@.-]*)*")  # No "..", drive or backslash.


class Files:
    """Addresses are fonts/..., voila/..., ext/... and themes/..."""

    def __init__(
        self, base_url: str, voila: Sequence[str], extensions: Sequence[str], themes: Sequence[str]
    ) -> None:
        self._roots = {"voila": voila, "ext": extensions, "themes": themes}
        self._roots["fonts"] = [str(FONTS)]
        self._cache: dict[str, tuple[bytes, bytes]] = {}
        digest = hashlib.sha256(" ".join(map(version, _SCRIPT_PACKAGES)).encode())
        for path in sorted(FONTS.iterdir()):
            digest.update(path.read_bytes())
        self.url = f"{base_url}static/{digest.hexdigest()[:10]}/"

    def get(self, address: str) -> tuple[bytes, bytes]:
        """The file, and the same gzipped."""
        if address not in self._cache:
            content = self._read(address)
            self._cache[address] = content, gzip.compress(content, 6)
        return self._cache[address]

    def _read(self, address: str) -> bytes:
        root, _, name = address.partition("/")
        if _PLAIN_PATH.fullmatch(name):
            for path in (Path(folder, name) for folder in self._roots.get(root, ())):
                if path.is_file():
                    return path.read_bytes()
        raise HTTPError(404)


class Static(RequestHandler):
    def get(self, address: str) -> None:
        files: Files = self.settings["files"]
        content, packed = files.get(address)
        kind = TYPES.get(Path(address).suffix) or mimetypes.guess_type(address)[0] or "text/plain"
        self.set_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        current = self.request.path.startswith(files.url)
        self.set_header("Cache-Control", "max-age=31536000, immutable" if current else "no-store")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("X-Content-Type-Options", "nosniff")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = packed
        self.write(content)

    def compute_etag(self) -> None:
        """Not needed, and hashing every file for every pupil is slow."""
