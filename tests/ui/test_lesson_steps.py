"""However the player moves about in a lesson, its words are about the position on show."""

import pytest

from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.play.kinds import Kind
from bakersdozen.solver.verdict import Review, Verdict
from tests.corpus import winning_line
from tests.ui.test_lesson import (
    BEFORE,
    LOSING,
    NUMBER,
    PLAYED,
    ask_why,
    assert_explains_the_mistake,
    use,
)
from tests.ui.test_stale_questions import let_solver_finish, stop_solver


@pytest.fixture
def taught(launch):
    player = launch(NUMBER)
    player.play(PLAYED[: LOSING + 1])
    ask_why(player)
    return player


def break_solver(player):
    process = player.app.solver.process
    process.kill()
    process.waitForFinished()
    process.setProgram("no-such-program")


def show_better_move(player):
    use(player, "options")
    use(player, "better")
    return player.selection.hint


@pytest.mark.parametrize("keys", [["Left"], ["Left", "Return"]])
def test_a_late_answer_about_the_position_before_is_dropped(taught, keys):
    solver = stop_solver(taught)
    taught.press(*keys, "Right")
    let_solver_finish(taught, solver)
    assert_explains_the_mistake(taught)


def test_the_losing_move_is_not_called_unsure_when_the_solver_fails(taught):
    break_solver(taught)
    use(taught, "options")
    lost_by = taught.message.removeprefix("Here you played the losing move: ").rstrip(".")
    assert (taught.note.startswith("Not sure"), lost_by in taught.note) == (True, False)


def test_the_better_move_is_shown_although_the_player_went_on_to_make_it(taught):
    better = show_better_move(taught)
    taught.press("Return")
    taught.answer("Play from here")
    assert taught.position == BEFORE.play(better)
    ask_why(taught)
    assert show_better_move(taught) == better
    assert taught.table.position == BEFORE


@pytest.mark.parametrize(("key", "is_timed"), [("Return", True), ("End", False)])
def test_skipping_along_the_solver_s_line_sets_no_best_time(taught, key, is_timed):
    show_better_move(taught)
    line = taught.app.playback.line.record.moves
    taught.press(key)
    taught.answer("Play from here")
    taught.play(line[taught.game.move_count :])
    assert (taught.figures.won, taught.figures.best_time is not None) == (1, is_timed)


def test_playing_on_from_the_review_of_a_won_try_for_par_is_a_new_try(player):
    player.play(winning_line(1))
    player.choose("for_par")
    player.play(winning_line(1))
    player.choose("review")
    player.await_answer()
    player.press("Right")
    player.answer("Play from here")
    assert (player.game.kind, player.game.move_count, player.game.over) == (Kind.RETRY, 1, False)


@pytest.mark.parametrize("after", [Verdict.LOST, Verdict.UNKNOWN])
def test_a_solution_says_where_the_game_was_last_winnable_only_with_proof(
    player, monkeypatch, after
):
    review = Review(
        (Verdict.WINNABLE, after), 1 if after is Verdict.LOST else None, winning_line(1)
    )
    monkeypatch.setattr(ReviewLines, "unanswered", lambda _: (review,))
    player.play("2H>3S")
    break_solver(player)
    player.choose("watch")
    player.press("Return")
    player.await_answer()
    assert player.table.position == player.game.start
    assert ("could last be won here" in player.note) == (after is Verdict.LOST)
