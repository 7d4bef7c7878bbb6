import pytest

from tests.harness.pupils import enrol


@pytest.fixture
def shared(laptops):
    """Both laptops, and the ids of a class and two pupils that the first has handed over."""
    there, here = laptops
    group, ada, ben = enrol(there, "Ada", "Ben")
    there.practise(ada, 3)
    here.take(there.file(group))
    here.now = there.now
    return there, here, group, ada, ben
