"""Making a box by touch, and the class's boxes and robots on the projector."""

from playwright.sync_api import expect

from shutbox_edu.engine.journal import Mark
from tests.harness.browser import answered, assert_accessible, assert_fits, button, press
from tests.harness.designs import entered
from tests.harness.lesson_page import VOICE
from tests.harness.pupils import enrol, work
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in


def touch(page, *names):
    """The last of them sends a press."""

    def tap(name):
        box = button(page, name).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    for name in names[:-1]:
        tap(name)
    answered(page, lambda: tap(names[-1]))


def test_a_box_is_made_mended_shut_and_shown_and_robots_are_replayed(serve, store, device):
    group, ada, *others = enrol(store, "Ada", *(f"Pupil {n}" for n in range(32)))
    server, page = serve(*CLASSROOM, "--max-pages", "3"), device("phone")
    page.add_init_script(VOICE)
    sign_in(page, server, store.people.learner(ada))
    page.get_by_role("link", name="Make a box").tap()
    button(page, "Read aloud").tap()
    assert_accessible(page)
    touch(page, "Tile 1, shut", "Tile 2, shut", "Tile 4, shut", "Rolls")
    touch(page, "Roll 3"), touch(page, "Roll 6"), touch(page, "Try it")
    assert "2 too many" in page.evaluate("said.at(-1)")
    assert_accessible(page), assert_fits(page)
    touch(page, "Mend"), touch(page, "Try it"), touch(page, "Tile 1", "Tile 2", "Shut")
    assert_accessible(page)
    touch(page, "Tile 4", "Shut")
    assert "You shut the box!" in page.evaluate("said.at(-1)")
    assert_accessible(page)
    touch(page, "Boxes")

    boxes, cards = page.locator(".sb-gallery button"), []
    codes = [f"{a} {b}/{b} {a}" for a in range(1, 9) for b in range(a + 1, 10)]
    for first, last in ((0, 2), (2, 32)):
        for pupil, code in zip(others[first:last], codes[first:], strict=False):
            made = {"box": code, "shut": ["1 2 4/3 4"]}
            work(store, pupil, Mark("challenge:1", made), activity="make")
        expect(boxes).to_have_count(last + 1)
        cards.append([(each.inner_html(), each.bounding_box()) for each in boxes.all()[1:3]])
    assert cards[0] == cards[1]
    expect(page.get_by_text("32 classmates have shut yours.")).to_be_visible()
    assert_accessible(page), assert_fits(page)
    answered(page, boxes.last.tap)
    expect(page.get_by_role("heading", name="Can you shut this box?")).to_be_visible()

    work(store, others[0], Mark("robots:1", entered("most", "most", 21.0)), activity="lessons/9")
    work(store, others[1], Mark("robots:1", entered("fewest", "most", 33.0)), activity="lessons/9")
    wall = device("laptop")
    wall.goto(f"{server.teacher_url}#class={group}&tab=wall&lesson=make")
    expect(wall.locator(".sb-all-boxes button")).to_have_count(33)
    assert_accessible(wall), assert_fits(wall)
    press(wall, "Show this box. Tiles 1, 2, 4. Rolls 3, 4.")
    press(wall, "Show the answer")
    expect(wall.get_by_text("1 way")).to_be_visible()
    lessons, steps = wall.get_by_label("Show", exact=True), wall.get_by_label("Step on the")
    answered(wall, lambda: lessons.select_option(label="Build a robot"))
    answered(wall, lambda: steps.select_option(label="10. Our class"))
    expect(wall.get_by_role("row")).to_contain_text(["Exact mean", "33.17", "20.83"])
    assert_accessible(wall), assert_fits(wall)
    press(wall, "Replay"), press(wall, "Roll")
    expect(wall.locator(".sb-contender li")).to_have_count(2)
    assert_accessible(wall), assert_fits(wall)
