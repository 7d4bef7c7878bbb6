"""Fetching what is pinned. A loopback server stands in for the internet."""

import hashlib
import json
import re
from pathlib import Path

import pytest

import shutbox_edu as sb
from shutbox_edu import ShutboxError
from shutbox_edu.cli import main
from shutbox_edu.hosts import downloads
from shutbox_edu.hosts.lite import fetching
from shutbox_edu.hosts.site import pyodide_runtime
from tests.harness.pupils import enrol
from tests.harness.server import until
from tests.harness.site import Host
from tests.harness.widgets import poll, press

ROOT = Path(__file__).parents[2]


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    (tmp_path / "mirror").mkdir()
    monkeypatch.setenv("SHUTBOX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Host(tmp_path / "mirror") as host:
        host.pins = []
        for name in ("one.whl", "two.whl"):
            (host.folder / name).write_bytes(content := name.encode() * 100_000)
            digest = hashlib.sha256(content).hexdigest()
            host.pins.append(downloads.Pin(host.url + name, len(content), digest))
        monkeypatch.setattr(fetching, "EVERYTHING", host.pins)
        yield host


def test_each_file_is_fetched_once_with_progress_and_again_if_it_is_damaged(mirror, capsys):
    assert main(["fetch"]) == 0 and fetching.is_fetched()
    assert re.findall(r"(\d+)%", capsys.readouterr().out) == [f"{n}0" for n in range(1, 11)]
    assert main(["fetch"]) == 0 and len(mirror.asked) == 2
    mirror.pins[0].path.write_bytes(bytes(mirror.pins[0].size))
    assert main(["fetch"]) == 0 and mirror.asked[2:] == ["/one.whl"]


def test_no_internet_and_a_wrong_file_say_what_to_do_and_keep_only_what_came_whole(mirror):
    (mirror.folder / "two.whl").write_text("<h1>Sign in to the Wi-Fi</h1>")
    with pytest.raises(ShutboxError, match=r"sign-in page.*try again"):
        downloads.fetch(mirror.pins, print)
    mirror.withholds = lambda _: True
    with pytest.raises(ShutboxError, match=r"from 127.0.0.1: there is no internet"):
        downloads.fetch(mirror.pins, print)
    assert [path.name for path in downloads.cache().iterdir()] == ["one.whl"]


def test_a_site_that_cannot_get_pyodide_is_told_how_to_bring_it_by_hand(
    mirror, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(pyodide_runtime, "ARCHIVE", mirror.pins[0])
    mirror.withholds = lambda _: True
    assert main(["site", "--to", str(tmp_path / "site")]) == 2
    assert re.search(r"(?s)no internet.*npm pack.*--runtime", capsys.readouterr().err)


def test_the_dashboards_button_says_why_it_failed_and_can_be_pressed_again(mirror, store, sit):
    enrol(store, "Ada")
    sit(page="teacher", teacher=True)
    board, mirror.withholds = sb.dashboard(), lambda _: True
    press(board, "download_python")
    assert "no internet" in until(lambda: poll(board)["download"]["problem"])
    until(lambda: poll(board)["download"]["percent"] is None)
    mirror.withholds = lambda _: False
    press(board, "download_python")
    until(lambda: poll(board)["download"]["ready"])
    assert not board.view["download"]["problem"]


def test_the_browsers_widgets_are_the_releases_that_the_kit_is_tested_with():
    pinned = dict(re.findall(r"(?m)^([\w-]+)==([\d.]+)", (ROOT / "constraints.txt").read_text()))
    wheels = {name: pin.path.name.split("-")[1] for name, pin in fetching.WHEELS.items()}
    both = pinned.keys() & wheels.keys()
    assert {"anywidget", "ipywidgets"} < both and all(pinned[each] == wheels[each] for each in both)
    package = json.loads((ROOT / "package.json").read_text())
    assert package["devDependencies"]["pyodide"] in fetching.EVERYTHING[0].url
