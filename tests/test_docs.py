import doctest
import re
from pathlib import Path

import pytest

import shutbox_edu as sb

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


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*/*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_public_name_is_there():
    assert all(callable(getattr(sb, name)) for name in sb.__all__)


def test_every_source_file_that_the_maintainers_pages_name_is_there():
    files = [
        path.as_posix() for top in ("shutbox_edu", "tests") for path in (ROOT / top).rglob("*")
    ]
    for page in ROOT.glob("docs/maintaining/*.md"):
        for name in re.findall(r"`([\w./-]+\.(?:py|ts|js|css))`", page.read_text(encoding="utf-8")):
            assert any(each.endswith(f"/{name}") for each in files), f"{page.name}: {name}"
