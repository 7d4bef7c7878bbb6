"""Giving a pupil supports, and playing by switches."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from shutbox_edu.engine.supports import Supports
from shutbox_edu.records.sqlite_journal import SqliteJournal


def give(monkeypatch, fields_by_pupil):
    """These fields of their Standing, in this process."""
    stored = SqliteJournal.standing

    def standing(journal):
        return replace(stored(journal), **fields_by_pupil.get(journal.learner, {}))

    monkeypatch.setattr(SqliteJournal, "standing", standing)


def pretend(page, **supports):
    """Every view that reaches the page has these supports, whoever is signed in."""
    given = json.dumps(f'"supports": {json.dumps(vars(Supports(**supports)))}')
    page.add_init_script(
        f"""{{
          const parse = JSON.parse;
          JSON.parse = (text, reviver) =>
            parse(String(text).replace(/"supports": ?\\{{[^}}]*\\}}/g, {given}), reviver);
        }}"""
    )
    return page


def scanned(page):
    """The name of what is highlighted."""
    return page.evaluate(
        """() => {
          const lit = document.querySelector("[data-scanned]");
          return lit && (lit.ariaLabel ?? lit.textContent);
        }"""
    )


def switch_to(page, name, switches=2):
    """Reach a thing, and press it. With one switch, the page needs `page.clock` installed."""
    expect(page.locator("[data-switches]")).to_be_attached()
    for _ in range(60):
        if scanned(page) == name:
            return page.keyboard.press("Enter" if switches == 2 else "Space")
        page.keyboard.press("Space") if switches == 2 else page.clock.run_for(2000)
    raise AssertionError(f"The scan never came to {name}")
