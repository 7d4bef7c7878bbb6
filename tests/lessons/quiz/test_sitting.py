"""Sitting a quiz: what a pupil can do, and what they are never told."""

import json
from fractions import Fraction

import pytest

import shutbox_edu as sb
from shutbox_edu import ShutboxError
from shutbox_edu.lessons import Question, Quiz, Talk, draw
from shutbox_edu.records import quiz_releases
from tests.harness.pupils import enrol
from tests.harness.widgets import poll, press
from tests.lessons.quiz.sitting import give, sheet_of, sit_quiz

PAGE = "mine/quiz"
TYPED = ["1/6", "0.2", "0.17", "16.7", "17%", "2", "1,000", "1,000 = 1000", "10.000", "50/50", "x"]
TYPED += ["100 out of 600", "14+16=30", "1.5/2", "1:5", "\u06f1/\u06f6", "100%", "30-14", ""]


def three(answers=(2, Fraction(1, 6), 16), **more):
    first, second, third = answers
    return Quiz(
        "Three",
        Question("Pick one.", first, [1, 2, 3], hint="HINT", because=f"BECAUSE {first}"),
        Question("What is the chance?", second, marks=2, feedback={"1/11": "ELEVEN"}),
        Question("How many?", third, marks=3, picture=draw.row(3)),
        **more,
    )


def in_versions():
    return Quiz("Versions", [Question(f"{n} + 1?", n + 1) for n in (1, 2, 3)], Question("0?", 0))


@pytest.fixture
def ada(store, sit):
    _, ada = enrol(store, "Ada")
    sit(page=PAGE, learner=ada)
    return ada


def again(sit, learner, make=three, **seat):
    sit(page=PAGE, learner=learner, **seat)
    return make()


@pytest.mark.parametrize("who", ["pupil", "guest"])
@pytest.mark.parametrize("infants", [False, True])
def test_no_view_depends_on_the_right_answers_before_release(who, infants, store, sit):
    """The same presses, in quizzes that differ only in their answers, bring the same views."""
    learner = enrol(store, "Ada")[1] if who == "pupil" else "guest-a"
    seen = []
    for answers in [(2, sb.chance(7), 16), (3, 1000, Fraction(71, 36)), (1, "100%", 100)]:
        store.database.write("DELETE FROM places")
        store.database.write("DELETE FROM events")
        sit(page=PAGE, learner=learner)
        quiz = three(answers, infants=infants)
        views = [quiz.view]
        quiz.screen.show = views.append
        presses = [{"do": "go", "to": 0}, *({"do": "step", "choice": n} for n in range(3))]
        for place in (1, 2):
            for text in TYPED:
                presses += [{"do": "go", "to": place}, {"do": "keep", "text": text}]
                presses += [{"do": "go", "to": 3, "text": text}]
        tries = [{"do": do, "action": "show"} for do in ("step", "show", "data", "restart")]
        presses += [*tries, {"do": "hand_in"}, *tries, *({"do": "go", "to": n} for n in range(4))]
        for number, each in enumerate(presses):
            now = views[-1]["page"]["revision"]
            quiz.screen.receive(each | {"id": str(number), "revision": now})
        assert len(views) > len(presses) and views[-1]["quiz"]["screen"] == "sent"
        assert quiz._repr_mimebundle_()[0].keys().isdisjoint({"image/svg+xml"})
        seen.append(json.dumps([views, quiz._repr_mimebundle_()[0]["text/plain"]]))
    assert len(set(seen)) == 1
    assert not any(word in seen[0] for word in ("HINT", "BECAUSE", "ELEVEN", "rounded", "Show me"))


def test_a_pupil_skips_goes_back_changes_an_answer_and_hands_in(ada, sit):
    quiz = three()
    assert quiz.view["quiz"]["screen"] == "start"
    give(quiz, 0, 1)
    press(quiz, "go", to=2, text="")
    view = press(quiz, "go", to=3, text="16")
    assert view["quiz"]["questions"] == ["answered", "blank", "answered"]
    assert press(quiz, "go", to=0)["blocks"][0]["chosen"] == "1"
    give(quiz, 0, 2)
    quiz = again(sit, ada)
    assert quiz.view["at"] == 1 and quiz.sheet.answers == {0: "2", 1: "", 2: "16"}
    assert press(quiz, "hand_in")["say"]["words"] == "Your teacher will show you your marks."
    press(quiz, "go", to=0), press(quiz, "step", choice=0)
    assert quiz.sheet.answers[0] == "2"
    assert press(quiz, "reopen")["quiz"]["screen"] == "list"


