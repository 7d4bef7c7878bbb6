import gzip
import json
import re
import shutil
import ssl
import subprocess

import pytest

from tests.harness.client import Visitor
from tests.harness.home_page import home_view, lesson_links


async def test_home_profiles_are_kept_from_other_host_names(serve, store):
    store.people.add_profile("Homebody", "fox")
    visitor = Visitor(serve().url)
    assert "Homebody" in (await visitor.fetch()).text
    assert "Homebody" not in (await visitor.fetch(headers={"Host": "elsewhere.test"})).text


async def test_scripts_are_compressed_and_kept_only_under_their_own_version(school):
    visitor = Visitor(school.url)
    sheet = re.search(r'url\("([^"]+/)fonts/', (await visitor.fetch()).text)[1] + "voila/voila.js"
    packed = await visitor.fetch(
        sheet, headers={"Accept-Encoding": "gzip"}, decompress_response=False
    )
    assert "immutable" in packed.headers["Cache-Control"] and b"webpackChunk" in gzip.decompress(
        packed.body
    )
    stale = await visitor.fetch(re.sub(r"static/\w+", "static/old", sheet))
    assert stale.headers["Cache-Control"] == "no-store"


async def test_a_teachers_own_notebooks_are_served_without_their_notes(serve, own_notebook):
    own_notebook(
        "My game!", "# Six <i>tiles", "# The answer is 42", "print('<hello>')", tags={1: "teacher"}
    )
    own_notebook("broken", "secret_name = 1 / 0")
    folder = own_notebook("sneaky", "import shutbox_edu as sb\nsb.dashboard()")
    (folder / "not json.ipynb").write_text("{")
    server = serve(folder)
    server.may_log = True
    visitor = Visitor(server.url)
    home = await visitor.fetch()
    assert lesson_links(home)["mine/my-game"]["title"] == "Six &lt;i&gt;tiles"
    assert "answer is" not in home.text
    page = (await visitor.fetch("mine/my-game")).text
    assert "&lt;hello&gt;" in page and "answer is" not in page and "print(" not in page
    broken = (await visitor.fetch("mine/broken")).text
    assert "has a mistake" in broken and "secret_name" not in broken and "ZeroDiv" not in broken
    sneaky = (await visitor.fetch("mine/sneaky")).text
    assert "Ask a grown-up" in sneaky and "widget-view" not in sneaky
    assert "is not a notebook" in (await visitor.fetch("mine/not-json")).text


async def test_the_teachers_call_fetches_a_pupil_once(school):
    group, ana = school.enrol("Ana")
    visitor = await Visitor(school.url).join(group, ana)
    school.store.people.send(group.id, "practice")
    assert "/maths/practice" in (await visitor.fetch("summons")).text
    assert (await visitor.fetch("play")).effective_url.endswith("/maths/practice")
    assert (await visitor.fetch("summons")).text == '{"go": ""}'
    assert (await visitor.open("play")).view["page"]["go"] is None


async def test_a_call_to_a_page_that_has_gone_traps_nobody(school):
    group, ana = school.enrol("Ana")
    visitor = await Visitor(school.url).join(group, ana)
    school.store.people.send(group.id, "mine/gone")
    assert (await visitor.fetch("mine/gone")).code == 404
    assert (await visitor.fetch("summons")).text == '{"go": ""}'


async def test_a_class_tablet_with_nobody_signed_in_asks_who_is_there(school):
    group, ana = school.enrol("Ana")
    visitor = await Visitor(school.url).join(group, ana)
    del visitor.cookies[next(name for name in visitor.cookies if "pupil" in name)]
    assert "Tap your name" in (await visitor.fetch("practice")).text


@pytest.mark.skipif(not shutil.which("openssl"), reason="Needs openssl to make a certificate.")
async def test_tls(serve, tmp_path):
    certificate, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
    command += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [*command.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True
    )
    server = serve("--tls", certificate, key)
    trust = ssl.create_default_context(cafile=certificate)
    page = await Visitor(server.url).fetch("play", ssl_options=trust)
    assert server.url.startswith("https:") and "widget-view" in page.text
    assert "Secure" in next(
        line for line in page.headers.get_list("Set-Cookie") if "browser" in line
    )


async def test_a_class_can_be_sent_to_the_puzzle_and_starts_with_no_sounds(school):
    group, pupil = school.enrol("Ada")
    child = await Visitor(school.url).join(group, pupil)
    school.store.people.send(group.id, "puzzle")
    assert json.loads((await child.fetch("summons")).text) == {"go": "/maths/puzzle"}
    for visitor in (child, Visitor(school.url)):
        view = (await visitor.open_lean("puzzle")).view
        assert view["daily"] and not view["page"]["sounds"]


async def test_the_home_page_knows_whose_it_is(school):
    """Its script quotes this whenever it asks for the teacher's call."""
    assert 'data-who="nobody"' in (await Visitor(school.url).fetch()).text


async def test_a_home_page_left_open_since_yesterday_is_loaded_again(school):
    visitor = Visitor(school.url)
    today = home_view(await visitor.fetch())["day"]
    for shown, go in ((today, ""), (today - 1, "/maths/")):
        assert json.loads((await visitor.fetch(f"summons?day={shown}")).text) == {"go": go}
