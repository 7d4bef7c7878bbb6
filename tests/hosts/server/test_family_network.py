"""`--family`. A host name that is not this computer's own stands for another device."""

import re
from types import SimpleNamespace

import pytest

from shutbox_edu.cli import main
from shutbox_edu.hosts.server.visitors import VisitorHandler
from tests.harness.client import Visitor
from tests.harness.pupils import said, work
from tests.harness.server import CLASSROOM


class Elsewhere(Visitor):
    @property
    def headers(self):
        return super().headers | {"Host": "laptop.test"}


async def test_only_a_device_with_the_link_gets_the_profiles_and_a_class_never_does(serve, store):
    child, group = store.people.add_profile("Adalind", "fox"), store.people.add_class("2B")
    server = serve("--family", "--host", "127.0.0.1")
    link, tablet = re.search(r"Family: +(\S+)", server.output)[1], Elsewhere(server.url)
    server.wait_for("Only this computer can reach")
    for address in (
        "",
        "?family=0123456789ab",
        "play",
        "lessons/3",
        "teacher",
        f"join?code={group.code}",
        "summons",
    ):
        refused = await tablet.fetch(address)
        assert refused.code == 403 and "one family" in refused.text
    assert (await tablet.fetch(form={"profile": child})).code == 403
    for address in ("play", "lessons/3", "teacher"):  # With no cookie from an earlier page.
        assert (await Elsewhere(server.url).fetch(address)).code == 403
    assert "Adalind" in (await Visitor(server.url).fetch()).text

    assert "Adalind" in (await tablet.fetch(link)).text
    await tablet.fetch(form={"profile": child})
    board = await tablet.open_lean()
    await board.play()
    assert board.view["page"]["name"] == "Adalind" and store.journal(child).revision("play") == 1
    assert (await tablet.fetch("teacher")).code == 403
    await board.leave()
    assert not server.stop()

    for flags in (CLASSROOM, ()):
        tablet.url = serve(*flags).url
        for address in ("", link.rpartition("/")[2]):
            home = await tablet.fetch(address)
            assert home.code == 200 and "Adalind" not in home.text and child not in home.text


@pytest.mark.parametrize(("address", "at_home"), [("127.0.0.1", True), ("192.168.1.20", False)])
def test_another_device_cannot_pass_for_the_laptop_by_its_host_name(address, at_home):
    """With a stand-in for the request, since every real one here comes from loopback."""
    visit = SimpleNamespace(
        server=SimpleNamespace(options=SimpleNamespace(family=True, classroom=False)),
        request=SimpleNamespace(host_name="localhost", remote_ip=address),
        recall=lambda _name: "",
    )
    assert VisitorHandler.at_home.fget(visit) is at_home


def test_it_is_refused_beside_a_class(capsys):
    assert main(["serve", "--family", *CLASSROOM]) == 2
    assert "leave out --family" in capsys.readouterr().err


async def test_a_double_tap_on_thats_me_adds_one_child_and_signs_them_in(serve, store):
    visitor = Visitor(serve().url)
    await visitor.fetch()
    form = {"profile": "new", "name": "Adalind", "picture": "fox"}
    replies = [await visitor.fetch(form=form) for _ in range(2)]
    assert [reply.code for reply in replies] == [200, 200] and len(store.people.profiles()) == 1
    assert "here already" in (await visitor.fetch(form=form | {"picture": "owl"})).text
    work(store, store.people.profiles()[0].id, said((2, 3), 5))
    assert "here already" in (await visitor.fetch(form=form)).text
