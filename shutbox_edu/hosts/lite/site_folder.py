"""The static site's python/ folder. With no server, each browser keeps its own notebooks."""

import json
from datetime import date
from pathlib import Path, PurePosixPath

from shutbox_edu.hosts.lite import pages
from shutbox_edu.hosts.lite.bundle import APPS, Files, bundle
from shutbox_edu.hosts.site.pyodide_runtime import Runtime
from shutbox_edu.language import ENGLISH
from shutbox_edu.lessons.notebooks.catalogue import Page
from shutbox_edu.lessons.notebooks.for_browsers import IN_PYTHON, offered


def python_folder(runtime: Runtime, own_folder: Path | None, own: list[Page]) -> Files:
    """By path in the site. Pyodide's parts have the same paths as the rest of the site's.

    Of the teacher's notebooks it has only the `own` lessons that the rest of the site publishes.
    """
    made, every = bundle(runtime), offered(own_folder).values()
    notebooks = [each for each in every if each.page in own or each.page.address in offered(None)]
    files = {f"files/{each.path}": json.dumps(each.copy()) for each in notebooks}
    files |= _listings([PurePosixPath(each.path) for each in notebooks])
    for app in APPS:
        files[f"{app}/index.html"] = pages.app_page(made, app, pages.Place("../", "../", ENGLISH))
    files["index.html"] = pages.list_page(made, pages.Place("./", "../", ENGLISH), notebooks, set())
    files["licences.txt"] = _licences(made.licences, made.files)
    return made.files | {IN_PYTHON + path: text.encode() for path, text in files.items()}


def _listings(notebooks: list[PurePosixPath]) -> dict[str, str]:
    """What JupyterLite reads in place of asking a server what each folder holds."""
    folders = {folder for path in notebooks for folder in path.parents}
    today = f"{date.today()}T00:00:00Z"
    inside = sorted({*notebooks, *folders} - {PurePosixPath()})

    def model(path: PurePosixPath) -> dict[str, object]:
        kind = "directory" if path in folders else "notebook"
        times = {"created": today, "last_modified": today}
        return {"name": path.name, "path": str(path), "type": kind, "writable": True, **times}

    return {
        str("api/contents" / folder / "all.json"): json.dumps(
            {"content": [model(path) for path in inside if path.parent == folder]}
        )
        for folder in sorted(folders)
    }


def _licences(texts: dict[str, str], files: Files) -> str:
    others = "\n".join(f"  ../{path}" for path in files if path.endswith("-licenses.json"))
    opening = f"These notebooks use the software below, and what is listed in:\n{others}"
    return "\n\n\n".join([opening, *(f"{name}\n\n{text}" for name, text in texts.items())])
