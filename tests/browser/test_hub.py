"""The documented configuration, on a real JupyterHub on loopback."""

import os
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from shutbox_edu.records import Store
from tests.harness.browser import SCHOOL_HOST, button, press
from tests.harness.server import Process, free_port

# The one from PyPI cannot route by host.
PROXY = Path(__file__).parents[2] / "node_modules" / ".bin" / "configurable-http-proxy"
CONFIG = Path(__file__).parents[2] / "docs" / "teaching" / "jupyterhub_config.py"

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows.")


@pytest.fixture
def hub(tmp_path, request):
    """A test cannot make system accounts, so any password will do and homes are plain folders."""
    port, path = free_port(), f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, "-m", "jupyterhub", "-f", CONFIG]
    command += [f"--JupyterHub.bind_url=http://127.0.0.1:{port}/school/"]
    command += [f"--JupyterHub.hub_port={free_port()}"]
    command += [f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}"]
    command += ["--JupyterHub.authenticator_class=dummy", "--JupyterHub.spawner_class=simple"]
    command += [f"--SimpleLocalProcessSpawner.home_dir_template={tmp_path}/{{username}}"]
    command += ["--Spawner.http_timeout=120", "--Spawner.args=--allow-root"]
    if getattr(request, "param", None) == "subdomains":
        command += [f"--JupyterHub.subdomain_host=http://{SCHOOL_HOST}:{port}"]
        if not PROXY.exists():
            (pytest.fail if os.environ.get("CI") else pytest.skip)("No proxy found. Run: npm ci")
        command += [f"--ConfigurableHTTPProxy.command={PROXY}"]
    with Process(command, {"PATH": path}, tmp_path) as hub:
        hub.wait_for("JupyterHub is now running")
        hub.url = f"http://{SCHOOL_HOST}:{port}/school/"
        yield hub


def sign_in(page, hub, name, starts=True):
    page.goto(hub.url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("any")
    page.get_by_role("button", name="Sign in").click()
    if starts:
        page.wait_for_url(f"**/school/user/{name}/**")
    return page


def test_teachers_are_kept_apart_and_a_pupils_work_reaches_their_own(hub, tmp_path, device):
    teachers, groups = {}, {}
    for name in ("teacher1", "teacher2"):
        teachers[name] = sign_in(device("laptop"), hub, name)
        (file,) = (tmp_path / name).rglob("shutbox.db")
        with closing(Store(file.parent)) as store:
            group = store.people.add_class(f"Class of {name}")
            store.people.add_pupils(group.id, [f"Pupil of {name}"])
            groups[name] = group, *store.people.pupils(group.id)
        teachers[name].get_by_role("link", name="Teacher", exact=True).click()
        expect(teachers[name].locator("main")).to_contain_text(f"Pupil of {name}")

    (group, pupil), tablet = groups["teacher1"], device()
    tablet.goto(f"{hub.url}user/teacher2/join?code={group.code}")
    expect(tablet.get_by_role("alert")).to_contain_text("not a class code")
    tablet.goto(f"{hub.url}user/teacher1/join?code={group.code}")
    tablet.get_by_role("link", name=pupil.name).click()
    tablet.wait_for_url("**pupil=*")
    for picture in pupil.secret:
        button(tablet, picture).click()
    tablet.get_by_role("link", name="Play", exact=True).click()
    press(tablet, "Roll")
    for name, rolls in (("teacher1", "1 roll from 1 of 1"), ("teacher2", "0 rolls from 0 of 1")):
        press(teachers[name], "Projector")
        expect(teachers[name].locator("main")).to_contain_text(rolls)
    for page in ("practice", "lessons/1"):
        tablet.goto(f"{hub.url}user/teacher1/{page}")
        expect(tablet.get_by_role("link", name="change pupil")).to_be_visible()

    tablet.goto(f"{hub.url}user/teacher1/teacher")
    expect(tablet.get_by_label("Password")).to_be_visible()
    assert teachers["teacher2"].goto(f"{hub.url}user/teacher1/teacher").status == 403

    older = sign_in(device("laptop"), hub, "pupil1", starts=False)
    expect(
        older.get_by_text("JupyterLab is off until the hub has a subdomain_host").first
    ).to_be_visible()
    assert not (tmp_path / "pupil1").exists() and "key=" not in hub.output


@pytest.mark.parametrize("hub", ["subdomains"], indirect=True)
def test_with_subdomains_a_pupil_has_jupyterlab_on_an_origin_of_their_own(hub, tmp_path, device):
    teacher = sign_in(device("laptop"), hub, "teacher1")
    teacher.get_by_role("link", name="Teacher", exact=True).click()
    expect(teacher.get_by_role("link", name="Lock")).to_be_visible()
    older = sign_in(device("laptop"), hub, "pupil1")
    expect(older.get_by_text("shutbox-notebooks").first).to_be_visible()
    hosts = [urlsplit(page.url).hostname for page in (teacher, older)]
    assert hosts == [f"teacher1.{SCHOOL_HOST}", f"pupil1.{SCHOOL_HOST}"]
    assert not list((tmp_path / "pupil1").rglob("shutbox.db"))
    assert older.goto(teacher.url).status == 403
