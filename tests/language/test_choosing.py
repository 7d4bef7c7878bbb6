"""Whose choice of language stands, where it travels, and what it leaves alone."""

import json

import nbformat
import pytest
from bs4 import BeautifulSoup

import shutbox_edu as sb
from shutbox_edu.classroom.homework.cards import home_cards
from shutbox_edu.classroom.printing.lesson_sheets import lesson_sheet
from shutbox_edu.classroom.printing.parents import parents_reports
from shutbox_edu.classroom.reports.parents import reports_on
from shutbox_edu.classroom.reports.sums import pupils
from shutbox_edu.cli import main
from shutbox_edu.hosts import notebook_language, seat
from shutbox_edu.language import LanguageSetting, best_for, phrase
from shutbox_edu.lessons import Lesson, Question
from shutbox_edu.lessons.notebooks.catalogue import Page
from shutbox_edu.records import language_settings, moving_pupils
from tests.harness.homes import Home, School, card_link, copy_of, open_copy
from tests.harness.pupils import enrol
from tests.harness.widgets import body, poll, press
from tests.lessons.pupil import PAGES, act, build, finish_step

KIT_WORDS = "Can two tiles make 4?"


def language_of(view):
    return view["page"]["language"]["code"], view["page"]["picker"]["beside"]


def choose(widget, main, beside=""):
    return press(widget, "language", main=main, beside=beside, revision=-1)


def set_for(store, pupil, *codes):
    language_settings.set_for_pupil(store.people, pupil, LanguageSetting(*codes))


@pytest.fixture
def dashboard(sit, store):
    def dashboard():
        sit(page="teacher", teacher=True, language="fr")
        return sb.dashboard()

    return dashboard


def test_the_later_of_a_childs_choice_and_the_teachers_stands(sit, store, dashboard):
    group, ada, ben = enrol(store, "Ada", "Ben")
    sit(learner=ada, language="fr")
    board, teacher = sb.play(), dashboard()

    def teach(what, **fields):
        assert not press(teacher, what, **{"class": group, "beside": ""} | fields)["page"][
            "refusal"
        ]
        return language_of(poll(board))

    assert language_of(board.view) == ("fr", "")
    assert teach("class_language", main="es") == ("es", "")
    assert language_of(choose(board, "ar")) == ("ar", "")
    assert teach("pupil_language", pupil=ben, main="pl") == ("ar", "")
    assert teach("pupil_language", pupil=ada, main="", beside="pl") == ("es", "pl")
    assert teach("class_language", main="en") == ("en", "pl")
    choose(board, "ar")
    assert teach("class_language", main="") == ("fr", "pl")


@pytest.mark.parametrize("page", ["play", "practice", "together", "lessons/1"])
def test_a_choice_changes_no_work_and_holds_on_every_screen(sit, store, page):
    _, ada = enrol(store, "Ada")
    sit(page=page, learner=ada)
    opened = {"play": sb.play, "practice": sb.practice, "together": lambda: sb.play(together=True)}
    widget = opened.get(page, lambda: build(PAGES[1].path))()
    before = widget.view
    assert language_of(choose(widget, "pl")) == ("pl", "")
    sit(learner=ada)
    assert language_of(sb.play().view) == ("pl", "")
    assert not store.database.value("SELECT count(*) FROM events")
    assert choose(widget, "en") | {"page": 0, "serial": 0} == before | {"page": 0, "serial": 0}
    assert choose(widget, "../x")["page"]["refusal"]
    assert choose(widget, "en", "ar")["page"]["secondLine"]["words"]


def test_a_second_line_follows_the_reply_and_gives_the_choices(sit, store):
    _, ada = enrol(store, "Ada")
    set_for(store, ada, "", "es")
    sit(page="lessons/1", learner=ada)
    lesson = build(PAGES[1].path)
    line = lesson.view["page"]["secondLine"]
    assert lesson.view["words"] == KIT_WORDS and line["code"] == "es"
    assert line["words"].startswith("¿") and line["words"].endswith("Sí o No")
    finish_step(lesson)
    reply = lesson.screen.drawn["say"].words.in_language(best_for(["es"]))
    assert lesson.view["page"]["secondLine"]["words"] == f"{reply} {line['words']}"


def test_a_second_line_keeps_the_question_while_the_class_is_held_to_discuss_it(sit, store):
    group, ada = enrol(store, "Ada")
    set_for(store, ada, "", "es")
    sit(page="lessons/5", learner=ada)
    lesson = build(PAGES[5].path)
    chart = lesson.screen.keys[4]
    store.paces.bring(group, "lessons/5", "lessons/5", chart, held=chart)
    line = poll(lesson)["page"]["secondLine"]["words"]
    assert line.startswith("Quédate aquí.")
    assert line.endswith(lesson.steps[4].ask.in_language(best_for(["es"])))


