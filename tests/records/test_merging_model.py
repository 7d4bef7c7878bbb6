"""Two laptops and two homes, each with a clock of its own, pass files about in any order.

In the end each laptop must show the same as one that is given every press and works out its
summaries afresh. That must also agree with a plain note of what the simulated pupil did.
"""

from contextlib import closing
from random import Random

import pytest

from shutbox_edu.classroom.reports.export import marks_csv
from shutbox_edu.lessons import Explain, Question
from shutbox_edu.records import summary_tables
from shutbox_edu.records.history import history_of
from tests.harness.homes import Home, card_link, collect, copy_of, open_copy
from tests.harness.laptops import DAY, Laptop, answer
from tests.harness.pupils import enrol, summaries
from tests.harness.widgets import press
from tests.lessons.pupil import act, answer_wrongly, finish_step

LESSONS = ("lessons/1", "lessons/6", "lessons/9", "make")
SKEWS = (0, 0, 600, -600, -0.4 * DAY, -3 * DAY, -400 * DAY)


class World:
    def __init__(self, folder, random, skewed):
        self.random, self.time = random, Laptop(None)
        self.laptops = [Laptop(folder / name) for name in "AB"]
        self.group, self.ada = enrol(self.laptops[0], "Ada")
        self.list = self.laptops[0].file(self.group)
        self.homes = [Home(self.time), Home(self.time)]
        for home in self.homes:
            home.ahead = random.choice(SKEWS) * skewed
            home.scan(card_link(self.laptops[0], self.ada))
        for laptop, skew in zip(self.laptops, (0, random.choice(SKEWS[:5]) * skewed), strict=True):
            laptop.database.clock = lambda skew=skew: self.time.database.clock() + skew
            laptop.take(self.list)
        self.hand_overs, self.homework, self.copies = [], [], []
        self.answers = {"school": set(), "home": set()}
        self.done, self.written = set(), {}

    def step(self):
        random = self.random
        self.time.now += random.choice([60, 3600, DAY, 2 * DAY])
        laptop, home = random.choice(self.laptops), random.choice(self.homes)
        match random.choice(["class", "class", "home", "home", "collect", "take", "copy", "bring"]):
            case "class":
                self.work(laptop, "school", lambda page: laptop.open(self.ada, page))
                self.hand_overs.append(laptop.file(self.group))
            case "home":
                self.work(home.store, "home", home.open)
                if view := press(home.open(), "hand_in")["hand_in"]:
                    self.homework.append(view["file"]["text"].encode())
                self.copies.append(copy_of(home))
            case "collect" if self.homework:
                collect(laptop, self.group, *random.choices(self.homework, k=2))
            case "take" if self.hand_overs:
                laptop.take(random.choice(self.hand_overs))
            case "copy" if self.copies:
                open_copy(home, random.choice(self.copies))
            case "bring":
                page = random.choice(LESSONS)
                key = random.choice(laptop.open(self.ada, page).keys)
                laptop.paces.bring(self.group, page, page, key, "")
                self.work_in(laptop.open(self.ada, page))

    def work(self, store, where, opening):
        had = {event.id for event in history_of(store.database, self.ada).events}
        if self.random.random() < 0.4:
            page = opening("practice")
            for _ in range(self.random.randint(1, 8)):
                answer(page, slip=self.random.random() < 0.2)
        else:
            self.work_in(opening(self.random.choice(LESSONS)))
        made = history_of(store.database, self.ada).events
        self.answers[where] |= {event.id for event in made} - had

    def work_in(self, lesson):
        random, page = self.random, lesson.context.activity
        for _ in range(random.randint(1, 7)):
            if lesson.step is None or random.random() < 0.1:
                press(lesson, random.choice(["back", "review"]))
                continue
            if lesson.place.waits_for(lesson.place.at) is not None:
                press(lesson, "owed")
                continue
            if isinstance(lesson.step, Question) and not lesson.step.done and random.random() < 0.5:
                answer_wrongly(lesson)
                if random.random() < 0.5:
                    return
            if isinstance(lesson.step, Explain):
                was, text = lesson.step.state["text"], f"Reason {random.getrandbits(32)}."
                texts = self.written.setdefault((page, lesson.mark_names[lesson.place.at]), set())
                texts.discard(was), texts.add(text)
                act(lesson, "save", text=text)
            finish_step(lesson)
            at = lesson.place.at
            if not lesson.step.actions or random.random() < 0.9:
                press(lesson, "next")
            self.done.add((page, at))

    def seen_on(self, laptop):
        grids = {page: laptop.grid(self.group, page) for page in LESSONS}
        marks = {page: laptop.overview.marks(self.group, page) for page in LESSONS}
        return marks_csv(laptop, self.group), grids, marks, summaries(laptop, self.ada)


@pytest.mark.parametrize("skewed", [False, True])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_every_laptop_shows_what_one_that_saw_every_press_does(tmp_path, seed, skewed):
    random = Random(seed)
    world = World(tmp_path, random, skewed)
    group, ada, (a, b) = world.group, world.ada, world.laptops
    for _ in range(40):
        world.step()
    world.time.now += 2 * DAY

    with closing(Laptop(tmp_path / "one")) as one, closing(a), closing(b):
        one.now = world.time.now
        one.take(world.list)
        one.take(a.file(group)), one.take(b.file(group))
        collect(one, group, *world.homework)
        summary_tables.rebuild(one.database, ada)

        for data in random.sample(world.homework, len(world.homework)):
            collect(random.choice([a, b]), group, data)
        for taker, sender in ((a, b), (b, a)):
            taker.take(sender.file(group))
            for old in random.sample(world.hand_overs, 2):
                taker.take(old)
        expected = world.seen_on(one)
        assert world.seen_on(a) == expected and world.seen_on(b) == expected

        _, grids, marks, _ = expected
        for page, step in world.done:
            assert grids[page][ada][1][step] in ("done", "unread", "right", "mended"), (page, step)
        for (page, name), texts in world.written.items():
            assert set(marks[page][ada][name]["text"].split("\n")) == texts
        presses = history_of(a.database, ada).events
        assert {event.id for event in presses} >= world.answers["school"]
        assert {event.id for event in presses if event.from_home} <= world.answers["home"]
        for page in LESSONS:  # The export and the grid agree, and so does the pupil's own page.
            if progress := marks[page].get(ada, {}).get("progress"):
                assert a.open(ada, page).place.finished == progress["done"]
