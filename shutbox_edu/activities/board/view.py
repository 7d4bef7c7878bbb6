"""What the board's page is told."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypedDict

from shutbox_edu.activities.board import words
from shutbox_edu.activities.board.scene import Helps, Phase, Scene
from shutbox_edu.activities.board.seats import PERSON, shown_name
from shutbox_edu.activities.board.settings import Form, form
from shutbox_edu.language import phrase
from shutbox_edu.odds.chances import percent
from shutbox_edu.odds.hints import outlook
from shutbox_edu.odds.opponent import choose_dice
from shutbox_edu.odds.positions import Odds
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import Move, full_box

# Seconds before the computer's next step, by what is on show: time for a child to check its sum.
PACE = {"roll": 1.0, "pick": 1.4, "plan": 2.2, "handover": 2.8, "roll-off": 3.5}
STUCK_NEXT = phrase("Stuck next roll")


@dataclass
class Gauge:
    label: str
    share: float = 0
    text: str = "–"


@dataclass
class Seated:
    name: str
    active: bool
    computer: bool
    own: bool  # Their sums are the ones being kept.
    score: int | None = None  # This and the rest are for a match.
    rounds: list[int | None] = field(default_factory=list)
    counters: int = 0
    rollOff: list[Faces] = field(default_factory=list)


class Compared(TypedDict):
    rolled: int
    picked: int


class BoardView(TypedDict):
    game: str
    phase: Phase
    moves: int
    size: int
    open: list[int]
    choosable: list[int]
    raising: bool
    faces: Faces
    rolled: str
    diceCount: int
    diceAllowed: tuple[int, ...]  # Roll throws the first.
    oneDie: bool  # Whether one die is the players' to choose.
    headline: str
    detail: str
    slip: int
    compare: Compared | None
    lit: Move
    plan: list[int]
    celebrate: bool
    canUndo: bool
    canHint: bool
    next: str
    auto: float | None
    odds: list[Gauge] | None
    helps: Helps
    players: list[Seated]
    target: int | None
    pool: int | None
    form: Form
    loses: str | None  # What a new game would cost.


def draw(scene: Scene, own_name: str) -> BoardView:
    game, turn, phase = scene.game, scene.turn, scene.phase
    playing = phase in ("roll", "pick") and not scene.computer
    rolling = playing and phase == "roll"
    own_seat = scene.own_seat(own_name)
    headline, detail, lit = words.message(scene)
    return {
        "game": game.kind,
        "phase": phase,
        "moves": len(game.events),
        "size": game.options.tiles,
        "open": sorted(full_box(game.options.tiles) - turn.left if turn.raising else turn.left),
        "choosable": sorted(turn.left) if playing and phase == "pick" else [],
        "raising": turn.raising,
        "faces": turn.faces,
        "rolled": words.rolled(scene.player, turn.faces) if turn.faces else "",
        "diceCount": scene.dice_offered[0],
        "diceAllowed": scene.dice_offered if rolling else (),
        "oneDie": rolling and len(turn.dice_allowed) > 1,
        "headline": headline,
        "detail": detail,
        "slip": scene.moment.slips if scene.moment.wrong_tiles else 0,
        "compare": _compare(scene),
        "lit": lit,
        "plan": scene.moment.plan,
        "celebrate": not turn.left or (game.over and not isinstance(game, Game)),
        "canUndo": scene.mistypable is not None or scene.undoable_move,
        "canHint": playing and (phase == "pick" or len(turn.dice_allowed) > 1),
        "next": "" if isinstance(game, Game) else shown_name(game.player),
        "auto": _auto(scene),
        "odds": _odds(scene) if scene.helps.odds else None,
        "helps": scene.helps,
        "players": [] if isinstance(game, Game) else _players(scene, game, own_seat),
        "target": game.state.target if isinstance(game, Match) else None,
        "pool": game.pool if isinstance(game, Match) and game.state.stake else None,
        "form": form(game, scene.seats, own_name, own_seat),
        "loses": words.loss(game) if scene.under_way else None,
    }


def _compare(scene: Scene) -> Compared | None:
    """Dots to count, once the exact sum has been given. Far too many would fill the felt."""
    picked = sum(scene.moment.wrong_tiles)
    if scene.moment.slips < 2 or not 0 < picked <= 20:
        return None
    return {"rolled": sum(scene.turn.faces), "picked": picked}


def _auto(scene: Scene) -> float | None:
    """The computer plays by itself, but never hurries a person on from their own result."""
    if not scene.computer or scene.phase == "over":
        return None
    return PACE["plan" if scene.moment.plan else scene.phase]


def _odds(scene: Scene) -> list[Gauge]:
    """The next roll is the one that Roll, or the computer, would throw."""
    game, turn = scene.game, scene.turn
    aim = phrase("Win this turn") if isinstance(game, Duel) else phrase("Shut the box")
    if scene.phase not in ("roll", "pick"):
        return [Gauge(aim), Gauge(STUCK_NEXT)]
    to_shut = _gauge(aim, outlook(game).to_shut)
    if scene.phase == "pick":
        return [to_shut, Gauge(STUCK_NEXT)]
    stuck = {throw.dice: throw.chance_stuck for throw in Odds(turn.options, turn.left).throws()}
    dice = (choose_dice(game, scene.seats[scene.seat]),) if scene.computer else scene.dice_offered
    gauges = [to_shut, _gauge(STUCK_NEXT, stuck[dice[0]])]
    if len(dice) > 1:
        gauges.append(_gauge(phrase("Stuck, one die"), stuck[1]))
    return gauges


def _gauge(label: str, chance: Fraction) -> Gauge:
    return Gauge(label, float(chance), percent(chance))


def _players(scene: Scene, game: Duel | Match, own_seat: int | None) -> list[Seated]:
    active = game.players.index(game.winner) if game.winner else scene.seat
    players = []
    for seat, name in enumerate(game.players):
        computer = scene.seats[seat] != PERSON
        player = Seated(shown_name(name), seat == active, computer, seat == own_seat)
        players.append(player)
        if isinstance(game, Match):
            state = game.state
            player.score, player.counters = state.totals[seat], state.counters[seat]
            player.rounds = [scores.get(seat) for scores in state.rounds]
            player.rollOff = [throws[seat] for throws in state.roll_off if seat in throws]
    return players
