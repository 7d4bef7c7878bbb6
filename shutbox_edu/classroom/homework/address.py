"""The site's address, as a teacher types or pastes it."""

import re
from urllib.parse import quote, urlsplit

from shutbox_edu.rules.errors import ShutboxError

LONGEST = 200  # Letters. It goes in a QR code.
_EXAMPLE = "such as https://example.org/maths/"
# Other pages' names, such as play, are as likely to be the site's own folder.
_PAGE = re.compile(r"/(practice|lessons/\d+|quizzes/\w+-(before|after))/?$")
_AS_TYPED = "/%~@+!$&'()*,;=:[]"  # A browser leaves these so, and keeps work by the exact path.
_UNFIT = {  # Places where schools keep files, by their hosts and paths.
    r"\.php(/|$)": (
        "Moodle and the like change a file's address at each save, so pupils would lose their work."
    ),
    r"^([\w-]+\.)*(sharepoint\.com|onedrive\.live\.com|1drv\.ms|dropbox\.com)(/|$)": (
        "SharePoint, OneDrive and Dropbox hand a page over as a file, so nothing would open."
    ),
    r"^(sites|drive|docs|classroom)\.google\.com(/|$)": (
        "Google Sites, Drive and Classroom cannot serve a folder, so nothing would open."
    ),
}


def tidied(typed: str) -> str:
    """The home page's, ending in a slash, though they may have copied another page's."""
    text = typed.strip().strip("<>\"'")
    if re.match(r"file:|[A-Za-z]:[\\/]|[/\\~.]", text):
        raise ShutboxError(f"That is a folder. Publish it, then give its web address, {_EXAMPLE}")
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        host = ""
    named = host == "localhost" or re.fullmatch(r"[\w-]+(\.[\w-]+)+", host)
    if not named or url.scheme not in ("http", "https") or url.username is not None:
        raise ShutboxError(f"That is not a web address. Copy it from the browser, {_EXAMPLE}")
    if unfit := _unfit(f"{host}{url.path}"):
        raise ShutboxError(unfit)
    path = quote(_PAGE.sub("", url.path.removesuffix("/index.html")).rstrip("/"), _AS_TYPED)
    address = f"{url.scheme}://{host}{f':{port}' if port else ''}{path}/"
    if len(address) > LONGEST:
        raise ShutboxError(f"That is too long for a card. Use {LONGEST} letters or fewer.")
    return address


def caution(address: str) -> str:
    """What families would miss at this address, if anything."""
    url = urlsplit(address)
    if unfit := _unfit(f"{url.hostname}{url.path}"):  # An earlier release let it be saved.
        return unfit
    if re.match(r"localhost$|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d", url.hostname or ""):
        return "Families cannot reach this address from home. Publish the site on the web."
    if url.scheme == "http":
        return "With no https, the site needs the internet every time that it is opened."
    return ""


def _unfit(place: str) -> str:
    for pattern, cause in _UNFIT.items():
        if re.search(pattern, place):
            return f"{cause} Put the site on a plain web host, and link to it from there."
    return ""
