"""What this computer's firewall says of our port, and the rule that would open it.

It is only read, which needs no administrator.
"""

import ntpath
import shlex
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

Verdict = Literal["blocks", "may block", "no sign"]

_WINDOWS_RULES = (
    r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy\FirewallRules",
    r"SOFTWARE\Policies\Microsoft\WindowsFirewall\FirewallRules",
)
_PROFILES = {"domain", "private", "public"}  # A rule that names none is for them all.
_SCHOOL_NETWORKS = "localsubnet,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"
_MACOS = "/usr/libexec/ApplicationFirewall/socketfilterfw"


@dataclass(frozen=True)
class Firewall:
    verdict: Verdict
    advice: str  # To a technician, on how to run the commands.
    commands: list[str]


def this_computers(port: int) -> Firewall:
    """A firewall knows the Python that really runs, which is not an environment's launcher."""
    if sys.platform == "win32":
        return on_windows(_registry_rules(), sys._base_executable, port)
    if sys.platform == "darwin":
        return on_macos(_said_by(_MACOS, "--getglobalstate"), psutil.Process().exe())
    return on_linux(Path("/"), port)


def on_windows(rules: Iterable[str], program: str, port: int) -> Firewall:
    """Each rule is written as in [MS-GPFAS]: "v2.30|Action=Block|Active=TRUE|Dir=In|…|"."""
    ours = [parts for rule in rules if _is_about(parts := rule.lower().split("|"), program, port)]
    covered = {each for parts in ours for each in _values(parts, "profile") or _PROFILES}
    verdict: Verdict = "no sign" if covered >= _PROFILES else "may block"
    return Firewall(
        "blocks" if any("action=block" in parts for parts in ours) else verdict,
        "Run these as an administrator, or set the same by policy. The first removes the rule "
        "that Windows makes when a teacher answers its prompt, since a block beats an allow.",
        [
            f'netsh advfirewall firewall delete rule name=all dir=in program="{program}"',
            'netsh advfirewall firewall add rule name="Shut the Box" dir=in action=allow '
            f"protocol=TCP localport={port} profile=any remoteip={_SCHOOL_NETWORKS}",
        ],
    )


def on_macos(state: str, program: str) -> Firewall:
    commands = [f"sudo {_MACOS} --{each} {shlex.quote(program)}" for each in ("add", "unblockapp")]
    is_on = "State = 1" in state or "State = 2" in state
    return Firewall("may block" if is_on else "no sign", "Run these in Terminal.", commands)


def on_linux(root: Path, port: int) -> Firewall:
    if (root / "run/firewalld").exists():
        opening = f"sudo firewall-cmd --permanent --add-port={port}/tcp"
        return Firewall("may block", "Run these.", [opening, "sudo firewall-cmd --reload"])
    is_on = False
    with suppress(OSError):
        is_on = b"ENABLED=yes" in (root / "etc/ufw/ufw.conf").read_bytes()
    return Firewall(
        "may block" if is_on else "no sign", "Run this.", [f"sudo ufw allow {port}/tcp"]
    )


def _values(parts: list[str], name: str) -> set[str]:
    return {part.partition("=")[2] for part in parts if part.startswith(f"{name}=")}


def _is_about(parts: list[str], program: str, port: int) -> bool:
    programs = {ntpath.expandvars(each).lower() for each in _values(parts, "app")}
    ports = _values(parts, "lport")
    return (
        {"active=true", "dir=in"} <= set(parts)
        and _values(parts, "protocol") <= {"6"}  # TCP.
        and bool(programs or ports)
        and programs <= {program.lower()}
        and (not ports or str(port) in ports)
    )


def _registry_rules() -> list[str]:
    rules: list[str] = []
    if sys.platform == "win32":
        import winreg

        for place in _WINDOWS_RULES:
            with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, place) as key:
                _, size, _ = winreg.QueryInfoKey(key)
                rules += (str(winreg.EnumValue(key, number)[1]) for number in range(size))
    return rules


def _said_by(*command: str) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout
    return ""
