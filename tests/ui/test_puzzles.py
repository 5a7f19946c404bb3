"""The first lesson, the puzzles, and the player's own mistakes."""

from PySide6.QtCore import Qt

from bakersdozen.engine.deal import deal
from bakersdozen.play.kinds import Kind
from bakersdozen.play.puzzles import LESSON, is_solved, puzzles
from bakersdozen.solver.grade import grade
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Difficulty
from bakersdozen.state.modes import Mode
from tests.corpus import moves, rows, winning_line
from tests.player import wait_until
from tests.results import mistakes


def solve_by_keyboard(player, line):
    for move in line:
        if is_solved(player.position):
            break
        to = player.position.destination(move)
        for pile in (player.position.pile_of(move.card), to):
            player.steer(pile)
            player.press("Space")
    wait_until(lambda: player.position.is_won)


def test_the_lesson_is_offered_to_a_new_player_and_leads_to_a_real_deal(launch):
    player = launch(1, welcomed=False)
    player.press("Tab", "Return")
    for step in LESSON:
        assert (player.position, player.message) == (step.position, str_of(step))
        player.play(solve(step.position, 30).moves)
        assert player.table.headline.title == "Solved!"
        player.press("Return")
    assert (player.game.kind, player.position, player.figures.played) == (Kind.ORDINARY, deal(1), 0)
    assert "lesson" not in player.offers


def test_arrows_lead_through_the_first_two_steps_and_are_no_help(launch):
    player = launch(1, welcomed=False)
    player.answer("Take a short lesson")
    for step in LESSON[:2]:
        while not player.position.is_won:
            wait_until(lambda: player.selection.hint)
            player.press("Return")
        assert not player.app.profile.learning.attempt(step.id).helped
        player.press("Return")
    player.await_answer()
    assert (player.position, player.selection.hint) == (LESSON[2].position, None)


def str_of(step):
    return step.text.template.format(**{k: card.label for k, card in step.text.values.items()})


def test_a_first_move_skips_the_lesson_for_good(launch):
    player = launch(1, welcomed=False)
    assert player.offers == ["lesson"]
    player.play("AC>F")
    assert player.offers == launch().offers == ["help"]


def test_a_losing_move_is_explained_and_tried_again_and_no_game_is_touched(launch):
    player, puzzle = launch(1), puzzles()[0]
    player.play("AC>F")
    player.wait(2)
    player.choose("puzzles")
    player.press("Down", "Return")
    assert (player.dialog, player.position) == (None, puzzle.position)
    player.play([puzzle.tempting])
    wait_until(lambda: player.selection.overlay.stuck)
    assert (player.mode, "lost the game" in player.message) == (Mode.REVIEWING, True)
    player.press("Return")
    assert player.position == puzzle.position
    player.wait(9)
    solve_by_keyboard(player, puzzle.line)
    assert player.table.headline.title == "Solved!"

    player = launch()
    player.choose("puzzles")
    tiles = player.dialog.puzzles
    assert tiles.item(0).data(Qt.ItemDataRole.AccessibleTextRole) == "Puzzle 1, solved"
    player.press("Return")
    assert player.position == puzzles()[1].position
    player.answer("Back to my game")
    game = player.game
    assert (game.move_count, game.seconds, game.assisted, game.at_stake) == (1, 2, False, True)
    assert player.figures.played == 0


def test_a_puzzle_solved_by_hints_is_marked_so(player):
    player.app.puzzles.start(puzzle := puzzles()[0])
    player.hint()
    solve_by_keyboard(player, puzzle.line)
    attempt = player.app.profile.learning.attempt(puzzle.id)
    assert (attempt.solved, attempt.helped) == (True, True)


def test_a_puzzle_that_was_watched_can_still_be_solved_with_help(player):
    player.app.puzzles.start(puzzle := puzzles()[0])
    player.choose("watch")
    player.await_answer()
    player.press("Esc")
    solve_by_keyboard(player, puzzle.line)
    attempt = player.app.profile.learning.attempt(puzzle.id)
    assert (player.table.headline.title, attempt.solved, attempt.helped) == ("Solved!", True, True)


def test_two_mistakes_in_one_position_are_one_puzzle_that_praises_a_safe_move(player):
    (first,) = mistakes(keep_needed=1)
    second = first._replace(move=list(first.position.legal_moves())[1])
    player.app.profile.learning.add_mistakes("game", [first, second])
    player.choose("puzzles")
    player.press("End")
    assert player.dialog.puzzles.count() == 1
    player.press("Return")
    player.play(winning_line(1)[:1])
    wait_until(lambda: player.message.startswith("So far, so good"))


def test_a_newcomer_s_first_deal_is_easy(launch):
    assert grade(launch(winnable_only=True).position) is Difficulty.EASY


def test_an_undone_losing_move_becomes_a_puzzle_only_once_its_game_has_ended(launch):
    number, losing, played = rows("turning-points.tsv")[0]
    *before, mistake = moves(played)[: int(losing)]
    player = launch(int(number))
    player.play([*before, mistake, moves(played)[int(losing)]])
    player.press("U", "U")
    position, learning = player.position, player.app.profile.learning
    player.play(solve(position, 30).moves[:1])
    wait_until(lambda: not player.game.unjudged)
    assert (player.game.dropped, learning.mistakes) == ([(*before, mistake)], [])
    assert not player.game.assisted
    player.press("N", "Return")
    wait_until(lambda: learning.mistakes, 90)

    player = launch()
    player.choose("puzzles")
    player.press("End", "Return")
    assert (player.position, mistake.card.label in player.message) == (position, True)
