"""The part of the kit that a browser runs, as a zip file that Python imports from."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from shutbox_edu.engine import assets
from shutbox_edu.language import languages

_PACKAGE = Path(__file__).parents[2]
_FOLDERS = (
    *("language", "rules", "odds", "sums", "pictures", "engine", "records", "activities"),
    *("lessons", "together", "upgrades"),
)
_FILES = (
    *("__init__", "hosts/__init__", "hosts/site/__init__", "hosts/home/__init__"),
    *("hosts/home/view", "hosts/home/suiting"),
    *("hosts/screen_holder", "hosts/open_screens", "hosts/seat", "hosts/notebook_language"),
)
_ONLY_FOR_TEACHERS = _PACKAGE / "records" / "handover" / "importing.py"
SCREENS = ("board", "together", "practice", "lesson", "quiz")


def kit(pages: dict[str, list[str]]) -> bytes:
    """`pages` has the cells of each. The same kit always gives the same bytes."""
    screens = {
        name: {"name": name, "script": assets.script(name), "styles": assets.styles(name)}
        for name in SCREENS
    }
    contents = json.dumps({"pages": pages, "screens": screens}).encode()
    return zipped(pupil_layers("hosts/site/browser/*.py") | {"contents.json": contents})


def pupil_layers(*patterns: str) -> dict[str, bytes]:
    """What opens a pupil's screens, and the package's files that match these, by path in a zip."""
    more = (path for pattern in patterns for path in _PACKAGE.glob(pattern))
    files = {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes()
        for path in [*_sources(), *more, _PACKAGE / "language" / "catalogues" / "scripts.json"]
    }
    listing = (languages.folder() / "languages.json").read_bytes()  # But no catalogue.
    return files | {"shutbox_edu/language/catalogues/languages.json": listing}


def uncompressed(library: bytes) -> bytes:
    """The same files in a zip like the kit's."""
    with ZipFile(BytesIO(library)) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()})


def zipped(files: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:  # Not compressed: it is smaller gzipped as a whole.
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return packed.getvalue()


def is_packed(module: str) -> bool:
    path = _PACKAGE.parent.joinpath(*module.split("."))
    return not {path.with_suffix(".py"), path / "__init__.py"}.isdisjoint(_sources())


def _sources() -> list[Path]:
    paths = [_PACKAGE / f"{name}.py" for name in _FILES]
    paths += [path for folder in _FOLDERS for path in (_PACKAGE / folder).rglob("*.py")]
    return [path for path in paths if path != _ONLY_FOR_TEACHERS]
