"""The pages round the screens, and all that the site says, are in the browser's language."""

import json
import re
from urllib.request import Request, urlopen

import pytest

from shutbox_edu.engine import assets, fonts
from shutbox_edu.hosts import seat
from shutbox_edu.hosts.accept_language import language_for
from shutbox_edu.hosts.site.browser.tab import Tab
from shutbox_edu.records import language_settings
from shutbox_edu.records.home.cards import Card
from tests.harness.client import Visitor
from tests.harness.home_page import home_view
from tests.harness.homes import Cells
from tests.harness.pseudo import LONG, MIRRORED, english_in, spelt
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.widgets import press
from tests.language.sittings import TRANSLATED

NAMES = {"Ada", "Ben", "Fox", "Oak", "Elm", "shutbox", "doctor"}


class Reader(Visitor):
    def __init__(self, url, language):
        super().__init__(url)
        self.language = language

    @property
    def headers(self):
        return super().headers | {"Accept-Language": self.language}


@pytest.mark.parametrize(
    ("header", "code"),
    [("", "en"), ("de-CH, de;q=0.9, ar-xb;q=0.8", MIRRORED), ("en-GB,ar-XB;q=0.5", "en")],
)
def test_the_first_of_a_browsers_languages_that_the_kit_has(header, code, pseudo_languages):
    assert language_for(header).code == code


def test_no_style_sheet_of_a_page_has_words_of_its_own():
    for name in ("app-frame", "home-frame", "join-frame", "own-page", "plain", "site"):
        assert not re.findall(r'content:"[^"]*[A-Za-z]{2}', assets.styles(name))


@pytest.mark.slow
async def test_the_servers_pages(pseudo_languages, serve, store):
    named, nameless = store.people.add_class("Oak"), store.people.add_class("Elm", nameless=True)
    ada = store.people.learner(*store.people.add_pupils(named.id, ["Ada"]))
    store.people.add_profile("Ben", "fox")
    server = serve()
    visits = [
        ("", None),
        ("", {"profile": "new", "name": "ben", "picture": "owl"}),
        ("", {"profile": "new", "name": "Ada", "picture": "fox"}),
        *((address, None) for address in ("absent", "teacher", "join", "join?class=absent")),
        ("join", {"code": "0"}),
        (f"join?class={nameless.id}", None),
        ("join", {}),
        ("join", None),
        (f"join?class={named.id}", None),
        ("join?other=1", None),
        ("join", {"pupil": ada.id, "pictures": " ".join(ada.secret)}),
        ("play", None),
        *[("join", {"pupil": ada.id, "pictures": "wrong"})] * 6,
    ]
    reader = Reader(server.url, f"xx,{LONG};q=0.9")
    for address, form in visits:
        page = await reader.fetch(address, form)
        assert f'<html lang="{LONG}" dir="ltr">' in page.text
        assert "Accept-Language" in page.headers["Vary"]
        view = (home_view(page) or {}) | {"xsrf": ""}
        assert not english_in([page.text, view], NAMES | {"ben"}), address
    assert page.code == 429

    mirrored = Reader(server.url, MIRRORED)
    board = await mirrored.open_lean()
    assert 'dir="rtl"' in board.html and board.view["page"]["language"]["code"] == MIRRORED
    teacher = await mirrored.open_lean(server.teacher_url)
    assert '<html lang="en"' in teacher.html and teacher.view["page"]["language"]["code"] == "en"
    assert english_in((await Visitor(server.url).fetch("join")).text, NAMES)


@pytest.mark.slow
async def test_a_choice_while_joining_is_that_pupils_and_not_the_next_childs(serve, store):
    group, *_ = enrol(store, "Ada", "Ben")
    (ada, ben), group = store.people.pupils(group), store.people.group(group)
    server = serve(*CLASSROOM)
    assert (await Reader(server.url, "fr").fetch("teacher")).code == 403
    tablet = Reader(server.url, "fr")

    async def language_of(address=""):
        return re.search(r'<html lang="(\w+)"', (await tablet.fetch(address)).text)[1]

    assert await language_of(f"join?class={group.id}") == "fr"
    language_settings.set_for_class(store.database, group.id, "es")
    assert await language_of("join") == "es"
    await tablet.fetch("language", {"main": "ar", "beside": ""})
    assert await language_of("join") == "ar" and not store.overview.guests()
    await tablet.join(group, ada)
    assert [await language_of(each) for each in ("", "play", "join")] == ["ar", "ar", "es"]
    await tablet.fetch("language", {"main": "pl", "beside": ""})  # But Ada has her own by now.
    await tablet.join(group, ada)
    assert [await language_of(each) for each in ("", "join")] == ["ar", "es"]
    await tablet.join(group, ben)
    await tablet.fetch(f"language?who={ada.id}", {"main": "pl", "beside": ""})  # A tab left open.
    assert (await tablet.fetch("language", {"main": "<b>", "beside": ""})).code == 409
    assert await language_of() == "es"

    await tablet.fetch(server.teacher_url.removeprefix(server.url))
    for sheet in ("boards", "worksheet?level=1&", "sheet/lessons/1", "quiz/quizzes/addition-after"):
        address = f"teacher/print/{sheet}"
        assert await language_of(address) == "es"
        assert await language_of(f"{address}{'?' * ('?' not in sheet)}language=pl") == "pl"
    assert await language_of("teacher/print/plan/lessons/1") == "en"


@pytest.mark.slow
def test_the_heaviest_first_load_is_within_its_limit(serve):
    """That is the page and the Latin letters. A language may need more of the typeface."""
    server = serve()
    latin = sum((fonts.FONTS / name).stat().st_size for name in fonts.PARTS[0].files)
    for code, most in {"en": 91_000, **dict.fromkeys(TRANSLATED, 120_000)}.items():
        asked = {"Accept-Encoding": "gzip", "Accept-Language": code}
        with urlopen(Request(f"{server.url}lessons/8", headers=asked)) as page:
            assert len(page.read()) + latin <= most, code


def test_what_the_sites_python_says(pseudo_languages):
    tab, said = Tab({"pages": Cells(), "screens": {}}, "/", [LONG]), []

    def open_page(page="", card="", who=""):
        said.append(json.loads(tab.answer(json.dumps({"open": page, "who": who, "card": card}))))
        seat.take(None)
        return tab._screen

    open_page("practice", "card=abc")
    home = open_page()
    ada = press(home, "add", name="Ada", picture="owl")["who"]
    said += [press(home, "add", name="Ada", picture="cat"), press(home, "hand_in")]
    said += [press(home, "take", size=size, data="AAAA") for size in (3, 10**9)]
    said += [press(home, "rename", who=ada, name="Ben"), press(home, "remove", who=ada)]
    card = Card("a" * 16, "fox", 1_700_000_000, 1, False, None, None)
    home = open_page(card=card.link("").partition("#")[2])
    said.append(press(home, "hand_in"))
    assert all(each["page"]["refusal"] or each["news"] for each in said[2:8])
    assert not english_in(said, NAMES)
    assert open_page("play").view["page"]["language"]["messages"]["Home"] == spelt("Home")
