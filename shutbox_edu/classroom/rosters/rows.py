"""Rows of cells, whatever they came from; their limits; and what to tell or ask about them."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

from shutbox_edu.language import listed
from shutbox_edu.rules.errors import ShutboxError, T, whole

MOST_BYTES = 5 * 2**20
MOST_ROWS = 2_000
MOST_FILLED_ROWS = 2 * MOST_ROWS  # room for titles, page footers and staff among the pupils
MOST_COLUMNS = MOST_ROWS + 100  # the names may run along one row
_MOST_QUOTED = 20


class TooBig(ShutboxError):
    def __init__(self, cause: str = f"The list has more than {MOST_ROWS:,} rows") -> None:
        super().__init__(f"{cause}. Copy one class's names into a new file, or paste them.")


@dataclass(frozen=True)
class Row:
    """A row with something in it, numbered as a spreadsheet or an editor would show it."""

    number: int
    cells: tuple[str, ...]
    after_gap: bool = False

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def as_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """ChartData rows without the blank ones, stopping as soon as there are too many."""
    rows: list[Row] = []
    for number, raw in numbered:
        if not "".join(raw).strip():
            continue
        if "".join(raw[MOST_COLUMNS:]).strip():
            raise TooBig(f"Row {number:,} has more than {MOST_ROWS:,} names or columns")
        if len(rows) == MOST_FILLED_ROWS:
            raise TooBig
        cells = [cell.strip() for cell in raw[:MOST_COLUMNS]]
        while not cells[-1]:
            cells.pop()
        rows.append(Row(number, tuple(cells), bool(rows) and number > rows[-1].number + 1))
    return rows


def short(text: str) -> str:
    text = " ".join(text[:200].split())
    return text if len(text) <= 60 else f"{text[:59]}…"


def quoted(text: str) -> str:
    return f"“{short(text)}”"


@dataclass(frozen=True)
class Doubt:
    """A `question` for the teacher, with a `key` and some `answers`, the first being a guess.

    `chosen` is the index of the answer in use.
    """

    key: str
    question: str
    answers: tuple[str, ...]
    chosen: int


class Notices:
    """What to tell the teacher: one sentence for each cause, however many rows it touched."""

    def __init__(self, answers: Mapping[str, int] | None = None) -> None:
        self._causes: dict[str, list[str]] = {}
        self._answers = answers or {}
        self.doubts: list[Doubt] = []

    def ask(self, key: str, question: str, choices: Mapping[str, T]) -> T:
        """What the teacher's answer stands for. With only one choice there is nothing to ask."""
        chosen = 0
        if len(choices) > 1:
            chosen = whole(self._answers.get(key, 0), "An answer", 0, len(choices) - 1)
            self.doubts.append(Doubt(key, question, tuple(choices), chosen))
            self.say(question)
        return list(choices.values())[chosen]

    def which(
        self, key: str, question: str, cases: dict[T, str], likely: Container[T], yes: str, no: str
    ) -> tuple[T, ...]:
        """One question, with {} for its cases. Gives those that get `yes`; we guess `likely`."""
        guess = tuple(case for case in cases if case in likely)
        every = (*guess, *(case for case in cases if case not in likely))
        ways = {guess: f"{yes}: the first {len(guess) if guess[1:] else 'one'}"}
        ways |= {every: f"{yes}: all {len(every)}" if every[1:] else yes, (): no}
        asked = question.format(some([cases[case] for case in every]))
        return self.ask(key, asked, {words: way for way, words in ways.items()})

    def say(self, sentence: str) -> None:
        self._causes.setdefault(sentence, [])

    def about(self, cause: str, row: Row, text: str = "") -> None:
        place = f"row {row.number}"
        self._causes.setdefault(cause, []).append(f"{quoted(text)} ({place})" if text else place)

    def sentences(self) -> tuple[str, ...]:
        return tuple(
            f"{cause}: {some(cases)}." if cases else cause for cause, cases in self._causes.items()
        )


def some(things: Sequence[str]) -> str:
    more = len(things) - _MOST_QUOTED
    return listed([*things[:_MOST_QUOTED], f"{more:,} more"] if more > 0 else things)
