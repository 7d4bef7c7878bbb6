"""Extract every sentence that can be translated, and bring each language's catalogue up to date.

Run `python -m tests.catalogue` after `npm run build`, which it reads.
"""

import json
import re
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import shutbox_edu
from shutbox_edu.engine import assets
from shutbox_edu.language.languages import NUMBER_EXAMPLE
from shutbox_edu.lessons.notebooks.catalogue import KIT, for_pupils, lessons, quizzes
from shutbox_edu.rules.options import HOUSE_RULES
from tests.lessons.phrases import lesson_messages

PACKAGE = Path(shutbox_edu.__file__).parent
FOLDER = PACKAGE / "language" / "catalogues"
KEYWORDS = {"phrase": (1,), "phrase_meaning": ((1, "c"), 2), "plural": (1, 2), "gettext": (1,)}
READERS = {".py": "python", ".ts": "javascript", ".html": "jinja2", ".j2": "jinja2"}
OPTIONS = {
    "parse_template_string": True,
    "jsx": False,
    "silent": "false",
    "extensions": "jinja2.ext.do",
}
NOTEBOOK = "notebook"  # The context of a notebook's own words.
_EPOCH = datetime.fromtimestamp(0, UTC)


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
            for _, message, notes, context in calls:
                found.add(message, locations=where, auto_comments=notes, context=context)
    for rule in HOUSE_RULES.values():
        for message in (rule["label"], *rule["choices"].values()):
            found.add(message, locations=[("shutbox_edu/rules/options.py", None)])
    for notebook, message in lesson_messages():
        found.add(message, locations=[(notebook, None)], context=NOTEBOOK)
    for page in for_pupils().values():  # As the home page lists it, and a browser's tab names it.
        where = [(f"notebooks/{page.path.relative_to(KIT).as_posix()}", None)]
        for message in (
            (page.title, page.blurb) if page in (*lessons(), *quizzes()) else (page.title,)
        ):
            found.add(message, locations=where, context=NOTEBOOK)
    return found


def translations():
    """Each language's catalogue, by its code, with today's messages and no others."""
    return {path.stem: _merged(read_po(BytesIO(path.read_bytes()))) for path in sources()}


def sources():
    return sorted(FOLDER.glob("*.po"))


def made():
    """The bytes of every file that is built, by its name in the catalogues' folder."""
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    languages = translations()
    files = {
        "messages.pot": header + _as_text(template(), omit_header=True),
        "scripts.json": _as_json(_by_script()),
        "languages.json": _as_json(listing(languages)),
    }
    return files | {f"{code}.mo": compiled(each) for code, each in languages.items()}


def listing(codes):
    locales = {code: Locale.parse(code, sep="-") for code in ("en", *codes)}
    names = {code: each.display_name for code, each in locales.items()}
    english, *others = (
        {"code": code, "name": name[0].upper() + name[1:], "english": locales[code].english_name}
        for code, name in names.items()
    )
    return [english, *sorted(others, key=lambda each: each["name"])]


def compiled(catalogue):
    """With no more header than gettext needs, so that saving it in an editor changes nothing."""
    bare = Catalog(locale=catalogue.locale, fuzzy=False, creation_date=_EPOCH, revision_date=_EPOCH)
    bare.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for each in filter(is_translated, catalogue):
        bare.add(each.id, each.string, context=each.context)
    file = BytesIO()
    write_mo(file, bare)
    return file.getvalue()


def is_translated(message):
    return bool(message.id) and not message.fuzzy and all(forms(message.string))


def forms(text):
    return [text] if isinstance(text, str | None) else list(text)


def faults(message):
    """What would show a brace, a star or a wrong number to a child."""
    english = forms(message.id)[-1]
    may_lack = {"{count}"} if message.pluralizable else set()  # Arabic has a word for two of them.
    for text in forms(message.string):
        if _slots(text) - _slots(english) or _slots(english) - _slots(text) - may_lack:
            yield f"has the slots {sorted(_slots(text))}, not {sorted(_slots(english))}"
        if text.count("*") != english.count("*"):
            yield "has other *stars* than the English"
        if lost := _numbers(english) - _numbers(text):
            yield f"has lost the numbers {sorted(lost)}"
        if message.id == "ltr" and text not in ("ltr", "rtl"):
            yield "must be ltr or rtl"
        if message.id == "10,000.5" and not NUMBER_EXAMPLE.fullmatch(text):
            yield "must be that number, in these digits"


def _slots(text):
    return set(re.findall(r"\{\w+\}|[{}]", text))


def _numbers(text):
    """Runs of digits, so that any marks will do. A language may have a word for up to two."""
    return set(re.findall(r"[0-9]+", re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", text))) - set("012")


def _merged(theirs):
    theirs.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    theirs.obsolete.clear()
    return theirs


def _as_text(catalogue, **options):
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False, **options)
    return file.getvalue()


def _as_json(value):
    return (json.dumps(value, ensure_ascii=False, indent=1) + "\n").encode()


def _by_script():
    ids = [each.id for each in template() if any(".ts" in name for name, _ in each.locations)]
    built = sorted(assets.BUILT.glob("*.js"))
    used = {path.stem: [each for each in ids if _quotes(path.stem, each)] for path in built}
    return {script: messages for script, messages in used.items() if messages}


def _quotes(script, message):
    return any(f"{mark}{message}{mark}" in assets.script(script) for mark in "\"'`")


if __name__ == "__main__":
    for code, each in translations().items():
        (FOLDER / f"{code}.po").write_bytes(_as_text(each))
        if waiting := sum(bool(message.id) and not is_translated(message) for message in each):
            print(f"{code}.po has {waiting} to translate.")
    for name, content in made().items():
        (FOLDER / name).write_bytes(content)
