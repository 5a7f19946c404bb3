import os
import sys

import pytest
from hypothesis import settings

from bakersdozen.play import clock
from tests.fixed_day import FixedDay

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    monkeypatch.setattr(clock, "datetime", FixedDay)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every program it starts, stores its data in a folder of its own."""
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / "home" / kind.lower()))
    for name in ("APPDATA", "LOCAL_APPDATA"):
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{name}", str(tmp_path / "home" / "data"))
    if sys.platform == "darwin":
        monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"
