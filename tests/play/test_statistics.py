from itertools import groupby

from hypothesis import given
from hypothesis import strategies as st

from bakersdozen.play.clock import Clock, format_time
from bakersdozen.play.statistics import Statistics
from tests.results import result


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4000))), st.integers(1, 30))
def test_the_running_figures_match_a_count_from_scratch(games, repeats):
    games, figures = games * repeats, Statistics()
    for number, (won, seconds) in enumerate(games):
        figures.count(result(number, won, seconds=seconds))
    wins = [seconds for won, seconds in games if won]
    runs = [len(list(run)) * won for won, run in groupby(won for won, _ in games)] or [0]
    assert (figures.played, figures.won) == (len(games), len(wins))
    assert (figures.streak, figures.best_streak) == (runs[-1], max(runs))
    assert figures.best_time == min(wins, default=None)
    assert sum(figures.wins_by_minute) == len(wins)
    assert len(figures.trend) <= 64
    assert all(won == sum(each for each, _ in games[:played]) for _, played, won in figures.trend)
    assert not games or figures.trend[-1][1] == len(games)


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


@given(st.lists(st.tuples(st.booleans(), st.sampled_from([None, 1, 4]))), st.integers(1, 60))
def test_so_do_the_figures_against_par(games, repeats):
    games, figures = games * repeats, Statistics()
    for number, (won, par) in enumerate(games):
        figures.count(result(number, won, par=par, difficulty=par and "hard", seconds=1.5))
    graded = [won for won, par in games if par]
    over = [1 - par for won, par in games if won and par]
    assert figures.by_difficulty == ({"hard": (len(graded), sum(graded))} if graded else {})
    assert figures.seconds_played == 1.5 * len(games)
    assert len(figures.over_par) <= 64
    assert len({run.wins for run in figures.over_par[:-1]}) <= 1
    for run in figures.over_par:
        assert run.mean == sum(over[: run.wins]) / run.wins
        over = over[run.wins :]
    assert over == []
