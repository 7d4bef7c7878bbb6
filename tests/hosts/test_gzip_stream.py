import gzip
import zlib

import pytest

from shutbox_edu.hosts.server.pages.gzip_stream import SAME, GzipStream

SCRIPT = "roll(); " * 9000


@pytest.mark.parametrize("name", ["Zoë", "roll(); roll(); Tom"])
def test_each_part_unpacks_as_it_comes_and_the_whole_is_sound(name):
    stream, browser, sent = GzipStream(), zlib.decompressobj(wbits=31), b""
    parts = ["", f"<p>{name}", "", f"{name}{SAME}{SCRIPT}{SAME}{name}", f"{SAME}{SCRIPT}{SAME}"]
    for part in parts:
        sent += (packed := stream.packed(part))
        assert browser.decompress(packed).decode() == part.replace(SAME, "")
    assert gzip.decompress(sent + stream.ending()).decode() == "".join(parts).replace(SAME, "")
    assert len(sent) < len(SCRIPT) / 10
