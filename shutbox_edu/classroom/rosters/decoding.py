"""From bytes to text, or a refusal that says what the file is."""

import html
import re

from shutbox_edu.classroom.rosters.rows import MOST_BYTES, Notices, quoted, some
from shutbox_edu.rules.errors import ShutboxError, shown

RESAVE = "Save it as .xlsx or CSV, or copy the names and paste them."
PASTE = "Open it, copy the names and paste them."
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "windows-1252": "Western European",
    "mac-roman": "Western European (old Mac)",
    "windows-1250": "Central European",
    "windows-1257": "Baltic",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "cp932": "Japanese",
    "cp949": "Korean",
}

_USUAL = [*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"]
_LABELS = {name.replace("windows-", "cp"): label for name, label in ENCODINGS.items()}
_NOT_TEXT = f"That is not a text file or a workbook. {RESAVE}"
_OTHER_FILES = {
    "application/pdf": f"That is a PDF. {PASTE}",
    "application/gzip": "That is a packed file, not a list. If it is a colleague’s class, press "
    "Take in on the dashboard.",
    "image/": "That is a picture. Type or paste the names instead.",
}
_PASTED = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.MULTILINE)  # code fences and terminal colours
_ENTITY = re.compile(r"&(#0?39|#x27|apos|amp|nbsp|\w(acute|grave|uml|tilde|circ|cedil));")
_PAGE = f"That is a web page or XML, even if its name ends in .xls. {RESAVE}"
_PAGE_TAGS = r"\?xml|!doctype|html|head|meta|style|body|table|tr|div|p|li|br|workbook"
_MARKUP = {
    r"\{\\rtf": f"That is a rich text (.rtf) document. {PASTE}",
    # A page may begin with any tag, or with a title or mail headers. A lone <b> is just text.
    rf"(?is)(?=<).*?<({_PAGE_TAGS})\b|<\w[^<>]*>\s*<\w": _PAGE,
    r"(?ims).*?^(MIME-Version:| *<(html|table)\b.*</t[dhr]>)": _PAGE,
    r'\{\s*"|\[\s*[{"]': "That is JSON. Export the list as CSV instead, or paste the names.",
}


def decoded(data: bytes, encoding: str | None, notices: Notices) -> tuple[str, str]:
    """The text and its encoding."""
    import chardet  # late: only an uploaded list needs it

    found = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_USUAL, compat_names=False)
    for kind, refusal in _OTHER_FILES.items():
        if str(found["mime_type"]).startswith(kind):
            raise ShutboxError(refusal)
    name = found["encoding"] if encoding is None else encoding
    if name is None:
        raise ShutboxError(f"{_NOT_TEXT} If it is text, choose its encoding.")
    try:
        text = data.decode(name)
    except UnicodeError:
        cure = "Choose another encoding, or save it as CSV UTF-8."
        raise ShutboxError(f"The file is not text in {name}. {cure}") from None
    except (LookupError, TypeError, ValueError):
        raise ShutboxError(
            f"{shown(name)} is not an encoding. Try utf-8 or windows-1252."
        ) from None
    if not encoding and not name.startswith(("ascii", "utf")):
        guess = f"The file's letters were read as {_LABELS.get(name, name)}, which is a guess."
        words = (word for word in re.split(r'[\s",;]+', text) if not word.isascii())
        doubtful = some(list(map(quoted, dict.fromkeys(words)))) or "any"
        notices.say(f"{guess} If {doubtful} should be spelt otherwise, choose another encoding.")
    return text, name


def plain(text: str) -> str:
    """The text with one kind of line end, if it is plain text at all."""
    text = text.replace("\0", "").replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    for pattern, refusal in _MARKUP.items():
        if re.match(pattern, text[:2000].lstrip()):
            raise ShutboxError(refusal)
    if re.search("[\x01-\x08]", text):
        raise ShutboxError(_NOT_TEXT)
    for end in ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"):
        text = text.replace(end, "\n")
    if "Shutbox id" in text:  # our own export holds its names exactly
        return text
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), _PASTED.sub("", text))
    return text.replace("\xa0", " ")
