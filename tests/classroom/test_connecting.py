"""What the dashboard works out when no tablet arrives."""

import time

import pytest

from shutbox_edu.classroom import addresses
from shutbox_edu.classroom.addresses import Address
from shutbox_edu.classroom.dashboard.tabs.connecting import firewalls
from shutbox_edu.engine.journal import Mark
from tests.harness.pupils import enrol, work
from tests.harness.widgets import body, poll

PYTHON = r"C:\Users\t\Shut the Box\python\pythonw.exe"
WIFI = Address("192.168.1.20", "Wi-Fi", "Wi-Fi")


def rule(action, more, active="TRUE", direction="In"):
    return f"v2.30|Action={action}|Active={active}|Dir={direction}|{more}|Name=A rule|"


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        ([], "may block"),
        ([rule("Allow", "Protocol=6|LPort=80|LPort=8866")], "no sign"),
        ([rule("Allow", f"Protocol=6|App={PYTHON.upper()}")], "no sign"),
        ([rule("Allow", "LPort=8866"), rule("Block", f"Protocol=6|App={PYTHON}")], "blocks"),
        ([rule("Allow", "Profile=Private|LPort=8866")], "may block"),
        ([rule("Block", f"Protocol=17|App={PYTHON}")], "may block"),
        ([rule("Block", f"App={PYTHON}", active="FALSE")], "may block"),
        ([rule("Block", f"App={PYTHON}", direction="Out")], "may block"),
        ([rule("Allow", r"LPort=8866|App=C:\other.exe"), rule("Allow", "LPort=88")], "may block"),
    ],
)
def test_windows_rules(rules, verdict):
    firewall = firewalls.on_windows(rules, PYTHON, 8866)
    assert firewall.verdict == verdict
    assert (
        f'program="{PYTHON}"' in firewall.commands[0] and "localport=8866" in firewall.commands[1]
    )


def test_other_systems_firewalls(tmp_path):
    assert firewalls.on_macos("Firewall is enabled. (State = 1)", "/p").verdict == "may block"
    assert firewalls.on_macos("Firewall is disabled. (State = 0)", "/p").verdict == "no sign"
    assert firewalls.on_linux(tmp_path, 8866).verdict == "no sign"
    (tmp_path / "etc/ufw").mkdir(parents=True)
    (tmp_path / "etc/ufw/ufw.conf").write_text("ENABLED=yes")
    assert firewalls.on_linux(tmp_path, 8866).verdict == "may block"
    (tmp_path / "run/firewalld").mkdir(parents=True)
    assert "--add-port=8866/tcp" in firewalls.on_linux(tmp_path, 8866).commands[0]


@pytest.fixture
def waiting(teach, store, tmp_path, monkeypatch):
    def waiting(every, seconds=0, rules=()):
        monkeypatch.setattr(addresses, "own_addresses", lambda: every)
        firewall = firewalls.on_windows(rules, PYTHON, 8866)
        monkeypatch.setattr(firewalls, "this_computers", lambda _port: firewall)
        laptop = {"switchable": True, "opened_at": time.time() - seconds, "key": "the-key"}
        return teach(
            join_url="http://127.0.0.1:8866/join",
            address_file=str(tmp_path / "address"),
            laptop=laptop | {"arrived_file": str(tmp_path / "arrived")},
        )

    enrol(store, "Ada")
    return waiting


def test_the_first_steps_say_by_themselves_that_a_tablet_is_late_or_has_come(waiting, tmp_path):
    assert body(waiting([WIFI]), "today")["trial"]["arrival"] == "awaited"
    board = waiting([WIFI], seconds=100)
    assert body(board, "today")["trial"]["arrival"] == "overdue"
    (tmp_path / "arrived").touch()
    assert poll(board)["body"]["trial"]["arrival"] == "arrived"


def test_the_first_steps_outlast_the_pupil_on_the_first_tablet(waiting, store):
    (group,) = store.people.classes()
    store.people.add_pupils(group.id, ["Ben", "Cy"])
    ada, ben, _ = store.people.pupils(group.id)
    work(store, ada.id, Mark("level", 4))
    assert body(waiting([WIFI]), "today")["trial"]
    work(store, ben.id, Mark("level", 4))
    assert not body(waiting([WIFI]), "today")["trial"]


def test_each_cause_that_can_be_seen_is_named_and_the_note_holds_no_secret(waiting):
    every = [WIFI, Address("10.0.0.9", "Ethernet", "cable"), Address("10.8.0.2", "Office", "VPN")]
    board = waiting(every, rules=[rule("Block", f"App={PYTHON}")])
    trial = body(board, "connecting")["trial"]
    signs = ("firewall is blocking", "VPN seems to be on (Office)", "another network (Ethernet)")
    for sign, found in zip(signs, trial["findings"], strict=False):
        assert sign in found["cause"]
    assert "http://192.168.1.20:8866/join " in trial["note"] and "add rule" in trial["note"]
    assert "Ada" not in trial["note"] and "the-key" not in trial["note"]


def test_while_the_network_is_shut_there_is_no_link_to_print(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", lambda: [WIFI])
    assert addresses.JoinLink("", str(tmp_path / "address")).url() == ""


def test_a_laptop_on_no_network_is_told_only_that(waiting):
    (found,) = body(waiting([]), "connecting")["trial"]["findings"]
    assert "no network" in found["cause"]
