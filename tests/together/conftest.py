import pytest

from tests.harness.together import Classroom


@pytest.fixture
def room(store):
    return Classroom(store, "Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")
