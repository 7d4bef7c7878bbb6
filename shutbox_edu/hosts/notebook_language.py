"""`set_language`: the language of a notebook's screens."""

from secrets import token_hex
from weakref import WeakSet

from shutbox_edu.engine.language_choice import code_named
from shutbox_edu.engine.screen import Screen
from shutbox_edu.engine.switch import Switch
from shutbox_edu.hosts import seat
from shutbox_edu.language import best_for

_on_show: WeakSet[Screen] = WeakSet()
_chosen = ""


def set_language(language: str) -> None:
    """Put this notebook's screens into a language, such as "es": those on show, and later ones.

    In a served lesson it is the language of pupils who have none of their own or their class's.
    """
    global _chosen
    code, at = code_named(language), seat.current()
    if at.served:
        at.language = code
        for screen in (vars(each)["screen"] for each in at.screens):
            for each in (*(screen.every() if isinstance(screen, Switch) else ()), screen):
                each.device_language = best_for([code])
                each.refresh()
    else:
        _chosen = code
        for screen in list(_on_show):
            follow(screen)


def follow(screen: Screen) -> Screen:
    """It is pressed as a child would, so a step that is played on a class's server follows too."""
    picker = screen.view.get("page", {}).get("picker")
    if picker and not seat.current().served:
        _on_show.add(screen)
        if _chosen not in ("", picker["main"]):
            choice = {"main": _chosen, "beside": picker["beside"]}
            screen.receive({"do": "language", "id": token_hex(8), **choice})
    return screen
