"""A class's marks as a CSV file that a spreadsheet opens rightly, and that imports again."""

import csv
import io
from datetime import date

from shutbox_edu.classroom.reports import lessons as reports_lessons
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.display_names import column_name, fact_names
from shutbox_edu.engine.spreadsheets import spreadsheet_text
from shutbox_edu.records import Store
from shutbox_edu.sums.facts import FACTS, LEVELS, PATH, named
from shutbox_edu.sums.focus import Focus

AT_HOME = "At home"
OPENING = "\ufeffName,Shutbox id,".encode()  # Without the mark, Excel garbles accents.
HEADINGS = (
    *("Name", "Shutbox id", "Shown as", "Class", "Last active", "Sums asked", "Right first time"),
    *("Right first time (%)", "Facts secure", "Level", "Needs help with"),
)
# These follow the lessons' columns, so that every released column stays where it was.
LATER_HEADINGS = (
    *("Working on", "Step on the path", "Facts secure (all levels)"),
    *("Facts recalled", "Facts worked out", "Focus", "Focus until"),
    *("Sums from home", "Last work from home", "Level at home"),
)


def marks_csv(store: Store, class_id: str | None) -> bytes:
    """A row for each pupil. What a pupil has not begun is blank, not 0."""
    class_name = store.people.group(class_id).name if class_id else AT_HOME
    begun = list(store.overview.marked(class_id, "progress"))
    begun.sort(key=lambda address: (address[:5], len(address), address))  # Lesson 10 after 9.
    lessons = {address: store.overview.marks(class_id, address) for address in begun}
    rows: list[list[object]] = [[*HEADINGS]]
    for address in lessons:
        title = column_name(address)
        rows[0] += [f"{title}: progress", f"{title}: exit questions right"]
    rows[0] += LATER_HEADINGS
    at_home = store.overview.from_home(class_id)
    for pupil in reports.pupils(store, class_id):
        who = pupil.learner
        row: list[object] = [who.name, who.id, who.label, class_name, pupil.last_active]
        sums = [pupil.asked, pupil.right, reports.share(pupil.right, pupil.asked)]
        row += [*sums, len(pupil.secure.intersection(FACTS))] if pupil.asked else [None] * 4
        row += [pupil.level, "; ".join(map(named, pupil.stuck_on))]
        for everyone in lessons.values():
            marks = everyone.get(who.id, {})
            right, marked = reports_lessons.exit_score(marks)
            # Not "1/2", which a spreadsheet would turn into a date.
            score = f"{right} of {marked}" if marked else None
            progress = reports_lessons.progress(marks.get("progress"))
            row += [progress and progress.words, score]
        row += _later(pupil, store.database.clock())
        totals = at_home.get(who.id)
        row += [totals.sums, totals.last, totals.level] if totals else [None] * 3
        rows.append(row)
    text = io.StringIO()
    csv.writer(text).writerows(
        [spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _later(pupil: reports.Pupil, now: float) -> list[object]:
    level, focus = pupil.level, pupil.focus(now)
    cells: list[object] = [None, None] if level is None else [LEVELS[level].name, PATH.index(level)]
    cells.append(pupil.secure_sums if pupil.asked else None)
    cells += [pupil.recalled, len(pupil.worked_out)] if pupil.paces else [None, None]
    cells += [_focused_on(focus), date.fromordinal(focus.until)] if focus else [None, None]
    return cells


def _focused_on(focus: Focus) -> str:
    """A level has its id here, to match the Level column."""
    if focus.level is not None:
        return f"Level {focus.level}: {LEVELS[focus.level].name}"
    return fact_names(focus.chosen)
