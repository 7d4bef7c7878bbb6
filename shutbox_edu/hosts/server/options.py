"""What one run of the server was asked for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

PORT = 8866


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    switchable: bool = False  # The dashboard opens `host` to the class, and shuts it again.
    port: int = PORT
    base_url: str = "/"
    classroom: bool = False
    family: bool = False  # Home profiles are offered to the devices that have the family's link.
    demo: bool = False
    hub: bool = False
    by_icon: bool = False  # Nobody can read its console, or stop it from there.
    first_page: Literal["home", "teacher", None] = "home"  # To open in a browser.
    most_pages: int | None = None
    own_lessons: Path | None = None
    tls: tuple[Path, Path] | None = None  # A certificate and its key.
