"""Downloading a class, or one pupil, as a hand-over file."""

import asyncio
from contextlib import closing

from tornado.iostream import StreamClosedError

from shutbox_edu.classroom import hand_over
from shutbox_edu.hosts.server.pages.teacher_sheets import Download
from shutbox_edu.records import Store


class HandOver(Download):
    async def get(self, class_id: str) -> None:
        """On a thread and a connection of its own, so that the class is not kept waiting."""
        only = self.get_query_argument("pupil", "")
        with closing(await asyncio.to_thread(Store, self.server.folder)) as store:
            name, pieces = hand_over.hand_over(store, class_id, only)
            with closing(pieces):
                self.attach(name, "application/octet-stream")
                while (piece := await asyncio.to_thread(next, pieces, None)) is not None:
                    self.write(piece)
                    try:
                        await self.flush()
                    except StreamClosedError:
                        return
