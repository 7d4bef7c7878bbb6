"""What `shutbox doctor` checks. Each returns what it found, or raises with the cure.

Imports are late, since a broken install is one of the things to report.
"""

import platform
import re
import shutil
import tempfile
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from shutbox_edu import __version__
from shutbox_edu.cli.doctor.trial import REINSTALL, try_a_board
from shutbox_edu.hosts.server import limits
from shutbox_edu.language import listed
from shutbox_edu.rules.errors import ShutboxError

LEAST_FREE = 100 * 2**20


def checks(port: int) -> dict[str, Callable[[], str]]:
    return {
        "Install": install,
        "Widget extensions": extensions,
        "Plain Voila": template,
        "Data folder": data,
        "Port": lambda: free_port(port),
        "File handles": handles,
        "Board": board,
    }


def install() -> str:
    from shutbox_edu.lessons.notebooks import catalogue

    try:
        for requirement in metadata.requires("shutbox-edu") or ():
            if ";" not in requirement:  # After it comes an extra's name, or a platform's.
                metadata.version(re.split(r"[^\w-]", requirement)[0])
    except metadata.PackageNotFoundError as missing:
        raise ShutboxError(f"{missing.name} is not installed. {REINSTALL}") from None
    if not catalogue.lessons() or not all(
        p.path.is_file() for p in catalogue.for_pupils().values()
    ):
        raise ShutboxError(f"Some of the kit's notebooks are missing. {REINSTALL}")
    names = ("voila", "ipywidgets", "ipykernel")
    found = (f"{name} {metadata.version(name)}" for name in names)
    return f"Python {platform.python_version()}, shutbox-edu {__version__}, {', '.join(found)}."


def extensions() -> str:
    from jupyterlab_server.config import get_page_config
    from voila.utils import get_voila_labextensions_path

    from shutbox_edu.hosts.server.application import EXTENSIONS

    page = get_page_config(get_voila_labextensions_path())
    found = {each["name"] for each in page["federated_extensions"]}
    if missing := [name for name in EXTENSIONS if name not in found]:
        raise ShutboxError(f"Jupyter cannot find {listed(missing)}. {REINSTALL}")
    if off := [name for name in EXTENSIONS if name in page.get("disabledExtensions", ())]:
        raise ShutboxError(f"One is switched off. Run: jupyter labextension enable {off[0]}")
    return f"{listed(EXTENSIONS)}."


def template() -> str:
    """A class does not need it, so it is never a thing to mend."""
    from jupyter_core.paths import jupyter_config_path
    from voila.paths import collect_template_paths

    import shutbox_edu.hosts.voila

    ours = Path(shutbox_edu.hosts.voila.__file__).with_name("template") / "index.html.j2"
    places = (Path(each) for each in collect_template_paths(["voila"], "shutbox"))
    found = [each / ours.name for each in places if each.name == "shutbox"]
    used = next(filter(Path.is_file, found), None)
    settings = (Path(each, "voila.json") for each in jupyter_config_path())
    if not used:
        fault = "it has no template"
    elif used.read_bytes() != ours.read_bytes():
        fault = f"the template in {used.parent} is not this version's"
    elif not any(each.is_file() and b"NoAnswers" in each.read_bytes() for each in settings):
        fault = "the setting that hides answers under other templates is missing"
    else:
        return f"its template is in {used.parent}."
    return f"{fault}, which matters only if you run voila yourself. {REINSTALL}"


def data() -> str:
    from shutbox_edu.hosts.data_folder import data_folder
    from shutbox_edu.records.data_file import FILE_NAME, cannot_save, inspect

    folder = data_folder()
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as fault:
        raise ShutboxError(cannot_save(folder, fault.strerror)) from None
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE:
        raise ShutboxError(
            f"The disk that holds {folder} has only {free >> 20} MB free. Clear some."
        )
    inspect(folder / FILE_NAME, thorough=True)
    if not (folder / FILE_NAME).exists():
        return f"{folder} can be written to. Nothing is saved there yet."
    return f"{folder / FILE_NAME} is sound."


def free_port(port: int) -> str:
    from shutbox_edu.hosts.server import network

    network.listen("127.0.0.1", port).close()
    return f"{port} is free."


def handles() -> str:
    limit = limits.raise_handle_limit()
    pages = limits.Room(limits.MOST_PAGES, limit).pupils
    if pages < limits.CLASS_SIZE:
        raise ShutboxError(
            f"A limit of {limit} allows only {pages} pages at once. Raise the hard limit on open "
            "files (ulimit -Hn) to 4096, then open a new terminal."
        )
    return f"enough for {pages} pages at once."


def board() -> str:
    return try_a_board()
