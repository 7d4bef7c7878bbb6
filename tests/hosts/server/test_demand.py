"""How many kernels are kept waiting."""

import pytest

from shutbox_edu.engine.journal import StoreError
from shutbox_edu.hosts.server import limits
from shutbox_edu.hosts.server.kernels.demand import PRESENT, SETTLED, Demand


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def browsers(count):
    return {f"browser {number}" for number in range(count)}


def test_before_anyone_comes_the_largest_class_is_expected(clock):
    assert Demand(lambda: {"a": 10, "b": 24}, clock).spares(set()) == 24
    assert Demand(lambda: {"a": 90}, clock).spares(set()) == limits.CLASS_SIZE
    assert Demand(dict, clock).spares(set()) == 1


def test_the_first_to_join_shows_which_class_it_is_until_all_have_gone(clock):
    demand = Demand(lambda: {"a": 10, "b": 24}, clock)
    demand.see("first", "a")
    assert demand.spares(set()) == 10
    clock.now += PRESENT
    assert demand.spares(set()) == 24


def test_pupils_who_do_not_come_are_not_waited_for(clock):
    demand = Demand(lambda: {"a": 30}, clock)
    assert demand.spares(browsers(10)) == 20
    clock.now += SETTLED
    assert demand.spares(browsers(10)) == 1
    clock.now += PRESENT
    assert [demand.spares(browsers(count)) for count in (9, 10)] == [1, 1]  # One drops and returns.


def test_a_class_with_no_list_is_counted_as_it_joins(clock):
    demand = Demand(lambda: {"a": 0}, clock)
    for browser in browsers(12):
        demand.see(browser, "a")
    assert demand.spares(browsers(5)) == 7


def test_a_data_file_that_cannot_be_read_stops_nothing(clock):
    def refuse():
        raise StoreError("It is locked.")

    assert Demand(refuse, clock).spares(set()) == 1
