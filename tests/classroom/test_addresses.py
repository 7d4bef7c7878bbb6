import psutil
import pytest

from shutbox_edu.classroom import addresses
from shutbox_edu.classroom.addresses import JoinLink, own_addresses
from shutbox_edu.rules.errors import ShutboxError
from tests.harness import adapters
from tests.harness.adapters import REAL

URL = "https://127.0.0.1:8866/maths/join"
RIGHT = "172.20.4.9"
LAPTOPS = {
    "windows": {
        "Ethernet 2": ["192.168.56.1", "0A-00-27-00-00-0C"],
        "vEthernet (WSL)": ["172.29.0.1"],
        "Ethernet": ["10.0.0.4"],
        "WiFi 2": ["10.9.9.9", REAL, False],
        "Wi-Fi": [RIGHT],
    },
    "windows on a cable": {
        "Ethernet 2": ["192.168.56.1", "0A-00-27-00-00-0C"],
        "Ethernet 3": ["10.8.0.2", "00-05-9A-3C-7A-00"],
        "Ethernet 4": [RIGHT],
        "Wi-Fi": ["169.254.3.3"],
        "Campus": ["10.6.0.2", ""],
    },
    "german windows": {"Ethernet": ["192.168.1.2"], "WLAN": [RIGHT]},
    "mac": {
        "lo0": ["127.0.0.1", ""],
        "bridge100": ["192.168.64.1"],
        "utun4": ["192.168.200.2", ""],
        "en5": ["192.168.0.2"],
        "en0": [RIGHT],
    },
    "linux": {"docker0": ["172.17.0.1"], "enp1s0": ["192.168.0.2"], "wlp2s0": [RIGHT]},
    "linux on a cable": {"br-1f": ["172.18.0.1"], "docker0": ["172.17.0.1"], "eth0": [RIGHT]},
    "a virtual switch alone": {"vEthernet (External)": [RIGHT]},
}


@pytest.fixture
def connect(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "FRESH", 0)
    adapters.pretend(tmp_path / "adapters.json", monkeypatch.setattr)
    return lambda found: adapters.connect(tmp_path / "adapters.json", found)


@pytest.mark.parametrize("laptop", LAPTOPS)
def test_the_classs_network_comes_first(connect, laptop):
    connect(LAPTOPS[laptop])
    found = [each.ip for each in own_addresses()]
    assert found[0] == RIGHT
    assert not {"127.0.0.1", "169.254.3.3", "10.9.9.9"} & set(found)


def test_a_choice_is_shared_and_follows_its_adapter(connect, tmp_path):
    def link():
        return JoinLink(URL, str(tmp_path / "gone" / "choice"))

    shown = link()
    connect({"Wi-Fi": ["10.0.0.2"], "Ethernet 2": ["10.1.0.2 10.2.0.2"]})
    assert shown.url() == "https://10.0.0.2:8866/maths/join"
    link().choose("10.2.0.2")
    assert "//10.2.0.2:" in shown.url()
    connect({"Wi-Fi": ["10.0.0.2"], "Ethernet 2": ["10.3.0.2"]})
    assert "//10.3.0.2:" in shown.url()
    connect({"Wi-Fi": ["10.0.0.7"]})
    assert "//10.0.0.7:" in shown.url()
    with pytest.raises(ShutboxError, match="Choose another"):
        shown.choose("10.3.0.2")
    connect({})
    assert shown.url() == ""


def test_a_server_on_one_address_offers_no_other(connect):
    connect(LAPTOPS["windows"])
    link = JoinLink(URL, "")
    assert (link.url(), link.addresses()) == (URL, [])
    with pytest.raises(ShutboxError):
        link.choose(RIGHT)


def test_adapters_that_cannot_be_read_are_none(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(psutil, "net_if_addrs", refuse)
    assert own_addresses() == []
