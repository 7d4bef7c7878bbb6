"""A tablet that changes hands, tapped by position."""

import time

import pytest
from playwright.sync_api import expect

from tests.harness.browser import (
    DOUBLE_TAP,
    assert_accessible,
    assert_fits,
    button,
    link,
    middle,
    press,
)
from tests.harness.network import Fault, Network
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM, Server, until
from tests.harness.signing_in import expect_signed_in, sign_in, tap


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), *CLASSROOM, "--max-pages", "3") as server:
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def records(server):
    with server.store() as store:
        yield store


@pytest.mark.parametrize("lost", ["POST /join", "GET /$"])
def test_join_tapped_twice_is_one_pupil_and_someone_new_is_another(server, records, device, lost):
    group = records.people.add_class(f"Owls {len(lost)}", nameless=True)
    network, page = Network(server.url, fault=Fault("stall", lost)), device()
    try:
        page.goto(f"{network.url}join?class={group.id}")
        x, y = middle(button(page, "Join"))
        for _ in range(2):
            page.touchscreen.tap(x, y)
            until(lambda: network.fault.struck_at, 20)
            time.sleep(DOUBLE_TAP)
        expect_signed_in(page, "Fox 1")
        assert network.requests.count("POST /join") == 2
        page.goto(network.url + "join")
        expect(page.get_by_role("heading")).to_have_text("Who is here?")
        assert_accessible(page), assert_fits(page)
        tap(button(page, "Someone new"))
        expect_signed_in(page, "Frog 2")
    finally:
        network.close()
    assert [pupil.label for pupil in records.people.pupils(group.id)] == ["Fox 1", "Frog 2"]


def test_the_next_child_is_not_sam_and_can_change_the_class(server, records, device):
    group, _ = enrol(records, "Sam", called="2B")
    other, _ = enrol(records, "Ana", called="1A")
    page = device("phone")
    sign_in(page, server, *records.people.pupils(group))
    page.goto(server.url + "join")
    tap(link(page, "Home"))
    expect(link(page, "Join your class")).to_be_visible()
    page.go_back(), page.go_back()
    expect(link(page, "Join your class")).to_be_visible()
    tap(link(page, "Join your class"))
    expect(page.get_by_text("2B", exact=True)).to_be_in_viewport()
    tap(link(page, "Change class"))
    page.get_by_label("Class code").fill(records.people.group(other).code)
    tap(button(page, "Go"))
    expect(link(page, "Ana")).to_be_visible()
    expect(page.get_by_text("1A", exact=True)).to_be_in_viewport()


def test_the_last_childs_tabs_go_home_and_show_who_is_there_now(server, records, device):
    group, *_ = enrol(records, "Alexandria Featherstone", "Alexandria Featherstone", called="3C")
    first, second = records.people.pupils(group)
    board = device("phone")
    sign_in(board, server, first)
    home, newer = board.context.new_page(), board.context.new_page()
    home.goto(server.url)
    board.goto(server.url + "play")
    press(board, "Roll")
    # A tablet stills the tabs that are behind.
    board.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    home.route("**/summons*", lambda route: route.abort())
    sign_in(newer, server, second)
    board.evaluate("delete document.hidden")
    home.unroute("**/summons*")
    for tab in (board, home):
        expect_signed_in(tab, second.label)
        assert tab.url == server.url
    newer.goto(server.url + "play")
    for tab in (home, newer):  # However long the name, its number is in view.
        number = tab.locator(".sb-who").get_by_text("(2)", exact=True)
        expect(number).to_be_in_viewport(ratio=1)
