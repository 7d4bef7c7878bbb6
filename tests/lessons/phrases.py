"""The sentences of the kit's notebooks, for the catalogue."""


def lesson_messages():
    """Each as (the notebook's path, the message)."""
    return []
