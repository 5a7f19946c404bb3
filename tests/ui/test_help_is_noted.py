"""Whatever gives away a deal or a puzzle is remembered as help with it."""

import pytest

from bakersdozen.play.puzzles import puzzles
from tests.corpus import winning_line
from tests.player import wait_until
from tests.ui.test_lesson import LOSING, NUMBER, PLAYED, use
from tests.ui.test_puzzles import solve_by_keyboard


def start_first_puzzle(player):
    player.choose("puzzles")
    player.press("Down", "Return")
    assert player.position == puzzles()[0].position


def solve_first_puzzle(player):
    solve_by_keyboard(player, puzzles()[0].line)
    return player.app.profile.learning.attempt(puzzles()[0].id)


@pytest.mark.parametrize("action", ["hint", "verdict", "watch"])
def test_starting_a_puzzle_afresh_does_not_clear_its_help(player, launch, action):
    start_first_puzzle(player)
    player.window.commands[action].trigger()
    player.await_answer()
    player = launch()
    player.answer("Back to my game")
    start_first_puzzle(player)
    assert solve_first_puzzle(player).helped


@pytest.mark.parametrize("sees_the_answer", [False, True])
def test_in_a_puzzle_the_better_move_is_help_and_the_explanation_is_not(player, sees_the_answer):
    start_first_puzzle(player)
    player.play([puzzles()[0].tempting])
    wait_until(lambda: player.selection.overlay.stuck)
    use(player, "options")
    if sees_the_answer:
        use(player, "better")
        assert player.selection.hint
    player.answer("Play from here")
    assert solve_first_puzzle(player).helped == sees_the_answer


def test_the_live_verdict_on_a_finished_game_is_help_with_its_deal(player):
    player.play(winning_line(1))
    player.app.profile.prefer(live_verdict=True)
    player.press("U")
    player.app.profile.prefer(live_verdict=False)
    player.choose("for_par")
    assert (player.game.assisted, player.figures.unassisted) == (True, 1)


def test_practising_a_mistake_is_help_with_the_deal_that_it_came_from(launch):
    player = launch(NUMBER)
    player.play(PLAYED[:LOSING])
    player.press("N", "Return")
    wait_until(lambda: player.app.profile.learning.mistakes, 90)
    player = launch(NUMBER)
    assert not player.game.assisted
    player.choose("puzzles")
    player.press("End", "Return")
    player.answer("Back to my game")
    assert (player.game.number, player.game.assisted) == (NUMBER, True)
