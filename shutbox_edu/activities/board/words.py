"""What the board says."""

from collections.abc import Sequence

from shutbox_edu.activities.board import chalkboard
from shutbox_edu.activities.board.rules_form import AnyGame
from shutbox_edu.activities.board.scene import Scene
from shutbox_edu.language import listed, phrase, plural, sentences
from shutbox_edu.odds.hints import hint
from shutbox_edu.odds.possible import can_shut, playable_dice
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import Match
from shutbox_edu.rules.tiles import Move, as_sum
from shutbox_edu.rules.turn import Turn
from shutbox_edu.sums.tile_marking import Pick

MOST_NAMED = 3  # More names than this would fill the felt.


def message(
    scene: Scene, names: Sequence[str], player: str, mine: bool, solved: bool = True
) -> tuple[str, str, Move]:
    """A headline, a line under it, and tiles to light up.

    `names` are by seat. The `player` has the box, and unless it is `mine` is being watched.
    """
    game, moment, phase = scene.game, scene.moment, scene.phase
    if phase == "score":
        asked = scene.sums[moment.chalked or 0]
        return chalkboard.words(asked, moment.wrong_number if mine else None), "", ()
    if phase == "add-up":
        return _turn_over(player, scene.turn), phrase("{name} adds up the score.", name=player), ()
    if isinstance(game, Game):
        if game.over:
            return *ending(game), ()
    elif game.over:
        return *victory(game, names), ()
    elif phase == "handover":
        return *handover(game, names, player, scene.turn), ()
    elif phase == "roll-off":
        return phrase("{name} rolled highest, and starts.", name=player), "", ()
    if moment.plan:
        return the_sum(tuple(moment.plan)), phrase("{name} has chosen.", name=player), ()
    if moment.wrong_tiles and mine:
        pick = Pick(tuple(moment.wrong_tiles), sum(game.faces), moment.slips == 1, [])
        return phrase("Try again."), pick.slip(), ()
    if moment.hints and mine and solved:
        clue = hint(game, goal=scene.helps.goal).steps[: moment.hints][-1]
        return "", clue.words, clue.tiles
    return *(_picking if phase == "pick" else _rolling)(scene, player, mine), ()


def _picking(scene: Scene, player: str, mine: bool) -> tuple[str, str]:
    if not mine:
        return phrase("{name} is thinking…", name=player), ""
    if scene.turn.raising:
        prompt = phrase("Pick shut tiles that add up to the dice.")
    elif len(scene.turn.faces) > 1:
        prompt = phrase("Pick tiles that add up to the dice.")
    else:
        prompt = phrase("Pick tiles that add up to the die.")
    return _addressed(player, prompt)


def _rolling(scene: Scene, player: str, mine: bool) -> tuple[str, str]:
    moment, events = scene.moment, scene.game.events
    prompt = _roll_prompt(scene.turn) if mine else phrase("{name} is rolling…", name=player)
    if moment.withdrawn and mine:
        taken_back = phrase("Taken back: {faces}.", faces=listed(moment.withdrawn))
        return taken_back, phrase("Tap Roll to enter your dice again.")
    if events and events[-1].kind == "move" and not moment.seen:
        if mine:
            prompt = sentences(*_addressed(player, prompt))
        return well_made(events[-1].numbers), prompt
    headline, detail = _addressed(player, prompt)
    if mine and _hopeless(scene):
        detail = phrase("This box can never be shut. Play for a high score.")
    return headline, detail


def _addressed(player: str, prompt: str) -> tuple[str, str]:
    """Where there are players, a prompt goes under the name of whoever is to play."""
    return (phrase("{name}'s turn.", name=player), prompt) if player else (prompt, "")


def _roll_prompt(turn: Turn) -> str:
    playable = playable_dice(turn.options, turn.left)
    if not playable:
        return phrase("No roll can help now. Roll to end the turn.")
    two = turn.options.dice == 2
    if len(playable) > 1 and two:
        return phrase("Roll two dice, or just one.")
    if len(playable) > 1:
        return phrase("Roll three dice, or just one.")
    if playable[0] != turn.options.dice and two:
        return phrase("Two dice make too much. Roll one die.")
    if playable[0] != turn.options.dice:
        return phrase("Three dice make too much. Roll one die.")
    return phrase("Roll the dice.") if turn.options.dice > 1 else phrase("Roll the die.")


def _hopeless(scene: Scene) -> bool:
    """A turn at a box is starting, and no luck could shut it."""
    if isinstance(scene.game, Duel):
        return False
    starting = isinstance(scene.game, Match) or not scene.game.events
    return starting and not can_shut(scene.turn.options, scene.turn.left)


def well_made(move: Move) -> str:
    return phrase("{sum} ✓", sum=the_sum(move))


