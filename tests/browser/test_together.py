"""Playing together, on real pages. The rules of it are tested with no browser."""

import re

import pytest
from playwright.sync_api import expect

from shutbox_edu.engine.journal import Roll
from shutbox_edu.sums.memory import Attempt
from shutbox_edu.sums.sitting import Sums
from tests.harness import board, practice_page, site_page
from tests.harness.browser import assert_accessible, assert_fits, button, link, press
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM, until
from tests.harness.signing_in import sign_in, tap
from tests.harness.teacher_page import check
from tests.harness.together import records

SIZES = [(320, 568), (844, 340), (1366, 768), (1024, 768)]
# Only the two who hand over are offered Next. The rest have nothing to do or to watch.
POINT = """() => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const ends = texts("[data-next]").some((name) => /^(Next:|Start|Play again)/.test(name));
  const idle = !texts("[data-next], .sb-watching").length;
  return `${texts(".sb-player[aria-current]")} ${ends || idle}`;
}"""


@pytest.fixture
def school(serve, store):
    class_id, *_ = enrol(store, "Ana", "Ben", "Cleo", "Dev")
    server = serve(*CLASSROOM)
    server.pupils = store.people.pupils(class_id)
    return server


@pytest.fixture
def tablet(school, device):
    def tablet(first, *partners):
        page = device()
        sign_in(page, school, school.pupils[first])
        for pupil in (school.pupils[each] for each in partners):
            link(page, "Add a partner").click()
            link(page, pupil.label).click()
            page.wait_for_url("**pupil=*")
            for picture in pupil.secret:
                tap(button(page, picture))
            link(page, f"Leave: {pupil.label}").wait_for()
        return page

    return tablet


def games_tab(school, device, pupils):
    page = device("laptop")
    page.goto(school.teacher_url)
    press(page, "Games")
    expect(page.get_by_text(f"On now: {pupils} pupils")).to_be_visible()
    return page


def assert_good(page):
    assert_accessible(page)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)


def at_same_point(pages):
    """Wait until a move has reached every device."""
    until(lambda: len({page.evaluate(POINT) for page in pages}) == 1, what="the same game")


def play_out(pages, seen=lambda page, name: None):
    for _ in range(1500):
        at_same_point(pages)
        page = until(lambda: next((p for p in pages if p.locator("[data-next]").count()), None))
        seen(page, name := page.locator("[data-next]").inner_text())
        if name == "Check":
            parts = re.findall(r"\d+", page.locator(".sb-chalked").inner_text())
            practice_page.tap(page, sum(map(int, parts)))
        elif not board.quick_step(page):
            return
        board.picks_are_played(page)
    raise AssertionError("The game did not end")


def test_a_duel_across_two_devices_begins_in_three_taps(school, tablet, store):
    ana, ben = tablet(0), tablet(1)
    tap(link(ben, "Play together"))
    tap(link(ana, "Play together"))
    invite = ana.get_by_role("button", name="Ben")
    invite.wait_for()
    assert_good(ana)
    tap(invite)
    assert_good(ana)
    tap(button(ana, "Duel"))
    expect(ben.get_by_text("Watch Ana")).to_be_visible()
    press(ana, "Roll")
    move = board.a_move(ana)
    board.pick(ana, *move)
    expect(ben.locator(".sb-tile[aria-pressed=true]")).to_have_count(len(move))
    assert board.faces(ben) == board.faces(ana) and not board.tiles(ben)
    assert_good(ben)
    press(ana, "Raise")
    board.picks_are_played(ana)
    play_out([ana, ben])
    assert len({page.locator(".sb-headline").inner_text() for page in (ana, ben)}) == 1
    press(ben, "Play again")
    ana.goto(school.url)
    expect(ben.get_by_text("Ana is not here.")).to_be_visible()
    assert_good(ben)
    press(ben, "Computer")
    expect(ben.locator(".sb-dice [role=img]")).to_have_count(2)
    tap(link(ana, "Play together"))
    press(ana, "I'm back!")
    expect(ben.locator(".sb-player .sb-i-robot")).to_have_count(0)


