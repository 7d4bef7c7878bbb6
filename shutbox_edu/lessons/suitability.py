"""Refusing numbers that would spoil a lesson."""

from shutbox_edu.rules.errors import ShutboxError


def require(condition: object, advice: str) -> None:
    """Stop the notebook with this advice, and no traceback, unless the condition holds."""
    if not condition:
        raise ShutboxError(f"These numbers do not suit the lesson. {advice}")
