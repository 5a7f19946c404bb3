import zlib
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import daily_number, next_deal_at, parse_day
from bakersdozen.play.game import Game

DAY = date(2026, 7, 26)


def test_the_number_is_the_date_unless_that_deal_has_no_win():
    assert daily_number(DAY) == 20260726
    assert daily_number(date(2027, 3, 9)) == 120270309


def test_the_day_changes_at_midnight_utc_wherever_the_player_is():
    evening = datetime(2026, 7, 25, 19, 30, tzinfo=timezone(timedelta(hours=-5)))
    assert Environment(now=lambda: evening).today() == DAY
    assert next_deal_at(evening) - evening == timedelta(hours=23, minutes=30)


@pytest.mark.parametrize("text", ["2026-02-30", "26/7/2026", "0000-01-01", "", "2100-01-01"])
def test_a_bad_date_is_refused(text):
    with pytest.raises(BadInput):
        daily_number(parse_day(text))


@pytest.mark.parametrize(
    ("dealt", "ended", "on_the_day"),
    [(26, 26, True), (26, 27, True), (26, 28, False), (27, 27, False)],
)
def test_a_game_belongs_to_the_day_it_was_dealt_for(dealt, ended, on_the_day):
    result = Game.daily(DAY, date(2026, 7, dealt)).end(datetime(2026, 7, ended, tzinfo=UTC))
    assert (result.day, result.on_the_day) == (DAY, on_the_day)


def test_no_day_s_deal_ever_changes():
    days = (date(2020, 1, 1) + timedelta(days) for days in range(29220))
    assert zlib.crc32(" ".join(str(daily_number(day)) for day in days).encode()) == 941909922
