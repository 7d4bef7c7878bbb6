"""Every notebook in JupyterLite, in a class and on the static site."""

from playwright.sync_api import expect

from shutbox_edu.hosts.lite.kernel.link import OWN_VERSION
from shutbox_edu.lessons.notebooks.for_browsers import offered
from shutbox_edu.records.python_work import Notebooks
from tests.harness import site
from tests.harness.browser import SCHOOL_HOST, button, link
from tests.harness.notebook_client import notebook_of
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

# Opening thirty notebooks takes minutes, so one notebook runs them, each with a line of its own.
IN_TURN = """import comm
from IPython.utils.capture import capture_output
from ipywidgets import Widget
from shutbox_edu.hosts.lite.kernel.link import Link
from shutbox_edu.lessons import class_link

comm.create_comm = comm.DummyComm  # Their boards are not drawn.

def run_notebook(address, cells):
    usual, shell = class_link.current, get_ipython()
    class_link.current = Link(usual._post)
    class_link.current.told = usual.told | {"address": address}
    before = set(shell.user_ns)
    with capture_output() as printed:
        faults = [shell.run_cell(cell).error_in_exec for cell in cells]
    served = bool(class_link.current._screens)
    print(address, list(filter(None, faults)), repr(printed.stderr), served)
    print(printed.stdout)
    Widget.close_all()
    for name in shell.user_ns.keys() - before:
        del shell.user_ns[name]
    class_link.current = usual"""


def test_every_notebook_runs_whole_with_the_classs_own_steps(serve, store, device):
    school, page, notebooks = classroom(serve, store), device("tablet"), offered(None)
    calls = [f"%seconds 120\nrun_notebook({at!r}, {it.code!r})" for at, it in notebooks.items()]
    with store.database.transaction():
        own = Notebooks(store.database, school.pupils[0].id)
        own.save("all.ipynb", notebook_of(IN_TURN, *calls, count=None))
    sign_in(page, school, school.pupils[0])
    page.goto(f"{school.url}python/notebooks/index.html?path=all.ipynb")
    run_all(ready(page))
    printed = "\n".join(page.locator(".jp-OutputArea-output").all_text_contents())
    for address, notebook in notebooks.items():
        assert f"{address} [] '' {notebook.has_lesson}" in printed, printed
    assert OWN_VERSION not in printed

    snapshot_kept(page)
    button(page, "Notebooks").click()  # Which saves it first.
    link(page, "New notebook").wait_for()
    for number, address in enumerate(("lessons/1", "solver"), 1):
        page.goto(f"{school.url}python/{address}")
        run_all(ready(page))
        assert not page.locator("[data-mime-type$='stderr']").all_inner_texts(), address
        expect(page.get_by_text("Loading widget")).to_have_count(0)
        if notebooks[address].has_lesson:
            expect(page.locator(".jp-OutputArea .sb-app").last).to_be_visible()
        button(page, "Notebooks").click()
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
