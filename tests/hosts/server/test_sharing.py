"""A seeded day of children joining, sharing and leaving tablets, against a model of who has each.

The model knows only what the room would: which child picked up which tablet, and what their card
or their first screen called them. It never asks the server who is signed in.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from shutbox_edu.records.learners import Group
from tests.harness.client import Dropped, Tab
from tests.harness.tablets import IMPATIENT_TAPS, NEW, Shown, Tablet

TABLETS = 3
STEPS = 50
SEED = 2


@dataclass(eq=False)
class Child:
    group: Group
    label: str = ""  # A nameless child learns theirs as they join.
    pictures: str = ""
    answers: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Desk:
    tablet: Tablet
    children: list[Child]  # Who may pick it up.
    holder: Child | None = None
    group: Group | None = None  # The class that last used it.
    tab: Tab | None = None
    left_open: Tab | None = None  # An earlier holder's.
    old_form: Shown | None = None  # A nameless class's page, left open in another tab.
    old_form_group: Group | None = None


class Room:
    def __init__(self, school, seed):
        self.random, self.happened, self.presses = Random(seed), Counter(), 0
        self.children, self.desks = [], []
        for cards in (["Sam (1)", "Ana", "Sam (2)"], ["Sam", "Tom"]):
            group, *pupils = school.enrol(*(card.split()[0] for card in cards))
            for card, pupil in zip(cards, pupils, strict=True):
                self.children.append(Child(group, card, " ".join(pupil.secret)))
        named = list(self.children)
        nameless = [school.enrol(nameless=True)[0] for _ in range(2)]
        for _ in range(TABLETS):
            own = [Child(group) for group in (nameless[0], nameless[0], *nameless)]
            self.children += own
            self.desks.append(Desk(Tablet(school.url), named + own * 2))

    async def step(self):
        desk = self.random.choice(self.desks)
        weights = {self.hand_over: 6, self.glance: 1, self.night: 1, self.answer: 1}
        (event,) = self.random.choices(list(weights), list(weights.values()))
        await event(desk)

    async def hand_over(self, desk):
        classmates = [child for child in desk.children if child.group == desk.group]
        child = self.random.choice(desk.children + classmates * 2)
        page = await self._come_in(desk, child)
        self._put_down(desk)
        if page.signed_in is None:  # A child who is let straight in does not argue.
            page = await self._say_who(desk, child, page)
        child.label = child.label or page.signed_in
        assert page.signed_in == child.label
        desk.holder, desk.group = child, child.group
        await self.answer(desk)

    async def glance(self, desk):
        """Someone opens the names, thinks better of it, and taps Home."""
        home = await desk.tablet.tap(await desk.tablet.visit("join"), "Home")
        self._put_down(desk)
        self.happened["glance"] += 1
        assert home.signed_in is None
        await self.answer(desk)

    async def night(self, desk):
        for tab in filter(None, (desk.tab, desk.left_open)):
            await tab.leave()
        desk.holder = desk.tab = desk.left_open = None
        desk.tablet.sleep_overnight()
        self.happened["night"] += 1
        await self.answer(desk)

    async def answer(self, desk):
        """Whoever has the tablet presses on any board that it will show them."""
        if desk.left_open:
            with suppress(Dropped):
                await self._press(desk.left_open, desk.holder)
            desk.left_open = None
            self.happened["old tab"] += 1
        if desk.tab is None and desk.group:
            with suppress(Dropped):  # It may ask who is there instead.
                desk.tab = await desk.tablet.open_lean("play")
        assert bool(desk.tab) == bool(desk.holder)
        for _ in range(2 if desk.tab else 0):
            await self._press(desk.tab, desk.holder)

    async def _press(self, tab, child):
        self.presses += 1
        press_id = f"{id(self)}-{self.presses}"
        intent, fields = tab.next_press()
        await tab.ping()
        await tab.press(intent, id=press_id, **fields)
        assert child and tab.view["page"]["name"] == child.label
        child.answers.append(press_id)

    def _put_down(self, desk):
        desk.holder, desk.left_open, desk.tab = None, desk.tab, None

    async def _come_in(self, desk, child):
        doors = {"QR code": f"join?class={child.group.id}", "code": f"join?code={child.group.code}"}
        if desk.group == child.group:
            doors |= {"name at the top": "join?change=1", "bookmark": "join"}
            if desk.holder and desk.old_form_group == child.group and not child.label:
                self.happened["old form"] += 1
                return desk.old_form
        door = self.random.choice(list(doors))
        self.happened[door] += 1
        return await desk.tablet.visit(doors[door])

    async def _say_who(self, desk, child, page):
        tablet = desk.tablet
        if child.pictures:
            form = (await tablet.tap(page, child.label)).form("Start again")
            return await tablet.visit("join", form | {"pictures": child.pictures})
        if child.label:
            self.happened["own animal"] += 1
            return await tablet.tap(page, child.label)
        if self.random.random() < 0.5:
            desk.old_form, desk.old_form_group = page, child.group
        ways = [Tablet.tap, *IMPATIENT_TAPS]
        tap = ways[sum(self.happened[way.__name__] for way in ways) % len(ways)]
        self.happened[tap.__name__] += 1
        return await tap(tablet, page, *NEW)


async def test_every_answer_lands_on_the_child_who_was_on_the_screen(school):
    room = Room(school, SEED)
    for _ in range(STEPS):
        await room.step()
    for desk in room.desks:
        await room.night(desk)

    saved = {}
    for group in {child.group for child in room.children}:
        for pupil in school.store.people.pupils(group.id):
            sql = "SELECT id FROM events WHERE learner = ? ORDER BY seq"
            rows = school.store.database.read(sql, pupil.id)
            saved[group.id, pupil.label] = [press_id for (press_id,) in rows]
    known = [child for child in room.children if child.label]
    assert len(saved) == len(known)
    assert saved == {(child.group.id, child.label): child.answers for child in known}
    wanted = {"QR code", "code", "name at the top", "bookmark", "own animal", "old tab", "old form"}
    wanted |= {"glance", "night", *(tap.__name__ for tap in IMPATIENT_TAPS)}
    assert wanted <= set(+room.happened), "This seed leaves something untried"