def the_sum(move: Move) -> str:
    if len(move) == 1:
        return phrase("Tile {number}", number=move[0])
    written = f"{as_sum(move)} = {sum(move)}"
    # Translators: leave this as it is. In a slot, a sum keeps its order on a right-to-left page.
    return phrase("{sum}", sum=written)


def ending(game: Game) -> tuple[str, str]:
    """Most games are lost, so end on what the child did."""
    kinds = [event.kind for event in game.events]
    sums = kinds.count("move") - kinds.count("undo")
    if game.won:
        return phrase("You shut the box!"), plural(
            "You made {count} sum and scored {score}.",
            "You made {count} sums and scored {score}.",
            sums,
            score=game.score,
        )
    stuck = _no_move(game.state.turn)
    if "move" not in kinds:
        return stuck, phrase("That was unlucky. Have another go.")
    shut = len(game.to_dict()["options"]["open_tiles"]) - len(game.open_tiles)
    made = plural("{count} sum", "{count} sums", sums)
    # Translators: {sums} is "1 sum" or "3 sums".
    did = plural(
        "You shut {count} tile and made {sums}!",
        "You shut {count} tiles and made {sums}!",
        shut,
        sums=made,
    )
    return did, sentences(stuck, phrase("Score: {score}.", score=game.score))


def handover(game: Duel | Match, names: Sequence[str], player: str, turn: Turn) -> tuple[str, str]:
    if isinstance(game, Duel):
        total, name = sum(turn.faces), names[game.state.seat]
        if turn.raising:
            stuck = phrase("No shut tiles make {total}.", total=total)
            return stuck, phrase("Now {name} shuts tiles.", name=name)
        stuck = phrase("No open tiles make {total}.", total=total)
        return stuck, phrase("Now {name} raises tiles.", name=name)
    scores = phrase("{name} scores {score}.", name=player, score=sum(game.state.counted(turn)))
    return _turn_over(player, turn), sentences(scores, *_pool(game, names))


def _turn_over(player: str, turn: Turn) -> str:
    return _no_move(turn) if turn.left else phrase("{name} shut the box!", name=player)


def _winner(game: Duel | Match, names: Sequence[str]) -> str:
    return names[game.players.index(game.winner or "")]


def victory(game: Duel | Match, names: Sequence[str]) -> tuple[str, str]:
    wins = phrase("{name} wins!", name=_winner(game, names))
    if isinstance(game, Duel):
        raised = game.state.turn.raising
        return wins, phrase("Every tile is up.") if raised else phrase("Every tile is down.")
    points = plural("{count} point", "{count} points", game.scores[game.winner or ""])
    # Translators: {points} is "1 point" or "200 points".
    scored = plural(
        "{points} in {count} round.", "{points} in {count} rounds.", len(game.rounds), points=points
    )
    return wins, sentences(scored, *_pool(game, names))


def _pool(match: Match, names: Sequence[str]) -> list[str]:
    """A sentence for each thing that the turn just ended did to the pool."""
    if not match.state.stake:
        return []
    payout, said = match.state.payout, []
    if takers := [names[seat] for seat in sorted(payout.takers)]:
        said.append(_pool_taken(takers, payout.share))
    if payout.returned:
        said.append(phrase("This round's counters go back."))
    if payout.rest:
        said.append(
            plural(
                "{name} takes the {count} counter left over.",
                "{name} takes the {count} counters left over.",
                payout.rest,
                name=_winner(match, names),
            )
        )
    return said


def _pool_taken(takers: list[str], share: int) -> str:
    counters = plural("{count} counter", "{count} counters", share)
    if len(takers) == 1:
        # Translators: {counters} is "1 counter" or "4 counters", as in the next two.
        return phrase("{name} wins the pool: {counters}.", name=takers[0], counters=counters)
    if len(takers) <= MOST_NAMED:
        return phrase(
            "{names} share the pool: {counters} each.", names=listed(takers), counters=counters
        )
    return plural(
        "{count} player shares the pool: {counters} each.",
        "{count} players share the pool: {counters} each.",
        len(takers),
        counters=counters,
    )


def loss(game: AnyGame) -> str:
    """What starting again would cost."""
    if isinstance(game, Match):
        return phrase("This match is not finished. Everyone's scores will be lost.")
    return phrase("This game is not finished. It will be lost.")


def rolled(player: str, faces: tuple[int, ...]) -> str:
    if player:
        return phrase("{name} rolled {faces}.", name=player, faces=listed(faces))
    return phrase("You rolled {faces}.", faces=listed(faces))


def _no_move(turn: Turn) -> str:
    return phrase("No tiles make {total}.", total=sum(turn.faces))
