"""What a pupil sees of a hold, a skipped step and a pause, from the teacher's own buttons."""

from playwright.sync_api import expect

from tests.harness.browser import assert_accessible, assert_fits, button, press
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in


def test_a_pupil_is_paused_fetched_held_and_let_go(serve, store, device):
    group, _ = enrol(store, "Ada")
    server = serve(*CLASSROOM, "--max-pages", "3")
    teacher, pupil = device("laptop"), device("phone")
    teacher.goto(f"{server.teacher_url}#tab=lessons&lesson=lessons/2")
    sign_in(pupil, server, store.people.pupils(group)[0])
    press(teacher, "Pause")
    expect(pupil.get_by_text("Look at your teacher")).to_be_visible()
    expect(pupil.get_by_role("link", name="Practise sums")).to_be_hidden()

    press(teacher, "Hold at our chart (4)")
    button(teacher, "Step 5: Discuss").click()
    expect(teacher.get_by_text("One tile first.")).to_be_visible()
    press(teacher, "Bring everyone to 5")
    press(pupil, "Go to step 1")
    button(teacher, "Step 1: Predict").click()
    press(teacher, "Hold at 1")
    press(pupil, "3")
    expect(pupil.get_by_text("Wait here for your class.")).to_be_visible()
    expect(button(pupil, "Next")).to_be_disabled()
    assert_accessible(pupil), assert_fits(pupil)
    press(pupil, "Play")
    press(pupil, "Roll")

    press(teacher, "Pause")
    press(teacher, "Leave in view")
    expect(pupil.locator(".sb-in-view")).to_have_text("Look at your teacher")
    expect(pupil.locator(".sb-screen")).to_have_attribute("inert", "")
    assert_accessible(pupil)
    press(teacher, "Let them go")
    press(pupil, "Next")
    expect(pupil.locator(".sb-words")).to_contain_text("Fill the wall for 6")
