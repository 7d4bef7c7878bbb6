"""How a kernel knows that it is working for a page of plain Voila's, which anyone may open."""

import os
from dataclasses import dataclass

from shutbox_edu.hosts.seat import Seat


@dataclass
class Visit(Seat):
    """A guest at a screen that fills the page. Voila cannot say who, so nothing is saved."""

    page: str = "voila"
    base_url: str = "#no-home/"  # There is no home page. plain.css hides every link to it.


def under_voila() -> bool:
    """A kernel that Voila has preheated has no request yet, and so no SERVER_SOFTWARE."""
    software = os.environ.get("SERVER_SOFTWARE", "")
    return software.lower().startswith("voila") or "VOILA_KERNEL_ID" in os.environ
