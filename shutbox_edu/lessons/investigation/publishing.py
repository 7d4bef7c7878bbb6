"""A pupil publishes an invented game with a reason, and plays those of their classmates."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from shutbox_edu.engine.press import UNCLEAR, Press
from shutbox_edu.language import phrase
from shutbox_edu.lessons.gallery import Gallery
from shutbox_edu.lessons.investigation import variants
from shutbox_edu.lessons.investigation.inventing import Invent
from shutbox_edu.lessons.investigation.playing import Playing, PlayState
from shutbox_edu.lessons.investigation.published import (
    LONGEST_REASON,
    MOST_PLAYS,
    GameCard,
    GameMark,
    as_one_line,
    card_of,
    game_marks,
    id_of,
)
from shutbox_edu.lessons.pencil_task import Task
from shutbox_edu.lessons.stage import Block, Button, Say, Stage
from shutbox_edu.lessons.step import Phase, Result, Step
from shutbox_edu.lessons.steps.writing import WritingBox, has_own_words
from shutbox_edu.rules.errors import ShutboxError, shown

MOST_PLAYED = 60  # Different games whose results are kept. The oldest are forgotten.
STARTERS = (phrase("I changed"), phrase("This is because"), phrase("I noticed that"))
# For a pupil who is alone: each game's code, its goal, and its reason.
COMPUTERS = {
    "4 2 4 total-6": (3, phrase("A small box needs only a few lucky rolls.")),
    "6 3 5 total-6": (4, phrase("Big totals shut several tiles at once.")),
    "5 1 12 never": (8, phrase("With one die, every total is as likely as another.")),
    "7 3 6 never": (
        11,
        phrase("Three dice cannot make 1 or 2, so those tiles need partners."),
    ),
}


@dataclass
class Games(Block):
    drawn_by = "games"
    cards: list[GameCard | None]  # None keeps the place of a game that has gone.
    action: str | None


class PublishState(PlayState):
    choice: str  # The code of the game that is being written about.
    draft: str
    mine: list[GameMark]  # What has been published: one game, or none yet.


@dataclass(eq=False, repr=False)
class Publish(Playing, Step[PublishState]):
    """Choose a game from an `Invent`, and say why. Classmates read that, and play the game."""

    source: Invent

    phase = Phase(phrase("Publish"), "people")
    kind = "game"

    def prepare(self) -> None:
        if not isinstance(self.source, Invent):
            raise ShutboxError(f"Publish takes an earlier Invent, not {shown(self.source)}.")
        self.classmates: list[GameMark] | None = None
        self._gallery = Gallery()

    def fresh(self) -> PublishState:
        return PublishState(
            scene="choose", game="", shut=[], faces=[], choice="", draft="", mine=[]
        )

    @property
    def done(self) -> bool:
        return self._mine is not None

    def at(self, *scenes: str) -> bool:
        """The chosen game may have left the list, if the pupil went back and tested many more."""
        lost = self.state["scene"] in ("write", "check") and not self._proposed
        return "choose" in scenes if lost else super().at(*scenes)

    @property
    def heading(self) -> str:
        if self.at("choose"):
            return self.words
        if self.at("write"):
            return phrase("Why do your rules give this chance?")
        if self.at("check"):
            return phrase("Is it ready to publish?")
        if self.at("play"):
            return variants.in_words(self.game)
        return phrase("The computer's games") if self.classmates is None else phrase("Our games")

    def gather(self, classmates: Callable[[], list[object] | None]) -> bool:
        if not self.at("gallery"):
            return False
        before, marks = self.classmates, classmates()
        self.classmates = None if marks is None else game_marks(marks)
        return self.classmates != before

    def result(self) -> GameMark | None:
        return self._mine

    def take_up(self, mark: Result) -> None:
        """It may be from another device, or the teacher may have taken it down."""
        if joined := game_marks([mark]):
            self.state["mine"] = joined
            if joined[0]["down"] and not self.at("play"):
                self.state["scene"] = "gallery"

    def simulated_result(self, random: Random, skill: float) -> GameMark:
        goal, chances = random.choice(self.source.goals), variants.small_games()
        ranked = sorted(chances, key=lambda game: abs(chances[game] * goal - 1))
        game = ranked[int(random.random() * (1 - skill) * 20)]
        reason = f"(Simulated) I tried {game.tiles} tiles, and then I changed the dice."
        return _mark(variants.code_of(game), goal, chances[game], reason)

    def paper(self) -> Task:
        return Task(phrase("Which rules came nearest to your goal? Say why they work."), lines=3)

    def on_choose(self, press: Press) -> None:
        self.expect("choose")
        games = {id_of(each): each["game"] for each in self._tested}
        card = press.choice("card", games) if press.has("card") else next(iter(games))
        self.state |= {"choice": games[card], "scene": "write"}

    def on_draft(self, press: Press) -> None:
        self.state["draft"] = press.text("text", LONGEST_REASON)

    def on_save(self, press: Press) -> None:
        self.expect("write")
        self.on_draft(press)
        if has_own_words(as_one_line(self.state["draft"]), STARTERS, self.language):
            self.state["scene"] = "check"
        else:
            self.said = Say(phrase("Add some words of your own, then press Save."))

    def on_aloud(self, _press: Press) -> None:
        self.expect("write")
        self.state |= {"draft": "", "scene": "check"}

    def on_publish(self, _press: Press) -> None:
        self.expect("check")
        if not (game := self._proposed) or self._is_down:
            raise ShutboxError(UNCLEAR)
        game["plays"] = self._mine["plays"] if self._mine else {}
        self.state |= {"mine": [game], "scene": "gallery"}
        self._gallery = Gallery()

    def on_change(self, _press: Press) -> None:
        """One scene back. What was published stays until something takes its place."""
        self.expect("write", "check", "gallery")
        if not self._is_down:
            self.state["scene"] = "write" if self.at("check") else "choose"

    def on_gallery(self, _press: Press) -> None:
        if self.done:
            self.state["scene"] = "gallery"
            self._gallery.close_gaps()

    def on_open(self, press: Press) -> None:
        self.expect("gallery")
        if game := self._on_show().get(press.text("card")):
            self.state["game"] = game["game"]
            self.begin()
        else:
            self.said = Say(phrase("That game has gone. Tap another."))

    def ended(self, won: bool) -> None:
        if mine := self._mine:
            plays = dict(mine["plays"])
            played, shut = plays.pop(self.state["game"], [0, 0])
            counted = played < MOST_PLAYS
            plays[self.state["game"]] = [played + counted, shut + (won and counted)]
            mine["plays"] = dict(list(plays.items())[-MOST_PLAYED:])
            self.state["mine"] = [mine]

    def draw(self) -> Stage:
        state, proposed = self.state, self._proposed
        gallery = Button(phrase("Games"), "grid", "gallery", main=False)
        change = Button(phrase("Change"), "undo", "change", main=False)
        if self.at("play"):
            stage = self.toy([Button(phrase("Again"), "again", "again"), gallery])
            if not (self.turn.over or self.turn.faces or state["shut"]):
                stage["buttons"] = [*stage["buttons"], gallery]
        elif self.at("gallery"):
            stage = self._browsing()
        elif proposed and self.at("write"):
            box, card = (
                WritingBox(state["draft"], False, STARTERS, LONGEST_REASON),
                card_of(proposed),
            )
            stage = {"blocks": [box], "buttons": [change], "who": self._readers}
            stage["recall"] = (card.rules, variants.percent(proposed["chance"]))
        elif proposed and self.at("check"):
            buttons = [change, Button(phrase("Publish"), "people", "publish")]
            stage = {"blocks": [Games([card_of(proposed)], None)], "buttons": buttons}
            stage["who"] = self._readers
        else:
            nearest = Button(phrase("Nearest to my goal"), "flag", "choose")
            stage = {"blocks": [Games([*map(card_of, self._tested)], "choose")]}
            stage["buttons"] = [gallery, nearest] if self.done else [nearest]
        moment = f"{self.at('play'):d} {len(state['shut'])}"
        return stage | Stage(endless=not self.at("gallery"), round=moment)

    @property
    def _mine(self) -> GameMark | None:
        return next(iter(game_marks(self.state["mine"])), None)

    @property
    def _is_down(self) -> bool:
        return bool(self._mine and self._mine["down"])

    @property
    def _tested(self) -> list[GameMark]:
        """The pupil's games, nearest to their goal first."""
        goal, tries = self.source.state["goal"], self.source.tried
        games = [_mark(each["game"], goal, Fraction(each["chance"])) for each in tries]
        return sorted(games, key=lambda each: abs(each["chance"] * goal - 1))

    @property
    def _proposed(self) -> GameMark | None:
        for each in self._tested:
            if each["game"] == self.state["choice"]:
                each["reason"] = as_one_line(self.state["draft"])
                return each
        return None

    @property
    def _readers(self) -> str:
        if self.standing.in_class:
            return phrase("Your class will read this, with no name. Your teacher sees whose it is.")
        if self.standing.hands_in:
            return phrase("Once you hand in, your teacher and your class can read this.")
        if self.standing.name:
            return phrase("A grown-up at home can read this.")
        return phrase("You are working alone, so no class will read this.")

    def _on_show(self) -> dict[str, GameMark]:
        others = self.classmates
        if others is None:
            others = [
                _mark(code, goal, variants.exact_chance(game), reason)
                for code, (goal, reason) in COMPUTERS.items()
                if (game := variants.game_of(code))
            ]
        games = [*others, *filter(None, [self._mine])]
        return {id_of(each): each for each in games if not each["down"]}

    def _browsing(self) -> Stage:
        games, mine, down = self._on_show(), self._mine, self._is_down
        own = id_of(mine) if mine else ""
        everyone = [*(self.classmates or []), *filter(None, [mine])]
        self._gallery.stock(games, own, ())
        cards = [
            card_of(games[each], everyone, "mine" if each == own else "") if each in games else None
            for each in self._gallery.places
            if each != own or not down
        ]
        if down:
            words = phrase("Your teacher has taken your game down. You can still play the others.")
        elif len(games) == 1:
            words = phrase("Your game is here. More will come.")
        else:
            words = phrase("Tap a game to play it.")
        change = Button(phrase("Change mine"), "pencil", "change", main=False, off=down)
        return {"blocks": [Games(cards, "open")], "buttons": [change], "say": Say(words)}


def _mark(game: str, goal: int, chance: Fraction, reason: str = "") -> GameMark:
    share = round(float(chance), 6)
    return GameMark(game=game, goal=goal, chance=share, reason=reason, down=False, plays={})
