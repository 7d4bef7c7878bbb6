import pytest

import shutbox_edu as sb


@pytest.fixture
def teach(sit, store, tmp_path):
    def teach(**fields):
        sit(page="teacher", teacher=True, presence_file=str(tmp_path / "on.json"), **fields)
        return sb.dashboard()

    return teach
