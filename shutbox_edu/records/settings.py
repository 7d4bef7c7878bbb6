"""What a teacher has said once, for every class. The names are stored format."""

from shutbox_edu.records.database import Database


def site_address(db: Database) -> str:
    """Where the static site is published, for the home cards."""
    return str(db.value("SELECT value FROM settings WHERE name = 'site'") or "")


def set_site_address(db: Database, address: str) -> None:
    db.write("REPLACE INTO settings VALUES ('site', ?)", address)
