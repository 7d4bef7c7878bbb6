"""Gzip for a page that is mostly the same for every pupil. Those parts are packed only once."""

import struct
import zlib
from functools import lru_cache

SAME = "<!--same-->"  # A template puts one before such a part, and one after it.
_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"  # RFC 1952.
_LAST_BLOCK = b"\x03\x00"


class GzipStream:
    def __init__(self) -> None:
        self._check = self._size = 0
        self._header = _HEADER  # Until it has been sent.

    def packed(self, html: str) -> bytes:
        """The next of the page, which a browser can unpack without waiting for the rest."""
        found, self._header = [self._header], b""
        for place, text in enumerate(html.split(SAME)):
            plain, blocks = _shared_blocks(text) if place % 2 else _blocks(text)
            self._check, self._size = zlib.crc32(plain, self._check), self._size + len(plain)
            found.append(blocks)
        return b"".join(found)

    def ending(self) -> bytes:
        return _LAST_BLOCK + struct.pack("<II", self._check, self._size)


def _blocks(text: str) -> tuple[bytes, bytes]:
    """After a full flush, blocks depend on nothing before them, so any may follow any other."""
    plain, packer = text.encode(), zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return plain, packer.compress(plain) + packer.flush(zlib.Z_FULL_FLUSH)


_shared_blocks = lru_cache(maxsize=32)(_blocks)
