"""A lesson that is spread through a pupil's notebook, with each step under its own cell.

It is the same work as the app's. Pressing a step goes to it, as Next and Back would.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypedDict
from zlib import crc32

from shutbox_edu.engine.journal import Json, StoreError
from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.engine.screen import Surround
from shutbox_edu.language import phrase
from shutbox_edu.lessons import view
from shutbox_edu.lessons.lesson import LessonPlayer
from shutbox_edu.lessons.pair import PairLesson
from shutbox_edu.lessons.step import AnyStep
from shutbox_edu.lessons.step_pictures import likeness
from shutbox_edu.rules.errors import ShutboxError


class Cell(TypedDict):
    view: view.LessonView
    state: object  # The step's, for the pupil's own copy of it.


def name_of(shown: AnyStep | LessonPlayer) -> str:
    """The same in the pupil's Python and the teacher's, unless the pupil has changed it."""
    if isinstance(shown, LessonPlayer):
        return f"Lesson-{crc32(ascii([*map(likeness, shown.steps)]).encode()):x}"
    return likeness(shown)


class SpreadLesson(LessonPlayer):
    def resume(self) -> None:
        self._whole, self._names = name_of(self), [name_of(step) for step in self.steps]
        # Nothing tells apart two steps that are alike, so they are done in the whole lesson.
        self._served = [self._whole, *(n for n in self._names if self._names.count(n) == 1)]
        self._on_show: set[str] = set()
        self._drawn: dict[int, tuple[str, Cell]] = {}
        super().resume()

    def receive(self, message: object) -> None:
        """Being shown a step saves nothing, so it is no press."""
        match message:
            case {"do": "show", "names": list(names)}:
                self._on_show |= {name for name in self._served if name in names}
                with suppress(StoreError):
                    self._catch_up()
                    if self._may_drift():
                        self._by_itself("drift", self._drift)
                self.refresh()
            case _:
                super().receive(message)

    def poll(self) -> None:
        super().poll()
        if sum(map(self._gather_again, self._places)):
            self.refresh()

    def draw(self) -> Any:
        cells = {self._names[place]: self._cell(place) for place in self._places}
        if self._whole in self._on_show:
            cells[self._whole] = Cell(view=super().draw(), state=None)
        self.shows_classmates = True
        return {"names": self._served, "cells": cells}

    def line(self) -> str:
        return ""

    def _handle(self, press: Press) -> None:
        name = press.choice("cell", sorted(self._on_show))
        if name == self._whole:
            super()._handle(press)
            return
        place = self._names.index(name)
        if press.sent.get("do") not in ("step", "data") or not self._is_open(place):
            raise ShutboxError(UNCLEAR)
        while self.place.at + 1 < place and self._may_pass_on():
            self._go_on_to(self.place.at + 1)
        if self.place.at != place:
            self._go_on_to(place)
        super()._handle(press)
        self._drift()

    @property
    def _places(self) -> list[int]:
        return [self._names.index(name) for name in self._on_show - {self._whole}]

    def _is_held(self, place: int) -> bool:
        hold = self._lead.hold
        return hold is not None and place > max(hold, self.place.furthest)

    def _is_open(self, place: int) -> bool:
        return not self._is_held(place) and all(each.done for each in self.steps[place].needs)

    def _may_pass_on(self) -> bool:
        after = self.place.at + 1
        return after in self._places and self.place.complete(after - 1) and self._is_open(after)

    def _may_drift(self) -> bool:
        after = self.place.at + 1
        unseen = after > self.place.furthest or after in self.place.skipped
        return unseen and self._may_pass_on() and not self.steps[after].actions

    def _drift(self) -> None:
        """A step that is only to be looked at has been reached, once it is open under its cell."""
        while self._may_drift():
            self._go_on_to(self.place.at + 1)

    def _gather_again(self, place: int) -> bool:
        if news := self._gather_at(place):
            self._drawn.pop(place, None)
        return news

    def _cell(self, place: int) -> Cell:
        """Drawn again only if it may have changed, since a lesson has many charts."""
        step, pace = self.steps[place], self._lead
        self._gather_again(place)
        called = self.standing.pace.brought_at if pace.brought == place else 0
        about = [[each.state for each in _behind(step)], step.said, self._is_held(place), called]
        stamp = json.dumps([about, self.language.code], default=vars)
        if place not in self._drawn or self._drawn[place][0] != stamp:
            seen = view.view_alone(step)
            if self._is_held(place):
                seen = view.notice(step.phase, phrase("Wait here for your class."))
            alone = view.alone(seen, view.sheet(self.subject, self.keys[place]), called)
            self._drawn[place] = stamp, Cell(view=alone, state=_copied(step.state))
        return self._drawn[place][1]

    def _gather(self) -> bool:
        return self.step is not None and self._gather_again(self.place.at)

    def _surround(self) -> Surround:
        """The notebook's own page has the name, the pause and the way home."""
        page = super()._surround()
        page.served, page.go, page.paused, page.name, page.hand = False, None, False, "", None
        page.secondLine = None  # Its steps each say something else.
        return page


class SpreadPairLesson(SpreadLesson, PairLesson):
    """For partners on one device."""


def _behind(step: AnyStep) -> Iterator[AnyStep]:
    yield step
    for each in step.needs:
        yield from _behind(each)


def _copied(state: object) -> Json:
    copy: Json = json.loads(json.dumps(state))
    return copy
