"""Every style sheet keeps to the scale in tokens.css, and mirrors in a right-to-left language."""

import re
from pathlib import Path

import pytest

import shutbox_edu

PACKAGE = Path(shutbox_edu.__file__).parent
SCALE = PACKAGE / "engine" / "web" / "tokens.css"
SHEETS = [
    path for path in PACKAGE.rglob("*.css") if path != SCALE and "generated" not in path.parts
]
BREAKPOINTS = {
    side: re.search(rf"{side}s ([\d ]+) px", SCALE.read_text(encoding="utf-8"))[1].split()
    for side in ("width", "height")
}

TYPE = r"var\(--(?:text|fluid|least|on)-[\w-]+\)"
PAINTED = r"color|background.*|border.*|outline.*|.*shadow|fill|stroke|filter|--.*"
# Every other word in a painted property is taken for the name of a colour.
NOT_COLOURS = r"none|inherit|transparent|currentColor|CanvasText|solid|dashed|double|inset|center"
NOT_COLOURS += r"|contain|no-repeat|circle|closest-side|collapse|separate"
SIDED = r"(.*-)?(left|right)(-.*)?"


def faults(sheet):
    sheet = re.sub(r".*/\* In the drawing's own units\. \*/", "", sheet)
    sheet = re.sub(r'/\*.*?\*/|"[^"]*"', "", sheet, flags=re.DOTALL)
    for query in re.findall(r"@(?:media|container)([^{]*)", sheet):
        if off_the_breakpoints(query):
            yield query.strip()
    for name, value in re.findall(r"([\w-]+):\s*([^;{}]+);", sheet):
        if off_the_type(name, value) or off_the_colours(name, value) or sided(name, value):
            yield f"{name}: {value}"


def off_the_breakpoints(query):
    """A player's card and a report's notes ask about their own small size, not the window's."""
    if query.startswith((" player", " (max-height: 14mm)")):
        return False
    asked = re.findall(r"(width|height)\W+([\d.]+)(\w+)", query)
    lengths = re.findall(r"[\d.]+", query)
    return len(asked) != len(lengths) or any(
        unit != "px" or number not in BREAKPOINTS[side] for side, number, unit in asked
    )


def off_the_type(name, value):
    """Type may also be fitted to its room, or be a share of the die or tile that it is on."""
    fixed = re.search(r"\d(r?em|p[xtc]|[mc]m|in|ex|ch|%)|small|large|medium", value)
    multiplied = re.search(rf"{TYPE} \*|\* {TYPE}|{TYPE} / \d+(\.\d+)?\)", value)
    return name in ("font", "font-size") and bool(fixed or multiplied)


def off_the_colours(name, value):
    if re.search(r"#|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color-mix)\((?!var\(--hue\))", value):
        return True
    words = re.findall(r"(?<![\w.-])[A-Za-z][\w-]*+(?!\()", value)
    named = any(not re.fullmatch(NOT_COLOURS, word) for word in words)
    return named and bool(re.fullmatch(PAINTED, name))


def sided(name, value):
    if re.fullmatch(SIDED, name) or re.search(r"(?<![\w-])(left|right)\b", value):
        return True
    while "(" in value:
        value = re.sub(r"\(([^()]*)\)", lambda inner: re.sub(r"\s", "", inner[1]), value)
    parts = value.split()
    if name == "border-radius" and len(parts) > 1:
        top_left, top_right, bottom_right, bottom_left = (parts + parts[-2:])[:4]
        return top_left != top_right or bottom_left != bottom_right
    shorthand = name in ("margin", "padding", "inset", "border-width")
    return shorthand and len(parts) == 4 and parts[1] != parts[3]


def test_every_sheet_keeps_to_the_scale():
    assert len(SHEETS) > 50
    found = [
        f"{path.relative_to(PACKAGE)}: {fault}"
        for path in SHEETS
        for fault in faults(path.read_text(encoding="utf-8"))
    ]
    assert not found, "\n".join(found)


def test_every_size_that_a_sheet_names_is_on_the_scale():
    named = {each for path in SHEETS for each in re.findall(TYPE, path.read_text(encoding="utf-8"))}
    given = re.findall(r"(--[\w-]+):", SCALE.read_text(encoding="utf-8"))
    assert named <= {f"var({name})" for name in given}


@pytest.mark.parametrize(
    "slip",
    [
        "p { font-size: 1.1em; }",
        "p { font-size: max(12px, var(--text-s)); }",
        "p { font-size: calc(var(--text-s) * 1.1); }",
        "p { font: 700 12pt var(--typeface); }",
        "p { color: #123456; }",
        "p { box-shadow: 0 0 2px rgb(0 0 0 / 20%); }",
        "p { border: 1px solid teal; }",
        "@media (max-width: 600px) {}",
        "@media (height < 720px) {}",
        "@container screen (width > 40em) {}",
        "@container screen (500px < width) {}",
        "p { margin-left: 1em; }",
        "p { right: 0; }",
        "p { text-align: left; }",
        "p { padding: 0 calc(1em + 2px) 0 1em; }",
        "p { border-radius: 1em 0 0 1em; }",
    ],
)
def test_a_slip_is_found(slip):
    assert list(faults(slip))
