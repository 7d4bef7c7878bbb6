"""Steps, checks and robots from a notebook, on their way to the class."""

import linecache

import pytest

import shutbox_edu as sb
from shutbox_edu.classroom.python_work.handing_in import AN_EXAMPLE, NOT_YET
from shutbox_edu.hosts.lite.kernel.link import OWN_VERSION, ServedScreen
from shutbox_edu.hosts.open_screens import alone
from shutbox_edu.lessons import Explain, League, Pool, Predict, Talk, check, league
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.lessons.step import Step
from shutbox_edu.records.python_work import check_of
from tests.harness.notebook_client import Device
from tests.harness.notebook_page import fetched
from tests.harness.server import until
from tests.harness.widgets import press
from tests.lessons import pupil as simulated


@pytest.fixture
def room(school):
    """Open a notebook as Ada (0) or Ben (1)."""
    fetched()
    group, *pupils = school.enrol("Ada", "Ben")

    def room(number=0, address="lessons/9"):
        tab = Device(school.url).join(pupils[number]).tab(address)
        tab.journal, tab.group = school.store.journal(pupils[number].id), group.id
        opened.append(tab)
        return tab

    opened = []
    yield room
    for tab in opened:
        tab.device.fetch("join")  # Signing out gives its place back.


def run_all(tab, edit=lambda code: code):
    """Gives each step's widget in the lesson's order, then the whole lesson's."""
    page = catalogue.for_pupils()[tab.link.told["address"]]
    *body, last = map(edit, catalogue.app_code(page.path))
    names = {}
    exec("\n".join(body), names)
    own = [each for each in names.values() if isinstance(each, Step)]
    with tab.running():
        widgets = [alone(step) for step in own]
        exec(last[: last.rfind("\n") + 1], names)
        whole = eval(last.splitlines()[-1], names)
    for widget, step in zip(widgets, own, strict=True):
        widget.step = step
    return widgets, whole


def of_kind(widgets, kind):
    return next(each for each in widgets if isinstance(each.step, kind))


def finish(widgets):
    for widget in widgets:
        simulated.finish_step(widget)


def defined(code, names=None):
    """A function as a cell would define it, with its source to hand."""
    name = f"<cell {hash(code)}>"
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    exec(compile(code, name, "exec"), names := {} if names is None else names)
    return list(names.values())[-1]


@pytest.mark.parametrize("address", [page.address for page in catalogue.lessons()])
def test_every_lesson_is_finished_by_the_steps_under_its_cells(room, address):
    tab = room(address=address)
    widgets, whole = run_all(tab)
    assert all(isinstance(each.screen, ServedScreen) for each in (*widgets, whole))
    assert len({each.name for each in widgets}) == len(widgets) == whole.view["steps"]
    finish(widgets)
    progress = tab.journal.mark(address, "progress")
    assert progress["done"] and "skipped" not in progress
    assert tab.journal.mark(address, "exit:1")["correct"]
    assert whole.view["at"] == len(widgets) - 1


def test_a_pool_has_the_real_class_and_work_carries_on_from_another_device(room):
    (ada, _), (ben, _) = run_all(here := room(0)), run_all(room(1))
    finish(ada[:2])
    assert of_kind(ada, Pool).view["who"].startswith("Only you so far")
    finish(ben[:2])
    until(lambda: here.poll() or of_kind(ada, Pool).view["who"] == "You and 1 classmate so far")
    again, _ = run_all(room(0))
    assert again[1].view["done"] and again[1].step.state == ada[1].step.state != ada[1].step.fresh()


def test_a_step_out_of_order_leaves_those_before_it_to_come_back_to(room):
    widgets, _ = run_all(tab := room())
    refused = simulated.act(of_kind(widgets, Explain), "save", text="Too soon to say why.")
    assert refused["page"]["refusal"] and not widgets[0].view["page"]["refusal"]
    finish(widgets[-1:])
    progress = tab.journal.mark("lessons/9", "progress")
    assert progress["skipped"] == list(range(1, 11)) and not progress["done"]
    finish(widgets[:-1])
    assert tab.journal.mark("lessons/9", "progress")["done"]


def test_a_prediction_can_be_changed_until_the_next_step_is_pressed(room):
    widgets, _ = run_all(tab := room())
    for choice in ("Robot High", "Robot Many"):
        simulated.perform(of_kind(widgets, Predict), "choose", choice)
    finish(widgets[1:2])
    simulated.act(widgets[0], "choose", choice=0)
    assert tab.journal.mark("lessons/9", "prediction:1")["answer"] == "Robot Many"


def test_a_changed_step_and_all_that_needs_it_are_the_pupils_own(room, capsys):
    widgets, whole = run_all(
        tab := room(), lambda code: code.replace("games = 1000", "games = 200")
    )
    own = [type(each.step) for each in widgets if not isinstance(each.screen, ServedScreen)]
    assert [kind.__name__ for kind in own] == ["Contest", "Talk", "Explain"]
    assert not isinstance(whole.screen, ServedScreen)
    assert capsys.readouterr().out.count(OWN_VERSION) == 4
    finish(widgets[:6])
    assert of_kind(widgets, Talk).view["recall"][1] == "Robot High"  # From a step of the class's.
    assert tab.journal.mark("lessons/9", "explain:1") is None


