import json

from playwright.sync_api import expect

from tests.harness import board
from tests.harness.browser import answered, assert_accessible, button, press
from tests.harness.server import SHUTBOX, Process, free_port


def test_the_board_plays_in_jupyterlab_in_the_dark_and_keeps_its_keys(tmp_path, device):
    theme = tmp_path / "settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    theme.parent.mkdir(parents=True)
    theme.write_text(json.dumps({"theme": "JupyterLab Dark"}))
    folders = {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "spaces"}
    folders |= {"JUPYTER_RUNTIME_DIR": "run", "JUPYTER_CONFIG_DIR": "config"}
    env = {name: str(tmp_path / folder) for name, folder in folders.items()}
    command = [*SHUTBOX, "lab", tmp_path / "work", "--no-browser", "--port", free_port()]
    with Process(command, env) as lab:
        url = lab.wait_for(r"http://127.0.0.1:\d+/lab\S*token=\w+")[0]
        page = device("laptop")
        page.goto(url)
        page.get_by_text("| Idle").wait_for(timeout=90_000)
        page.locator(".jp-CodeCell .cm-content").click()
        page.keyboard.press("Control+Enter")
        press(page, "Roll")
        cells = page.locator(".jp-Cell").evaluate_all("all => all.map((cell) => cell.className)")
        page.keyboard.type("".join(map(str, board.a_move(page))))  # In Lab, digits make headings.
        answered(page, lambda: page.keyboard.press("s"))
        expect(page.locator(".sb-tile.sb-down").first).to_be_visible()
        page.keyboard.type("abm")
        assert page.locator(".jp-Cell").evaluate_all("all => all.map((c) => c.className)") == cells
        assert_accessible(page, within=".sb-app")
        board.play_out(page)
        board.start(page, "Duel")
        press(page, "Roll")
        expect(button(page, "Raise")).to_be_visible()
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        page.close()
