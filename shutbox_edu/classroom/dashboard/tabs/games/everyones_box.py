"""Everyone's box: how a game begins, and what the wall shows of the class's boxes."""

from collections import Counter
from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot
from shutbox_edu.engine.press import Press
from shutbox_edu.language import phrase, plural
from shutbox_edu.lessons.notebooks.catalogue import TOGETHER
from shutbox_edu.records.people import new_id
from shutbox_edu.rules.tiles import Move
from shutbox_edu.together import own_box
from shutbox_edu.together.class_games import ClassRoll

TILES_EACH, HIGHEST_GOAL = 20, 600  # For each child who takes part: about a dozen rolls.
BOXES = {  # Tiles and dice. Any roll can be played on each of them when it is full.
    "6": (6, 1, "1 to 6, with one die"),
    "9": (9, 2, "1 to 9, with two dice"),
    "12": (12, 2, "1 to 12, with two dice"),
}


@dataclass
class Way:
    tiles: list[int | None]  # They are face down while anyone is still thinking.
    count: int


@dataclass
class ClassRollView:
    number: int
    dice: int
    faces: list[int]
    words: str
    moved: str
    ways: list[Way]
    hidden: bool
    shut: int
    goal: int
    towardsGoal: str


def new_game(press: Press) -> ClassRoll:
    tiles, dice, _ = BOXES[press.choice("box", BOXES)]
    return ClassRoll(new_id(), tiles, dice)


def draw(snapshot: ClassSnapshot, game: ClassRoll) -> ClassRollView:
    shut, moves = dict[str, int](), dict[str, Move]()
    for child, state in snapshot.store.overview.states(snapshot.class_id, own_box.ACTIVITY).items():
        match state:
            case {"class_game": game.id, "shut": int(tiles), "roll": roll, "move": [*move]}:
                shut[child] = tiles
                if move and roll == game.number:
                    moves[child] = tuple(move)
    here = {each.id for each in snapshot.learners if snapshot.here.get(each.id) == TOGETHER}
    playing = len(here.union(moves))
    goal, total_shut = (
        min(TILES_EACH * max(len(here.union(shut)), 1), HIGHEST_GOAL),
        sum(shut.values()),
    )
    hidden = len(moves) < playing and not game.revealed
    chosen = sorted(Counter(moves.values()).items(), key=lambda way: (len(way[0]), way[0]))
    words = phrase("Ready to roll!")
    if game.faces:
        total = phrase("Ways to make {total}", total=sum(game.faces))
        words = total if moves and not hidden else phrase("Shut tiles that make this roll.")
    moved = plural(
        "{count} of {size} have moved", "{count} of {size} have moved", len(moves), size=playing
    )
    towards = plural("{count} of {goal} tiles", "{count} of {goal} tiles", total_shut, goal=goal)
    if total_shut >= goal:
        towards = plural("We did it! {count} tile.", "We did it! {count} tiles.", total_shut)
    return ClassRollView(
        game.number,
        game.dice,
        game.faces,
        words,
        moved if game.faces else "",
        [Way([None if hidden else tile for tile in move], count) for move, count in chosen],
        hidden,
        total_shut,
        goal,
        towards,
    )
