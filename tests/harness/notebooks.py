"""Writing a teacher's own notebooks."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


def prose(text, *tags):
    return new_markdown_cell(text, metadata={"tags": list(tags)})


def code(text, *tags):
    return new_code_cell(text, metadata={"tags": list(tags)})


def save(folder, name, *cells):
    """A cell given as text is code."""
    path = folder / f"{name}.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), path)
    return path


# Not a lesson, so each of its pages has a kernel to itself.
BOARD = "import shutbox_edu as sb\nsb.play()"
# A lesson that does as each press asks. A refusal carries its answer to the page.
OBLIGING = """import gc, random, sys, threading
from pathlib import Path
from shutbox_edu import ShutboxError
from shutbox_edu.lessons import Lesson, Talk
notes = []

def endless(sign):
    Path(sign).touch()
    while True:
        pass

def flood():
    for _ in range(300_000):
        print("roll" * 100)

class Obliging(Talk):
    def on_work_out(self, press):
        raise ShutboxError(repr(eval(press.sent["what"])))

Lesson("Chat", Obliging("Hello"), Talk("Goodbye"))"""


async def worked_out(tab, what):
    """What an OBLIGING lesson's page says, once it has been asked for that."""
    await tab.press("step", action="work_out", what=what)
    return tab.view["page"]["refusal"]


IMAGE = """import ipywidgets as w
svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="3"/>'
image = w.Image(value=svg.format(3).encode(), format="svg+xml")
wider = w.Button(description="Wider")
wider.on_click(lambda _: setattr(image, "value", svg.format(9).encode()))
w.VBox([image, wider])"""
