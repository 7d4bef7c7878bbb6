import doctest
import inspect
import re
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import shutbox_edu as sb
from shutbox_edu import lessons
from shutbox_edu.cli import COMMANDS
from shutbox_edu.engine import assets
from shutbox_edu.hosts.desktop import manual

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        "docs/python/games.md",
        "docs/python/writing-lessons.md",
        "docs/teaching/quizzes.md",
    ],
)
def test_the_examples_run_as_shown(name):
    result = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@cache
def as_help(page):
    return BeautifulSoup(manual.page(page, "/"), "html.parser").main


def test_every_link_leads_to_a_file_and_a_heading_as_help_draws_them():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for each in as_help(page).select("a[href]:not([href^=http]), img"):
            path, _, heading = (each.get("href") or each["src"]).partition("#")
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not heading or as_help(target).find(id=heading), f"{page.name}: #{heading}"


def test_the_guide_gets_a_child_playing_in_ten_steps():
    heading = as_help(ROOT / "docs" / manual.GUIDE).find(id="from-download-to-a-child-playing")
    assert len(heading.find_next("ol").find_all("li")) <= 10


def test_no_screen_names_a_command():
    kit = ROOT / "shutbox_edu"
    files = [*kit.rglob("*.html"), *kit.rglob("*.j2"), *kit.rglob("*.pot")]
    for text in [assets.script("teacher"), *(each.read_text(encoding="utf-8") for each in files)]:
        assert not re.findall(rf'(?<!content=")shutbox ({"|".join(COMMANDS)})\b', text)


def test_a_signature_that_the_reference_spells_out_has_only_real_arguments():
    """They are spelt out where Sphinx would show arguments or defaults that are not for users."""
    text = (ROOT / "docs/python/reference.rst").read_text(encoding="utf-8")
    spelt = re.findall(r"autoclass:: (\w+)\((.+)\)$", text, re.MULTILINE)
    assert spelt
    for name, arguments in spelt:
        real = inspect.signature(getattr(sb, name, None) or getattr(lessons, name)).parameters
        assert set(re.findall(r"(?:^|, )\*?(\w+)", arguments)) <= set(real), name


def test_every_public_name_is_there():
    assert all(callable(getattr(sb, name)) for name in sb.__all__)


def test_every_source_file_that_the_maintainers_pages_name_is_there():
    files = [
        path.as_posix() for top in ("shutbox_edu", "tests") for path in (ROOT / top).rglob("*")
    ]
    for page in ROOT.glob("docs/maintaining/*.md"):
        for name in re.findall(r"`([\w./-]+\.(?:py|ts|js|css))`", page.read_text(encoding="utf-8")):
            assert any(each.endswith(f"/{name}") for each in files), f"{page.name}: {name}"
