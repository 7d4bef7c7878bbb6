"""What the board says."""

from shutbox_edu.activities.board.scene import Scene
from shutbox_edu.activities.board.setup import AnyGame
from shutbox_edu.language import listed
from shutbox_edu.odds.hints import hint
from shutbox_edu.odds.possible import can_shut, playable_dice
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import counted
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import Move, as_sum
from shutbox_edu.rules.turn import Turn

MOST_NAMED = 3  # More names than this would fill the felt.


def message(scene: Scene) -> tuple[str, str, Move]:
    """A headline, a line under it, and tiles to light up."""
    game, moment, phase = scene.game, scene.moment, scene.phase
    if isinstance(game, Game):
        if game.over:
            return *ending(game), ()
    elif game.over:
        return *victory(game), ()
    elif phase == "handover":
        return *handover(game, scene.player, scene.turn), ()
    elif phase == "roll-off":
        return f"{game.player} rolled highest, and starts.", "", ()
    if moment.plan:
        return the_sum(tuple(moment.plan)), f"{scene.player} has chosen.", ()
    if moment.slip:
        return "Try again.", moment.slip, ()
    if moment.hints:
        clue = hint(game, goal=scene.helps.goal).steps[: moment.hints][-1]
        return "", clue.words, clue.tiles
    if phase == "pick":
        dice = "dice" if len(game.faces) > 1 else "die"
        if scene.computer:
            return f"{scene.player} is thinking…", "", ()
        tiles = "shut tiles" if isinstance(game, Duel) and scene.seat == 0 else "tiles"
        prompt = f"Pick {tiles} that add up to the {dice}."
        return (f"{scene.player}'s turn.", prompt, ()) if scene.player else (prompt, "", ())
    if moment.withdrawn:
        return f"Taken back: {listed(moment.withdrawn)}.", "Tap Roll to enter your dice again.", ()
    prompt = _roll_prompt(scene)
    last = game.events[-1] if game.events else None
    if last and last.kind == "move" and not moment.seen:
        return f"{the_sum(last.numbers)} ✓", prompt, ()
    if _hopeless(scene):
        warning = "This box can never be shut. Play for a high score."
        return f"{scene.player}'s turn." if scene.player else prompt, warning, ()
    return (f"{scene.player}'s turn.", prompt, ()) if scene.player else (prompt, "", ())


def _roll_prompt(scene: Scene) -> str:
    turn = scene.turn
    if scene.computer:
        return f"{scene.player} is rolling…"
    playable = playable_dice(turn.options, turn.left)
    if not playable:
        return "No roll can help now. Roll to end the turn."
    if len(playable) > 1:
        return "Roll two dice, or just one."
    if playable[0] != turn.options.dice:
        return "Two dice make too much. Roll one die."
    return "Roll the dice." if turn.options.dice == 2 else "Roll the die."


def _hopeless(scene: Scene) -> bool:
    """A turn at a box is starting, and no luck could shut it."""
    if isinstance(scene.game, Duel) or scene.computer:
        return False
    starting = isinstance(scene.game, Match) or not scene.game.events
    return starting and not can_shut(scene.turn.options, scene.turn.left)


def the_sum(move: Move) -> str:
    return f"{as_sum(move)} = {sum(move)}" if len(move) > 1 else f"Tile {move[0]}"


def ending(game: Game) -> tuple[str, str]:
    """Most games are lost, so end on what the child did."""
    kinds = [event.kind for event in game.events]
    sums = counted(kinds.count("move") - kinds.count("undo"), "sum")
    tiles = counted(len(game.to_dict()["options"]["open_tiles"]) - len(game.open_tiles), "tile")
    if game.won:
        return "You shut the box!", f"You made {sums} and scored {game.score}."
    if "move" not in kinds:
        return _no_move(game.state.turn), "That was unlucky. Have another go."
    return f"You shut {tiles} and made {sums}!", f"{_no_move(game.state.turn)} Score: {game.score}."


def handover(game: Duel | Match, player: str, turn: Turn) -> tuple[str, str]:
    if isinstance(game, Duel):
        total = sum(turn.faces)
        if game.state.seat:
            return f"No shut tiles make {total}.", f"Now {game.player} shuts tiles."
        return f"No open tiles make {total}.", f"Now {game.player} raises tiles."
    headline = _no_move(turn) if turn.left else f"{player} shut the box!"
    return headline, " ".join([f"{player} scores {turn.score}.", *_pool(game)])


def victory(game: Duel | Match) -> tuple[str, str]:
    if isinstance(game, Duel):
        detail = f"Every tile is {'down' if game.state.seat else 'up'}."
    else:
        points = counted(max(game.scores.values()), "point")
        detail = " ".join([f"{points} in {counted(len(game.rounds), 'round')}.", *_pool(game)])
    return f"{game.winner} wins!", detail


def _pool(match: Match) -> list[str]:
    """A sentence for each thing that the turn just ended did to the pool."""
    if not match.state.stake:
        return []
    payout, said = match.state.payout, []
    takers = [match.players[seat] for seat in sorted(payout.takers)]
    share = counted(payout.share, "counter")
    if len(takers) > MOST_NAMED:
        said.append(f"{len(takers)} players share the pool: {share} each.")
    elif len(takers) > 1:
        said.append(f"{listed(takers)} share the pool: {share} each.")
    elif takers:
        said.append(f"{takers[0]} wins the pool: {share}.")
    if payout.returned:
        said.append("This round's counters go back.")
    if payout.rest:
        said.append(f"{match.winner} takes the {counted(payout.rest, 'counter')} left over.")
    return said


def loss(game: AnyGame) -> str:
    """What starting again would cost."""
    if isinstance(game, Match):
        return "This match is not finished. Everyone's scores will be lost."
    return "This game is not finished. It will be lost."


def rolled(player: str, faces: tuple[int, ...]) -> str:
    return f"{player or 'You'} rolled {listed(faces)}."


def _no_move(turn: Turn) -> str:
    return f"No tiles make {sum(turn.faces)}."
