"""Every file of the site."""

import json
import re
from contextlib import closing
from pathlib import Path

from shutbox_edu.engine import assets, fonts
from shutbox_edu.engine.journal import Json
from shutbox_edu.hosts.home.tracks import tracks
from shutbox_edu.hosts.site import kit_zip, pyodide_runtime, runnable_notebooks
from shutbox_edu.hosts.site.browser.home import Home
from shutbox_edu.hosts.templates import templates_in
from shutbox_edu.language import (
    ENGLISH,
    Language,
    best_for,
    drawing_in,
    offered,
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
    "Andika and Noto Naskh Arabic": fonts.FONTS / "OFL.txt",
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
    files, about_parts = pyodide_runtime.parts(pyodide, kit, runnable_notebooks.NOT_SENT)
    others = [best_for([each.code]) for each in offered()[1:]]
    packed, catalogues = pyodide_runtime.packed({each.code: compiled(each.code) for each in others})
    worker = _add(files, "worker.js", _script("worker", about_parts | {"catalogues": catalogues}))
    styles = _add(files, "site.css", (fonts.linked("./") + assets.styles("site")).encode())
    titles: dict[str, str] = {"": NAME} | {page.address: page.title for page in pages}
    english = _words(ENGLISH, titles, own, python)
    files |= _files_for(ENGLISH, english)
    editions, words_at = {}, {}
    for language in others:
        words, part = _words(language, titles, own, python), catalogues[language.code]["path"]
        edition = editions[language.code] = _files_for(language, words)
        edition[part] = packed[part]
        script = f"self.shutboxWords = {json.dumps(words, default=vars, ensure_ascii=False)};"
        words_at[language.code] = _add(edition, "words.js", script.encode())
    told = {"worker": worker, "english": english | {"unfit": ""}, "wordsAt": words_at}
    made_from = json.dumps([told, styles, assets.script("site")], default=vars)
    build = pyodide_runtime.digest(made_from.encode())
    script = _add(files, "site.js", _script("site", told | {"build": build}))
    files["icon.png"] = (TEMPLATES / "icon.png").read_bytes()
    for address, title in titles.items():
        page = {"address": address, "title": title, "styles": styles, "script": script}
        html = _rendered("page.html", **page, english=english, words_at=words_at)
        files[f"{address}/index.html".lstrip("/")] = re.sub(r"\n +", "\n", html).encode()
    offline: Json = {"build": build, "script": script, "files": list(files)}
    offline |= {"languages": {code: list(edition) for code, edition in editions.items()}}
    files["licences.txt"] = _licences().encode()
    files[".nojekyll"] = b""  # Or GitHub Pages would drop a folder whose name starts with _.
    files[WORKER] = _script("service-worker", offline)
    return {path: content for each in (*editions.values(), files) for path, content in each.items()}


def _words(
    language: Language, titles: dict[str, str], own: list[catalogue.Page], python: bool
) -> Json:
    """What the page can say before Python has started, with a newcomer's home page."""
    with closing(Store(None)) as empty, drawing_in(language):
        return {
            "workerLanguage": language.for_script("worker"),
            "titles": translated_throughout(titles),
            "tracks": translated_throughout(tracks(own, python)),
            "view": Home(empty, "/", "", [language.code]).view,
            "unfit": _rendered("cannot-start.html", language=language),
            "manifest": "manifest.json"
            if language is ENGLISH
            else f"manifest-{language.code}.json",
        }


def _files_for(language: Language, words: Json) -> Files:
    """Its manifest and typeface. A visitor fetches only their own language's."""
    with drawing_in(language):
        manifest = _rendered("manifest.json.j2", name=NAME.in_language(language))
    parts = fonts.needed_by(f"{words['titles']} {words['unfit']}")
    names = (name for part in parts for name in part.files)
    typeface = {f"files/{name}": (fonts.FONTS / name).read_bytes() for name in names}
    return {words["manifest"]: manifest.encode(), **typeface}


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
