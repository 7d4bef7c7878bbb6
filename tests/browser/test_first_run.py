"""From `shutbox` on an empty machine, with no other command."""

import zipfile
from contextlib import closing

from playwright.sync_api import expect

from shutbox_edu.classroom.reports import sums
from shutbox_edu.records import Store
from tests.harness import practice_page, site
from tests.harness.browser import assert_accessible, assert_fits, button, link, press
from tests.harness.notebook_page import fetched
from tests.harness.pupils import enrol
from tests.harness.signing_in import sign_in


def answered_by_each(data):
    store = Store(data)
    (group,) = store.people.classes()
    found = {each.learner.label: each.asked for each in sums.pupils(store, group.id)}
    store.close()
    return found


def test_a_first_sum_a_restore_and_the_site(double_click, device, data, tmp_path):
    fetched()
    kit, teacher, tablet = double_click(), device("laptop"), device()
    teacher.goto(kit.first_page())
    teacher.get_by_label("Names, one to a line").fill("Ada\nBen")
    expect(button(teacher, "Save 2 pupils")).to_be_enabled()
    press(teacher, "Save 2 pupils")
    button(teacher, "Open to the class").click()
    expect(teacher.get_by_text("Waiting for a tablet…")).to_be_visible()
    assert_accessible(teacher)
    with teacher.expect_popup() as cards:
        link(teacher, "Sign-in cards").click()
    expect(cards.value.locator(".card").first).to_contain_text(f"127.0.0.2:{kit.port}/join")
    press(teacher, "No tablet arrives?")
    expect(teacher.locator("pre")).to_contain_text(f"TCP connections to port {kit.port}.")
    assert_accessible(teacher)

    store = Store(data)
    ada, _ = store.people.pupils(store.people.classes()[0].id)
    store.close()
    kit.url, kit.store = kit.class_url, lambda: closing(Store(data))
    sign_in(tablet, kit, ada)
    expect(teacher.get_by_text("A tablet has arrived.")).to_be_visible()
    tablet.goto(f"{kit.url}practice")
    practice_page.choose_level(tablet, "Crossing ten")
    practice_page.tap(tablet, practice_page.asked(kit).solution)
    assert answered_by_each(data) == {"Ada": 1, "Ben": 0}

    press(teacher, "Pupils")
    press(teacher, "Back up")
    teacher.get_by_label("New pupil’s name").fill("A mistake")
    press(teacher, "Add")
    press(teacher, "This laptop")
    assert_accessible(teacher), assert_fits(teacher)
    button(teacher, "Restore a backup").click()
    button(teacher, "Choose a backup").click()
    made = teacher.locator(".backup", has_text="When you pressed Back up")
    made.wait_for()
    assert_accessible(teacher)
    button(made, "Restore").click()
    link(teacher, "Open the dashboard").click()
    assert answered_by_each(data) == {"Ada": 1, "Ben": 0}
    expect(teacher.locator("summary", has_text="Who is on")).to_contain_text("1 of 2")  # By itself.

    press(teacher, "Homework")
    with teacher.expect_download() as download:
        button(teacher, "Download the site").click()
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "www")
    with site.Host(tmp_path / "www") as host:
        tablet.goto(host.url)
        expect(tablet.locator("a[href*='lessons/']")).to_have_count(26)

    with teacher.expect_popup() as guide:
        link(teacher, "Help").click()
    expect(guide.value.get_by_role("heading", level=1)).to_have_text("The teacher's guide")
    assert_accessible(guide.value)
    button(teacher, "Stop").click()
    button(teacher, "Yes, stop").click()
    expect(teacher.get_by_role("heading")).to_have_text("Shut the Box has stopped")
    assert kit.has_ended() and len(kit.pages_opened()) == 1


def test_damaged_work_is_restored_from_a_file_that_was_kept_elsewhere(
    double_click, device, data, tmp_path
):
    with closing(Store(data)) as store:
        enrol(store, "Ada")
        kept = store.database.back_up().rename(tmp_path / "kept.db")
    (data / "shutbox.db").write_bytes(b"\xff" * 4096)
    (tmp_path / "notes.txt").write_text("Not a backup")
    teacher = device("laptop")
    teacher.goto(double_click().first_page())
    expect(teacher.get_by_role("heading", level=1)).to_have_text("The saved work is damaged")
    teacher.locator("#file").set_input_files(tmp_path / "notes.txt")
    button(teacher, "Restore this file").click()
    expect(teacher.get_by_role("alert")).to_contain_text("is not a Shut the Box backup")
    assert_accessible(teacher)
    teacher.locator("#file").set_input_files(kept)
    button(teacher, "Restore this file").click()
    link(teacher, "Open the dashboard").click()
    press(teacher, "Pupils")
    expect(teacher.get_by_text("Ada", exact=True)).to_be_visible()
