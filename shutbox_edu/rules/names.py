"""Players' names."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from shutbox_edu.language import phrase, plural
from shutbox_edu.rules.errors import ShutboxError, shown

LONGEST_NAME = 60
MOST_PLAYERS = 40

# Marks that do not show, or that turn the text round. Joiners stay: some scripts need them.
_UNSEEN = {0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)}
# Letters that Unicode does not split from their marks, and two that Persian and Arabic share.
_PLAIN = str.maketrans("øłđðħ\u0131\u06cc\u06a9", "olddhi\u064a\u0643")


def as_name(name: object) -> str:
    """A name as it will be shown: single spaces, composed accents, nothing invisible."""
    if not isinstance(name, str):
        raise ShutboxError(f'A name is a word in quotes, like "Red", not {shown(name)}.')
    letters = (
        letter
        for letter in " ".join(name.split())
        if ord(letter) not in _UNSEEN and unicodedata.category(letter) not in ("Cc", "Cs")
    )
    tidy = unicodedata.normalize("NFC", " ".join("".join(letters).split()))
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in tidy):
        raise ShutboxError(phrase("A name is blank. Everyone needs a name."))
    if len(tidy) > LONGEST_NAME:
        raise ShutboxError(
            plural(
                "That name is too long. Use {count} letter or fewer.",
                "That name is too long. Use {count} letters or fewer.",
                LONGEST_NAME,
            )
        )
    return tidy


def without_accents(name: str) -> str:
    """In lower case. Other scripts' marks, such as Hindi's vowels, are not accents, and stay."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub("[\u0300-\u036f]", "", letters).translate(_PLAIN)


def name_order(name: str) -> tuple[list[str | int], str]:
    """The key for any list of pupils or classes: Álvaro is among the As, and 2B is before 10A."""
    parts = re.split(r"(\d+)", without_accents(name).replace("æ", "ae").replace("œ", "oe"))
    return [int(part) if part.isdecimal() else part for part in parts], name.casefold()


def as_players(names: object) -> tuple[str, ...]:
    if not isinstance(names, Iterable) or isinstance(names, str):
        raise ShutboxError(f'Give the players as a list, like ["Red", "Blue"], not {shown(names)}.')
    players = tuple(as_name(name) for name in islice(names, MOST_PLAYERS + 1))
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise ShutboxError(f"Give from 1 to {MOST_PLAYERS} names.")
    folded = [player.casefold() for player in players]
    for seat, player in enumerate(players):
        if folded[seat] in folded[:seat]:
            raise ShutboxError(
                phrase("Two players are called {name}. Give each a different name.", name=player)
            )
    return players
