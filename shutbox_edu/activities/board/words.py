"""What the board says."""

from shutbox_edu.activities.board.scene import Scene
from shutbox_edu.odds.hints import hint
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.errors import counted, listed
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import Move, as_sum
from shutbox_edu.rules.turn import Turn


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
        prompt = f"Pick tiles that add up to the {dice}."
        return (f"{scene.player}'s turn.", prompt, ()) if scene.player else (prompt, "", ())
    prompt = "Roll the dice." if game.options.dice == 2 else "Roll the die."
    if scene.computer:
        prompt = f"{scene.player} is rolling…"
    elif len(scene.turn.dice_allowed) > 1:
        prompt = "Roll two dice, or just one."
    last = game.events[-1] if game.events else None
    if last and last.kind == "move" and not moment.seen:
        return f"{the_sum(last.numbers)} ✓", prompt, ()
    return (f"{scene.player}'s turn.", prompt, ()) if scene.player else (prompt, "", ())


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
        if game.state.seat:
            return _no_move(turn), f"Now {game.player} shuts tiles."
        return _no_move(turn), f"Now {game.player} raises tiles."
    headline = _no_move(turn) if turn.left else f"{player} shut the box!"
    return headline, f"{player} scores {turn.score}."


def victory(game: Duel | Match) -> tuple[str, str]:
    if isinstance(game, Duel):
        detail = f"Every tile is {'down' if game.state.seat else 'up'}."
    else:
        points = counted(max(game.scores.values()), "point")
        detail = f"{points} in {counted(len(game.rounds), 'round')}."
    return f"{game.winner} wins!", detail


def rolled(player: str, faces: tuple[int, ...]) -> str:
    return f"{player or 'You'} rolled {listed(faces)}."


def _no_move(turn: Turn) -> str:
    return f"No tiles make {sum(turn.faces)}."
