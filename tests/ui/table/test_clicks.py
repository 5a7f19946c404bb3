"""Clicks as hands really make them, with a mouse and with a finger."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import find_card
from bakersdozen.ui.table.art.drawn import DrawnDeck
from tests.player import LEFT
from tests.ui.table.bare_table import cards
from tests.ui.table.finger import Finger

SLIPS = [QPoint(7, 0), QPoint(-9, 9), QPoint(0, -15), QPoint(-30, 0), QPoint(0, 34)]
SOON, LATER = 60, 2000


class Mouse:
    def __init__(self, viewport):
        self._viewport = viewport

    def stroke(self, start, *points, after=LATER):
        """Press ``after`` so many milliseconds by the events' clock, move, and release."""
        window = self._viewport.window().windowHandle()
        plain = Qt.KeyboardModifier.NoModifier
        QTest.mousePress(window, LEFT, plain, start, after)
        for point in points:
            QTest.mouseMove(window, point)
        QTest.mouseRelease(window, LEFT, plain, (start, *points)[-1], 1)


@pytest.fixture(params=[Mouse, Finger])
def hand(request, table):
    table.input.touch.hold_timer.setInterval(600_000)  # A slow machine makes no tap a hold.
    return request.param(table.viewport)


@pytest.mark.parametrize("slip", SLIPS, ids=str)
@pytest.mark.parametrize("target", ["3D", "QC"], ids=["free", "covered"])
def test_a_click_that_slips_is_a_click(table, hand, slip, target):
    for point in (table.middle("2H"), table.point(target)):
        hand.stroke(point, point + slip)
    assert (table.played, table.refusals) == (["2H>3D"], [])


def test_a_slip_on_a_foundation_s_card_is_a_click(table, hand):
    table.scene.show(table.scene.position.of(table.scene.position.rules, [cards("KH QH")]))
    for point in (table.middle("QH"), table.middle("JH")):
        hand.stroke(point, point + QPoint(9, 0))
    assert table.played == ["QH>F"]


def test_a_slip_on_the_card_in_hand_puts_it_back(table, hand):
    point = table.middle("2H")
    for held in ("2H", "None"):
        hand.stroke(point, point + QPoint(8, 0))
        assert str(table.selection.held) == held
        assert (table.scene.cards[find_card("2H")].scale() > 1) == (held == "2H")


def test_a_slip_on_a_small_card_does_not_reach_the_next_column(table, hand, qapp):
    table.scene.show(table.scene.position.of(table.scene.position.rules, map(cards, ("QH", "KH"))))
    table.scene.restyle(DrawnDeck("classic"), "one-row", "right")
    table.view.resize(640, 390)
    qapp.processEvents()
    hand.stroke(table.middle("QH"), table.middle("QH") + QPoint(15, 0))
    assert (table.played, str(table.selection.held)) == ([], "QH")


def test_a_card_carried_away_and_brought_back_is_put_back(table, hand):
    point = table.middle("2H")
    hand.stroke(point, point + QPoint(-200, 0), point)
    assert (table.played, table.selection.held) == ([], None)


def test_another_card_can_be_dragged_while_one_is_in_hand(table, hand):
    hand.stroke(table.middle("9D"))
    hand.stroke(table.middle("2H"), table.middle("3S"))
    assert table.played == ["2H>3S"]


@pytest.mark.parametrize("slip", [QPoint(), QPoint(8, 0), QPoint(-12, 12)], ids=str)
def test_a_double_click_that_slips_is_a_double_click(table, hand, slip):
    point = table.middle("AC")
    hand.stroke(point, point + slip)
    hand.stroke(point + slip, point, after=SOON)
    assert table.played == ["AC>F"]


def test_one_click_sends_a_card_or_says_why_not(table, hand):
    table.input.gestures.one_click = True
    for card in ("AC", "2H", "AS", "QD", "JH"):
        hand.stroke(table.point(card), table.point(card) + QPoint(8, 0))
    assert [move[:4] for move in table.played] == ["AC>F", "2H>3", "AS>F"]
    nowhere, covered = table.refusals
    assert "nowhere" in nowhere
    assert "covered" in covered


@pytest.mark.parametrize("one_click", [False, True])
@pytest.mark.parametrize("clicks", [2, 3, 4])
def test_a_burst_of_clicks_moves_one_card(table, hand, one_click, clicks):
    table.input.gestures.one_click = one_click
    point = table.middle("2H")  # The Ace beneath it could go too.
    for _ in range(clicks):
        hand.stroke(point, after=SOON)
    assert (len(table.played), table.selection.held) == (1, None)


def test_with_one_click_a_drag_still_chooses_the_place(table, hand):
    table.input.gestures.one_click = True
    for target, pile in (("3S", Pile(3)), ("3D", Pile(2))):
        hand.stroke(table.middle("2H"), table.middle(target))
        assert table.scene.position.pile_of(find_card("2H")) == pile


@pytest.mark.parametrize("locked", [False, True])
def test_a_right_click_sends_a_card_up_and_only_up(table, locked):
    table.input.lock(locked)
    for card in ("2H", "AS", "AC"):  # It could move to a column; it is covered; it can go up.
        QTest.mousePress(table.viewport, Qt.MouseButton.RightButton, pos=table.point(card))
        assert (str(table.input.gestures.peeked) == card) == (locked or card != "AC")
        QTest.mouseRelease(table.viewport, Qt.MouseButton.RightButton, pos=table.point(card))
    assert table.played == ([] if locked else ["AC>F"])


@pytest.mark.parametrize(
    ("angles", "steps"),
    [([-120, 240], [1, -1, -1]), ([-50] * 5, [1, 1]), ([-100, 30, -100], [])],
    ids=["wheel", "touchpad", "trembling"],
)
def test_the_wheel_is_reported_in_notches(table, angles, steps):
    heard = []
    table.input.wheel_turned.connect(heard.append)
    for angle in angles:
        QTest.wheelEvent(table.view.windowHandle(), QPointF(9, 9), QPoint(0, angle))
    assert heard == steps
