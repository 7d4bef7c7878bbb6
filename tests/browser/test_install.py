"""The kit, installed as users install it and run from another folder."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from shutbox_edu import __version__
from tests.harness import board, site
from tests.harness.browser import button, press
from tests.harness.files import contents
from tests.harness.server import OWN_SOCKETS, Process, Server, free_port, listening, until

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if "Failed to establish a new connection" in result.stderr and not os.environ.get("CI"):
        pytest.skip("A clean install needs a package index.")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_wheel_and_a_git_url_each_serve_a_playable_board(tmp_path, data, device):
    source, env, elsewhere = tmp_path / "source", tmp_path / "env", tmp_path / "elsewhere"
    source.mkdir(), elsewhere.mkdir()
    for name in ("pyproject.toml", "README.md", "LICENSE", "shutbox_edu", "notebooks", "docs"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    (source / "notebooks/.ipynb_checkpoints").mkdir(exist_ok=True)
    (source / "notebooks/.ipynb_checkpoints/play-checkpoint.ipynb").write_text("{}")
    (elsewhere / "random.py").write_text("raise SystemExit('A pupil wrote this')")
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init"), run(*git, "add", "."), run(*git, "commit", "--no-gpg-sign", "-m", "Test")

    venv.create(env)
    scripts = env / ("Scripts" if sys.platform == "win32" else "bin")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.name.startswith(f"shutbox_edu-{__version__}-")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "checkpoint" in name]
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-compile"]
    template = env / "share/jupyter/voila/templates/shutbox"
    shipped = names(source / "shutbox_edu/hosts/voila/template")
    for install in ([wheel], ["--force-reinstall", "--no-deps", f"git+{source.as_uri()}"]):
        shutil.rmtree(template, ignore_errors=True)
        run(*pip, *install)
        assert names(template) == shipped
        assert run(scripts / "shutbox", "--version", cwd=elsewhere) == f"shutbox {__version__}\n"
        with Server(data, program=[scripts / "shutbox"], cwd=elsewhere) as server:
            page = device()
            page.goto(server.url)
            assert page.locator("a[href*='lessons/']").count() == 26
            page.get_by_role("link", name="Play", exact=True).click()
            button(page, "Roll").wait_for()
            board.play_out(page)
            page.goto(server.teacher_url.replace("teacher?", "teacher/help/teaching/guide.md?"))
            assert page.locator("img").first.evaluate("(picture) => picture.naturalWidth")
            page.goto("about:blank")
    if site.PYODIDE.is_dir() or os.environ.get("CI"):
        run(scripts / "shutbox", "site", "--to", "site", "--runtime", site.PYODIDE, cwd=elsewhere)
        assert contents(elsewhere / "site") == contents(site.build(tmp_path / "ours"))
    report = " ".join(run(scripts / "shutbox", "doctor", "--port", 0, cwd=elsewhere).split())
    assert "drawn by" in report and "its template is in" in report

    shutil.rmtree(template)
    run(*pip, "--force-reinstall", "--no-deps", "--editable", source)
    port = free_port()
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    flags += OWN_SOCKETS
    with Process([scripts / "voila", source / "notebooks/play.ipynb", *flags], cwd=tmp_path):
        until(lambda: listening(port), what="Voila").close()
        page.goto(f"http://127.0.0.1:{port}")
        press(page, "Roll")
        assert page.locator(".sb-board.sb-served").is_visible()
