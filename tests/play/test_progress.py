from itertools import combinations
from random import Random

import pytest

from bakersdozen.play.progress import Progress, Trend, chance_of_gap, progress, won_at_first_try
from tests.results import rated, result


def games(moves, count=20, **changes):
    return [rated(serial, moves, restarts=0, **changes) for serial in range(count)]


def test_with_too_few_games_nothing_is_compared():
    assert progress(games(75, 9), {}.get) == Progress(0)


def test_ten_games_can_show_a_change_but_only_a_stark_one():
    def first_try(wins_now):
        latest = games(75, wins_now) + games(9, 5 - wins_now, won=False)
        return progress(latest + games(9, 6, won=False), {}.get)[:2]

    assert first_try(5) == (5, (0, 1, Trend.BETTER))
    assert first_try(4) == (5, (0, 0.8, Trend.UNCLEAR))


def test_the_last_twenty_are_compared_with_the_twenty_before():
    latest = games(72, 15, id="new") + games(74, 5, id="new", undos=4)
    before = games(80, 5, id="old") + games(9, 15, id="old", won=False)
    older, losing_moves = games(200, id="older"), {"new": 1, "old": 3, "older": 9}.get
    assert progress(latest + before + older, losing_moves) == (
        20,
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
    assert progress(games(75) + games(80, 1) + old, {}.get) == Progress(20)
    found = progress(games(75) + games(80, 5) + old, {}.get)
    assert (found.first_try[:2], found.losing_moves, found.over_par[:2]) == ((1, 1), None, (10, 5))


def test_the_coach_s_wins_are_not_measured_against_par():
    played = games(70, 10, coach_moves=11) + games(80, 30, coach_moves=10)
    assert progress(played, {}.get).over_par == (10, 10, Trend.UNCLEAR)


def test_the_chance_of_a_gap_is_that_of_trying_every_draw():
    def wins(some, values):
        return sum((one > other) - (one < other) for one in some for other in values)

    chance = Random(1)
    for _ in range(30):
        lower, higher = (chance.choices(range(5), k=chance.randint(2, 5)) for _ in range(2))
        values = lower + higher
        draws = [wins(draw, values) for draw in combinations(values, len(higher))]
        as_high = sum(each >= wins(higher, values) for each in draws)
        assert chance_of_gap(lower, higher) == pytest.approx(as_high / len(draws))


def simulated(chance, count, skill):
    """Games whose ids hold their losing moves. A win's extra moves have a long tail."""
    template = rated(0, 0, restarts=0)
    for _ in range(count):
        slips = int(chance.expovariate(skill * 2))
        won = not slips or chance.random() < 0.6
        line = ">" * (68 + int(chance.lognormvariate(2.5 - skill, 0.8)))
        yield template._replace(id=str(slips), won=won, undos=slips * won, line=line)


def told_of_a_change(count, players, gain=0):
    """The share of players who hear that any of the three measures has changed."""
    chance, told = Random(count), 0
    for _ in range(players):
        skill = chance.uniform(0.15, 0.9)
        played = [
            *simulated(chance, count // 2, skill + gain),
            *simulated(chance, count // 2, skill),
        ]
        trends = {each.trend for each in progress(played, int)[1:] if each}
        told += bool(trends & {Trend.BETTER, Trend.WORSE})
    return told / players


@pytest.mark.parametrize("count", [10, 20, 40])
def test_a_player_who_does_not_change_is_seldom_told_otherwise(count):
    assert told_of_a_change(count, players=200) < 0.05


def test_a_player_who_improves_greatly_is_told_so():
    assert told_of_a_change(40, players=50, gain=1) > 0.7
