import psutil
import pytest

from bakersdozen.coach.hints.ways_out import uses_last_free
from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.requests import Solve
from bakersdozen.solver.grade import grade
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.text import describe_move
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves, rows, winning_line
from tests.player import wait_until

NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])


@pytest.fixture
def lost(launch):
    player = launch(NUMBER)
    player.play(PLAYED[:LOSING])
    return player


@pytest.mark.parametrize(
    ("rules", "auto_finish"), [*((name, True) for name in RULE_SETS), ("spanish", False)]
)
def test_following_hints_wins_and_never_repeats_a_position(launch, rules, auto_finish):
    player, seen = launch(2, RULE_SETS[rules], auto_finish=auto_finish), set()
    while not player.position.is_won:
        assert player.position not in seen
        seen.add(player.position)
        move = player.hint()
        assert Mark.ADVISED in player.table.cards[move.card].marks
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


def test_a_hint_waits_for_a_slow_solver_and_counts_once(player):
    solver = psutil.Process(player.app.solver.process.processId())
    solver.suspend()
    player.press("H", "H")
    assert (player.message, player.marks.arrow) == ("Thinking…", None)
    solver.resume()
    player.await_answer()
    assert (str(player.marks.arrow), player.game.help["hint"]) == ("AC>F", 1)


def test_a_silent_solver_gives_no_guess(player, monkeypatch):
    monkeypatch.setattr("bakersdozen.modes.playing.advisor._HINT_SECONDS", 0.1)
    psutil.Process(player.app.solver.process.processId()).suspend()
    player.press("H")
    wait_until(lambda: player.message == "No sure move was found.")
    assert (player.marks.arrow, player.offers) == (None, [])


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


def test_a_lost_game_gets_no_move_but_the_rewind_and_redo_still_works(lost):
    assert lost.hint() is None
    assert "can't be won" in lost.panel
    lost.answer("Undo the mistake")
    lost.await_answer()
    assert lost.game.move_count == LOSING - 1
    lost.press("W")
    assert lost.message.startswith("Yes")
    lost.press("R", "W")
    assert "can't be won" in lost.panel


@pytest.mark.parametrize("key", ["H", "W"])
@pytest.mark.parametrize("played", ["", "QD>F"], ids=["at once", "after a move"])
def test_a_board_that_was_never_winnable_offers_no_way_back(player, key, played):
    player.paste("KD KH JH JS QH/KS QS/QD" if played else "KH JH JS QH/KS QS")
    player.play(played)
    player.press(key)
    player.await_answer()
    assert "never a way to win this board" in player.panel
    assert "rewind" not in player.offers
    assert player.window.commands["rewind"].isEnabled() == bool(played)


def test_a_board_that_the_player_has_lost_offers_the_way_back(player):
    player.paste("KH JH JS QH/KS QS/KD")
    player.play("KD>F")
    player.press("W")
    player.await_answer()
    player.push("rewind")
    assert player.game.move_count == 0


@pytest.mark.parametrize("first", [(), ("H",), ("W",)])
def test_why_on_a_lost_game_goes_straight_to_the_review(lost, first):
    for key in (*first, "Return" if first else "Y"):
        lost.press(key)
        lost.await_answer()
    assert (lost.is_playing, lost.dialog) == (False, None)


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


def reach_plan(player, steps=3):
    """Follow hints to the start of a plan of at least this many steps, and return the plan."""
    while player.hint() and len(hints := player.app.advisor.advice.hints) < steps:
        player.press("Return")
    return hints


@pytest.mark.parametrize("auto_finish", [False, True])
def test_a_goal_stays_and_counts_the_moves_that_the_player_makes(launch, auto_finish):
    player = launch(1, auto_finish=auto_finish)
    hints = reach_plan(player)
    goal, before, said = hints[0].goal, player.game.cursor, []
    for number in range(1, len(hints) + 1):
        player.hint()
        assert f"Toward the {goal.label}, {number} of {len(hints)}" in player.message
        assert player.marks.lit == (goal,)
        said.append(player.message)
        player.press("Return")
    assert player.position.pile_of(goal).is_foundation
    assert player.game.cursor - before == len(hints)
    assert player.game.coach_moves == player.game.cursor
    for words in reversed(said):
        player.press("U")
        player.hint()
        assert player.message == words
    player.press("Esc")
    assert (player.marks.lit, player.marks.arrow) == ((), None)


def test_a_goal_outlasts_a_move_of_the_players_own(player):
    hints = reach_plan(player)
    legal = (move for move in player.position.legal_moves() if move != hints[0].move)
    player.play([next(m for m in legal if solve(player.position.play(m), 60).moves)])
    player.hint()
    assert player.marks.lit == (hints[0].goal,)


@pytest.mark.parametrize("auto_finish", [False, True])
def test_each_further_h_shows_the_next_step_of_the_plan_and_names_it(launch, auto_finish):
    player = launch(1, auto_finish=auto_finish)
    hints, asked = reach_plan(player), player.game.help["hint"]
    for hint in (*hints, hints[0]):
        player.press("H")
        assert (player.marks.ghosts[-1], player.marks.arrow) == (hint.move, None)
        assert f"{hint.number} of {hint.total}" in player.message
        assert describe_move(hint.move) in player.message
        player.position.play_all(player.marks.ghosts)
    player.push("hint")
    assert player.marks.ghosts[-1] == hints[1].move
    for hint in hints:  # Once the plan has been shown, Enter alone follows it.
        player.press("Return")
        assert player.game.steps[-1] == (hint.move, *hint.follow_ups)
    assert (player.marks.arrow, player.game.help["hint"]) == (None, asked)
    assert player.game.coach_moves == player.game.cursor


def test_the_plan_plays_by_itself_until_a_card_is_picked_up(launch, monkeypatch):
    monkeypatch.setattr("bakersdozen.modes.playing.advisor._STEP_MILLISECONDS", 1)
    player = launch(1)
    hints = reach_plan(player)
    player.app.profile.prefer(animation="fast")
    player.press("H")
    wait_until(lambda: len(player.marks.ghosts) == len(hints))
    assert player.app.presenter.view.tick_after is None
    player.click(hints[0].move.card)
    assert (player.marks.ghosts, player.marks.arrow) == ((), hints[0].move)


def test_a_hinted_move_that_careful_would_warn_against_says_why_it_is_safe(launch):
    player = launch(2, careful="always", auto_finish=True)
    while not uses_last_free(player.position, move := player.hint()):
        player.press("Return")
    player.click(move.card)
    place = player.position.cards(player.position.destination(move))[-1]
    assert Mark.CAREFUL not in player.table.cards[place].marks
    assert "uses the last free" in player.message + player.note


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