def test_a_match_of_four_across_three_devices_with_the_chalkboard(school, tablet, device, store):
    pages = [tablet(0, 1), tablet(2), tablet(3)]
    teacher = games_tab(school, device, 4)
    teacher.get_by_label("Players keep the score").check()
    teacher.get_by_text("House rules").click()
    teacher.get_by_label("How to win").select_option(label="Most points after some rounds")
    teacher.get_by_label("Rounds", exact=True).fill("1")
    teacher.get_by_label("Counters each").fill("2")
    check(teacher)
    press(teacher, "Seat at random")
    for page in pages:
        expect(page.locator(".sb-player")).to_have_count(4)
    looked = set()

    def look(page, name):
        if name in {"Shut", "Check"} - looked:
            looked.add(name)
            if name == "Check":
                practice_page.tap(page, 0)
                expect(page.locator(".sb-help")).to_be_visible()
            page.set_viewport_size({"width": 320, "height": 568})
            if name == "Shut":
                aim = page.locator(".sb-aim")
                expect(aim).to_contain_text("Round 1 of 1 · pool 8")
                assert aim.evaluate("aim => parseFloat(getComputedStyle(aim).fontSize)") >= 13
            assert_good(page)

    play_out(pages, look)
    scores = [page.locator(".sb-points").all_inner_texts() for page in pages]
    assert scores[0] == scores[1] == scores[2] and looked == {"Shut", "Check"}
    expect(teacher.locator(".sb-standing b")).to_have_text(scores[0])
    check(teacher)
    press(teacher, "Project Table 1"), press(teacher, "Projector")
    expect(teacher.locator(".sb-large-table .sb-standing b")).to_have_text(scores[0])
    assert "Cleo" not in teacher.content()
    assert_accessible(teacher), assert_fits(teacher)
    assert all(records(store, each.id, Roll) for each in school.pupils)


def test_a_shared_tablets_sitting(school, tablet, device, store):
    page = tablet(0, 1)
    assert_accessible(page)
    tap(link(page, "Practise sums"))
    for pupil in school.pupils[:2] * 2:
        expect(page.locator(".sb-has-turn")).to_contain_text(f"{pupil.label}'s turn")
        press(page, "Hint")
        practice_page.work_through(page)
        _, state = store.journal(pupil.id).load("practice")
        practice_page.tap(page, Sums.from_dict(state["sums"]).ask().solution)
        press(page, "Next")
    assert_good(page)
    assert [len(records(store, each.id, Attempt)) for each in school.pupils] == [4, 4, 0, 0]
    link(page, "Home").click()
    link(page, "Leave: Ana").click()
    link(page, "Ben: change pupil").wait_for()
    teacher = device("laptop")
    teacher.goto(school.teacher_url)
    expect(teacher.get_by_text("Not started")).to_have_count(2)


def test_everyones_box_with_a_projector(school, tablet, device):
    pair, cleo = tablet(0, 1), tablet(2)
    wall = games_tab(school, device, 3)
    wall.get_by_role("button", name="Everyone’s box").click()
    press(wall, "Start Everyone’s box"), press(wall, "Projector")
    for page in (pair, cleo):
        expect(page.get_by_text("Look at the big screen")).to_be_visible()
    button(wall, "Real dice").click()

    def roll(*faces):
        for face in faces:
            button(wall, f"Enter {face}").click()
        press(wall, "Roll")

    def shut(page, *tiles):
        button(page, "Shut").wait_for()
        board.pick(page, *tiles), press(page, "Shut")

    roll(6, 6, 3, 5)  # The first two were a mistake.
    shut(pair, 2, 6), shut(cleo, 2, 6)
    expect(wall.get_by_text("2 of 3 have moved")).to_be_visible()
    assert_good(pair), assert_good(cleo)
    press(pair, "Next: Ben"), shut(pair, 8)
    expect(wall.locator(".sb-ways-chosen li")).to_have_text(["81", "262"])
    expect(wall.get_by_text("5 of 60 tiles")).to_be_visible()
    assert not re.search("Ana|Ben|Cleo", wall.locator(".sb-screen").inner_html())
    assert_accessible(wall), assert_fits(wall)
    roll(1, 1)
    expect(cleo.get_by_text("Here is a new box!")).to_be_visible()


def test_on_the_site_a_sister_joins_by_her_animal_and_the_game_is_kept(host, device):
    page = device()
    page.goto(host.site)
    site_page.add(page, "Mia"), site_page.add(page, "Kit")
    tap(link(page, "Play together"))
    link(page, "Mia").click()
    press(page, "Duel"), press(page, "Roll")
    faces = board.faces(page)
    page.reload()
    expect(page.locator(".sb-player bdi")).to_have_text(["Kit", "Mia"])
    assert board.faces(page) == faces
    link(page, "Home").click()
    link(page, "Leave: Kit").click()
    expect(page.locator(".sb-profile[aria-pressed=true]")).to_contain_text("Mia")
