"""Each recipe on the architecture page works as written, and keeps to one folder."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/maintaining/architecture.md").read_text(encoding="utf-8")
START = """
import shutbox_edu as sb
from tests.harness.widgets import press
"""


@pytest.fixture
def kit(tmp_path):
    for name in ("shutbox_edu", "notebooks", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def follow(kit, heading):
    recipe = PAGE.split(f"### {heading}\n")[1].split("\n### ")[0]
    blocks = re.findall(r"```(\w+)\n(?:#|//) (\S+)\n(.*?)```", recipe, re.DOTALL)
    assert len({Path(name).parent for _, name, _ in blocks}) == 1
    for kind, name, text in blocks:
        path = kit / "shutbox_edu" / name
        if kind == "diff":
            lines = text.splitlines(keepends=True)
            before = "".join(line[1:] for line in lines if line.startswith(" "))
            source = path.read_text(encoding="utf-8")
            assert source.count(before) == 1
            text = source.replace(before, "".join(line[1:] for line in lines))
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")


def python(kit, *arguments):
    run = subprocess.run([sys.executable, *arguments], cwd=kit, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_a_step(kit):
    follow(kit, "A lesson step")
    code = """
from shutbox_edu.lessons import Lesson, Sixes
from tests.lessons.pupil import finish_step
print(finish_step(Lesson("T", Sixes("Roll a six.")))["blocks"][0]["faces"])
"""
    assert python(kit, "-c", code) == "[6]\n"


def test_a_tab(kit):
    follow(kit, "A dashboard tab")
    code = """
board = sb.dashboard()
press(board, "nameless", name="Owls")
view = press(board, "open", tab="size")
print(view["buttons"][-1][1], view["folder"], view["body"])
"""
    assert python(kit, "-c", START + code) == "Size size {'pupils': 0}\n"


def test_a_house_rule_reaches_the_board_and_costs_no_saved_game(kit):
    follow(kit, "A house rule")
    code = """
board = sb.play()
form = board.view["form"]
print(form["houseRules"][-1]["label"], board.view["diceAllowed"])
for game in ("solitaire", "match"):
    form |= {"game": game, "start": "any", "starter": 0}
    print(press(board, "start", **form)["diceAllowed"])
refused = press(board, "start", **form | {"start": "x"})
print(sb.hint(sb.Game(start="any")).dice, refused["page"]["refusal"])
"""
    assert python(kit, "-c", START + code).splitlines() == [
        "First roll [2]",
        "[2, 1]",
        "[2, 1]",
        "2 'x' is not a start. Choose 'two' or 'any'.",
    ]
    assert "3 passed" in python(
        kit, "-m", "pytest", "tests/releases/test_old_files.py", "-k", "each_game"
    )
