"""The server's limits of size, rate and time. docs/teaching/serving.md lists them."""

import sys
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

MOST_PAGES = 500
MOST_KERNELS = 120
PAGES_PER_BROWSER = 4
CLASS_SIZE = 32  # The doctor wants room for this many.
OWN_HANDLES = 64  # The server's own open files.
PAGE_HANDLES = 4
KERNEL_HANDLES = 20
SOCKETS = 512 if sys.platform == "win32" else None  # The most that python.org's Python can watch.
OWN_SOCKETS = 32  # Of those: the server's own, and the teacher's page, which never waits.
PAGE_SOCKETS = 2  # Its websocket, and one for requests.
KERNEL_SOCKETS = 8
MOST_WAITING = 400  # Connections that are waiting for one of those.

REQUEST_BYTES = 64 * 1024
MESSAGE_BYTES = 64 * 1024
TEACHER_MESSAGE_BYTES = 8 * 1024 * 1024  # A 5 MB class list, in base 64.
MESSAGES = (200, 50.0)  # From one page: at once, then each second.
NOTEBOOK_BYTES = 10_000_000  # As it is sent. Less of it is kept.
PYTHON_WRITES = (100, 1.0)  # A pupil's saves, checks and entries: at once, then each second.
UNSENT_BYTES = 32_000_000  # Waiting to go to one page.
PICTURE_BYTES = 20_000_000
SIGNATURES = 256  # Of past kernel messages. Jupyter keeps 65,536, so memory creeps up for hours.

# What a teacher's own notebook may put out as its page loads, and again for each press.
PRINTED = 200_000  # Characters.
OUTPUTS = 2_000
UPDATES = 20_000  # To widgets.
OUTPUT_BYTES = 10_000_000
UPDATE_PACE = (2_000, 500.0)  # At once, then each second. A faster notebook is made to wait.

# Seconds.
IDLE_CONNECTION = 2 if sys.platform == "win32" else 20  # Each is one of those 512 sockets.
WAIT_FOR_ROOM = 5  # Before a connection that found them all in use is turned away.
KERNEL_START = 90  # For a shared kernel to be ready for its pages.
PAGE_START = 90  # For a kernel to start and run its notebook.
UNCONNECTED = 60  # For a page to load its scripts over poor Wi-Fi, and connect.
DROPPED = 20  # For a page that lost its connection to come back.
AT_HOME = 5  # For which a pupil counts as here, after their home page or notebook last called.
HUNG = 20  # For a shared kernel to finish a press. A save may wait 15 for the data file.
KEPT_OUT = 5 * 60  # Of a teacher's lesson, for the pupil whose press that was, unless it is edited.
REDRAW_ALL = 10  # Between looks for what changes with time alone, such as a hold that lapses.
UNUSED = 30  # For the kernel of a teacher's lesson, after its last page has closed.
SILENT = 15 * 60  # For a hidden or sleeping page that is still connected.
SILENT_WHEN_FULL = 30


def raise_handle_limit() -> int | None:
    """Ask for enough file handles for a class (macOS starts at 256), and say how many we have."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return soft if soft >= 0 else None


@dataclass(frozen=True)
class Room:
    """How many pages and kernels can be open at once. With no `handles`, any number of files."""

    most_pages: int
    handles: int | None

    def holds(self, pages: int, kernels: int) -> bool:
        handles = OWN_HANDLES + pages * PAGE_HANDLES + kernels * KERNEL_HANDLES
        sockets = OWN_SOCKETS + pages * PAGE_SOCKETS + kernels * KERNEL_SOCKETS
        return (
            pages <= self.most_pages
            and kernels <= MOST_KERNELS
            and handles <= (self.handles or handles)
            and sockets <= (SOCKETS or sockets)
        )

    @property
    def pupils(self) -> int:
        """How many of the kit's pages fit in the class's kernel."""
        return next(pages for pages in count() if not self.holds(pages + 1, kernels=1))


def connections_beside(kernels: int) -> int | None:
    """How many connections can be watched as well as that many kernels. None is any number."""
    return SOCKETS and SOCKETS - OWN_SOCKETS - kernels * KERNEL_SOCKETS


class Allowance:
    """Each key may spend `burst` at once, and earns `per_second` back."""

    def __init__(
        self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._cost, self._clock = burst, 1 / per_second, clock
        self._full_at: dict[Hashable, float] = {}

    def wait(self, key: Hashable = None) -> float:
        """Seconds until the key can spend."""
        owed = self._full_at.get(key, 0) - self._clock()
        return max(0, owed - (self._burst - 1) * self._cost)

    def spend(self, key: Hashable = None, amount: int = 1) -> None:
        now = self._clock()
        if len(self._full_at) > 10_000:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        self._full_at[key] = max(self._full_at.get(key, 0), now) + amount * self._cost
