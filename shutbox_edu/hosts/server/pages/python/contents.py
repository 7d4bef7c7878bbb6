"""The part of Jupyter's contents API that notebooks need, over one pupil's own.

A pupil's files are the notebooks on offer, with their saved copies laid over them.
"""

import json
import re
from base64 import b64decode
from collections.abc import Container
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import PurePosixPath

from tornado.web import HTTPError, stream_request_body

from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.pages.python.tickets import Ticketed
from shutbox_edu.lessons.notebooks.for_browsers import KERNEL, offered
from shutbox_edu.records import Store
from shutbox_edu.records.python_work import ENDING, Notebooks, is_notebook, version
from shutbox_edu.rules.errors import ShutboxError

_UNTITLED = re.compile(r"My notebook \d{1,4}\.ipynb")
_NAME = re.compile(r"[^./\\\x00-\x1f\ud800-\udfff][^/\\\x00-\x1f\ud800-\udfff]{0,120}\.ipynb")
_BEGAN = datetime.now(UTC).timestamp()  # The date of whatever has never been saved.
ONLY_NOTEBOOKS = "Only notebooks can be kept here, in the folders that are here already."


def untitled(taken: Container[str], folder: str = "") -> str:
    paths = (f"{folder}/My notebook {number}{ENDING}".lstrip("/") for number in count(1))
    return next(path for path in paths if path not in taken)


class Files:
    def __init__(self, handler: Ticketed, store: Store) -> None:
        self.own = Notebooks(store.database, handler.holder.learner)
        on_offer = offered(handler.server.options.own_lessons).values()
        self.offered = {each.path: each for each in on_offer}
        self.paths = self.offered.keys() | self.own.kept.keys()
        self._folders = {str(each) for path in self.paths for each in PurePosixPath(path).parents}

    def notebook(self, path: str) -> Json:
        if kept := self.own.kept.get(path):
            return kept.notebook
        if path in self.offered:
            return self.offered[path].copy()
        if _UNTITLED.fullmatch(path):
            return _blank()
        raise HTTPError(404)

    def model(self, path: str, content: bool = False) -> Json:
        kept, is_folder = self.own.kept.get(path), (path or ".") in self._folders
        time = datetime.fromtimestamp(kept.at if kept else _BEGAN, UTC).isoformat()
        model: Json = {
            "name": path.rpartition("/")[2],
            "path": path,
            "type": "directory" if is_folder else "notebook",
            "writable": True,
            "created": time,
            "last_modified": time,
            "size": len(kept.text) if kept else None,
            "mimetype": None,
            "format": "json" if content else None,
            "content": None,
            "hash": "same",  # So Jupyter never asks which copy to lose. Saving keeps both.
            "hash_algorithm": "none",
        }
        if content and is_folder:
            inside = (self.paths | self._folders) - {"."}
            mine = sorted(each for each in inside if each.rpartition("/")[0] == path)
            model["content"] = [self.model(each) for each in mine]
        elif content:
            model["content"] = self.notebook(path)
            model["version"] = version(model["content"])
        elif not (is_folder or path in self.paths or _UNTITLED.fullmatch(path)):
            raise HTTPError(404)
        return model

    def is_untouched(self, path: str, notebook: Json) -> bool:
        """Jupyter saves a notebook that was only opened. Unkept, it follows the teacher's edits."""
        if path in self.own.kept or not (path in self.offered or _UNTITLED.fullmatch(path)):
            return False
        ran = any(cell.get("execution_count") for cell in notebook["cells"])
        return not ran and version(notebook) == version(self.notebook(path))

    def usable(self, path: object) -> str:
        folder, _, name = str(path).rpartition("/")
        if not (_NAME.fullmatch(name) and (folder or ".") in self._folders and folder != "."):
            raise ShutboxError(
                f"{ONLY_NOTEBOOKS} A name ends in {ENDING}, and is under 120 letters."
            )
        return f"{folder}/{name}".lstrip("/")


