"""JSON as it is kept in a column, beside a checksum that shows whether it has been damaged."""

import json
from functools import lru_cache
from typing import Any
from zlib import crc32

from shutbox_edu.sums.memory import Memory


def packed(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def sealed(value: object) -> tuple[str, int]:
    text = packed(value)
    return text, crc32(text.encode())


def unsealed(text: object, checksum: object) -> Any:
    """Raises ValueError if it is damaged. What we write is ASCII."""
    if not isinstance(text, str) or crc32(text.encode("ascii")) != checksum:
        raise ValueError("The text does not match its checksum.")
    return json.loads(text)


# Few memories change between two refreshes. It must hold all of a class's, or none is found again.
@lru_cache(maxsize=16_384)
def unsealed_memory(text: object, checksum: object) -> Memory:
    return Memory.from_dict(unsealed(text, checksum))
