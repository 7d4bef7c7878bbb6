"""What the dashboard's tabs about pupils and sums show. Only the open tab is ever worked out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from shutbox_edu.classroom.dashboard.destinations import Pages
from shutbox_edu.classroom.qr import joining_code
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.sums import Pupil, written
from shutbox_edu.classroom.rosters.importing import unaccented
from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.seat import Seat
from shutbox_edu.pictures.badges import ANIMALS, SECRETS
from shutbox_edu.pictures.charts import bar_chart, data_table
from shutbox_edu.records import Store
from shutbox_edu.records.people import Group, Learner
from shutbox_edu.rules.errors import listed
from shutbox_edu.sums.facts import FACTS, LEVELS, Fact
from shutbox_edu.sums.memory import Memory, status

FACTS_SHOWN = 3  # For each pupil who needs help. The rest are a press away.
FACTS_ON_A_SHEET = 12


@dataclass
class Look:
    """One refresh's view of one class, or of the home profiles if there is no `group`."""

    store: Store
    seat: Seat
    group: Group | None
    place: dict[str, str]
    pages: Pages
    here: dict[str, str]  # The page that each learner has open.
    backup: Path | None

    @property
    def class_id(self) -> str | None:
        return self.group.id if self.group else None

    @cached_property
    def learners(self) -> list[Learner]:
        return reports.learners(self.store, self.class_id)

    @cached_property
    def pupils(self) -> list[Pupil]:
        return reports.pupils(self.store, self.class_id)

    @cached_property
    def now(self) -> float:
        return self.store.database.clock()


def who(learner: Learner) -> Json:
    return {"id": learner.id, "label": learner.label, "badge": ANIMALS.get(learner.picture, "")}


def today(look: Look) -> Json:
    stuck = sorted((p for p in look.pupils if p.stuck_on), key=lambda p: -len(p.stuck_on))
    return {
        "help": [_help(pupil, pupil.stuck_on[:FACTS_SHOWN]) for pupil in stuck],
        "together": _teaching_groups(stuck),
        "sheet": _sheet(reports.commonest(pupil.stuck_on for pupil in stuck)),
        "answered": sum(bool(pupil.asked) for pupil in look.pupils),
        "begun": any(p.last_active or p.learner.id in look.here for p in look.pupils),
        "pupils": [
            who(pupil.learner)
            | {
                "doing": _doing(look, pupil.learner),
                "last": _day(pupil.last_active, date.fromtimestamp(look.now)),
            }
            for pupil in look.pupils
        ],
    }


def sums(look: Look) -> Json:
    one = next((p for p in look.pupils if p.learner.id == look.place["pupil"]), None)
    shown = [one] if one else look.pupils
    fact = next((fact for fact in FACTS if _key(fact) == look.place["fact"]), None)
    return {
        "one": one and _help(one, one.stuck_on),
        "cells": [_cell(fact, shown, look.now) for fact in FACTS],
        "fact": fact and _fact(fact, shown, look.now),
        "charts": _progress(look, one),
        "levels": [(level.number, f"{level.number}. {level.name}") for level in LEVELS.values()],
        "pupils": [
            who(pupil.learner)
            | {
                "asked": pupil.asked,
                "right": reports.share(pupil.right, pupil.asked),
                "secure": pupil.secure(look.now) if pupil.asked else None,
                "stuck": len(pupil.stuck_on),
                "level": pupil.level,
                "set": pupil.learner.level,
            }
            for pupil in look.pupils
        ],
    }


def pupils(look: Look) -> Json:
    path = look.store.database.path
    return {
        "pupils": [
            who(learner)
            | {"name": learner.name, "secret": [(SECRETS[word], word) for word in learner.secret]}
            for learner in look.learners
        ],
        "guests": look.store.overview.guests(),
        "folder": str(path.parent) if path else "",
        "backup": look.backup.name if look.backup else "",
    }


def welcome(added: str, everyone: list[Learner]) -> Json:
    """Confirms a new pupil. A comma or a shared name may be meant, so neither is refused."""
    new = next(pupil for pupil in everyone if pupil.id == added)
    alike = [p.label for p in everyone if p != new and unaccented(p.name) == unaccented(new.name)]
    words = f"{new.label} has been added."
    if any(mark in new.name for mark in ",;&"):
        words = f"“{new.label}” has been added as one pupil. To add several, press Import a list."
    if alike:
        words += (
            f" That name was already here, and is shown as {listed(alike)}."
            f" If this is the same child, press Change beside {new.label} and delete them."
        )
    return {"id": added, "words": words}


