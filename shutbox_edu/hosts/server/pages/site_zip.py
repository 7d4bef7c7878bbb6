"""Making the static site as a zip, then downloading it."""

from tornado.web import HTTPError

from shutbox_edu.hosts import website
from shutbox_edu.hosts.server.pages.apart import in_own_process
from shutbox_edu.hosts.server.pages.teacher_sheets import Download
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.errors import ShutboxError

NAME = "shut-the-box-site.zip"


class SiteZip(Download):
    async def post(self) -> None:
        making, python = self.server.scratch / new_id(), bool(self.get_body_argument("python", ""))
        wanted = (making, self.server.options.own_lessons, python)
        try:
            left_out = await in_own_process("One of your lessons", website.write_zip, *wanted)
        except ShutboxError as refusal:
            self.finish({"problem": str(refusal)})
        else:
            making.replace(self.server.scratch / NAME)
            self.finish({"leftOut": left_out})

    async def get(self) -> None:
        if not (path := self.server.scratch / NAME).exists():
            raise HTTPError(404)
        self.attach(NAME, "application/zip")
        await self.send(path)
