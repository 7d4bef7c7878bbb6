"""constraints.txt, held in step with pyproject.toml."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LINES = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
PINS = {pin.name: pin for pin in (Requirement(line) for line in LINES if line[:1] != "#")}
PLATFORMS = [
    *(("win32", machine) for machine in ("AMD64", "ARM64")),
    *(("darwin", machine) for machine in ("x86_64", "arm64")),
    *(("linux", machine) for machine in ("x86_64", "aarch64")),
]


def test_all_of_jupyter_that_the_kit_may_import_is_pinned():
    contracts = PYPROJECT["tool"]["importlinter"]["contracts"]
    modules = [module for each in contracts for module in each.get("protected_modules", ())]
    foreign = [module for module in modules if not module.startswith("shutbox_edu")]
    names = {canonicalize_name({"zmq": "pyzmq"}.get(module, module)) for module in foreign}
    assert {"voila"} <= names <= PINS.keys()


@pytest.mark.parametrize(("system", "machine"), PLATFORMS)
def test_each_pin_is_one_release_that_pyproject_allows(system, machine):
    def applies(each):
        platform = {"sys_platform": system, "platform_machine": machine}
        return not each.marker or each.marker.evaluate(platform)

    project = PYPROJECT["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["hub"]]
    for pin in filter(applies, PINS.values()):
        (exactly,) = pin.specifier
        assert exactly.operator == "==" and "*" not in exactly.version, pin
        for need in filter(applies, map(Requirement, needs)):
            assert need.name != pin.name or exactly.version in need.specifier, (pin, need)
