"""The board's settings: what its form shows, and the game that the form asks for."""

from shutbox_edu.engine.journal import Json
from shutbox_edu.engine.press import Press
from shutbox_edu.odds.opponent import STRENGTHS
from shutbox_edu.rules.duel import Duel
from shutbox_edu.rules.game import Game
from shutbox_edu.rules.match import HIGHEST_STAKE, HIGHEST_TARGET, Match
from shutbox_edu.rules.names import MOST_PLAYERS
from shutbox_edu.rules.options import ONE_DIE_RULES
from shutbox_edu.rules.tiles import MOST_TILES

AnyGame = Game | Duel | Match

GAMES: dict[str, type[AnyGame]] = {game.kind: game for game in (Game, Duel, Match)}
PERSON = "person"


def form(game: AnyGame, seats: list[str], own_name: str) -> Json:
    """The form, filled in to describe this game."""
    options = game.to_dict()["options"]
    names = options.get("players") or [own_name or "Red", "Gold" if own_name == "Blue" else "Blue"]
    return {
        "game": game.kind,
        "tiles": game.options.tiles,
        "dice": game.options.dice,
        "rule": options.get("one_die", "last-tile"),
        "players": [
            {"name": name, "seat": seat}
            for name, seat in zip(names, [*seats, PERSON], strict=False)
        ],
        "target": options.get("target", 200),
        "starter": names.index(options["first"]) if options.get("first") else None,
        "stake": options.get("stake", 0),
        "equalTurns": options.get("equal_turns", False),
        "rules": {name: rule.when for name, rule in ONE_DIE_RULES.items()},
        "strengths": list(STRENGTHS),
        "mostPlayers": MOST_PLAYERS,
    }


def new_game(press: Press) -> tuple[AnyGame, list[str]]:
    """The game that a filled-in form asks for, and who sits in each seat."""
    kind, tiles = press.choice("game", GAMES), press.number("tiles", 4, MOST_TILES)
    rule, dice = press.choice("rule", ONE_DIE_RULES), press.number("dice", 1, 2)
    if kind == Game.kind:
        return Game(tiles, rule, dice), [PERSON]
    players = press.parts("players", MOST_PLAYERS)
    names = [player.text("name") for player in players]
    seats = [player.choice("seat", (PERSON, *STRENGTHS)) for player in players]
    if kind == Duel.kind:
        return Duel(names, tiles), seats
    first = names[press.number("starter", 0, len(names) - 1)] if press.has("starter") else None
    target, stake = (
        press.number("target", 1, HIGHEST_TARGET),
        press.number("stake", 0, HIGHEST_STAKE),
    )
    return Match(names, target, first, stake, press.flag("equalTurns"), tiles, rule, dice), seats


def rematch(game: AnyGame) -> AnyGame:
    """The same game again, with new dice."""
    return type(game)(**game.to_dict()["options"] | {"seed": None})
