"""The manual, drawn from the Markdown that the kit carries, so that Help needs no internet."""

import re
from pathlib import Path
from typing import Any

import mistune
from mistune.toc import add_toc_hook

from shutbox_edu.hosts.desktop.plain_pages import plain_page
from shutbox_edu.lessons.notebooks.catalogue import KIT

FOLDER = KIT.with_name("docs")  # Like the notebooks, it is inside the package only in a wheel.
GUIDE = "teaching/guide.md"
_FOR_SPHINX = re.compile(r"^```\{.*?^```$", re.MULTILINE | re.DOTALL)


def file_at(address: str) -> Path | None:
    return next((each for each in FOLDER.rglob("*.*") if _address(each) == address), None)


def page(path: Path, root: str) -> str:
    """`root` is the address of the manual's folder."""
    text = _FOR_SPHINX.sub("", path.read_text(encoding="utf-8"))
    markdown = mistune.create_markdown(plugins=["table"])
    add_toc_hook(markdown, max_level=4, heading_id=_anchor)
    title = text.partition("\n")[0].removeprefix("# ")
    return plain_page("manual.html", title=title, body=markdown(text), root=root)


def _address(path: Path) -> str:
    return path.relative_to(FOLDER).as_posix()


def _anchor(heading: dict[str, Any], _place: int) -> str:
    """As GitHub and Sphinx make them, so that one link serves all three."""
    return re.sub(r"[^\w -]", "", heading["text"].lower()).replace(" ", "-")
