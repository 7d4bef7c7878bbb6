"""What the server's handlers share."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

from shutbox_edu.engine.company import Children
from shutbox_edu.hosts.desktop.program import Program
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.server import network
from shutbox_edu.hosts.server.gate import Gate
from shutbox_edu.hosts.server.options import Options
from shutbox_edu.records import Store


@dataclass
class ServerState:
    options: Options  # Its `classroom` follows the dashboard's button.
    folder: Path  # The data folder.
    scratch: Path  # Deleted when the server stops.
    store: Store
    keys: Keys
    gate: Gate
    program: Program
    simulated: dict[Children, str] = field(default_factory=dict)  # The demo pupils' pages.
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    restoring: bool = False  # It is stopping only so that a backup can be restored.

    def url(self, host: str) -> str:
        host = network.LOOPBACK if host in network.EVERYWHERE else host
        host = f"[{host}]" if ":" in host else host
        scheme = "https" if self.options.tls else "http"
        return f"{scheme}://{host}:{self.gate.port}{self.options.base_url}"

    @property
    def own_url(self) -> str:
        return self.url(network.LOOPBACK if self.options.switchable else self.options.host)

    @property
    def teacher_url(self) -> str:
        return f"{self.own_url}teacher?key={self.keys.teacher}"

    @property
    def join_url(self) -> str:
        """On a laptop that is open to a class, at the address that it listens on."""
        options = self.options
        return f"{self.url(options.host)}join" if options.classroom and not options.hub else ""

    @property
    def presence_file(self) -> Path:
        return self.scratch / "presence.json"

    @property
    def address_file(self) -> str:
        """For the teacher's choice of address. Empty if there is none to make."""
        free = self.options.host in network.EVERYWHERE and not self.options.hub
        return str(self.scratch / "address.txt") if free else ""
