"""A class in JupyterLite, on plain HTTP under a school's host name."""

import pytest
from playwright.sync_api import expect

from tests.harness.browser import SCHOOL_HOST, assert_accessible, button, link, press
from tests.harness.notebook_page import cell, classroom, idle, ready, run, run_all, saved
from tests.harness.signing_in import sign_in

WRONG = "def fewest_tiles(moves):\n    return moves[0]  # <b>first</b>"
RIGHT = "def fewest_tiles(moves):\n    return min(moves, key=len)"
DEVIATION = """def deviation(scores):
    mean = sum(scores) / len(scores)
    return sum({}(score - mean) for score in scores) / len(scores)"""
# What a pupil's script can try, from the page and from Python.
REACH = """async (elsewhere) => {
  const read = (address) => fetch(address).then((answer) => answer.status, () => "refused");
  const frame = document.body.appendChild(document.createElement("iframe"));
  const framed = await new Promise((done) => {
    setTimeout(done, 500, "refused");
    frame.onload = () => done(frame.contentDocument?.title || "refused");
    frame.src = "/";
  });
  const realOpen = document.body.appendChild(document.createElement("iframe")).contentWindow.open;
  const opened = realOpen.call(window, "/") ?? realOpen.call(window, "", "shutbox-projector");
  const addresses = ["/teacher", "/", "/python/", "/python/api/../../join", elsewhere];
  return [...(await Promise.all(addresses.map(read))), framed, opened ? "opened" : "refused"];
}"""
FROM_PYTHON = """import js
for address in ("/", "/python/"):
    try:
        print("read", (await js.fetch(js.location.origin + address)).status)
    except Exception:
        print("refused")"""
SPOIL_SNAPSHOT = """() => new Promise((done) => {
  indexedDB.open("shutbox /python/ snapshot").onsuccess = ({ target: { result } }) => {
    const shelf = result.transaction("shelf", "readwrite").objectStore("shelf");
    shelf.openCursor().onsuccess = ({ target: { result: kept } }) => {
      const letters = new TextDecoder("latin1").decode(kept.value);
      kept.value[letters.indexOf("input() does not work here")] = 88;
      kept.update(kept.value).onsuccess = () => done(result.close());
    };
  };
})"""


@pytest.fixture
def school(serve, store):
    return classroom(serve, store)


def in_grid(teacher, name):
    found = teacher.get_by_role("gridcell", name=name, exact=True)
    expect(found).to_be_visible()
    return found


def step(page, words):
    return page.locator(".sb-app:has(.sb-alone)", has_text=words)


def exercises(page, teacher, name, robot):
    """Each wrongly and then rightly, and then a robot."""
    for exercise, column, codes in [
        ("fewest_tiles", "A", (WRONG, RIGHT)),
        ("deviation", "B", (DEVIATION.format(""), DEVIATION.format("abs"))),
    ]:
        for code, sign, state in zip(codes, "✗✓", ("Wrong", "Wrong, then right"), strict=True):
            run(page, f"def {exercise}", code)
            expect(run(page, f"check({exercise}")).to_contain_text(sign)
            in_grid(teacher, f"{name}, Python {column}: {state}")
    run(page, "def my_robot", f"def my_robot(moves):\n    return {robot}")
    return run(page, "sb.enter")


