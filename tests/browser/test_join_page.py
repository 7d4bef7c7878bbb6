"""The join page, as a pupil's camera sees it."""

import io
import os
import sys
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.harness import adapters
from tests.harness.browser import assert_accessible, assert_fits, press, resize
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM

# The server listens on loopback alone, but takes that for every address.
ROAMING = """
from shutbox_edu.cli import main
from shutbox_edu.hosts.server import network
network.EVERYWHERE = ("127.0.0.1",)
main()
"""


def scan(page):
    found = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return {code.text for code in found}


def join_page(server, device):
    page = device("laptop")
    page.goto(server.teacher_url)
    press(page, "Join page")
    return page


def test_the_qr_code_leads_to_the_classs_names(serve, store, device):
    enrol(store, "Other", called="1A")
    group, _ = enrol(store, "Adalind", called="2B")
    page = device("laptop")
    page.goto(serve(*CLASSROOM, "--base-url", "/maths/").teacher_url + f"#class={group}&tab=join")
    page.get_by_text("Or scan this").wait_for()
    (link,) = scan(page)
    assert link.startswith("http://127.0.0.1:")
    expect(page.get_by_role("combobox")).to_have_count(0)
    pupil = device()
    pupil.goto(link)
    expect(pupil.get_by_role("link", name="Adalind")).to_be_visible()


def test_the_link_follows_the_laptop_and_the_teachers_choice(serve, store, device, tmp_path):
    group, _ = enrol(store, "Adalind")
    listed, virtual = tmp_path / "adapters.json", {"VirtualBox Host-Only Network": ["192.0.2.56"]}
    adapters.connect(listed, virtual | {"Wi-Fi": ["198.51.100.123"]})
    (tmp_path / "sitecustomize.py").write_text(
        f"import runpy; runpy.run_path({adapters.__file__!r})['pretend']({str(listed)!r})"
    )
    env = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{Path(__file__).parents[2]}"}
    server = serve(*CLASSROOM, program=[sys.executable, "-c", ROAMING], env=env)
    server.wait_for("Keep this window to yourself")
    assert "Pupils:   http://198.51.100.123:" in server.output
    assert not set("█▀▄").intersection(server.output)  # A QR code would invite projecting the key.
    page = join_page(server, device)
    cards = page.context.new_page()

    def everything_says(ip):
        link = f"{ip}:{server.port}/join"
        expect(page.locator(".sb-link")).to_have_text(link)
        cards.goto(f"{server.url}teacher/print/cards/{group}")
        expect(cards.locator(".card")).to_contain_text(link)
        assert scan(cards) == {f"http://{link}?class={group}"}
        page.bring_to_front()
        assert scan(page) == {f"http://{link}?class={group}"}

    everything_says("198.51.100.123")
    assert_accessible(page)
    for size in ("phone", "laptop"):
        resize(page, size)
        assert_fits(page, tall=size == "laptop")
    adapters.connect(listed, virtual | {"Wi-Fi": ["203.0.113.7"]})
    everything_says("203.0.113.7")
    page.get_by_label("Try another network").select_option(index=1)
    everything_says("192.0.2.56")
    adapters.connect(listed, {})
    expect(page.get_by_text("on no network")).to_be_visible()
    assert not scan(page)
