import pytest

from tests.storage.data import Disk


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path / "disk")
