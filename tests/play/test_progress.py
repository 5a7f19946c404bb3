from random import Random

import pytest

from bakersdozen.play.progress import Progress, Trend, progress, won_at_first_try
from tests.results import rated, result


def games(moves, count=20, **changes):
    return [rated(serial, moves, restarts=0, **changes) for serial in range(count)]


def test_with_too_few_games_nothing_is_compared():
    assert progress([], {}.get) == Progress(40)
    assert progress(games(75, 39), {}.get) == Progress(1)


def test_the_last_twenty_are_compared_with_the_twenty_before():
    latest = games(72, 15, id="new") + games(74, 5, id="new", undos=4)
    before = games(80, 5, id="old") + games(9, 15, id="old", won=False)
    older, losing_moves = games(200, id="older"), {"new": 1, "old": 3, "older": 9}.get
    assert progress(latest + before + older, losing_moves) == (
        0,
        (0.25, 0.75, Trend.BETTER),
        (3, 1, Trend.BETTER),
        (10, 2.5, Trend.BETTER),
    )
    assert {each.trend for each in progress(before + latest, losing_moves)[1:]} == {Trend.WORSE}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"restarts": 0}, True),
        ({"restarts": 0, "won": False}, False),
        ({"restarts": 0, "undos": 1}, False),
        ({"restarts": 0, "assisted": True}, False),
        ({"restarts": 1}, False),
        ({"par": 70}, True),  # From release 2.
        ({"par": 70, "side_lines": "0:AC>F"}, False),
        ({}, None),  # From release 1.
        ({"won": False}, None),
    ],
)
def test_a_first_try_has_no_undo_restart_or_help(changes, expected):
    assert won_at_first_try(result(1, **changes)) is expected


def test_a_measure_takes_only_the_games_that_recorded_it():
    old = [result(serial) for serial in range(20)]
    assert progress(games(75) + games(80, 4) + old, {}.get) == Progress(0)
    found = progress(games(75) + games(80, 5) + old, {}.get)
    assert (found.first_try[:2], found.losing_moves, found.over_par[:2]) == ((1, 1), None, (10, 5))


def test_the_coach_s_wins_are_not_measured_against_par():
    played = games(70, 10, coach_moves=11) + games(80, 30, coach_moves=10)
    assert progress(played, {}.get).over_par == (10, 10, Trend.UNCLEAR)


def test_luck_is_seldom_called_a_change():
    chance, win, loss = Random(1), games(75)[0], games(9, won=False)[0]
    trends = [progress(chance.choices([win, loss], k=40), {}.get).first_try for _ in range(300)]
    assert sum(each.trend is Trend.UNCLEAR for each in trends) > 0.85 * len(trends)
