import psutil
import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.requests import Solve
from bakersdozen.solver.grade import grade
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves, rows, winning_line
from tests.player import wait_until

NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])


def warm(player):
    """Hints have a second to answer, which a busy machine may spend on starting the solver."""
    player.app.solver.submit(Solve(deal(1), 30), lambda _: None)
    player.await_answer()
    return player


@pytest.fixture
def lost(launch):
    player = warm(launch(NUMBER))
    player.play(PLAYED[:LOSING])
    return player


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("auto_finish", [False, True])
def test_following_hints_wins_and_never_repeats_a_position(launch, rules, auto_finish):
    player, seen = warm(launch(2, rules, auto_finish=auto_finish)), set()
    while not player.position.is_won:
        assert player.position not in seen
        seen.add(player.position)
        move = player.hint()
        assert Mark.CHOSEN in player.table.cards[move.card].marks
        assert "Unproved" not in player.message
        player.press("Return")
    assert (player.figures.won, player.figures.unassisted) == (1, 0)


def test_enter_before_the_hint_arrives_plays_it(player):
    player.press("H", "Return")
    player.await_answer()
    assert (player.game.move_count, player.selection.held) == (1, None)


def test_an_answer_about_an_old_position_is_dropped(player):
    player.press("H")
    player.play("2H>3S")
    warm(player)
    assert (player.selection.hint, player.message) == (None, "")


def test_a_silent_solver_gives_an_unproved_hint(player):
    warm(player)
    psutil.Process(player.app.solver.process.processId()).suspend()
    player.press("H")
    wait_until(lambda: player.selection.hint)
    assert str(player.selection.hint) == "AC>F"
    assert player.message.startswith("Unproved")


def test_a_solver_that_cannot_start_is_not_sure_rather_than_lost(player):
    player.app.solver.process.kill()
    player.app.solver.process.waitForFinished()
    player.app.solver.process.setProgram("no-such-program")
    player.press("W")
    player.await_answer()
    assert player.message.startswith("Not sure")


def test_the_solver_restarts_if_it_dies(player):
    first = player.app.solver.process.processId()
    psutil.Process(first).kill()
    player.press("W")
    player.await_answer()
    assert player.message.startswith("Yes")
    assert player.app.solver.process.processId() not in (0, first)


def test_a_lost_game_gets_a_move_and_the_rewind_and_redo_still_works(lost):
    assert lost.position.is_legal(lost.hint())
    assert "lost" in lost.message
    lost.answer("Rewind")
    lost.await_answer()
    assert lost.game.move_count == LOSING - 1
    lost.press("W")
    assert lost.message.startswith("Yes")
    lost.press("R", "W")
    assert lost.message.startswith("No")


def test_rewind_leaves_a_winnable_game_alone(player):
    player.play("AC>F")
    player.choose("rewind")
    player.await_answer()
    assert (player.game.move_count, "No need" in player.message) == (1, True)


def test_the_live_verdict_is_off_by_default_and_counts_as_help(lost):
    verdict = lost.window.status_line.verdict
    assert not (verdict.isVisible() or lost.game.assisted)
    lost.app.profile.prefer(live_verdict=True)
    wait_until(lambda: verdict.text() == "Lost")
    lost.press("U")
    wait_until(lambda: verdict.text() == "Winnable")
    assert verdict.isVisible()
    assert lost.game.assisted


def test_review_marks_the_losing_move_and_shows_a_better_one(lost):
    lost.choose("review")
    lost.await_answer()
    track = lost.app.playback.timeline.track
    assert track.verdicts == (Verdict.WINNABLE,) * LOSING + (Verdict.LOST,)
    assert (track.losing_move, track.value()) == (LOSING, LOSING)
    lost.press("Left", "Return")
    lost.await_answer()
    assert track.value() == LOSING - 1
    assert lost.selection.hint not in (None, PLAYED[LOSING - 1])
    lost.press("Left", "Left", "U")
    assert lost.table.position == deal(NUMBER).play_all(PLAYED[: LOSING - 3])
    assert lost.game.move_count == LOSING
    lost.answer("Play from here")
    assert lost.game.move_count == LOSING - 3
    lost.assert_table_matches()


def test_reviewing_an_old_game_leaves_the_current_one_waiting(lost):
    lost.app.dealing.replay(1, lost.game.rules)
    lost.press("Return")
    lost.play("AC>F")
    lost.press("S", "Right")
    lost.answer("Review")
    lost.await_answer()
    assert "lost the game" in lost.message
    lost.wait(5)
    lost.press("Esc")
    lost.assert_table_matches()
    assert (lost.game.at_stake, lost.game.assisted, lost.game.seconds) == (True, False, 0)
    lost.play(winning_line(1)[1:3])


def test_watching_asks_ends_the_game_as_a_loss_and_can_pause_and_step(lost):
    lost.choose("watch")
    assert "will count as a loss" in lost.question
    lost.press("Return")
    lost.await_answer()
    track = lost.app.playback.timeline.track
    wait_until(lambda: track.value() >= LOSING)
    lost.press("Space")
    stopped_at = track.value()
    lost.press("Right")
    assert track.value() == stopped_at + 1
    lost.press("End")
    assert lost.table.position.is_won
    solution = lost.app.playback.line.record.moves
    lost.press("Esc", "U")
    lost.play(solution[LOSING - 1 :])
    assert "counted as a loss" in lost.message
    lost.press("N")
    assert (lost.figures.played, lost.figures.won) == (1, 0)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_new_deals_are_winnable_and_of_the_grade_asked_for_with_no_wait(launch, difficulty):
    player = launch(winnable_only=True, difficulty=difficulty)
    numbers = {player.game.number}
    for waits in (False, True):
        if waits:
            wait_until(lambda: not player.screen.deals.runs_low(player.game.rules, difficulty), 90)
        player.press("N", "Return")
        numbers.add(player.game.number)
        assert grade(player.position) == difficulty
        assert solve(player.position, 60).verdict is Verdict.WINNABLE
    assert len(numbers) == 3


def test_minimising_does_not_cancel_a_review(lost):
    lost.choose("review")
    lost.window.showMinimized()
    lost.await_answer()
    assert "lost the game" in lost.message


def test_a_closed_review_never_takes_the_table_again(lost):
    lost.choose("review")
    lost.press("Esc", "P")
    lost.click(lost.position.tops[0])
    lost.press("Left", "Left", "Home")
    lost.assert_table_matches()


def test_watching_an_opened_board_is_never_called_a_loss(player):
    player.paste("KS QS")
    player.choose("watch")
    player.await_answer()
    player.press("Esc", "A")
    assert player.position.is_won
    assert "loss" not in player.message
