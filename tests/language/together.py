"""Playing together: the door, a table with its chalkboard, and Everyone's box."""

from dataclasses import replace

from shutbox_edu.activities.board.scene import Helps
from shutbox_edu.records import Store
from shutbox_edu.together import class_games, seating
from shutbox_edu.together.class_games import ClassRoll, Seating
from shutbox_edu.together.room import Room
from shutbox_edu.together.table_rules import TableRules
from shutbox_edu.together.together import Together
from tests.harness.together import a_move, next_press
from tests.harness.widgets import press

NAMES = {"Ada", "Ben", "Cy"}
IDS = ("ada", "ben", "cy")


def sitting(play, arrange=lambda store: None, partner=False):
    stores: list[Store] = []

    def prepare(store):
        stores.append(store)
        store.people.add_class("Owls", as_id="owls")
        for each in IDS:
            store.people._add("pupil", "owls", each.title(), "fox", "", each)
        arrange(store)
        return "ada"

    def open_screen(context):
        ben = replace(context, journal=stores[-1].journal("ben"), learner="ben")
        context = replace(context, partners=(ben,) * partner)
        return Together(context, Room(stores[-1], lambda: [("cy",)] * partner))

    return {"open_screen": open_screen, "play": play, "prepare": prepare}


def play_out(screen):
    while screen.view["phase"] != "over":
        if screen.view["awaited"]:
            press(screen, "cover", how="computer")
            continue
        if screen.view["chalk"]:
            press(screen, "hint"), press(screen, "score", number=0)
        intent, fields = next_press(screen.view)
        press(screen, intent, **fields)


def from_the_door(screen):
    press(screen, "start", game="match", others=[{"who": "nobody"}])
    for rounds in ("many", 2):
        press(screen, "rules", **screen.view["form"] | {"ending": "golf", "rounds": rounds})
    press(screen, "start", game="match", others=[{"who": "computer"}, {"who": "friend"}])
    play_out(screen)


def seat_with_one_away(store):
    rules = TableRules({"rounds": 2}, Helps(chalkboard=True))
    seating.seat_class(store, "owls", Seating("match", rules), [("ada", "cy")])


def roll_for_all(store):
    class_games.run(store, "owls", ClassRoll("game", 9, 2, number=1, faces=[3, 5]))


def both_boxes(screen):
    for _ in range(2):
        press(screen, "move", tiles=[1]), press(screen, "hint")
        press(screen, "move", tiles=a_move(screen.view)), press(screen, "next")


SITTINGS = {
    "from the door": sitting(from_the_door, partner=True),
    "with one away": sitting(play_out, seat_with_one_away),
    "everyone's box": sitting(both_boxes, roll_for_all, partner=True),
}
