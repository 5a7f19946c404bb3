import os

import pytest

from bakersdozen.storage import database
from tests.storage.data import Disk


@pytest.fixture
def disk(tmp_path):
    yield (disk := Disk(tmp_path / "disk"))
    disk.close()


@pytest.fixture
def other(tmp_path):
    yield (disk := Disk(tmp_path / "other"))
    disk.close()


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test here cuts the power, and the waits would be most of their time."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(database, "_DURABLE", "PRAGMA synchronous = OFF")
