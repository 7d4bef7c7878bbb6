"""The teacher's notes in a lesson's notebook."""

import re
from dataclasses import dataclass
from typing import Any

import mistune
from markupsafe import Markup

from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.rules.errors import ShutboxError

MOST_LETTERS = 50_000


@dataclass(frozen=True)
class Note:
    heading: str
    body: Markup

    @property
    def kind(self) -> str:
        return self.heading.casefold().strip(" :.")


def what_to_say(page: catalogue.Page) -> list[tuple[str, str]]:
    """The "Step" and "What to say" of each row of the timings, as plain text."""
    timings = "".join(note.body for note in notes(page) if note.kind == "timings")
    found, headings = [], list[str]()
    for row in re.findall(r"<tr>(.*?)</tr>", timings, re.DOTALL):
        cells = [Markup(cell).striptags() for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row)]
        if "<th" in row:
            headings = [cell.casefold().strip(" :.") for cell in cells]
        elif {"step", "what to say"} <= (named := dict(zip(headings, cells, strict=False))).keys():
            found.append((named["step"], named["what to say"]))
    return found


def notes(page: catalogue.Page) -> list[Note]:
    """The teacher's markdown cells, cut at each main heading."""
    texts = [
        catalogue.source(cell)
        for cell in catalogue.without(catalogue.read(page.path), {"exercise"})["cells"]
        if cell["cell_type"] == "markdown" and catalogue.TEACHER in catalogue.tags(cell)
    ]
    if sum(map(len, texts)) > MOST_LETTERS:
        raise ShutboxError(
            f"The teacher's notes in {page.path.name} are over {MOST_LETTERS:,} letters. "
            "Shorten them: about 450 words fit on a page."
        )
    return [note for text in texts for note in _cut(text)]


class _Renderer(mistune.HTMLRenderer):
    def text(self, text: str) -> str:
        """A sum is not broken across lines."""
        return re.sub(r"(?<=[\d?]) ([+−=]) (?=[\d?])", r"&nbsp;\1&nbsp;", super().text(text))

    def image(self, text: str, url: str, title: str | None = None) -> str:
        """A sheet fetches nothing, so a picture is left as its description."""
        return text


def _cut(text: str) -> list[Note]:
    renderer = _Renderer(escape=True)
    mistune.create_markdown(renderer=renderer, plugins=["table"])  # Teaches it to draw tables.
    tokens, state = mistune.create_markdown(renderer=None, plugins=["table"]).parse(text)
    parts: list[tuple[str, list[dict[str, Any]]]] = [("Notes", [])]
    for token in tokens:
        assert isinstance(token, dict)
        if token["type"] == "blank_line":
            continue
        opens_cell = len(parts) == 1 and not parts[0][1]
        if token["type"] == "heading" and (token["attrs"]["level"] <= 2 or opens_cell):
            parts.append((Markup(renderer(token["children"], state)).striptags(), []))
        else:
            parts[-1][1].append(token)
    return [Note(heading, Markup(renderer(body, state))) for heading, body in parts if body]
