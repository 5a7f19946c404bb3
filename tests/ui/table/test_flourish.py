import pytest
from PySide6.QtTest import QTest

from bakersdozen.engine.cards import KING
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.ui.table.items import Shown
from tests.player import wait_until


def test_only_what_can_be_seen_is_painted_and_the_table_ends_as_it_began(table, monkeypatch):
    scene, seconds = table.scene, 0.0
    scene.show(Position.of(BAKERS_DOZEN, []))
    before, full = table.picture(), scene.layout.card_width
    monkeypatch.setattr(scene.motion, "_since", lambda _: seconds)
    scene.motion.pace = 1
    scene.celebrate()
    wait_until(lambda: scene.motion.is_moving)
    painted = [card.rank for card, item in scene.cards.items() if item.shown is not Shown.NOTHING]
    assert painted == [KING] * 4
    seconds = 2.5  # The whole pack is in the ring.
    scene.motion._advance()
    for item in scene.cards.values():
        assert 0 < item.pixmap().width() < 0.7 * full
        assert round(item.pixmap().deviceIndependentSize().width()) == full
    seconds = 60
    assert table.picture() == before


@pytest.mark.parametrize("interrupt", ["key", "new position"])
def test_a_flourish_that_is_interrupted_at_once_never_starts(table, interrupt):
    scene, started = table.scene, []
    scene.show(Position.of(BAKERS_DOZEN, []))
    scene.motion.pace = 1
    scene.celebrate()
    if interrupt == "key":
        QTest.keyClick(table.view, "x")
    else:
        scene.show(Position.of(SPANISH, []))
    wait_until(lambda: started.append(scene.motion.is_moving) or scene.is_settled)
    assert not any(started)
