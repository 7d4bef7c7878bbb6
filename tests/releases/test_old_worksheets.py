"""A teacher may have kept an answer key, so a released command must ask what it asked."""

import json
import re
from pathlib import Path

import pytest
from markupsafe import Markup

from shutbox_edu.cli import main

RELEASED = json.loads((Path(__file__).parent / "version-1" / "worksheets.json").read_text())


@pytest.mark.parametrize("flags", RELEASED)
def test_a_worksheet_has_the_questions_that_it_was_released_with(tmp_path, flags):
    assert main(["print", *flags.split(), "--to", str(tmp_path)]) == 0
    (path,) = tmp_path.glob("*.html")
    sheet = path.read_text("utf-8").partition('<section class="sheet key">')[0]
    sheet = sheet.replace('<span class="blank">', "?").replace("<text", " <text")
    asked = [Markup(each).striptags() for each in re.findall("</small>(.*?)</div>", sheet, re.S)]
    assert "; ".join(asked) == RELEASED[flags]
