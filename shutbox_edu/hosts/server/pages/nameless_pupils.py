"""What a device remembers of nameless classes: who has joined on it, and who will be next."""

from shutbox_edu.hosts.server.visitors import VisitorHandler
from shutbox_edu.records.learners import Group, Learner
from shutbox_edu.records.people import new_id

MOST_ANIMALS = 100  # Their ids must fit in one cookie.


class NamelessPupils:
    def __init__(self, device: VisitorHandler) -> None:
        self._device = device
        self.ids = device.recall("animals").split()  # The latest to sign in comes first.

    def keep(self, latest: Learner | None = None) -> None:
        """Browsers drop a cookie that is never renewed."""
        if latest:
            others = [each for each in self.ids if each != latest.id]
            self.ids = [latest.id, *others][:MOST_ANIMALS]
        if self.ids:
            self._device.remember("animals", " ".join(self.ids))

    def reserve(self, group: Group) -> None:
        """Give the device its next pupil's id before Join is tapped.

        It sends that id until an answer replaces it, so taps that go unanswered make one pupil.
        """
        self._device.remember("next", f"{group.id}:{self._reserved(group)}")

    def take_reserved(self, group: Group) -> str:
        self._device.remember("next", f"{group.id}:{new_id()}")
        return self._reserved(group)

    def _reserved(self, group: Group) -> str:
        class_id, _, pupil_id = self._device.recall("next").partition(":")
        return pupil_id if class_id == group.id and pupil_id not in self.ids else new_id()
