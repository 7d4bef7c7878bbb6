"""What a notebook's page and its Python tell the class, and hear from it."""

import json
import time
from functools import partial
from typing import Literal, TypedDict
from weakref import WeakKeyDictionary
from zlib import crc32

from tornado.web import HTTPError

from shutbox_edu.classroom.python_work import handing_in
from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels.leases import Full, Lease, Looping
from shutbox_edu.hosts.server.kernels.shared.line import Gone
from shutbox_edu.hosts.server.pages.apps import kernel_for, notebook_for
from shutbox_edu.hosts.server.pages.python.tickets import Ticketed
from shutbox_edu.language.languages import is_teachers_own
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON, Offered, offered
from shutbox_edu.rules.errors import ShutboxError

NO_STEPS: Json = {"names": [], "page": {}, "cells": {}}


class Call(TypedDict):
    go: str
    pause: Literal["", "covered", "in view"]
    brought: float  # When the class was brought to a step of this lesson, if it was.


class Heartbeat(Ticketed):
    def get(self, address: str) -> None:
        """`address` is that of the notebook on show, if it is one of the class's."""
        standing = self.server.store.journal(self.holder.learner).standing()
        assert standing
        self.lender.seen(self.children, address or IN_PYTHON)
        page = standing.summons(float(self.recall("followed") or 0), time.time())
        brought = page == address and standing.sent_at == standing.pace.brought_at
        if page and (brought or page == IN_PYTHON + address):  # They are there already.
            self.remember("followed", repr(standing.sent_at))
            page = ""
        pause: Literal["covered", "in view"] = "in view" if standing.in_view else "covered"
        pace = standing.pace
        call = Call(
            go=page and self.address(page),
            pause=pause if standing.paused else "",
            brought=pace.brought_at if pace.brought and pace.activity == address else 0,
        )
        self.finish({**call})


class OfNotebook(Ticketed):
    def notebook(self, address: str) -> Offered | None:
        own = self.server.options.own_lessons if is_teachers_own(address) else None
        return offered(own).get(address)


class Check(OfNotebook):
    async def post(self, address: str) -> None:
        sent = self.sent()
        notebook = self.notebook(address)
        if notebook and not sent.get("resuming") and (report := handing_in.report(notebook, sent)):
            children = self.children
            await self.writing(lambda store: handing_in.keep(store, children, address, report))
        self.finish({})


class Enter(OfNotebook):
    async def post(self, address: str) -> None:
        about = self.holder.learner, self.sent(), self.notebook(address)
        self.finish(vars(await self.writing(lambda store: handing_in.enter(store, *about))))


class Steps(OfNotebook):
    """The notebook's lesson, in the same kernel as its app. See lessons/spread.py."""

    async def post(self, address: str) -> None:
        sent = self.sent()
        match sent:
            case {"show": list(names), "have": dict(have)} if all(type(n) is str for n in names):
                try:
                    view = await self._view(address, names, sent.get("press"))
                except Full:
                    raise ShutboxError(
                        "Lots of people are playing. Wait, then try again."
                    ) from None
                except (Gone, Looping, OSError):
                    raise ShutboxError("The lesson is not ready. Wait, then try again.") from None
                cells = {n: c for n, c in view["cells"].items() if have.get(n) != c["stamp"]}
                self.finish(view | {"cells": cells})
            case _:
                raise HTTPError(400)

    async def _view(self, address: str, names: list[str], press: object) -> Json:
        if self.shared.presses.wait(self.holder.learner):
            raise HTTPError(429)
        self.shared.presses.spend(self.holder.learner)
        if not (lease := await self._lease(address)) or not lease.shared:
            return NO_STEPS
        lease.hear(limits.DROPPED)
        view = self.shared.views[lease]
        if set(view["names"]).intersection(names) - view["cells"].keys():
            await lease.shared.tell(lease.id, {"do": "show", "names": names})
        if isinstance(press, dict):
            await lease.shared.tell(lease.id, press)
        return self.shared.views[lease]

    async def _lease(self, address: str) -> Lease | None:
        """One that has lapsed, or was lost in a restart, is opened again unnoticed."""
        async with self.shared.opening[self.holder.browser]:
            wanted = self.holder, self.children, IN_PYTHON + address
            for lease in self.lender.leases:
                if (lease.owner, lease.children, lease.page) == wanted:
                    return lease
            notebook = self.notebook(address)
            return await self._open(notebook) if notebook and notebook.has_lesson else None

    async def _open(self, notebook: Offered) -> Lease | None:
        page = notebook.page
        lease = self.lender.share(self.holder, IN_PYTHON + page.address, kernel_for(page))
        assert lease.shared
        lease.partners = list(self.children[1:])
        seat = self.seat_at(page.address) | {"spread": True}
        note = partial(_note, self.shared.views, lease)
        report = await lease.shared.open(lease.id, notebook_for(page, seat), note)
        if "fault" not in report and lease not in self.shared.views:
            note({"state": report["shown"]})
        if lease in self.shared.views:
            return lease
        self.lender.end(lease)  # It shows no lesson. The pupil's own Python will say why.
        return None


def _note(views: WeakKeyDictionary[Lease, Json], lease: Lease, sent: Json) -> None:
    """Each cell is stamped, so that a notebook is sent only those that have changed."""
    if "cells" in (view := sent.get("state", {}).get("view") or {}):
        for cell in view["cells"].values():
            cell["stamp"] = crc32(json.dumps(cell).encode())
        views[lease] = view
