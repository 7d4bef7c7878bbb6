"""What a file of work would change, in the words of a preview."""

from collections.abc import Iterator
from datetime import date

from shutbox_edu.classroom.reports import lessons
from shutbox_edu.classroom.reports.display_names import lesson_name
from shutbox_edu.language import listed
from shutbox_edu.records.events import is_lesson
from shutbox_edu.records.mark_versions import HOMEWORK
from shutbox_edu.records.merging.what_is_new import MarkChanges, News
from shutbox_edu.records.python_work import NOTEBOOK
from shutbox_edu.rules.errors import counted
from shutbox_edu.sums.facts import LEVELS

NOTHING = "Nothing new."
_LEVELS = {"practice": "Working on", HOMEWORK: "At home, working on"}
_ARRIVING = {
    "explain": "writing to read",
    "challenge": "a new box",
    "game": "a published game, whose reason classmates will read",
    "pool": "results for the class chart",
    "quiz": "answers to the quiz",
}


def in_words(news: News) -> str:
    if not news.days:
        return NOTHING
    begun = sorted(filter(is_lesson, news.activities), key=lambda each: (len(each), each))
    parts = [counted(news.sums, "sum")] if news.sums else []
    parts += [f"work in {counted(len(begun), 'lesson')}"] if begun else []
    notebooks = sum(each.startswith(NOTEBOOK) for each in news.activities)
    parts += [counted(notebooks, "notebook")] if notebooks else []
    what = listed(parts) or ("some rolls of the dice" if news.rolls else "some play")
    last = date.fromordinal(news.days[-1])
    days = f"{len(news.days)} days up to " if len(news.days) > 1 else ""
    sentences = [f"New: {what}, on {days}{last.day} {last:%B}."]
    for activity, words in _LEVELS.items():
        if (level := news.marks.get(activity, MarkChanges()).changed("level")) is not None:
            sentences.append(f"{words} “{LEVELS[level].name}”.")
    for address in begun:
        changes = ", ".join(_changes(news.marks.get(address, MarkChanges())))
        sentences.append(f"{lesson_name(address)}: {changes or 'no change to what you see'}.")
    return " ".join(sentences)


def _changes(marks: MarkChanges) -> Iterator[str]:
    was, now = (lessons.progress(each.get("progress")) for each in (marks.before, marks.after))
    if now and now != was:
        yield f"now {now.words.lower()}"
    changed = [name for name in marks.after if marks.changed(name)]
    if answers := [name for name in changed if name.partition(":")[0] in lessons.KINDS]:
        first = sum(_first(marks.before, name) != _first(marks.after, name) for name in answers)
        if first:
            yield counted(first, "new answer")
        if first < len(answers):
            yield f"more tries at {counted(len(answers) - first, 'question')}"
    for kind, words in _ARRIVING.items():
        if any(name.startswith(f"{kind}:") for name in changed):
            yield words


def _first(marks: dict[str, object], name: str) -> object:
    mark = marks.get(name)
    return mark.get("answer") if isinstance(mark, dict) else None
