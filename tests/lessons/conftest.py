from functools import partial
from random import Random

import pytest

from shutbox_edu.engine.context import Context
from shutbox_edu.hosts import seat


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr(seat, "Context", partial(Context, random=Random(1)))
