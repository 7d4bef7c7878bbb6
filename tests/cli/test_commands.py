import json
import shutil
import socket
import subprocess

import pytest

from shutbox_edu import __version__
from shutbox_edu.cli import COMMANDS, main
from shutbox_edu.cli.doctor import checks
from shutbox_edu.hosts.server import application, limits
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.rules.errors import ShutboxError
from tests.harness.server import SHUTBOX


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"  shutbox {command}" in capsys.readouterr().out.partition("Examples:")[2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("serve --port 70000", "from 0 to 65,535"),
        ("serve --port many", "serve --help"),
        ("serve --host 0.0.0.0", "Add --classroom"),
        ("serve nowhere", "not a folder"),
        ("serve --hub", "JupyterHub starts"),
        ("serve --base-url /a?b", "plain letters"),
        ("serve --port 0 --tls no.pem no.key", "two PEM files"),
        ("dance", "shutbox --help"),
    ],
)
def test_a_refusal_is_one_plain_message(arguments, words):
    result = subprocess.run(
        [*SHUTBOX, *arguments.split()], capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 2 and words in result.stderr and result.stderr.count("\n") == 1


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        yield busy.getsockname()[1]


def test_a_busy_port_names_the_cure(busy_port, capsys):
    assert main(["serve", "--port", str(busy_port)]) == 2
    assert f"Port {busy_port} is already in use" in capsys.readouterr().err


def test_lab_copies_no_notes_and_never_overwrites_a_change(tmp_path, capsys):
    folder = tmp_path / "work"
    assert main(["lab", str(folder), "--copy-only"]) == 0
    copies = list(folder.rglob("*.ipynb"))
    cells = [cell for path in copies for cell in json.loads(path.read_bytes())["cells"]]
    assert len(copies) == 36 and catalogue.own_lessons(folder) == []
    assert folder / "solver.ipynb" in copies and folder / "teacher.ipynb" not in copies
    assert not any("teacher" in catalogue.tags(cell) or cell.get("outputs") for cell in cells)
    (folder / "play.ipynb").write_text("mine")
    main(["lab", str(folder), "--copy-only", "--teacher"])
    assert (folder / "play.ipynb").read_text() == "mine"
    assert "Kept your changed play.ipynb" in capsys.readouterr().out
    main(["lab", str(folder), "--copy-only"])
    for page in catalogue.lessons():
        assert (
            folder / page.path.relative_to(catalogue.KIT)
        ).read_bytes() == page.path.read_bytes()


def test_an_untouched_copy_of_an_older_lesson_is_not_a_teachers_own(tmp_path, monkeypatch):
    folder, kit = tmp_path / "work", tmp_path / "kit"
    main(["lab", str(folder), "--copy-only"])
    shutil.copytree(catalogue.KIT, kit)
    (kit / "play.ipynb").write_bytes((kit / "practice.ipynb").read_bytes())
    monkeypatch.setattr(catalogue, "KIT", kit)
    assert catalogue.own_lessons(folder) == []
    (folder / "play.ipynb").write_bytes(
        (folder / "play.ipynb").read_bytes().replace(b"Roll", b"Go")
    )
    assert [page.address for page in catalogue.own_lessons(folder)] == ["mine/play"]


def test_it_prints_its_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"shutbox {__version__}\n"


def test_the_doctor_says_what_to_mend(data, busy_port, monkeypatch, capsys):
    data.mkdir()
    (data / "shutbox.db").write_text("not a database" * 20)
    monkeypatch.setattr(limits, "raise_handle_limit", lambda: 128)
    monkeypatch.setattr(application, "EXTENSIONS", ["absent"])
    monkeypatch.setattr(checks, "board", lambda: "not tried")
    assert main(["doctor", "--port", str(busy_port)]) == 1
    report = " ".join(capsys.readouterr().out.split())
    for cure in (
        f"shutbox-edu {__version__}",
        "cannot find absent",
        "put back a backup",
        "add --port",
        "ulimit",
        "4 things to mend",
    ):
        assert cure in report


@pytest.mark.slow
def test_the_doctor_notices_a_board_that_cannot_start(tmp_path, monkeypatch):
    (tmp_path / "anywidget.py").write_text("raise RuntimeError('broken')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ShutboxError, match="did not"):
        checks.board()
