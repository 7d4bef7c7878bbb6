"""Serving that page, to this computer alone. It needs nothing of Jupyter's, which may be broken."""

import hmac
import secrets
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs

from shutbox_edu.hosts.desktop.plain_pages import HEADERS
from shutbox_edu.hosts.desktop.rescue.repairs import Repairs
from shutbox_edu.hosts.desktop.rescue.visit import Visit
from shutbox_edu.records.data_file import explained
from shutbox_edu.rules.errors import ShutboxError

LARGEST_BACKUP = 4 * 10**9  # Bytes. A school's year is under a tenth of that.
LARGEST_FORM = 4096
PIECE = 2**20


class RescueServer(ThreadingHTTPServer):
    def __init__(self, folder: Callable[[], Path]) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.secret = f"/{secrets.token_hex(16)}/"
        self.url = f"http://127.0.0.1:{self.server_address[1]}{self.secret}"
        self.visit = Visit(folder)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_bind(self) -> None:
        """HTTPServer's would look up our name, which poor Wi-Fi makes slow."""
        TCPServer.server_bind(self)

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    server: RescueServer
    timeout = 60

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        if not (known := hmac.compare_digest(self.path.encode(), self.server.secret.encode())):
            self.send_error(404)
        return known

    def do_GET(self) -> None:
        with self.server.visit.one_at_a_time:
            content = self.server.visit.page().encode()
        self.send_response(200)
        for name, value in (HEADERS | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self) -> None:
        form = parse_qs(self.rfile.read(min(self._size, LARGEST_FORM)).decode(errors="replace"))
        with self.server.visit.one_at_a_time:
            self.server.visit.answer(*(form.get(name, [""])[0] for name in ("do", "backup")))
            self.do_GET()

    def do_PUT(self) -> None:
        with self.server.visit.one_at_a_time:
            self.server.visit.repair(self._restore_sent)
            self.do_GET()

    def log_message(self, *_arguments: object) -> None:
        """The address is a secret."""

    @property
    def _size(self) -> int:
        length = self.headers.get("Content-Length", "")
        return int(length) if length.isdecimal() else 0

    def _restore_sent(self, repairs: Repairs) -> str:
        if (left := self._size) > LARGEST_BACKUP:
            raise ShutboxError("That file is over 4 GB, so it is not a backup. Choose another.")
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder, "backup.db")
            with explained(path), path.open("wb") as file:
                while left and (piece := self.rfile.read(min(left, PIECE))):
                    left -= file.write(piece)
            return repairs.restore(path, "The file that you chose")
