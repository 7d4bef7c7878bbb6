"""The simulated pupil's moves in Invent and Publish. Each game has a tile fewer than the last."""

from itertools import combinations

FEWER = "−"  # The first such key is for the tiles.
FEWER_TILES = {"action": "dial", "dial": "tiles", "by": -1}
FIRST_BOX = 6


def investigating_move(view):
    blocks = {each["type"]: each for each in view["blocks"]}
    if "choices" in blocks:
        return "choose", blocks["choices"]["options"][0]
    if "writing" in blocks:
        return "write", "3 + 3 = 6"
    if "dials" in blocks and blocks["dials"]["dials"][0]["value"] > FIRST_BOX - view["count"][0]:
        return "button", FEWER
    if (toy := blocks.get("own-game")) and toy["picking"]:
        sets = (move for n in range(1, 9) for move in combinations(toy["open"], n))
        return "tiles", next(move for move in sets if sum(move) == sum(toy["faces"])), "Shut"
    return "button", next(each["label"] for each in view["buttons"] if each["main"])
