"""The dashboard's orders to the program itself. Each is a form, sent from this computer."""

import asyncio
from dataclasses import replace
from urllib.parse import quote

from tornado.web import HTTPError

from shutbox_edu.hosts.desktop import companions, shortcut
from shutbox_edu.hosts.desktop.plain_pages import plain_page
from shutbox_edu.hosts.server.pages.teacher import TeacherPage
from shutbox_edu.lessons.notebooks.copies import copy_notebooks
from shutbox_edu.rules.errors import ShutboxError

ELSEWHERE = "That can be done only on the laptop that is running Shut the Box."


class LaptopOrder(TeacherPage):
    """A form sent to /teacher/laptop/stop calls `_order_stop`."""

    async def post(self, name: str) -> None:
        if not (obey := getattr(self, f"_order_{name}", None)):
            raise HTTPError(404)
        try:
            self._check_place()
            await obey()
        except ShutboxError as refusal:
            await self._refuse(refusal)

    async def get(self, name: str) -> None:
        """A companion's tab waits here until it has started."""
        if not (companion := self.server.program.companions.get(name)):
            self.redirect(self.address("teacher"))
            return
        try:
            self._check_place()
            words = f"{companion.title} is opening."
            await self._notice("One moment…", words, waiting=True, go_to=companion.link())
        except ShutboxError as refusal:
            await self._refuse(refusal)

    async def _order_open(self) -> None:
        self._switch(classroom=True)

    async def _order_shut(self) -> None:
        self._switch(classroom=False)

    async def _order_stop(self) -> None:
        if self.server.options.demo:
            await self._notice("The demo has stopped", "You can close this tab.")
        else:
            words = "All the work is saved. Close this tab, and next time start as you did today."
            await self._notice("Shut the Box has stopped", words)
        self.server.stopping.set()

    async def _order_restore(self) -> None:
        if self.server.options.demo:
            raise ShutboxError("The demo keeps nothing, so it has no backups.")
        rescue = self.server.program.expecting_teacher()
        await self._notice("One moment…", "Finding the backups.", go_to=rescue.url)
        self.server.restoring = True
        self.server.stopping.set()

    async def _order_demo(self) -> None:
        self._accompany("demo", companions.DEMO)

    async def _order_lab(self) -> None:
        if not (folder := self.server.options.own_lessons):
            raise ShutboxError("The demo has no lessons of your own.")
        await asyncio.to_thread(copy_notebooks, folder, for_teacher=True)
        self._accompany("lab", [*companions.jupyterlab(folder), "--no-browser"])

    async def _order_shortcut(self) -> None:
        shortcut.put_on_desktop()
        words = "Double-click it to start Shut the Box, or to come back to the dashboard."
        await self._notice("The icon is on the desktop", words, back=self._place)

    def _switch(self, classroom: bool) -> None:
        server = self.server
        if not server.options.switchable:
            raise ShutboxError("This Shut the Box was started on a fixed address.")
        if classroom != server.options.classroom:
            (server.gate.open if classroom else server.gate.shut)()
            server.options = replace(server.options, classroom=classroom)
            for lease in list(self.lender.leases):  # Each page was told which it was.
                self.lender.end(lease)
        self.redirect(self._place, status=303)

    def _accompany(self, name: str, command: list[str]) -> None:
        self.server.program.companions[name].start(command)
        self.redirect(self.request.path, status=303)

    def _check_place(self) -> None:
        if not self.on_laptop:
            raise ShutboxError(ELSEWHERE)

    @property
    def _place(self) -> str:
        """In the dashboard, where the order was given."""
        return self.address("teacher#") + quote(self.get_body_argument("place", ""), "=&%+")

    async def _refuse(self, refusal: ShutboxError) -> None:
        self.set_status(409)
        await self._notice("That did not work", str(refusal), back=self._place)

    async def _notice(self, title: str, words: str, **onward: object) -> None:
        """It can `go_to` an address, reload while it is `waiting`, or have a button `back`."""
        await self.finish(plain_page("notice.html", title=title, words=words, **onward))
