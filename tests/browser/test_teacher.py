from playwright.sync_api import expect

from tests.harness.browser import (
    SCHOOL_HOST,
    answered,
    assert_accessible,
    button,
    link,
    press,
    resize,
)
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM
from tests.harness.teacher_page import MARKUP, check, opened, row, tap

LIST = "Surname,Forename,Role\nCole,Zoë,Pupil\nLee,Sam,Pupil\nLee,Sam,Pupil\nHart,Jo,Teacher\n"


def downloaded(page, name):
    with page.expect_download() as download:
        link(page, name).click()
    return download.value.path().read_bytes()


def upload(page, data):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": data}
    page.get_by_label("Or choose a file").set_input_files(file)


def join(page, url, code, card):
    """With nothing but what is printed on a pupil's card."""
    page.goto(url.replace("127.0.0.1", SCHOOL_HOST) + "join")
    page.get_by_label("Class code").fill(code)
    button(page, "Go").click()
    page.get_by_role("link", name=card.locator("h2 bdi").inner_text()).click()
    page.wait_for_url("**/join?pupil=*")
    for word in card.locator("li small").all_inner_texts():
        button(page, word).click()
    return page


def test_a_list_becomes_a_class_whose_work_reaches_the_dashboard(serve, device):
    server = serve(*CLASSROOM, "--max-pages", "6")
    page = device("laptop")
    page.goto(server.teacher_url.replace("127.0.0.1", SCHOOL_HOST))
    page.get_by_label("Names, one to a line").fill("Ada\nBen")
    button(page, "Save 2 pupils").wait_for()
    upload(page, b"a" * (5 * 2**20 + 1))
    expect(page.get_by_text("larger than 5 MB")).to_be_visible()
    upload(page, LIST.encode().ljust(5 * 2**20))  # The most that may be sent.
    expect(row(page, "as staff")).to_contain_text("Hart")
    check(page)
    press(page, "Save 3 pupils")
    cards = opened(page, "Sign-in cards")
    assert_accessible(cards)
    page.bring_to_front()
    press(page, "Show how to join")
    check(page)
    code = page.locator(".sb-class-code").inner_text()
    button(page, "Send to…").click()
    assert_accessible(page)
    press(page, "Shut the Box")
    names = cards.locator(".card h2").all_inner_texts()
    pupils = [join(device(), server.url, code, card) for card in cards.locator(".card").all()]
    expect(page.get_by_text("3 of 3 joined")).to_be_visible()

    press(page, "Dashboard")
    page.get_by_role("heading", name="Who is on").click()
    expect(row(page, "Sam Lee (2)")).to_contain_text("Shut the Box")
    press(page, "Projector")
    for pupil in pupils:
        press(pupil, "Roll")
    expect(page.get_by_text("3 rolls from 3 of 3 pupils")).to_be_visible()
    press(page, "Pause")
    expect(pupils[0].get_by_text("Look at your teacher")).to_be_visible()
    press(page, "Carry on")
    page.add_init_script(
        """new MutationObserver(() => { window.named ||= document.body?.innerText.includes("Lee") })
             .observe(document, { childList: true, subtree: true })"""
    )
    page.reload()  # In front of the class.
    expect(page.get_by_text("3 rolls from 3 of 3 pupils")).to_be_visible()
    assert page.evaluate("named") is False

    press(page, "Dashboard")
    button(page, "Send to…").click()
    press(page, "Sums practice")
    page.get_by_role("heading", name="Who is on").click()
    expect(row(page, "Zoë Cole")).to_contain_text("Sums practice")
    press(pupils[0], "Hint")
    expect(page.get_by_text("1 of 3 have answered sums")).to_be_visible()

    press(page, "Pupils")
    page.set_viewport_size({"width": 700, "height": 300})
    typing = page.get_by_label("New pupil’s name")
    typing.fill(MARKUP[:9])
    scrolled = page.evaluate("(scrollTo(0, 120), scrollY)")
    with server.store() as store:
        store.people.add_pupils(store.people.classes()[0].id, ["Zz Late"])
    row(page, "Zz Late").wait_for()
    assert page.evaluate("scrollY") == scrolled == 120
    page.keyboard.type(MARKUP[9:] + "\n")
    expect(row(page, MARKUP)).to_have_count(1)
    expect(typing).to_have_value("")
    resize(page, "laptop")
    typing.fill("Featherstonehaughton")
    press(page, "Add")
    expect(opened(page, "Print their card").locator(".card")).to_contain_text("Featherstone")
    page.bring_to_front()
    name = row(page, "Featherstone").locator("bdi").bounding_box()
    assert name["height"] == row(page, "Zz Late").locator("bdi").bounding_box()["height"]

    assert "Zoë Cole".encode() in downloaded(page, "Export marks (CSV)")
    press(page, "Back up")
    assert downloaded(page, "Download it").startswith(b"SQLite format 3")
    button(page, "Change Zoë Cole").click()
    assert_accessible(page)
    expect(opened(page, "Print this card").locator(".card")).to_have_count(1)
    page.bring_to_front()
    button(page, "Delete this pupil").click()
    assert_accessible(page)
    press(page, "Delete for good")
    expect(row(page, "Zoë")).to_have_count(0)
    (deleted,) = [pupil for pupil, name in zip(pupils, names, strict=True) if "Zoë" in name]
    expect(link(deleted, "Join your class")).to_be_visible()
    link(page, "Lock").click()
    assert page.goto(page.url + "teacher").status == 403


