"""Keeps answers out of plain Voila's pages, whatever template the notebook or its address asks for.

Installing the kit puts `settings/`, which names this, where Jupyter reads its own. That reaches
every Voila app in the environment, so a notebook that does not use the kit is left as it is.
"""

from typing import Any

from jupyter_server.serverapp import ServerApp
from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode
from voila.paths import collect_template_paths

from shutbox_edu.lessons.notebooks import catalogue, syntax

TEMPLATE = "shutbox"


class NoAnswers(Preprocessor):
    def preprocess(
        self, nb: NotebookNode, resources: dict[str, Any]
    ) -> tuple[NotebookNode, dict[str, Any]]:
        code = [cell.source for cell in nb.cells if cell.cell_type == "code"]
        if any("shutbox_edu" in source for source in code):
            nb.cells = [cell for cell in nb.cells if catalogue.TEACHER not in catalogue.tags(cell)]
            # Another template would show each step, and the prose between them, all at once.
            if syntax.has_steps(code):
                exporter: Any = self.parent
                exporter.template_paths = collect_template_paths(["voila", "nbconvert"], TEMPLATE)
                exporter.template_name = TEMPLATE
        return nb, resources


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """As part of a Jupyter server, such as JupyterLab's, Voila takes its settings from there."""
    server.config.VoilaExporter.preprocessors.append(NoAnswers)
