"""The icon, on Linux and macOS. .ci/wine tries Windows'."""

import plistlib
import subprocess
import sys

import pytest

from shutbox_edu.cli import main
from shutbox_edu.hosts.desktop import shortcut
from tests.harness.server import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's folders")


@pytest.fixture(autouse=True)
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr(shortcut, "user_desktop_path", lambda: tmp_path / "Desktop")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "Desktop"


def test_linux_has_it_on_the_desktop_and_in_the_menu(desktop, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", '/my "kit"/100%/$a\\b/python')
    assert main(["shortcut"]) == main(["shortcut"]) == 0
    entry = (desktop / "shutbox.desktop").read_text()
    assert r'Exec="/my \\"kit\\"/100%%/\\$a\\\\b/python" -P -m shutbox_edu' in entry.splitlines()
    assert (tmp_path / "share/applications/shutbox.desktop").read_text() == entry


def test_the_app_for_macos_runs_this_python(desktop, tmp_path):
    python, ran = tmp_path / "it's my python", tmp_path / "ran"
    python.write_text(f'#!/bin/sh\necho "$@" >{ran}')
    python.chmod(0o700)
    contents = shortcut.for_macos(desktop, python) / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    subprocess.run([contents / "MacOS" / about["CFBundleExecutable"]], check=True)
    assert until(lambda: ran.exists() and ran.read_text()) == "-P -m shutbox_edu\n"


def test_a_desktop_that_cannot_be_written_is_named(desktop, capsys):
    desktop.write_text("A file is in the way")
    assert main(["shortcut"]) == 2 and str(desktop) in capsys.readouterr().err
