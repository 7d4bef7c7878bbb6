"""What a teacher gives as a step's `picture=`."""

from functools import partial
from zlib import crc32

from shutbox_edu.language import phrase
from shutbox_edu.lessons.draw import Picture
from shutbox_edu.lessons.stage import Figure
from shutbox_edu.lessons.step import AnyStep, Step
from shutbox_edu.pictures.charts import Chart
from shutbox_edu.pictures.foreign import foreign
from shutbox_edu.pictures.svg import escaped, tag
from shutbox_edu.rules.errors import ShutboxError, shown

MISSING = phrase("The picture for this step cannot be drawn. Tell your teacher.")


def settled(picture: object) -> object:
    """Checked, and drawn if another library made it. A function waits until its step is reached."""
    if picture is None or isinstance(picture, Picture | Chart) or callable(picture):
        return picture
    if markup := foreign(picture):
        return Picture(lambda: markup)
    if isinstance(picture, list | tuple):
        return [settled(each) for each in picture]
    raise ShutboxError(
        f"{shown(picture)} is not a picture. Use one like draw.row(1, 2), or a matplotlib figure."
    )


def figures(picture: object) -> list[Figure]:
    """A function that fails must not shut a pupil out of the lesson."""
    try:
        return _figures(picture)
    except Exception:
        return [Figure(tag("p", escaped(MISSING)))]


def printed(picture: object) -> list[str]:
    """Less one that draws a pupil's own work, of which paper has none."""
    return [] if _is_fed(picture) else [figure.markup for figure in figures(picture)]


def try_drawing(step: AnyStep) -> None:
    """Refuse a picture function that cannot work. One that draws a pupil's work has none yet."""
    picture = getattr(step, "picture", None)
    try:
        if callable(picture) and not _figures(picture):
            raise ShutboxError("It gives no picture. End it with `return`.")
    except Exception as fault:
        if _is_fed(picture) and not isinstance(fault, NameError | AttributeError | ImportError):
            return
        cause = fault if isinstance(fault, ShutboxError) else f"{type(fault).__name__}: {fault}"
        raise ShutboxError(f"Mend the picture= function of {step}. {cause}") from None


def likeness(step: AnyStep) -> str:
    """Tells a step from another with the same task, but other words or another picture."""
    picture = getattr(step, "picture", None)
    drawn = [] if callable(picture) else printed(picture)
    return f"{step.key}-{crc32(ascii([step.words, drawn]).encode()):x}"


def _is_fed(picture: object) -> bool:
    """Whether it is a step's method, or a function that is given a step."""
    given = [*picture.args, *picture.keywords.values()] if isinstance(picture, partial) else []
    return any(isinstance(each, Step) for each in (getattr(picture, "__self__", None), *given))


def _figures(picture: object) -> list[Figure]:
    drawn = settled(picture() if callable(picture) else picture)
    if isinstance(drawn, Picture):
        return [Figure(drawn.markup, loose=drawn.loose, lengthways=drawn.lengthways)]
    if isinstance(drawn, Chart):
        return [Figure(drawn.svg, drawn.table)]
    if isinstance(drawn, list):
        return [figure for each in drawn for figure in _figures(each)]
    return []
