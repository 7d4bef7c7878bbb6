"""A teacher, a projector and three pupils go through a paced lesson."""

import json

import nbformat
from playwright.sync_api import expect

from tests.harness.browser import answered, assert_accessible, assert_fits, press, resize
from tests.harness.lesson_page import Driver
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in
from tests.lessons.pupil import block

CODE = """from shutbox_edu.lessons import Challenge, Explain, Lesson, Question
asked = Question("Which total is likeliest?", "7", choices=["7", "12"], because="It has six cells.")
Lesson("Led", asked, Explain("Why is that?"), Challenge("Make a box."))"""
WRITING = {
    "Adalind": "Seven has <b>most</b> ways",
    "Benedikt": "Twelve needs two sixes",
    "Cornelia": "Nobody else may read this",
}
AFTERTHOUGHT = "Slipped in afterwards"
READ = ("document", "fetch", "xhr", "script", "stylesheet")


class Wire:
    """Every response and websocket frame that a page is sent from now on."""

    def __init__(self, page):
        self.heard = []
        page.goto("about:blank")  # So that nothing is still on its way to the page before.
        page.on("websocket", lambda socket: socket.on("framereceived", self.heard.append))
        page.on("requestfinished", self._finished)

    def _finished(self, request):
        response = request.response()
        self.heard.append(json.dumps(response.headers))
        # A beacon is sent as its page is left, so its answer reaches nobody.
        if response.status not in (204, 302, 303, 304) and request.resource_type in READ:
            self.heard.append(response.body())

    def carried(self, *secrets):
        parts = (each if isinstance(each, bytes) else each.encode() for each in self.heard)
        everything = b"\n".join(parts)
        return [secret for secret in secrets if secret.encode() in everything]


def cell(page, name):
    return page.get_by_role("gridcell", name=name, exact=True)


def test_a_class_is_led_and_only_chosen_work_is_seen(serve, store, device, tmp_path):
    path = tmp_path / "own" / "led.ipynb"
    path.parent.mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CODE)]), path)
    group, *_ = enrol(store, *WRITING)
    server = serve(path.parent, *CLASSROOM, "--max-pages", "6")
    teacher, wall, learners = device("laptop"), device("laptop"), store.people.pupils(group)
    wires, pupils = {"": Wire(wall)}, {}
    teacher.goto(f"{server.teacher_url}#tab=lessons&lesson=mine/led")
    wall.goto(f"{server.teacher_url}#tab=wall")
    expect(wall.get_by_role("heading", name="All our dice")).to_be_visible()
    for learner in learners:
        page = device()
        sign_in(page, server, learner)  # The join page lists the class, as it must.
        wires[learner.name] = Wire(page)
        pupils[learner.name] = Driver(page, f"{server.url}mine/led", path)
    ada, ben, _ = pupils.values()

    press(teacher, "Hold at 1")
    for pupil, total in ((ada, "7"), (ben, "12")):
        pupil.move("choose", total)
    expect(ada.page.get_by_text("Wait here for your class.")).to_be_visible()
    for state in ("Adalind, step 1: Right", "Benedikt, step 1: Wrong"):
        expect(cell(teacher, state)).to_be_visible()
    press(wall, "Answers")
    expect(wall.get_by_role("listitem")).to_have_text(["71", "121"])
    assert not wires[""].carried("six cells")
    press(teacher, "Show the answer")
    expect(wall.get_by_text("The answer is 7. It has six cells.")).to_be_visible()
    assert_accessible(wall), assert_fits(wall)

    press(teacher, "On to step 2")
    for name, pupil in pupils.items():
        expect(pupil.page.get_by_role("heading", name="Why is that?")).to_be_visible()
        pupil.move("write", WRITING[name])
    expect(cell(teacher, "Cornelia, step 1: Skipped")).to_be_visible()
    expect(cell(teacher, "Cornelia, step 2: Needs reading")).to_be_visible()
    assert_accessible(teacher)
    cell(teacher, "Adalind, step 1: Right").focus()
    teacher.keyboard.press("ArrowRight")
    answered(teacher, lambda: teacher.keyboard.press("Enter"))
    expect(teacher.get_by_role("blockquote")).to_have_text(WRITING["Adalind"])
    assert_accessible(teacher)
    for label in ("Put on the projector", "Next pupil", "Put on the projector", "Close"):
        press(teacher, label)
    expect(cell(teacher, "Adalind, step 2: Done")).to_be_focused()
    ben.move("write", AFTERTHOUGHT)
    expect(cell(teacher, "Benedikt, step 2: Needs reading")).to_be_visible()
    wall.reload()
    expect(wall.locator("figure p")).to_have_text([WRITING["Adalind"], WRITING["Benedikt"]])
    assert_accessible(wall), assert_fits(wall)
    resize(wall, "phone")
    assert_fits(wall, tall=False)

    press(teacher, "On to step 3")
    for pupil in (ada, ben):
        expect(pupil.page.get_by_role("heading", name="Make a box.")).to_be_visible()
        while not block(pupil.view, "boxes"):
            pupil.move()
    cards = block(ben.view, "boxes")["cards"]
    assert {card["whose"] for card in cards} == {"mine", "classmate"}
    ben.move("button", "Try one")
    while not block(ben.view, "ways"):
        ben.move()
    expect(ada.page.get_by_text("1 classmate has shut yours.")).to_be_visible()
    assert_accessible(ada.page)

    written = {name: [words[-12:]] for name, words in WRITING.items()}
    written["Benedikt"].append(AFTERTHOUGHT)
    secrets = {each.name: [each.name, each.id, *written[each.name]] for each in learners}
    everything = [secret for own in secrets.values() for secret in own]
    assert wires.pop("").carried(*everything) == [written["Adalind"][0], written["Benedikt"][0]]
    for name, wire in wires.items():
        assert {name, *written[name]} <= set(wire.carried(*everything)) <= set(secrets[name])


def test_a_charts_size_on_the_projector_does_not_follow_its_labels(serve, store, device):
    enrol(store, "Amal")
    wall = device("laptop")
    wall.goto(f"{serve(*CLASSROOM).teacher_url}#tab=wall&lesson=lessons/5")
    answered(wall, lambda: wall.get_by_label("Step on the").select_option(index=5))
    assert wall.get_by_role("img", name="Moves in five lanes").bounding_box()["height"] > 350
