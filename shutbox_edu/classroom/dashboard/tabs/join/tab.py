"""How to join, for the projector."""

from dataclasses import dataclass

from shutbox_edu.classroom.dashboard.tab import Look, Tab
from shutbox_edu.classroom.qr import joining_code


@dataclass
class JoinView:
    link: str
    qr: str
    joined: int
    size: int


class JoinTab(Tab):
    projected = True

    def draw(self, look: Look) -> JoinView:
        url = self.desk.join_url
        code = joining_code(url, look.group.id) if url and look.group else ""
        joined = sum(learner.id in look.here for learner in look.learners)
        return JoinView(url.removeprefix("http://"), code, joined, len(look.learners))
