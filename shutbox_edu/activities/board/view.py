"""A sitting at the board, and the plain data that the page draws it from."""

from dataclasses import dataclass, field

from shutbox_edu.activities.board import words
from shutbox_edu.activities.board.setup import PERSON, AnyGame
from shutbox_edu.engine.journal import Json
from shutbox_edu.odds.chances import percent
from shutbox_edu.odds.hints import hint, outlook
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import full_box
from shutbox_edu.rules.turn import Turn

# Seconds before the computer's next step, by what is on show: time for a child to check its sum.
PACE = {"roll": 1.0, "pick": 1.4, "plan": 2.2, "handover": 2.8, "roll-off": 3.5}


@dataclass
class Helps:
    dots: bool = False
    real_dice: bool = False
    odds: bool = False
    goal: str = "shut"
    aloud: bool = False


@dataclass
class Moment:
    """What has gone on since the game last changed."""

    seen: bool = False  # The players have gone on from the roll-off, or from a turn's end.
    slips: int = 0
    slip: str = ""
    picked: int = 0  # What the tiles came to in the last slip.
    hints: int = 0
    plan: list[int] = field(default_factory=list)  # The move that the computer is showing.


@dataclass
class Scene:
    game: AnyGame
    seats: list[str]
    helps: Helps = field(default_factory=Helps)
    moment: Moment = field(default_factory=Moment)

    @property
    def phase(self) -> str:
        game = self.game
        if game.over:
            return "over"
        if not isinstance(game, Game) and not self.moment.seen:
            if game.state.ended:
                return "handover"
            if game.events and game.events[-1].kind == "roll-off":
                return "roll-off"
        return "pick" if game.faces else "roll"

    @property
    def seat(self) -> int:
        """Whose box is on show: a finished turn stays until the players go on."""
        if isinstance(self.game, Game):
            return 0
        return (self.game.state.seat - (self.phase == "handover")) % len(self.seats)

    @property
    def turn(self) -> Turn:
        if self.phase == "handover" and not isinstance(self.game, Game) and self.game.state.ended:
            return self.game.state.ended
        return self.game.state.turn

    @property
    def player(self) -> str:
        return "" if isinstance(self.game, Game) else self.game.players[self.seat]

    @property
    def mistypable(self) -> bool:
        """Whether the last thing done was a person's entering real dice."""
        events = self.game.events
        on_show = self.phase in ("pick", "handover", "over") and not self.computer
        return on_show and bool(events) and events[-1].kind == "real"

    @property
    def computer(self) -> bool:
        return self.seats[self.seat] != PERSON


def draw(scene: Scene) -> Json:
    game, turn, phase = scene.game, scene.turn, scene.phase
    raising = isinstance(game, Duel) and scene.seat == 0
    playing = phase in ("roll", "pick") and not scene.computer
    headline, detail, lit = _message(scene)
    return {
        "game": game.kind,
        "phase": phase,
        "moves": len(game.events),
        "size": game.options.tiles,
        "open": sorted(full_box(game.options.tiles) - turn.left if raising else turn.left),
        "choosable": sorted(turn.left) if playing and phase == "pick" else [],
        "raising": raising,
        "faces": list(turn.faces),
        "rolled": words.rolled(scene.player, turn.faces) if turn.faces else "",
        "diceCount": game.options.dice,
        "diceAllowed": list(turn.dice_allowed) if playing and phase == "roll" else [],
        "headline": headline,
        "detail": detail,
        "slip": scene.moment.slips if scene.moment.slip else 0,
        "compare": _compare(scene),
        "lit": lit,
        "plan": scene.moment.plan,
        "celebrate": not turn.left or (game.over and not isinstance(game, Game)),
        "canUndo": scene.mistypable
        or (isinstance(game, Game) and game.state.before is not None and not game.over),
        "canHint": playing and (phase == "pick" or len(turn.dice_allowed) > 1),
        "next": "" if isinstance(game, Game) else game.player,
        "auto": _auto(scene),
        "odds": _odds(scene) if scene.helps.odds else None,
        "helps": vars(scene.helps).copy(),
        **({} if isinstance(game, Game) else _players(scene, game)),
    }


def _message(scene: Scene) -> tuple[str, str, list[int]]:
    """A headline, a line under it, and tiles to light up."""
    game, moment, phase = scene.game, scene.moment, scene.phase
    if isinstance(game, Game):
        if game.over:
            return *words.ending(game), []
    elif game.over:
        return *words.victory(game), []
    elif phase == "handover":
        return *words.handover(game, scene.player, scene.turn), []
    elif phase == "roll-off":
        return f"{game.player} rolled highest, and starts.", "", []
    if moment.plan:
        return words.the_sum(tuple(moment.plan)), f"{scene.player} has chosen.", []
    if moment.slip:
        return "Try again.", moment.slip, []
    if moment.hints:
        steps = hint(game, goal=scene.helps.goal).steps
        step = steps[min(moment.hints, len(steps)) - 1]
        return "", step.words, list(step.tiles)
    if phase == "pick":
        dice = "dice" if len(game.faces) > 1 else "die"
        if scene.computer:
            return f"{scene.player} is thinking…", "", []
        prompt = f"Pick tiles that add up to the {dice}."
        return (f"{scene.player}'s turn.", prompt, []) if scene.player else (prompt, "", [])
    prompt = "Roll the dice." if game.options.dice == 2 else "Roll the die."
    if scene.computer:
        prompt = f"{scene.player} is rolling…"
    elif len(scene.turn.dice_allowed) > 1:
        prompt = "Roll two dice, or just one."
    last = game.events[-1] if game.events else None
    if last and last.kind == "move" and not moment.seen:
        return f"{words.the_sum(last.numbers)} ✓", prompt, []
    return (f"{scene.player}'s turn.", prompt, []) if scene.player else (prompt, "", [])


def _compare(scene: Scene) -> Json | None:
    """Dots to count, once the exact sum has been given. Far too many would fill the felt."""
    moment = scene.moment
    if not moment.slip or moment.slips < 2 or moment.picked > 20:
        return None
    return {"rolled": sum(scene.turn.faces), "picked": moment.picked}


def _auto(scene: Scene) -> float | None:
    """The computer plays by itself, but never hurries a person on from their own result."""
    if not scene.computer or scene.phase == "over":
        return None
    return PACE["plan" if scene.moment.plan else scene.phase]


def _odds(scene: Scene) -> list[Json]:
    chances = outlook(scene.game, goal="shut") if scene.phase in ("roll", "pick") else None
    goal = "Finish this turn" if isinstance(scene.game, Duel) else "Shut the box"
    rows = {goal: chances and chances.to_shut, "Stuck next roll": chances and chances.stuck_next}
    return [
        {
            "label": label,
            "share": float(chance or 0),
            "text": "–" if chance is None else percent(chance),
        }
        for label, chance in rows.items()
    ]


def _players(scene: Scene, game: Duel | Match) -> Json:
    active = game.players.index(game.winner) if game.winner else scene.seat
    players = [
        {"name": name, "active": seat == active, "computer": scene.seats[seat] != PERSON}
        for seat, name in enumerate(game.players)
    ]
    if isinstance(game, Duel):
        return {"players": players}
    state = game.state
    for seat, player in enumerate(players):
        player["score"] = state.totals[seat]
        player["rounds"] = [scores.get(seat) for scores in state.rounds]
        player["counters"] = state.counters[seat]
        player["rollOff"] = [list(throws[seat]) for throws in state.roll_off if seat in throws]
    return {"players": players, "target": state.target, "pool": game.pool if state.stake else None}
