"""What a teacher gives as a step's `picture=`."""

from shutbox_edu.lessons.draw import Picture
from shutbox_edu.lessons.stage import Figure
from shutbox_edu.pictures.charts import Chart
from shutbox_edu.pictures.foreign import foreign
from shutbox_edu.pictures.svg import escaped, tag
from shutbox_edu.rules.errors import ShutboxError, shown

MISSING = "The picture for this step cannot be drawn. Tell your teacher."


def settled(picture: object) -> object:
    """Checked, and drawn if another library made it. A function waits until its step is reached."""
    if picture is None or isinstance(picture, Picture | Chart) or callable(picture):
        return picture
    if markup := foreign(picture):
        return Picture(markup)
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


def try_drawing(picture: object, step: object) -> None:
    try:
        _figures(picture)
    except Exception as fault:
        cause = fault if isinstance(fault, ShutboxError) else f"{type(fault).__name__}: {fault}"
        raise ShutboxError(f"Mend the picture= function of {step}. {cause}") from None


def _figures(picture: object) -> list[Figure]:
    drawn = settled(picture() if callable(picture) else picture)
    if isinstance(drawn, Picture):
        return [Figure(drawn.markup)]
    if isinstance(drawn, Chart):
        return [Figure(drawn.svg, drawn.table)]
    if isinstance(drawn, list):
        return [figure for each in drawn for figure in _figures(each)]
    return []
