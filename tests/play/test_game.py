from datetime import UTC, date, datetime
from random import Random

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import GameKind, Outcome
from bakersdozen.play.move_history import MOST_LINES, MOST_MOVES, RESTART, DroppedLines, begins
from tests.benchmarks.storage import game_of
from tests.corpus import winning_line

NOW, DAY = datetime(2026, 7, 26, tzinfo=UTC), date(2026, 7, 26)
LINE = winning_line(1)


def take(game, *steps):
    game.extend(steps)
    game.cursor = len(game.steps)
    return game


def other_move(game):
    return next(each for each in game.position.legal_moves() if each != LINE[game.move_count])


def test_a_game_ends_once_with_the_outcome_of_its_position():
    won, left = take(Game.dealt(1), LINE), take(Game.dealt(1), LINE[:2])
    assert (won.end(NOW).won, left.end(NOW).won) == (True, False)
    won.cursor = 0
    won.end_elsewhere()
    assert (won.end(NOW), won.outcome, left.outcome) == (None, Outcome.WON, Outcome.GIVEN_UP)
    assert Game.opened(Record(deal(1), 1, LINE)).outcome is Outcome.OPENED_WON


def test_a_retry_is_practice_whose_moves_can_be_undone():
    game = Game.retry(Record(deal(1), 1, LINE[:5]))
    assert (game.kind, game.number, game.cursor, game.at_stake) == (GameKind.RETRY, 1, 5, False)
    assert (take(game, LINE[5:]).end(NOW), game.outcome) == (None, Outcome.WON)


def test_lines_that_were_undone_restarted_away_or_played_over_reach_the_result():
    game = take(Game.dealt(1), LINE[:3])
    restarted = (*LINE[:3], other_move(game))
    take(game, restarted[3:], RESTART, LINE[:1])
    dropped = (LINE[0], other_move(game))
    take(game, dropped[1:]).cursor -= 1
    take(game, LINE[1:6], LINE[6:8]).cursor -= 1
    assert game.dropped == [dropped]
    assert game.side_lines() == [dropped, restarted, LINE[:8]]
    assert [each.moves for each in game.end(NOW).side_records()] == [dropped, restarted, LINE[:8]]


def test_playing_an_undone_move_again_drops_nothing():
    game = take(Game.dealt(1), LINE[:1], LINE[1:2])
    game.cursor = 1
    assert take(game, LINE[1:2]).dropped == []


def test_a_judged_line_is_cut_or_forgotten():
    lines = DroppedLines()
    for line in ("abcd", "abcx", "ab", "az", "q"):
        lines.add(tuple(line))
    lines.judge(tuple("abcd"), 3)
    lines.judge(tuple("az"), None)
    lines.judge(tuple("gone"), 1)
    lines.add(tuple("abcy"))
    assert (lines.lines, lines.judged) == ([tuple("abc"), ("q",)], {tuple("abc")})


def test_judged_lines_are_the_last_to_go_but_do_not_keep_new_ones_out():
    lines = DroppedLines()
    for number in range(40):
        lines.add((number,))
        if number == 0 or number >= 20:
            lines.judge((number,), 1)
        assert len(lines.lines) <= MOST_LINES
        assert (number,) in lines.lines
        assert ((0,) in lines.lines) == (number < 31)


@pytest.mark.parametrize("seed", range(20))
def test_side_lines_were_all_played_and_none_is_missed_while_there_is_room(seed):
    chance, game, played = Random(seed), Game.dealt(1), set()
    for _ in range(chance.choice([15, 150])):
        legal = list(game.position.legal_moves())
        if not legal or chance.random() < 0.3:
            game.cursor = chance.randint(0, len(game.steps))
        else:
            restart = game.move_count and chance.random() < 0.15
            take(game, RESTART if restart else (chance.choice(legal),))
        played.add(game.record().moves)
    lines, current = game.side_lines(), game.record().moves
    ends = {line for line in played if not any(begins(each, line) for each in played - {line})}
    assert len(lines) <= MOST_LINES
    assert set(lines) <= played - {current}
    assert len(ends) > MOST_LINES or set(lines) == ends - {current}
    assert [each.moves for each in game.end(NOW).side_records()] == lines


def test_a_very_long_game_keeps_only_the_openings_of_its_lines():
    game = game_of(1000)
    game.cursor = 0
    assert list(map(len, take(game, (other_move(game),)).dropped)) == [MOST_MOVES]


def test_each_kind_of_game_has_its_place_and_the_others_wait():
    games = Games()
    ordinary, daily, puzzle = Game.dealt(1), Game.daily(DAY, DAY), Game.for_puzzle("first", deal(2))
    seen = []
    for game in (ordinary, daily, puzzle, ordinary, puzzle):
        games.put(game)
        seen.append((games.shown is game, games.waiting))
    assert seen == [(True, each) for each in (None, ordinary, daily, None, ordinary)]
    others = [Game.dealt(2), Game.daily(DAY, DAY), Game.opened(Record(deal(3))), ordinary]
    assert list(map(games.replaced_by, others)) == [ordinary, daily, puzzle, None]
    with pytest.raises(ValueError, match="not in progress"):
        games.show(others[0])
