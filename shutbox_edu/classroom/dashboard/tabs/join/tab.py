"""How to join, for the projector."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import Look, Tab
from shutbox_edu.classroom.qr import joining_code
from shutbox_edu.engine.press import Press


@dataclass
class JoinView:
    link: str
    qr: str
    joined: int
    size: int
    address: str
    addresses: list[tuple[str, str]]  # To choose from, each with its label.


class JoinTab(Tab):
    projected = True

    def draw(self, look: Look) -> JoinView:
        link = self.desk.link
        url, address = link.url(), link.address()
        code = joining_code(url, look.group.id) if url and look.group else ""
        joined = sum(learner.id in look.here for learner in look.learners)
        return JoinView(
            url.removeprefix("http://"),
            code,
            joined,
            len(look.learners),
            address.ip if address else "",
            [(each.ip, f"{each.adapter}: {each.ip}") for each in link.addresses()],
        )

    def on_address(self, press: Press) -> None:
        self.desk.link.choose(press.text("address"))
