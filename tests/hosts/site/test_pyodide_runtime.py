"""Getting Pyodide. A loopback server stands in for the mirror, and a script for npm."""

import json
import os
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.hosts.site import pyodide_runtime
from tests.harness.site import Host, pyodide

pytestmark = pytest.mark.slow


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """With no npm on the PATH, and nothing in the cache."""
    (tmp_path / "mirror").mkdir()
    for name in pyodide_runtime.FILES:
        shutil.copy(pyodide() / name, tmp_path / "mirror")
    monkeypatch.setenv("SHUTBOX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Host(tmp_path / "mirror") as host:
        monkeypatch.setattr(pyodide_runtime, "MIRROR", host.url)
        yield host


def archive(mirror):
    path = mirror.folder.with_name(f"pyodide-{pyodide_runtime.VERSION}.tgz")
    with tarfile.open(path, "w:gz", compresslevel=0) as file:
        file.add(mirror.folder, "package")
    return path


def npm(tmp_path, code):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "npm").write_text(f"#!{sys.executable}\nimport shutil, sys\n{code}")
    (tmp_path / "bin" / "npm").chmod(0o755)


def test_the_tests_pyodide_is_the_pinned_one():
    package = json.loads((Path(__file__).parents[3] / "package.json").read_text())
    assert package["devDependencies"]["pyodide"] == pyodide_runtime.VERSION
    found = pyodide_runtime.obtain(pyodide(), print)
    assert {name: len(found[name]) for name in found} == {
        name: size for name, (size, _) in pyodide_runtime.FILES.items()
    }


def test_the_mirror_is_asked_once_with_progress_and_again_if_the_cache_is_damaged(mirror):
    told = []
    first = pyodide_runtime.obtain(None, told.append)
    assert [line.strip() for line in told[1:]] == [f"{n}0%" for n in range(1, 11)]
    assert pyodide_runtime.obtain(None, told.append) == first
    assert len(mirror.asked) == len(pyodide_runtime.FILES)
    (pyodide_runtime.cache() / "pyodide.mjs").write_text("cut")
    assert pyodide_runtime.obtain(None, told.append) == first and len(mirror.asked) == 10


@pytest.mark.skipif(os.name == "nt", reason="The stand-in is a script")
@pytest.mark.parametrize("works", [True, False])
def test_npm_comes_before_the_mirror(mirror, tmp_path, works):
    wanted = f"assert sys.argv[1:3] == ['pack', 'pyodide@{pyodide_runtime.VERSION}']"
    npm(tmp_path, f"{wanted}\nshutil.copy({str(archive(mirror))!r}, '.')" if works else "exit(1)")
    assert pyodide_runtime.obtain(None, print) == pyodide_runtime.obtain(pyodide(), print)
    assert bool(mirror.asked) != works


def test_no_network_and_a_wrong_download_say_what_to_do_and_keep_nothing(mirror):
    (mirror.folder / "pyodide.asm.mjs").write_text("<h1>Sign in to the Wi-Fi</h1>")
    with pytest.raises(ShutboxError, match=r"(?s)sign-in page.*--runtime"):
        pyodide_runtime.obtain(None, print)
    mirror.withholds = lambda _: True
    with pytest.raises(ShutboxError, match=r"(?s)no network.*--runtime"):
        pyodide_runtime.obtain(None, print)
    assert not pyodide_runtime.cache().exists()


def test_a_given_path_is_checked_and_nothing_else_is_tried(mirror, tmp_path):
    packed = archive(mirror)
    assert pyodide_runtime.obtain(packed, print) == pyodide_runtime.obtain(mirror.folder, print)
    (tmp_path / "half.tgz").write_bytes(packed.read_bytes()[:5_000_000])
    (mirror.folder / "pyodide.asm.wasm").write_bytes(b"another")
    for path, words in [
        (mirror.folder, "pyodide.asm.wasm is damaged"),
        (tmp_path, "it has no pyodide.mjs"),
        (tmp_path / "absent", "cannot be read"),
        (tmp_path / "half.tgz", "damaged"),
        (mirror.folder / "pyodide.mjs", "not a .tgz"),
    ]:
        with pytest.raises(ShutboxError, match=words):
            pyodide_runtime.obtain(path, print)
    assert not mirror.asked
