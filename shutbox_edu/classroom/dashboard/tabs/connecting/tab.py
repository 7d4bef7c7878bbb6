"""Trying one tablet, and what to do if it does not arrive."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from shutbox_edu.classroom.addresses import Address
from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.laptop import Arrival
from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, Tab
from shutbox_edu.classroom.dashboard.tabs.connecting import findings, firewalls
from shutbox_edu.classroom.dashboard.tabs.connecting.findings import Finding
from shutbox_edu.classroom.qr import joining_code


@dataclass
class Trial:
    """For the first steps, and for this tab."""

    arrival: Arrival
    link: str
    qr: str
    findings: list[Finding]
    note: str


@dataclass
class ConnectingView:
    trial: Trial | None
    address: str
    addresses: list[tuple[str, str]]


def trial(desk: Desk, snapshot: ClassSnapshot) -> Trial | None:
    """None unless this laptop is open to a class."""
    if not (arrival := desk.arrival):
        return None
    if not (url := desk.link.url()):
        return Trial("overdue", "", "", [findings.OFFLINE], "")
    parts, every = urlsplit(url), desk.link.addresses()
    firewall = firewalls.this_computers(parts.port or 80)
    chosen = desk.link.address() or Address(parts.hostname or "", "", "Wi-Fi")
    found = (
        [findings.ARRIVED] if arrival == "arrived" else findings.findings(chosen, every, firewall)
    )
    code = joining_code(url, snapshot.group.id) if snapshot.group else ""
    note = findings.technicians_note(url, every, firewall)
    return Trial(arrival, url.removeprefix("http://"), code, found, note)


class ConnectingTab(Tab):
    def draw(self, snapshot: ClassSnapshot) -> ConnectingView:
        return ConnectingView(trial(self.desk, snapshot), *self.desk.link.choices())
