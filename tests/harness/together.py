"""A class on simulated devices, with no server and no browser."""

from dataclasses import replace

import shutbox_edu as sb
from shutbox_edu.classroom import presence
from shutbox_edu.classroom.dashboard.dashboard import Dashboard
from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.hosts import seat
from shutbox_edu.records import events
from shutbox_edu.rules.tiles import moves
from shutbox_edu.together.room import Room
from shutbox_edu.together.together import Together
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press


def seat_of(store, first, *partners, **fields):
    partners = [(each, 0) for each in partners]
    return seat.Seat(first, partners=partners, shared_store=store, **fields)


def opened(store, page, call, *children):
    """What `call` opens on a device where these children are signed in."""
    with seat.sitting(seat_of(store, *children, page=page)):
        return call()


def records(store, child, kind):
    found = events.counting(events.since(store.database, child))
    return [each for _, noted in found for each in noted if isinstance(each, kind)]


class Classroom:
    def __init__(self, store, *names):
        self.store, self.screens, self.ahead = store, {}, 0
        self.folder = store.database.path.parent
        self.class_id, *self.pupils = enrol(store, *names)
        clock = store.database.clock
        store.database.clock = lambda: clock() + self.ahead
        self._teacher = None

    def open(self, *children, **fields):
        context = seat_of(self.store, *children, page="together", **fields).context()
        context = replace(context, clock=self.store.database.clock)
        self.screens[children] = Together(context, Room(self.store, lambda: [*self.screens]))
        self.push()
        return self.screens[children]

    def close(self, *children):
        del self.screens[children]
        self.push()

    def push(self):
        for screen in self.screens.values():
            poll(screen)

    def press(self, screen, intent, **fields):
        press(screen, intent, **fields)
        view = screen.view
        self.push()
        return view

    def teacher(self, intent="open", **fields):
        """A press on the dashboard's Games tab. One that seats the class has the tab's form."""
        file = self.folder / "on.json"
        presence.write(file, dict.fromkeys(self.screens, "together"))
        if not self._teacher:
            self._teacher = Dashboard(Desk(self.folder, "", str(file), "", demo=False), "/")
            self._form = press(self._teacher, "open", tab="games")["body"]["form"]
        form = self._form | {"by": "random", "size": 3} if intent == "seat" else {}
        view = press(self._teacher, intent, **{"class": self.class_id} | form | fields)
        self.push()
        return view

    def tables(self):
        return [set(each.children.values()) for each in self.store.games.tables(self.class_id)]

    def game(self, child):
        games = self.store.games
        saved = games.table(games.table_of([child])).state["game"]
        return {"duel": sb.Duel, "match": sb.Match}[saved["game"]].from_dict(saved)

    def mover(self):
        return next(each for each in self.screens.values() if each.view["mine"])

    def play_until(self, wanted):
        for _ in range(5000):
            if wanted():
                return
            due = [(each, next_press(each.view)) for each in self.screens.values()]
            screen, (intent, fields) = next(each for each in due if each[1])
            assert not self.press(screen, intent, **fields)["page"]["refusal"]
        raise AssertionError("It never came")


def a_move(view):
    return [*moves(frozenset(view["choosable"]), sum(view["faces"]))[-1]]


def next_press(view):
    """What a table waits for from this device, if anything, with every sum right."""
    if view["auto"]:
        return "computer", {}
    if view["phase"] in ("handover", "roll-off"):
        return ("next", {}) if view["next"] else None
    if not view["mine"] or view["phase"] == "over":
        return None
    if view["phase"] == "score":
        return "score", {"number": sum(view["chalk"]["sum"])}
    if view["phase"] == "pick":
        return "move", {"tiles": a_move(view)}
    return view["phase"].replace("-", "_"), {}