def test_only_what_cannot_be_read_is_sent_back_and_never_while_typing(ada):
    quiz = three()
    press(quiz, "go", to=1)
    assert not press(quiz, "keep", text="1/")["say"]
    view = press(quiz, "go", to=2, text="dunno")
    assert view["at"] == 1 and "To skip it, empty the box." in view["say"]["words"]
    press(quiz, "keep", text=" 1 / 6 ")
    assert quiz.sheet.answers[1] == "1 / 6"
    assert press(quiz, "go", to=2, text="0.2")["at"] == 2
    assert "too long" in press(quiz, "keep", text="1" * 41)["page"]["refusal"]


@pytest.mark.parametrize(
    ("typed", "marks"),
    [("6/36", 2), ("17%", 2), ("0.2", 1), ("16.7", 1), ("1/11", 0), ("5/6", 0), ("0.3", 0)],
)
def test_what_a_lesson_would_ask_for_again_earns_half_marks(typed, marks):
    quiz = three()
    give(quiz, 1, typed)
    assert quiz.sheet.total == marks


def test_a_release_shows_marks_and_locks_answers_until_it_is_taken_back(ada, store):
    quiz = three()
    give(quiz, 0, 2), give(quiz, 1, "1/11")
    quiz_releases.release(store.database, [ada], PAGE)
    press(quiz, "go", to=2, text="16")  # Already on its way.
    view = press(quiz, "go", to=3)
    assert view["quiz"]["questions"] == ["right", "wrong", "unreached"]
    assert view["words"] == "You got 1 out of 3 on the questions that you reached."
    assert press(quiz, "go", to=1)["say"]["words"] == "ELEVEN The answer is 1/6."
    press(quiz, "go", to=0, text="1/6"), press(quiz, "step", choice=0), press(quiz, "restart")
    assert quiz.sheet.answers == {0: "2", 1: "1/11", 2: ""}
    quiz_releases.release(store.database, [ada], PAGE, released=False)
    assert poll(quiz)["quiz"]["questions"] == ["answered", "answered", "blank"]
    assert not quiz.view["say"] and quiz.view["blocks"][0]["right"] is None


def test_only_a_question_that_was_seen_and_passed_counts_as_skipped():
    quiz = three()
    give(quiz, 2, 16)
    press(quiz, "go", to=1)
    assert press(quiz, "hand_in")["quiz"]["questions"] == ["unreached", "skipped", "right"]


@pytest.mark.parametrize("seat", [None, {"at_home": True}, {"folder": ""}])
def test_with_no_teacher_marks_come_on_handing_in(seat, sit, store):
    if seat:
        sit(page=PAGE, learner="guest-a", **seat)
    quiz = in_versions()
    first = sit_quiz(quiz, hand_in=False)
    assert first["quiz"]["questions"] == ["answered"] * 2
    assert press(quiz, "hand_in")["words"] == "You got 2 out of 2."
    was = quiz.sheet.version
    assert press(quiz, "reopen")["quiz"]["screen"] == "marks"
    assert press(quiz, "restart")["quiz"]["screen"] == "start" and quiz.sheet.version != was


def test_a_home_profile_on_a_classs_server_and_a_deleted_pupil_get_no_marks(store, sit, ada):
    quiz = three()
    sit_quiz(quiz)
    store.people.delete_learner(ada)
    assert poll(quiz)["quiz"]["screen"] != "marks"
    view = sit_quiz(again(sit, store.people.add_profile("Kit", "fox")))
    assert view["quiz"]["screen"] == "sent" and "will not be marked" in view["say"]["words"]


def test_a_pause_stops_a_quiz_and_a_call_leads_away_from_it(ada, store):
    quiz, group = three(), store.people.learner(ada).class_id
    press(quiz, "go", to=0)
    store.people.pause(group, True)
    assert press(quiz, "step", choice=1)["page"]["paused"] and not quiz.sheet.answered
    store.people.send(group, "play")
    assert poll(quiz)["page"]["go"] == "/play"