def test_every_view_of_the_demo_is_accessible_and_its_sheets_open(serve, device):
    server = serve("--demo")
    page = device("laptop")
    page.goto(server.teacher_url)
    expect(page.get_by_text("this class is simulated")).to_be_visible()
    check(page)
    expect(opened(page, "Sheet for them all").get_by_role("heading").first).to_have_text("My sums")
    page.bring_to_front()
    press(page, "Sums")
    answered(page, page.get_by_role("button", name="Crossing ten,").click)
    answered(page, page.get_by_role("button", name="8 + 5,").click)
    expect(page.get_by_role("row", name="Wren").get_by_role("cell").nth(1)).to_have_text("–")
    needing_help = page.locator(".sb-table td:nth-of-type(4)").all_inner_texts()
    assert needing_help.count("–") == 1 and "0" in needing_help
    check(page)
    answered(page, button(page, "Alder").last.click)
    check(page)
    for tab in ("Pupils", "Quizzes", "Lessons"):
        press(page, tab)
        check(page)
    for sheet in ("Plan", "Paper boards"):
        expect(button(opened(page, sheet), "Print")).to_be_visible()
    page.bring_to_front()
    press(page, "Projector")
    expect(page.get_by_text("23 of 24 have predicted")).to_be_visible()
    check(page)
    steps = page.get_by_label("Step on the projector")
    answered(page, lambda: steps.select_option(label="4. Our class"))
    expect(row(page, "9+1")).to_be_visible()
    press(page, "Dashboard")
    button(page, "Send to…").click()
    answered(page, page.get_by_role("button", name="Every way two dice can land").click)
    press(page, "Projector")
    expect(page.get_by_role("heading", name="How many equally likely outcomes")).to_be_visible()
    answered(page, lambda: steps.select_option(label="5. Our class"))
    charts = page.get_by_role("list", name="Doubles: ")
    expect(charts.first.locator("bdi")).to_have_text(["Double", "Not a double"])
    left, right = (chart.bounding_box() for chart in charts.all())
    assert left["y"] == right["y"]
    answered(page, lambda: page.get_by_label("Show").select_option(label="The long run"))
    check(page)
    press(page, "Dashboard")
    press(page, "Join page")
    expect(page.get_by_text("Tablets cannot join the demo.")).to_be_visible()
    assert not server.data.exists()


def test_a_pasted_list_is_asked_about_and_kept_and_notices_do_not_linger(serve, device):
    server = serve(*CLASSROOM)
    with server.store() as store:
        enrol(store, "Ada", called="1A")
    page = device("tablet")
    page.goto(server.teacher_url + "#tab=new")
    box, said = page.get_by_label("Names, one to a line"), page.locator(".sb-said")
    page.get_by_label("Class name").fill("2B")
    box.fill("Cole, Ivy\nDiaz, Omar\nCole, Ivy")
    button(page, "Save 3 pupils").wait_for()
    for leave in (
        button(page, "Start with no names").click,
        button(page, "Cancel").click,
        link(page, "Home").click,
        lambda: page.get_by_label("Class", exact=True).select_option(label="1A"),
    ):
        leave()
        expect(page.get_by_role("dialog")).to_contain_text("Your list is not saved")
        button(page, "Keep my list").click()
    upload(page, b"Zed")
    button(page, "Save 1 pupil").wait_for()
    press(page, "Use the names in the box")

    answers = page.locator(".sb-doubt").first.get_by_role("button")
    answers.last.scroll_into_view_if_needed()
    places = [each.bounding_box() for each in answers.all()]
    for number, first in ((1, "Cole Ivy"), (0, "Ivy Cole")):
        answered(page, lambda number=number: tap(page, places[number]))
        expect(page.locator(".sb-preview li").first).to_have_text(first)
        assert [each.bounding_box() for each in answers.all()] == places
    assert_accessible(page)
    answered(page, page.get_by_role("button", name="The same name").click)
    press(page, "Save 2 pupils")

    press(page, "Pupils")
    page.get_by_label("New pupil’s name").fill("Kit")
    press(page, "Today")
    press(page, "Pupils")
    press(page, "Add")
    expect(said).to_contain_text("Kit has been added")
    with server.store() as store:
        store.people.delete_learner(store.people.pupils(store.people.classes()[1].id)[-1].id)
    expect(said).to_be_empty()
    button(page, "Change Ivy Cole").click()
    button(page, "Delete this pupil").click()
    press(page, "Delete for good")
    expect(said).to_have_text("Ivy Cole has been deleted.")
    press(page, "Add")  # Refused: the box is empty.
    expect(said).to_be_empty()
    for name in ("2B", "1A"):
        press(page, "Back up")
        button(page, "Delete class").click()
        expect(said).to_be_empty()
        press(page, "Delete for good")
        expect(said).to_have_text(f"{name} and all its pupils have been deleted.")
        expect(link(page, "Download it")).to_have_count(0)

    box.fill("Ada")
    button(page, "Save 1 pupil").wait_for()
    button(page, "Start with no names").click()
    answered(page, page.get_by_role("dialog").get_by_role("button", name="Start with").click)
    with server.store() as store:
        assert [group.nameless for group in store.people.classes()] == [True]
