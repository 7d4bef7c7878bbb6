"""How to join, for the projector."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import ClassSnapshot, Tab
from shutbox_edu.classroom.qr import joining_code
from shutbox_edu.engine.press import Press
from shutbox_edu.language import plural


@dataclass
class JoinView:
    link: str
    qr: str
    joined: str
    address: str
    addresses: list[tuple[str, str]]  # To choose from, each with its label.


class JoinTab(Tab):
    projected = True

    def draw(self, snapshot: ClassSnapshot) -> JoinView:
        link = self.desk.link
        url = link.url()
        code = joining_code(url, snapshot.group.id) if url and snapshot.group else ""
        return JoinView(url.removeprefix("http://"), code, _joined(snapshot), *link.choices())

    def on_address(self, press: Press) -> None:
        self.desk.link.choose(press.text("address"))


def _joined(snapshot: ClassSnapshot) -> str:
    here, size = (
        sum(learner.id in snapshot.here for learner in snapshot.learners),
        len(snapshot.learners),
    )
    if snapshot.group and snapshot.group.nameless:
        return plural("{count} joined", "{count} joined", here)
    return plural("{count} of {size} joined", "{count} of {size} joined", here, size=size)
