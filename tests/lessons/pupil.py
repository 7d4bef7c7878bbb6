"""A simulated pupil who works out each step from what is on the screen.

Only the answers of a Question or a TreeDiagram, and a notebook's own tests, are taken from the
lesson. The same moves drive a bare widget
and a real page.
"""

import re
from fractions import Fraction
from html import unescape
from itertools import combinations, product
from random import Random

from shutbox_edu import lessons
from shutbox_edu.lessons.notebooks import catalogue
from tests.harness.widgets import press

PAGES = {int(page.address.split("/")[1]): page for page in catalogue.lessons()}
CELLS = [red + blue for red, blue in product(range(1, 7), repeat=2)]


def build(path):
    """Run a notebook as its app does, and return its lesson."""
    *body, last = catalogue.app_code(path)
    *setup, shown = last.splitlines()
    names = {}
    exec("\n".join([*body, *setup]), names)
    return eval(shown, names)


def block(view, kind):
    return next((each for each in view["blocks"] if each["type"] == kind), None)


def choices(view):
    return next((each for each in view["blocks"] if "options" in each), None)


def sets(tiles, total):
    sizes = range(1, len(tiles) + 1)
    return [move for n in sizes for move in combinations(tiles, n) if sum(move) == total]


def next_move(view, step):
    """One of ("button", label), ("choose", label), ("type" | "write", text), ("frame", n),
    or ("tiles" | "cells" | "bars", selection, the label of the button that sends it).
    """
    labels = [button["label"] for button in view["buttons"]]
    tray, options = block(view, "tray"), choices(view)
    match step:
        case lessons.Question():
            if options:
                return "choose", step.answer
            return "type", str(Fraction(step.answer))
        case lessons.Explain():
            return "write", "I think it is because of the dice."
        case lessons.Wall():
            found = [tuple(way) for way in block(view, "wall")["ways"]]
            ways = [way for way in sets(tray["open"], tray["target"]) if way not in found]
            ways = [way for way in ways if len(way) == 2 or not step.pairs]
            return ("tiles", ways[0], "Add") if ways else ("button", "No more")
        case lessons.Board() | lessons.Targets() if tray["picking"]:
            ways = sets(tray["open"], tray.get("target") or sum(tray["faces"]))
            return "tiles", next((way for way in ways if len(way) > 1), ways[0]), labels[0]
        case lessons.HiddenTile() if options["action"]:
            return "choose", str(block(view, "frames")["frames"][0].count("ring"))
        case lessons.MakeTen() if not labels:
            held = [len(frame) for frame in block(view, "frames")["frames"]]
            if options["action"]:
                return "choose", str(sum(held))
            return "frame", held.index(max(held))
        case lessons.Race() if options["action"]:
            return "choose", str(sum(block(view, "dice")["faces"]))
        case lessons.DrawChart():
            tallies = [row["tally"] for row in block(view, "bars")["rows"]]
            return "bars", [int(re.search(r"Tally of (\d+)", t)[1]) for t in tallies], "Check"
        case lessons.Rolls():
            if step.real:
                return ("choose", "3") if view["count"][0] < 2 else ("button", "Stop here")
            return "button", "Roll 5"
        case lessons.Grid():
            total = int(re.search(r"tile (\d+)", view["blocks"][0]["markup"])[1])
            return "cells", [n for n, each in enumerate(CELLS) if each == total], "Check"
        case lessons.Shade():
            tiles = [int(n) for n in re.findall(r"tile (\d+)", view["blocks"][0]["markup"])]
            return "cells", [n for n, total in enumerate(CELLS) if sets(tiles, total)], "Check"
        case lessons.Tree():
            chance = Fraction(1)
            for total in re.findall(r"\d+", block(view, "entry")["label"]):
                chance *= Fraction(CELLS.count(int(total)), 36)
            return "type", str(chance)
        case lessons.TreeDiagram():
            return "type", step.answers()[view["count"][0]]
        case lessons.Sort():
            return sorting_move(view, step)
        case lessons.RollAndShut() if options["action"]:
            return "choose", str(step.tile(tuple(map(int, options["thrown"]))))
        case lessons.PartWhole() if options["action"]:
            return "choose", next(n for n in options["options"] if holds(sentence(view), n))
        case lessons.NumberLine() if options["action"]:
            return hopping_move(view, step)
        case lessons.Trials() | lessons.Bag():
            return "button", labels[1]
        case lessons.Robot() if bench := block(view, "bench"):
            wanted = bench["rules"][view["count"][0]]
            return ("button", labels[0]) if bench["chosen"][0] == wanted else ("choose", wanted)
        case lessons.Challenge():
            return challenge_move(view)
        case lessons.Predict() | lessons.MysteryDie() if options["action"]:
            return "choose", options["options"][0]
    return "button", labels[0]


