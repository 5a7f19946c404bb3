from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.play.daily import ONE_DAY, Calendar, Day, DayMark, next_deal_at
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from tests.results import rated, result
from tests.zones import zone  # noqa: F401

LA, TOKYO = "America/Los_Angeles", "Asia/Tokyo"
ZONES = [LA, TOKYO, "UTC", "Europe/Berlin", "Asia/Kathmandu", "Australia/Lord_Howe"]
ZONES += ["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/St_Johns"]
DAY = date(2026, 7, 26)


@pytest.fixture
def win(zone):  # noqa: F811
    """Gives the result of winning the deal that is out at a local time, on a machine there."""

    def win(place, local):
        zone(place)
        now = datetime.fromisoformat(str(local)).replace(tzinfo=ZoneInfo(place)).astimezone(UTC)
        return Game.daily(now.date(), now.date()).end(now)._replace(won=True)

    return win


def calendar_of(*results):
    calendar = Calendar()
    for each in results:
        calendar.count(each)
    return calendar


@pytest.mark.parametrize(
    ("first", "second", "streak"),
    [
        ((LA, "2027-03-15 09:00"), (LA, "2027-03-16 19:00"), 2),
        ((LA, "2027-03-15 19:00"), (LA, "2027-03-17 09:00"), 2),  # Two UTC days in a row.
        ((LA, "2027-03-15 09:00"), (LA, "2027-03-17 09:00"), 1),
        ((LA, "2027-03-13 00:10"), (LA, "2027-03-14 23:50"), 2),  # Summer time begins.
        ((LA, "2027-11-06 00:10"), (LA, "2027-11-07 23:50"), 2),  # It ends.
        ((TOKYO, "2027-03-15 07:00"), (TOKYO, "2027-03-16 22:00"), 2),
        ((TOKYO, "2027-03-15 07:00"), (LA, "2027-03-16 22:00"), 2),  # Two UTC days are missed.
        ((TOKYO, "2027-03-15 07:00"), (LA, "2027-03-15 22:00"), 2),  # The same date twice.
        ((LA, "2027-03-15 09:00"), (TOKYO, "2027-03-17 22:00"), 1),
    ],
)
def test_a_streak_goes_on_unless_both_a_utc_day_and_a_local_one_are_missed(
    win, first, second, streak
):
    wins = win(*first), win(*second)
    for order in (wins, wins[::-1], wins * 2):
        calendar = calendar_of(*order)
        assert calendar.streak(wins[1].ended) == calendar.best_streak() == streak


@pytest.mark.parametrize("place", ZONES)
def test_a_win_on_every_local_day_at_any_hour_is_one_streak(win, place):
    chance, calendar = Random(place), Calendar()
    for days in range(250):  # Through both changes of the clocks.
        local = datetime(2027, 3, 5) + timedelta(days, minutes=chance.randrange(24 * 60))
        played = win(place, local)
        assert calendar.streak(played.ended) == len(calendar.days)
        calendar.count(played)
    assert calendar.best_streak() == len(calendar.days) > 150


def test_a_streak_shows_for_as_long_as_a_win_would_continue_it(win):
    calendar = calendar_of(win(LA, "2027-03-15 09:00"))
    times = ("2027-03-16 23:59", "2027-03-17 00:01")
    assert [calendar.streak(win(LA, each).ended) for each in times] == [1, 0]


def test_a_result_keeps_its_date_after_travel_and_an_old_one_takes_the_machine_s(win):
    wins = win(LA, "2027-03-15 09:00"), win(LA, "2027-03-16 19:00")
    old = [each._replace(utc_offset=None) for each in wins]
    assert (old[1].local_date, calendar_of(*old).best_streak()) == (date(2027, 3, 16), 2)
    win("UTC", "2027-03-20")
    assert (wins[1].local_date, calendar_of(*wins).best_streak()) == (date(2027, 3, 16), 2)
    assert old[1].local_date == date(2027, 3, 17)


@pytest.mark.parametrize(
    ("place", "now", "expected"),
    [
        (LA, "2027-03-13 09:00", "2027-03-13 16:00"),
        (LA, "2027-03-13 18:00", "2027-03-14 17:00"),
        ("Asia/Kathmandu", "2027-03-13 18:00", "2027-03-14 05:45"),
    ],
)
def test_the_change_of_deal_is_given_in_local_time(win, place, now, expected):
    assert f"{next_deal_at(win(place, now).ended):%Y-%m-%d %H:%M}" == expected


@given(st.lists(st.tuples(st.sampled_from("01233333"), st.integers(-720, 840)), max_size=70))
def test_no_streak_is_shorter_than_its_run_of_utc_days(days):
    calendar, bare = Calendar(), Calendar()
    for n, (mark, offset) in enumerate(days):
        day = date(2027, 12, 27) + n * ONE_DAY
        bare.add(day, Day(DayMark(mark)))
        if mark == "3":
            ended = datetime.combine(day, time(n % 24), UTC)
            calendar.count(result(n, day=day, on_the_day=True, ended=ended, utc_offset=offset))
    runs = "".join("x" if mark == "3" else " " for mark, _ in days).split()
    assert calendar.best_streak() >= bare.best_streak() == max(map(len, runs), default=0)


def test_a_mark_never_worsens_and_a_later_win_is_no_part_of_a_streak():
    calendar = calendar_of(
        result(1, day=DAY - ONE_DAY), result(2, day=DAY, on_the_day=True), result(3, False, day=DAY)
    )
    assert (calendar[DAY], calendar.best_streak()) == (DayMark.WON_ON_THE_DAY, 1)


@pytest.mark.parametrize(
    ("notes", "on_the_day"), [(DealNotes(watched=True), False), (DealNotes(True, True), True)]
)
def test_a_deal_whose_solution_was_watched_is_won_later(notes, on_the_day):
    game = Game.daily(DAY, DAY)
    notes.apply_to(game)
    assert game.end(datetime.combine(DAY, time(), UTC)).on_the_day is on_the_day


def test_a_day_s_best_is_without_help_then_the_shortest_then_the_fastest():
    wins = [(80, 70, 100, False), (75, None, 300, False), (75, None, 250, False), (70, 70, 9, True)]
    calendar = calendar_of(
        *(
            rated(1, moves, par, seconds=s, assisted=helped, day=DAY)
            for moves, par, s, helped in wins
        )
    )
    assert (calendar.best(DAY), calendar.best(DAY + ONE_DAY)) == ((75, 70, 250, False), None)
