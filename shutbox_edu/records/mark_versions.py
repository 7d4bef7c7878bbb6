"""Which value stands under a mark's name.

A mark says which earlier ones it replaces. Those that nothing has replaced are its versions. On one
device there is only one. Work from two places has two, and the functions below make one of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from shutbox_edu.engine.journal import Json, Mark
from shutbox_edu.records.events import MISFITS, Event, Marked, is_lesson, records_of
from shutbox_edu.sums.facts import PATH

HOMEWORK = "homework"  # The activity under which marks from home are kept, unless a lesson's.


class Key(NamedTuple):
    activity: str
    name: str


class Version(NamedTuple):
    began: Event  # The first of the marks that led to it.
    event: Event
    value: Any


def versions_in(some: Iterable[Event]) -> dict[Key, list[Version]]:
    """The latest last."""
    found: dict[Key, dict[str, Version]] = defaultdict(dict)
    replaced: dict[Key, set[str]] = defaultdict(set)
    for event in sorted(some):
        apart = event.from_home and not is_lesson(event.activity)
        for mark in records_of(event):
            if isinstance(mark, Marked):
                key = Key(HOMEWORK if apart else event.activity, mark.name)
                earlier = [found[key][each] for each in mark.replaces if each in found[key]]
                began = min((each.began for each in earlier if each.value), default=event)
                found[key][event.id] = Version(began, event, mark.value)
                replaced[key].update(mark.replaces)
    return {
        key: [each for each in every.values() if each.event.id not in replaced[key]]
        or [*every.values()][-1:]
        for key, every in found.items()
    }


def stored(mark: Mark, here: list[Version]) -> Marked | None:
    """A new mark, with the versions `here` that it replaces. None if it says nothing new."""
    followed = here
    if mark.follows is not None:
        alike = [each for each in here if _wording(each.value) == _wording(mark.value)]
        if alike and mark.value in mark.follows:
            return None
        reworded = [each for each in here if each not in alike and mark.value is not None]
        followed = [each for each in here if each.value in mark.follows or each in reworded]
    if len(followed) == 1 and followed[0].value == mark.value:
        return None
    return Marked(mark.name, mark.value, [each.event.id for each in followed])


def joined(name: str, versions: list[Version]) -> Any:
    given = [each for each in versions if each.value is not None]
    if len(given) > 1 and (join := _JOINS.get(name.partition(":")[0])):
        with suppress(*MISFITS):  # A teacher's own step may leave a mark of any shape.
            return join(given)
    return given[-1].value if given else None


def steps_done(progress: Json) -> set[int]:
    """The numbers of the steps that a lesson's "progress" mark counts as done."""
    last = progress["step"] - (not progress["done"] and not progress.get("step_done"))
    return set(range(1, min(last, 1000) + 1)) - set(progress.get("skipped", ()))


def _wording(value: object) -> object:
    fields = value if isinstance(value, dict) else {}
    return [fields.get(name) for name in ("question", "title", "models")]


def _about_the_same(versions: list[Version]) -> list[Version]:
    """The site may have a lesson as it was before an edit. School's wording is the one in use."""
    in_use = _wording(min(reversed(versions), key=lambda each: each.event.from_home).value)
    return [each for each in versions if _wording(each.value) == in_use]


def _first_answer(versions: list[Version]) -> Json:
    """The earlier first answer stands, and the question is solved if it was solved anywhere."""
    versions = sorted(_about_the_same(versions))
    if not all(each.began.is_well_timed for each in versions):  # Then school's is the likelier.
        versions.sort(key=lambda each: each.began.from_home)
    first, *later = (each.value for each in versions)
    wrong = [*first["wrong"], *(slip for each in later for slip in each["wrong"])]
    solved = any(each["solved"] for each in (first, *later))
    return {**first, "wrong": list(dict.fromkeys(wrong)), "solved": solved}


def _all_writing(versions: list[Version]) -> Json:
    """A line for each. A pupil's own words have no line breaks."""
    lines = dict.fromkeys(
        line for each in sorted(versions) for line in each.value["text"].split("\n")
    )
    return {**_about_the_same(versions)[-1].value, "text": "\n".join(lines)}


def _from_class(versions: list[Version]) -> Any:
    """What the class has pooled stays in its chart."""
    return min(_about_the_same(versions), key=lambda each: (each.event.from_home, each)).value


def _newest_box(versions: list[Version]) -> Json:
    """A pupil's own box is among those that they have shut, so a side knows of those before it."""
    boxes = [each.value for each in versions]
    unseen = [one for one in boxes if sum(one["box"] in other["shut"] for other in boxes) == 1]
    shut = dict.fromkeys(code for each in boxes for code in each["shut"])
    return {"box": (unseen or boxes)[-1]["box"], "shut": list(shut)}


def _published_game(versions: list[Version]) -> Json:
    """The latest stands, but work from home cannot put back what a teacher has taken down."""
    games = [each.value for each in versions]
    plays: dict[str, list[int]] = {}
    for game in games:
        plays |= {code: max(each, plays.get(code, each)) for code, each in game["plays"].items()}
    return {**next((each for each in games if each["down"]), games[-1]), "plays": plays}


def _furthest_level(versions: list[Version]) -> Any:
    return max((each.value for each in versions), key=PATH.index)


def _joint_progress(versions: list[Version]) -> Json:
    """A step that was done anywhere is done."""
    sides = [each.value for each in reversed(versions)]
    # A side with fewer steps had the lesson before it grew.
    joint = dict(max(sides, key=lambda side: (side["steps"], side["done"], side["step"])))
    alike = [side for side in sides if side["steps"] == joint["steps"]]
    done = set[int]().union(*map(steps_done, alike))
    skipped = [number for number in joint.pop("skipped", ()) if number not in done]
    joint.pop("step_done", None)
    joint["done"] = joint["done"] or len(done) == joint["steps"]
    joint["marks"] = list(dict.fromkeys(name for side in (joint, *sides) for name in side["marks"]))
    if skipped:
        joint["skipped"] = skipped
    if joint["step"] in done and not joint["done"]:
        joint["step_done"] = True
    return joint


# By the part of a mark's name before any colon. Of any other mark, the latest stands.
_JOINS: dict[str, Callable[[list[Version]], Any]] = {
    "prediction": _first_answer,
    "question": _first_answer,
    "exit": _first_answer,
    "explain": _all_writing,
    "pool": _from_class,
    "robots": _from_class,
    "challenge": _newest_box,
    "game": _published_game,
    "level": _furthest_level,
    "progress": _joint_progress,
}
