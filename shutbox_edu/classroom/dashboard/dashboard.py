"""The teacher's dashboard: which class and tab are open, and what each press does."""

from datetime import date
from pathlib import Path

from shutbox_edu.classroom import presence
from shutbox_edu.classroom.dashboard import results as teacher_lessons
from shutbox_edu.classroom.dashboard import tab as teacher_tabs
from shutbox_edu.classroom.dashboard.destinations import Pages
from shutbox_edu.classroom.dashboard.tab import Look
from shutbox_edu.classroom.dashboard.tabs.roster.draft import Draft
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.export import AT_HOME
from shutbox_edu.classroom.rosters import importing
from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Screen
from shutbox_edu.hosts import seat as seats
from shutbox_edu.records import Store, data_folder
from shutbox_edu.records.people import Group, Learner
from shutbox_edu.rules.errors import ShutboxError
from shutbox_edu.sums.facts import LEVELS

HOME = "home"  # Stands for the home profiles where a class's id would.
TABS = {
    "today": teacher_tabs.today,
    "sums": teacher_tabs.sums,
    "dice": teacher_lessons.dice,
    "lessons": teacher_lessons.lessons,
    "pupils": teacher_tabs.pupils,
    "join": teacher_tabs.join,
    "wall": teacher_lessons.wall,
}
LISTS = ("new", "import")  # A list for a new class, and one for the class that is open.


def dashboard() -> "Dashboard":
    """The teacher's view of every class saved on this computer."""
    seat = seats.current()
    if seat.served and not seat.teacher:
        raise ShutboxError("The dashboard is for the teacher, at the link ending in /teacher?key=…")
    return Dashboard()


