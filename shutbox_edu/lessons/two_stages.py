"""The numbers of a tree diagram, worked out from how many ways lead along each branch."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from shutbox_edu.language import phrase
from shutbox_edu.lessons.marking.verdicts import Wanted
from shutbox_edu.lessons.notebook_words import translatable
from shutbox_edu.pictures.trees import BLANK, Branch, Root
from shutbox_edu.rules.errors import ShutboxError, shown, whole

Ways = Mapping[str, int]
Path = tuple[object, ...]  # Names a gap.

MULTIPLY = phrase("Multiply along the path: the tops together, and the bottoms together.")
ADDED = phrase("You added. Needing both is less likely than needing one.")
UNCHANGED = phrase("That was its chance at the first stage. What has changed since?")


class Gap(NamedTuple):
    """A number that a pupil fills in."""

    path: Path
    asked: str
    written: str
    wanted: Wanted


@dataclass(frozen=True)
class TwoStages:
    first: Ways
    then: Mapping[str, Ways]
    frequencies: bool
    paths: bool

    @classmethod
    def of(cls, first: object, then: object, frequencies: bool, paths: bool) -> Self:
        """With nothing for `then`, the second stage is like the first. A branch that `then`
        leaves out goes no further.
        """
        start = _ways(first)
        then = dict.fromkeys(start, start) if then is None else then
        if not isinstance(then, Mapping) or not then or not set(then) <= set(start):
            raise ShutboxError(f"Give the second forks by their first branches, {list(start)}.")
        after = {name: _ways(then[name]) for name in start if name in then}
        for name, ways in after.items():
            if frequencies and sum(ways.values()) != start[name]:
                raise ShutboxError(f"The frequencies after {shown(name)} must total {start[name]}.")
        return cls(start, after, bool(frequencies), bool(paths and not frequencies))

    def gaps(self, hint: str = "") -> list[Gap]:
        """The first stage, then the second, and then any whole paths."""
        pairs = [(one, other) for one, fork in self.then.items() for other in fork]
        if self.frequencies:
            return [self._frequency(hint, *each) for each in (*zip(self.first), *pairs)]
        branches = [self._branch(hint, *each) for each in (*zip(self.first), *pairs)]
        return branches + [self._whole_path(*pair) for pair in pairs if self.paths]

    def root(self, numbers: Mapping[Path, str]) -> Root:
        def tip(one: str, other: str) -> Branch:
            path = numbers.get((one, other, "path"), BLANK) if self.paths else None
            return Branch(other, numbers.get((one, other), BLANK), path=path)

        branches = [
            Branch(
                one,
                numbers.get((one,), BLANK),
                [tip(one, other) for other in self.then.get(one, ())],
            )
            for one in self.first
        ]
        return Root(branches, total=str(sum(self.first.values())) if self.frequencies else None)

    def _count(self, one: str, other: str = "") -> tuple[int, int]:
        """The ways along a branch, and the ways from its fork."""
        fork = self.then[one] if other else self.first
        return fork[other or one], sum(fork.values())

    def _frequency(self, hint: str, *path: str) -> Gap:
        count, _ = self._count(*path)
        asked = phrase("How many for “{first}”", first=path[0])
        if len(path) == 2:
            asked = phrase("Of “{first}”, how many for “{second}”", first=path[0], second=path[1])
        hint = hint or phrase("The numbers at the ends of a fork add up to the one at its start.")
        return Gap(path, asked, str(count), Wanted(Fraction(count), phrase("Right!"), hint))

    def _branch(self, hint: str, *path: str) -> Gap:
        ways, out_of = self._count(*path)
        asked, feedback = phrase("The chance of “{first}”", first=path[0]), {}
        if len(path) == 2:
            one, other = path
            asked = phrase("After “{first}”, the chance of “{second}”", first=one, second=other)
            if other in self.first:
                feedback[Fraction(*self._count(other))] = UNCHANGED
        hint = hint or phrase("Count the ways, out of all the ways. A fork's chances add up to 1.")
        wanted = Wanted(
            Fraction(ways, out_of), phrase("Right!"), hint, feedback, share=True, kind="chance"
        )
        return Gap(path, asked, f"{ways}/{out_of}", wanted)

    def _whole_path(self, one: str, other: str) -> Gap:
        asked = phrase("The whole path: “{first}”, then “{second}”", first=one, second=other)
        return path_gap((one, other, "path"), asked, self._count(one), self._count(one, other))


def path_gap(path: Path, asked: str, first: tuple[int, int], second: tuple[int, int]) -> Gap:
    """Each branch is so many ways out of so many."""
    written = f"{first[0] * second[0]}/{first[1] * second[1]}"
    value, added = Fraction(written), Fraction(*first) + Fraction(*second)
    working = "{}/{} × {}/{} = {}".format(*first, *second, written)
    # Two rounded branches, such as 0.11 × 0.08, give a product that is only close.
    wanted = Wanted(
        value, phrase("{sum}.", sum=working), MULTIPLY, {added: ADDED}, value / 10, True, "chance"
    )
    return Gap(path, asked, written, wanted)


def _ways(fork: object) -> dict[str, int]:
    if not isinstance(fork, Mapping) or not 2 <= len(fork) <= 3:
        raise ShutboxError(
            f'A fork has 2 or 3 branches, each with its ways, like {{"Odd": 5, "Even": 4}}, '
            f"not {shown(fork)}."
        )
    if not all(isinstance(name, str) and name for name in fork):
        raise ShutboxError(f"Name each branch in quotes, not as in {shown(fork)}.")
    ways = {translatable(name): whole(n, "A number of ways", 0, 10_000) for name, n in fork.items()}
    if not any(ways.values()):
        raise ShutboxError(f"At least one branch of {shown(fork)} must be possible.")
    return ways
