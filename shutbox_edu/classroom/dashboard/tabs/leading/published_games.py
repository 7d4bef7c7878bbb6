"""The games that pupils have published: for the teacher to read, project or take down."""

from dataclasses import dataclass, replace

from shutbox_edu.classroom.dashboard.desk import Desk
from shutbox_edu.classroom.dashboard.tabs.leading.classwork import Classwork, TrackedStep
from shutbox_edu.classroom.reports.lessons import standing
from shutbox_edu.engine.journal import Mark
from shutbox_edu.engine.press import Press
from shutbox_edu.lessons.investigation.published import (
    GameCard,
    GameMark,
    card_of,
    game_marks,
    id_of,
)
from shutbox_edu.lessons.reporting import once_each
from shutbox_edu.records.learners import Learner
from shutbox_edu.records.teachers_changes import change_for
from shutbox_edu.rules.errors import ShutboxError


@dataclass
class Entry:
    """For the teacher alone."""

    card: GameCard
    pupil: str
    names: str
    down: bool


def by_pupil(work: Classwork, step: TrackedStep) -> dict[str, GameMark]:
    return {
        pupil: game
        for pupil, marks in work.everyone.items()
        for game in game_marks([standing(marks, step.mark)])
    }


def _once_each(work: Classwork, step: TrackedStep) -> list[GameMark]:
    return game_marks(once_each(standing(marks, step.mark) for marks in work.everyone.values()))


def entries(work: Classwork, step: TrackedStep, learners: list[Learner]) -> list[Entry]:
    """In the order of the class list. A pair's game is listed once."""
    games, everyone = by_pupil(work, step), _once_each(work, step)
    found: dict[tuple[str, bool], Entry] = {}
    for learner in learners:
        if game := games.get(learner.id):
            if entry := found.get((id_of(game), game["down"])):
                entry.names += f", {learner.label}"
            else:
                entry = Entry(card_of(game, everyone), learner.id, learner.label, game["down"])
                found[id_of(game), game["down"]] = entry
    return list(found.values())


def projected(work: Classwork, step: TrackedStep, chosen: str = "") -> list[GameCard]:
    """The chosen game with its reason, or else all of them with none: nobody has read those."""
    everyone = _once_each(work, step)
    cards = {id_of(each): card_of(each, everyone) for each in everyone if not each["down"]}
    if chosen in cards:
        return [cards[chosen]]
    unread = {card.rules + card.goal: replace(card, reason="") for card in cards.values()}
    return sorted(
        unread.values(), key=lambda card: (card.tiles, card.dice, card.sides, card.rules, card.goal)
    )


@dataclass
class TakingDown:
    desk: Desk

    def on_take_game_down(self, press: Press) -> None:
        """Or put it back. It goes by the pupil, so that rewording it meanwhile does not save it."""
        desk, down, place = self.desk, press.flag("down"), press.number("step", 0, 999)
        group, pupil = desk.group(press), desk.pupil(press)
        with desk.store.database.transaction():
            work = Classwork.of(desk, group.id, press.choice("lesson", desk.pages.lessons))
            games = by_pupil(work, work.steps[place]) if place < len(work.steps) else {}
            if pupil.id not in games:
                raise ShutboxError("That game has gone.")
            for author, game in games.items():
                if id_of(game) == id_of(games[pupil.id]):
                    _mark_down(work, work.steps[place], author, down)


def _mark_down(work: Classwork, step: TrackedStep, pupil: str, down: bool) -> None:
    mark = Mark(step.mark, work.everyone[pupil][step.mark] | {"down": down})
    change_for(work.store.journal(pupil), work.outline.activity, mark, work.saved(pupil))
