"""Adding and taking away as an infant does, one counter at a time, for those lessons' checks."""

DOTS = range(1, 7)


def together(*groups):
    return len([counter for group in groups for counter in range(group)])


def without(whole, part):
    """The only number that makes the whole with that part."""
    (other,) = [each for each in range(101) if together(part, each) == whole]
    return other


def digits(number):
    """Its tens, and its ones."""
    return tuple(map(int, f"{number:02}"))


def on_the_sheet(tiles):
    """Of the tiles that a game's throws shut, the four that its sheet asks for."""
    different = [tile for place, tile in enumerate(tiles) if tile not in tiles[:place]]
    return [*reversed(different[1::2]), *different[::2]][:4]


def yes_and_no(verdicts):
    return [f"Yes: {verdicts.count(True)}", f"No: {verdicts.count(False)}"]
