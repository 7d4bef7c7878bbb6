"""Each kind of step's slips, hints and empty states, alone and in a class."""

from functools import partial

import shutbox_edu as sb
from shutbox_edu import lessons
from shutbox_edu.engine.journal import Change, Mark
from shutbox_edu.lessons.lesson import LessonPlayer
from tests.harness.designs import MAKE, design, entered
from tests.harness.pupils import enrol, work
from tests.harness.widgets import press
from tests.language.lessons import opener
from tests.lessons.pupil import CELLS, act, block, finish_step, next_move, perform, plans, sets

NAMES = {"Ada"}
WORDS = "?"  # A step's own words are the notebook's affair.
SIGNS = {"1": [1], "+": [1, 2]}
HOP = ("hop", {"choice": 1})


def sitting(step, play, then=None, classmates=None, begun=None):
    """A lesson of one step, or two if it has another `then`.

    `classmates` are their marks for the last step. `begun` is the first step's saved state.
    """
    steps = [step, then(WORDS, step)] if then else [step]

    def prepare(store):
        learner = "guest-a"
        if classmates is not None:
            learner = in_class(store, steps[-1].mark_name(1), classmates)
        if begun:
            state = {"at": step.key, "reached": [step.key], "steps": {step.key: begun}}
            resumed(store, learner, state)
        return learner

    open_screen = partial(LessonPlayer, title=WORDS, steps=steps)
    return {"open_screen": open_screen, "play": play, "prepare": prepare}


def resumed(store, learner, state):
    assert store.journal(learner).save(Change("begun", "page", 0, {}, state, []))
    return learner


def in_class(store, name, marks):
    _, ada, *others = enrol(store, "Ada", *(f"Pupil {n}" for n in range(len(marks))))
    for pupil, mark in zip(others, marks, strict=True):
        work(store, pupil, Mark(name, mark), activity="page")
    return ada


def doing(*moves):
    """Each is an action, with its fields if it has any. The step is then finished properly."""

    def play(lesson):
        for move in moves:
            action, fields = (move, {}) if isinstance(move, str) else move
            act(lesson, action, **fields)
        onward(lesson)

    return play


def onward(lesson):
    finish_step(lesson)
    press(lesson, "next")


def picks(action, *each):
    return [(action, {"picked": picked}) for picked in each]


def chooses(*each, **fields):
    return [("choose", {"choice": choice, **fields}) for choice in each]


def types(*each):
    return [("type", {"text": text}) for text in each]


def board(lesson):
    """Slips until tiles light up, and the roll's own tile until a split does."""
    while not lesson.view["done"]:
        tray = block(lesson.view, "tray")
        if tray["picking"]:
            total = sum(tray["faces"])
            wrong = [tile for tile in tray["open"] if tile != total][:1]
            splits = total in tray["open"] and len(sets(tray["open"], total)) > 1
            for picked in [[total]] * 2 if splits else [wrong] * 3 if wrong else []:
                act(lesson, "shut", picked=picked)
        perform(lesson, *next_move(lesson.view, lesson.step))
    press(lesson, "next")
    press(lesson, "back")


def race_and_chart(lesson):
    act(lesson, "roll")
    one, other = block(lesson.view, "dice")["faces"]
    act(lesson, "choose", choice=one - 1)
    act(lesson, "choose", choice=(one + other) % 12)
    onward(lesson)
    right = list(lesson.steps[0].counts().values())
    for lane, count in enumerate(right):
        for height in {min(2 * count, 10), max(count - 1, 0), count + 1} - {count}:
            act(lesson, "check", picked=[*right[:lane], height, *right[lane + 1 :]])
    finish_step(lesson)


def cells(*totals):
    return [cell for cell, total in enumerate(CELLS) if total in totals]


def mystery(heavy, counts, choice):
    begun = {"heavy": heavy, "counts": counts, "last": [1]}
    return sitting(lessons.MysteryDie(WORDS), doing(*chooses(choice), "again"), begun=begun)


