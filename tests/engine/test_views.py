"""A script reads only keys that its screen's types declare.

This is the quick check, of keys named straight after `view`, `page` or `body`. In the browser
tests, harness/strict-views.js checks every read at any depth.
"""

import re
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

import pytest

import shutbox_edu
from shutbox_edu.activities.board.board import Board
from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.classroom.dashboard.dashboard import KINDS, Dashboard
from shutbox_edu.engine.screen import Surround
from shutbox_edu.lessons.lesson import LessonPlayer

PACKAGE = Path(shutbox_edu.__file__).parent


def reads(name, folder):
    """The keys of `name.key`, `name: { key }` and `{ key } = name` in a folder's scripts."""
    keys = set()
    for script in folder.rglob("*.js"):
        text = script.read_text(encoding="utf-8")
        keys.update(re.findall(rf"\b{name}(?:\(\))?\??\.(\w+)\b(?!\()", text))
        unpacked = rf"\b{name}: \{{([\w ,]+)\}}|\{{([\w ,]+)\}} = (?:\w+\.)*{name};"
        for found in re.findall(unpacked, text):
            keys.update(re.findall(r"\w+", "".join(found)))
    return keys


def folder_of(kind):
    return Path(import_module(kind.__module__).__file__).parent


def drawn_by(kind):
    return set(get_type_hints(get_type_hints(kind.draw)["return"]))


@pytest.mark.parametrize("screen", [Board, Practice, LessonPlayer, Dashboard])
def test_a_screens_scripts_read_only_what_it_draws(screen):
    read = reads("view", folder_of(screen))
    assert len(read) > 5 and read - {"page"} <= drawn_by(screen)


@pytest.mark.parametrize("folder", KINDS)
def test_a_tabs_script_reads_only_what_it_draws(folder):
    read = reads("body", folder_of(KINDS[folder]))
    assert read and read <= drawn_by(KINDS[folder])


def test_every_script_reads_only_what_surrounds_a_view():
    folders = [path for path in PACKAGE.iterdir() if path.name not in ("generated", "hosts")]
    read = set().union(*(reads("page", folder) for folder in folders))
    assert len(read) > 5 and read <= set(get_type_hints(Surround))
