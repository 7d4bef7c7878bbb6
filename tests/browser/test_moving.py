from playwright.sync_api import expect

from tests.harness.browser import SCHOOL_HOST, button, press
from tests.harness.laptops import work_of
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.teacher_page import check
from tests.lessons.pupil import work_until


def upload(page, data):
    file = {"name": "2B.shutbox", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("Choose the file").set_input_files(file)


def test_a_class_is_taken_in_and_a_pupil_is_moved_and_handed_back(laptops, serve, device):
    there, here = laptops
    group, ada, _ = enrol(there, "Ada", "Ben")
    there.practise(ada, 3)
    data = there.file(group)
    server, page = serve(*CLASSROOM, "--max-pages", "2"), device("laptop")
    page.goto(server.teacher_url.replace("127.0.0.1", SCHOOL_HOST))
    press(page, "Take in a colleague’s class")
    upload(page, data[:-20])
    expect(page.get_by_text("damaged or cut short")).to_have_count(1)
    upload(page, data + bytes(1_200_000))  # gzip allows padding, which makes it three pieces.
    expect(page.get_by_text("New here: Ada and Ben.")).to_be_visible()
    check(page)
    button(page, "Take it in").click()
    expect(page.get_by_text("Added 2 pupils to 2B")).to_be_visible()
    assert work_of(here, ada) == work_of(there, ada)

    button(page, "Change Ada").click()
    button(page, "Move to a class").click()
    page.get_by_label("New class’s name").fill("3A")
    check(page)
    press(page, "Move")
    expect(page.get_by_text("Moved Ada from 2B to 3A")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Move class").click()
    page.get_by_label("Move to").select_option(label="3A")
    press(page, "Move")
    expect(button(page, "Change Ada")).to_be_visible()
    check(page)

    here.now = there.now
    here.practise(ada, 2)
    with page.expect_download() as download:
        page.get_by_role("link", name="Hand over", exact=True).click()
    assert download.value.suggested_filename.startswith("3A-")
    assert "Moved 2 pupils to 3A" in there.take(download.value.path().read_bytes())
    assert work_of(there, ada) == work_of(here, ada)
    assert [each.name for each in there.people.classes()] == ["3A"]
    address = page.get_by_role("link", name="Hand over", exact=True).get_attribute("href")
    assert device().goto(server.url + address[1:]).status == 403


def test_a_child_who_was_added_on_both_laptops_is_joined(laptops, serve, device):
    there, here = laptops
    group, ada = enrol(there, "Ada")
    here.take(there.file(group))
    for laptop in laptops:
        for pupil in laptop.people.add_pupils(group, ["Sam", "Zoë", "Kit"]):
            laptop.practise(pupil, 1)
    work_until(there.open(ada, "lessons/6")), there.practise(ada, 20)
    page = device("laptop")
    page.goto(f"{serve().teacher_url}#tab=take-in")
    upload(page, there.file(group))
    expect(page.get_by_text("Every way two dice can land: now finished")).to_be_visible()
    page.get_by_label("All of them").check()
    page.get_by_label("Kit is one child").uncheck()
    check(page)
    button(page, "Take it in").click()
    expect(page.get_by_text("Joined the two records of 2 pupils")).to_be_visible()

    button(page, "Change Kit (1)").click()
    check(page)
    button(page, "Join with Kit (2)").click()
    check(page)
    press(page, "Join")
    expect(page.get_by_text("are now one pupil")).to_be_visible()
    assert [pupil.label for pupil in here.people.pupils(group)] == ["Ada", "Sam", "Zoë", "Kit"]
