"""Every notebook in JupyterLite, in a class and on the static site."""

from playwright.sync_api import expect

from shutbox_edu.hosts.lite.kernel.link import OWN_VERSION
from shutbox_edu.lessons.notebooks.for_browsers import offered
from tests.harness import site
from tests.harness.browser import SCHOOL_HOST, button, link
from tests.harness.notebook_page import (
    cell,
    classroom,
    fetched,
    idle,
    ready,
    run,
    run_all,
    saved,
    snapshot_kept,
)
from tests.harness.signing_in import sign_in


def test_every_notebook_runs_whole_with_the_classs_own_steps(serve, store, device):
    school = classroom(serve, store)
    page = device("tablet")
    sign_in(page, school, school.pupils[0])
    for number, (address, notebook) in enumerate(offered(None).items(), 1):
        page.goto(f"{school.url}python/{address}")
        run_all(ready(page))
        outputs = page.locator(".jp-OutputArea-output")
        assert not page.locator("[data-mime-type$='stderr']").all_inner_texts(), address
        assert OWN_VERSION not in "".join(outputs.all_inner_texts()), address
        boards = page.locator(".jp-OutputArea .sb-app")
        expect(page.get_by_text("Loading widget")).to_have_count(0)
        if notebook.has_lesson:
            expect(boards.last).to_be_visible()
        snapshot_kept(page)
        button(page, "Notebooks").click()  # Which saves it first.
        expect(page.get_by_text("Carry on")).to_have_count(number)


def test_the_site_has_them_at_jupyterlites_usual_addresses(device, tmp_path):
    fetched()
    site.build(tmp_path / "www" / "year 9", "--python")
    with site.Host(tmp_path / "www") as host:
        page, home = device("laptop"), f"{host.url}year%209/".replace("127.0.0.1", SCHOOL_HOST)
        page.goto(home)
        page.get_by_role("link", name="Python notebooks").click()
        link(page, "Shut the Box").click()
        run(ready(page), "sb.play()", "import shutbox_edu as sb\nsb.play(sb.Game(tiles=5))")
        button(page, "Roll").wait_for()
        saved(page, "Saved")
        page.goto(f"{home}python/lab/index.html?path=play.ipynb")
        idle(ready(page))
        expect(page.locator(".sb-tile")).to_have_count(5)
        run(page, "sb.play", 'sb.set_language("es")\nsb.play()')
        button(page, "Lanzar").wait_for()
        saved(page, "Saved")
        page.goto(f"{home}python/tree/")
        page.get_by_text("solver.ipynb").dblclick()
        page.wait_for_url("**/python/notebooks/?path=solver.ipynb")
        expect(cell(page, "def planner")).to_be_attached()
    assert not list((tmp_path / "www").rglob("quiz*.ipynb"))
