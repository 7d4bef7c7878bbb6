"""A browser's language reaches the home page's script, and then a screen's."""

import re

from playwright.sync_api import expect

from shutbox_edu.language import LanguageSetting
from shutbox_edu.records.home.cards import Card
from tests.harness import site
from tests.harness.browser import answered, button, link
from tests.harness.pseudo import LONG, MIRRORED, english_in, spelt
from tests.language.sittings import TRANSLATED


def assert_no_english(page):
    assert not english_in(page.content(), {"Ada"})


def add_ada_and_play(page):
    expect(page.locator("html")).to_have_attribute("lang", LONG)
    button(page, spelt("Add me")).click()
    page.get_by_label(spelt("My name")).fill("Ada")
    assert_no_english(page)
    button(page, spelt("That's me")).click()
    expect(button(page, "Ada")).to_have_attribute("aria-pressed", "true")
    link(page, spelt("Play")).click()
    expect(link(page, spelt("Home"))).to_be_visible()
    expect(page.locator(".sb-who")).to_contain_text("Ada")


def test_the_server(pseudo_languages, serve, device):
    page = device(locale=LONG)
    page.goto(serve().url)
    add_ada_and_play(page)


def test_the_home_page_is_mirrored_but_its_sums_are_not(pseudo_languages, serve, device):
    page = device(locale=MIRRORED)
    page.goto(serve().url)
    expect(page.locator(".sb-doors")).to_have_css("direction", "rtl")
    for words in ("5 + 3", "7 \N{MINUS SIGN} 3"):
        expect(page.get_by_text(words).first).to_have_css("direction", "ltr")


def test_a_page_says_reconnecting_with_no_server(pseudo_languages, serve, device):
    page = device(locale=MIRRORED)
    page.goto(serve().url)
    page.context.set_offline(True)
    page.locator(".sb-door").first.click()
    expect(page.locator("html")).to_contain_class("sb-adrift")
    said = page.locator(".sb-screen").evaluate("(it) => getComputedStyle(it, '::after').content")
    assert spelt("Reconnecting…", MIRRORED) in said


def test_the_site(pseudo_languages, device, tmp_path):
    with site.Host(site.build(tmp_path / "site")) as host:
        page = device(locale=LONG)
        page.goto(host.url)
        add_ada_and_play(page)
        link(page, spelt("Home")).click()
        button(page, spelt("For grown-ups")).click()
        assert_no_english(page)

        card = Card("a" * 16, "fox", 1_700_000_000, 1, False, None, None)
        page.goto(card.link(host.url).removesuffix(card.pupil))  # Cut short.
        expect(button(page, spelt("Try again"))).to_be_visible()
        assert_no_english(page)

        english = device()
        english.goto(host.url)
        expect(link(english, "Play")).to_be_visible()


def test_the_site_fetches_only_the_language_in_use_and_keeps_it_offline(host, device):
    def languages_fetched():
        return {
            code for code in TRANSLATED if any(f"/files/{code}-" in each for each in host.asked)
        }

    def choose(name):
        page.locator(".sb-globe").click()
        answered(page, button(page, name).first.click)

    page = device(locale="pl-PL")
    card = Card("a" * 16, "fox", 1_700_000_000, 2, True, None, None, language=LanguageSetting("ar"))
    page.goto(card.link(host.site))
    site.settle(page)
    expect(page.locator(".sb-who")).to_contain_text("ثعلب")
    assert languages_fetched() == {"ar"} and not any("accents" in each for each in host.asked)
    assert host.sent < 7_000_000  # Arabic is the heaviest.
    page.locator(".sb-key, [data-tile]").first.click()
    entered = page.locator(".sb-sum").inner_text()
    choose("Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert page.locator(".sb-sum").inner_text() == entered
    page.wait_for_function("async () => caches.match(`${shutboxPage.base}manifest-fr.json`)")
    assert languages_fetched() == {"ar", "fr"}

    host.withholds = lambda _path: True
    page.goto(host.site)
    expect(page.get_by_text("Décomposer les nombres")).to_be_visible()
    choose("Español")
    expect(page.get_by_role("alert")).to_contain_text("That language did not arrive")
    button(page, "OK").click()
    choose("العربية")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert not re.search("[a-z]", page.locator(".sb-track").first.inner_text())
