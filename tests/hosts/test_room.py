"""How many pages and kernels a server has room for."""

import pytest

from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.limits import Room


@pytest.mark.parametrize(
    ("most", "handles", "sockets", "pupils"),
    [(500, None, None, 500), (7, 10_240, None, 7), (500, 256, None, 43), (500, None, 512, 236)],
    ids=["no limit", "--max-pages", "macOS at worst", "Windows"],
)
def test_the_tightest_limit_counts(monkeypatch, most, handles, sockets, pupils):
    monkeypatch.setattr(limits, "SOCKETS", sockets)
    assert Room(most, handles).pupils == pupils


def test_kernels_take_room_from_pages(monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 512)
    room = Room(500, None)
    assert room.holds(48, kernels=48) and not room.holds(49, kernels=48)
    assert not room.holds(room.pupils, kernels=2)
    monkeypatch.setattr(limits, "SOCKETS", None)
    assert room.holds(500, limits.MOST_KERNELS) and not room.holds(500, limits.MOST_KERNELS + 1)
    assert Room(500, 64).pupils == 0
