import time
from dataclasses import replace

import pytest

from shutbox_edu.activities.practice.practice import Practice
from shutbox_edu.hosts import seat
from tests.harness.practice import DAY


@pytest.fixture
def child(store):
    return store.people.add_pupils(store.people.add_class("Owls").id, ["Ada"])[0]


@pytest.fixture
def visit(sit, child):
    def visit(level=None, days_on=0):
        sit(page="practice", learner=child)
        context = replace(seat.current().context(), clock=lambda: time.time() + days_on * DAY)
        return Practice(context, level)

    return visit
