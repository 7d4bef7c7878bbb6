"""Explain: what is saved, who is told of it, and what deletion leaves."""

import json
import logging
from xml.etree import ElementTree

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.lessons import Explain, Lesson, Pool, Rolls, Talk
from shutbox_edu.lessons.steps.writing import LONGEST
from shutbox_edu.records.sqlite_journal import SqliteJournal
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press
from tests.lessons.pupil import act, block, work_until

WHY = "Why is 7 the likeliest total?"
SECRET = "I think quokkas roll the dice."
PAGE = "lessons/6"


def lesson():
    return Lesson("Sevens", Explain(WHY), Talk("The end."))


@pytest.fixture
def opened(sit):
    def opened(pupil, make=lesson):
        sit(page=PAGE, learner=pupil)
        return make()

    return opened


def mark(store, pupil):
    return store.journal(pupil).mark(PAGE, "explain:1")


def test_a_draft_outlasts_a_reload_but_is_no_mark_and_in_no_event(store, opened):
    _, ada = enrol(store, "Ada")
    assert not act(opened(ada), "draft", text=SECRET)["done"]
    assert block(opened(ada).view, "writing")["draft"] == SECRET
    assert mark(store, ada) is None
    assert "quokkas" not in str([tuple(row) for row in store.database.read("SELECT * FROM events")])


def test_it_can_be_improved_and_next_saves_the_improvement(store, opened):
    _, ada = enrol(store, "Ada")
    page = opened(ada)
    assert act(page, "save", text=" It has\n six\x00ways\u202e ")["done"]
    assert mark(store, ada) == {"question": WHY, "text": "It has six ways"}
    assert not block(act(page, "draft", text="Six of 36."), "writing")["saved"]
    press(page, "next")
    assert mark(store, ada)["text"] == "Six of 36."
    assert block(press(page, "back"), "writing")["saved"]


@pytest.mark.parametrize("text", ["", " \n", "I think ", "I think… This is because"])
def test_starters_alone_are_not_a_reason_and_do_not_wipe_one(text):
    page = lesson()
    view = act(page, "save", text=text)
    assert not view["done"] and "words of your own" in view["say"]["words"]
    act(page, "save", text=SECRET)
    act(page, "save", text=text)
    assert page.step.result()["text"] == SECRET


@pytest.mark.parametrize("action", ["draft", "save"])
def test_too_much_is_refused_and_what_was_there_stays(action):
    page = lesson()
    assert block(act(page, "save", text="x" * LONGEST), "writing")["longest"] == LONGEST
    view = act(page, action, text="y" * (LONGEST + 1))
    assert f"{LONGEST} letters" in view["page"]["refusal"]
    assert block(view, "writing")["draft"] == "x" * LONGEST


def test_a_pupil_who_says_it_instead_goes_on_and_may_still_write(store, opened):
    _, ada = enrol(store, "Ada")
    page = opened(ada)
    assert act(page, "aloud")["done"] and mark(store, ada) is None
    act(page, "save", text=SECRET)
    assert mark(store, ada)["text"] == SECRET


def test_it_says_who_will_read_it(store, opened):
    assert lesson().view["who"] == "This is not shown to a teacher."
    _, ada = enrol(store, "Ada")
    assert "may show it to the class without your name" in opened(ada).view["who"]
    assert "grown-up" in opened(store.people.add_profile("Bo", "owl")).view["who"]


def test_a_teachers_own_starters_can_be_changed_without_losing_work():
    own = Explain(WHY, ["Seven wins because…", "My grid shows ..."])
    assert own.starters == ("Seven wins because", "My grid shows")
    assert own.key == Explain(WHY).key == Explain(WHY, []).key != Explain("Why not?").key


@pytest.mark.parametrize("starters", ["I think", [7], [""], ["x" * 61], list("abcde"), None])
def test_bad_starters_are_refused(starters):
    with pytest.raises(ShutboxError, match="starter"):
        Explain(WHY, starters)


def test_its_still_keeps_words_as_text_and_holds_no_writing():
    page = Lesson("Sevens", Explain("Why <b>7</b>?", ["<i>I</i> think"]))
    act(page, "save", text=SECRET)
    words = "".join(ElementTree.fromstring(page.screen.still()).itertext())
    assert "Why <b>7</b>?" in words and "<i>I</i> think…" in words and "quokkas" not in words


def test_no_classmate_is_sent_it_and_it_is_not_logged(store, opened, monkeypatch, caplog, capfd):
    def pooled():
        rolls = Rolls("Roll.", 5)
        return Lesson("Sevens", Explain(WHY), rolls, Pool("Ours.", rolls))

    asked, classmates = set(), SqliteJournal.classmates
    monkeypatch.setattr(
        SqliteJournal, "classmates", lambda *all: asked.add(all[2]) or classmates(*all)
    )
    caplog.set_level(logging.DEBUG)
    _, ada, bo = enrol(store, "Ada", "Bo")
    hers, his = opened(ada, pooled), opened(bo, pooled)
    act(hers, "save", text=SECRET)
    act(hers, "save", text=SECRET * 20)
    work_until(hers)
    sent, show = [poll(his)], his.screen.show
    his.screen.show = lambda view: (sent.append(view), show(view))
    work_until(his)
    assert "1 classmate" in json.dumps(sent) and "quokkas" not in json.dumps(sent)
    assert asked == {"pool:totals"} and sent[0]["sheet"] != press(hers, "review")["sheet"]

    monkeypatch.setattr(SqliteJournal, "save", lambda *_: 1 / 0)
    assert "went wrong" in act(hers, "save", text=SECRET)["page"]["refusal"]
    assert "A press failed" in caplog.text
    assert "quokkas" not in caplog.text + "".join(capfd.readouterr())


def test_deleting_a_pupil_reaches_every_version_in_the_file_and_the_backups(store, data, opened):
    def holding(word):
        return {path.parent for path in data.rglob("*.db*") if word in path.read_bytes()}

    _, ada, bo = enrol(store, "Ada", "Bo")
    page = opened(ada)
    for action, text in ("save", "quokka one"), ("save", "quokka two"), ("draft", "quokka three"):
        act(page, action, text=text)
    act(opened(bo), "save", text="wombat")
    store.database.back_up()
    assert holding(b"quokka") == {data, data / "backups"}
    store.people.delete_learner(ada)
    assert not holding(b"quokka") and holding(b"wombat") == {data, data / "backups"}


def test_a_draft_that_was_given_up_for_saying_it_is_not_handed_in(store, opened):
    _, ada = enrol(store, "Ada")
    page = opened(ada)
    act(page, "draft", text=SECRET)
    act(page, "aloud")
    assert press(page, "next")["at"] == 1 and mark(store, ada) is None
