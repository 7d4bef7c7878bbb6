"""Who has a page open now. The server writes it to a passing file; it is never kept."""

import json
from contextlib import suppress
from pathlib import Path


def write(path: Path, pages: dict[str, str]) -> None:
    """`pages` is the address that each learner has open, by id."""
    with suppress(OSError):  # The class can play on without it.
        fresh = path.with_suffix(".new")
        fresh.write_text(json.dumps(pages), encoding="utf-8")
        fresh.replace(path)


def read(path: str) -> dict[str, str]:
    try:
        return dict(json.loads(Path(path).read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}
