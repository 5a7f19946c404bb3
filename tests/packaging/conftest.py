from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def scripts(monkeypatch):
    """The packaging scripts import one another by their bare names."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
