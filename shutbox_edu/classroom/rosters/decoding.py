"""From bytes to text, or a refusal that says what the file is."""

import codecs
import html
import re

from shutbox_edu.classroom.rosters.rows import Notices
from shutbox_edu.rules.errors import ShutboxError, shown

RESAVE = "Save it as .xlsx or CSV, or copy the names and paste them."
PASTE = "Open it, copy the names and paste them."

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}
_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp", re.DOTALL)
_PASTED = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.MULTILINE)  # code fences and terminal colours
_ENTITY = re.compile(r"&(#0?39|#x27|apos|amp|nbsp|\w(acute|grave|uml|tilde|circ|cedil));")
_PAGE = f"That is a web page or XML, even if its name ends in .xls. {RESAVE}"
_PAGE_TAGS = r"\?xml|!doctype|html|head|meta|style|body|table|tr|div|p|li|br|workbook"
_MARKUP = {
    r"%PDF-": f"That is a PDF. {PASTE}",
    r"\{\\rtf": f"That is a rich text (.rtf) document. {PASTE}",
    # A page may begin with any tag, or with a title or mail headers. A lone <b> is just text.
    rf"(?is)(?=<).*?<({_PAGE_TAGS})\b|<\w[^<>]*>\s*<\w": _PAGE,
    r"(?ims).*?^(MIME-Version:| *<(html|table)\b.*</t[dhr]>)": _PAGE,
    r'\{\s*"|\[\s*[{"]': "That is JSON. Export the list as CSV instead, or paste the names.",
}


def decoded(data: bytes, encoding: str | None, notices: Notices) -> tuple[str, str]:
    """The text and its encoding. There is no guessing by statistics: it garbles short lists."""
    _refuse_other_files(data)
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if known := marked or encoding:
        tries = [known]
    elif wide := _unmarked_utf16(data[:2000]):
        tries = [wide]
    else:
        tries = ["utf-8", "windows-1252"]
    for name in tries:
        try:
            text = data.decode(name)
        except UnicodeError:
            continue
        if not known and name != "utf-8":
            notices.say(
                f"The file does not say how its letters are stored, so it was read as {name}. "
                "If any letters look wrong, choose another encoding."
            )
        return text, name
    raise ShutboxError(
        f"The file is not text in {' or '.join(tries)}. "
        "Choose another encoding, or save it as CSV UTF-8."
    )


def _unmarked_utf16(start: bytes) -> str | None:
    """UTF-16 has a zero in every other byte of its Latin letters and line ends; padding doesn't."""
    even, odd = start[::2].count(0), start[1::2].count(0)
    plenty = 5 * (even + odd) > len(start) or b"\r\0\n" in start
    if plenty and max(even, odd) > 4 * min(even, odd) + 1:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def check_encoding(encoding: object) -> None:
    try:
        if isinstance(encoding, str) and codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            "a".encode(encoding)
            return
    except (LookupError, ValueError):
        pass
    raise ShutboxError(
        f"{shown(encoding)} is not an encoding. Try utf-8, windows-1252, windows-1251 or mac-roman."
    )


def plain(text: str) -> str:
    """The text with one kind of line end, if it is plain text at all."""
    text = text.replace("\0", "").replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    for pattern, refusal in _MARKUP.items():
        if re.match(pattern, text[:2000].lstrip()):
            raise ShutboxError(refusal)
    if re.search("[\x01-\x08]", text):
        raise ShutboxError(f"That is not a text file or an .xlsx workbook. {RESAVE}")
    for end in ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"):
        text = text.replace(end, "\n")
    if "Shutbox id" in text:  # our own export holds its names exactly
        return text
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), _PASTED.sub("", text))
    return text.replace("\xa0", " ")


def _refuse_other_files(data: bytes) -> None:
    if data.startswith(_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise ShutboxError(
                "That file is locked with a password. Save a copy without one, or paste the names."
            )
        if "WordDocument".encode("utf-16-le") in data:
            raise ShutboxError(f"That is a Word (.doc) document. {PASTE}")
        raise ShutboxError(f"That is an old Excel (.xls) or other Office file. {RESAVE}")
    if data[:1024].lstrip().startswith(b"%PDF-"):
        raise ShutboxError(_MARKUP["%PDF-"])
    if data.startswith(b"\x1f\x8b"):
        raise ShutboxError(
            "That is a packed file, not a list. If it is a colleague’s class, press Take in on "
            "the dashboard, or run: shutbox class take-in FILE"
        )
    if _PICTURE.match(data):
        raise ShutboxError("That is a picture. Type or paste the names instead.")
