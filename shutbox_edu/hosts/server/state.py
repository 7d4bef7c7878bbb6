"""What one `shutbox serve` was asked for, and what its handlers share."""

from dataclasses import dataclass, field
from pathlib import Path

from shutbox_edu.engine.company import Children
from shutbox_edu.hosts.keys import Keys
from shutbox_edu.hosts.server import network
from shutbox_edu.records import Store


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int = 8866
    base_url: str = "/"
    classroom: bool = False
    family: bool = False  # Home profiles are offered to the devices that have the family's link.
    demo: bool = False
    hub: bool = False
    open_browser: bool = True
    most_pages: int | None = None
    own_lessons: Path | None = None
    tls: tuple[Path, Path] | None = None  # A certificate and its key.


@dataclass
class ServerState:
    options: Options
    folder: Path  # The data folder.
    scratch: Path  # Deleted when the server stops.
    store: Store
    keys: Keys
    join_url: str = ""  # On a laptop that is open to a class, at the address that it listens on.
    simulated: dict[Children, str] = field(default_factory=dict)  # The demo pupils' pages.

    @property
    def presence_file(self) -> Path:
        return self.scratch / "presence.json"

    @property
    def address_file(self) -> str:
        """For the teacher's choice of address. Empty if there is none to make."""
        free = self.options.host in network.EVERYWHERE and not self.options.hub
        return str(self.scratch / "address.txt") if free else ""
