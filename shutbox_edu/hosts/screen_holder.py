"""What a user holds when Jupyter is not installed, and the base of the widget when it is."""

from typing import Any

from shutbox_edu.engine.screen import Screen


class Holder:
    """Stands for its screen, so that `board.game` and `lesson.title` are the screen's own."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def __getattr__(self, name: str) -> Any:
        if name == "screen" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.screen, name)

    def __setattr__(self, name: str, value: object) -> None:
        screen = vars(self).get("screen")
        if not name.startswith("_") and not hasattr(type(self), name) and hasattr(screen, name):
            setattr(screen, name, value)
        else:
            super().__setattr__(name, value)

    def __dir__(self) -> set[str]:
        return {*super().__dir__(), *dir(vars(self).get("screen"))}

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """What a notebook stores. A served page stores nothing, so it is spared the work."""
        data = {"text/plain": repr(self) if self.screen.home else self.screen.summary()}
        if not self.screen.home and (still := self.screen.still()):
            data["image/svg+xml"] = still
        return data, {}

    def __repr__(self) -> str:
        return repr(self.screen)
