"""The part of the kit that a browser runs, as a zip file that Python imports from."""

import json
import re
from collections.abc import Collection, Iterator
from functools import cache
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from shutbox_edu.engine import assets
from shutbox_edu.language import languages

_PACKAGE = Path(__file__).parents[2]
_FOLDERS = (
    *("language", "rules", "odds", "sums", "pictures", "engine", "activities"),
    *("lessons", "together", "upgrades"),
)
_FILES = (
    *("__init__", "hosts/__init__", "hosts/site/__init__", "hosts/home/__init__"),
    *("hosts/home/view", "hosts/home/suiting"),
    *("hosts/screen_holder", "hosts/open_screens", "hosts/seat", "hosts/notebook_language"),
)
_IMPORT = re.compile(r"from (shutbox_edu\.records[\w.]*) import (\([^)]*\)|.*)")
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


def uncompressed(library: bytes, without: Collection[str] = ()) -> bytes:
    """The same files in a zip like the kit's, less these modules and packages."""
    with ZipFile(BytesIO(library)) as archive:
        kept = (name for name in archive.namelist() if re.split("[./]", name)[0] not in without)
        return zipped({name: archive.read(name) for name in kept})


def zipped(files: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:  # Not compressed: it is smaller gzipped as a whole.
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return packed.getvalue()


def is_packed(module: str) -> bool:
    return _file_of(module) in _sources()


@cache
def _sources() -> list[Path]:
    """Much of the store's code is only for the teacher, so it goes in only as it is imported."""
    paths = [_PACKAGE / f"{name}.py" for name in _FILES]
    paths += [path for folder in _FOLDERS for path in (_PACKAGE / folder).rglob("*.py")]
    unread = [*paths, *_PACKAGE.glob("hosts/*/browser/*.py"), *_PACKAGE.glob("hosts/*/kernel/*.py")]
    while unread:
        found = set(_from_records(unread.pop())) - set(paths)
        paths += found
        unread += found
    return paths


def _from_records(path: Path) -> Iterator[Path]:
    """The files of `records` that this one imports, with those of their packages."""
    for module, names in _IMPORT.findall(path.read_text(encoding="utf-8")):
        wanted = [*accumulate(module.split("."), "{}.{}".format)]
        wanted += (f"{module}.{name}" for name in re.findall(r"\w+", names))
        yield from filter(None, map(_file_of, wanted))


def _file_of(module: str) -> Path | None:
    path = _PACKAGE.parent.joinpath(*module.split("."))
    return next(filter(Path.is_file, (path.with_suffix(".py"), path / "__init__.py")), None)