def label_of(figure):
    return re.search(r'aria-label="([^"]*)"', figure["markup"])[1]


def sentence(view):
    return (
        next(label_of(each) for each in view["blocks"] if each["loose"])
        .replace("a hidden tile", "?")
        .replace("−", "-")
    )


def holds(written, number):
    return eval(written.replace("?", number).replace("=", "=="))


def hopping_move(view, step):
    """The longest hop that does not pass the answer, or a ten that must be landed on."""
    end = eval(sentence(view).split("=")[0])
    at = int(re.findall(r"\d+", label_of(view["blocks"][1]))[-1])
    if at == end:
        return "button", "Check"
    way = 1 if end > at else -1
    goal = next(
        n for n in range(at + way, end + way, way) if n == end or (step.via_ten and n % 10 == 0)
    )
    hops = {int(label[1:]): label for label in choices(view)["options"]}
    return "choose", hops[max(hop for hop in hops if hop <= abs(goal - at))]


def sorting_move(view, step):
    if view["buttons"]:
        return "button", "Sort the rest"
    markup = view["blocks"][0]["markup"]
    said = unescape(
        markup[markup.index(">") + 1 : -4] if "<p" in markup else label_of(view["blocks"][0])
    )
    numbers = tuple(map(int, re.findall(r"\d+", said)))
    thing = numbers if "die showing" in said else numbers[0] if said.startswith("tile ") else said
    passes = [test(thing) if callable(test) else thing in test for test in step.events.values()]
    names = list(step.events)
    if step.into == "groups":
        return "choose", next(name for name, passed in zip(names, passes, strict=True) if passed)
    if all(passes) or not any(passes):
        return "choose", "Both" if any(passes) else "Neither"
    return "choose", f"{names[0 if passes[0] else 1]} only"


def challenge_move(view):
    """Each pupil raises tiles of their own, has the rolls mended, and then plans ahead."""
    if workshop := block(view, "workshop"):
        if workshop["rolls"] is None:
            return "tiles", Random(view["sheet"]).sample(workshop["tiles"], 4), "Rolls"
        return "button", "Try it" if workshop["rolls"] else "Mend"
    if box := block(view, "puzzle"):
        left = set(box["tiles"]).difference(*box["played"])
        return "tiles", plans(left, box["rolls"][len(box["played"]) :])[0][0], "Shut"
    return "button", "Boxes" if block(view, "ways") else "Try one"


def plans(tiles, rolls):
    """Every way to shut all the tiles with these rolls."""
    if not rolls:
        return [] if tiles else [[]]
    return [
        [move, *rest]
        for move in sets(sorted(tiles), rolls[0])
        for rest in plans(set(tiles) - set(move), rolls[1:])
    ]


def act(lesson, action, **fields):
    return press(lesson, "step", action=action, **fields)


def fields_of(view, kind, what, label=None):
    """The press that makes a move."""
    if kind == "choose" and (bench := block(view, "bench")):
        return {"action": "rule", "place": 0, "choice": bench["rules"].index(what)}
    if kind == "choose":
        options = choices(view)
        choice = options["options"].index(what)
        return {"action": options["action"], "choice": choice, **options.get("sent", {})}
    if kind in ("type", "write"):
        return {"action": "type" if kind == "type" else "save", "text": what}
    if kind == "frame":
        return {"action": "move", "frame": what}
    button = next(each for each in view["buttons"] if each["label"] == (label or what))
    return {"action": button["action"], **button["sent"], **({"picked": [*what]} if label else {})}


def perform(lesson, *move):
    return act(lesson, **fields_of(lesson.view, *move))


def finish_step(lesson):
    for _ in range(200):  # More than the unluckiest race.
        if lesson.view["done"]:
            return lesson.view
        view = perform(lesson, *next_move(lesson.view, lesson.step))
        assert not view["page"]["refusal"], view["page"]["refusal"]
        assert (view["say"] or {}).get("tone") != "wrong", view["say"]
    raise AssertionError(f"Stuck on {lesson.step}")


def answer_wrongly(lesson):
    """Gives the answer, as the teacher is shown it."""
    step = lesson.step
    if step.choices:
        perform(lesson, "choose", next(each for each in step.choices if each != step.answer))
    else:
        perform(lesson, "type", "1/97" if block(lesson.view, "entry")["note"] else "97")
    return step.result()["answer"]


def work_until(lesson, kind=None):
    """Work through to the first step of a kind, or else to the end."""
    while lesson.step and not (kind and isinstance(lesson.step, kind)):
        finish_step(lesson)
        press(lesson, "next")
    return lesson.view
