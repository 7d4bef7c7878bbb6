from playwright.sync_api import expect

from tests.browser.test_teacher import check
from tests.harness.browser import SCHOOL_HOST, button, press
from tests.harness.laptops import work_of
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM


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
