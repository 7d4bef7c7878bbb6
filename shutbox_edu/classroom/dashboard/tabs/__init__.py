"""The dashboard's tabs, a folder each. They are found here, and listed nowhere."""

from importlib import import_module
from pathlib import Path

from shutbox_edu.classroom.dashboard.tab import Tab


def found() -> dict[str, type[Tab]]:
    """Each tab, by its folder: "today", or "leading/lessons"."""
    here = Path(__file__).parent
    folders = {
        ".".join([__name__, *folder.parts, "tab"]): folder.as_posix()
        for folder in sorted(path.parent.relative_to(here) for path in here.rglob("tab.py"))
    }
    for module in folders:
        import_module(module)
    return {folders[kind.__module__]: kind for kind in Tab.__subclasses__()}
