"""The dashboard's frame: which class and tab are open, and the controls for the whole room."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from shutbox_edu.classroom import presence
from shutbox_edu.classroom.dashboard import tabs
from shutbox_edu.classroom.dashboard.data_warnings import DataWarnings, WarningsView
from shutbox_edu.classroom.dashboard.desk import HOME, START, Desk
from shutbox_edu.classroom.dashboard.destinations import Destinations
from shutbox_edu.classroom.dashboard.focus.presses import FocusPresses
from shutbox_edu.classroom.dashboard.python_download import DownloadView
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.classroom.dashboard.tabs.games.rolling import Rolling
from shutbox_edu.classroom.dashboard.tabs.leading import projecting
from shutbox_edu.classroom.dashboard.tabs.leading.exporting import Exporting
from shutbox_edu.classroom.dashboard.tabs.leading.pacing import Hold, Pacing
from shutbox_edu.classroom.dashboard.tabs.leading.published_games import TakingDown
from shutbox_edu.classroom.dashboard.tabs.quizzes.presses import QuizPresses
from shutbox_edu.classroom.reports.export import AT_HOME
from shutbox_edu.engine.journal import Pace, StoreError
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Screen
from shutbox_edu.language import ENGLISH, Language, best_for
from shutbox_edu.records import Store
from shutbox_edu.records.data_file import Damaged
from shutbox_edu.records.leading_state import Slide
from shutbox_edu.records.learners import Group
from shutbox_edu.rules.errors import ShutboxError

KINDS = tabs.found()
TABS = {name: folder for folder, kind in KINDS.items() for name in kind.names or [folder]}
BUTTONS = sorted(
    (*button, name) for name, folder in TABS.items() if (button := KINDS[folder].button)
)


@dataclass(frozen=True)
class OpenGroup(Group):
    lesson: str  # The one that it was last sent to, if that was a lesson.
    hold: Hold | None


class DashboardView(TypedDict):
    tab: str
    guarded: bool  # It was opened with the key, so our server and its pages are not there.
    folder: str
    projected: bool
    buttons: list[tuple[int, str, str, str]]
    place: dict[str, str]
    groups: list[tuple[str, str]]
    group: OpenGroup | None
    activities: list[tuple[str, str]]
    notebooks: list[tuple[str, str]]
    download: DownloadView | None
    demo: bool
    joinUrl: str
    onLaptop: bool
    switchable: bool
    damaged: bool  # The saved work cannot be read, so a restore is offered.
    body: object
    warnings: WarningsView | None


class Dashboard(Screen):
    script = "teacher"
    beat = 0.75  # With the page's own tick and a redraw, work shows within two seconds.
    patience = 600  # Deleting rewrites the file and every backup.

    def __init__(self, desk: Desk, home: str, waits: bool = False) -> None:
        """One that `waits` draws nothing until its page says which tab: it may be a projector."""
        super().__init__(home)
        self.desk = desk
        self._tabs = {folder: kind(desk) for folder, kind in KINDS.items()}
        self._warnings = DataWarnings(desk)
        self._seen: object = None
        self._pace = Pace()  # As last drawn. It lapses with no write.
        self._waits = waits
        if home and not waits:
            self.refresh()
        else:  # The data folder is left alone until a browser draws us and asks.
            self._publish({"tab": "", "damaged": False})

    def close(self) -> None:
        self._tabs["take_in"].leave()  # It may have the file open too.
        self.desk.close()

    def poll(self) -> None:
        if self._waits:
            return
        if (
            self._now() != self._seen
            or self._pace.at(self.desk.store.database.clock()) != self._pace
        ):
            self.refresh()

    def refresh(self) -> None:
        try:
            self.device_language = self._language_due()
            super().refresh()
        except Damaged:  # The refusal is shown over the last drawing.
            self.drawn = {**self.drawn, "damaged": bool(self.desk.laptop)}
            raise

    def draw(self) -> Mapping[str, object]:
        seen = self._now()  # Taken first, so that a write made while we draw is not missed.
        desk, store = self.desk, self.desk.store
        classes = {group.id: group for group in store.people.classes()}
        groups = self._settle(store)
        group, name = classes.get(desk.place["class"]), desk.place["tab"]
        if not groups and name not in ("take-in", "laptop", "connecting"):
            name = "new"
        elif name == "import" and not group:
            name = "pupils"
        tab = self._tabs[TABS[name]]
        snapshot = ClassSnapshot(
            store, group, presence.read(desk.presence_file), store.database.clock()
        )
        view: DashboardView = {
            "tab": name,
            "guarded": False,
            "folder": TABS[name],
            "projected": tab.projected,
            "buttons": BUTTONS,
            "body": tab.draw(snapshot),
            # After the body, whose reading may find damage. They name pupils, so never projected.
            "warnings": None if tab.projected else self._warnings.draw(snapshot),
            # What is projected is in the store. The rest of the place may hold a pupil's id.
            "place": (START | {"class": desk.place["class"]} if tab.projected else desk.place)
            | {"tab": name},
            "groups": list(groups.items()),
            "group": self._opened(group) if group else None,
            "activities": list(desk.pages.titles.items()),
            "notebooks": list(desk.pages.notebooks.items()),
            "download": desk.download.view() if desk.download else None,
            "demo": desk.demo,
            "joinUrl": desk.join_url,
            "onLaptop": bool(desk.laptop),
            "switchable": bool(desk.laptop and desk.laptop.switchable),
            "damaged": False,
        }
        self._seen, self._pace = seen, store.paces.of(snapshot.class_id)
        return view

    def on_open(self, press: Press) -> None:
        """Go to a class, tab, pupil, level, fact, lesson or quiz. With none, just look again."""
        asked = {name: press.text(name, 300) for name in self.desk.place if press.has(name)}
        if asked.get("tab", "today") not in TABS:
            del asked["tab"]  # From an old bookmark.
        if not self.desk.place["class"]:  # First, as changing class forgets the rest of the place.
            self._settle(self.desk.store)
        self._go(asked)
        self._waits = False
        self.desk.pages = Destinations(self.desk.own_lessons)
        if asked.get("tab") == "wall" and "lesson" in asked:
            self._project(self.desk.pages.lesson(asked["lesson"]))

    def on_pause(self, press: Press) -> None:
        self.desk.store.people.pause(self.desk.group(press).id, press.flag("paused"))

    def on_leave_in_view(self, press: Press) -> None:
        self.desk.store.people.leave_in_view(self.desk.group(press).id, press.flag("on"))

    def on_send(self, press: Press) -> None:
        pages, download = self.desk.pages, self.desk.download
        page, group = press.choice("page", pages.titles | pages.notebooks), self.desk.group(press)
        if page in pages.notebooks and not (download and download.view().ready):
            raise ShutboxError("The notebooks need one download first. It is under Send to.")
        self.desk.store.people.send(group.id, page)
        hold, lesson = Pacing(self.desk).hold(group.id), pages.lesson(page)
        awaits = hold.number - 1 if hold and hold.lesson == lesson else None
        projecting.project(self.desk, group, Slide(lesson or page, awaits=awaits))
        if lesson:
            self.desk.place["lesson"] = lesson
        elif page in pages.quizzes:
            self.desk.place["quiz"] = page

    def on_download_python(self, _press: Press) -> None:
        if self.desk.download:
            self.desk.download.start()

    @property
    def _projected(self) -> bool:
        return KINDS[TABS[self.desk.place["tab"]]].projected

    def _perform(self, press: Press) -> None:
        """The projector follows the class that was last worked with on a dashboard."""
        from_dashboard = not self._projected and not press.has("class")
        super()._perform(press)
        if self.view.get("locked") or press.sent.get("do") == "lock":
            return
        if from_dashboard or not self._projected:
            self._teach(self.desk.place["class"])

    def _settle(self, store: Store) -> dict[str, str]:
        """See that a class is open, and give the names of all that could be."""
        desk, groups = self.desk, {group.id: group.name for group in store.people.classes()}
        if not desk.join_url and store.people.profiles():
            groups[HOME] = AT_HOME
        taught = store.leading.taught()
        follows = taught and self._projected and desk.place["class"] != HOME
        if desk.place["class"] not in groups or follows:
            self._go({"class": taught or next(iter(groups), "")})
        return groups

    def _language_due(self) -> Language:
        """What is projected is in the class's language, and the rest is in English."""
        if self._projected and not self.view.get("locked"):
            self._settle(self.desk.store)
            group = self.desk.store.people.successor(self.desk.place["class"])
            if group and group.language:
                lesson = projecting.current(self.desk, group).lesson
                return best_for([group.language]).for_page(lesson)
        return ENGLISH

    def _teach(self, class_id: str) -> None:
        store = self.desk.store
        classes = [group.id for group in store.people.classes()]
        if class_id in classes and class_id != (store.leading.taught() or classes[0]):
            with suppress(StoreError):  # A file that cannot be changed can still be looked at.
                store.leading.teach(class_id)

    def _project(self, lesson: str) -> None:
        """The projector stays on its step if it is on that lesson already."""
        for group in self.desk.store.people.classes():
            is_open = group.id == self.desk.place["class"]
            if is_open and projecting.current(self.desk, group).lesson != lesson:
                projecting.project(self.desk, group, Slide(lesson))

    def _opened(self, group: Group) -> OpenGroup:
        lesson, hold = self.desk.pages.lesson(group.sent_to), Pacing(self.desk).hold(group.id)
        return OpenGroup(**vars(group), lesson=lesson, hold=hold)

    def _go(self, asked: dict[str, str]) -> None:
        class_id = asked.get("class", self.desk.place["class"])
        if "tab" in asked or class_id != self.desk.place["class"]:
            for tab in self._tabs.values():
                tab.leave()
        self.desk.choose(class_id)
        self.desk.place |= asked

    def _handlers(self) -> list[object]:
        return [
            self,
            self._warnings,
            Exporting(self.desk, self.hand, self._projected),
            QuizPresses(self.desk, self.hand, self._projected),
            FocusPresses(self.desk),
            Pacing(self.desk),
            Rolling(self.desk),
            projecting.Projecting(self.desk),
            TakingDown(self.desk),
            *self._tabs.values(),
        ]

    def _now(self) -> object:
        """All that a view depends on, besides presses."""
        here = presence.read(self.desk.presence_file)
        link, shows_link = self.desk.link, self.desk.place["tab"] in ("join", "today", "connecting")
        network = (link.url(), link.addresses(), self.desk.arrival) if shows_link else None
        download = self.desk.download and self.desk.download.view()
        return self.desk.store.overview.version(), here, date.today(), network, download
