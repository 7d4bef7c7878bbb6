"""A message from a page, which is trusted only as far as it has been checked."""

from collections.abc import Collection
from dataclasses import dataclass

from shutbox_edu.engine.journal import Json
from shutbox_edu.language import phrase, plural
from shutbox_edu.rules.errors import ShutboxError, T, one_of, whole

UNCLEAR = phrase("That press was not understood. Try again.")


@dataclass
class Press:
    """Reading a field checks it. Only the fields that were read are kept in the store."""

    sent: Json

    def __post_init__(self) -> None:
        self.read: Json = {"do": self.sent.get("do")}

    def has(self, name: str) -> bool:
        return self.sent.get(name) is not None

    def number(self, name: str, least: int, most: int) -> int:
        return whole(self._field(name), f"The {name}", least, most)

    def numbers(self, name: str, least: int, most: int, longest: int = 40) -> list[int]:
        values = self._field(name)
        if not isinstance(values, list) or len(values) > longest:
            raise ShutboxError(UNCLEAR)
        return [whole(value, f"Each of the {name}", least, most) for value in values]

    def choice(self, name: str, choices: Collection[T]) -> T:
        return one_of(self._field(name), f"a {name}", choices)

    def flag(self, name: str) -> bool:
        value = self._field(name)
        if not isinstance(value, bool):
            raise ShutboxError(UNCLEAR)
        return value

    def text(self, name: str, longest: int = 200) -> str:
        """Typed text may be a name, so it stays out of the event log."""
        value = self.sent.get(name)
        if not isinstance(value, str):
            raise ShutboxError(UNCLEAR)
        if len(value) > longest:
            raise ShutboxError(
                plural(
                    "That is too long. Use {count} letter or fewer.",
                    "That is too long. Use {count} letters or fewer.",
                    longest,
                )
            )
        return value.encode(errors="replace").decode()

    def parts(self, name: str, longest: int) -> list["Press"]:
        """A list of objects, each to be read like a press."""
        values = self.sent.get(name)
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            raise ShutboxError(UNCLEAR)
        if len(values) > longest:
            raise ShutboxError(f"There is room for {longest:,} {name} at most.")
        return [Press(value) for value in values]

    def _field(self, name: str) -> object:
        self.read[name] = self.sent.get(name)
        return self.read[name]
