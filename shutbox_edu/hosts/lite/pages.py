"""The pages under python/: the list of notebooks, and each of JupyterLite's apps."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from shutbox_edu.hosts.home.formulas import typeset
from shutbox_edu.hosts.home.tracks import SIGNS
from shutbox_edu.hosts.lite.bundle import Bundle
from shutbox_edu.hosts.templates import templates_in
from shutbox_edu.language import Language, drawing_in, phrase, translated
from shutbox_edu.language.languages import ScriptLanguage
from shutbox_edu.lessons.notebooks.catalogue import SOLVER
from shutbox_edu.lessons.notebooks.for_browsers import FROM_TEACHER, Offered

_templates = templates_in(Path(__file__).with_name("templates"))

# What a pupil never needs, and what would keep anything on a shared device.
_DISABLED = [
    "@jupyterlab/help-extension",
    "@jupyterlab/mermaid-extension",
    "@jupyterlab/vega5-extension",
    "@jupyterlab/theme-dark-extension",
    "@jupyterlab/theme-dark-high-contrast-extension",
    "@jupyterlab/settingeditor-extension",
    "@jupyter-notebook/help-extension",
    "@jupyter-notebook/console-extension",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/application-extension:tab-title",
    "@jupyterlite/application-extension:service-worker-manager",
    "@jupyterlite/application-extension:clear-browser-data",
]
_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {
        "autosave": False,  # Jupyter's stops for good after one failure, so saving.ts does it.
        "renameUntitledFileOnSave": False,
    },
    "@jupyterlab/notebook-extension:tracker": {
        "windowingMode": "none",  # A board that is scrolled away must stay alive.
        "codeCellConfig": {"lineNumbers": True, "lineWrap": True},
        "scrollPastEnd": False,
        "autoStartDefaultKernel": True,  # A notebook that was uploaded names some other.
    },
    "@jupyterlab/cell-toolbar-extension:plugin": {
        "askCellDeleteConfirmation": True,
        "toolbar": [
            {"name": name, "disabled": True}
            for name in ("duplicate-cell", "insert-cell-above", "insert-cell-below")
        ],
    },
    "@jupyter-notebook/application-extension:top": {"visible": "no"},
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
}


@dataclass
class Card:
    href: str
    sign: str
    title: str  # Markup, as it may hold a formula.
    begun: bool


@dataclass
class Visitor:
    """Whose page it is, on a server. The server keeps their notebooks."""

    ticket: str  # Sent with every request, since a cookie may by then be the next child's.
    seal: str  # For what the page leaves on the device, so that no other pupil can forge it.
    label: str
    badge: str
    in_class: bool
    home: str


@dataclass
class Place:
    root: str  # The address of python/, which may be relative to the page.
    files: str  # That of the bundle, from there.
    language: Language
    visitor: Visitor | None = None


@dataclass
class Told:
    """What a page's script is given."""

    app: str  # Empty on the list.
    root: str
    jupyter: str
    python: str
    catalogues: str
    visitor: Visitor | None
    language: ScriptLanguage


def app_page(bundle: Bundle, app: str, place: Place) -> str:
    config = {
        "appName": "Shut the Box",
        "defaultKernelName": "python",
        "federated_extensions": bundle.extensions,
        "disabledExtensions": _DISABLED,
        "settingsOverrides": _SETTINGS,
        "enableMemoryStorage": True,
        "settingsStorageDrivers": ["memoryStorageDriver"],
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        **({"mode": "multiple-document"} if app == "lab" else {"notebookPage": app}),
        **({} if place.visitor else {"contentsAllJsonFile": "all.json"}),
    }
    return _page("app.html", bundle, app, place, config=config)


def list_page(bundle: Bundle, place: Place, offered: list[Offered], kept: set[str]) -> str:
    """`kept` has the path of each notebook that the pupil has saved."""
    with drawing_in(place.language):
        cards = {each.path: _card(each, each.path in kept) for each in offered}
    own = sorted(kept - cards.keys())
    for path in own:
        cards[path] = Card(opening(path), "", typeset(path.removesuffix(".ipynb")), False)

    def under(*starts: str) -> list[Card]:
        return [cards.pop(path) for path in list(cards) if path.startswith(starts)]

    sections = {
        phrase("My own notebooks"): under(*own),
        phrase("From your teacher"): under(FROM_TEACHER),
        phrase("Lessons in chance"): under("probability/", SOLVER.path.name),
        phrase("Lessons in sums"): under("addition/"),
        phrase("Games and practice"): under(""),
    }
    return _page("list.html", bundle, "", place, sections=sections)


def opening(path: str) -> str:
    """A notebook's address under python/. JupyterLite unquotes a path twice."""
    return f"notebooks/index.html?path={quote(path.replace('%', '%25'))}"


def _card(offered: Offered, begun: bool) -> Card:
    title = typeset(translated(offered.page.title))
    return Card(opening(offered.path), SIGNS.get(offered.page.address, ""), title, begun)


def _page(template: str, bundle: Bundle, app: str, place: Place, **values: object) -> str:
    files, words = place.root + place.files, place.language.for_script("lite")
    parts = (files + bundle.jupyter, files + bundle.python, files + bundle.catalogues)
    told = Told(app, place.root, *parts, place.visitor, words)
    with drawing_in(place.language):
        return _templates.get_template(template).render(
            values, bundle=bundle, files=files, language=place.language, told=told
        )
