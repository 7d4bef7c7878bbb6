"""Every sitting that is played in other languages. Each module beside this one adds its own."""

from importlib import import_module
from pathlib import Path

_AREAS = {
    path.stem: import_module(f"tests.language.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("*.py"))
    if not path.stem.startswith("test_") and path != Path(__file__)
}
SITTINGS = {
    f"{area}: {name}": sitting
    for area, module in _AREAS.items()
    for name, sitting in module.SITTINGS.items()
}
TRANSLATED = ("es", "fr", "pl", "ar")  # The kit keeps these whole. Another may be in part.
NAMES = set().union(*(module.NAMES for module in _AREAS.values()))