def every_robot(lesson):
    for first in range(6):
        for second in (first, 0):
            act(lesson, "rule", place=0, choice=first)
            act(lesson, "rule", place=1, choice=second)
        act(lesson, "test")
    onward(lesson)


def league(classmates, mean=None):
    """The exact mean of the pupil's robot is 33.6."""
    begun = mean and {"means": {"Highest tile, then Fewest tiles": mean}}
    robot = lessons.Robot(WORDS, sb.random_move, games=10, designs=1)
    return sitting(robot, onward, lessons.League, classmates, begun)


def pool(classmates, entries, **options):
    """Real dice, since a pupil can go on with none of them."""
    play = doing(*[("enter", {"choice": 2})] * entries, "stop")
    rolls = lessons.Rolls(WORDS, 2, real=True, **options)
    return sitting(rolls, play, lessons.Pool, classmates)


def brought_to_a_pool():
    """By the teacher, before anyone has rolled."""
    rolls = lessons.Rolls(WORDS)
    found = sitting(rolls, partial(press, intent="back"), lessons.Pool)
    keys = [rolls.key, lessons.Pool(WORDS, rolls).key]
    state = {"at": keys[1], "reached": keys, "skipped": keys[:1]}
    return found | {"prepare": lambda store: resumed(store, in_class(store, "", []), state)}


def shut_box(lesson):
    box = block(lesson.view, "puzzle")
    left = set(box["tiles"]).difference(*box["played"])
    for tiles in plans(left, box["rolls"][len(box["played"]) :])[0]:
        act(lesson, "shut", picked=list(tiles))


def make_a_box(lesson):
    act(lesson, "tiles", picked=[1])
    design(lesson, [1, 2, 3, 9], [12] * 12)
    act(lesson, "mend")
    while block(lesson.view, "workshop")["rolls"]:
        act(lesson, "remove", place=0)
    act(lesson, "leave")
    design(lesson, [1, 2, 3, 9], [3, 9, 1, 2])
    for then in ("undo", "hint"):
        for picked in ([9], [9], [1, 2], [9]):
            act(lesson, "shut", picked=picked)
        act(lesson, then)
    act(lesson, "hint")
    shut_box(lesson)
    act(lesson, "leave")
    act(lesson, "open", box="8 9/8 9")
    while not lesson.view["buttons"][-1]["off"]:
        act(lesson, "any")
        shut_box(lesson)
        act(lesson, "leave")
    act(lesson, "new")
    design(lesson, [1, 2, 3, 4], [5, 5])
    shut_box(lesson)


def making(classmates=None):
    found = {"open_screen": opener(MAKE.path), "play": make_a_box}
    if classmates is not None:
        found["prepare"] = partial(in_class, name="challenge:1", marks=classmates)
    return found


DOUBLES = {"title": "Doubles (real dice)", "counts": {"Double": 1, "Not a double": 1}}
ROBOTS = [entered("lowest", "most", 20.5), entered("lowest", "most", 22.0)]
BOXES = [{"box": box, "shut": ["1 2 3 9/3 9 1 2"]} for box in ("1 2/3", "1 2 3 4/5 5")]

