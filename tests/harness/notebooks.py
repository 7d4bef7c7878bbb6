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


IMAGE = """import ipywidgets as w
svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="3"/>'
image = w.Image(value=svg.format(3).encode(), format="svg+xml")
wider = w.Button(description="Wider")
wider.on_click(lambda _: setattr(image, "value", svg.format(9).encode()))
w.VBox([image, wider])"""
