"""What is too big to keep in the kit: fetched once, checked against its pin, and kept."""

import hashlib
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import urlopen

from platformdirs import user_cache_path

from shutbox_edu.rules.errors import ShutboxError

SILENCE = 20  # Seconds.
PACKED = Path(sys.prefix, "share", "shutbox-downloads")  # The zip for Windows brings them all.

Progress = Callable[[int, int], None]  # So many bytes have come, of so many.


class NotDownloaded(ShutboxError):
    """There is no internet, or something is in its way."""


class Pin(NamedTuple):
    url: str
    size: int
    sha256: str

    @property
    def path(self) -> Path:
        return cache() / self.url.rpartition("/")[2]

    @property
    def is_here(self) -> bool:
        """At a glance. Its content is checked when it is read."""
        with suppress(OSError):
            return self.path.stat().st_size == self.size
        return False

    def kept(self) -> bytes | None:
        """A damaged copy is removed, so that it is seen to be missing."""
        with suppress(OSError):
            if self.fits(content := self.path.read_bytes()):
                return content
            self.path.unlink()
        return None

    def content(self) -> bytes:
        if (content := self.kept()) is None:
            raise ShutboxError("Part of Python for browsers was damaged. Download it again.")
        return content

    def fits(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


def cache() -> Path:
    if chosen := os.environ.get("SHUTBOX_CACHE"):
        return Path(chosen).expanduser()
    return PACKED if PACKED.is_dir() else user_cache_path("shutbox", False)


def fetch(pins: Sequence[Pin], progress: Progress) -> None:
    """Those that are not here. If this is cut short, the ones that came whole are kept."""
    missing = [pin for pin in pins if pin.kept() is None]
    total, done = sum(pin.size for pin in missing), 0

    def arrived(size: int) -> None:
        progress(min(done + size, total), total)

    for pin in missing:
        _keep(pin, _download(pin, arrived))
        done += pin.size


def printing() -> Progress:
    """A line for each tenth, for a command."""
    told = -1

    def progress(done: int, total: int) -> None:
        nonlocal told
        if told < 0:
            print(f"Downloading Python for browsers ({total / 1e6:.0f} MB), this once.", flush=True)
        if (tenths := 10 * done // total) > max(told, 0):
            print(f"  {10 * tenths}%", flush=True)
        told = tenths

    return progress


def _download(pin: Pin, arrived: Callable[[int], None]) -> bytes:
    content = bytearray()
    try:
        with urlopen(pin.url, timeout=SILENCE) as answer:
            while len(content) <= pin.size and (piece := answer.read(2**16)):
                content += piece
                arrived(len(content))
    except (OSError, HTTPException):
        why = "there is no internet, or a filter blocks it"
    else:
        if pin.fits(whole := bytes(content)):
            return whole
        why = "what came was cut short or changed. A Wi-Fi's sign-in page may be in the way"
    raise NotDownloaded(
        f"Python for browsers could not be downloaded from {urlsplit(pin.url).hostname}: {why}. "
        "Connect to the internet, at home if need be, and try again."
    )


def _keep(pin: Pin, content: bytes) -> None:
    partial = pin.path.with_name(f"{pin.path.name}.{os.getpid()}.partial")
    try:
        cache().mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(pin.path)
    except OSError as fault:
        raise ShutboxError(
            f"The download cannot be kept in {cache()}: {fault.strerror}. "
            "Free some space, or ask your technician to set SHUTBOX_CACHE to another folder."
        ) from None
