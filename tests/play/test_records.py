"""Which games are wins, and which wins set records."""

from datetime import UTC, date, datetime
from functools import reduce
from itertools import permutations

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record
from bakersdozen.play.clock import format_time
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import GameKind, Help
from bakersdozen.play.move_history import RESTART
from bakersdozen.play.statistics import Statistics
from tests.corpus import winning_line
from tests.play.test_game import take
from tests.results import rated, result

NOW, LINE = datetime(2026, 7, 26, tzinfo=UTC), winning_line(1)


def banks_out(position):
    while ready := [card for card in position.tops if position.can_bank(card)]:
        position = position.play(
            next(m for m in position.legal_moves() if str(m) == f"{ready[0]}>F")
        )
    return position.is_won


@pytest.mark.parametrize("day", [None, date(2026, 7, 26)])
def test_leaving_is_a_win_exactly_when_banking_alone_would_win(day):
    wins = 0
    for moves in range(1, len(LINE) + 1):
        game = take(
            Game(deal(1), 1, GameKind.DAILY if day else GameKind.ORDINARY, day=day), LINE[:moves]
        )
        expected = banks_out(game.position)
        assert (game.under_way, game.at_stake) == (True, not expected)
        ended = game.end(NOW)
        assert ended.won == game.position.is_won == expected
        assert (ended.record().moves[:moves], ended.assisted) == (LINE[:moves], False)
        assert game.start.play_all(ended.record().moves) == game.position
        wins += expected
    assert 1 < wins < len(LINE)


def test_a_game_that_was_nearly_won_and_then_restarted_is_at_stake():
    game = take(Game.dealt(1), LINE[:-1], RESTART)
    assert game.at_stake
    ended = game.end(NOW)
    assert (ended.won, ended.restarts) == (False, 1)


@pytest.mark.parametrize(("coach_moves", "best_time"), [(0, 5), (10, 5), (11, 101)])
def test_a_win_that_the_coach_played_cannot_set_the_best_time(coach_moves, best_time):
    game, figures = take(Game.dealt(1), LINE), Statistics()
    game.coach_moves, game.seconds = coach_moves, 5
    for each in (result(1), game.end(NOW), result(2, seconds=1, seen_won=True)):
        figures.count(each)
    assert (figures.won, figures.streak, figures.best_time) == (3, 3, best_time)


@pytest.mark.parametrize("seconds", [39.0, 39.94, 39.96, 39.9999, 59.97, 3599.99])
def test_the_clock_the_game_and_its_result_show_one_time(seconds):
    game = take(Game.dealt(1), LINE)
    game.seconds = seconds
    ended = game.end(NOW)
    assert (format_time(ended.seconds), game.seconds) == (format_time(seconds), ended.seconds)


def test_a_deal_s_best_is_one_game_s_and_help_never_displaces_it():
    retry = Game.retry(Record(deal(1), 1))
    retry.help[Help.HINT], retry.seconds = 1, 20
    take(retry, LINE).end(NOW)
    helped = DealNotes.of_practice(retry)
    results = rated(1, 300, seconds=400), rated(2, 310, seconds=90), rated(3, 5, won=False)
    for order in permutations([helped, *map(DealNotes.of_result, results)]):
        notes = reduce(DealNotes.merged, order)
        assert (notes.best_moves, notes.best_seconds, notes.best_assisted) == (300, 400, False)
    only = DealNotes().merged(helped)
    assert (only.best_moves, only.best_seconds, only.best_assisted) == (len(LINE), 20, True)


@pytest.mark.parametrize("offset", [None, -720, 840])
@pytest.mark.parametrize("ended", [datetime.min, datetime.max])
def test_a_game_has_a_date_however_wrong_the_clock_was(ended, offset):
    assert (
        result(1, ended=ended.replace(tzinfo=UTC), utc_offset=offset).local_date.year == ended.year
    )