def test_a_hold_a_pause_and_a_call_reach_the_notebook(room, school):
    widgets, _ = run_all(tab := room())
    keys, people = [each.step.key for each in widgets], school.store.people
    school.store.paces.hold(tab.group, "lessons/9", keys[2])
    until(lambda: tab.poll() or widgets[3].view["words"] == "Wait here for your class.")
    assert simulated.act(widgets[3], "play")["page"]["refusal"]
    school.store.paces.bring(tab.group, "lessons/9", "lessons/9", keys[3], keys[3])
    assert tab.ask("call/lessons/9")[1]["go"] == ""  # They stay in the notebook,
    until(lambda: tab.poll() or widgets[3].view["called"])  # and it scrolls to that step.
    people.pause(tab.group, True)
    assert tab.ask("call/lessons/9")[1]["pause"] == "covered"
    assert simulated.act(widgets[3], "play")["count"][0] == 0
    for page, go in [("python/lessons/9", ""), ("lessons/9", "/maths/lessons/9")]:
        people.send(tab.group, page)
        assert tab.ask("call/lessons/9")[1]["go"] == go
    people.send(tab.group, "python/solver")
    assert tab.device.fetch("play").url.endswith("python/notebooks/index.html?path=solver.ipynb")
    assert tab.ask("call/")[1]["go"] == ""


def test_a_lesson_whose_kernel_has_gone_carries_on_unnoticed(room, school):
    widgets, _ = run_all(tab := room())
    finish(widgets[:1])
    school.server.kill_kernels()
    until(lambda: not press(widgets[1], "step", action="play")["page"]["refusal"])
    assert widgets[1].view["done"] and tab.journal.mark("lessons/9", "prediction:1")


def test_a_quiz_cannot_be_reached_and_a_made_up_press_changes_nothing(room):
    tab = room()
    for address in ("quizzes/probability-after", "teacher", "mine/board"):
        assert tab.ask(f"lesson/{address}", "POST", show=[], have={})[1]["names"] == []
    assert tab.ask("lesson/lessons/9", "POST", show=[[]], have={})[0] == 400
    for message in ({"do": "show"}, {"do": "show", "names": 3}, {"do": "next", "cell": []}):
        fields = {"show": [], "have": {}, "press": message | {"id": "a", "revision": 0}}
        assert tab.ask("lesson/lessons/9", "POST", **fields)[0] == 200
    assert tab.journal.revision("lessons/9") == 0


def test_a_check_is_kept_with_its_code_once_the_pupil_has_tried(room):
    tab, names = room(), {}

    def kept(code, exercise="fewest_tiles"):
        with tab.running():
            check(defined(code, names), exercise)
        return tab.journal.load(check_of("lessons/9", exercise))[1]

    assert kept('def fewest_tiles(moves):\n    """The move with the fewest tiles."""\n') is None
    wrong = kept("def fewest_tiles(moves):\n    return moves[0]\n")
    assert wrong["sign"] == "✗" and "should give" in wrong["words"]
    with pytest.raises(KeyboardInterrupt):
        kept("def fewest_tiles(moves):\n    raise KeyboardInterrupt\n")
    assert "was stopped" in tab.journal.load(check_of("lessons/9", "fewest_tiles"))[1]["words"]
    defined("def size(move):\n    return len(move)\n", names)
    del names["fewest_tiles"]
    right = kept("def fewest_tiles(moves):\n    return min(moves, key=size)\n")
    assert right["sign"] == "✓" and right["slipped"] and "def size" in right["code"]
    tab.link.resuming = True
    assert kept("def fewest_tiles(moves):\n    return 0\n") == right
    tab.link.resuming = False
    assert kept("def cells(total):\n    return 0\n", "cells") is None  # It is another lesson's.


def test_partners_share_the_steps_and_checks_of_the_first_childs_notebook(room, school):
    run_all(ada := room())
    ben = school.store.people.pupils(ada.group)[1]
    ada.device.join(ben, "partner")
    finish(run_all(ada)[0][:2])
    with ada.running():
        check(defined("def fewest_tiles(moves):\n    return moves[0]\n"), "fewest_tiles")
    for journal in (ada.journal, school.store.journal(ben.id)):
        assert journal.mark("lessons/9", "prediction:1")
        assert journal.load(check_of("lessons/9", "fewest_tiles"))[1]["sign"] == "✗"


def test_a_robot_is_ranked_beside_the_built_ones_in_every_league_of_the_class(room):
    (ada, _), ben = run_all(here := room(0)), room(1, "solver")
    finish(ada)
    with ben.running():
        ranking = sb.enter(sb.highest_tile)
    assert [row[2] for row in ranking.rows if "(yours)" in row[1]] == ["33.63"]
    assert len(ranking.rows) == 2
    assert set(ben.journal.load(league.ROBOTS)[1]) == {"table"}
    table = of_kind(ada, League)
    until(lambda: here.poll() or len(table.view["blocks"][0]["rows"]) == 2)
    written = next(row for row in table.view["blocks"][0]["rows"] if "Python" in row["robot"])
    assert table.view["who"] == "2 robots so far"
    assert (written["exact"], written["tested"], written["yours"]) == ("33.63", "–", False)
    ben.link.resuming = True
    with ben.running():
        assert NOT_YET in sb.enter(sb.most_tiles).lines
    with here.running():
        assert AN_EXAMPLE in sb.enter(defined("def my_robot(moves):\n    return moves[-1]\n")).lines
    assert ben.ask("enter/", "POST", table="0")[0] == 422
    assert ben.ask("enter/", "POST", games=["f"] * 1000, boxes=1000)[0] == 422
    assert ben.journal.load(league.PLANNERS)[1] is None
