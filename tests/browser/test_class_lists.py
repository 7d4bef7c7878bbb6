"""The preview's questions about a class list, in a browser."""

import io

import openpyxl
from playwright.sync_api import expect

from tests.harness.browser import answered, assert_accessible, assert_fits, button, press, resize
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM

ROWS = [
    ["First name", "Last name", "Status"],
    ["e.g. Jo", "e.g. Bloggs", "On roll"],
    ["Sam", "Fox", "On roll"],
    ["Álvaro", "Gil", "On roll"],
    ["Una", "Hart", "Withdrawn"],
    ["Kit", "Gale", "Guest"],
]


def test_a_workbook_with_a_leaver_and_a_shortened_name_is_asked_about(serve, device):
    server = serve(*CLASSROOM)
    with server.store() as store:
        group, *_ = enrol(store, "Zoe Webb", "Samuel Fox")
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(file)
    page = device("laptop")
    page.goto(server.teacher_url + "#tab=import")
    upload = {"name": "2B.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()}
    page.get_by_label("Or choose a file").set_input_files(upload)
    button(page, "Save 3 pupils").wait_for()
    expect(page.locator(".sb-doubt")).to_have_count(2)
    assert_accessible(page)
    resize(page, "phone")
    assert_fits(page, tall=False)
    answered(page, button(page, "Leave out: all 3").click)
    press(page, "Save 2 pupils")
    expect(page.locator(".sb-doubt")).to_have_count(0)
    with server.store() as store:
        saved = [pupil.name for pupil in store.people.pupils(group)]
    assert saved == ["Zoe Webb", "Sam Fox", "Álvaro Gil"]
