"""Quizzes in the app, with a teacher to release them, and on the site, with none."""

import json
import re
from functools import partial

from playwright.sync_api import expect

from shutbox_edu.lessons import view
from tests.harness import teacher_page
from tests.harness.browser import answered, assert_accessible, assert_fits, button, press
from tests.harness.notebooks import save
from tests.harness.paper import assert_pages
from tests.harness.pupils import enrol
from tests.harness.quiz_page import sit_quiz
from tests.harness.server import CLASSROOM
from tests.harness.signing_in import sign_in
from tests.lessons.pupil import build
from tests.lessons.quiz.sitting import QUIZZES

OWN = """from shutbox_edu.lessons import Question, Quiz
first = Question("Guess.", 8675309, hint="HINT", because="BECAUSE", feedback={1: "FEEDBACK"})
first"""
TELLING = (
    r'"right": "|"tone": "(right|wrong)|"questions": \[[^]]*"(right|wrong|nearly)|The answer is'
)


class Overheard:
    """Every frame and page that a browser is sent."""

    def __init__(self, page):
        self.frames, self.pages = [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._frame))
        page.on("response", self._response)

    def lately(self):
        """Since it was last asked. A page can be read only until the browser leaves it."""
        heard = [*self.frames, *(each.text() for each in self.pages)]
        self.frames, self.pages = [], []
        return "\n".join(heard)

    def _frame(self, data):
        self.frames.append(data if isinstance(data, str) else data.decode(errors="replace"))

    def _response(self, response):
        if response.request.is_navigation_request() and response.ok:
            self.pages.append(response)


def secrets_of(paper):
    """An answer is too short to search for, so this is all that would show or follow from one."""
    for question in (each for version in paper.versions for each in version):
        fingerprints = question.key.partition("-")[2], view.fingerprint(question)
        for words in (*fingerprints, question.because, *question.feedback.values()):
            yield from (words, json.dumps(words)[1:-1]) if words else ()


def test_no_answer_reaches_a_pupils_page_until_the_teacher_releases_it(serve, store, device):
    group, *_ = enrol(store, "Ada", "Ben")
    server = serve(*CLASSROOM)
    teacher, pupil = device("laptop"), device("phone")
    teacher.goto(f"{server.teacher_url}#tab=quizzes")
    sign_in(pupil, server, store.people.pupils(group)[1])
    heard = Overheard(pupil)
    for address, page in QUIZZES.items():
        paper = build(page.path).paper
        answered(teacher, partial(teacher.get_by_label("Quiz").select_option, label=page.title))
        press(teacher, "Send everyone here")
        pupil.wait_for_url(f"**/{address}")
        assert sit_quiz(pupil, paper, version=1) == "Handed in. Thank you!"
        sent = heard.lately()
        assert "<html" in sent and sent.count('"screen": "question"') >= len(paper.questions)
        assert not re.search(TELLING, sent)
        assert not [secret for secret in secrets_of(paper) if secret in sent]
        press(teacher, "Release marks to 1")
        press(pupil, "Question 1: right")
        assert re.search(TELLING, heard.lately())
        assert_fits(pupil)
        press(teacher, "Take back")
        expect(pupil.get_by_text("Handed in. Thank you!")).to_be_visible()
        # It may have been redrawn while it was released, which must not count against the next.
        *_, taken_back = re.findall('.*"screen": ".*', heard.lately())
        assert "Handed in" in taken_back and not re.search(TELLING, taken_back)
    assert_accessible(pupil)
    teacher_page.check(teacher)
    printed = teacher_page.opened(teacher, "Print")
    assert_accessible(printed), assert_pages(printed, 3 * 2 + 1)


def test_a_guest_can_type_into_a_teachers_own_quiz_but_is_never_shown_its_answers(
    serve, device, tmp_path
):
    save(tmp_path / "own", "guess", OWN, 'Quiz("Guess", first)')
    server, guest = serve(*CLASSROOM, str(tmp_path / "own")), device()
    heard = Overheard(guest)
    guest.goto(f"{server.url}mine/guess")
    press(guest, "Start")
    answered(guest, lambda: guest.get_by_label("Your answer").fill("1"))  # Kept with no press.
    sent = heard.lately()
    guest.reload()
    expect(guest.get_by_label("Your answer")).to_have_value("1")
    answered(guest, lambda: guest.get_by_label("Your answer").press("Enter"))
    expect(button(guest, "Question 1: answered")).to_be_visible()
    assert_accessible(guest)
    press(guest, "Hand in")
    expect(guest.get_by_text("will not be marked")).to_be_visible()
    sent += heard.lately()
    assert "Guess." in sent and not re.search(f"8675309|HINT|BECAUSE|FEEDBACK|{TELLING}", sent)


def test_on_the_site_a_pupil_sees_their_marks_on_handing_in(host, device):
    page = device()
    page.goto(host.site)
    for quiz in QUIZZES.values():
        page.get_by_role("link", name=quiz.title).click()
        paper = build(quiz.path).paper
        sit_quiz(page, paper)
        right = page.get_by_role("button", name=re.compile(r"Question \d+: right"))
        expect(right).to_have_count(len(paper.questions))
        page.get_by_role("link", name="All done").click()