@stream_request_body
class Contents(Ticketed):
    @property
    def may_come_late(self) -> bool:
        """Saving, and the look that Jupyter takes first. They show nothing that was written."""
        method, content = self.request.method, self.get_query_argument("content", "1")
        return method == "PUT" or (method == "GET" and content == "0")

    async def prepare(self) -> None:
        self._body = bytearray()
        self.request.connection.set_max_body_size(limits.NOTEBOOK_BYTES)  # type: ignore[union-attr]
        await super().prepare()

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    def get(self, path: str) -> None:
        content = self.get_query_argument("content", "1") != "0"
        self.finish(Files(self, self.server.store).model(path.strip("/"), content))

    async def put(self, path: str) -> None:
        sent = self.sent(bytes(self._body))
        notebook = _as_notebook(sent)

        def save(store: Store) -> Json:
            files, crossed = Files(self, store), False
            if not files.is_untouched(path, notebook):
                crossed = files.own.save(files.usable(path), notebook, sent.get("since"))
            return self._model(store, path) | {"version": version(notebook), "other_copy": crossed}

        self.finish(await self.writing(save))

    async def post(self, folder: str) -> None:
        """A new notebook, or a copy of one."""
        sent = self.sent(bytes(self._body))
        if "copy_from" not in sent and sent.get("type") != "notebook":
            raise ShutboxError(ONLY_NOTEBOOKS)

        def make(store: Store) -> Json:
            files, source = Files(self, store), str(sent.get("copy_from", "")).strip("/")
            path = files.usable(untitled(files.paths, folder.strip("/")))
            files.own.save(path, files.notebook(source) if source else _blank())
            return self._model(store, path)

        self.set_status(201)
        self.finish(await self.writing(make))

    async def patch(self, path: str) -> None:
        wanted = self.sent(bytes(self._body)).get("path")

        def rename(store: Store) -> Json:
            files = Files(self, store)
            if path in files.offered:
                raise ShutboxError(
                    "This notebook keeps its name, so that its lesson can find it. "
                    "Duplicate it, and rename the copy."
                )
            if (to := files.usable(wanted)) in files.paths:
                raise ShutboxError("You have a notebook with that name. Choose another.")
            files.own.rename(path, to, files.notebook(path))
            return self._model(store, to)

        self.finish(await self.writing(rename))

    async def delete(self, path: str) -> None:
        """Deleting a copy of a notebook that is on offer leaves a fresh one."""

        def delete(store: Store) -> None:
            if path in (own := Files(self, store).own).kept:
                own.delete(path)

        await self.writing(delete)
        self.set_status(204)

    def _model(self, store: Store, path: str) -> Json:
        return Files(self, store).model(path.strip("/"))


class Checkpoints(Ticketed):
    """Jupyter wants one for every notebook that it opens. Only the latest save is kept."""

    may_come_late = True

    def get(self) -> None:
        self.set_header("Content-Type", "application/json")
        self.finish('[{"id": "latest", "last_modified": "1970-01-01T00:00:00Z"}]')

    def post(self) -> None:
        self.set_status(201)
        self.finish({"id": "latest", "last_modified": "1970-01-01T00:00:00Z"})


def _blank() -> Json:
    cell: Json = {"id": "first", "cell_type": "code", "metadata": {}, "outputs": []}
    cell |= {"execution_count": None, "source": "import shutbox_edu as sb"}
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": KERNEL}, "cells": [cell]}


def _as_notebook(sent: Json) -> Json:
    """Jupyter sends a file that is uploaded in base 64."""
    content = sent.get("content")
    if sent.get("format") == "base64":
        with suppress(ValueError, TypeError, RecursionError):
            content = json.loads(b64decode(sent["content"]))
    if not isinstance(content, dict) or not is_notebook(content):
        raise ShutboxError(f"That is not a notebook, or is a very large one. {ONLY_NOTEBOOKS}")
    return content
