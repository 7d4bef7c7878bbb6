"""Who sits at the board, and which seat is the learner's.

A friend's sums and rolls must never be put down to the learner.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count

from shutbox_edu.engine.company import Child
from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase
from shutbox_edu.rules.names import MOST_PLAYERS

PERSON = "person"  # Any other seat is the computer's, and is named for its strength.
# A seat that nobody has named is saved under one of these keys, whatever language is on show.
SPARE_NAMES = {
    "Red": phrase("Red"),
    "Blue": phrase("Blue"),
    "Gold": phrase("Gold"),
    "Green": phrase("Green"),
    "Purple": phrase("Purple"),
    "Orange": phrase("Orange"),
    "Pink": phrase("Pink"),
    "Teal": phrase("Teal"),
    **{f"Player {n}": phrase("Player {number}", number=n) for n in range(1, MOST_PLAYERS + 1)},
}

_FRIEND = re.compile(r"Friend (\d+)")  # What `without_friends` saves in place of a name.
_NUMBERED = re.compile(r"(.+?) ?\((\d+)\)")  # How namesakes are labelled: "Sam (2)".


@dataclass(frozen=True)
class Sitter:
    """Whoever is in a seat, as they are shown."""

    name: str
    picture: str = ""
    child: Child | None = None  # If their sums are being kept.


def shown_name(name: str) -> str:
    """A name that the kit gave can be translated. One that was typed stays as it is."""
    if friend := _FRIEND.fullmatch(name):
        return phrase("Friend {number}", number=friend[1])
    return SPARE_NAMES.get(name, name)


def own_seat(players: Sequence[str], seats: Sequence[str], label: str) -> int | None:
    """The seat that is plainly this learner's, if there is one. A guest has no label."""
    named = _named(players, label)
    if named is not None:
        return named if seats[named] == PERSON else None
    people = [seat for seat, who in enumerate(seats) if who == PERSON]
    if len(people) != 1:
        return None
    (seat,) = people
    return seat if not label or players[seat] in SPARE_NAMES else None


def without_friends(state: Json, label: str, known: Collection[str]) -> Json:
    """A saved board that names no child but its owner and those `known`. Other states are kept."""
    match state:
        case {"game": {"options": {"players": [*players]} as options}, "seats": seats}:
            own = own_seat(players, seats, label) if state.get("own") is None else state["own"]
        case _:
            return state
    opening = state["opening"]["options"].get("players", ())  # Written in the notebook.
    kept = {name.casefold() for name in (*known, *SPARE_NAMES, *opening)}
    taken = {name.casefold() for name in players}
    spare = (f"Friend {number}" for number in count(1) if f"friend {number}" not in taken)
    names = {
        name: name if seat == own or name.casefold() in kept else next(spare)
        for seat, name in enumerate(players)
    }
    options = options | {"players": list(names.values())}
    if options.get("first"):
        options["first"] = names[options["first"]]
    return state | {"game": state["game"] | {"options": options}}


def _named(players: Sequence[str], label: str) -> int | None:
    """The player with this label or, failing that, with the name that it numbers."""
    name, number = _parts(label)
    known = [_parts(player) for player in players]
    for wanted in ((name, number), (name, "")):
        if wanted in known:
            return known.index(wanted)
    return None


def _parts(label: str) -> tuple[str, str]:
    folded = label.casefold()
    numbered = _NUMBERED.fullmatch(folded)
    return (numbered[1], numbered[2]) if numbered else (folded, "")
