"""Two pseudo-languages, made from the catalogue: one twice as long, one read from right to left.

Neither has a letter from a to z, or an English decimal point, so any that is on show has escaped.
"""

import json
import re
import shutil
from dataclasses import dataclass, field, replace
from functools import lru_cache
from html.parser import HTMLParser
from random import Random
from string import ascii_letters
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import read_po

from shutbox_edu.engine.context import Context
from shutbox_edu.language import ENGLISH, LanguageSetting, Phrase, best_for
from shutbox_edu.records import Store
from tests import catalogue

LONG, MIRRORED = "en-XA", "ar-XB"  # The codes that Android and Chrome give them.
LETTERS = {
    LONG: "áƀçðéƒĝĥíĵķĺɱñöþǫŕšţûṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞǪŔŠŢÛṼŴẊÝŽ",
    MIRRORED: "ابتثجحخدذرزسشصضطظعغفقكلمنه" * 2,
}
MARKS = {".": "\u066b", ",": "\u066c", "%": "\u066a"}
ENGLISH_MARK = re.compile(r"(?<=\d)(\.(?=\d)|,(?=\d{3}))|(?<=[\d}])%")
READ_OUT = {"aria-label", "aria-description", "aria-valuetext", "alt", "placeholder", "title"}
# How a view spells an id, an icon, an action or an address. The browser's test sees them unshown.
NAME = re.compile(r"(?![\d.]*$)[a-z0-9_:#/?=.+-]*")


def write_catalogues(folder):
    """Beside the kit's own."""
    with (catalogue.FOLDER / "messages.pot").open("rb") as file:
        template = read_po(file)
    for code in LETTERS:
        made = Catalog(locale="en", fuzzy=False)
        for each in filter(lambda each: each.id, template):
            forms = [spelt(form, code) for form in catalogue.forms(each.id)]
            made.add(each.id, tuple(forms) if each.pluralizable else forms[0], context=each.context)
        made["ltr"].string = "rtl" if code == MIRRORED else "ltr"
        (folder / f"{code}.mo").write_bytes(catalogue.compiled(made))
    for each in catalogue.FOLDER.glob("*.mo"):
        shutil.copy(each, folder)
    listed = json.loads((catalogue.FOLDER / "languages.json").read_bytes())
    listed += [{"code": code, "name": spelt("Pseudo", code), "english": code} for code in LETTERS]
    (folder / "languages.json").write_text(json.dumps(listed))


def spelt(message, code=LONG):
    """Slots are kept. In the long one each word comes twice, so that lines can still break."""

    def respelt(found):
        word = found[0].translate(str.maketrans(ascii_letters, LETTERS[code]))
        return f"{word} {word}" if code == LONG else word

    message = ENGLISH_MARK.sub(lambda mark: MARKS[mark[0]], message)
    return re.sub(r"(\{\w+\})|[A-Za-z]+", lambda found: found[1] or respelt(found), message)


class _Shown(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.texts = []
        self.feed(markup)

    def handle_starttag(self, _tag, attributes):
        self.texts += [value for name, value in attributes if name in READ_OUT and value]

    def handle_data(self, data):
        if not self.cdata_elem or self.cdata_elem == "title":
            self.texts.append(data)


def english_in(shown, names=()):
    """Each text of a view, a page or a picture that has English in it, apart from these names."""
    if isinstance(shown, dict):
        parts = [each for key, each in shown.items() if key not in ("language", "picker")]
        return english_in(parts, names)
    if isinstance(shown, list):
        return set().union(*(english_in(each, names) for each in shown))
    if not isinstance(shown, str) or NAME.fullmatch(shown):
        return set()
    return {text for text in _texts_in(shown) if has_english(text, names)}


@lru_cache(maxsize=1000)  # One view has much the same pictures as the last.
def _texts_in(shown):
    return set(_Shown(shown).texts) if shown.lstrip().startswith("<") else {shown}


def has_english(text, names=()):
    untyped = re.sub("'.*?'", "", text)  # A refusal quotes what was typed.
    return bool(set(re.findall("[A-Za-z]+", text)) - set(names) or ENGLISH_MARK.search(untyped))


@dataclass
class Sitting:
    """All that passed between one screen, its page and its store."""

    presses: list = field(default_factory=list)
    views: list = field(default_factory=list)
    saved: list = field(default_factory=list)
    script: str = ""


def sit_in(codes, open_screen, play, prepare=lambda store: "guest-a"):
    """`play(screen)` in English, then the same presses in each language, with the same luck.

    `open_screen(context)` makes the screen, and `prepare(store)` gives the learner.
    """
    english = _sit(open_screen, play, ENGLISH, prepare)

    def press_again(screen):
        for message in english.presses:
            screen.receive(message)

    return english, *(_sit(open_screen, press_again, best_for([c]), prepare) for c in codes)


def words_in(view):
    """With no numbers, and none of a picture's shapes."""
    text = re.sub("<[^>]*>", "", json.dumps(view, ensure_ascii=False))
    return frozenset(re.findall(r"[^\W\d]+", text))


def _sayings(part, place):
    """Each text or flag of a view, with its place there. Numbers and shapes are left out."""
    if isinstance(part, dict):
        for key, each in part.items():
            yield from _sayings(each, f"{place}.{key}")
    elif isinstance(part, list):
        for each in part:
            yield from _sayings(each, place)
    else:
        yield place, re.sub(r"<[^>]*>|\d+", "", str(part))


def each_new_view(codes, seen, open_screen, play, **options):
    """Play in English. A view that says anything not yet `seen` is given in each language."""
    found = []

    def look(screen):
        view, page = screen.view, screen.view["page"]
        told = [view | {"page": "", "sheet": ""}, page["refusal"], page["hand"]]
        sayings = set(_sayings(told, screen.script))
        for code in () if sayings <= seen else (*codes, "en"):
            with patch.object(LanguageSetting, "on_screen", return_value=best_for([code])):
                if hasattr(screen, "shown"):
                    screen.shown.refresh()
                screen.refresh()
            found.append((code, screen.script, screen.view))
        seen.update(sayings)

    def play_and_look(screen):
        receive = screen.receive
        screen.receive = lambda message: (look(screen), receive(message))
        play(screen)
        look(screen)

    sit_in([], open_screen, play_and_look, **options)
    return found


def _sit(open_screen, play, language, prepare):
    sitting, luck, seed = Sitting(), Random(0), Random.seed

    def clock():
        return 1.8e9 + len(sitting.presses)

    def seeded(self, a=None, version=2):
        seed(self, luck.random() if a is None else a, version)

    store = Store(None, clock=clock)
    with patch.object(Random, "seed", seeded), patch("secrets.choice", luck.choice):
        learner = prepare(store)
        journal = store.journal(learner)
        journal.save = _noting(journal.save, lambda it: sitting.saved.append(replace(it, id="")))
        context = Context(journal, learner, "page", clock, home="/", language=language)
        screen = open_screen(context)
        sitting.script, sitting.views = screen.script, [screen.view]
        screen.show = sitting.views.append
        screen.receive = _noting(screen.receive, sitting.presses.append)
        play(screen)
    store.close()
    return sitting


def phrases_in(state):
    """Any would be translated on this visit, but be English once the state had been loaded."""
    if isinstance(state, dict):
        return phrases_in([*state, *state.values()])
    if isinstance(state, list | tuple):
        return [each for part in state for each in phrases_in(part)]
    return [state] if isinstance(state, Phrase) else []


def _noting(call, note):
    def noting(value):
        note(value)
        return call(value)

    return noting
