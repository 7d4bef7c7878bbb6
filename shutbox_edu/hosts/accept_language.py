"""The language that a browser asks for."""

from shutbox_edu.language import Language, best_for


def language_for(header: str) -> Language:
    """From Accept-Language, such as "es-MX,es;q=0.9". A browser lists its favourite first."""
    return best_for(each.partition(";")[0].strip() for each in header.split(","))
