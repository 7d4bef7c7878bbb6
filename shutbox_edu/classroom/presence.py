"""Who has a page open now. The server writes it to a passing file; it is never kept."""

import json
from contextlib import suppress
from pathlib import Path

from shutbox_edu.engine.company import Children


def write(path: Path, pages: dict[Children, str]) -> bool:
    """`pages` is the address that is open on each device. False if it must be tried again."""
    with suppress(OSError):  # Windows refuses while the dashboard is reading.
        fresh = path.with_suffix(".new")
        fresh.write_text(json.dumps(list(pages.items())), encoding="utf-8")
        fresh.replace(path)
        return True
    return False


def read(path: str) -> dict[Children, str]:
    try:
        return {
            tuple(ids): page for ids, page in json.loads(Path(path).read_text(encoding="utf-8"))
        }
    except (OSError, ValueError):
        return {}
