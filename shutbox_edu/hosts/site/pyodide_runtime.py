"""Pyodide, which is Python for browsers. Each of its files is checked, from any source."""

import gzip
import hashlib
import json
import tarfile
from collections.abc import Collection
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts import downloads
from shutbox_edu.hosts.site import kit_zip
from shutbox_edu.rules.errors import ShutboxError

VERSION = "314.0.8"  # As in package.json, whose copy the tests use.
ARCHIVE = downloads.Pin(
    f"https://registry.npmjs.org/pyodide/-/pyodide-{VERSION}.tgz",
    6_487_361,
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
FILES = {  # Each one's SHA-256.
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
}
LARGEST = 10_000_000  # Of those files, in bytes.

Runtime = dict[str, bytes]


def downloaded() -> Runtime:
    return _unpacked(BytesIO(ARCHIVE.content()))


def read(path: Path) -> Runtime:
    """From npm's archive, or a folder that it was unpacked or installed in."""
    runtime = _files_in(path)
    for name, checksum in FILES.items():
        if name not in runtime:
            problem = f"it has no {name}"
        elif hashlib.sha256(runtime[name]).hexdigest() != checksum:
            problem = f"its {name} is damaged, or from another version"
        else:
            continue
        raise ShutboxError(
            f"{path} is not Pyodide {VERSION}: {problem}. "
            f"To get the right one, run: npm pack pyodide@{VERSION}"
        )
    return runtime


def parts(
    runtime: Runtime, kit: bytes, without: Collection[str] = ()
) -> tuple[dict[str, bytes], Json]:
    """The files that start-pyodide.ts starts from, and what it must be told of them.

    They are gzipped here, so that they are small on any host and need no special type.
    """
    contents = {
        "wasm": runtime["pyodide.asm.wasm"],
        "library": kit_zip.uncompressed(runtime["python_stdlib.zip"], without),
        "module": runtime["pyodide.asm.mjs"],
        "loader": runtime["pyodide.mjs"],
        "kit": kit,
    }
    files, wanted = packed(contents)
    lock = {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}}
    return files, {"parts": wanted, "lock": lock}


def packed(contents: dict[str, bytes]) -> tuple[dict[str, bytes], Json]:
    """Each as a file for downloads.ts to fetch, and what it must be told of them."""
    files, wanted = {}, {}
    for name, content in contents.items():
        smaller = gzip.compress(content, 9, mtime=0)
        path = named_by_content(f"{name.replace('-', '_')}.bin", smaller)
        files[path], wanted[name] = smaller, {"path": path, "size": len(smaller)}
    return files, wanted


def named_by_content(name: str, content: bytes) -> str:
    """A path that changes when the content does, so that no cache can mix two builds."""
    stem, ending = name.split(".")
    return f"files/{stem}-{digest(content)}.{ending}"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _files_in(path: Path) -> Runtime:
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                return _unpacked(file)
        folders = (path, path / "package", path / "node_modules" / "pyodide")
        folder = next((each for each in folders if (each / "pyodide.mjs").exists()), path)
        return {name: (folder / name).read_bytes() for name in FILES if (folder / name).exists()}
    except OSError as fault:
        why = fault.strerror or "it is damaged"
    except (tarfile.TarError, EOFError):
        why = "it is damaged, or is not a .tgz file"
    raise ShutboxError(f"{path} cannot be read: {why}. Leave out --runtime to download Pyodide.")


def _unpacked(packed: BinaryIO) -> Runtime:
    runtime = {}
    with tarfile.open(fileobj=packed) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in FILES and (file := archive.extractfile(member)):
                runtime[name] = file.read(LARGEST)
    return runtime