def test_three_pupils_on_two_devices_work_in_python_while_the_teacher_sees_each(school, device):
    (ada, ben, cy), teacher, shared, own = school.pupils, device("laptop"), device(), device()
    teacher.goto(f"{school.teacher_url}#tab=lessons&lesson=lessons/9")
    sign_in(shared, school, ada)
    sign_in(own, school, cy)
    press(teacher, "Send to the notebook")
    run(ready(own), "import shutbox_edu")
    own.keyboard.type("mind the dd")  # These are Jupyter's keys for "make it text" and "delete".
    expect(cell(own, "import shutbox_edu")).to_have_count(1)
    for page in (shared, own):
        run_all(ready(page))
        assert not page.evaluate("isSecureContext")
        button(step(page, "Which scores more"), "Robot Many").click()
        button(step(page, "Give each robot one game"), "Play 1").click()
    expect(step(shared, "Who scored higher?")).to_contain_text("You and 1 classmate so far")
    for name in ("Ada", "Cy"):
        in_grid(teacher, f"{name}, step 2: Done")
        expect(in_grid(teacher, f"{name}, step 3: Working")).to_have_attribute(
            "aria-current", "step"
        )
        in_grid(teacher, f"{name}, Python A: Not begun")

    expect(exercises(shared, teacher, "Ada", "sb.highest_tile(moves)")).to_contain_text("33.63")
    looping = run(
        shared, "moves = sb.ways", "circuits = 0\nwhile True:\n    circuits += 1", wait=False
    )
    expect(exercises(own, teacher, "Cy", "max(moves, key=len)")).to_contain_text("rank 2 of 2")
    expect(looping).to_contain_text("Is there a loop that never ends?")
    expect(run(shared, "robot_high(moves)", "circuits > 0, roll")).to_contain_text("(True, 9)")
    saved(shared)

    teacher.get_by_role("button", name="Step 2: ").click()
    press(teacher, "Bring everyone to 2")
    left_open = shared
    shared = shared.context.new_page()
    sign_in(shared, school, ben)  # He is a latecomer, so he follows the class.
    expect(left_open.locator("body")).not_to_contain_text("circuits")
    left_open.close()
    ready(shared)
    assert "circuits" not in shared.content()
    assert "Ada" not in shared.locator("body").inner_text()
    button(shared, "Catch up").click()
    expect(shared.locator("[data-called]")).to_be_in_viewport()
    idle(shared)
    expect(exercises(shared, teacher, "Ben", "sb.best(moves, range(1, 10))")).to_contain_text(
        "of 3"
    )

    in_grid(teacher, "Ben, Python A: Wrong, then right").click()
    expect(teacher.locator("pre")).to_have_text(RIGHT)
    assert_accessible(teacher)
    press(teacher, "Put on the projector")
    press(teacher, "Close")
    expect(teacher.get_by_role("rowheader", name="Python robot")).to_have_count(3)
    press(teacher, "Projector")
    expect(teacher.locator(".sb-piece pre")).to_have_text(RIGHT)
    assert "Ben" not in teacher.content()

    sign_in(own, school, ada)  # Her work follows her, and her boards come back by themselves.
    own.goto(f"{school.url}python/lessons/9")
    expect(cell(ready(own), "circuits += 1")).to_be_visible()
    expect(step(own, "Give each robot one game").first).to_contain_text("1 of 1")
    assert "Loading widget" not in own.content()
    in_python = own.locator(".jp-OutputArea", has_text="fewest_tiles is right")
    expect(in_python).to_have_count(1)


def test_a_notebooks_scripts_reach_nothing_else_and_can_leave_nothing_behind(school, device):
    page = device()
    sign_in(page, school, school.pupils[0])
    link(page, "Python notebooks The lessons with their code, to change and run.").click()
    expect(link(page, "Solve the box")).to_be_visible()
    assert_accessible(page)
    link(page, "New notebook").click()
    assert run(ready(page), "import shutbox", FROM_PYTHON).inner_text().split() == ["refused"] * 2
    other_host = school.url.replace(SCHOOL_HOST, f"other.{SCHOOL_HOST}") + "python/api/call/"
    assert page.evaluate(REACH, other_host) == ["refused"] * 7
    page.faults[:] = [fault for fault in page.faults if "Content Security Policy" not in fault]
    looping = run(page, "import js", "import time\nwhile True: time.sleep(1)", wait=False)
    button(page, "Stop").click()  # Perhaps before Python has begun the cell.
    expect(looping).to_contain_text("You stopped this at line 2")

    page.context.set_offline(True)
    run(page, "import time", "input()")
    expect(page.locator(".sb-status")).to_have_text("Not saved yet. Reconnecting…")
    page.context.set_offline(False)
    saved(page)
    page.evaluate(SPOIL_SNAPSHOT)
    page.reload()
    expect(run(ready(page), "input()")).to_contain_text("input() does not work here")
