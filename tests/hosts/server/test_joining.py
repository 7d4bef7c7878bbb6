"""Who a tablet is signed in as, when it changes hands or its answers go astray."""

import hashlib
import time

import pytest
from tornado.web import create_signed_value

from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.server.pages.nameless_pupils import MOST_ANIMALS
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.records import moving_pupils
from shutbox_edu.records.people import new_id
from tests.harness.home_page import home_view
from tests.harness.tablets import IMPATIENT_TAPS, NEW, NIGHT, Tablet

DAY = 24 * 60 * 60


async def scan(tablet, group):
    return await tablet.visit(f"join?class={group.id}")


async def with_a_fox(school):
    (group,) = school.enrol(nameless=True)
    tablet = Tablet(school.url)
    assert (await tablet.tap(await scan(tablet, group), "Join")).signed_in == "Fox 1"
    return group, tablet


def give_cookie(school, tablet, name, value, age=0):
    """As the server would have set it, so many seconds ago."""
    secret = Keys.of(school.server.data).cookies
    name = f"shutbox-{name}-{hashlib.sha256(secret.encode()).hexdigest()[:6]}"
    signed = create_signed_value(secret, name, value, clock=lambda: time.time() - age)
    tablet.cookies[name] = f'"{signed.decode()}"'


def labels(school, group):
    return [pupil.label for pupil in school.store.people.pupils(group.id)]


async def test_someone_new_is_a_new_pupil(school):
    group, tablet = await with_a_fox(school)
    assert (await tablet.tap(await tablet.visit("join"), "Someone new")).signed_in == "Frog 2"
    assert labels(school, group) == ["Fox 1", "Frog 2"]


async def test_the_qr_code_and_the_next_day_ask_who_is_there(school):
    group, tablet = await with_a_fox(school)
    asked = await scan(tablet, group)
    assert "Who is here?" in asked.text
    assert (await tablet.tap(asked, "Fox 1")).signed_in == "Fox 1"
    tablet.sleep_overnight()
    assert "Who is here?" in (await tablet.visit("practice")).text
    (fox,) = school.store.people.pupils(group.id)
    give_cookie(school, tablet, "pupil", f"{fox.id}:0", age=NIGHT)  # Had the tablet kept it.
    assert (await tablet.visit()).signed_in is None


@pytest.mark.parametrize("tap", IMPATIENT_TAPS)
async def test_join_tapped_twice_makes_one_pupil(school, tap):
    (group,) = school.enrol(nameless=True)
    tablet = Tablet(school.url)
    assert (await tap(tablet, await scan(tablet, group), "Join")).signed_in == "Fox 1"
    assert (await tap(tablet, await scan(tablet, group), "Someone new")).signed_in == "Frog 2"
    assert labels(school, group) == ["Fox 1", "Frog 2"]


async def test_a_child_who_taps_join_many_times_is_not_made_to_wait(school):
    (group,) = school.enrol(nameless=True)
    tablet = Tablet(school.url)
    page = await scan(tablet, group)
    for _ in range(8):
        await tablet.tap_unanswered(page, "Join")
    assert (await tablet.tap(page, "Join")).signed_in == "Fox 1"


async def test_one_tablet_cannot_fill_a_class(school):
    group, tablet = await with_a_fox(school)
    for _ in range(5):
        page = await tablet.tap(await tablet.visit("join"), "Someone new")
    assert "Too many tries" in page.text and len(labels(school, group)) == 5


async def test_join_in_a_tab_that_was_left_open_is_someone_new(school):
    (group,) = school.enrol(nameless=True)
    tablet = Tablet(school.url)
    first, second = await scan(tablet, group), await scan(tablet, group)
    assert (await tablet.tap(first, "Join")).signed_in == "Fox 1"
    assert (await tablet.tap_again_as_home_loads(second, "Join")).signed_in == "Frog 2"
    await (await tablet.open_lean()).leave()
    assert (await tablet.tap(second, "Join")).signed_in == "Panda 3"


