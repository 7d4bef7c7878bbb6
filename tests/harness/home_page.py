"""The server's home page, for a client that runs no script."""

import json
import re


def home_view(response):
    """What the page's script would draw. None for any other page."""
    found = re.search(r'<script id="sb-view"[^>]*>(.*?)</script>', response.text)
    return found and json.loads(found[1])


def signed_in(response):
    """The pupil's name at the top of the home page, if any."""
    view = home_view(response)
    return view and view["pupil"] and view["pupil"]["label"]


def lesson_links(response):
    tracks = home_view(response)["tracks"]
    return {each["address"]: each for track in tracks for each in track["lessons"]}
