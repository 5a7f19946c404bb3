"""The course of puzzles, and the help that is noted with them."""

import pytest
from PySide6.QtCore import Qt

from bakersdozen.coach.practice.course import puzzles
from tests.player import wait_until


def solve_by_keyboard(player, line):
    for move in line:
        if player.game.as_good_as_won:
            break
        to = player.position.destination(move)
        for pile in (player.position.pile_of(move.card), to):
            player.steer(pile)
            player.press("Space")
    wait_until(lambda: player.position.is_won)


def start_first_puzzle(player):
    player.choose("puzzles")
    player.press("Return")
    assert (player.dialog, player.position) == (None, puzzles()[0].position)


def solve_first_puzzle(player):
    solve_by_keyboard(player, puzzles()[0].line)
    assert player.panel == "Solved!"
    return player.app.profile.learning.attempt(puzzles()[0].id)


def fall_for_the_trap(player):
    player.play([puzzles()[0].tempting])
    wait_until(lambda: "retry" in player.offers)
    assert (player.marks.mistake, player.marks.arrow) == (puzzles()[0].tempting, None)


def test_a_losing_move_is_explained_and_tried_again_and_no_game_is_touched(launch):
    player = launch(1)
    player.play("AC>F")
    player.wait(2)
    start_first_puzzle(player)
    fall_for_the_trap(player)
    player.press("U")
    assert (player.is_playing, player.position) == (True, puzzles()[0].position)
    player.wait(9)
    attempt = solve_first_puzzle(player)
    assert (attempt.solved, attempt.helped) == (True, False)

    player = launch()
    player.press("Return")
    assert (player.position, player.window.toolbar.time.isVisible()) == (
        puzzles()[1].position,
        False,
    )
    player.answer("Back to my game")
    game = player.game
    assert (game.move_count, game.seconds, game.assisted, game.at_stake) == (1, 2, False, True)
    assert player.figures.played == 0


@pytest.mark.parametrize("action", ["hint", "verdict", "watch"])
def test_starting_a_puzzle_afresh_does_not_clear_its_help(player, launch, action):
    start_first_puzzle(player)
    player.choose(action)
    player.await_answer()
    player = launch()
    player.answer("Back to my game")
    start_first_puzzle(player)
    assert solve_first_puzzle(player).helped


def test_the_better_move_is_help(player):
    start_first_puzzle(player)
    fall_for_the_trap(player)
    player.push("show")
    player.press("U")
    assert solve_first_puzzle(player).helped


def test_the_course_tells_apart_the_ways_in_which_a_puzzle_was_solved(player):
    learning, (first, second, third) = player.app.profile.learning, puzzles()[:3]
    learning.note_miss(second.id)
    for puzzle in (first, second, third):
        learning.note_solved(puzzle.id, helped=puzzle is third)
    player.choose("puzzles")
    tiles = player.dialog.puzzles
    heard = [tiles.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(4)]
    assert [name.partition(" · ")[2] for name in heard] == [
        *("Solved at the first try", "Solved later", "Solved with help", "")
    ]
    player.press("Return")
    assert player.position == puzzles()[3].position
