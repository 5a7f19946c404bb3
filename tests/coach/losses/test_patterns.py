import pytest

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.patterns import PATTERNS, Pattern, pattern_of, patterns_of
from bakersdozen.engine.cards import PACK
from tests.coach.losses.brute_force import play_out
from tests.coach.losses.mistakes import known_mistakes, mistake
from tests.corpus import known


def test_the_stored_ids_never_change():
    assert (
        set(PATTERNS)
        == set(Pattern)
        == {
            "up-too-soon",
            "own-suit-trap",
            "musical-chairs",
            "crossed-columns",
            "buried-key",
        }
    )


@pytest.mark.parametrize("pattern", Pattern)
def test_each_picture_is_a_game_that_its_move_loses_in_that_way(pattern):
    position, move, lit = PATTERNS[pattern].picture
    assert play_out(position, PACK).can_win and not play_out(position.play(move), PACK).can_win
    assert pattern_of(position, move) is explain(position, move, 120).pattern is pattern
    assert len(position.columns) <= 3 and move.card in lit
    assert set(lit) <= set(sum(position.columns, ()))


def test_a_move_that_leaves_a_way_out_fits_none():
    assert not patterns_of(*mistake("KS JS QS/KH/KD", "KH>F"))
    assert not patterns_of(*mistake("TH QH/KH JH/KD/KS QS", "JH>QH"))


def test_each_is_far_commoner_among_losing_moves_than_among_the_moves_of_wins():
    losing = [patterns_of(*each) for each in known_mistakes()]
    safe = [
        patterns_of(position, move)
        for row in known("deals.tsv")[:12]
        for position, move in zip(row.position.trail(row.line), row.line, strict=False)
    ]
    assert sum(map(bool, losing)) >= 0.85 * len(losing)
    for pattern in Pattern:
        lost, won = (
            sum(pattern in each for each in moves) / len(moves) for moves in (losing, safe)
        )
        assert lost > 3 * won, pattern
