"""Which of this computer's addresses a class should be given. Nothing is sent to find out."""

import re
import socket
import time
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Literal, get_args
from urllib.parse import urlsplit

import psutil

from shutbox_edu.rules.errors import ShutboxError

FRESH = 2.0  # Seconds for which one look at the adapters is trusted.

# The last two are a MacBook's Wi-Fi, and Linux's wlan0 or wlp2s0.
_WIRELESS = re.compile(r"wi.?fi|wlan|wireless|^en0$|^wl", re.IGNORECASE)
_VPN = re.compile(r"vpn|wireguard|tailscale|zerotier|^(u?tun|tap|wg|zt|ppp|ipsec)", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|vmnet|hyper-v|docker|bluetooth"
    r"|^(veth|br-|bridge|virbr|lx[cd]|podman|cni|vnic)",
    re.IGNORECASE,
)
# Windows calls many a virtual adapter "Ethernet 2". Its hardware address gives it away.
_VPN_MAKERS = (
    "00ff",  # OpenVPN
    "00059a",  # Cisco
    "00090f",  # Fortinet
    "025041",  # GlobalProtect
)
_VIRTUAL_MAKERS = (
    "0a0027",  # VirtualBox
    "005056c0",  # VMware
    "00155d",  # Hyper-V and WSL
)
_MESH_VPNS = ip_network("100.64.0.0/10")

Kind = Literal["Wi-Fi", "cable", "virtual", "VPN"]


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    kind: Kind = field(default="cable", compare=False)


def own_addresses() -> list[Address]:
    """Wi-Fi first, then cables, then virtual machines and VPNs."""
    try:
        adapters, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except (OSError, RuntimeError):  # As when an adapter goes while it is being read.
        return []
    ranks = {}
    for name, entries in adapters.items():
        if name in states and not states[name].isup:
            continue
        hardware = next((each.address for each in entries if each.family == psutil.AF_LINK), "")
        kind = _kind(name, re.sub("[:-]", "", hardware).lower())
        for ip in (ip_address(each.address) for each in entries if each.family == socket.AF_INET):
            if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                rank = get_args(Kind).index(kind), ip in _MESH_VPNS, name
                ranks[Address(str(ip), name, kind)] = rank
    return sorted(ranks, key=ranks.__getitem__)


def _kind(name: str, hardware: str) -> Kind:
    if not hardware.strip("0") or hardware.startswith(_VPN_MAKERS) or _VPN.search(name):
        return "VPN"
    if hardware.startswith(_VIRTUAL_MAKERS) or _VIRTUAL.search(name):
        return "virtual"
    return "Wi-Fi" if _WIRELESS.search(name) else "cable"


class JoinLink:
    """The join page's link. With no `choice_file` it is just `url`.

    With one, the server listens on every address, so the host follows the laptop. The teacher's
    choice is kept in that file, where every dashboard and the printed cards find it.
    """

    def __init__(self, url: str, choice_file: str) -> None:
        self._url, self._file = url, Path(choice_file) if choice_file else None
        self._found: list[Address] = []
        self._trusted_until = 0.0

    def addresses(self) -> list[Address]:
        if self._file and time.monotonic() >= self._trusted_until:
            self._found, self._trusted_until = own_addresses(), time.monotonic() + FRESH
        return self._found

    def address(self) -> Address | None:
        """The chosen one; or what its adapter has now; or the likeliest."""
        ip = adapter = ""
        if self._file:
            with suppress(OSError, ValueError):
                ip, adapter = self._file.read_text(encoding="utf-8").split(" ", 1)
        chosen = (each for each in self.addresses() if each.adapter == adapter)
        likeliest = next(iter(self.addresses()), None)
        return max(chosen, key=lambda each: each.ip == ip, default=likeliest)

    def choices(self) -> tuple[str, list[tuple[str, str]]]:
        """The chosen address, and each that could be, with its label."""
        chosen = self.address()
        labelled = [(each.ip, f"{each.adapter}: {each.ip}") for each in self.addresses()]
        return chosen.ip if chosen else "", labelled

    def url(self) -> str:
        """Empty if no other device can join."""
        if not self._file or not self._url:
            return self._url
        address, parts = self.address(), urlsplit(self._url)
        return parts._replace(netloc=f"{address.ip}:{parts.port}").geturl() if address else ""

    def choose(self, ip: str) -> None:
        address = next((each for each in self.addresses() if each.ip == ip), None)
        if not (address and self._file):
            raise ShutboxError("This computer no longer has that address. Choose another.")
        try:
            self._file.parent.mkdir(mode=0o700, exist_ok=True)
            self._file.write_text(f"{ip} {address.adapter}", encoding="utf-8")
        except OSError as fault:
            raise ShutboxError(
                f"That choice cannot be kept: {fault.strerror}. Free some space on the disk."
            ) from None