def test_neighbours_on_the_list_differ_and_each_keeps_their_version(store, sit):
    group, *ids = enrol(store, "Dee", "Ada", "Cy", "Eve", "Ben")
    listed = [ids[n] for n in (1, 4, 2, 0, 3)]
    asked = [press(again(sit, each, in_versions), "go", to=0)["words"] for each in listed]
    assert asked == ["1 + 1?", "2 + 1?", "3 + 1?", "1 + 1?", "2 + 1?"]
    store.people.add_pupils(group, ["Abe"])
    assert [again(sit, each, in_versions).view["words"] for each in listed] == asked


def test_children_on_one_tablet_each_sit_their_own(store, sit):
    _, ada, ben = enrol(store, "Ada", "Ben")
    quiz = again(sit, ada, in_versions, partners=[(ben, 0)])
    view = sit_quiz(quiz)
    assert [each["handed_in"] for each in view["quiz"]["sharers"]] == [True, False]
    assert not store.journal(ben).revision(PAGE)
    stale = {"do": "reopen", "id": "a", "revision": view["page"]["revision"]}
    view = press(quiz, "swap", child=1)
    assert (view["page"]["name"], view["quiz"]["screen"]) == ("Ben", "start")
    quiz.receive(stale)
    assert not store.journal(ben).revision(PAGE)
    quiz_releases.release(store.database, [ada], PAGE)
    give(quiz, 0, 5)
    quiz = again(sit, ada, in_versions, partners=[(ben, 0)])
    assert quiz.view["page"]["name"] == "Ben" and sheet_of(quiz).answers[0] == "5"
    assert quiz.view["quiz"]["questions"] == ["answered", "blank"]


def test_an_edit_keeps_answers_and_a_mended_answer_marks_them_afresh(ada, sit):
    def dots(number, answer):
        return Question("How many?", answer, picture=draw.row((number,)))

    quiz = Quiz("Dots", dots(3, 9), dots(4, 4), dots(5, 5))
    give(quiz, 0, 3), give(quiz, 1, 4), give(quiz, 2, 5)
    redrawn = Question("How many?", 5, picture=draw.frames(5))
    quiz = again(sit, ada, lambda: Quiz("Dots", dots(6, 6), redrawn, dots(3, 3)))
    assert quiz.sheet.answers == {1: "5", 2: "3"} and quiz.sheet.total == 2


def test_a_damaged_sitting_starts_afresh(ada, sit, store):
    sit_quiz(three())
    store.database.write("UPDATE places SET state = '{'")
    assert again(sit, ada).view["quiz"]["screen"] == "start"


def test_marks_and_a_lesson_change_neither_a_key_nor_a_fingerprint():
    plain, in_a_quiz = Question("7?", 7), Question("7?", 7, marks=3, lesson="See it")
    assert (plain.key, plain.task) == (in_a_quiz.key, in_a_quiz.task)
    assert three().summary() != three((2, Fraction(1, 6), 17)).summary()
    assert three().still() == three((3, 1, 1)).still()


ONE, TWO = Question("One?", 1), Question("Two?", 2, marks=2)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Quiz(ONE), "starts with its title"),
        (lambda: Quiz("Q"), "from 1 to 30 questions"),
        (lambda: Quiz("Q", Talk("Hello")), "Question 1 must be a Question"),
        (lambda: Quiz("Q", ONE, []), "Question 2 must be a Question"),
        (lambda: Quiz("Q", [ONE] * 7), r"put a \* before"),
        (lambda: Quiz("Q", [ONE] * 2, [ONE] * 3), "the same number"),
        (lambda: Quiz("Q", [ONE, TWO]), "same marks and lesson"),
        (lambda: Quiz("Q", Question("Next?", 1, after=ONE)), "stands alone"),
        (lambda: Quiz("Q", ONE, stops=1), "stops takes"),
        (lambda: Quiz("Q", ONE, stops=[2]), "Each of the stops"),
        (lambda: Question("One?", 1, marks=0), "marks"),
        (lambda: Question("One?", 1, lesson=3), "takes a title"),
        (lambda: Question("Which colour?", "red"), "^(?!.*red).*is not a number"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(make, words):
    with pytest.raises(ShutboxError, match=words):
        make()


def test_a_chosen_number_takes_the_place_of_the_question_mark(ada):
    quiz = Quiz("One", Question("How many?", 3, range(1, 11), picture=draw.row((3,), "=", "?")))
    assert ">?<" in press(quiz, "go", to=0)["blocks"][0]["markup"]
    markup = press(quiz, "step", choice=6)["blocks"][0]["markup"]
    assert ">7<" in markup and ">?<" not in markup
