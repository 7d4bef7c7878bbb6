"""Taking in a colleague's file. It comes in pieces and is read in steps, so no press is long."""

import time
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass

from shutbox_edu.classroom import hand_over
from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, Tab
from shutbox_edu.engine.press import Press
from shutbox_edu.records import Store
from shutbox_edu.records.handover import file_fields, importing
from shutbox_edu.records.handover.file_reader import TOO_BIG, HandOverFile
from shutbox_edu.records.people import MOST_PUPILS
from shutbox_edu.rules.errors import ShutboxError

PIECE = 2**19  # Bytes. Even poor Wi-Fi carries one before the page gives the line up.
STEP = 0.5  # Seconds of reading, after which the page is told how far it has got.
AGAIN = "The file did not arrive whole. Choose it again."


@dataclass
class Contents:
    about: str
    lines: list[str]
    pupils: int
    needs_class: bool  # Somebody in it is not yet in the class that they will be in.
    deleted: int
    home: str  # The id of the class here that the file is of.
    name: str  # For a new class.
    changes: list[tuple[str, str]]  # A pupil who is here already, and what is new of them.
    doubles: list[hand_over.PossibleDuplicate]


@dataclass
class TakeInView:
    piece: int
    received: int
    contents: Contents | None
    compared: int | None  # How many pupils have been, until the preview is whole.
    read: int | None  # How many pupils have been read, once taking in has begun.
    classes: list[tuple[str, str]]


class TakeInTab(Tab):
    names = ("take-in",)

    def __init__(self, desk: Desk) -> None:
        self._store: Store | None = None
        self._taking: importing.Importer | None = None
        super().__init__(desk)

    def leave(self) -> None:
        self._data = bytearray()
        self._incoming: HandOverFile | None = None
        self._previews: Iterator[importing.PupilPreview | None] | None = None
        self._changes: list[tuple[str, str]] = []
        self._compared = 0
        self._stop()

    def draw(self, snapshot: ClassSnapshot) -> TakeInView:
        people, contents = snapshot.store.people, None
        plan = self._incoming and importing.plan(people, self._incoming)
        home = plan.home if plan else None
        if self._incoming and plan:
            contents = Contents(
                about=hand_over.about_file(self._incoming),
                lines=hand_over.before_taking(plan),
                pupils=len(self._incoming.pupils),
                needs_class=bool(plan.new or plan.following),
                deleted=len(plan.deleted),
                home=home.id if home else "",
                name=importing.free_name(people, self._incoming.group["name"]),
                changes=self._changes,
                doubles=hand_over.doubles_in(people, plan),
            )
        classes = [(g.id, g.name) for g in people.classes() if not g.nameless or g == home]
        read = self._read if self._taking else None
        compared = self._compared if self._previews else None
        return TakeInView(PIECE, len(self._data), contents, compared, read, classes)

    def on_piece(self, press: Press) -> None:
        start, size = press.number("start", 0, 2**53), press.number("size", 0, 2**53)
        if start == 0:
            self.leave()
        if size > file_fields.MOST_BYTES:
            raise ShutboxError(TOO_BIG)
        try:
            piece = b64decode(press.text("data", 2 * PIECE), validate=True)
        except ValueError:
            raise ShutboxError(AGAIN) from None
        if start != len(self._data) or start + len(piece) != min(size, start + PIECE):
            raise ShutboxError(AGAIN)
        self._data += piece
        if len(self._data) == size:
            data, self._data = bytes(self._data), bytearray()
            incoming = HandOverFile(data)
            importing.plan(
                self.desk.store.people, incoming
            )  # It may refuse, which drawing must not.
            self._incoming, self._previews = (
                incoming,
                importing.previews(self.desk.store.people, incoming),
            )
            self.on_compare_on(press)

    def on_compare_on(self, _press: Press) -> None:
        began = time.monotonic()
        try:
            for coming in self._previews or ():
                self._compared += 1
                if coming and (words := hand_over.about_pupil(coming)):
                    self._changes.append((coming.pupil.label, words))
                if time.monotonic() - began >= STEP:
                    return
        except BaseException:
            self.leave()
            raise
        self._previews = None

    def on_take_in(self, press: Press) -> None:
        if not self._incoming:
            raise ShutboxError(AGAIN)
        into = self.desk.target(press) if press.has("to") or press.has("name") else None
        deleted_too, same = press.flag("deleted"), self._same(press, self._incoming)
        self._stop()
        self._store = Store(self.desk.folder)
        self._taking = importing.Importer(
            self._store.people, self._incoming, into, deleted_too, same
        )
        self.on_read_on(press)

    def on_read_on(self, _press: Press) -> None:
        incoming, under_way = self._incoming, self._taking
        if not incoming or not under_way:
            raise ShutboxError(AGAIN)
        try:
            began = time.monotonic()
            for self._read in under_way.steps:
                if time.monotonic() - began >= STEP:
                    return
            taken = under_way.finish()
        except BaseException:
            self._stop()
            raise
        self.leave()
        self.desk.report(taken.group, hand_over.after_taking(incoming, taken))

    def _same(self, press: Press, incoming: HandOverFile) -> dict[str, str]:
        """The pairs that the teacher has ticked, each named by the pupil here."""
        people = self.desk.store.people
        offered = {
            double.ours: double
            for double in hand_over.doubles_in(people, importing.plan(people, incoming))
        }
        ticked = (
            [part.text("id") for part in press.parts("same", MOST_PUPILS)]
            if press.has("same")
            else []
        )
        if not offered.keys() >= set(ticked):
            raise ShutboxError(importing.CHANGED)
        return {offered[each].theirs: each for each in ticked}

    def _stop(self) -> None:
        if self._store:
            self._store.close()
        self._store, self._taking, self._read = None, None, 0
