"""What counts in the statistics, and what the clock does."""

from datetime import date

import psutil
import pytest
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE, RULE_SETS, SPANISH
from bakersdozen.play.daily import DayMark
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.solver.par import par
from bakersdozen.solver.solve import solve
from tests.corpus import winning_line
from tests.player import DIALOGS, wait_until


def win(player):
    player.play(solve(player.position, 30).moves)


def test_a_win_is_final(launch):
    player = launch(1)
    player.play(winning_line(1)[:1])
    player.wait(75)
    player.play(winning_line(1)[1:])
    assert player.panel.startswith("Your first win! 79 moves in 1:15.")
    player.press("U", "R", "U")
    player = launch()
    player.play(winning_line(1)[-1:])
    player.press("N")
    assert player.dialog is None
    assert (player.figures.played, player.figures.won, player.figures.best_time) == (1, 1, 75)


def test_a_win_before_par_is_found_still_earns_its_third_star(launch):
    line = par(deal(2))
    player = launch(2)
    working = psutil.Process(player.app.solver.process.processId())
    working.suspend()
    player.play(line)
    assert (player.game.par, next(player.store.past_games()).score.stars) == (None, 2)
    working.resume()
    wait_until(lambda: player.game.par, 90)
    assert next(launch().store.past_games()).score.stars == 3


def test_leaving_an_untouched_deal_asks_and_counts_as_nothing(player):
    player.press("N")
    assert "does not count as a loss" in player.question
    player.press("Return")
    assert (player.figures.played, player.game.number == 1) == (0, False)


def replay(player):
    player.choose("replay")
    player.type("7")
    player.press("Return")


def change_rules(player):
    player.choose("rules")
    player.press("Right", "Return")


