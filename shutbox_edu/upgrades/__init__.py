"""Work as earlier releases saved it, turned into today's. Nothing else knows an old format.

The store and files are converted as they are opened. The state of a game, sitting or lesson is
converted when that activity first loads it, since the store does not look inside one.
"""
