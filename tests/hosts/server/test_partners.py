"""Signing in beside a partner, and tables that outlast their server."""

import asyncio

from tests.harness.client import Visitor
from tests.harness.pupils import enrol
from tests.harness.server import CLASSROOM


def class_of(store, *names):
    class_id, *_ = enrol(store, *names)
    return store.people.group(class_id), store.people.pupils(class_id)


async def bring(tablet, pupil, pictures=None):
    return await tablet.fetch(
        "partner", {"pupil": pupil.id, "pictures": pictures or " ".join(pupil.secret)}
    )


async def who(tablet):
    tab = await tablet.open_lean("practice")
    await tab.leave()
    page = tab.view["page"]
    return [each["name"] for each in page["company"]] or [page["name"]]


async def test_up_to_four_sign_in_with_their_own_pictures_and_any_can_leave(serve, store):
    group, (ana, ben, cleo, dev, eli) = class_of(store, "Ana", "Ben", "Cleo", "Dev", "Eli")
    stranger = store.people.learner(enrol(store, "Zed", called="3A")[1])
    server = serve(*CLASSROOM)
    tablet = await Visitor(server.url).join(group, ana)
    assert (await bring(tablet, ben, " ".join(ben.secret[::-1]))).code == 403
    await bring(tablet, stranger), await tablet.fetch(f"partner?pupil={ben.id}")
    assert await who(tablet) == ["Ana"]
    for each in (ben, ben, cleo, dev, eli):
        await bring(tablet, each)
    assert await who(tablet) == ["Ana", "Ben", "Cleo", "Dev"]
    assert "room for 4" in (await tablet.fetch("partner")).text
    for _ in range(2):
        await tablet.fetch(f"partner?leave={ana.id}")
    store.people.reset_secret(cleo.id)
    assert await who(tablet) == ["Ben", "Dev"]
    store.people.delete_learner(ben.id)
    assert await who(tablet) == ["Dev"]
    await bring(tablet, ana), await tablet.join(group, eli)
    assert await who(tablet) == ["Eli"]


async def test_a_page_stops_working_for_a_child_who_has_left(serve, store):
    group, (ana, ben) = class_of(store, "Ana", "Ben")
    tablet = await Visitor(serve(*CLASSROOM).url).join(group, ana)
    await bring(tablet, ben)
    tab = await tablet.open_lean("practice")
    await tablet.fetch(f"partner?leave={ben.id}")
    assert (await tablet.fetch(f"api/kernels/{tab.kernel_id}?who={ana.id}-{ben.id}")).code == 409


async def test_a_nameless_partner_is_added_once_with_another_animal(serve, store):
    group = store.people.add_class("Tots", nameless=True)
    tablet = Visitor(serve(*CLASSROOM).url)
    await tablet.fetch(f"join?code={group.code}"), await tablet.fetch("join", {"form": "a"})
    await tablet.fetch("partner")
    for _ in range(2):
        await tablet.fetch("partner", {"form": "b"}, follow=False)
    assert await who(tablet) == ["Fox 1", "Frog 2"] and len(store.people.pupils(group.id)) == 2


async def test_at_home_an_animal_is_enough_but_never_a_pupils(serve, store):
    _, (pupil,) = class_of(store, "Zed")
    kit, mum = store.people.add_profile("Kit", "fox"), store.people.add_profile("Mum", "owl")
    laptop = Visitor(serve().url)
    await laptop.fetch(f"partner?pupil={mum}")
    assert await who(laptop) == [""]
    await laptop.fetch("", {"profile": kit})
    for each in (pupil.id, mum):
        await laptop.fetch(f"partner?pupil={each}")
    assert await who(laptop) == ["Kit", "Mum"]


async def test_a_parents_phone_plays_a_childs_tablet_and_the_game_outlasts_the_server(serve, store):
    ids = [store.people.add_profile(*each) for each in (("Kit", "fox"), ("Mum", "owl"))]
    server = serve("--family", "--host", "127.0.0.1")
    devices = [Visitor(server.url) for _ in ids]
    for device, profile in zip(devices, ids, strict=True):
        await device.fetch(), await device.fetch("", {"profile": profile})
    kit, mum = [await each.open_lean("together") for each in devices]
    await kit.shows(lambda view: view["waiting"])
    await kit.press("start", game="duel", others=[{"who": ids[1]}])
    await kit.press("roll")
    await mum.shows(lambda view: view.get("faces") == kit.view["faces"])
    await asyncio.to_thread(server.stop)
    await asyncio.to_thread(server.start)
    again = await devices[1].open_lean("together")
    assert again.view["faces"] == kit.view["faces"] and again.view["awaited"]["away"]
    await devices[0].open_lean("together")
    await again.shows(lambda view: not view["awaited"])
