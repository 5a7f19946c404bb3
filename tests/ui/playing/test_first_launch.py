"""The first five minutes: the welcome, the lesson, and easy deals."""

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card
from bakersdozen.modes.lesson import BOARD, HABIT_ACE, STEPS
from bakersdozen.solver.grade import grade
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict


@pytest.fixture
def newcomer(launch):
    return launch(1, welcomed=False)


@pytest.mark.parametrize("auto_play", [True, False])
def test_the_lesson_ends_with_a_habit_and_leads_back_to_an_untouched_deal(launch, auto_play):
    newcomer, notes = launch(1, welcomed=False, auto_finish=auto_play), []
    assert "Welcome" in newcomer.panel
    newcomer.press("Return")
    while move := newcomer.marks.arrow:
        newcomer.drag(move.card, newcomer.table.position.destination(move))
        notes.append(newcomer.note)
    assert any("by itself" in note for note in notes) == auto_play
    assert newcomer.table.position.cards(*newcomer.marks.lit_piles) == ()
    newcomer.press("Return")
    assert (newcomer.marks.lit, newcomer.marks.arrow) == ((HABIT_ACE,), None)
    for card, onto in (("7S", "8S"), ("7H", "8S"), ("TS", "JH")):
        newcomer.drag(card, newcomer.table.position.pile_of(find_card(onto)))
        assert ("Not that one" in newcomer.message) == (card == "7S")
    if not auto_play:
        newcomer.double_click(HABIT_ACE)
    assert newcomer.panel.startswith("You're ready!")
    assert solve(newcomer.table.position, 30).verdict is Verdict.WINNABLE
    newcomer.press("Return")
    assert (newcomer.table.position, newcomer.game.touched) == (deal(1), False)
    assert (newcomer.panel, launch().panel) == (None, None)


def test_another_move_is_not_played_in_the_lesson(newcomer):
    newcomer.press("Return")
    newcomer.drag("5H", BOARD.destination(STEPS[1].move))
    assert (newcomer.table.position, "follow the arrow" in newcomer.message) == (BOARD, True)
    assert (newcomer.selection.held, "Drag the A♠" in newcomer.message) == (None, True)
    newcomer.press("Return")
    assert newcomer.table.position == BOARD.play(STEPS[0].move)


def test_the_lesson_shows_a_move_within_one_colour():
    assert {STEPS[1].move.card.label[-1], STEPS[1].move.target.label[-1]} <= set("♥♦")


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
