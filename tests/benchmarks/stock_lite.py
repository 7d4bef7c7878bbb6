"""The baseline for notebooks: JupyterLite's own build, with the kit and its libraries as wheels.

It installs JupyterLite's tools in a throwaway environment, so it needs PyPI.
"""

import gzip
import json
import shutil
import subprocess
import sys
from functools import cache, partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from shutbox_edu.hosts.lite.fetching import WHEELS
from shutbox_edu.hosts.site import kit_zip, pyodide_runtime
from tests.harness import site

FRONT_END = ("jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets")
# What its kernel and libraries ask for, and the kit does without.
EXTRAS = "micropip jedi parso prompt_toolkit wcwidth matplotlib_inline"
IN_THE_KERNEL = ("ipykernel", "piplite", "pyodide_kernel")
FOR_PYODIDE = "--python-version=3.14 --platform=any --only-binary=:all: --no-deps"
BUILD = "--no-sourcemaps --no-unused-shared-packages --apps lab --apps notebooks --apps tree"


def build(folder, notebook):
    """Gives the site's folder."""
    run = partial(subprocess.run, check=True, capture_output=True, cwd=folder)
    tools, wheels, made = folder / "tools" / "bin", folder / "wheels", folder / "_output"
    run([sys.executable, "-m", "venv", tools.parent])
    pinned = [WHEELS[name].path for name in (*FRONT_END, "anywidget")]
    run([tools / "pip", "install", "jupyter-server", *pinned])
    run([tools / "pip", "download", *FOR_PYODIDE.split(), "-d", wheels, *EXTRAS.split()])
    for name in WHEELS.keys() - FRONT_END:
        shutil.copy(WHEELS[name].path, wheels)
    (folder / "files").mkdir()
    (folder / "files" / "lesson.ipynb").write_text(json.dumps(notebook))
    run([tools / "jupyter-lite", "build", *BUILD.split()])

    python = made / "static" / "pyodide"
    shutil.copytree(wheels, python)
    for name in pyodide_runtime.FILES:
        shutil.copy(site.pyodide() / name, python)
    for name in IN_THE_KERNEL:
        shutil.copy(next(made.rglob(f"pypi/{name}-*.whl")), python)
    _kit_wheel(python / "shutbox_edu-0-py3-none-any.whl")
    lock = json.loads((site.pyodide() / "pyodide-lock.json").read_text())
    lock["packages"] = dict(map(_locked, python.glob("*.whl")))
    (python / "pyodide-lock.json").write_text(json.dumps(lock))

    settings = json.loads((made / "jupyter-lite.json").read_text())
    plugins = settings["jupyter-config-data"]["litePluginSettings"]
    plugins["@jupyterlite/pyodide-kernel-extension:kernel"] |= {
        "pyodideUrl": "./static/pyodide/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": list(lock["packages"])},
    }
    (made / "jupyter-lite.json").write_text(json.dumps(settings))
    return made


def _kit_wheel(path):
    screens = (f"generated/{name}.*" for name in kit_zip.SCREENS)
    files = kit_zip.pupil_layers("hosts/notebook/*.py", *screens, "engine/web/fonts/*.woff2")
    files["shutbox_edu-0.dist-info/METADATA"] = b"Name: shutbox-edu\nVersion: 0\n"
    with ZipFile(path, "w", ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)


def _locked(wheel):
    name, version, *_ = wheel.name.split("-")
    name = name.replace("_", "-").lower()
    about = {"name": name, "version": version, "file_name": wheel.name, "install_dir": "site"}
    digest = sha256(wheel.read_bytes()).hexdigest()
    return name, about | {"sha256": digest, "package_type": "package", "imports": [], "depends": []}


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Gzipping(site.Files):
    """As a good host would: everything is gzipped, and may be kept."""

    def send_head(self):
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(_gzipped(path)))
        self.send_header("Cache-Control", "max-age=31536000")
        self.end_headers()
        return BytesIO(_gzipped(path))
