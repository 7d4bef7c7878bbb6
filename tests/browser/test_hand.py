"""The hand that shows what to do."""

from playwright.sync_api import expect

from tests.harness.browser import assert_accessible, button, middle, press
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in


def showing(page):
    return page.locator(".sb-demonstration").count() == 1


def test_it_comes_first_and_when_idle_and_on_asking_and_goes_at_a_tap_a_key_or_a_pause(
    serve, device, store
):
    class_id, _ = enrol(store, "Ana")
    server, page = serve(*CLASSROOM), device("phone", hand=True)
    sign_in(page, server, store.people.pupils(class_id)[0])
    page.clock.install()
    page.goto(server.url + "play")
    cloth, felt = page.locator(".sb-demonstration"), page.locator(".sb-felt")
    button(page, "Show me how").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.5)
    assert showing(page) and cloth.bounding_box() == felt.bounding_box()
    page.touchscreen.tap(*middle(page.locator(".sb-dice")))  # A tap on the dice would roll them.
    assert not showing(page)
    press(page, "Roll")
    assert "Shut" in page.locator("[data-next]").inner_text()
    assert store.journal(store.people.pupils(class_id)[0].id).revision("play") == 1
    page.clock.run_for(4500)
    assert page.locator(".sb-prop[data-tapped]").count() == 3
    page.clock.run_for(2000)
    assert not showing(page)
    for expected in (True, False):  # Once a question.
        page.clock.run_for(18_000)
        assert not showing(page)
        page.clock.run_for(2500)
        assert showing(page) == expected
        page.keyboard.press("Shift")
        assert not showing(page)
    page.clock.resume()
    button(page, "Show me how").tap()
    assert showing(page)
    assert_accessible(page)
    page.keyboard.press("Shift")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.5)
    button(page, "Show me how").tap()
    assert showing(page)
    store.people.pause(class_id, True)
    expect(page.get_by_text("Look at your teacher")).to_be_visible()
    assert not showing(page)
