"""The dashboard's Help: the manual's pages and pictures."""

from tornado.web import HTTPError

from shutbox_edu.hosts.desktop import manual
from shutbox_edu.hosts.server.pages.teacher import TeacherPage


class Help(TeacherPage):
    def get(self, address: str) -> None:
        root = self.address("teacher/help/")
        if not address:
            self.redirect(root + manual.GUIDE)
        elif not (path := manual.file_at(address)):
            raise HTTPError(404)
        elif path.suffix == ".md":
            self.finish(manual.page(path, root))
        else:
            kind = "image/jpeg" if path.suffix == ".jpg" else "text/plain; charset=utf-8"
            self.set_header("Content-Type", kind)
            self.finish(path.read_bytes())
