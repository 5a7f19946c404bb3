"""A daily game and an ordinary one wait for each other, and practice leaves both waiting."""

from datetime import date

import pytest

from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.kinds import GameKind
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.solver.solve import solve
from tests.corpus import winning_line

TODAY = 20260726


def move(player):
    player.play(solve(player.position, 30).moves[:1])


def win(player):
    player.play(solve(player.position, 30).moves)


def test_each_waits_with_its_clock_stopped_and_both_survive_a_restart(launch):
    player = launch(1)
    move(player)
    player.wait(3)
    player.press("T")
    assert (player.dialog, player.game.number) == (None, TODAY)
    move(player)
    player.wait(5)
    player = launch()
    player.press("T")
    assert (player.game.number, player.game.move_count, player.game.seconds) == (1, 1, 3)
    player.press("U")
    player.assert_table_matches()
    player.press("T")
    assert (player.game.number, player.game.move_count, player.game.seconds) == (TODAY, 1, 5)
    assert player.figures.played == 0


def test_a_question_names_the_game_at_stake_and_offers_to_go_back_to_it(player):
    move(player)
    player.press("T", "N")
    assert "Deal #1" in player.question
    assert "will count as a loss" in player.question
    player.answer("Go back to it")
    assert (player.game.number, player.figures.played) == (1, 0)
    player.press("T", "N")
    player.answer("New game")
    assert (player.game.kind, player.game.number == 1) == (GameKind.ORDINARY, False)
    assert player.figures.played == 1


def test_a_new_game_leaves_the_daily_one_waiting(launch):
    player = launch(request=LaunchRequest(daily=True))
    move(player)
    player.press("N")
    assert "will wait" in player.question
    player.press("Return", "T")
    assert (player.game.number, player.game.move_count, player.figures.played) == (TODAY, 1, 0)


def test_another_day_s_deal_asks_even_when_the_daily_game_is_out_of_sight(launch):
    player = launch(request=LaunchRequest(daily=True))
    move(player)
    player.press("T")
    player.paste("Baker's Dozen 2026-07-01")
    assert f"#{TODAY}" in player.question
    player.answer("Play")
    assert (player.game.number, player.figures.played) == (20260701, 1)


def test_a_pasted_board_costs_nothing_and_leads_back(player):
    move(player)
    player.paste(format_board(deal(2)))
    assert (player.dialog, player.game.counts) == (None, False)
    player.answer("Back to my game")
    assert (player.game.number, player.game.at_stake, player.figures.played) == (1, True, 0)


def test_today_s_deal_is_one_click_from_the_table(player):
    player.answer("Today's deal")
    assert (player.game.number, player.offers) == (20260726, ["calendar"])


def test_a_daily_won_just_after_midnight_offers_the_new_one(launch):
    player = launch(request=LaunchRequest(daily=True))
    player.time.seconds += 12 * 3600
    win(player)
    assert "next daily" not in player.message
    player.answer("Today's deal")
    assert player.game.number == TODAY + 1


def test_help_follows_the_deal_into_a_new_game_of_it(launch):
    player = launch(1)
    player.hint()
    player = launch(1)
    player.play(winning_line(1))
    assert (player.figures.won, player.figures.unassisted) == (1, 0)


def test_a_watched_daily_deal_is_won_with_help_and_sets_no_best_time(launch):
    player = launch(request=LaunchRequest(daily=True))
    player.choose("watch")
    player.press("Return")
    player.await_answer()
    player.press("Esc", "T")
    win(player)
    figures = player.figures
    assert (figures.played, figures.won, figures.unassisted, figures.best_time) == (2, 1, 0, None)


def test_today_s_deal_leads_back_to_a_try_for_par_if_nothing_else_waits(player):
    player.play(winning_line(1))
    player.choose("for_par")
    player.play(winning_line(1)[:2])
    attempt = player.game
    player.press("T", "T")
    assert player.game is attempt


def test_a_day_that_is_already_won_replaces_no_game(launch):
    player = launch(request=LaunchRequest(daily=True))
    for move in solve(player.position, 30).moves:
        player.app.current.play(move)
    player.app.dealing.daily(date(2026, 7, 1))
    player.play([next(player.position.legal_moves())])
    half_played = player.game
    player.press("T")
    assert (player.dialog, player.game.number, player.game.counts) == (None, 20260726, False)
    player.press("T")
    assert (player.game, half_played.at_stake, player.figures.played) == (half_played, True, 1)


@pytest.mark.parametrize(("copied", "pasted"), [(SPANISH, BAKERS_DOZEN), (BAKERS_DOZEN, SPANISH)])
def test_a_copied_position_keeps_its_rule_set(launch, qapp, copied, pasted):
    player = launch(2, copied)
    player.press("Ctrl+C")
    player.app.dealing.replay(3, pasted)
    player.press("Ctrl+V")
    assert player.position == deal(2, copied) == parse_record(qapp.clipboard().text()).start


def test_a_file_that_replaces_an_opened_game_names_both(player, tmp_path):
    player.paste("Deal: 1\nMoves: AC>F")
    (path := tmp_path / "board.txt").write_text("KS QS")
    player.app.game_files.open_file(path)
    assert player.question == "Open board.txt? It replaces the game on the table: Deal #1 · 1 move."
