"""The first five minutes: the welcome, the lesson, and easy deals."""

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.modes.lesson import BOARD, STEPS
from bakersdozen.solver.grade import grade
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict


@pytest.fixture
def newcomer(launch):
    return launch(1, welcomed=False)


def test_the_lesson_is_dragged_through_and_leads_back_to_an_untouched_deal(newcomer, launch):
    assert "Welcome" in newcomer.panel
    newcomer.press("Return")
    for step in STEPS:
        assert newcomer.marks.arrow == step.move
        newcomer.play([step.move])
    assert newcomer.table.position.cards(*newcomer.marks.lit_piles) == ()
    newcomer.press("Return")
    queens = [card for card in newcomer.table.position.tops if card.rank == 12]
    assert (queens, "no Jack" in newcomer.message) == ([*newcomer.marks.lit], True)
    newcomer.press("Return", "Return")
    assert (newcomer.table.position, newcomer.game.touched) == (deal(1), False)
    assert (newcomer.panel, launch().panel) == (None, None)


def test_another_move_is_not_played_in_the_lesson(newcomer):
    newcomer.press("Return")
    newcomer.drag("5H", BOARD.destination(STEPS[1].move))
    assert (newcomer.table.position, "follow the arrow" in newcomer.message) == (BOARD, True)
    assert (newcomer.selection.held, "Drag the A♠" in newcomer.message) == (None, True)
    newcomer.press("Return")
    assert newcomer.table.position == BOARD.play(STEPS[0].move)


def test_the_lesson_shows_a_move_within_one_colour_and_spoils_no_game():
    assert {STEPS[1].move.card.label[-1], STEPS[1].move.target.label[-1]} <= set("♥♦")
    assert solve(BOARD.play_all(step.move for step in STEPS), 30).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("way", ["button", "key", "move"])
def test_one_click_skips_the_lesson_for_good(newcomer, launch, way):
    if way == "button":
        newcomer.answer("Just play")
    elif way == "key":
        newcomer.press("Esc")
    else:
        newcomer.double_click("AC")
    assert (newcomer.panel, newcomer.marks.dim) == (None, False)
    assert launch(None).panel is None


def test_deals_are_easy_and_careful_is_on_until_three_are_won(launch):
    player = launch(winnable_only=True)
    for _ in range(3):
        assert (grade(player.position), player.marks.careful) == ("easy", True)
        for move in solve(player.position, 30).moves:
            player.app.current.play(move)
        player.press("N")
    assert not player.marks.careful
    grades = set()
    for _ in range(6):
        player.press("N", "Return")
        grades.add(grade(player.position))
    assert grades != {"easy"}
