from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.play.daily import ONE_DAY, Calendar, DayBest, DayMark


@given(st.text("01233333", max_size=70))
def test_the_best_streak_runs_across_months_and_years(marks):
    calendar = Calendar()
    for days, mark in reversed(list(enumerate(marks))):
        calendar.mark(date(2027, 12, 27) + days * ONE_DAY, DayMark(mark))
    runs = marks.replace("1", "0").replace("2", "0").split("0")
    assert calendar.best_streak() == max(map(len, runs))


def test_a_month_is_complete_when_its_last_day_is_won():
    for year, month, days in ((2028, 2, 29), (2027, 2, 28), (2027, 4, 30), (2027, 12, 31)):
        calendar = Calendar()
        for day in range(1, days + 1):
            calendar.mark(date(year, month, day), DayMark.TRIED)
            assert not calendar.is_complete(year, month)
            calendar.mark(date(year, month, day), DayMark.WON_LATER)
        assert calendar.is_complete(year, month)


def test_a_day_s_best_is_the_fewest_moves_and_then_the_fastest():
    calendar, day = Calendar(), date(2026, 7, 26)
    for win in ((80, 70, 100.0), (75, None, 300.0), (75, None, 250.5), (90, 70, 50.0)):
        calendar.note_win(day, DayBest(*win))
    assert (calendar.best(day), calendar.best(day + ONE_DAY)) == ((75, 70, 250.5), None)
