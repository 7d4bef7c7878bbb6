"""Run notebooks and store their outputs: `python -m tests.notebooks [NOTEBOOK...]`.

With no names, it runs all of the kit's. Whatever differs from run to run is left out, so a file
changes only when what it shows has changed. Read the difference before you commit it: nbval
takes the stored outputs to be right.
"""

import argparse
import os
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"  # Holds an id that is new on every run.


def kit_notebooks() -> list[Path]:
    paths = (ROOT / "notebooks").rglob("*.ipynb")
    return sorted(path for path in paths if ".ipynb_checkpoints" not in path.parts)


def store_outputs(path: Path) -> bool:
    """Whether the file changed. If a cell raises, so does this, and the file is left alone."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    run(notebook)
    tidy(notebook)
    after: str = nbformat.writes(notebook) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


def run(notebook: nbformat.NotebookNode) -> None:
    client = NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    # The dashboard opens the data folder, and must not store a picture of anyone's real class.
    with tempfile.TemporaryDirectory() as data:
        client.execute(cwd=ROOT, env=os.environ | {"SHUTBOX_DATA": data})


def tidy(notebook: nbformat.NotebookNode) -> None:
    """Drop what belongs to one run or one computer, whether we or JupyterLab saved it."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata["language_info"] = {"name": "python"}
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(LIVE_WIDGET, None)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.notebooks", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="NOTEBOOK")
    for path in parser.parse_args().paths or kit_notebooks():
        changed = store_outputs(path)
        print(f"{path.name}: {'changed' if changed else 'the same'}", flush=True)


if __name__ == "__main__":
    main()