def test_on_a_shared_device_it_follows_the_turn_and_a_pair_has_both(sit, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    set_for(store, ben, "pl")
    sit(learner=ada, partners=[(ben, 0)])
    board = sb.play()
    assert language_of(board.view) == ("en", "")
    press(board, "helps", **board.view["helps"] | {"real_dice": True})
    press(board, "roll", faces=[1, 2])
    assert language_of(press(board, "move", tiles=[3])) == ("pl", "")
    choose(board, "fr")
    assert [language_settings.in_use(store.database, each).main for each in (ada, ben)] == [
        "",
        "fr",
    ]
    sit(page="lessons/1", learner=ada, partners=[(ben, 0)])
    pair = build(PAGES[1].path)
    assert language_of(pair.view) == ("en", "fr")
    assert choose(pair, "ar", "en")["page"]["secondLine"]["words"].startswith(KIT_WORDS)
    assert [language_settings.in_use(store.database, each).main for each in (ada, ben)] == [
        "",
        "fr",
    ]


def test_a_second_language_comes_back_and_is_heard_through_a_pause(sit, store):
    group, ada = enrol(store, "Ada")
    set_for(store, ada, "en", "es")
    sit(learner=ada)
    board = sb.play()
    page = choose(board, "es", "es")["page"]
    assert not page["secondLine"] and page["picker"]["beside"] == "es"
    choose(board, "fr", "en")
    assert board.view["page"]["secondLine"]["words"] == "Roll the dice."
    store.people.pause(group, True)
    assert poll(board)["page"]["secondLine"]["words"] == "Look at your teacher"


def test_a_mixed_class_is_one_class_in_english_to_its_teacher(sit, store, dashboard):
    group, *children = enrol(store, "Ada", "Ben", "Cy")
    language_settings.set_for_class(store.database, group, "es")
    for child, code in zip(children, ("", "pl", "ar"), strict=True):
        set_for(store, child, code)
        sit(page="lessons/6", learner=child)
        lesson = build(PAGES[6].path)
        for _ in range(2):
            act(lesson, "choose", choice=0)
            press(lesson, "next")
        assert press(lesson, "next")["page"]["language"]["code"] == (code or "es")
        for _ in range(6):
            act(lesson, "roll", times=5)
        press(lesson, "next")
    teacher, wall = dashboard(), dashboard()
    charts = body(teacher, "lessons", lesson="lessons/6")["pools"]  # One for each model.
    assert [each["rolls"] for each in charts] == [90, 90]
    for step in range(len(build(PAGES[6].path).steps)):
        seen = press(teacher, "look", pupil=children[2], step=step)
        assert seen["body"]["opened"] and not seen["page"]["refusal"]
        assert not any("\u0600" < each < "\u0700" for each in json.dumps(seen, ensure_ascii=False))
    assert body(wall, "wall") and wall.view["page"]["language"]["code"] == "es"
    assert body(wall, "today") and wall.view["page"]["language"]["code"] == "en"


def test_a_teachers_own_lesson_shows_as_written(sit, store, tmp_path):
    shown = {}
    for page in ("mine/copy", "lessons/99"):
        sit(page=page, language="es")
        view = Lesson("Splitting numbers", Question(KIT_WORDS, "Yes", choices=["Yes", "No"])).view
        shown[page] = [view["title"], view["words"], *view["blocks"][-1]["options"]]
        assert view["phase"] == phrase("Think").in_language(best_for(["es"]))
    assert shown["mine/copy"] == ["Splitting numbers", KIT_WORDS, "Yes", "No"]
    assert set(shown["mine/copy"]) & set(shown["lessons/99"]) == {"No"}
    sit(page="mine/numbers", language="fr")
    numbers = ["0,125", "1.5", "25%"]
    assert (
        Lesson("T", Question("?", "1.5", choices=numbers)).view["blocks"][-1]["options"] == numbers
    )
    nbformat.write(nbformat.read(PAGES[1].path, 4), copy := tmp_path / "copy.ipynb")
    assert "Swap them round" in lesson_sheet(Page("mine/copy", copy), best_for(["es"]))
    assert "Swap them round" not in lesson_sheet(PAGES[1], best_for(["es"]))


def test_a_name_is_translated_only_if_it_is_the_childs_own_animal(sit, store):
    group = store.people.add_class("Elm", nameless=True)
    fox, typed = store.people.add_nameless(group.id), store.people.add_profile("Fox", "owl")
    for child, name in ((fox, "Zorro 1"), (typed, "Fox")):
        sit(learner=child, language="es")
        assert sb.play().view["page"]["name"] == name
    assert store.people.learner(fox).name == "Fox 1"


def test_what_goes_home_is_in_each_familys_language(store):
    group, _, ben, cy = enrol(store, "Ada", "Ben", "Cy")
    language_settings.set_for_class(store.database, group, "es")
    set_for(store, ben, "", "ar")
    language_settings.choose(store.database, cy, LanguageSetting("pl"))  # Perhaps only for fun.
    found, group = pupils(store, group), store.people.group(group)
    reports = reports_on(store, group.id, found)
    for document, part in (
        (parents_reports(reports, group), ".report"),
        (home_cards(store, found, group, "https://example.org/"), ".home-card"),
    ):
        parts = BeautifulSoup(document, "html.parser").select(part)
        assert [each["lang"] + each["dir"] for each in parts] == ["esltr", "arrtl", "esltr"]
        assert "الصندوق" in parts[1].text and "caja" in parts[0].text.lower()
        assert "U+600" in document
    assert "U+600" not in parents_reports(reports, group, best_for(["en"]))


def test_a_card_carries_it_home_and_a_familys_own_choice_outlasts_the_next(laptops):
    school = School(laptop := laptops[0])
    home = school.home

    def scan_a_new_card():
        laptop.now += 60
        return language_of(home.scan(card_link(laptop, school.ada)).view)

    language_settings.set_for_class(laptop.database, school.group, "en")
    set_for(laptop, school.ada, "", "pl")
    assert scan_a_new_card() == ("pl", "en")
    open_copy(other := Home(laptop), copy_of(home))
    other.who = school.ada
    assert language_of(other.open("play").view) == ("pl", "en")
    choose(home.open(), "fr")
    assert scan_a_new_card() == ("fr", "")
    set_for(laptop, school.ada, "ar")
    assert scan_a_new_card() == ("ar", "")
    home.practise(3)
    school.collect(home.hand_in())
    assert school.asked() == 3


@pytest.mark.parametrize(
    ("of_class", "own", "at_home"),
    [
        *(("", "", ""), ("en", "", ""), ("es", "", "es"), ("es", "en", "en")),
        *(("en", ".pl", "pl.en"), ("es", ".pl", "pl.es"), ("", ".pl", "pl")),
        *(("en", "pl.en", "pl.en"), ("", "pl.en", "pl.en"), ("es", "pl.es", "pl.es")),
    ],
)
def test_the_familys_language_comes_first_at_home(of_class, own, at_home):
    assert LanguageSetting.read(own).at_home(of_class).written == at_home


def test_on_the_site_a_partner_with_no_language_has_the_devices(laptops):
    home = Home(laptops[0])
    ada, ben = (
        press(home.open(), "add", name=each, picture=each)["who"] for each in ("fox", "owl")
    )
    language_settings.choose(home.store.database, ada, LanguageSetting("ar"))
    home.answer(json.dumps({"open": "practice", "who": ada, "partners": [ben], "card": ""}))
    seat.take(None)
    assert [each.language.code for each in home._screen.every()] == ["ar", "en"]


def test_a_card_with_a_language_that_this_kit_lacks_still_opens(laptops):
    school = School(laptop := laptops[0])
    laptop.now += 60
    set_for(laptop, school.ada, "uk", "so")
    assert language_of(school.home.scan(card_link(laptop, school.ada)).view) == ("en", "")


def test_it_is_handed_over_and_moves_with_the_pupil(laptops):
    theirs, ours = laptops
    group, ada, _ = enrol(theirs, "Ada", "Ben")
    ours.take(theirs.file(group))
    language_settings.set_for_class(theirs.database, group, "fr")
    set_for(theirs, ada, "", "ar")
    language_settings.choose(ours.database, ada, LanguageSetting("pl"))
    ours.take(theirs.file(group))
    assert language_settings.in_use(ours.database, ada) == LanguageSetting("fr", "ar")
    moving_pupils.move(ours.people, group, "New", [ada])
    assert language_settings.in_use(ours.database, ada) == LanguageSetting("fr", "ar")


def test_set_language_changes_a_notebooks_screens_and_later_ones(monkeypatch):
    monkeypatch.setattr(notebook_language, "_chosen", "")
    monkeypatch.setattr(notebook_language, "_on_show", type(notebook_language._on_show)())
    board = sb.play()
    faces, english = press(board, "roll")["faces"], board._css
    for given, code in (("es-MX", "es"), ("Polish", "pl"), (" français", "fr"), ("AR", "ar")):
        sb.set_language(given)
        assert language_of(board.view) == language_of(sb.practice(1).view) == (code, "")
    assert board.view["faces"] == faces and "U+600" in board._css and "U+600" not in english
    assert not sb.dashboard().view["page"]["refusal"]
    with pytest.raises(sb.ShutboxError, match=r"no language 'Klingon'.*es \(Spanish\)"):
        sb.set_language("Klingon")


def test_set_language_in_a_served_lesson_is_for_that_page_and_gives_way(sit, store):
    _, ada, ben = enrol(store, "Ada", "Ben")
    set_for(store, ben, "pl")
    for child, code in ((ada, "es"), (ben, "pl")):
        sit(learner=child)
        board = sb.play(together=True)
        sb.set_language("es")
        assert language_of(board.view) == (code, "")
    sit(learner=ada)
    assert language_of(sb.play().view) == ("en", "")


def test_the_print_command(tmp_path, capsys):
    assert main(["print", "boards", "4", "--language", "Spanish", "--to", str(tmp_path)]) == 0
    written = {path.stem: path.read_text("utf-8") for path in tmp_path.glob("*.html")}
    spanish = {name for name, text in written.items() if '<html lang="es"' in text}
    assert spanish == {"boards", "sheet-4"} and "plan-4" in written
    assert main(["print", "--language", "xx", "--to", str(tmp_path)]) != 0
    assert "no language 'xx'" in capsys.readouterr().err
