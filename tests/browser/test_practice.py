import re

from playwright.sync_api import expect

from shutbox_edu.sums.tuning import SITTING
from tests.harness.browser import (
    SIZES,
    answered,
    assert_accessible,
    assert_fits,
    button,
    press,
    resize,
)
from tests.harness.practice_page import LOCAL, asked, choose_level, give_voices, tap, work_through

REMOTE = {"name": "remote", "lang": "en-US", "localService": False}


def type_in(page, answer):
    page.keyboard.type(str(answer) if isinstance(answer, int) else "".join(map(str, answer)))
    enter(page)


def enter(page):
    answered(page, lambda: page.keyboard.press("Enter"))


def look(page, axe=True):
    for size in SIZES:
        resize(page, size)
        assert_fits(page)
        # The felt hides what spills over its edge, so the page's own size would not show it.
        felt, work = (page.locator(name).bounding_box() for name in (".sb-felt", ".sb-work"))
        assert felt["x"] <= work["x"] and work["width"] <= felt["width"], size
    if axe:
        assert_accessible(page)


def test_a_sitting_with_slips_by_touch_and_by_keyboard(serve, device):
    server, page = serve(), device()
    give_voices(page, LOCAL)
    page.goto(server.url + "practice")
    press(page, "Read aloud")
    look(page)
    button(page, "Level").click()
    look(page)
    answered(page, page.get_by_role("button", name="Missing parts").click)
    slipped = set()
    for made in range(SITTING):
        if made == 8:
            choose_level(page, "Crossing ten")
        question = asked(server)
        answer = type_in if question.kind in slipped else tap
        if question.kind not in slipped:
            slipped.add(question.kind)
            look(page, axe=False)
            tap(page, question.tiles or 19)
            expect(page.get_by_role("status")).to_contain_text(re.compile("Tap the|try again"))
            work_through(page)
            expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(made))
            look(page)
        answer(page, question.solution)
        expect(page.get_by_role("status")).to_contain_text(
            "That's it." if answer is tap else "Yes!"
        )
        expect(button(page, "Next")).to_be_focused()
        enter(page)
    expect(page.get_by_role("status")).to_contain_text(
        f"You made 20 sums and shut the box. You did {20 - len(slipped)} by yourself."
    )
    look(page)
    button(page, "My sums").click()
    with server.store() as store:
        memories = store.journal(store.database.value("SELECT learner FROM places")).memories()
    met = sum(len(set(fact)) for fact, memory in memories.items() if memory.tries or memory.wrong)
    expect(page.get_by_role("img", name="Learning")).to_have_count(met)
    look(page)
    page.keyboard.press("Escape")
    expect(button(page, "My sums")).to_be_focused()


def test_a_sitting_resumes_after_a_reload_a_killed_kernel_and_a_restart(serve, device):
    server, page = serve(), device()
    give_voices(page, REMOTE)
    page.goto(server.url + "practice")
    choose_level(page, "Choose for me")
    expect(button(page, "Read aloud")).to_have_count(0)

    def restart():
        server.stop()
        server.start()

    for made, fault in enumerate([page.reload, server.kill_kernels, restart]):
        type_in(page, asked(server).tiles or 19)
        before = page.locator(".sb-felt").inner_text()
        with page.expect_navigation():
            fault()
        expect(page.locator(".sb-felt")).to_have_text(before, use_inner_text=True)
        for _ in range(10):
            if page.locator(".sb-to-move:not([aria-disabled])").count():
                page.keyboard.press("Enter")
        type_in(page, asked(server).solution)
        expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(made + 1))
        enter(page)
    assert page.evaluate("spoken") == []


def test_read_aloud_is_local_optional_and_remembered(serve, device):
    server, page = serve(), device("phone")
    give_voices(page, REMOTE, LOCAL)
    page.goto(server.url + "practice")
    expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("spoken") == []
    press(page, "Read aloud")
    question = asked(server)
    assert page.evaluate("spoken") == [["local", question.words]]
    page.reload()
    button(page, "Say it again").tap()
    answered(page, lambda: page.keyboard.press("h"))
    taps = work_through(page)
    press(page, "Read aloud")
    tap(page, question.solution)
    opening, again, hint, *counted = page.evaluate("spoken")
    assert len(counted) == taps and counted[-1][1] == f"{question.solution}. {question.words}"
    assert opening == again == ["local", question.words]
    assert hint[0] == "local" and hint[1].endswith("How many is that? Tap the picture.")
