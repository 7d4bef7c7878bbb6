"""Line icons on a 24 by 24 grid, shared by the boards and the plain pages."""

_SQUARE = "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z"
_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z"
_HEAD = "a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0"
_PEN = 'stroke="black" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'


def _pips(*places: tuple[float, float]) -> str:
    return "".join(f"M{x - 0.4:g} {y}a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0" for x, y in places)


ICONS = {
    "again": "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
    "back": "M19 12H5M11 6l-6 6 6 6",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "chart": "M4 20h17M7 16v-5M12 16V5M17 16V9",
    "check": "M4 13l5 5L20 6",
    "close": "M6 6l12 12M18 6L6 18",
    "code": "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
    "cup": "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
    "clock": _RING + "M12 7v5l3 3",
    "dice": _SQUARE + _pips((8, 8), (16, 8), (12, 12), (8, 16), (16, 16)),
    "die": _SQUARE + _pips((12, 12)),
    "dot": "M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM12 11v2",
    "dots": _pips((5, 12), (12, 12), (19, 12)),
    "down": "M12 4v12M6 10l6 6 6-6M5 21h14",
    "erase": "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
    "eye": "M2 12c4-9 16-9 20 0c-4 9-16 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
    "globe": _RING + "M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
    "fewer": "M18 5v14M14.5 15.5L18 19l3.5-3.5" + _pips((6, 19)),
    "flag": "M7 21V4l12 5-12 5",
    "grid": _SQUARE + "M9 3v18M15 3v18M3 9h18M3 15h18",
    "hand": "M8.5 13V5.5a1.5 1.5 0 0 1 3 0V11V4a1.5 1.5 0 0 1 3 0v7V5.5a1.5 1.5 0 0 1 3 0V12V8.5"
    "a1.5 1.5 0 0 1 3 0V15c0 4-2 7-6.5 7c-4 0-5-2-9.5-8c-1-2 1-3 2-2l2 2",
    "hint": "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20.5h4",
    "home": "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    "key": "M8 11a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9zM11.5 12.5L20 4M16 8l3 3",
    "leave": "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
    "more": "M18 19V5M14.5 8.5L18 5l3.5 3.5"
    + _pips(*((x, y) for x in (3.5, 9) for y in (5.5, 12, 18.5))),
    "music": f"M9 18V6l11-2.5V16{_HEAD}M9 18{_HEAD}",
    "mute": f"M7.5 18{_HEAD}V4l5 2M15 11l6 6M21 11l-6 6",
    "next": "M5 12h14M13 6l6 6-6 6",
    "partner": "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0M19 6v7M15.5 9.5h7",
    "pause": "M8 5v14M16 5v14",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "people": "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0"
    "M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15c2 1 3 3 3 5",
    "person": "M12 3a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "point": "M7.5 15V3.8a1.9 1.9 0 0 1 3.8 0V10c1-1.5 3.2-1 3.3 .8c1-1.3 3-.8 3.2 1"
    "c1.2-1 3-.3 3 1.5V16c0 4-2 6-6.5 6c-4.5 0-6-1-10.5-7c-1-1.8 1-3.2 2.2-1.8z",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "question": _RING + "M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1" + _pips((12, 17)),
    "robot": "M5 8h14v12H5zM12 8V4M2 13v3M22 13v3M10 17h4" + _pips((9, 12.5), (15, 12.5)),
    "screen": "M3 4h18v12H3zM12 16v5M8 21h8",
    "settings": "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
    "skip": "M5 5l10 7-10 7zM19 5v14",
    "spark": "M12 3c1 6 3 8 9 9c-6 1-8 3-9 9c-1-6-3-8-9-9c6-1 8-3 9-9zM12 9v6M9 12h6",
    "speak": "M3 9h4l5-5v16l-5-5H3zM16 9a4 4 0 0 1 0 6M19 6a8.5 8.5 0 0 1 0 12",
    "star": "M12 3l2.8 6 6.4.8-4.7 4.4 1.2 6.4L12 17.5l-5.7 3.1 1.2-6.4L2.8 9.8 9.2 9z",
    "swap": "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
    "undo": "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
    "up": "M12 16V4M6 10l6-6 6 6M5 21h14",
}


def icon(name: str) -> str:
    return mask(f'<path d="{ICONS[name]}" fill="none" {_PEN}/>')


def silhouette(name: str) -> str:
    return mask(f'<path d="{ICONS[name]}" {_PEN}/>')


def mask(shapes: str) -> str:
    """Shapes on the icons' grid, for a style sheet to paint through."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
