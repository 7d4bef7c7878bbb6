"""A simulated home: the site's Python, with no browser round it."""

import json
from base64 import b64encode
from types import SimpleNamespace

from shutbox_edu.classroom.homework.cards import card_for
from shutbox_edu.classroom.homework.handed_in import HandedInPile
from shutbox_edu.classroom.reports.sums import pupils
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.site import runnable_notebooks
from shutbox_edu.hosts.site.browser.tab import Tab
from tests.harness.laptops import PAGES, answer
from tests.harness.pupils import enrol
from tests.harness.widgets import press
from tests.lessons.pupil import build

SITE = "https://example.org/maths/"


class Cells(dict):
    def __missing__(self, address):
        return runnable_notebooks.code_of(PAGES[address])


def card_link(store, pupil):
    group = store.people.learner(pupil).class_id
    (found,) = (each for each in pupils(store, group) if each.learner.id == pupil)
    at_home = store.overview.from_home(group).get(pupil)
    return card_for(found, store.database.clock(), at_home, store.people.group(group)).link(SITE)


def collect(laptop, group, *files):
    """Gives what the preview said of each file."""
    pile = HandedInPile(group)
    for number, data in enumerate(files):
        pile.add(laptop.people, str(number), data)
    while pile.waiting:
        pile.collect_one(laptop.people)
    return [each.words for each in pile.files]


def copy_of(home):
    return press(home.open(), "save")["page"]["file"]["text"].encode()


def open_copy(home, data):
    view = press(home.open(), "take", size=len(data), data=b64encode(data).decode())
    return view["page"]["refusal"] or view["news"]


class Home(Tab):
    """It keeps the time of a `laptop`, so that a test has one clock to move."""

    def __init__(self, laptop):
        super().__init__({"pages": Cells(), "screens": {}}, "/maths/")
        self.store, self.who, self.ahead = self._store, "", 0
        self.store.database.clock = lambda: laptop.database.clock() + self.ahead

    def ask(self, page="", card=""):
        reply = json.loads(self.answer(json.dumps({"open": page, "who": self.who, "card": card})))
        seat.take(None)
        self.who = reply["home"]["who"] if "home" in reply else self.who
        return reply

    def open(self, page="", card=""):
        assert "failure" not in self.ask(page, card)
        return self._screen

    def scan(self, link):
        return self.open("practice", link.partition("#")[2])

    def practise(self, questions, slip=False):
        page = self.open("practice")
        for _ in range(questions):
            answer(page, slip)
        return page

    def hand_in(self):
        return press(self.open(), "hand_in")["hand_in"]["file"]["text"].encode()

    def take_image(self, image):
        self.load(SimpleNamespace(to_bytes=lambda: image))


class School:
    """Two pupils, of whom Ada has scanned her card."""

    def __init__(self, laptop):
        self.laptop = laptop
        self.group, self.ada, self.ben = enrol(laptop, "Adalind", "Benedikt")
        self.home = self.home_of(self.ada)

    def home_of(self, pupil):
        home = Home(self.laptop)
        home.scan(card_link(self.laptop, pupil))
        return home

    def collect(self, *files):
        return collect(self.laptop, self.group, *files)

    def asked(self, pupil=None):
        return sum(
            each.tries for each in self.laptop.journal(pupil or self.ada).memories().values()
        )

    def lesson(self, sit, number):
        sit(page=f"lessons/{number}", learner=self.ada, folder=str(self.laptop.folder))
        return build(PAGES[f"lessons/{number}"].path)
