"""What was stored with a release opens, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import shutbox_edu as sb
from shutbox_edu.classroom.store import Store
from tests.lessons.pupil import PAGES, build


def test_every_activity_resumes_from_a_version_1_file(data, sit):
    data.mkdir()
    with closing(sqlite3.connect(data / "shutbox.db")) as old:
        old.executescript(Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))
    with closing(Store(data)) as store:
        (pupil,) = store.people.pupils(store.people.classes()[0].id)
        assert (pupil.name, store.people.profiles()[0].picture) == ("Zoë", "owl")
        assert store.journal(pupil.id).memories()[2, 6].right >= 1

    sit(learner=pupil.id, page="play")
    match = sb.play().game
    assert (match.player, match.faces, match.pool, 6 in match.open_tiles) == (
        "Zoë",
        (1, 3),
        4,
        False,
    )
    sit(learner=pupil.id, page="practice")
    assert sb.practice().view["done"] == 3
    for page in PAGES.values():
        sit(learner=pupil.id, page=page.address)
        view = build(page.path).view
        assert (view["at"], view["done"]) == (2, True), page.address
