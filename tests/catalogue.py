"""Extract every sentence that can be translated, and compile each language's catalogue.

Run `python -m tests.catalogue` after `npm run build`, which it reads.
"""

import json
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import shutbox_edu
from shutbox_edu.engine import assets
from shutbox_edu.lessons.notebooks.catalogue import KIT, for_pupils, lessons, quizzes
from shutbox_edu.rules.options import HOUSE_RULES
from tests.lessons.phrases import lesson_messages

PACKAGE = Path(shutbox_edu.__file__).parent
FOLDER = PACKAGE / "language" / "catalogues"
KEYWORDS = {"phrase": (1,), "plural": (1, 2), "gettext": (1,)}
READERS = {".py": "python", ".ts": "javascript", ".html": "jinja2", ".j2": "jinja2"}
OPTIONS = {
    "parse_template_string": True,
    "jsx": False,
    "silent": "false",
    "extensions": "jinja2.ext.do",
}


@cache
def template():
    """Each message names the files that it is in, but no line, so that edits seldom change it."""
    found = Catalog(project="Shut the Box", fuzzy=False)
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in READERS and assets.BUILT not in path.parents:
            where = [(path.relative_to(PACKAGE.parent).as_posix(), None)]
            calls = extract_from_file(
                READERS[path.suffix], path, KEYWORDS, ["Translators:"], OPTIONS
            )
            for _, message, notes, _ in calls:
                found.add(message, locations=where, auto_comments=notes)
    for rule in HOUSE_RULES.values():
        for message in (rule["label"], *rule["choices"].values()):
            found.add(message, locations=[("shutbox_edu/rules/options.py", None)])
    for notebook, message in lesson_messages():
        found.add(message, locations=[(notebook, None)])
    for page in for_pupils().values():  # As the home page lists it, and a browser's tab names it.
        where = [(f"notebooks/{page.path.relative_to(KIT).as_posix()}", None)]
        for message in (
            (page.title, page.blurb) if page in (*lessons(), *quizzes()) else (page.title,)
        ):
            found.add(message, locations=where)
    return found


def made():
    """The bytes of every file that is built, by its name in the catalogues' folder."""
    pot = BytesIO()
    write_po(pot, template(), width=100, omit_header=True, include_lineno=False)
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    scripts = json.dumps(_by_script(), ensure_ascii=False, indent=1) + "\n"
    files = {"messages.pot": header + pot.getvalue(), "scripts.json": scripts.encode()}
    for path in FOLDER.glob("*.po"):
        files[f"{path.stem}.mo"] = compiled(read_po(BytesIO(path.read_bytes())))
    return files


def compiled(catalogue):
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def _by_script():
    ids = [each.id for each in template() if any(".ts" in name for name, _ in each.locations)]
    built = sorted(assets.BUILT.glob("*.js"))
    used = {path.stem: [each for each in ids if _quotes(path.stem, each)] for path in built}
    return {script: messages for script, messages in used.items() if messages}


def _quotes(script, message):
    return any(f"{mark}{message}{mark}" in assets.script(script) for mark in "\"'`")


if __name__ == "__main__":
    for name, content in made().items():
        (FOLDER / name).write_bytes(content)
