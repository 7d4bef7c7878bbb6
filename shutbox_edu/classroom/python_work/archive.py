"""A class's notebooks as one zip file, in the folders that nbgrader collects into."""

import json
from datetime import UTC, datetime
from io import BytesIO
from itertools import count
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.engine.files import file_name
from shutbox_edu.engine.journal import Json
from shutbox_edu.records import Store
from shutbox_edu.records.python_work import ENDING, Notebooks

READ_ME = """Each pupil's notebooks are in submitted/PUPIL/NOTEBOOK/, as nbgrader expects.

They are safe to open and read: every output but text and plain pictures has been taken out.
Running one runs that pupil's code on your computer, with all your rights. Read it first.
"""
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_HARMLESS = ("text/plain", "image/png", "image/jpeg")


def archive(store: Store, class_id: str | None) -> bytes:
    packed, pupils = BytesIO(), set[str]()
    with ZipFile(packed, "w", ZIP_DEFLATED) as file:
        file.writestr("README.txt", READ_ME)
        for learner in reports.learners(store, class_id):
            pupil, names = _unused(learner.label, pupils), set[str]()
            for path, kept in sorted(Notebooks(store.database, learner.id).kept.items()):
                name = _unused(PurePosixPath(path).stem, names)
                folder, saved = f"submitted/{pupil}/{name}", datetime.fromtimestamp(kept.at, UTC)
                text = json.dumps(_harmless(kept.notebook), indent=1, ensure_ascii=False)
                file.writestr(f"{folder}/{name}{ENDING}", text)
                file.writestr(f"{folder}/timestamp.txt", f"{saved:%Y-%m-%d %H:%M:%S.%f %Z}")
    return packed.getvalue()


def _unused(words: str, taken: set[str]) -> str:
    """Windows and macOS take two names for one if only their capitals differ."""
    names = (file_name(words, *[number] * (number > 1), ending="") for number in count(1))
    name = next(each for each in names if each and each.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _harmless(notebook: Json) -> Json:
    """Jupyter may trust a notebook, and would then run any script among its outputs."""
    for cell in notebook["cells"]:
        cell["metadata"].pop("trusted", None)
        if "outputs" in cell:
            outputs = cell["outputs"] if isinstance(cell["outputs"], list) else []
            cell["outputs"] = [_plain(each) for each in outputs if isinstance(each, dict)]
    return notebook | {"metadata": {"kernelspec": _KERNEL}}


def _plain(output: Json) -> Json:
    if "data" not in output:
        return output
    data = output["data"] if isinstance(output["data"], dict) else {}
    return output | {"data": {kind: data[kind] for kind in _HARMLESS if kind in data}}
