"""`shutbox` with no command, which is what the icon runs. It may have no console to print on."""

import html
import os
import sys
import tempfile
import webbrowser
from pathlib import Path

INCOMPLETE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Shut the Box</title>
<h1>Shut the Box could not start</h1>
<p>Part of it is missing. If it is still being extracted, wait for that to finish. Otherwise
download it again. Your classes are kept apart from it, so they are safe.</p><pre>{}</pre>"""


def run() -> int:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # As under pythonw.exe.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    try:
        from shutbox_edu.hosts import by_icon
    except ImportError as fault:  # Too much is missing for the usual page.
        print(f"Part of Shut the Box is missing, so install it again. {fault}", file=sys.stderr)
        page = Path(tempfile.mkdtemp(prefix="shutbox-"), "could-not-start.html")
        page.write_text(INCOMPLETE.format(html.escape(str(fault))), encoding="utf-8")
        webbrowser.open(page.as_uri())
        return 1
    by_icon.run()
    return 0
