"""`shutbox site`: what goes in the folder, and what never does."""

import gzip
import io
import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from shutbox_edu.cli import main
from shutbox_edu.hosts import downloads
from shutbox_edu.hosts.site import kit_zip, output_folder, pyodide_runtime, runnable_notebooks
from shutbox_edu.lessons.notebooks import catalogue
from tests.harness.files import contents
from tests.harness.notebooks import code, prose, save
from tests.harness.pupils import enrol

START = "from shutbox_edu.lessons import *\n"
LESSON = 'Lesson("Mine", Question("6 times 7?", 42))'


def library(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_pythons_library_is_repacked_whole_with_no_compression():
    files = {"json/__init__.py": b"a = 1\n" * 50, "abc.py": b"pass"}
    with ZipFile(io.BytesIO(kit_zip.uncompressed(library(files)))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        assert {each.compress_type for each in archive.infolist()} == {ZIP_STORED}


def test_a_module_or_package_can_be_left_out_of_it():
    files = dict.fromkeys(["xml/dom.py", "xmlrpc/client.py", "ftplib.py", "json/ftplib.py"], b"")
    packed = kit_zip.uncompressed(library(files), without={"xmlrpc", "ftplib"})
    assert ZipFile(io.BytesIO(packed)).namelist() == ["json/ftplib.py", "xml/dom.py"]


@pytest.fixture
def site(tmp_path, monkeypatch, capsys):
    """Builds with a Pyodide of a few bytes. It gives what is printed."""
    small = dict.fromkeys(pyodide_runtime.FILES, b'{"info": {}}')
    small["python_stdlib.zip"] = library({"this.py": "pass"})
    monkeypatch.setattr(downloads, "fetch", lambda *_: None)
    monkeypatch.setattr(pyodide_runtime, "downloaded", lambda: small)
    monkeypatch.chdir(tmp_path)

    def site(*words, status=0):
        assert main(["site", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return site


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("import numpy as np", "imports numpy"),
        ("def chart():\n    from matplotlib import pyplot", "imports matplotlib"),
        ("import urllib.request", "imports urllib.request"),
        ("from shutbox_edu.classroom import rosters", "imports shutbox_edu.classroom"),
        ("import beside", "imports beside"),
        ("def words():\n    return open('beside.py').read()", "opens a file"),
        ("import os\nos.stat('beside.py')", "stops with FileNotFoundError"),
        ("def (", "not Python"),
    ],
)
def test_a_lesson_that_needs_more_than_the_kit_is_left_out_with_its_cause(tmp_path, cell, why):
    (tmp_path / "beside.py").touch()
    save(tmp_path, "odd", code(START), code(cell), code(LESSON))
    taken, (left_out,) = runnable_notebooks.own_lessons(tmp_path)
    assert not taken and left_out.startswith("odd.ipynb") and why in left_out


@pytest.mark.slow
def test_it_has_the_lessons_that_can_run_and_no_notes_or_pupils(site, tmp_path, store):
    enrol(store, "Quillon")
    (own := tmp_path / "own").mkdir()
    hidden = [prose("QUOKKA", "teacher"), code("import numpy; 'QUOKKA'", "teacher")]
    cells = [prose("# <b>Mine</b>"), code(f"%time import random  # QUOKKA\n{START}{LESSON}")]
    save(own, "good", *cells, *hidden)
    save(own, "widgets", code("import ipywidgets"))
    told = site(own, "--to", "site")
    assert "good.ipynb is at mine/good/" in told and "widgets.ipynb does not call Lesson" in told
    files = contents(tmp_path / "site")
    pages = {path.parent.as_posix() for path in files if path.name == "index.html"}
    assert pages == {".", *catalogue.for_pupils(), "mine/good"}
    everything = b"".join(
        gzip.decompress(data) if path.suffix == ".bin" else data for path, data in files.items()
    )
    assert b"6 times 7?" in everything and b"&lt;b&gt;Mine" in everything
    assert not [word for word in (b"QUOKKA", b"Quillon") if word in everything]
    assert "<b>" not in (tmp_path / "site/mine/good/index.html").read_text()
    assert b"Misconceptions" not in everything and str(tmp_path).encode() not in everything


@pytest.mark.slow
def test_a_rebuild_is_the_same_and_touches_only_its_own_files(site, tmp_path):
    to, own = tmp_path / "site", tmp_path / "own"
    own.mkdir(), to.mkdir(), (to / "CNAME").write_text("example.org")
    assert "the folder also has CNAME." in site("--to", to)
    first = contents(to)
    save(own, "good", code(START + LESSON))
    site(own, "--to", to)
    record = json.loads((to / output_folder.RECORD).read_text())
    (to / output_folder.RECORD).write_text(json.dumps([*record, "../own/good.ipynb"]))
    site("--to", to)
    assert contents(to) == first and (own / "good.ipynb").exists()


@pytest.mark.slow
def test_a_folder_that_is_not_its_own_is_refused_and_left_as_it_was(site, tmp_path):
    (tmp_path / "blog").mkdir(), (tmp_path / "own").mkdir()
    (tmp_path / "blog" / "index.html").write_text("Mine")
    save(tmp_path / "own", "good", code(START + LESSON))
    before = contents(tmp_path)
    assert "not from an earlier site" in site("--to", "blog", status=2)
    assert "would be published" in site("own", "--to", "own", status=2)
    assert "is a file" in site("--to", "blog/index.html", status=2)
    assert "cannot be written" in site("--to", "blog/index.html/site", status=2)
    assert "not a folder" in site("absent", "--to", "site", status=2)
    assert contents(tmp_path) == before


@pytest.mark.slow
def test_every_packed_module_needs_only_the_others_and_the_standard_library(tmp_path):
    (tmp_path / "kit.zip").write_bytes(kit := kit_zip.kit({}))
    paths = [name for name in ZipFile(io.BytesIO(kit)).namelist() if name.endswith(".py")]
    modules = [path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths]
    program = f"import sys; sys.path.append('kit.zip'); import {', '.join(modules)}"
    subprocess.run([sys.executable, "-I", "-S", "-c", program], cwd=tmp_path, check=True)


@pytest.mark.slow
def test_it_carries_every_licence_in_full(site, tmp_path):
    site("--to", "site")
    carried = (tmp_path / "site" / "licences.txt").read_text(encoding="utf-8")
    ours = (Path(__file__).parents[3] / "LICENSE").read_text(encoding="utf-8")
    assert ours.strip() in carried
    for words in ("Exhibit B", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "SIL OPEN FONT"):
        assert words in carried


@pytest.mark.slow
def test_a_build_that_is_cut_short_at_any_write_is_finished_by_the_next(
    site, tmp_path, monkeypatch
):
    site("--to", "whole")
    wanted = contents(tmp_path / "whole")
    files = {
        path.as_posix(): data for path, data in wanted.items() if path.name != output_folder.RECORD
    }
    for writes in (0, 1, len(files) // 2, len(files) + 1):
        left, to = iter(range(writes)), tmp_path / str(writes)

        def write(path, data, left=left, **_):
            whole = next(left, None) is not None
            with path.open("wb") as file:
                file.write(
                    (data.encode() if isinstance(data, str) else data)[: None if whole else 5]
                )
            if not whole:
                raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Path, "write_bytes", write), patch.setattr(Path, "write_text", write)
            output_folder.write(to, files)
        output_folder.write(to, files)
        assert contents(to) == wanted
