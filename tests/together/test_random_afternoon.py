"""Random moves, slips, dropped devices and restarts, checked against games that are kept apart."""

from collections import defaultdict
from random import Random

import pytest

import shutbox_edu as sb
from shutbox_edu.engine.journal import Roll
from shutbox_edu.sums.evidence import evidence, score_evidence
from shutbox_edu.sums.memory import Attempt
from tests.harness.together import Classroom, next_press, records

RULES = [
    {"game": "duel", "tiles": 6},
    {"game": "match", "target": 60, "stake": 2, "chalkboard": True},
    {"game": "match", "ending": "golf", "rounds": 2, "size": 4, "chalkboard": True},
    {"game": "match", "ending": "rounds", "rounds": 2, "size": 2},
]


class Afternoon:
    def __init__(self, store, random, rules):
        self.room = room = Classroom(store, *(f"Pupil {n}" for n in range(10)))
        self.random, self.sums, self.rolls = random, defaultdict(list), defaultdict(list)
        self.ids = {each.label: each.id for each in store.people.pupils(room.class_id)}
        ids = room.pupils
        self.devices = [(*ids[:2],), (*ids[2:4],), *zip(ids[4:])]
        for device in self.devices[:-1]:  # The last is a latecomer.
            room.open(*device)
        room.teacher("seat", **rules)
        self.shadows, self.deleted, self.seen_before = {}, set(), set()

    def mishap(self):
        room, device, luck = self.room, self.random.choice(self.devices), self.random.random()
        if luck < 0.02 and device in room.screens:
            room.close(*device)
        elif luck < 0.08 and device not in room.screens:
            seated = room.store.games.table_of(device)
            view, table = room.open(*device).view, room.store.games.table_of(device)
            if not seated and room.store.games.table(table).state["moment"]["plan"]:
                self.seen_before.add((table, view["moves"]))  # The computer had shown its move.
        elif luck < 0.085:  # The server starts again.
            for each in list(room.screens):
                room.open(*each)
        elif luck < 0.088 and not self.deleted and len(device) == 1 and device in room.screens:
            room.store.people.delete_learner(*device)
            self.deleted, self.devices = {*device}, [e for e in self.devices if e != device]
            room.close(*device)

    def act(self, device):
        room, screen = self.room, self.room.screens[device]
        view, table = screen.view, room.store.games.table_of(device)
        if view["covered"] and self.random.random() < 0.3:
            if room.press(screen, "back")["mine"] and view["plan"] and view["auto"]:
                self.seen_before.add((table, view["moves"]))
        elif view["awaited"]:
            room.press(
                screen,
                "cover",
                how=self.random.choice(["computer", "skip"][: 1 + bool(view["aim"])]),
            )
        elif due := next_press(view):
            self.make(screen, table, *due)
        else:  # Out of turn.
            room.press(screen, self.random.choice(["roll", "move", "score"]), tiles=[1], number=1)
            assert screen.view["moves"] == view["moves"]
        self.follow(table, room.game(device[0]))

    def make(self, screen, table, intent, fields):
        view, slips = screen.view, self.random.random() < 0.2
        child = self.ids.get(next(each["name"] for each in view["players"] if each["active"]))
        first_try = not view["slip"] and (table, view["moves"]) not in self.seen_before
        if intent == "move":
            fields = {"tiles": [self.random.choice(view["choosable"])]} if slips else fields
            self.sums[child] += evidence(view["faces"], fields["tiles"]) * first_try
        elif intent == "score":
            fields = {"number": fields["number"] + slips}
            shown = score_evidence(tuple(view["chalk"]["sum"]), fields["number"])
            self.sums[child] += shown * (not view["slip"])
        after = self.room.press(screen, intent, **fields)
        assert not after["page"]["refusal"]
        if intent == "roll":
            self.rolls[child].append(tuple(after["faces"]))

    def follow(self, table, game):
        """Make each new event on a game of our own, by its public methods."""
        if table not in self.shadows:
            options = game.to_dict()["options"]
            if isinstance(game, sb.Match):
                options |= {"first": next(iter(game.rounds[0]), game.player)}
            self.shadows[table] = type(game)(**options)
        shadow = self.shadows[table]
        played = [each for each in game.events if each.kind != "roll-off"]
        for kind, numbers in played[len(shadow.events) :]:
            move = shadow.flip if isinstance(shadow, sb.Duel) else shadow.shut
            (move if kind == "move" else getattr(shadow, kind))(*numbers)


@pytest.mark.parametrize("seed", range(8))
def test_every_table_ends_with_the_rules_scores_and_every_sum_on_its_own_child(store, seed):
    afternoon = Afternoon(store, Random(seed), RULES[seed % len(RULES)])
    room = afternoon.room
    for _ in range(20_000):
        afternoon.mishap()
        if room.screens:
            afternoon.act(afternoon.random.choice(list(room.screens)))
        phases = [each.view["phase"] for each in room.screens.values()]
        if phases == ["over"] * len(afternoon.devices):
            break
    else:
        pytest.fail("A table was stranded")
    for device, screen in room.screens.items():
        afternoon.follow(table := store.games.table_of(device), room.game(device[0]))
        shadow, players = afternoon.shadows[table], screen.view["players"]
        assert [each["active"] for each in players] == [e == shadow.winner for e in shadow.players]
        if isinstance(shadow, sb.Match):
            assert [each["score"] for each in players] == [*shadow.scores.values()]
            assert [each["counters"] for each in players] == [*shadow.counters.values()]
    assert sum(map(len, afternoon.sums.values())) > 5
    for pupil in set(room.pupils) - afternoon.deleted:
        assert records(store, pupil, Attempt) == afternoon.sums[pupil]
        assert [each.faces for each in records(store, pupil, Roll)] == afternoon.rolls[pupil]
