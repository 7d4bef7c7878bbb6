"""Every file of the site."""

import json
from contextlib import closing
from pathlib import Path

from shutbox_edu.engine import assets
from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.home.tracks import tracks
from shutbox_edu.hosts.site import kit_zip, pyodide_runtime, runnable_notebooks
from shutbox_edu.hosts.site.browser.home import Home
from shutbox_edu.hosts.templates import templates_in
from shutbox_edu.language import (
    ENGLISH,
    Language,
    Phrase,
    best_for,
    drawing_in,
    phrase,
    translated_throughout,
)
from shutbox_edu.language.languages import compiled
from shutbox_edu.lessons.notebooks import catalogue
from shutbox_edu.records import Store

TEMPLATES = Path(__file__).with_name("templates")
NAME = phrase("Shut the Box")
WORKER = "service-worker.js"
_TEXTS = Path(__file__).with_name("licences")
LICENCES = {  # Whoever publishes the site must give these with it.
    "Shut the Box": _TEXTS / "shut-the-box.txt",
    "Andika": assets.FONTS / "OFL.txt",
    "Pyodide": _TEXTS / "pyodide.txt",
    "Python": _TEXTS / "python.txt",
    "Software that Python includes": _TEXTS / "python-parts.txt",
    "Emscripten and HACL*": _TEXTS / "emscripten-and-hacl.txt",
    "musl": _TEXTS / "musl.txt",
    "bzip2": _TEXTS / "bzip2.txt",
    "Zstandard": _TEXTS / "zstandard.txt",
}

_templates = templates_in(TEMPLATES)
Files = dict[str, bytes]


def site(own: list[catalogue.Page], pyodide: pyodide_runtime.Runtime, python: bool) -> Files:
    """By path, in the order in which to publish them: nothing comes before what it needs."""
    pages = [*catalogue.for_pupils().values(), *own]
    kit = kit_zip.kit({page.address: runnable_notebooks.code_of(page) for page in pages})
    files, about_parts = pyodide_runtime.parts(pyodide, kit)
    worker = _add(files, "worker.js", _script("worker", about_parts))
    for font in sorted(assets.FONTS.glob("*.woff2")):
        files[f"files/{font.name}"] = font.read_bytes()
    styles = _add(files, "site.css", (assets.font_faces("./") + assets.styles("site")).encode())
    titles: dict[str, str] = {"": NAME} | {page.address: Phrase(page.title) for page in pages}
    languages = [ENGLISH, *(best_for([code]) for code in sorted(compiled()))]
    told = {each: _told(each, worker, titles, own, python) for each in languages}
    made_from = json.dumps([*told.values(), styles, assets.script("site")], default=vars)
    build = pyodide_runtime.digest(made_from.encode())
    english, *others = (_edition(files, each, told[each] | {"build": build}) for each in languages)
    files["icon.png"] = (TEMPLATES / "icon.png").read_bytes()
    for address, title in titles.items():
        page = {"address": address, "title": title, "styles": styles}
        html = _rendered("page.html", **page, english=english, others=others)
        files[f"{address}/index.html".lstrip("/")] = html.encode()
    offline = {"build": build, "script": english["script"], "files": list(files)}
    files["licences.txt"] = _licences().encode()
    files[".nojekyll"] = b""  # Or GitHub Pages would drop a folder whose name starts with _.
    files[WORKER] = _script("service-worker", offline)
    return files


def _told(
    language: Language, worker: str, titles: dict[str, str], own: list[catalogue.Page], python: bool
) -> Json:
    """What the page's script has before Python has started, with a newcomer's home page."""
    with closing(Store(None)) as empty, drawing_in(language):
        return {
            "worker": worker,
            "workerLanguage": language.for_script("worker"),
            "titles": translated_throughout(titles),
            "tracks": translated_throughout(tracks(own, python)),
            "view": Home(empty, "/", "", language).view,
        }


def _edition(files: Files, language: Language, told: Json) -> dict[str, str]:
    """Each language has a script of its own, so that a visitor fetches only theirs."""
    manifest = "manifest.json" if language is ENGLISH else f"manifest-{language.code}.json"
    with drawing_in(language):
        files[manifest] = _rendered("manifest.json.j2", name=NAME.in_language(language)).encode()
        return {
            "code": language.code,
            "direction": language.direction,
            "script": _add(files, "site.js", _script("site", told)),
            "manifest": manifest,
            "unfit": _rendered("cannot-start.html", language=language),
        }


def _licences() -> str:
    texts = {name: path.read_text(encoding="utf-8") for name, path in LICENCES.items()}
    return _rendered("licences.txt", version=pyodide_runtime.VERSION, licences=texts)


def _rendered(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)


def _script(name: str, told: object) -> bytes:
    return f"self.shutboxSite = {json.dumps(told, default=vars)};\n{assets.script(name)}".encode()


def _add(files: Files, name: str, content: bytes) -> str:
    path = pyodide_runtime.named_by_content(name, content)
    files[path] = content
    return path
