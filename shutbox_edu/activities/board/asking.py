"""What the board is waiting for, so that the hand can show it."""

from shutbox_edu.activities.board.scene import Scene
from shutbox_edu.engine.demonstrations import Asking
from shutbox_edu.engine.examples import EXAMPLES
from shutbox_edu.rules.match import Match


def asking(scene: Scene, played: int) -> Asking | None:
    """`played` counts the presses that whoever has the box has made at any board.

    Rolling is their first, and shutting their second. Nothing that is saved says whether they have
    met the rarer kinds, so those count as new the first time in a game.
    """
    game, turn, moment = scene.game, scene.turn, scene.moment
    numbers = [sum(turn.faces)]
    if scene.phase == "roll" and scene.helps.real_dice:
        kind, first = "real-dice", all(event.kind != "real" for event in game.events)
    elif scene.phase == "roll":
        kind, first = "roll", played == 0
    elif scene.phase == "pick" and turn.raising:
        kind, first = "raise", len(turn.left) == game.options.tiles
    elif scene.phase == "pick":
        kind, first = "shut", played <= 1
    elif scene.phase == "score" and isinstance(game, Match):
        numbers = [*scene.sums[moment.chalked or 0]]
        kind, first = "add", not moment.chalked and not any(game.state.rounds[1:])
    else:
        return None
    untried = not (moment.slips or moment.hints)
    return Asking(EXAMPLES[kind], numbers, (len(game.events), moment.chalked), first and untried)
