"""A class in three languages, on keyboards of several kinds."""

import pytest
from playwright.sync_api import expect

from shutbox_edu.classroom.outlines import outline
from shutbox_edu.language import NotebookWords, best_for, drawing_in, phrase, translated
from shutbox_edu.language.direction import unisolated
from shutbox_edu.lessons import Explain, Pool
from shutbox_edu.records import language_settings
from tests.harness.browser import answered, assert_accessible, assert_fits, button, middle, press
from tests.harness.lesson_page import Driver
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in
from tests.lessons import pupil

LESSON = pupil.PAGES[6]
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => ["en-GB", "pl-PL"].map((lang) => ({ localService: true, lang }));
speechSynthesis.speak = ({ text, lang }) => window.said.push([lang, text]);"""

DIGITS_FROM_THE_LEFT = """(element) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const [range, found] = [new Range(), []];
  while (texts.nextNode())
    for (const { 0: digit, index } of texts.currentNode.data.matchAll(/[0-9]/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      found.push([range.getBoundingClientRect().x, digit]);
    }
  return found.sort(([a], [b]) => a - b).map(([, digit]) => digit).join("");
}"""


def in_language(code, words):
    with drawing_in(best_for([code])):
        return translated(words)


def choose(page, name):
    page.touchscreen.tap(*middle(page.locator(".sb-globe")))
    assert_accessible(page)
    choice = page.get_by_role("dialog").get_by_role("button", name=name).first
    answered(page, lambda: page.touchscreen.tap(*middle(choice)))


class Reader(Driver):
    """It decides from the teacher's English view of its work, and presses its own page's words."""

    def __init__(self, page, url, store, learner):
        super().__init__(page, url, LESSON.path)
        self.english = lambda: outline(LESSON).player(store, learner).view

    @property
    def code(self):
        return self.view["page"]["language"]["code"]

    def label(self, english):
        view, own = self.english(), self.view
        pairs = [
            (a["label"], b["label"]) for a, b in zip(view["buttons"], own["buttons"], strict=True)
        ]
        if keys := pupil.choices(view):
            pairs += zip(keys["options"], pupil.choices(own)["options"], strict=True)
        return dict(pairs).get(english) or in_language(self.code, phrase(english))

    def finish_step(self):
        while not self.view["done"]:
            kind, what, *sender = pupil.next_move(self.english(), self.step)
            if kind in ("button", "choose"):
                self.move(kind, self.label(what))
            else:
                self.move(
                    kind,
                    what,
                    self.label({"type": "Check", "write": "Save"}.get(kind) or sender[0]),
                )

    def next(self):
        self.move("button", self.label("Finish" if self.step is self.steps[-1] else "Next"))


def test_one_lesson_is_led_for_a_class_in_three_languages(serve, store, device):
    group, *_ = enrol(store, "Amal", "Basia", "Carlos")
    server, (amal, basia, carlos) = serve(*CLASSROOM), store.people.pupils(group)
    teacher, wall, pages = device("laptop", locale="pl"), device("laptop"), {}
    for child in (amal, basia, carlos):
        sign_in(pages.setdefault(child.id, device()), server, child)
    pages[basia.id].add_init_script(VOICES)
    teacher.goto(f"{server.teacher_url}#tab=pupils")
    answered(
        teacher, lambda: teacher.get_by_role("combobox", name="Language").select_option("Spanish")
    )
    for name, box, language in (("Amal", "Their screens", "Arabic"), ("Basia", "Also", "Polish")):
        button(teacher, f"Language for {name}").click()
        teacher.get_by_label(box).select_option(language)
        assert_accessible(teacher)
        press(teacher, "Save")
    readers = [Reader(pages[each], f"{server.url}lessons/6", store, each) for each in pages]
    arabic, bilingual, switcher = readers
    assert [each.code for each in readers] == ["ar", "es", "es"]
    expect(arabic.page.locator(".sb-words")).to_have_css("direction", "rtl")

    asked = bilingual.step.words
    line = bilingual.page.locator(".sb-second-line button")
    expect(line).to_contain_text(in_language("pl", asked))
    bilingual.page.touchscreen.tap(*middle(line))
    ((voice, words),) = bilingual.page.evaluate("said")
    assert voice == "pl-PL" and words.startswith(in_language("pl", asked))
    for each in readers:
        assert_accessible(each.page), assert_fits(each.page)

    teacher.goto(f"{server.url}teacher?#tab=lessons&lesson=lessons/6")
    wall.goto(f"{server.teacher_url}#tab=wall&lesson=lessons/6")
    press(teacher, "Hold at 1")
    arabic.finish_step()
    waiting = in_language("ar", phrase("Wait here for your class."))
    expect(arabic.page.get_by_text(unisolated(waiting))).to_be_visible()
    expect(wall.get_by_role("heading", name=in_language("es", asked))).to_be_visible()
    press(teacher, "Let them go")
    for each in readers:
        expect(each.page.locator(".sb-wait:not(:empty)")).to_have_count(0)
        each.page.wait_for_timeout(50)  # So that the driver hears of it too.
        while each.step:
            if each is switcher and isinstance(each.step, Explain) and each.code == "es":
                each.page.locator("textarea").fill("Porque los dobles")
                choose(each.page, "Français")
                expect(each.page.locator("textarea")).to_have_value("Porque los dobles")
                expect(each.page.locator(".sb-words")).to_have_text(
                    in_language("fr", each.step.words)
                )
            if each is switcher and isinstance(each.step, Pool):
                expect(each.page.get_by_text("Nuestra clase: 90").first).to_be_visible()
            each.finish_step()
            each.next()
    assert switcher.code == "fr"
    switcher.page.goto(server.url)
    expect(
        switcher.page.get_by_text(in_language("fr", NotebookWords(LESSON.title)))
    ).to_be_visible()
    last = len(arabic.steps)
    for name in ("Amal", "Basia", "Carlos"):
        expect(teacher.get_by_role("gridcell", name=f"{name}, step {last}: Right")).to_be_visible()
    expect(teacher.locator(".sb-teacher")).to_have_attribute("lang", "en")


def test_a_projected_task_fills_its_frame_on_a_mirrored_page(serve, store, device):
    group, *_ = enrol(store, "Amal")
    language_settings.set_for_class(store.database, group, "ar")
    wall = device("laptop")
    wall.goto(f"{serve(*CLASSROOM).teacher_url}#tab=wall&lesson=make")
    frame = wall.locator("[dir=rtl] .sb-replica")
    shown = frame.locator("> .sb-app").bounding_box()
    assert shown == pytest.approx(frame.bounding_box(), abs=1)


def test_a_sum_among_a_pupils_arabic_words_is_read_from_the_left(serve, store, device):
    _, amal = enrol(store, "Amal")
    server, page, teacher = serve(*CLASSROOM), device(), device("laptop")
    sign_in(page, server, store.people.learner(amal))
    driver = Driver(page, f"{server.url}lessons/6", LESSON.path)
    while not isinstance(driver.step, Explain):
        driver.next() if driver.view["done"] else driver.move()
    driver.move("write", "لأن 6 - 1 = 5 أكثر")
    teacher.goto(f"{server.teacher_url}#tab=lessons&lesson=lessons/6")
    teacher.get_by_role("gridcell", name=f"Amal, step {driver.view['at'] + 1}:").click()
    assert teacher.locator("blockquote").evaluate(DIGITS_FROM_THE_LEFT) == "615"
    for name in ("Put on the projector", "Close", "Projector"):
        press(teacher, name)
    assert teacher.locator(".sb-piece p").evaluate(DIGITS_FROM_THE_LEFT) == "615"


def test_a_child_chooses_while_joining_and_keeps_half_a_code(serve, store, device):
    group = store.people.add_class("Elm", nameless=True)
    page = device("phone")
    page.goto(f"{serve(*CLASSROOM).url}join")
    page.get_by_label("Class code").fill(group.code[:3])
    button(page, "Language").tap()
    assert_accessible(page), assert_fits(page)
    button(page, "Polski").first.tap()
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    expect(page.locator("[name=code]")).to_have_value(group.code[:3])
    page.locator("[name=code]").fill(group.code)
    page.keyboard.press("Enter")
    button(page, in_language("pl", phrase("Join"))).tap()
    expect(page.locator(".sb-who")).to_contain_text("Lis 1")
    page.locator(".sb-globe").tap()
    button(page, "English").first.tap()
    expect(page.locator(".sb-who")).to_contain_text("Fox 1")


def key(page, typed, code):
    event = {"key": typed, "code": code, "bubbles": True, "cancelable": True}
    page.locator(".sb-app[data-answered]").dispatch_event("keydown", event)


@pytest.mark.parametrize(
    ("r", "three", "six"),
    [("к", "3", "6"), ("ق", "۳", "٦"), ("ी", "३", "६"), ("r", '"', "-")],
    ids=["Russian", "Arabic and Persian", "Hindi", "French"],
)
def test_keys_mean_the_same_on_every_keyboard(open_board, r, three, six):
    page = open_board("laptop")
    answered(page, lambda: key(page, r, "KeyR"))
    key(page, three, "Digit3"), key(page, six, "Digit6")
    picked = page.locator(".sb-tile[aria-pressed=true]")
    assert picked.evaluate_all("(all) => all.map((it) => it.dataset.tile)") == ["3", "6"]
    page.goto(page.url.replace("play", "practice"))
    page.locator(".sb-pad").wait_for()
    key(page, three, "Digit3")
    expect(page.locator(".sb-typed")).to_have_text("3")
