import os

import pytest

from tests.storage.data import Disk


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path / "disk")


@pytest.fixture
def other(tmp_path):
    return Disk(tmp_path / "other")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test here cuts the power, and the waits would be most of their time."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
