"""One child who is known by two ids."""

from base64 import b64encode

import pytest

import shutbox_edu as sb
from shutbox_edu.cli import main
from tests.harness.homes import Home, School, card_link, collect, copy_of, open_copy
from tests.harness.pupils import said, work
from tests.harness.widgets import body, press


def asked(store, pupil):
    return sum(memory.tries for memory in store.journal(pupil).memories().values())


@pytest.fixture
def twice(shared):
    """Both teachers have added the new child, who has done a sum with each."""
    there, here, group, *_ = shared
    ids = [
        each.people.add_pupils(group, [name])[0] for each, name in ((there, "Zoë"), (here, "zoe"))
    ]
    for laptop, pupil in zip((there, here), ids, strict=True):
        work(laptop, pupil, said((2, 3), 5))
    return there, here, group, *ids


def offered(board, data):
    press(board, "open", tab="take-in")
    view = press(board, "piece", start=0, size=len(data), data=b64encode(data).decode())
    return view["body"]["contents"]


def test_it_is_offered_and_once_joined_they_are_one_on_both_laptops(twice):
    there, here, group, theirs, ours = twice
    home = Home(there)
    home.scan(card_link(there, theirs)), home.practise(1)
    board = sb.dashboard()
    (double,) = offered(board, there.file(group))["doubles"]
    assert (double["label"], double["class_id"]) == ("zoe", group)
    view = press(board, "take_in", to=group, deleted=False, same=[{"id": double["ours"]}])
    assert "Joined the two records of zoe" in view["body"]["news"][0]
    there.take(here.file(group))
    assert [len(each.people.pupils(group)) for each in (there, here)] == [3, 3]
    assert asked(there, theirs) == asked(here, ours) == 2
    assert offered(board, there.file(group))["doubles"] == []
    collect(here, group, home.hand_in())
    assert asked(here, ours) == 3
    here.people.delete_learner(ours)
    assert "Left out" in here.take(there.file(group))
    assert "deleted" in collect(here, group, home.hand_in())[0]


@pytest.mark.parametrize("first", ["joiner", "other"])
def test_two_who_were_kept_apart_can_be_joined_later_and_the_other_laptop_follows(twice, first):
    there, here, group, theirs, ours = twice
    here.take(there.file(group)), there.take(here.file(group))
    assert len(here.people.pupils(group)) == 4
    board = sb.dashboard()
    ada = body(board, "pupils")["pupils"][0]["id"]
    assert "same name" in press(board, "join", pupil=ours, pupils=[{"id": ada}])["page"]["refusal"]
    assert not press(board, "join", pupil=ours, pupils=[{"id": theirs}])["page"]["refusal"]
    for pupil in (theirs, ours):
        work(there, pupil, said((2, 3), 5))
    order = (here, there) if first == "joiner" else (there, here)
    for sender, taker in (order, order[::-1], order):
        taker.take(sender.file(group))
    assert [len(each.people.pupils(group)) for each in (there, here)] == [3, 3]
    assert asked(there, ours) == asked(here, ours) == 4


@pytest.mark.parametrize(("flags", "pupils"), [([], 4), (["--join"], 3)])
def test_a_script_joins_nobody_unless_it_is_told_to(twice, tmp_path, capsys, flags, pupils):
    there, here, group, *_ = twice
    (tmp_path / "file").write_bytes(there.file(group))
    assert main(["class", "take-in", str(tmp_path / "file"), "--dry-run"]) == 0
    assert (
        "Added on both laptops: zoe. If they are the same, add --join." in capsys.readouterr().out
    )
    assert main(["class", "take-in", str(tmp_path / "file"), *flags]) == 0
    assert len(here.people.pupils(group)) == pupils


def test_the_preview_says_what_would_change_for_each_pupil(shared):
    there, here, group, ada, ben = shared
    there.practise(ada, 2), there.people.set_level(ben, 9), there.people.reset_secret(ben)
    everything = here.everything()
    assert offered(sb.dashboard(), there.file(group))["changes"] == [
        ["Ada", "New: 2 sums, on 6 January."],
        ["Ben", "The other laptop changed their secret pictures and level."],
    ]
    assert here.everything() == everything


def test_a_copy_that_is_opened_renamed_and_opened_again_is_one_child(laptops):
    devices = tablet, phone = Home(laptops[0]), Home(laptops[0])
    for home in devices:
        home.who = press(home.open(), "add", name="Ada", picture="fox")["who"]
        work(home.store, home.who, said((2, 3), 5))
    open_copy(phone, data := copy_of(tablet))
    press(phone.open(), "rename", who=phone.who, name="Adalind")
    assert "already" in open_copy(phone, data)
    open_copy(tablet, copy_of(phone))
    for home in devices:
        (profile,) = home.store.people.profiles()
        assert (profile.name, asked(home.store, profile.id)) == ("Adalind", 2)


@pytest.mark.parametrize("mine", [True, False])
def test_a_card_asks_whose_the_guests_work_is(laptops, mine):
    school = School(laptops[0])
    home, card = Home(school.laptop), card_link(school.laptop, school.ada).partition("#")[2]
    home.practise(3)
    assert home.ask("practice", card)["askFirst"] and home.open().view["asks_whose"]
    assert not press(home.open(), "whose", who=school.ada, mine=mine)["asks_whose"]
    assert home.open("practice", card).view["done"] == 3 * mine
    home.practise(1)
    school.collect(home.hand_in())
    assert school.asked() == 1 + 3 * mine
    brother = card_link(school.laptop, school.ben).partition("#")[2]
    assert ("askFirst" in home.ask("practice", brother)) != mine


def test_the_guests_later_work_is_asked_about_but_a_choice_of_sounds_is_not(laptops):
    school = School(laptops[0])
    home = school.home
    for play, asks in ((lambda page: press(page, "sounds", on=False), False), (None, True)):
        home.who = ""
        play(home.open("play")) if play else home.practise(1)
        home.who = school.ada
        assert home.open().view["asks_whose"] == asks


def test_hand_in_with_nothing_to_hand_in_asks_again(laptops):
    school = School(laptops[0])
    home, home.who = school.home, ""
    home.practise(1)
    home.who = school.ada
    press(home.open(), "whose", who=school.ada, mine=False)
    page = home.open()
    assert not page.view["asks_whose"] and press(page, "hand_in")["asks_whose"]
    press(page, "whose", who=school.ada, mine=True)
    assert press(page, "hand_in")["hand_in"]
