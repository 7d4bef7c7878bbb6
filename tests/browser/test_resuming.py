import signal

from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import assert_accessible, assert_fits, button, press


def test_a_guests_duel_comes_back_by_itself_after_every_kind_of_break(serve, device):
    server, page = serve(), device()
    page.goto(server.url + "play")
    board.start(page, "Duel", "Ana", "Tom")
    press(page, "Roll")
    thrown = board.faces(page)

    def same_game():
        expect(page.locator("[aria-current]")).to_contain_text("Ana")
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
        assert board.faces(page) == thrown

    for _ in range(3):
        page.reload()
        same_game()
    assert len(server.kernels()) == 1
    with page.expect_event("load"):
        server.kill_kernels()
    same_game()
    server.stop(signal.SIGTERM)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    with page.expect_event("load"):
        server.start()
    same_game()
    board.step(page)
    assert board.tiles(page, ".sb-tile:not(.sb-down)")


def test_a_press_that_the_network_loses_is_made_once_when_it_returns(home_server, device):
    page, cut = device(), []

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: cut or server.send(message))

    page.route_web_socket("**/channels*", relay)
    page.goto(home_server.url + "play")
    button(page, "Roll").wait_for()
    cut.append(True)
    button(page, "Roll").click()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    cut.clear()
    expect(page.get_by_role("img", name="Die showing")).to_have_count(2)
    expect(page.get_by_role("alert")).to_be_empty()


def test_children_at_home_each_keep_their_own_game(serve, device):
    server, page = serve(), device("phone")
    page.goto(server.url)
    button(page, "Add me").click()
    button(page, "That's me").click()
    expect(page.get_by_role("alert")).to_contain_text("blank")
    assert_accessible(page)
    page.get_by_label("owl").check()
    page.get_by_label("My name").fill("<b>Zoë")
    button(page, "That's me").click()
    expect(button(page, "<b>Zoë")).to_have_attribute("aria-pressed", "true")
    assert_fits(page, tall=False)
    for name, dice in (("<b>Zoë", 0), ("Guest", 0), ("<b>Zoë", 2)):
        button(page, name).click()
        page.get_by_role("link", name="Play", exact=True).click()
        button(page, "Roll").wait_for()
        assert len(board.faces(page)) == dice
        if not dice:
            press(page, "Roll")
        page.get_by_role("link", name="Home").click()


def test_the_waiting_page_lets_a_pupil_in_by_itself(serve, device):
    server, first, second = serve("--max-pages", 1), device(), device()
    first.goto(server.url + "play")
    button(first, "Roll").wait_for()
    second.goto(server.url + "play")
    expect(second.get_by_role("heading")).to_have_text("Nearly your turn")
    first.goto(server.url + "nowhere")
    expect(first.get_by_role("heading")).to_have_text("There is nothing here")
    assert_accessible(first)
    press(second, "Roll")


def test_a_pupil_joins_and_follows_the_teacher(serve, store, device):
    group = store.people.add_class("3B")
    store.people.add_pupils(group.id, ["Sam Lee", "Ana", "Sam Lee"])
    page = device("phone")
    page.goto(serve().url + "join")
    page.get_by_label("Class code").fill(f" {group.code.lower()}")
    assert_accessible(page)
    button(page, "Go").click()
    page.get_by_role("link", name="Sam Lee (2)").wait_for()
    assert_accessible(page)
    page.get_by_role("link", name="Sam Lee (2)").click()
    page.wait_for_url("**pupil=*")
    assert_accessible(page), assert_fits(page)
    for picture in store.people.pupils(group.id)[2].secret:
        button(page, picture).tap()
    page.get_by_role("link", name="change pupil").wait_for()
    store.people.send(group.id, "play")
    press(page, "Roll")
    store.people.pause(group.id, True)
    expect(page.get_by_text("Look at your teacher")).to_be_visible()
    assert_accessible(page)
    store.people.pause(group.id, False)
    page.get_by_role("link", name="change pupil").click()
    expect(page.get_by_role("heading")).to_have_text("Tap your name")
