"""The dashboard's tabs, a folder each. They are found here, and listed nowhere."""

from importlib import import_module
from pathlib import Path

from shutbox_edu.classroom.dashboard.tab import Tab


def found() -> dict[str, type[Tab]]:
    """Each tab, by the name of its folder."""
    for path in sorted(Path(__file__).parent.glob("*/tab.py")):
        import_module(f"{__name__}.{path.parent.name}.tab")
    return {kind.__module__.split(".")[-2]: kind for kind in Tab.__subclasses__()}
