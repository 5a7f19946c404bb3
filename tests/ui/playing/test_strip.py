"""The strip of moves during play, the marked position, and the mark on the last move."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.deal import deal
from tests.corpus import moves, winning_line
from tests.player import LEFT, wait_until

LINE = winning_line(1)


@pytest.fixture
def begun(player):
    player.play(LINE[:12])
    return player


def at(strip, place):
    return QPoint(round(strip.middle_of(place)), strip.height() // 2)


@pytest.mark.parametrize("coach_speaks", [False, True])
def test_a_click_a_drag_or_the_wheel_goes_to_any_move_and_is_no_help(begun, coach_speaks):
    strip = begun.app.parts.foot.strip
    if coach_speaks:
        begun.press("Ctrl+C")
        assert not begun.line.geometry().intersects(begun.app.parts.foot.geometry())
    QTest.mousePress(strip, LEFT, pos=at(strip, 3))
    assert (begun.game.cursor, begun.app.current.stack.index()) == (3, 3)
    QTest.mouseMove(strip, at(strip, 9))
    QTest.mouseRelease(strip, LEFT, pos=at(strip, 9))
    point, none = QPointF(9, 9), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    turn = QWheelEvent(point, point, QPoint(), QPoint(0, 120), *none, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(strip, turn)
    assert (begun.position, begun.marks.last_move) == (deal(1).play_all(LINE[:8]), LINE[7])
    assert (strip.timeline.verdicts, begun.game.assisted, begun.game.undos) == ((), False, 0)
    begun.assert_table_matches()


def test_going_back_counts_as_undo_only_if_play_goes_on_from_there(begun):
    begun.press("Home")
    assert begun.position == deal(1)
    begun.press("End", "U", "R")
    begun.play(LINE[12:13])
    assert (begun.game.undos, begun.marks.last_move) == (0, None)
    begun.press("U", "U")
    begun.play(LINE[11:12])
    assert begun.game.undos == 2


def test_a_jump_reaches_past_the_commands_that_the_stack_has_built(player, launch):
    player.play("8C>9D")
    for _ in range(220):
        for move in moves("2H>3D 2H>3S"):
            player.app.current.play(move)
    player = launch()
    assert player.marks.last_move == moves("2H>3S")[0]
    player.press("Home", "R")
    assert player.game.move_count == 1
    strip = player.app.parts.foot.strip
    QTest.mouseClick(strip, LEFT, pos=strip.rect().bottomRight())
    assert player.game.move_count == 441


def test_the_mark_is_returned_to_from_another_line_and_is_no_move_of_the_coach(begun):
    marked = begun.position
    QTest.mouseClick(begun.app.parts.foot.buttons["mark"], LEFT)
    begun.press("Home")
    begun.play("8C>9D")
    assert begun.app.parts.foot.strip.timeline.bookmark == 0
    begun.press("Shift+M")
    assert (begun.position, begun.game.coach_moves, begun.game.head_start) == (marked, 0, 0)
    assert begun.marks.last_move == LINE[11]
    begun.press("M")
    assert (begun.game.bookmark, begun.window.commands["to_mark"].isEnabled()) == (None, False)


def test_the_mark_is_saved_and_a_return_along_the_line_keeps_the_later_moves(begun, launch):
    begun.press("U", "U", "M", "Home")
    begun = launch()
    begun.press("Shift+M")
    assert (begun.game.cursor, len(begun.game.steps), begun.game.undos) == (10, 12, 0)


def test_the_undo_button_repeats_while_it_is_held(begun):
    button = begun.window.toolbar.buttons["undo"]
    QTest.mousePress(button, LEFT)
    wait_until(lambda: begun.game.move_count < 10)
    QTest.mouseRelease(button, LEFT)


def test_the_clock_only_goes_forward(begun):
    begun.wait(10)
    for key in ("Right", "Return", "Tab", "Esc"):
        begun.press(key)
        assert begun.window.toolbar.time.text() == "0:10"
