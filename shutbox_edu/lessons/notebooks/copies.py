"""Copying the kit's notebooks for someone to work in, without ever losing their changes."""

import json
from pathlib import Path

from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.rules.errors import ShutboxError


def copy_notebooks(folder: Path, for_teacher: bool) -> tuple[list[str], list[str]]:
    """The names that were written, and the names that were kept because they had been changed."""
    record = catalogue.copies_made(folder)
    for_teacher = for_teacher or "teacher.ipynb" in record  # A teacher's folder stays one.
    paths = [page.path for page in catalogue.for_pupils().values()]
    paths.append(catalogue.SOLVER.path)
    if for_teacher:
        paths.append(catalogue.KIT / "teacher.ipynb")
    copied, kept = [], []
    try:
        for path in paths:
            name = path.relative_to(catalogue.KIT).as_posix()
            fresh = path.read_bytes() if for_teacher else _as_file(for_pupil(catalogue.read(path)))
            target = folder / name
            there = target.read_bytes() if target.exists() else None
            if there is not None and there != fresh and catalogue.digest(there) != record.get(name):
                kept.append(name)
                continue
            if there != fresh:
                target.parent.mkdir(parents=True, exist_ok=True)
                partial = target.with_suffix(".partial")
                partial.write_bytes(fresh)
                partial.replace(target)
                copied.append(name)
            record[name] = catalogue.digest(fresh)
        (folder / catalogue.RECORD).write_text(json.dumps(record, indent=1), encoding="utf-8")
    except OSError as fault:
        raise ShutboxError(
            f"The notebooks cannot be copied to {folder}: {fault.strerror}. Choose another folder."
        ) from None
    return copied, kept


def for_pupil(notebook: catalogue.Notebook) -> catalogue.Notebook:
    """No teacher's cells, and no saved outputs, which would give answers away."""
    notebook = catalogue.without(notebook, {catalogue.TEACHER})
    cells = [
        cell | {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else cell
        for cell in notebook["cells"]
    ]
    return notebook | {"cells": cells}


def _as_file(notebook: catalogue.Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()
