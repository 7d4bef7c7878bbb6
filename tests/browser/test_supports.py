"""What a pupil's supports do on screen, and the choice of voice."""

import pytest
from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import answered, assert_accessible, assert_fits, button, press
from tests.harness.practice import right
from tests.harness.practice_page import LOCAL, asked, give_voices
from tests.harness.supports import pretend, scanned, switch_to

APPLE = "com.apple.speech.synthesis.voice."


def voice(name, lang="en-US", uri="", **more):
    return {"name": name, "lang": lang, "voiceURI": uri or name, "localService": True} | more


# The last of each list is the one for a British browser.
VOICES = [
    [voice("Albert", default=True), voice("Bad News"), voice("Fred"), voice("Samantha")],
    [voice("Bulles", "en-GB", APPLE + "Bubbles"), voice("Kathy")],
    [voice("Bulles"), voice("Samantha")],
    [voice("Eddy (English (United Kingdom))", "en-GB"), voice("Karen", "en-AU")],
    [voice("Deutsch", "de_de"), voice("English United States", "en_us")],
    [voice("India", "en_IN", default=True), voice("United Kingdom", "en_gb")],
    [voice("Enga", "enq"), voice("Firefox on Android", "eng-GBR")],
    [voice("Daniel", "en-GB"), voice("Kate", "en-GB", "com.apple.voice.enhanced.en-GB.Kate")],
    [voice("Online", "en-GB", localService=False), voice("David"), voice("Zira", default=True)],
]


def test_the_best_voice_is_chosen_and_a_joke_never_is(home_server, device):
    page = pretend(device(locale="en-GB"), aloud=True)
    give_voices(page, LOCAL)
    page.goto(home_server.url + "play")
    for voices in VOICES:
        page.evaluate("(voices) => { speechSynthesis.getVoices = () => voices; }", voices)
        button(page, "Read aloud").click()
        assert page.evaluate("spoken.at(-1)[0]") == voices[-1]["name"]
    page.evaluate("(voices) => { speechSynthesis.getVoices = () => voices; }", [voice("Zarvox")])
    press(page, "Roll")
    expect(button(page, "Read aloud")).to_have_count(0)


@pytest.mark.parametrize("address", ["play", "practice", "lessons/3"])
def test_read_aloud_stays_on_and_dots_and_large_print_fit(home_server, device, address):
    plain, page = device("phone"), pretend(device("phone"), aloud=True, dots=True, large=True)
    give_voices(page, LOCAL)
    for each in (plain, page):
        each.goto(home_server.url + address)
        each.locator(".sb-felt").wait_for()
    ((_, words),) = page.evaluate("spoken")
    for _ in range(2):
        button(page, "Read aloud").tap()
        expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "true")
    assert [said for _, said in page.evaluate("spoken")] == [words] * 3
    numbers = ".sb-tile, .sb-key, .sb-option"
    read = (
        "(all) => all.map((each) => [Number(each.textContent), each.querySelectorAll('i').length])"
    )
    dotted = page.locator(numbers).evaluate_all(read)
    assert dotted and all(number == dots for number, dots in dotted)
    assert not plain.locator(numbers).locator("i").count()
    size = "parseFloat(getComputedStyle(document.querySelector('.sb-felt')).fontSize)"
    for width, height in ((320, 568), (1024, 768)):
        for each in (plain, page):
            each.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(size) > 1.15 * plain.evaluate(size)
        assert_fits(page)
    assert_accessible(page)


def test_two_switches_work_a_dialog_and_finish_a_game(home_server, device):
    page = pretend(device(), switches=2)
    page.goto(home_server.url + "play")
    switch_to(page, "Settings")
    for _ in range(30):
        page.keyboard.press("Space")
        assert page.locator("dialog [data-scanned]").count() == 1
    switch_to(page, "Close")
    switch_to(page, "Show me how")
    page.keyboard.press("Enter")  # It only ends the hand.
    assert not page.locator(".sb-demonstration").count()
    answered(page, lambda: switch_to(page, "Roll"))
    while (lit := scanned(page)) != "Play again":
        if lit != "Roll":
            assert lit == f"Tile {board.tiles(page)[0]}"
            for tile in board.a_move(page):
                switch_to(page, f"Tile {tile}")
        answered(page, lambda lit=lit: switch_to(page, "Roll" if lit == "Roll" else "Shut"))


def test_one_switch_finishes_a_sitting(serve, device):
    server, page = serve(), pretend(device("phone"), switches=1)
    page.clock.install()
    page.goto(server.url + "practice")
    button(page, "Check").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.5)
    answered(page, lambda: switch_to(page, "Hint", switches=1))  # Which saves the question.
    while scanned(page) == "Move the next one":
        page.keyboard.press("Space")
    while (lit := scanned(page)) != "More sums":
        names = [lit]
        if lit != "Next":
            answer = right(asked(server))
            typed = isinstance(answer, int)
            names = [*str(answer), "Check"] if typed else [*(f"Tile {n}" for n in answer), "Shut"]
        for name in names[:-1]:
            switch_to(page, name, switches=1)
        answered(page, lambda names=names: switch_to(page, names[-1], switches=1))
