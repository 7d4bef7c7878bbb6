"""Getting Pyodide, which is too big to keep in the kit. Each file is checked, from any source."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from shutbox_edu.rules.errors import ShutboxError

VERSION = "314.0.8"  # As in package.json, whose copy the tests use.
MIRROR = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
FILES = {  # Each one's size and SHA-256.
    "pyodide.mjs": (17_758, "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"),
    "pyodide-lock.json": (
        119_077,
        "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    ),
    "pyodide.asm.mjs": (
        1_250_259,
        "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    ),
    "python_stdlib.zip": (
        2_545_550,
        "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    ),
    "pyodide.asm.wasm": (
        9_597_892,
        "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    ),
}
SILENCE, NPM_PATIENCE = 20, 180  # Seconds.
BY_HAND = (
    f"Or, on a computer that has a network, run: npm pack pyodide@{VERSION}\n"
    f"Then bring the file here, and add: --runtime pyodide-{VERSION}.tgz"
)

Runtime = dict[str, bytes]
Say = Callable[[str], None]


def obtain(given: Path | None, say: Say) -> Runtime:
    """From the path that was given, or else the cache, npm or the mirror."""
    if given:
        return _checked(_read(given), str(given))
    with suppress(ShutboxError):
        return _checked(_read(cache()), "The cache")
    runtime = _from_npm(say) or _from_mirror(say)
    try:
        cache().mkdir(parents=True, exist_ok=True)
        for name, content in runtime.items():
            (cache() / name).write_bytes(content)
    except OSError as fault:
        say(f"It could not be kept for next time in {cache()}: {fault.strerror}.")
    return runtime


def cache() -> Path:
    chosen = os.environ.get("SHUTBOX_CACHE")
    folder = Path(chosen).expanduser() if chosen else user_cache_path("shutbox", False)
    return folder / f"pyodide-{VERSION}"


def _read(path: Path) -> Runtime:
    """From npm's archive, or a folder that it was unpacked or installed in."""
    try:
        if not path.is_dir():
            return _unpacked(path)
        folders = (path, path / "package", path / "node_modules" / "pyodide")
        folder = next((each for each in folders if (each / "pyodide.mjs").exists()), path)
        return {name: (folder / name).read_bytes() for name in FILES if (folder / name).exists()}
    except OSError as fault:
        why = fault.strerror or "it is damaged"
    except (tarfile.TarError, EOFError):
        why = "it is damaged, or is not a .tgz file"
    raise ShutboxError(f"{path} cannot be read: {why}. Leave out --runtime to download Pyodide.")


def _unpacked(path: Path) -> Runtime:
    runtime = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in FILES and (file := archive.extractfile(member)):
                runtime[name] = file.read(FILES[name][0] + 1)
    return runtime


def _checked(runtime: Runtime, source: str) -> Runtime:
    for name, (_, checksum) in FILES.items():
        if name not in runtime:
            problem = f"it has no {name}"
        elif hashlib.sha256(runtime[name]).hexdigest() != checksum:
            problem = f"its {name} is damaged, or from another version"
        else:
            continue
        raise ShutboxError(
            f"{source} is not Pyodide {VERSION}: {problem}. "
            f"To get the right one, run: npm pack pyodide@{VERSION}"
        )
    return runtime


def _from_npm(say: Say) -> Runtime | None:
    if not (npm := shutil.which("npm")):
        return None
    say(f"Getting Pyodide {VERSION} with npm (about 6 MB). This is needed only once.")
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        suppress(OSError, subprocess.SubprocessError, ShutboxError),
    ):
        quiet = subprocess.DEVNULL
        subprocess.run(
            command, cwd=folder, stdout=quiet, stderr=quiet, timeout=NPM_PATIENCE, check=True
        )
        return _checked(_read(Path(folder, f"pyodide-{VERSION}.tgz")), "npm's copy")
    say("npm could not get it.")
    return None


def _from_mirror(say: Say) -> Runtime:
    total = sum(size for size, _ in FILES.values())
    say(f"Downloading Pyodide {VERSION} ({total / 1e6:.0f} MB). This is needed only once.")
    runtime, got, told = {}, 0, 0
    try:
        for name, (size, _) in FILES.items():
            content = bytearray()
            with urlopen(MIRROR + name, timeout=SILENCE) as answer:
                while len(content) <= size and (piece := answer.read(2**16)):
                    content += piece
                    got += len(piece)
                    if (tenths := min(10 * got // total, 10)) > told:
                        told = tenths
                        say(f"  {10 * tenths}%")
            runtime[name] = bytes(content)
        return _checked(runtime, "The download")
    except ShutboxError:
        why = "what arrived was not Pyodide. A Wi-Fi's sign-in page or a filter may be in the way"
    except (OSError, HTTPException):
        why = "there is no network, or a filter blocks it"
    raise ShutboxError(
        f"Pyodide could not be downloaded from {MIRROR}: {why}. Connect, and try again.\n{BY_HAND}"
    )