class Dashboard(Screen):
    script = "teacher"
    beat = 0.75  # With the page's own tick and a redraw, work shows within two seconds.
    patience = 600  # Deleting rewrites the file and every backup.

    def __init__(self) -> None:
        super().__init__()
        self._place = {"class": "", "tab": "today", "pupil": "", "fact": "", "lesson": ""}
        self._own_store: Store | None = None
        self._draft: Draft | None = None
        self._pages = Pages(self.seat.own_lessons)
        self._backup: Path | None = None
        self._added: Json | None = None
        self._seen: object = None
        if self.seat.served:
            self.refresh()
        else:  # The data folder is left alone until a browser draws us and asks.
            self._publish({"tab": ""})

    @property
    def store(self) -> Store:
        if self.seat.served:
            return self.seat.store
        if self._own_store is None or self._own_store.database.path is None:
            self._close_store()
            self._own_store = Store.existing(data_folder())
        return self._own_store

    def close(self) -> None:
        self._close_store()
        super().close()

    def poll(self) -> None:
        if self._now() != self._seen:
            self.refresh()

    def draw(self) -> Json:
        seen = self._now()  # Taken first, so that a write made while we draw is not missed.
        store, place = self.store, self._place
        classes = {group.id: group for group in store.people.classes()}
        groups = {group.id: group.name for group in classes.values()}
        if not self.seat.join_url and store.people.profiles():
            groups[HOME] = AT_HOME
        if place["class"] not in groups:
            self._choose(next(iter(groups), ""))
        group = classes.get(place["class"])
        tab = place["tab"]
        if not groups:
            tab = "new"
        elif tab == "import" and not group:
            tab = "pupils"
        drawn: Json = {
            "tab": tab,
            "place": place | {"tab": tab},
            "groups": list(groups.items()),
            "group": group and _drawn(group, self._pages),
            "activities": list(self._pages.titles.items()),
            "demo": self.seat.demo,
            "joinUrl": self.seat.join_url,
        }
        if tab in LISTS:
            drawn["body"] = {
                "draft": self._draft and self._draft.draw(),
                "guests": store.overview.guests(),
            }
        else:
            here = presence.read(self.seat.presence_file)
            look = Look(store, self.seat, group, place, self._pages, here, self._backup)
            drawn["body"] = TABS[tab](look)
        if tab == "pupils":
            drawn["body"]["added"] = self._added
        self._seen = seen
        return drawn

    def on_open(self, press: Press) -> None:
        """Go to a class, tab, pupil, fact or lesson. With none of them, just look again."""
        asked = {name: press.text(name, 300) for name in self._place if press.has(name)}
        if asked.get("tab", "today") not in (*TABS, *LISTS):
            del asked["tab"]  # From an old bookmark.
        if "class" in asked:
            self._choose(asked["class"])
        if "tab" in asked:
            self._draft = self._added = None
        self._place |= asked
        self._pages = Pages(self.seat.own_lessons)

    def on_read(self, press: Press) -> None:
        into = self._group(press).id if press.has("class") else None
        self._draft = Draft.of(into, press)
        if self._draft.source or not press.flag("pasted"):
            self._draft.read(self.store)
        else:
            self._draft = None

    def on_pick(self, press: Press) -> None:
        self._open_draft().pick(press)
        self._open_draft().read(self.store)

    def on_keep(self, press: Press) -> None:
        self._open_draft().keep(self.store, press)

    def on_save(self, press: Press) -> None:
        draft = self._open_draft()
        if not draft.preview or press.text("preview") != draft.id:
            raise ShutboxError("The preview has changed. Check it and save again.")
        if not draft.preview.lines:
            raise ShutboxError("Tick at least one pupil.")
        try:
            group = importing.save(self._lasting(), draft.preview, _class_name(press, draft))
        except ShutboxError:
            draft.match(self.store)
            raise
        self._choose(group.id)
        self._place["tab"] = "pupils" if draft.class_id else "today"

    def on_nameless(self, press: Press) -> None:
        self._choose(self._lasting().people.add_class(_class_name(press), nameless=True).id)
        self._place["tab"] = "today"

    def on_rename_class(self, press: Press) -> None:
        self.store.people.rename_class(self._group(press).id, press.text("name"))

    def on_pause(self, press: Press) -> None:
        self.store.people.pause(self._group(press).id, press.flag("paused"))

    def on_send(self, press: Press) -> None:
        page = press.choice("page", self._pages.titles)
        self.store.people.send(self._group(press).id, page)
        if page in self._pages.lessons:
            self._place["lesson"] = page

    def on_add(self, press: Press) -> None:
        if (group := self._group(press)).nameless:
            raise ShutboxError("This class runs with no names. Pupils are added as they join.")
        (added,) = self.store.people.add_pupils(group.id, [press.text("name")])
        self._added = teacher_tabs.welcome(added, self.store.people.pupils(group.id))

    def on_rename(self, press: Press) -> None:
        self.store.people.rename(self._pupil(press).id, press.text("name"))

    def on_level(self, press: Press) -> None:
        level = press.number("level", min(LEVELS), max(LEVELS)) if press.has("level") else None
        self.store.people.set_level(self._pupil(press).id, level)

    def on_reset(self, press: Press) -> None:
        self.store.people.reset_secret(self._pupil(press).id)

    def on_back_up(self, _press: Press) -> None:
        self._backup = self.store.database.back_up()

    def on_delete_pupil(self, press: Press) -> None:
        _confirmed(press)
        self.store.people.delete_learner(self._pupil(press).id)
        self._added = None

    def on_delete_class(self, press: Press) -> None:
        _confirmed(press)
        self.store.people.delete_class(self._group(press).id)

    def on_delete_guests(self, press: Press) -> None:
        _confirmed(press)
        self.store.people.delete_guests()

    def _now(self) -> object:
        """All that a view depends on, besides presses."""
        return self.store.overview.version(), presence.read(self.seat.presence_file), date.today()

    def _choose(self, class_id: str) -> None:
        if class_id != self._place["class"]:
            self._place |= {"class": class_id, "pupil": "", "fact": "", "lesson": ""}
            self._draft = self._added = None

    def _group(self, press: Press) -> Group:
        """A press names its class: the one that is open may have changed under it."""
        return self.store.people.group(press.text("class"))

    def _pupil(self, press: Press) -> Learner:
        wanted, class_id = press.text("pupil"), self._place["class"]
        for learner in reports.learners(self.store, None if class_id == HOME else class_id):
            if learner.id == wanted:
                return learner
        raise ShutboxError("That pupil has been removed. Choose another.")

    def _open_draft(self) -> Draft:
        if self._draft is None:
            raise ShutboxError("Paste the names, or choose the file, again.")
        return self._draft

    def _lasting(self) -> Store:
        """In a notebook, the first class that is saved makes the file."""
        if not self.seat.served:
            Store(data_folder()).close()
        return self.store

    def _close_store(self) -> None:
        if store := getattr(self, "_own_store", None):
            self._own_store = None
            store.close()


def _drawn(group: Group, pages: Pages) -> Json:
    return {
        "id": group.id,
        "name": group.name,
        "code": group.code,
        "nameless": group.nameless,
        "paused": group.paused,
        "lesson": group.sent_to if group.sent_to in pages.lessons else "",
    }


def _class_name(press: Press, draft: Draft | None = None) -> str:
    if draft and draft.class_id:
        return ""
    if not (name := press.text("name").strip()):
        raise ShutboxError("Give the class a name, such as 2B.")
    return name


def _confirmed(press: Press) -> None:
    if press.sent.get("sure") is not True:
        raise ShutboxError("Nothing was deleted, as it was not confirmed.")
