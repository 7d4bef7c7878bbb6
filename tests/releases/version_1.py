"""The files in version-1, which the first release made. They never change."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.engine.context import Context

FROZEN = Path(__file__).with_name("version-1")
SHOWN = json.loads((FROZEN / "shown.json").read_text(encoding="utf-8"))
THAT_DAY = datetime(2026, 12, 25, 12).timestamp()


def restore(data, name):
    data.mkdir()
    with closing(sqlite3.connect(data / "shutbox.db")) as old:
        old.executescript((FROZEN / name).read_text(encoding="utf-8"))


def sitting(store, learner):
    return Practice(Context(store.journal(learner), learner, "practice", lambda: THAT_DAY), None)


def assert_shows(view, was, *names):
    assert {name: view[name] for name in names} == {name: was[name] for name in names}
