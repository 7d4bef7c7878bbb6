"""Taking in a check or a league entry from a pupil's notebook."""

import ast
from dataclasses import asdict, dataclass, replace

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import entering, league
from shutbox_edu.lessons.exercises import LONGEST_CODE, LONGEST_WORDS, RIGHT, UNFINISHED, WRONG
from shutbox_edu.lessons.notebooks import syntax
from shutbox_edu.lessons.notebooks.for_browsers import Offered, Task
from shutbox_edu.records import Store, python_work

AN_EXAMPLE = "This robot came with the notebook. Change it, and then you can enter it."
NOT_YET = "This is not your robot in the league. To enter it, run this cell."
BUILT = "robots:1"  # The mark of a lesson's first League.


@dataclass(frozen=True)
class Report:
    """The latest run of one check. The names are stored format."""

    name: str
    sign: str
    words: str
    code: str
    slipped: bool = False  # It was wrong at first.

    @classmethod
    def of(cls, state: Json | None) -> "Report | None":
        """It may have come in a file."""
        match state:
            case {
                "name": str(name),
                "sign": str(sign),
                "words": str(words),
                "code": str(code),
                **rest,
            }:
                return cls(name, sign, words, code, rest.get("slipped") is True)
        return None


def report(notebook: Offered, sent: Json) -> Report | None:
    """None unless it is a try at one of the notebook's exercises. Run All alone is no try."""
    press, given = Press(sent), _functions(notebook.code)
    name, sign = press.text("name"), press.choice("sign", (RIGHT, WRONG, UNFINISHED))
    match sent.get("code"):
        case [str(function), *helpers] if Task("check", name) in notebook.tasks:
            changed = [each for each in map(str, helpers) if each.strip() not in given]
            if changed or function.strip() not in given or sign == RIGHT:
                code = "\n".join([function, *changed])[:LONGEST_CODE]
                return Report(name, sign, press.text("words", LONGEST_WORDS), code)
    return None


def _functions(cells: list[str]) -> set[str]:
    """The text of each, with its decorators."""
    found = set()
    for cell in cells:
        for node in tree.body if (tree := syntax.parsed(cell)) else ():
            if isinstance(node, ast.FunctionDef):
                first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
                found.add("\n".join(cell.split("\n")[first - 1 : node.end_lineno]).strip())
    return found


def keep(store: Store, learners: tuple[str, ...], address: str, new: Report) -> None:
    activity = python_work.check_of(address, new.name)
    for journal in map(store.journal, learners):
        last = Report.of(journal.states_in_class(activity)[0])
        slipped = new.sign == WRONG
        if last and (last.slipped or last.sign != UNFINISHED):  # The first verdict stands.
            slipped = last.slipped
        if (latest := replace(new, slipped=slipped)) != last:
            python_work.replace(journal, activity, asdict(latest))


def enter(
    store: Store, learner: str, sent: Json, notebook: Offered | None = None
) -> entering.Ranking:
    """Run All alone enters nothing. Nor does running a cell again after a reload."""
    journal, (activity, kept) = store.journal(learner), entering.judged(sent)
    pupil, (last, classmates) = journal.standing(), journal.states_in_class(activity)
    examples = [*map(entering.fingerprint, _functions(notebook.code) if notebook else ())]
    if not (pupil and pupil.class_id):
        return entering.Ranking([entering.summary(kept), entering.NO_CLASS])
    if isinstance(writing := sent.get("writing"), list) and all(n in examples for n in writing):
        return entering.Ranking([entering.summary(kept), AN_EXAMPLE])
    if kept != last and sent.get("resuming"):
        return entering.Ranking([entering.summary(kept), NOT_YET])
    if kept != last:
        python_work.replace(journal, activity, kept)
    return entering.ranking_of(kept, classmates, built_robots(store, pupil.class_id))


def built_robots(store: Store, class_id: str | None) -> list[league.Entry]:
    """Those that the class made from rules, in the lesson where it last did so."""
    by_lesson = store.overview.marked(class_id, BUILT).values()
    return league.entries(next(iter(by_lesson), {}).values())