async def test_a_form_from_another_class_joins_nobody(school):
    (owls,), (wrens,) = school.enrol(nameless=True), school.enrol(nameless=True)
    tablet = Tablet(school.url)
    old = await scan(tablet, owls)
    await scan(tablet, wrens)
    assert wrens.name in (await tablet.tap(old, "Join")).text
    assert labels(school, owls) == labels(school, wrens) == []


@pytest.mark.parametrize(
    "door", ["join", "join?pupil={tom}", "join?class={own}", "join?class={other}", "join?code=X"]
)
async def test_every_way_to_the_names_signs_the_last_child_out(school, door):
    (group, sam, tom), (other, _) = school.enrol("Sam", "Tom"), school.enrol("Ana")
    tablet = await Tablet(school.url).join(group, sam)
    assert (await tablet.visit()).signed_in == "Sam"
    await tablet.visit(door.format(tom=tom.id, own=group.id, other=other.id))
    assert (await tablet.visit()).signed_in is None


async def test_so_do_the_names_in_a_tab_that_was_open_before_they_signed_in(school):
    group, sam, tom = school.enrol("Sam", "Tom")
    tablet = Tablet(school.url)
    names = await scan(tablet, group)
    await tablet.join(group, sam)
    assert (await tablet.tap(names, "Home")).signed_in is None
    await tablet.join(group, sam)
    await tablet.visit("join", {"pupil": tom.id, "pictures": "wrong"})
    assert (await tablet.visit()).signed_in is None


async def test_changing_class_can_be_called_off_and_a_class_can_be_left(school):
    (first, _), (second, _) = school.enrol("Sam"), school.enrol("Ana")
    tablet = Tablet(school.url)
    code_box = await tablet.tap(await scan(tablet, first), "Change class")
    assert (await tablet.tap(code_box, "Back")).find("Sam")
    assert (await tablet.visit("join", code_box.form("Go") | {"code": second.code})).find("Ana")
    code_box = await tablet.tap(await tablet.visit("join"), "Change class")
    await tablet.tap(code_box, f"Leave {second.name}")
    assert (await tablet.visit("join")).find("Go")


async def test_a_deleted_classs_qr_code_does_not_show_another_classs_names(school):
    (kept, _), (deleted, _) = school.enrol("Sam"), school.enrol("Sam")
    school.store.people.delete_class(deleted.id)
    tablet = Tablet(school.url)
    await scan(tablet, kept)
    page = await scan(tablet, deleted)
    assert "That class is not here" in page.text and not page.find("Sam")


async def test_a_year_long_sign_in_from_the_first_release_is_asked_and_keeps_its_work(school):
    (group,) = school.enrol(nameless=True)
    fox, tablet = school.store.people.add_nameless(group.id), Tablet(school.url)
    cookies = {"browser": new_id(), "class": group.id, "learner": f"{fox}:0", "animals": fox}
    for name, value in cookies.items():
        give_cookie(school, tablet, name, value, age=30 * DAY)
    assert (await tablet.visit()).signed_in is None
    await tablet.visit("play")
    assert (await tablet.tap(await tablet.visit("join"), "Fox 1")).signed_in == "Fox 1"
    tab = await tablet.open_lean()
    await tab.play()
    await tab.leave()
    assert school.store.journal(fox).revision("play") == 1


async def test_a_tablet_keeps_many_animals_and_forgets_the_one_longest_unused(school):
    group, tablet = await with_a_fox(school)
    (fox,) = school.store.people.pupils(group.id)
    since = [new_id() for _ in range(MOST_ANIMALS - 1)]
    give_cookie(school, tablet, "animals", " ".join([*since, fox.id]))
    await tablet.tap(await tablet.visit("join"), "Fox 1")
    await tablet.tap(await tablet.visit("join"), "Someone new")
    page = await tablet.visit("join")
    assert page.find("Fox 1") and page.find("Frog 2")
    assert max(len(name + value) for name, value in tablet.cookies.items()) < 4000


