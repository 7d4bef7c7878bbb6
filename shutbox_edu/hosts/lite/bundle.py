"""JupyterLite's files, put together from its wheels. They hold nothing of any class.

Every path changes when its content does, so a browser fetches each file once.
"""

import json
import re
import tarfile
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile

from shutbox_edu.engine import assets, fonts
from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.lite.fetching import WHEELS
from shutbox_edu.hosts.site import kit_zip, pyodide_runtime
from shutbox_edu.hosts.site.pyodide_runtime import digest, named_by_content
from shutbox_edu.language.languages import compiled, offered

APPS = ("notebooks", "lab", "tree")  # Not "repl", which runs whatever code a link holds.

Files = dict[str, bytes]

_FRONT_END_ONLY = ("jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets")
_EXTENSION = re.compile(r".*/share/jupyter/labextensions/(.+)")
_NEVER_FETCHED = re.compile(r".*\.(map|eot|ttf|svg|orig|whl)|build/(repl|edit|consoles)/.*")
_NEVER_IMPORTED = re.compile(
    r"(.*/)?(tests|sphinxext|labextension|[\w.-]+\.data)/.*|pygments/lexers/(?!(__init__|_mapping|python|special)\.).*"
)
_LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/.+|LICEN[CS]E.*)")


@dataclass
class Bundle:
    files: Files
    jupyter: str  # The folder of JupyterLite's own.
    extensions: list[Json]
    script: str
    styles: str
    python: str  # The module that starts it.
    catalogues: str  # The folder of each language's. Python fetches one when it is wanted.
    licences: dict[str, str]


def bundle(runtime: pyodide_runtime.Runtime) -> Bundle:
    """Once the wheels have been fetched."""
    wheels = {name: _unzipped(pin.content()) for name, pin in WHEELS.items()}
    front_end = _app(wheels["jupyterlite-core"]) | _extensions(wheels)
    front_end["extensions/shutbox/loaded.js"] = b""  # See start-jupyter.ts.
    front_end["build/schemas/all_federated.json"] = _extensions_settings(front_end)
    jupyter = f"files/jupyter-{digest(b''.join(map(front_end.__getitem__, sorted(front_end))))}"
    files, about_parts = pyodide_runtime.parts(runtime, _kernel_zip(wheels))
    files |= {
        f"{jupyter}/{path}": content
        for path, content in front_end.items()
        if not _NEVER_FETCHED.fullmatch(path)
    }
    files |= {f"files/{font.name}": font.read_bytes() for font in fonts.FONTS.glob("*.woff2")}
    catalogues = {each.code: compiled(each.code) for each in offered()[1:]}
    words = f"files/words-{digest(b''.join(catalogues.values()))}"
    files |= {f"{words}/{code}.mo": content for code, content in catalogues.items()}

    def add(name: str, text: str) -> str:
        files[path := named_by_content(name, text.encode())] = text.encode()
        return path

    python = f"const shutboxPython = {json.dumps(about_parts)};\n{assets.script('lite-python')}"
    return Bundle(
        files,
        jupyter,
        _federated(front_end),
        script=add("notebook.js", assets.script("lite")),
        styles=add("notebook.css", fonts.linked("./") + assets.styles("lite")),
        python=add("python.js", python),
        catalogues=words,
        licences={name: _licence(wheel) for name, wheel in wheels.items()},
    )


def _unzipped(content: bytes) -> Files:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _app(core: Files) -> Files:
    """Its scripts, styles and settings. The pages are our own."""
    (packed,) = (content for path, content in core.items() if path.endswith(".tgz"))
    files = {}
    with tarfile.open(fileobj=BytesIO(packed), mode="r|gz") as archive:
        for member in archive:
            path = member.name.removeprefix("package/")
            wanted = path.startswith("build/") and not _NEVER_FETCHED.fullmatch(path)
            if wanted and (file := archive.extractfile(member)):
                files[path] = file.read()
    return files


def _extensions(wheels: dict[str, Files]) -> Files:
    return {
        f"extensions/{found[1]}": content
        for wheel in wheels.values()
        for path, content in wheel.items()
        if (found := _EXTENSION.fullmatch(path))
    }


def _federated(front_end: Files) -> list[Json]:
    packages = (
        json.loads(text) for path, text in front_end.items() if path.endswith("/package.json")
    )
    return [{"name": each["name"], **each["jupyterlab"]["_build"]} for each in packages]


def _extensions_settings(front_end: Files) -> bytes:
    schemas = [
        {"id": f"{found[1]}:{found[2]}", "raw": "{}", "settings": {}, "schema": json.loads(text)}
        for path, text in front_end.items()
        if (found := re.fullmatch(r"extensions/.+/schemas/(.+)/([\w-]+)\.json", path))
    ]
    return json.dumps(schemas).encode()


def _kernel_zip(wheels: dict[str, Files]) -> bytes:
    """All that the kernel imports. With no package manager to run, it starts much sooner."""
    inner = wheels["jupyterlite-pyodide-kernel"].items()
    libraries = [wheel for name, wheel in wheels.items() if name not in _FRONT_END_ONLY]
    libraries += [_unzipped(each) for path, each in inner if re.search(r"kernel-[^/]+whl$", path)]
    files = {
        path: content
        for wheel in libraries
        for path, content in wheel.items()
        if path.endswith((".py", ".json", "/METADATA")) and not _NEVER_IMPORTED.fullmatch(path)
    }
    screens = (f"generated/{name}.*" for name in kit_zip.SCREENS)
    own = ("hosts/notebook/*.py", "hosts/lite/__init__.py", "hosts/lite/kernel/*.py")
    typeface = (f"engine/web/fonts/{name}" for name in fonts.PARTS[0].files)
    return kit_zip.zipped(files | kit_zip.pupil_layers(*own, *screens, *typeface))


def _licence(wheel: Files) -> str:
    return "\n".join(text.decode() for path, text in wheel.items() if _LICENCE.fullmatch(path))
