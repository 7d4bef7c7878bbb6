"""What each pupil has done at home."""

from contextlib import suppress

from shutbox_edu.records import Store
from shutbox_edu.records.home.collecting import TOTALS, Totals
from shutbox_edu.rules.saved import rebuilt
from shutbox_edu.sums.facts import LEVELS


def from_home(store: Store, class_id: str | None) -> dict[str, Totals]:
    """By id, for those whose homework has been collected."""
    found = {}
    for pupil, marks in store.overview.marks(class_id, TOTALS).items():
        with suppress(ValueError):
            totals = rebuilt(Totals, marks.get(TOTALS))
            totals.level = totals.level if totals.level in LEVELS else None
            found[pupil] = totals
    return found
