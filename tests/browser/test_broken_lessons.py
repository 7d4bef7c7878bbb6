"""A teacher's lesson that will not start never strands the class."""

from playwright.sync_api import expect

from tests.harness.browser import assert_fits, button
from tests.harness.notebooks import OBLIGING, save
from tests.harness.server import CLASSROOM


def test_pupils_follow_the_teacher_from_a_lesson_that_fails_or_never_opens(
    serve, store, device, tmp_path
):
    folder = save(tmp_path / "own", "typo", "Rols()", OBLIGING).parent
    save(folder, "slow", "import time; time.sleep(60)", OBLIGING)
    group = store.people.add_class("Owls")
    store.people.add_pupils(group.id, ["Ash"])
    server, page = serve(folder, *CLASSROOM), device("phone")
    page.goto(f"{server.url}join?code={group.code}")
    page.get_by_role("link", name="Ash").click()
    for picture in store.people.pupils(group.id)[0].secret:
        button(page, picture).click()
    page.wait_for_url(server.url)

    store.people.send(group.id, "mine/typo")
    expect(page.get_by_role("heading", name="Ask a grown-up")).to_be_visible()
    assert_fits(page)
    save(folder, "typo", OBLIGING)
    store.people.send(group.id, "mine/typo")
    expect(page.get_by_role("heading", name="Hello")).to_be_visible()

    store.people.send(group.id, "mine/slow")
    page.wait_for_url("**/mine/slow", wait_until="commit")
    store.people.send(group.id, "play")
    expect(button(page, "Roll")).to_be_visible(timeout=30_000)
