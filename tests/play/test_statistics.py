from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.play.clock import Clock, format_time
from bakersdozen.play.statistics import Statistics
from tests.results import result


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4000))))
def test_the_running_figures_match_a_count_from_scratch(games):
    figures = Statistics()
    for number, (won, seconds) in enumerate(games):
        figures.count(result(number, won, seconds=seconds))
    wins = [seconds for won, seconds in games if won]
    runs = [len(list(run)) * won for won, run in groupby(won for won, _ in games)] or [0]
    assert (figures.played, figures.won) == (len(games), len(wins))
    assert (figures.streak, figures.best_streak) == (runs[-1], max(runs))
    assert figures.best_time == min(wins, default=None)


def test_the_clock_counts_neither_stops_nor_sleep():
    times = [0]
    clock = Clock(lambda: times[0], seconds=5)
    for passes, running in ((9, True), (2, False), (7, True), (3600, True), (1, True)):
        times[0] += passes
        clock.run(running)
    assert clock.read() == 5 + 2 + 1


def test_times_are_written_as_on_a_clock():
    assert [format_time(each) for each in (0, 59.9, 187, 3787)] == [
        "0:00",
        "0:59",
        "3:07",
        "1:03:07",
    ]
