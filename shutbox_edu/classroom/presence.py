"""Who has a page open now. The server writes it to a passing file; it is never kept."""

import json
from contextlib import suppress
from pathlib import Path


def write(path: Path, pages: dict[str, str]) -> bool:
    """`pages` is the address that each learner has open, by id. False if it must be tried again."""
    with suppress(OSError):  # Windows refuses while the dashboard is reading.
        fresh = path.with_suffix(".new")
        fresh.write_text(json.dumps(pages), encoding="utf-8")
        fresh.replace(path)
        return True
    return False


def read(path: str) -> dict[str, str]:
    try:
        return dict(json.loads(Path(path).read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}
