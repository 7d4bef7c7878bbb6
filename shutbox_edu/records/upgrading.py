"""The part of an upgrade that SQL cannot do."""

import json
import sqlite3
from contextlib import suppress

from shutbox_edu.records.packing import sealed, unsealed
from shutbox_edu.sums.facts import Fact
from shutbox_edu.sums.memory import Attempt, Memory, remember


def fill_boxes(file: sqlite3.Connection) -> None:
    """Version 1 kept neither the day that a fact was won nor that it was found. Its events tell."""
    for (learner,) in file.execute("SELECT DISTINCT learner FROM facts").fetchall():
        replayed = _replayed(file, learner)
        sql = "SELECT a, b, CAST(memory AS BLOB), checksum FROM facts WHERE learner = ?"
        for a, b, text, checksum in file.execute(sql, [learner]).fetchall():
            memory = replayed.get((a, b), Memory())
            days = {name: day for name in ("won", "found") if (day := getattr(memory, name))}
            with suppress(ValueError, TypeError):  # A damaged one is rebuilt when it is next read.
                file.execute(
                    "UPDATE facts SET memory = ?, checksum = ? WHERE (learner, a, b) = (?, ?, ?)",
                    [*sealed(unsealed(text.decode(), checksum) | days), learner, a, b],
                )


def _replayed(file: sqlite3.Connection, learner: str) -> dict[Fact, Memory]:
    known: dict[Fact, Memory] = {}
    sql = """SELECT at, CAST(records AS BLOB) FROM events
             WHERE learner = ? AND records != '[]' ORDER BY seq"""
    for at, records in file.execute(sql, [learner]):
        with suppress(ValueError, LookupError, TypeError):  # Damage costs only that press.
            for fields in json.loads(records):
                if fields.pop("record") == "attempt":
                    attempt = Attempt.from_dict(fields)
                    known[attempt.fact] = remember(known.get(attempt.fact, Memory()), attempt, at)
    return known
