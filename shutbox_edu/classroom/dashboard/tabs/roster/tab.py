"""Bringing a list in: for a "new" class, or to "import" into the one that is open."""

from collections.abc import Sequence
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, Tab
from shutbox_edu.classroom.dashboard.tabs.roster.draft import Draft, DraftView, PreviewedDraft
from shutbox_edu.classroom.rosters import importing
from shutbox_edu.engine.press import Press
from shutbox_edu.records.ages import AGES, as_age
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class RosterView:
    draft: DraftView | PreviewedDraft | None
    guests: int
    ages: Sequence[int] = tuple(AGES)


class RosterTab(Tab):
    names = ("new", "import")

    def leave(self) -> None:
        self._draft: Draft | None = None

    def draw(self, snapshot: ClassSnapshot) -> RosterView:
        return RosterView(
            self._draft.draw() if self._draft else None, snapshot.store.overview.guests()
        )

    def on_read(self, press: Press) -> None:
        into = self.desk.group(press).id if press.has("class") else None
        before, self._draft = self._draft, Draft.of(into, press)
        if before and press.flag("pasted") and isinstance(before.source, str):
            self._draft.left_out = before.left_out  # The same list, being mended.
        if self._draft.source or not press.flag("pasted"):
            self._draft.read(self.desk.store)
        else:
            self._draft = None

    def on_pick(self, press: Press) -> None:
        self._open_draft().pick(press)
        self._open_draft().read(self.desk.store)

    def on_answer(self, press: Press) -> None:
        self._open_draft().answer(press)
        self._open_draft().read(self.desk.store)

    def on_keep(self, press: Press) -> None:
        self._open_draft().keep(self.desk.store, press)

    def on_save(self, press: Press) -> None:
        draft = self._open_draft()
        if not draft.preview or press.text("preview") != draft.id:
            raise ShutboxError("The preview has changed. Check it and save again.")
        if not draft.preview.lines:
            raise ShutboxError("Tick at least one pupil.")
        age = None if draft.class_id else as_age(press.sent.get("age"))
        try:
            name = "" if draft.class_id else _class_name(press)
            if press.has("move") and press.flag("move"):
                group, news = importing.save_moving(self.desk.store, draft.preview, name)
                self._give_age(group.id, age)
                self.leave()
                self.desk.report(group, news)
                return
            group = importing.save(self.desk.lasting_store(), draft.preview, name)
        except ShutboxError:
            draft.match(self.desk.store)
            raise
        self._give_age(group.id, age)
        self._show(group.id, "pupils" if draft.class_id else "today")

    def on_nameless(self, press: Press) -> None:
        name, age = _class_name(press), as_age(press.sent.get("age"))
        group = self.desk.lasting_store().people.add_class(name, nameless=True)
        self._give_age(group.id, age)
        self._show(group.id, "today")

    def _give_age(self, class_id: str, age: int | None) -> None:
        if age is not None:
            self.desk.store.people.set_class_age(class_id, age)

    def _open_draft(self) -> Draft:
        if self._draft is None:
            raise ShutboxError("Paste the names, or choose the file, again.")
        return self._draft

    def _show(self, class_id: str, tab: str) -> None:
        self.leave()
        self.desk.choose(class_id)
        self.desk.place["tab"] = tab


def _class_name(press: Press) -> str:
    if not (name := press.text("name").strip()):
        raise ShutboxError("Give the class a name, such as 2B.")
    return name