def join(look: Look) -> Json:
    """For the projector, so it holds no names."""
    url = look.seat.join_url
    return {
        "link": url.removeprefix("http://"),
        "qr": joining_code(url, look.group.id) if url and look.group else "",
        "joined": sum(learner.id in look.here for learner in look.learners),
        "size": len(look.learners),
    }


def _key(fact: Fact) -> str:
    return f"{fact[0]}-{fact[1]}"


def _sheet(facts: Iterable[Fact]) -> str:
    """The address of a worksheet, which names facts and never pupils."""
    keys = ",".join(map(_key, list(facts)[:FACTS_ON_A_SHEET]))
    return keys and f"print/worksheet?facts={keys}"


def _doing(look: Look, learner: Learner) -> str:
    address = look.here.get(learner.id)
    return "" if address is None else look.pages.titles.get(address, "Choosing")


def _day(day: date | None, today: date) -> str:
    if day is None:
        return "Not started"
    year = "" if day.year == today.year else f" {day.year}"
    when = {0: "today", 1: "yesterday"}.get((today - day).days, f"{day.day} {day:%b}{year}")
    return f"Last on {when}"


def _help(pupil: Pupil, facts: list[Fact]) -> Json:
    return who(pupil.learner) | {
        "facts": [
            {"sum": written(fact), "wrong": reports.wrong_answers(pupil.memories[fact])}
            for fact in facts
        ],
        "more": len(pupil.stuck_on) - len(facts),
        "next": reports.advice(pupil, facts[0]) if facts else "",
        "sheet": _sheet(pupil.shaky),
    }


def _teaching_groups(stuck: list[Pupil]) -> list[Json]:
    """Pupils who can be taught together, because one method unlocks their facts."""
    needs: dict[str, dict[str, list[Fact]]] = defaultdict(lambda: defaultdict(list))
    for pupil in stuck:
        for fact in pupil.stuck_on:
            needs[reports.method(fact)[0]][pupil.learner.label].append(fact)
    return [
        {"method": method, "names": list(group), "sheet": _sheet(reports.commonest(group.values()))}
        for method, group in sorted(needs.items(), key=lambda need: (-len(need[1]), need[0]))
        if len(group) > 1
    ]


def _met(fact: Fact, pupils: list[Pupil], now: float) -> list[tuple[Pupil, Memory]]:
    known = ((pupil, pupil.memories.get(fact)) for pupil in pupils)
    return [
        (pupil, memory) for pupil, memory in known if memory and status(memory, now) != "unseen"
    ]


def _cell(fact: Fact, pupils: list[Pupil], now: float) -> Json:
    met = _met(fact, pupils, now)
    return {
        "key": _key(fact),
        "fact": fact,
        "right": reports.recent_share(memory for _, memory in met),
        "tried": len(met),
        "secure": sum(reports.is_secure(memory, now) for _, memory in met),
        "stuck": sum(fact in pupil.stuck_on for pupil, _ in met),
    }


def _fact(fact: Fact, pupils: list[Pupil], now: float) -> Json:
    slipped = [
        who(pupil.learner) | {"wrong": reports.wrong_answers(memory), "stuck": stuck}
        for pupil, memory in _met(fact, pupils, now)
        if (stuck := fact in pupil.stuck_on) or (memory.wrong and fact in pupil.shaky)
    ]
    return _cell(fact, pupils, now) | {
        "sum": f"{written(fact)} = {sum(fact)}",
        "method": ": ".join(reports.method(fact)),
        "slipped": sorted(slipped, key=lambda pupil: not pupil["stuck"]),
    }


def _progress(look: Look, one: Pupil | None) -> Json | None:
    only = one.learner.id if one else ""
    weeks = reports.progress(look.store, look.class_id, date.fromtimestamp(look.now), only)
    if not weeks:
        return None
    labels = [f"{week.monday.day} {week.monday:%b}" for week in weeks]
    secure = [round(week.secure, 1) for week in weeks]
    title = "Facts secure, out of 45" + ("" if one else " (class mean)")
    rights = [reports.share(week.right, week.asked) for week in weeks]
    rows = zip(labels, [week.asked for week in weeks], rights, map(str, secure), strict=True)
    return {
        "svg": bar_chart(labels, secure, title, label_name="Week beginning"),
        "table": data_table(["Week", "Sums asked", "Right (%)", "Facts secure"], rows),
    }
