"""Lets a teacher's own notebook import the modules that are beside it, as it can in Jupyter."""

import os
import sys
from importlib import invalidate_caches
from pathlib import Path

_added: list[str] = []


def import_from(folder: str | None) -> None:
    """The last page's are forgotten: they may have been edited, or share a name with these."""
    while _added:
        old = _added.pop()
        if old in sys.path:
            sys.path.remove(old)
        for name, module in list(sys.modules.items()):
            file = getattr(module, "__dict__", {}).get("__file__")
            top = str(Path(old, name.partition(".")[0]))
            if isinstance(file, str) and file.startswith((f"{top}.", f"{top}{os.sep}")):
                del sys.modules[name]
    if folder and folder not in sys.path:
        sys.path.append(folder)  # Last, so that a stray random.py hides nothing.
        _added.append(folder)
        invalidate_caches()  # A library may have been installed since this kernel started.
