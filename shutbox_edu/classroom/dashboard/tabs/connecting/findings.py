"""Why no tablet may have arrived, as far as the laptop can tell. Nothing is sent to find out."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from shutbox_edu.classroom.addresses import Address
from shutbox_edu.classroom.dashboard.tabs.connecting.firewalls import Firewall


@dataclass(frozen=True)
class Finding:
    cause: str
    cure: str


OFFLINE = Finding("This laptop is on no network.", "Join the Wi-Fi that the tablets use.")
ARRIVED = Finding(
    "A device has reached this laptop.",
    "If another cannot, it is probably on a different Wi-Fi. Move it to the same one.",
)
_OF_FIREWALL = {
    "blocks": Finding(
        "This laptop’s firewall is blocking Shut the Box.",
        "Give the note to your technician. It is needed only once.",
    ),
    "may block": Finding(
        "This laptop’s firewall may be keeping tablets out.",
        "If a window is asking whether Python may use the network, allow it. "
        "Otherwise give the note to your technician.",
    ),
}
_APART = Finding(
    "Some school Wi-Fi keeps devices apart.",
    "Give the note to your technician. For today, put the laptop and the tablets on a phone’s "
    "hotspot. No internet is needed.",
)


def findings(chosen: Address, every: list[Address], firewall: Firewall) -> list[Finding]:
    """The likeliest first."""
    found = [_OF_FIREWALL[firewall.verdict]] if firewall.verdict in _OF_FIREWALL else []
    for vpn in dict.fromkeys(each.adapter for each in every if each.kind == "VPN"):
        cure = "Turn it off for the lesson, if you are allowed to."
        found.append(Finding(f"A VPN seems to be on ({vpn}).", cure))
    others = [each for each in every if each != chosen and each.kind in ("Wi-Fi", "cable")]
    if others:
        cause = f"This laptop is also on another network ({others[0].adapter})."
        found.append(Finding(cause, "Choose it under Network, and try the tablet again."))
    cable = " This laptop is not using Wi-Fi." if chosen.kind != "Wi-Fi" else ""
    same = (
        "Check that both have joined the same Wi-Fi, not one for staff and one for pupils. "
        f"This laptop’s address is {chosen.ip}. The one in a tablet’s Wi-Fi settings usually "
        "begins with the same two numbers."
    )
    return [*found, Finding(f"The tablet may be on a different network.{cable}", same), _APART]


def technicians_note(url: str, every: list[Address], firewall: Firewall) -> str:
    """It names no pupil, and holds no key."""
    networks = "; ".join(f"{each.ip} ({each.adapter})" for each in every)
    paragraphs = [
        "Please let pupils' devices reach Shut the Box on my laptop. It is a maths kit that serves "
        "web pages to the class, and sends nothing outside the school.",
        f"1. Allow incoming TCP connections to port {urlsplit(url).port}. {firewall.advice}",
        "\n".join(firewall.commands),
        "2. If the Wi-Fi isolates its clients, or pupils are on another VLAN, allow them to reach "
        "that port on this laptop. A fixed address would keep printed cards working.",
        f"To test it, open {url} on a pupil's device."
        + (f"\nThe laptop's addresses are {networks}." if every else ""),
    ]
    return "\n\n".join(paragraphs) + "\n"
