"""What a device remembers of nameless classes: who has joined on it, and who will be next."""

from shutbox_edu.hosts.server.visitors import Visited
from shutbox_edu.records.people import Group, Learner, new_id

MOST_ANIMALS = 100  # Their ids must fit in one cookie.


class Animals:
    def __init__(self, device: Visited) -> None:
        self._device = device
        self.ids = device.recall("animals").split()  # The latest to sign in comes first.
        # The first release signed a nameless pupil in for a year, which could outlast this list.
        held = device.named_by(device.recall("learner"))
        if held and held.class_id:
            self._put_first(held)

    def keep(self, latest: Learner | None = None) -> None:
        """Browsers drop a cookie that is never renewed."""
        if latest:
            self._put_first(latest)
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

    def _put_first(self, pupil: Learner) -> None:
        others = [each for each in self.ids if each != pupil.id]
        self.ids = [pupil.id, *others][:MOST_ANIMALS]
