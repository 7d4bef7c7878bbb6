"""Marking a pick of tiles, on the board, in practice and in lessons alike."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from shutbox_edu.language import listed, phrase, sentences
from shutbox_edu.rules.errors import ShutboxError, WrongSum
from shutbox_edu.rules.tiles import MOST_TILES, Move, as_tiles
from shutbox_edu.sums.evidence import evidence
from shutbox_edu.sums.memory import Attempt


@dataclass(frozen=True)
class Pick:
    move: Move
    total: int
    first: bool
    attempts: list[Attempt]  # What it shows about the facts that the child knows.

    @property
    def right(self) -> bool:
        return sum(self.move) == self.total

    def slip(self, rolled: bool = True, then: str = "") -> str:
        """A first slip is told only which way it is out, so the child still does the adding.

        Where the screen has one line for it, that is kept short, and followed by `then`.
        """
        if not self.first:
            return str(WrongSum(self.move, self.total, rolled))
        too_few = sum(self.move) < self.total
        if then:
            return sentences(phrase("Too few.") if too_few else phrase("Too many."), then)
        if too_few:
            return phrase("Not quite. That is too few.")
        return phrase("Not quite. That is too many.")


def mark_pick(
    tiles: object, open_tiles: Collection[int], faces: Sequence[int], first: bool, hinted: bool
) -> Pick:
    """Tiles picked for some dice, or for one total given as if it were a die.

    Only a `first` try is evidence: after that, the child has been told something.
    """
    move = as_tiles(tiles, max([MOST_TILES, *open_tiles]))
    if not move:
        raise ShutboxError(phrase("Choose some tiles first."))
    for tile in move:
        if tile not in open_tiles:
            slots = {"tile": tile, "tiles": listed(sorted(open_tiles))}
            raise ShutboxError(phrase("Tile {tile} is not open. Choose from {tiles}.", **slots))
    return Pick(move, sum(faces), first, evidence(faces, move, hinted) if first else [])
