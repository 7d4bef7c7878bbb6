"""Things that go wrong with files: odd values in them, and another program holding them."""

ODD = [None, True, -1, 2**70, 1e300, float("nan"), "", "\ud800", "<b>", [], [[1]], {"a": 1}]


def spoiled(value):
    """Each way of putting one odd value in the place of another, at any depth."""
    yield from ODD
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: odd} for odd in spoiled(inner))
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            yield from ([*value[:at], odd, *value[at + 1 :]] for odd in spoiled(inner))


# As a server does, from a process of its own.
HOLD = """import sqlite3, sys
held = sqlite3.connect(sys.argv[1])
print(held.execute("SELECT count(*) FROM learners").fetchall(), flush=True)
sys.stdin.read()"""
