"""From a printed card's QR code, through practice at home, to the dashboard."""

import io
import time
from base64 import b64encode

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from shutbox_edu.engine.journal import Mark
from shutbox_edu.sums.facts import EVERY_FACT
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.memory import day
from tests.harness.browser import assert_fits, button, press
from tests.harness.homes import SITE, card_link
from tests.harness.paper import NAMES, assert_nothing_is_cut, assert_pages
from tests.harness.pupils import enrol, work
from tests.harness.site import finish_sitting, stored
from tests.harness.site_page import assert_good, follow
from tests.harness.teacher_page import check, opened

DROP = """(files) => {
  const dropped = new DataTransfer();
  for (const [name, text] of files) dropped.items.add(new File([atob(text)], name));
  return dropped;
}"""
SHARING = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = await file.text(); };"""


def scanned(card):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(card.screenshot())))
    return code.text


def test_a_card_goes_home_and_the_work_comes_back(serve, store, host, device):
    _, ada, ben, *_ = enrol(store, "Adalind", "Benedikt", "W" * 22, "王" * 32, *NAMES)
    work(store, ada, Mark("level", 4))
    store.people.set_focus([ada], Focus(day(time.time()) + 7, level=8))
    store.people.set_focus([ben], Focus(day(time.time()) + 7, chosen=EVERY_FACT[::-1]))
    teacher = device("laptop")
    teacher.goto(f"{serve().teacher_url}#tab=homework")
    teacher.get_by_label("The site’s address").fill(f"{host.site}index.html")
    press(teacher, "Save")
    cards = opened(teacher, "Home cards")
    assert_pages(cards, 2)
    cards.emulate_media(media="print")
    assert_nothing_is_cut(cards, ".home-card")
    link, fullest = (scanned(cards.locator(".home-card").nth(place)) for place in (0, 1))
    assert link.startswith(f"{host.site}practice/#") and ben in fullest and "Ada" not in link

    home = device("phone")
    home.add_init_script(SHARING)
    home.goto(link)
    expect(home.get_by_role("heading", name="Doubles and halves")).to_be_attached()
    assert home.url == f"{host.site}practice/"
    finish_sitting(home)
    assert_fits(home)
    follow(home, "Hand in")
    with home.expect_download() as download:
        button(home, "Save the file").click()
    name, data = download.value.suggested_filename, download.value.path().read_bytes()
    button(home, "Share").click()
    assert home.wait_for_function("() => window.shared").json_value().encode() == data
    expect(home.get_by_role("dialog").get_by_role("heading", name="Fox")).to_be_visible()
    with stored(home) as kept:
        sums = f"{sum(each.tries for each in kept.journal(ada).memories().values())} sums"
    assert len(data) < 5000 and not [path for path in host.asked if ada in path or "=" in path]
    assert_good(home)
    button(home, "Close").click()
    press(home, "Guest")
    assert_good(home)
    press(home, "Homework as Fox")
    expect(button(home, "Hand in")).to_be_visible()

    teacher.bring_to_front()
    files = [(name, data), ("again.txt", data), ("<i>cut.txt", data[:-200])]
    dropped = teacher.evaluate_handle(DROP, [(each, b64encode(b).decode()) for each, b in files])
    teacher.get_by_text("Drop the files").dispatch_event("drop", {"dataTransfer": dropped})
    lines = ["<i>cut.txtRefused. It is damaged", f"AdalindNew: {sums}", "AdalindNothing new"]
    expect(teacher.locator(".sb-handed")).to_contain_text(lines)
    assert not store.journal(ada).memories()
    check(teacher)
    press(teacher, "Collect 1 file")
    expect(teacher.get_by_text("Collected homework from 1 pupil")).to_be_visible()
    for tab, column in (("Homework", 2), ("Sums", 0)):
        press(teacher, tab)
        cells = teacher.get_by_role("row", name="Adalind").get_by_role("cell")
        expect(cells.nth(column)).to_have_text(sums.split()[0])


def scanned_after_playing_as_guest(store, host, device):
    _, ada = enrol(store, "Adalind")
    home = device("phone")
    home.goto(f"{host.site}practice/")
    press(home, "Hint")
    home.goto("about:blank")
    home.goto(card_link(store, ada).replace(SITE, host.site))
    return home, ada


def test_a_card_asks_whose_the_guests_work_is_and_then_opens_practice(store, host, device):
    home, ada = scanned_after_playing_as_guest(store, host, device)
    expect(home.get_by_role("dialog", name="Whose work?")).to_be_visible()
    assert_good(home)
    box = button(home, "It was me").bounding_box()
    home.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    button(home, "Hint").wait_for()
    assert home.url == f"{host.site}practice/"
    with stored(home) as kept:
        assert (
            kept.journal(ada).memories() and not kept.journal(kept.people.only_guest()).memories()
        )


def test_hand_in_asks_first_if_the_question_was_closed_and_then_carries_on(store, host, device):
    home, _ = scanned_after_playing_as_guest(store, host, device)
    button(home, "Close").click()
    press(home, "Hand in")
    button(home, "It was me").click()
    expect(home.get_by_text("Your work from 1 day is ready")).to_be_visible()