SITTINGS = {
    "board": sitting(lessons.Board(WORDS, tiles=6, moves=12, split=True), board),
    "wall with gaps": sitting(
        lessons.Wall(WORDS, 6, pairs=True),
        doing(*picks("add", [], [1], [9], [6], [1, 5], [1, 5]), "hint", "hint"),
    ),
    "wall without gaps": sitting(
        lessons.Wall(WORDS, 3, gaps=False),
        doing(*picks("add", [3], [3], [1]), "all", *picks("add", [1, 2]), "hint"),
    ),
    "targets": sitting(lessons.Targets(WORDS, [7, 13]), doing(*picks("add", [1], [2], [7, 8, 9]))),
    "hidden tile": sitting(
        lessons.HiddenTile(WORDS, [(2, 3)]), doing(*chooses(3, 4, 0), *chooses(8, picked=[2, 3, 4]))
    ),
    "make ten": sitting(
        lessons.MakeTen(WORDS, [(9, 4)]), doing(("move", {"frame": 0}), *chooses(3, 0))
    ),
    "race and chart": sitting(lessons.Race(WORDS, finish=5), race_and_chart, lessons.DrawChart),
    "real dice": sitting(
        lessons.Rolls(WORDS, 3, real=True, open_tiles=[1, 2, 4]),
        doing(*[("enter", {"choice": 2})] * 3, "undo", "undo", "stop"),
    ),
    "grid": sitting(lessons.Grid(WORDS), doing(*picks("check", [0], cells(4)[:1], cells(4)[1:2]))),
    "shade": sitting(
        lessons.Shade(WORDS, [2, 3]),
        doing(*picks("check", cells(2, 3), cells(2, 3), cells(2), cells(4), cells(12), [0, 1])),
    ),
    "tree": sitting(
        lessons.Tree(WORDS, [4, 5, 9], 9),
        doing(*[*types("1/97", "1/97"), "show"] * 3, *types("7/36", "1/97"), "show"),
    ),
    "venn": sitting(lessons.Sort(WORDS, [1, 2], SIGNS, into="venn"), doing(*chooses(0, 1, 2, 3))),
    "roll and shut": sitting(
        lessons.RollAndShut(WORDS, [(3,)], peep=True), doing("roll", "peep", *chooses(0, 5))
    ),
    "parts": sitting(
        lessons.PartWhole(WORDS, ["3 + ? = 5", "? + 3 = 5", "2 + 3 = ?"]),
        doing(*[*chooses(0, 2, 9, 1), "another"] * 2, *chooses(0)),
    ),
    "hops": sitting(
        lessons.NumberLine(WORDS, ["8 + 5"], hops=[1, 5], via_ten=True),
        doing(HOP, "check", HOP, HOP, HOP, "check", "undo", "undo", "check"),
    ),
    "bag": sitting(lessons.Bag(WORDS, [1, 2], {"1": [(1, 2)]}), doing("draw", "draw")),
    "bag, put back": sitting(
        lessons.Bag(WORDS, [1, 2], {"1": [(1, 2)]}, put_back=True), doing("draw", "draw")
    ),
    "a clue": sitting(
        lessons.Trials(WORDS, {"1": [(6, 6)]}, 5, given=lambda throw: 6 in throw),
        doing(*[("roll", {"times": 1})] * 9),
    ),
    "die: right too soon": mystery(0, [2, 2, 2, 2, 1, 1], 0),
    "die: the tallest bar missed": mystery(3, [1, 1, 5, 1, 1, 1], 0),
    "die: a short bar chosen": mystery(0, [1, 1, 5, 1, 1, 1], 1),
    "die: misled": mystery(0, [1, 1, 5, 1, 1, 1], 3),
    "die: a hidden load": mystery(1, [40, 50, 30, 30, 30, 30], 2),
    "die: uneven but fair": mystery(0, [40, 50, 30, 30, 30, 30], 2),
    "robots": sitting(lessons.Robot(WORDS, sb.random_move, games=300), every_robot, lessons.League),
    "league: waiting": league([], 33.6),
    "league: good luck": league(ROBOTS, 40.0),
    "league: bad luck": league(ROBOTS, 20.0),
    "pool: no real dice": pool(None, 0),
    "pool: only your real dice": pool(None, 2),
    "pool: first in the class": pool([], 4),
    "pool: with classmates": pool([DOUBLES] * 2, 4, doubles=True),
    "pool: only classmates": pool([DOUBLES], 0, doubles=True),
    "pool: nobody has finished": brought_to_a_pool(),
    "a box made alone": making(),
    "a box made first in the class": making([]),
    "a box among classmates'": making(BOXES),
}
