"""A question or an answer acts only on the game that it was about."""

import psutil
import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.jobs.requests import Solve
from bakersdozen.modes.review.watch import Watch
from bakersdozen.play.kinds import Outcome
from bakersdozen.play.launch_request import LaunchRequest
from tests.player import wait_until


def stop_solver(player):
    process = psutil.Process(player.app.solver.process.processId())
    process.suspend()
    return process


def let_solver_finish(player, process):
    process.resume()
    player.app.solver.submit(Solve(deal(1), 30), lambda _: None)
    player.await_answer()


@pytest.mark.parametrize("action", ["watch", "new_deal"])
@pytest.mark.parametrize("launched", [LaunchRequest(number=5), LaunchRequest(daily=True)])
def test_a_question_is_withdrawn_when_a_second_launch_changes_the_game(launch, action, launched):
    player = launch(4)
    player.window.commands[action].trigger()
    assert player.dialog
    player.app.dealing.fulfil(launched)
    game = player.game
    assert player.dialog is None
    player.press("Return")
    player.await_answer()
    assert (player.game, game.outcome, game.number == 4) == (game, Outcome.OPEN, False)
    assert player.figures.played == 0


def test_a_late_hint_is_not_played_behind_a_question(player):
    solver = stop_solver(player)
    player.press("H", "Return", "N")
    assert "does not count as a loss" in player.question
    let_solver_finish(player, solver)
    assert (player.game.touched, "Thinking" in player.message) == (False, False)
    player.press("Return")
    assert player.figures.played == 0


@pytest.mark.parametrize("keys", [["N"], ["Esc"], ["T"], ["S"]])
def test_a_late_solution_ends_no_game_that_has_moved_on(player, keys):
    game, solver = player.game, stop_solver(player)
    player.choose("watch")
    player.press("Return", *keys)
    let_solver_finish(player, solver)
    assert (game.outcome, player.game.outcome) == (Outcome.OPEN, Outcome.OPEN)
    assert not isinstance(player.model, Watch)


def test_a_rewind_is_answered_although_the_solver_was_stopped(player):
    player.play("AC>F")
    let_solver_finish(player, stop_solver(player))  # So that it has started.
    stop_solver(player)
    player.choose("rewind")
    wait_until(lambda: "No need" in player.message)
