"""The whole static site, for the command to write as a folder and the dashboard as a zip."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from shutbox_edu.hosts import downloads
from shutbox_edu.hosts.lite import fetching, site_folder
from shutbox_edu.hosts.site import pyodide_runtime, runnable_notebooks, site_files
from shutbox_edu.lessons.notebooks.catalogue import Page
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class Website:
    files: site_files.Files
    own: list[Page]
    left_out: list[str]  # Why, for each of the teacher's notebooks that is not in it.


def build(
    own_folder: Path | None, python: bool, progress: downloads.Progress, pyodide: Path | None = None
) -> Website:
    """With `python`, it has the notebooks too. Pyodide is downloaded unless it is given."""
    own, left_out = runnable_notebooks.own_lessons(own_folder)
    wanted = [] if pyodide else [pyodide_runtime.ARCHIVE]
    downloads.fetch([*wanted, *(fetching.WHEELS.values() if python else ())], progress)
    runtime = pyodide_runtime.read(pyodide) if pyodide else pyodide_runtime.downloaded()
    files = site_folder.python_folder(runtime, own_folder, own) if python else {}
    return Website(files | site_files.site(own, runtime, python), own, left_out)


def write_zip(path: Path, own_folder: Path | None, python: bool) -> list[str]:
    """With index.html at its top, where a host that takes a zip looks. Gives what was left out."""
    site = build(own_folder, python, progress=lambda _done, _total: None)
    try:
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for name, content in site.files.items():
                archive.writestr(name, content)
    except OSError as fault:
        raise ShutboxError(f"The zip cannot be made: {fault.strerror}. Free some space.") from None
    return site.left_out
