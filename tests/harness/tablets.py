"""A light client that goes only by the links and buttons on its screen, as a child does."""

import asyncio
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from html.parser import HTMLParser
from http.cookies import SimpleCookie

from tests.harness.client import Visitor
from tests.harness.home_page import signed_in

NIGHT = 17 * 60 * 60  # Seconds from the end of one school day to the start of the next.


@dataclass
class Control:
    tag: str
    attributes: dict
    words: str = ""


class Shown(HTMLParser):
    """A page's links, buttons and fields."""

    def __init__(self, response):
        super().__init__()
        self.text, self.controls, self._inside = response.text, [], None
        self.signed_in = signed_in(response)
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        if tag in ("a", "button", "input"):
            self.controls.append(Control(tag, dict(attrs)))
            self._inside = None if tag == "input" else self.controls[-1]

    def handle_endtag(self, tag):
        if tag in ("a", "button"):
            self._inside = None

    def handle_data(self, data):
        if self._inside:
            self._inside.words += data.encode("ascii", "ignore").decode()  # Without its animal.

    def find(self, *words):
        return next((each for each in self.controls if each.words.strip() in words), None)

    def form(self, *words):
        """What the button with any of these words would send."""
        button = self.find(*words)
        assert button, f"No {words} among {[each.words for each in self.controls]}"
        hidden = [each for each in self.controls if each.attributes.get("type") == "hidden"]
        fields = [each.attributes for each in (*hidden, button) if "name" in each.attributes]
        return {field["name"]: field.get("value", "") for field in fields}


class Tablet(Visitor):
    def __init__(self, url):
        super().__init__(url)
        self.lifetimes = {}  # Of its cookies, in seconds.

    async def fetch(self, address="", form=None, follow=True, **options):
        response = await super().fetch(address, form, follow=False, **options)
        for line in response.headers.get_list("Set-Cookie"):
            for name, morsel in SimpleCookie(line).items():
                if morsel["max-age"]:
                    self.lifetimes[name] = int(morsel["max-age"])
                elif morsel["expires"]:
                    ends = parsedate_to_datetime(morsel["expires"]).timestamp()
                    self.lifetimes[name] = ends - time.time()
        if follow and "Location" in response.headers:
            return await self.fetch(response.headers["Location"])
        return response

    def sleep_overnight(self):
        for name, lifetime in self.lifetimes.items():
            if lifetime < NIGHT:
                self.cookies.pop(name, None)

    async def visit(self, address="", form=None):
        return Shown(await self.fetch(address, form))

    async def tap(self, page, *words):
        control = page.find(*words)
        if control and control.tag == "a":
            return await self.visit(control.attributes["href"])
        return await self.visit("join", page.form(*words))

    async def tap_unanswered(self, page, *words):
        """The form arrives, but nothing of its answer does."""
        twin = Visitor(self.url)
        twin.cookies = dict(self.cookies)
        await twin.fetch("join", page.form(*words), follow=False)

    async def tap_twice_at_once(self, page, *words):
        _, shown = await asyncio.gather(self.tap_unanswered(page, *words), self.tap(page, *words))
        return shown

    async def tap_again_as_home_loads(self, page, *words):
        await self.fetch("join", page.form(*words), follow=False)
        return await self.tap(page, *words)

    async def tap_again_unanswered(self, page, *words):
        await self.tap_unanswered(page, *words)
        return await self.tap(page, *words)

    async def tap_again_after_a_reload(self, page, *words):
        await self.tap_unanswered(page, *words)
        return await self.tap(await self.visit("join"), *words)


NEW = ("Join", "Someone new")
IMPATIENT_TAPS = [
    Tablet.tap_twice_at_once,
    Tablet.tap_again_as_home_loads,
    Tablet.tap_again_unanswered,
    Tablet.tap_again_after_a_reload,
]
