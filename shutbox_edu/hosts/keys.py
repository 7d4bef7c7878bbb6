"""The teacher's key, which opens the dashboard, and the secret that signs cookies."""

import hmac
import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.records.data_file import cannot_save


@dataclass(frozen=True)
class Keys:
    """Kept in the data folder, so that links and sign-ins outlast a restart."""

    teacher: str
    cookies: str

    @property
    def family(self) -> str:
        """For a family's own devices. It is short enough to type."""
        return hmac.digest(self.cookies.encode(), b"family", "sha256").hex()[:12]

    @classmethod
    def of(cls, folder: Path) -> "Keys":
        path = folder / "keys.json"
        with suppress(OSError, ValueError, TypeError):
            keys = cls(**json.loads(path.read_text(encoding="utf-8")))
            if min(len(keys.teacher), len(keys.cookies)) >= 16:
                return keys
        keys = cls(secrets.token_hex(16), secrets.token_hex(32))
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with os.fdopen(
                os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w"
            ) as file:
                json.dump(vars(keys), file)
        except OSError as fault:
            raise StoreError(cannot_save(folder, fault.strerror)) from None
        return keys
