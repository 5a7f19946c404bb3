"""Finished games, made up for tests."""

from datetime import UTC, datetime, timedelta

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.result import Result


def result(serial, won=True, **changes):
    ended = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=serial)
    made = Result(f"{serial:016x}", BAKERS_DOZEN, 1, ended, won, False, 100.0 + serial, "AC>F")
    return made._replace(**changes)
