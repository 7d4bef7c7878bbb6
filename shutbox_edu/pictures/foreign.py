"""Pictures that other libraries draw: a matplotlib figure, or whatever gives SVG or PNG."""

import re
import struct
import sys
from base64 import b64decode, b64encode
from io import BytesIO
from typing import Any

from shutbox_edu.pictures.svg import picture, tag
from shutbox_edu.rules.errors import ShutboxError

SVG, PNG = "image/svg+xml", "image/png"
MOST_BYTES = 2_000_000
WIDTH = 400


def foreign(thing: Any) -> str | None:
    """It as one of our pictures, or None if it draws no such thing.

    It goes in as an image, so no script in it can run.
    """
    if figure := _figure_of(thing):
        return _framed(SVG, _plotted(figure), _title(figure))
    for kind, method in ((SVG, "_repr_svg_"), (PNG, "_repr_png_")):
        data = _asked(thing, method) or _bundle(thing).get(kind)
        if isinstance(data, str):
            data = data.encode() if kind == SVG else b64decode(data)
        if data:
            return _framed(kind, data, getattr(thing, "alt", None) or "A picture")
    return None


def _figure_of(thing: Any) -> Any:
    """Of pyplot itself, a figure, its axes, or the bars or lines that a plotting call gave back."""
    if hasattr(thing, "gcf"):
        return thing.gcf()
    if isinstance(thing, list | tuple):
        figures = {_figure_of(each) for each in thing}
        return figures.pop() if len(figures) == 1 else None
    figure = thing if hasattr(thing, "savefig") else getattr(thing, "figure", None)
    return figure if hasattr(figure, "savefig") else None


def _bundle(thing: object) -> Any:
    return _asked(thing, "_repr_mimebundle_", include=None, exclude=None) or {}


def _asked(thing: object, method: str, **options: None) -> Any:
    """What one of Jupyter's display methods gives, less any metadata."""
    answer = getattr(thing, method, lambda **_: None)(**options)
    return answer[0] if isinstance(answer, tuple) else answer


def _plotted(figure: Any) -> bytes:
    """With no date and no random ids, so that it is the same on every run."""
    drawing = BytesIO()
    with sys.modules["matplotlib"].rc_context({"svg.hashsalt": "shutbox"}):
        figure.savefig(drawing, format="svg", bbox_inches="tight", metadata={"Date": None})
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(getattr(figure, "figure", figure))  # Or a notebook would show it twice.
    return drawing.getvalue()


def _title(figure: Any) -> str:
    whole = getattr(figure, "figure", figure)
    titles = [text.get_text() for text in whole.texts] + [axes.get_title() for axes in whole.axes]
    return ". ".join(filter(None, titles)) or "A chart"


def _framed(kind: str, data: bytes, label: str) -> str:
    if len(data) > MOST_BYTES:
        raise ShutboxError("That picture is over 2 MB. Make it smaller, or plot fewer points.")
    if kind == SVG and b"xmlns=" not in data:  # A page can do without, but an image cannot.
        data = data.replace(b"<svg", b'<svg xmlns="http://www.w3.org/2000/svg"', 1)
    height = WIDTH * _shape(kind, data)
    address = f"data:{kind};base64,{b64encode(data).decode()}"
    return picture(WIDTH, height, label, tag("image", href=address, width=WIDTH, height=height))


def _shape(kind: str, data: bytes) -> float:
    """Its height over its width."""
    try:
        if kind == PNG:
            width, height = struct.unpack(">II", data[16:24])
            return float(height / width)
        root = re.findall(r"<svg[^>]*>", data.decode(errors="replace"))[0]
        sizes = dict(re.findall(r"""\s(viewBox|width|height)=["']([^"']*)""", root))
        numbers = sizes.get("viewBox") or f"{sizes['width']} {sizes['height']}"
        *_, across, down = re.findall(r"[\d.]+", numbers)
        return float(down) / float(across)
    except (struct.error, LookupError, ValueError, ZeroDivisionError):
        return 0.75
