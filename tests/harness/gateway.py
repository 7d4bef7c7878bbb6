"""A browser's only way out: an HTTP proxy that reaches loopback, and nothing else.

It puts scripts ahead of each page's own, which WebKit's driver has no other way to do.
"""

import re
import select
import socket
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.harness.browser import SCHOOL_HOST

HOP_BY_HOP = {"connection", "content-length", "proxy-connection", "transfer-encoding"}


class Gateway(ThreadingHTTPServer):
    """`faults` gathers what the pages report. `scripts` are names of files beside this one."""

    def __init__(self, *scripts):
        super().__init__(("127.0.0.1", 0), Relay)
        self.port, self.faults = self.server_address[1], []
        self.script = b"".join(Path(__file__).with_name(name).read_bytes() for name in scripts)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(ConnectionError):  # A page that is left drops its requests.
            super().handle()

    def log_message(self, *_):
        pass

    def do_CONNECT(self):
        address = urlsplit(f"//{self.path}")
        if address.hostname != SCHOOL_HOST:
            return self.send_error(403)
        with socket.create_connection(("127.0.0.1", address.port)) as server:
            self.send_response(200)
            self.end_headers()
            self.tunnel(server)

    def do_GET(self):
        address = urlsplit(self.path)
        if address.hostname != SCHOOL_HOST:
            return self.send_error(403)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if address.path == "/python/api/fault":
            self.server.faults.append(body.decode())
            return self.reply(200, [], b"")
        path = self.path.split(address.netloc, 1)[1]
        if "Upgrade" in self.headers:
            with socket.create_connection(("127.0.0.1", address.port)) as server:
                lines = [f"GET {path} HTTP/1.1", *map(": ".join, self.headers.items()), "", ""]
                server.sendall("\r\n".join(lines).encode())
                return self.tunnel(server)
        if "text/html" in self.headers.get("Accept", ""):
            del self.headers["Accept-Encoding"]
        with closing(HTTPConnection("127.0.0.1", address.port)) as server:
            server.request(self.command, path, body or None, dict(self.headers))
            answer = server.getresponse()
            content = answer.read()
        if "text/html" in answer.getheader("Content-Type", ""):
            script = b"<script>" + self.server.script + b"</script>"
            content = re.sub(rb"<meta charset.*?>", lambda tag: tag[0] + script, content, count=1)
        self.reply(answer.status, answer.getheaders(), content)

    do_HEAD = do_POST = do_PUT = do_GET

    def reply(self, status, headers, content):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in HOP_BY_HOP:
                self.send_header(name, value)
        self.send_header("Content-Length", len(content))
        self.end_headers()
        self.wfile.write(content)

    def tunnel(self, server):
        self.close_connection = True
        other = {server: self.connection, self.connection: server}
        while True:
            for end in select.select(list(other), [], [])[0]:
                if not (data := end.recv(65536)):
                    return
                other[end].sendall(data)
