"""Patterns after "python"."""

from tornado.web import RequestHandler

from shutbox_edu.hosts.lite.bundle import APPS
from shutbox_edu.hosts.server.pages.python import classwork, contents, pages

ROUTES: list[tuple[str, type[RequestHandler]]] = [
    (r"(?:/|/index\.html)?", pages.NotebookList),
    (rf"/({'|'.join(APPS)})(?:/|/index\.html)?", pages.JupyterApp),
    ("/new", pages.NewNotebook),
    ("/static/(.+)", pages.BundleFile),
    ("/api/contents/.+/checkpoints", contents.Checkpoints),
    ("/api/contents/?(.*)", contents.Contents),
    ("/api/call/(.*)", classwork.Heartbeat),
    ("/api/lesson/(.+)", classwork.Steps),
    ("/api/check/(.*)", classwork.Check),
    ("/api/enter/(.*)", classwork.Enter),
    (r"/(\w+|(?:lessons|mine)/[^/.]+)/?", pages.Opening),
]
