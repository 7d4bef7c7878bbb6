"""One player's go: roll and flip until stuck or done. All three games are made of these."""

from dataclasses import dataclass, replace

from shutbox_edu.language import listed, phrase
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.errors import ShutboxError, WrongSum
from shutbox_edu.rules.options import ONE_DIE_RULES, Options
from shutbox_edu.rules.tiles import Move, Tiles, as_tiles, full_box, moves


@dataclass(frozen=True)
class Turn:
    options: Options
    left: Tiles  # The tiles that this player has still to flip.
    faces: Faces = ()  # The roll that is waiting to be played, or that ended the turn.
    raising: bool = False  # The tiles are flipped up, as by a duel's first player.

    @property
    def moves(self) -> list[Move]:
        return moves(self.left, sum(self.faces)) if self.faces else []

    @property
    def stuck(self) -> bool:
        return bool(self.faces) and not self.moves

    @property
    def over(self) -> bool:
        return not self.left or self.stuck

    @property
    def score(self) -> int:
        return sum(full_box(self.options.tiles) - self.left)

    @property
    def dice_allowed(self) -> tuple[int, ...]:
        return self.options.dice_allowed(self.left)

    def rolled(self, faces: Faces) -> "Turn":
        if self.faces:
            raise ShutboxError(
                phrase(
                    "You have already rolled {faces}. Play that roll first.",
                    faces=listed(self.faces),
                )
            )
        if len(faces) not in self.dice_allowed:
            raise ShutboxError(self._dice_wanted(len(faces)))
        return replace(self, faces=faces)

    def played(self, tiles: object) -> "Turn":
        if not self.faces:
            raise ShutboxError(phrase("Roll the dice first."))
        move = as_tiles(tiles, self.options.tiles)
        if not move:
            raise ShutboxError(phrase("Choose some tiles first."))
        for tile in move:
            if tile not in self.left:
                raise ShutboxError(self._already_flipped(tile))
        if sum(move) != sum(self.faces):
            raise WrongSum(move, sum(self.faces))
        return replace(self, left=self.left.difference(move), faces=())

    def _already_flipped(self, tile: int) -> str:
        if self.raising:
            return phrase("Tile {tile} is already up. Choose another.", tile=tile)
        return phrase("Tile {tile} is already shut. Choose another.", tile=tile)

    def _dice_wanted(self, thrown: int) -> str:
        if self.options.dice == 1:
            return "This game has only one die. Throw one."
        usual = "two" if self.options.dice == 2 else "three"
        if thrown != 1 or self.options.one_die == "never":
            return f"This game has {usual} dice. Throw {usual}."
        return f"Throw {usual} dice. You may throw one {ONE_DIE_RULES[self.options.one_die].when}."