async def test_two_on_one_tablet_have_different_animals(school):
    group, tablet = await with_a_fox(school)
    for _ in range(len(ANIMALS) - 1):
        school.store.people.add_nameless(group.id)
    assert (
        await tablet.tap(await tablet.visit("join"), *NEW)
    ).signed_in == f"Frog {len(ANIMALS) + 1}"


async def test_namesakes_see_the_label_on_their_card(school):
    group, _, second = school.enrol("Sam", "Sam")
    tablet = await Tablet(school.url).join(group, second)
    assert (await tablet.visit()).signed_in == "Sam (2)"
    tab = await tablet.open_lean("practice")
    assert tab.view["page"]["name"] == "Sam (2)"
    await tab.leave()


async def test_no_cookie_depends_on_the_servers_clock(school):
    (group,), tablet = school.enrol(nameless=True), Tablet(school.url)
    lines = []
    for address, form in (("play", None), (f"join?class={group.id}", None), ("join", {})):
        response = await tablet.fetch(address, form, follow=False)
        lines += [line for line in response.headers.get_list("Set-Cookie") if '=""' not in line]
    assert any(line.startswith("_xsrf") for line in lines)
    assert all("Max-Age" in line and "expires" not in line.lower() for line in lines), lines


async def test_a_class_and_its_animals_outlast_a_clock_that_was_years_slow(school):
    group, tablet = await with_a_fox(school)
    (fox,) = school.store.people.pupils(group.id)
    for name, value in (("class", group.id), ("animals", fox.id)):
        give_cookie(school, tablet, name, value, age=20 * 365 * DAY)
    assert (await tablet.visit("join")).find("Fox 1")


async def test_add_me_offers_and_accepts_only_animals_that_are_free(serve, store):
    store.people.add_profile("Ana", "fox")
    tablet = Tablet(serve().url)

    def offered(page):
        return [each["id"] for each in home_view(page)["animals"]]

    assert offered(await tablet.visit())[:2] == ["frog", "panda"]
    refused = await tablet.visit("", {"profile": "new", "name": "Ben", "picture": "fox"})
    assert (
        "Someone has the fox already" in refused.text
        and home_view(refused)["draft"]["name"] == "Ben"
    )
    for animal in offered(refused):
        store.people.add_profile(animal, animal)
    assert len(offered(await tablet.visit())) == len(ANIMALS)


async def test_tablets_and_cards_follow_a_class_that_is_moved_in_with_another(school):
    (old, sam), (new, _) = school.enrol("Sam"), school.enrol("Sam")
    signed_in, choosing = await Tablet(school.url).join(old, sam), Tablet(school.url)
    await scan(choosing, old)
    page = await signed_in.open_lean()
    moving_pupils.move(school.store.people, old.id, new)
    await page.play()
    assert page.view["page"]["name"] == "Sam (2)"
    assert school.store.journal(sam.id).revision("play") == 1
    await page.leave()
    await choosing.fetch(
        "join", {"class": old.id, "pupil": sam.id, "pictures": " ".join(sam.secret)}
    )
    for tablet in (choosing, await Tablet(school.url).join(old, sam)):
        assert (await tablet.visit()).signed_in == "Sam (2)"


async def test_an_animal_is_still_offered_after_its_class_is_moved(school):
    (old, tablet), (new, _) = await with_a_fox(school), await with_a_fox(school)
    moving_pupils.move(school.store.people, old.id, new)
    tablet.sleep_overnight()
    assert (await tablet.tap(await tablet.visit("join"), "Fox 1 (2)")).signed_in == "Fox 1 (2)"
    assert labels(school, new) == ["Fox 1 (1)", "Fox 1 (2)"]