WAYS_OUT = {
    "new deal": lambda player: player.press("N"),
    "replay": replay,
    "rule set": change_rules,
    "shared result": lambda player: player.paste("Baker's Dozen #7\nNot won"),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_whatever_costs_a_loss_asks_first_even_if_the_move_was_undone(player, way):
    game, figures = player.game, player.figures
    player.play("AC>F")
    player.press("U")
    WAYS_OUT[way](player)
    assert "will count as a loss" in player.question
    player.press("Esc")
    assert (player.game, figures.played) == (game, 0)
    WAYS_OUT[way](player)
    player.press("Return")
    assert player.game is not game
    assert (figures.played, figures.won) == (1, 0)


def test_a_deal_on_the_command_line_asks_first(launch):
    launch(1).play("AC>F")
    player = launch(2)
    assert "will count as a loss" in player.question
    assert player.game.number == 1


def test_a_game_resumes_with_its_history_and_clock_and_restarts_the_same_deal(launch):
    player = launch(1)
    player.play("AC>F 2H>3D AS>F")
    player.wait(7)
    player.press("U")
    player.quit()
    player.time.seconds += 5
    player = launch()
    assert (player.window.toolbar.time.text(), player.figures.played) == ("0:07", 0)
    player.press("R")
    before = player.position
    player.choose("restart")
    player.wait(2)
    assert (player.position, player.window.toolbar.time.text()) == (deal(1), "0:09")
    player.press("U")
    assert (player.position, player.game.move_count) == (before, 3)


def test_the_clock_waits_for_the_first_move_and_stops_when_paused_or_minimised(player):
    player.wait(3)
    player.play("AC>F")
    player.wait(2)
    player.press("P", "U", "H")
    assert all(item.face_down for item in player.table.cards.values())
    assert (player.game.move_count, player.game.assisted) == (1, False)
    player.wait(4)
    player.click("2H")
    player.window.showMinimized()
    player.wait(8)
    player.window.showNormal()
    QApplication.processEvents()
    player.wait(1)
    assert player.window.toolbar.time.text() == "0:03"


def test_an_opened_board_counts_as_nothing(player):
    player.paste("KS QS")
    player.press("A")
    assert player.position.is_won
    player.paste("KS QS")
    player.play("QS>F")
    player.press("N", "Return")
    assert player.figures.played == 0


@pytest.mark.parametrize(
    ("board", "words"),
    [("QS KS", "no moves left"), ("9S JH QD KS QS JS/TS KH QH/KD", "round in circles")],
)
def test_a_dead_end_is_announced_unasked_with_a_way_out(player, board, words):
    player.paste(board)
    assert words in player.panel
    assert player.offers == ["new_deal", "why"]
    assert player.dialog is None


def test_a_daily_game_belongs_to_its_day_past_midnight(launch, qapp):
    player = launch(request=LaunchRequest(daily=True))
    assert (player.game.number, "next daily deal comes at" in player.message) == (20260726, True)
    player.press("H", "Return")
    player.await_answer()
    player.press("T", "T")
    assert (player.dialog, player.game.move_count) == (None, 1)
    player.time.seconds += 13 * 3600
    win(player)
    calendar = player.store.calendar
    assert calendar[date(2026, 7, 26)] is DayMark.WON_ON_THE_DAY
    assert calendar[date(2026, 7, 27)] is DayMark.UNPLAYED


def test_today_s_result_is_a_few_lines_to_share(launch, qapp):
    player = launch(request=LaunchRequest(daily=True))
    player.choose("share")
    assert "today's deal first" in player.message
    wait_until(lambda: player.game.par)
    win(player)
    player.answer("Copy my result")
    game = player.game
    link, score, conditions = qapp.clipboard().text().splitlines()
    assert link == "Baker's Dozen 2026-07-26"
    assert score.startswith(f"Won: 0:00 · {game.move_count} moves · par {game.par}")
    assert conditions == f"{game.difficulty.capitalize()} · no help"


@pytest.mark.parametrize("way", ["new game", "rule set", "replay", "launch", "watch", "other day"])
def test_leaving_a_game_that_banking_alone_would_win_is_a_win(launch, way):
    player = launch(request=LaunchRequest(daily=True)) if way == "other day" else launch(1)
    for move in solve(player.position, 30).moves:
        if not player.game.as_good_as_won:
            player.app.current.play(move)
    if way == "launch":
        player = launch(5)
    else:
        {
            "new game": lambda: player.press("N"),
            "rule set": lambda: player.app.dealing.new_deal(SPANISH),
            "replay": lambda: player.app.dealing.replay(5, player.game.rules),
            "watch": lambda: player.choose("watch"),
            "other day": lambda: player.app.dealing.daily(date(2026, 7, 1)),
        }[way]()
    figures = player.store.statistics(BAKERS_DOZEN)
    assert (player.dialog, figures.played, figures.unassisted) == (None, 1, 1)


@pytest.mark.parametrize("action", [*DIALOGS, "new_deal"])
def test_the_clock_stops_under_a_dialog_and_the_keys_go_back_to_the_table(player, action):
    player.play("AC>F")
    player.wait(2)
    player.window.toolbar.buttons["hint"].setFocus()
    player.choose(action)
    player.wait(5)
    player.dialog.reject()
    player.press("Right")
    player.wait(1)
    player.app.current.save()
    assert (player.game.seconds, player.view.hasFocus()) == (3, True)


def test_a_board_that_no_deal_leads_to_says_so(player):
    player.paste("KS JD QS QD KD")
    assert "No deal of Baker's Dozen leads to this board." in player.note


def test_each_rule_set_has_its_own_statistics_and_stays_chosen(launch):
    player = launch(2, SPANISH)
    win(player)
    player.choose("rules")
    player.press("Left", "Left", "Return")
    player = launch()
    player.press("N", "Return")
    assert player.game.rules == GOOD_MEASURE
    player.assert_table_matches()
    played = {name: player.store.statistics(rules).played for name, rules in RULE_SETS.items()}
    assert {name for name in played if played[name]} == {"spanish"}


def test_new_game_names_the_rule_set_if_it_will_change(launch):
    player = launch(5, SPANISH)
    player.press("N")
    assert "new game of Baker's Dozen" in player.question
