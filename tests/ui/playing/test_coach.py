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


@pytest.fixture
def lost(launch):
    player = launch(NUMBER)
    player.play(PLAYED[:LOSING])
    return player


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("auto_finish", [False, True])
def test_following_hints_wins_and_never_repeats_a_position(launch, rules, auto_finish):
    player, seen = launch(2, rules, auto_finish=auto_finish), set()
    while not player.position.is_won:
        assert player.position not in seen
        seen.add(player.position)
        move = player.hint()
        assert Mark.ADVISED in player.table.cards[move.card].marks
        assert "No sure way" not in player.message
        player.press("Return")
        assert "used up" not in player.message
    assert (player.figures.won, player.figures.unassisted) == (1, 0)
    assert player.figures.best_time is None


def test_enter_before_the_hint_arrives_plays_it(player):
    player.press("H", "Return")
    player.await_answer()
    assert (player.game.move_count, player.selection.held) == (1, None)


def test_an_answer_about_an_old_position_is_dropped(player):
    player.press("H")
    player.play("2H>3S")
    player.app.solver.submit(Solve(deal(1), 30), lambda _: None)  # It is answered after the hint.
    player.await_answer()
    assert (player.marks.arrow, player.message) == (None, "")


def test_a_silent_solver_gives_an_unproved_hint(player, monkeypatch):
    monkeypatch.setattr("bakersdozen.modes.playing.advisor._HINT_SECONDS", 0.1)
    psutil.Process(player.app.solver.process.processId()).suspend()
    player.press("H")
    wait_until(lambda: player.marks.arrow)
    assert str(player.marks.arrow) == "AC>F"
    assert player.message.startswith("No sure way")


def test_a_solver_that_cannot_start_is_not_sure_rather_than_lost(player):
    player.app.solver.process.kill()
    player.app.solver.process.waitForFinished()
    player.app.solver.process.setProgram("no-such-program")
    player.press("W")
    player.await_answer()
    assert "too hard to tell" in player.message


def test_the_solver_restarts_if_it_dies(player):
    first = player.app.solver.process.processId()
    psutil.Process(first).kill()
    player.press("W")
    player.await_answer()
    assert player.message.startswith("Yes")
    assert player.app.solver.process.processId() not in (0, first)


def test_a_lost_game_gets_a_move_and_the_rewind_and_redo_still_works(lost):
    assert lost.position.is_legal(lost.hint())
    assert "can't be won" in lost.message
    lost.answer("Undo the mistake")
    lost.await_answer()
    assert lost.game.move_count == LOSING - 1
    lost.press("W")
    assert lost.message.startswith("Yes")
    lost.press("R", "W")
    assert "can't be won" in lost.message


def test_rewind_leaves_a_winnable_game_alone(player):
    player.play("AC>F")
    player.choose("rewind")
    player.await_answer()
    assert (player.game.move_count, "No need" in player.message) == (1, True)


def test_the_live_verdict_is_off_by_default_and_counts_as_help(lost):
    verdict = lost.window.toolbar.verdict
    assert not (verdict.isVisible() or lost.game.assisted)
    lost.app.profile.prefer(live_verdict=True)
    wait_until(lambda: verdict.text() == "Lost")
    lost.press("U")
    wait_until(lambda: verdict.text() == "Winnable")
    assert verdict.isVisible()
    assert lost.game.assisted


def test_with_the_live_verdict_a_card_in_hand_shows_which_places_lose(lost):
    lost.press("U")
    lost.app.profile.prefer(live_verdict=True)
    wait_until(lambda: lost.marks.losing_moves)
    mistake = PLAYED[LOSING - 1]
    assert Mark.LOSES not in lost.table.cards[mistake.target].marks
    lost.click(mistake.card)
    assert Mark.LOSES in lost.table.cards[mistake.target].marks


def test_a_hint_lights_the_cards_that_its_reason_names(player):
    lit = 0
    for _ in range(10):
        player.hint()
        lit += len(player.marks.lit)
        assert all(card.label in player.message for card in player.marks.lit)
        player.press("Return")
    assert lit
    player.hint()
    player.press("Esc")
    assert (player.marks.lit, player.marks.arrow) == ((), None)


def test_a_second_h_shows_the_plan_which_stays_while_it_is_followed(player):
    while True:
        move = player.hint()
        player.press("H")
        if len(steps := player.marks.steps) >= 3:
            break
        player.press("Return", "Esc")
    hints, goal = player.game.help["hint"], player.message.split(".")[0]
    assert (steps[0], steps[-1].card.label in goal) == (move, True)
    player.play(steps[:1])
    player.press("H")
    assert player.marks.steps == steps[1:]
    player.press(*["Return"] * (len(steps) - 1))
    assert player.game.record().moves[-len(steps) :] == steps
    assert (player.marks.steps, player.game.help["hint"]) == ((), hints)
    assert player.game.coach_moves == player.game.move_count


def test_once_the_cursor_moves_enter_is_for_the_cards_again(player):
    move = player.hint()
    player.press("Right", "Return")
    assert (player.game.move_count, player.marks.arrow) == (0, move)
    assert player.selection.held
    player.press("H", "Return")
    assert player.last_move == move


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


def test_the_live_verdict_on_a_finished_game_is_help_with_its_deal(player):
    player.play(winning_line(1))
    player.app.profile.prefer(live_verdict=True)
    player.press("U")
    player.app.profile.prefer(live_verdict=False)
    player.choose("for_par")
    assert (player.game.assisted, player.figures.unassisted) == (True, 1)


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
    assert "loss" not in player.panel


def test_auto_finish_says_why_it_left_a_card_that_could_go_up(player):
    player.paste("KS QS JS/KH TS QH/9H JH TH/KD 8H JD QD TD 9D/9S 7H")
    player.press("A")
    assert player.game.move_count and player.message.startswith("The 9♦ stays for now")
