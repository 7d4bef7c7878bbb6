"""Pyodide from a path that is given. tests/hosts/test_downloads.py has the download."""

import shutil
import tarfile

import pytest

from shutbox_edu import ShutboxError
from shutbox_edu.hosts.site import pyodide_runtime
from tests.harness.notebook_page import fetched
from tests.harness.site import pyodide

pytestmark = pytest.mark.slow


def test_the_tests_pyodide_is_the_one_that_is_downloaded():
    fetched()
    assert pyodide_runtime.read(pyodide()) == pyodide_runtime.downloaded()


def test_a_given_path_is_checked(tmp_path):
    folder, packed = tmp_path / "files", tmp_path / "pyodide.tgz"
    folder.mkdir()
    for name in pyodide_runtime.FILES:
        shutil.copy(pyodide() / name, folder)
    with tarfile.open(packed, "w:gz", compresslevel=0) as file:
        file.add(folder, "package")
    assert pyodide_runtime.read(packed) == pyodide_runtime.read(folder)
    (tmp_path / "half.tgz").write_bytes(packed.read_bytes()[:5_000_000])
    (folder / "pyodide.asm.wasm").write_bytes(b"another")
    for path, words in [
        (folder, "pyodide.asm.wasm is damaged"),
        (tmp_path, "it has no pyodide.mjs"),
        (tmp_path / "absent", "cannot be read"),
        (tmp_path / "half.tgz", "damaged"),
        (folder / "pyodide.mjs", "not a .tgz"),
    ]:
        with pytest.raises(ShutboxError, match=words):
            pyodide_runtime.read(path)
