"""Writing a reason on a shared tablet, and taking data away."""

from playwright.sync_api import expect

from shutbox_edu.lessons import Talk
from tests.harness.browser import answered, assert_accessible, assert_fits, button, press
from tests.harness.downloads import chart_data, saved_file
from tests.harness.notebooks import code, save
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in

LESSON = """from shutbox_edu.lessons import *
rolls = Rolls("Roll.", 5)
Lesson("Sevens", Talk("Look."), Explain("Why 7?"), rolls, Pool("Ours.", rolls))"""
MARKUP = '<img src=x onerror="alert(1)"> it has six ways'


def test_a_draft_outlasts_every_interruption_and_reaches_only_the_teacher(serve, device, tmp_path):
    save(tmp_path, "sevens", code(LESSON))
    server = serve(tmp_path, *CLASSROOM)
    with server.store() as store:
        group, *ids = enrol(store, "Ada", "Bo")
        ada, bo = map(store.people.learner, ids)
    page, teacher = device(), device("laptop")
    page.set_viewport_size({"width": 1024, "height": 768})
    box = page.get_by_label("Your reason")

    def arrive(pupil):
        sign_in(page, server, pupil)
        page.goto(server.url + "mine/sevens")
        expect(page.locator(".sb-words")).to_be_visible()

    arrive(ada)
    press(page, "Next")
    button(page, "I think…").tap()
    page.keyboard.insert_text(MARKUP)
    page.reload()
    expect(box).to_have_value(f"I think {MARKUP}")
    box.fill("One")
    button(page, "Back").tap()  # Leaving the box sends the draft, which must not swallow the tap.
    expect(page.get_by_role("heading", name="Look.")).to_be_visible()
    press(page, "Next")
    expect(box).to_have_value("One")

    teacher.goto(server.teacher_url)
    button(teacher, "Pause").wait_for()
    box.fill("Two")
    press(teacher, "Pause")
    expect(page.get_by_text("Look at your teacher")).to_be_visible()
    press(teacher, "Carry on")
    expect(page.get_by_text("Look at your teacher")).to_be_hidden()
    expect(box).to_have_value("Two")

    box.fill("Three")
    with server.store() as store:
        store.paces.bring(group, "mine/sevens", "mine/sevens", Talk("Look.").key, "")
    expect(page.get_by_role("heading", name="Look.")).to_be_visible()
    press(page, "Next")
    expect(box).to_have_value("Three")

    box.fill("x" * 270)
    expect(page.get_by_text("270 of 300 letters")).to_be_visible()
    page.keyboard.insert_text("y" * 50)
    expect(box).to_have_value("x" * 270 + "y" * 30)
    assert_accessible(page)
    assert_fits(page)
    box.fill(MARKUP)
    arrive(bo)
    press(page, "Next")
    expect(box).to_have_value("")
    press(page, "Say it instead")
    press(page, "Next")
    assert "six ways" not in page.content()

    arrive(ada)
    expect(box).to_have_value(MARKUP)
    page.keyboard.press("Enter")  # To the box,
    answered(page, lambda: page.keyboard.press("Enter"))  # to save,
    expect(page.get_by_text("Saved. You can still improve it.")).to_be_visible()
    page.keyboard.press("Enter")  # and to go on.
    press(page, "Roll 5")
    press(page, "Next")
    assert chart_data(page, "Every result")["Source"].tolist() == ["You"] * 5

    press(teacher, "Lessons")
    answers = saved_file(teacher, button(teacher, "Export answers")).set_index("Name")
    assert answers["Step 2, writing: Why 7?"].dropna().to_dict() == {"Ada": MARKUP}
    assert chart_data(teacher, "The counts")["Count"].sum() == 5
