"""What the board's page is told."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypedDict

from shutbox_edu.activities.board import chalkboard, words
from shutbox_edu.activities.board.scene import Helps, Phase, Scene
from shutbox_edu.activities.board.seats import PERSON, Sitter
from shutbox_edu.activities.board.settings import Form
from shutbox_edu.language import phrase, plural, sentences
from shutbox_edu.odds.chances import percent
from shutbox_edu.odds.hints import outlook
from shutbox_edu.odds.opponent import choose_dice
from shutbox_edu.odds.positions import Odds
from shutbox_edu.rules.dice import Faces
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import Move, full_box
from shutbox_edu.sums.facts import DOTTED_LEVELS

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
    picture: str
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


@dataclass
class Aim:
    """What a match is played for."""

    title: str
    rule: str  # As a whole sentence, over the scoreboard.
    target: int | None
    pool: int | None


class PlayView(TypedDict):
    """The game in play, wherever it was started."""

    game: str
    mine: bool  # Whoever has the box is at this device.
    dots: bool
    chalk: chalkboard.Chalked | None
    spoken: str
    phase: Phase
    moves: int
    size: int
    open: list[int]
    choosable: list[int]
    raising: bool
    faces: Faces
    rolled: str
    diceCount: int
    sides: int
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
    working: float | None  # The share of a long solve that is done. The page asks for more.
    odds: list[Gauge] | None
    helps: Helps
    players: list[Seated]
    aim: Aim | None


class BoardView(PlayView):
    form: Form
    loses: str | None  # What a new game would cost.


def draw(
    scene: Scene,
    sitters: Sequence[Sitter],
    mine: bool,
    level: int | None = None,
    working: float | None = None,
) -> PlayView:
    """`level` is that of whoever has the box, if the board is to suit itself to it.

    While it is `working`, nothing is drawn that needs the odds.
    """
    game, turn, phase = scene.game, scene.turn, scene.phase
    playing, scoring = phase in ("roll", "pick") and mine, phase in ("add-up", "score")
    rolling = playing and phase == "roll"
    names, player = [each.name for each in sitters], sitters[scene.seat].name
    headline, detail, lit = words.message(scene, names, player, mine, working is None)
    chalk, slipped = _chalk(scene, mine, level), scene.moment.wrong_number is not None
    return {
        "game": game.kind,
        "mine": mine,
        "dots": scene.helps.dots or level in DOTTED_LEVELS,
        "chalk": chalk,
        "spoken": chalkboard.spoken(chalk, headline) if chalk else sentences(headline, detail),
        "phase": phase,
        "moves": len(game.events),
        "size": game.options.tiles,
        "open": sorted(full_box(game.options.tiles) - turn.left if turn.raising else turn.left),
        "choosable": sorted(turn.left) if playing and phase == "pick" else [],
        "raising": turn.raising,
        "faces": turn.faces,
        "rolled": words.rolled(player, turn.faces) if turn.faces else "",
        "diceCount": scene.dice_offered[0],
        "sides": game.options.sides,
        "diceAllowed": scene.dice_offered if rolling else (),
        "oneDie": rolling and len(turn.dice_allowed) > 1,
        "headline": headline,
        "detail": detail,
        "slip": scene.moment.slips if mine and (scene.moment.wrong_tiles or slipped) else 0,
        "compare": _compare(scene) if mine else None,
        "lit": lit,
        "plan": scene.moment.plan or ([] if mine else scene.moment.picked),
        "celebrate": not chalk
        and (not turn.left or (phase == "over" and not isinstance(game, Game))),
        "canUndo": scene.mistypable is not None or scene.undoable_move,
        "canHint": (playing and (phase == "pick" or len(turn.dice_allowed) > 1))
        or (mine and chalk is not None and not chalk.help),
        "next": "" if isinstance(game, Game) else names[game.state.seat],
        "auto": _auto(scene) if working is None else None,
        "working": working,
        "odds": _odds(scene, working is None) if scene.helps.odds else None,
        "helps": scene.helps,
        "players": [] if isinstance(game, Game) else _players(scene, game, sitters, scoring),
        "aim": _aim(game, scene.turn is not game.state.turn) if isinstance(game, Match) else None,
    }


def _chalk(scene: Scene, mine: bool, level: int | None) -> chalkboard.Chalked | None:
    """Those who watch see the sum, but not a slip or its help."""
    if scene.phase != "score" or not isinstance(scene.game, Match):
        return None
    moment, done = scene.moment, scene.moment.chalked or 0
    asked, slipped = scene.sums[done], moment.wrong_number is not None
    helped = mine and (slipped or moment.hints > 0 or chalkboard.is_beyond(asked, level))
    tiles = scene.game.state.counted(scene.turn)
    return chalkboard.chalked(tiles, scene.sums, done, helped)


def _aim(match: Match, between_turns: bool) -> Aim:
    state = match.state
    pool, length = state.pool if state.stake else None, state.length or 0
    if state.target:
        title = phrase("First to {target}", target=state.target)
        return Aim(
            title, phrase("First to {target} wins.", target=state.target), state.target, pool
        )
    number = len(state.rounds) - (between_turns and not state.rounds[-1])
    title = phrase("Round {number} of {rounds}", number=number, rounds=max(length, number))
    if state.golf:
        rule = plural(
            "Open tiles score. The lowest total after {count} round wins.",
            "Open tiles score. The lowest total after {count} rounds wins.",
            length,
        )
        return Aim(phrase("Golf: {round}", round=title), rule, None, pool)
    rule = plural(
        "The highest total after {count} round wins.",
        "The highest total after {count} rounds wins.",
        length,
    )
    return Aim(title, rule, None, pool)


def _compare(scene: Scene) -> Compared | None:
    """Dots to count, once the exact sum has been given. Far too many would fill the felt."""
    picked, rolled = sum(scene.moment.wrong_tiles), sum(scene.turn.faces)
    if scene.moment.slips < 2 or not picked or max(picked, rolled) > 20:
        return None
    return {"rolled": rolled, "picked": picked}


def _auto(scene: Scene) -> float | None:
    """The computer plays by itself, but never hurries a person on from their own result."""
    if not scene.computer or scene.phase == "over":
        return None
    return PACE["plan" if scene.moment.plan else scene.phase]


def _odds(scene: Scene, solved: bool) -> list[Gauge]:
    """The next roll is the one that Roll, or the computer, would throw."""
    game, turn = scene.game, scene.turn
    aim = phrase("Win this turn") if isinstance(game, Duel) else phrase("Shut the box")
    if scene.phase not in ("roll", "pick") or not solved:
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


def _players(
    scene: Scene, game: Duel | Match, sitters: Sequence[Sitter], scoring: bool
) -> list[Seated]:
    """While a player is `scoring` their turn, it is left out of their total."""
    active = game.players.index(game.winner) if game.winner and not scoring else scene.seat
    players = []
    for seat, who in enumerate(sitters):
        computer = scene.seats[seat] != PERSON
        player = Seated(who.name, who.picture, seat == active, computer, who.child is not None)
        players.append(player)
        if isinstance(game, Match):
            state = game.state
            player.score, player.counters = state.totals[seat], state.counters[seat]
            player.rounds = [scores.get(seat) for scores in state.rounds]
            player.rollOff = [throws[seat] for throws in state.roll_off if seat in throws]
            if scoring and seat == active:
                last = max(n for n, scores in enumerate(state.rounds) if seat in scores)
                player.score, player.rounds[last] = player.score - state.rounds[last][seat], None
    return players
