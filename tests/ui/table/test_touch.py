import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QTouchEvent
from PySide6.QtTest import QTest

from bakersdozen.engine.notation import find_card
from tests.corpus import winning_line
from tests.player import LEFT, wait_until
from tests.ui.table.finger import Finger, touch_screen


@pytest.fixture
def finger(table):
    return Finger(table.viewport)


def lifted(table):
    return [str(card) for card, item in table.scene.cards.items() if item.scale() > 1]


def test_a_whole_deal_is_won_by_taps_and_drags(player):
    finger = Finger(player.view.viewport())
    for number, move in enumerate(winning_line(1)):
        expected = player.position.play(move)
        start = player.point(player.position.pile_of(move.card))
        end = player.point(player.position.destination(move))
        if number % 2:
            finger.stroke(start, (start + end) / 2, end)
        else:
            finger.stroke(start, start + QPoint(6, 6))
            finger.stroke(end)
        assert player.position == expected, move
    assert player.figures.won == 1


def test_the_preference_moves_a_card_with_one_tap(launch):
    player = launch(1, one_click=True)
    Finger(player.view.viewport()).stroke(player.point("AC"))
    assert str(player.last_move) == "AC>F"


@pytest.mark.parametrize("locked", [False, True])
def test_touch_and_hold_peeks_and_the_finger_can_slide(table, finger, locked):
    table.input.lock(locked)
    table.input.clicked_while_locked.connect(lambda: table.refusals.append("locked"))
    finger.press(table.point("JH"))
    wait_until(lambda: lifted(table) == ["JH"])
    finger.move(table.point("8S"))
    assert lifted(table) == ["8S"]
    finger.release(table.point("8S"))
    assert (lifted(table), table.refusals, str(table.selection.pointed_at)) == ([], [], "8S")


def test_a_peek_keeps_the_card_in_hand(table, finger):
    finger.stroke(table.middle("2H"))
    finger.press(table.point("QC"))
    wait_until(lambda: lifted(table) == ["QC", "2H"])
    finger.release(table.point("QC"))
    assert (table.played, str(table.selection.held)) == ([], "2H")


def test_a_slow_tap_on_a_free_card_picks_it_up(table, finger):
    finger.press(table.middle("2H"))
    wait_until(lambda: not table.input.touch.hold_timer.isActive())
    finger.release(table.middle("2H"))
    assert table.selection.held == find_card("2H")


def test_a_tap_on_a_locked_table_points_and_moves_nothing(table, finger):
    table.input.lock(True)
    table.input.clicked_while_locked.connect(lambda: table.refusals.append("locked"))
    finger.stroke(table.middle("2H"))
    assert (table.refusals, table.selection.held) == (["locked"], None)
    assert str(table.selection.pointed_at) == "2H"


def test_a_second_finger_does_not_disturb_a_drag(table, finger):
    finger.press(table.middle("2H"))
    finger.move(table.middle("3S"))
    for action in ("press", "release"):
        sequence = QTest.touchEvent(table.view, touch_screen(), False)
        sequence.move(0, table.middle("3S"), table.viewport)
        getattr(sequence, action)(1, table.middle("AC"), table.viewport)
        sequence.commit()
    assert lifted(table) == ["2H"]
    finger.release(table.middle("3S"))
    assert table.played == ["2H>3S"]


def test_a_cancelled_touch_sends_the_card_back(table, finger, qapp):
    finger.press(table.middle("2H"))
    finger.move(table.middle("3S"))
    qapp.sendEvent(table.viewport, QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
    finger.release(table.middle("3S"))
    assert (table.played, lifted(table), table.selection.held) == ([], [], None)


def test_the_click_that_windows_adds_to_a_tap_is_not_a_second_one(table, finger, qapp):
    point, plain = QPointF(table.middle("2H")), Qt.KeyboardModifier.NoModifier
    finger.stroke(point.toPoint())
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, LEFT, LEFT, plain, touch_screen())
        qapp.sendEvent(table.viewport, event)
    assert (table.played, table.selection.held) == ([], find_card("2H"))
