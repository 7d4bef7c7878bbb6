"""The children who are signed in on one device."""

from dataclasses import dataclass, replace

from shutbox_edu.engine.context import Context
from shutbox_edu.engine.journal import Change, Standing
from shutbox_edu.pictures.badges import ANIMALS
from shutbox_edu.sums.facts import LEVELS

MOST_ON_A_DEVICE = 4
SHARED_GAMES = "shared"  # The activity for a child's turns in a game that is saved elsewhere.
EVERYONES_BOX = "everyone"

Children = tuple[str, ...]  # The ids of those on one device.


@dataclass(frozen=True)
class Child:
    context: Context
    standing: Standing

    @property
    def id(self) -> str:
        return self.context.learner

    @property
    def animal(self) -> str:
        return ANIMALS.get(self.standing.picture, "")

    @property
    def level(self) -> int | None:
        """Where practice has them, or else where their teacher has put them."""
        level = self.context.journal.mark("practice", "level")
        return level if level in LEVELS else self.standing.level

    def credit(self, change: Change) -> None:
        """Keep their press, in a game that is saved elsewhere."""
        journal = self.context.journal
        revision = journal.revision(SHARED_GAMES)
        journal.save(replace(change, activity=SHARED_GAMES, revision=revision, state=None))


@dataclass
class Companion:
    """What a page is told of each child, when there are several."""

    name: str
    picture: str
    turn: bool  # Nobody has it while they work as one.


def signed_in(context: Context) -> Child | None:
    """None once the teacher has deleted them, or reset their secret pictures."""
    standing = context.journal.standing()
    return Child(context, standing) if standing and standing.resets == context.resets else None


def companions(children: list[Child], turn: Child | None) -> list[Companion]:
    shown = [Companion(each.standing.name, each.animal, each is turn) for each in children]
    return shown if len(shown) > 1 else []
