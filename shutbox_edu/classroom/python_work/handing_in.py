"""Taking in a check or a league entry from a pupil's notebook."""

import ast
from dataclasses import asdict, dataclass, replace

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons import entering, league
from shutbox_edu.lessons.notebooks import syntax
from shutbox_edu.lessons.notebooks.for_browsers import Offered, Task
from shutbox_edu.records import Store, python_work

RIGHT, WRONG, UNFINISHED = "✓", "✗", "…"
LONGEST_CODE, LONGEST_WORDS = 8000, 1000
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
    press = Press(sent)
    name, code = press.text("name"), press.text("code", LONGEST_CODE)
    sign = press.choice("sign", (RIGHT, WRONG, UNFINISHED))
    untouched = sign != RIGHT and _functions([code]) <= _functions(notebook.code)
    if untouched or Task("check", name) not in notebook.tasks:
        return None
    return Report(name, sign, press.text("words", LONGEST_WORDS), code)


def _functions(cells: list[str]) -> set[str]:
    """Code that does not parse, or has no function, counts as one of the pupil's own."""
    trees = filter(None, map(syntax.parsed, cells))
    found = {
        ast.dump(node) for tree in trees for node in tree.body if type(node) is ast.FunctionDef
    }
    return found or set(cells)


def keep(store: Store, learner: str, address: str, new: Report) -> None:
    journal, activity = store.journal(learner), python_work.check_of(address, new.name)
    last = Report.of(journal.states_in_class(activity)[0])
    first_verdict = not last or (last.sign == UNFINISHED and not last.slipped)
    new = replace(new, slipped=new.sign == WRONG if first_verdict else bool(last and last.slipped))
    if new != last:
        python_work.replace(journal, activity, asdict(new))


def enter(store: Store, learner: str, sent: Json) -> entering.Ranking:
    """A cell that is only run again after a reload must not replace a later entry."""
    journal, (activity, kept) = store.journal(learner), entering.judged(sent)
    standing, (last, classmates) = journal.standing(), journal.states_in_class(activity)
    if not (standing and standing.class_id):
        return entering.Ranking([entering.summary(kept), entering.NO_CLASS])
    if kept != last and not (sent.get("resuming") and last):
        python_work.replace(journal, activity, kept)
    elif kept != last:
        words = "You have entered another since. To enter this one again, run this cell."
        return entering.Ranking([entering.summary(kept), words])
    by_lesson = store.overview.marked(standing.class_id, BUILT).values()
    built = league.entries(next(iter(by_lesson), {}).values())
    return entering.ranking_of(kept, classmates, built)
