from bakersdozen.engine.cards import KING
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.ui.table.items import Shown


def test_only_what_can_be_seen_is_painted_and_the_table_ends_as_it_began(table, monkeypatch):
    scene, seconds = table.scene, 0.0
    scene.show(Position.of(BAKERS_DOZEN, []))
    before, full = table.picture(), scene.layout.card_width
    monkeypatch.setattr(scene.motion, "_since", lambda _: seconds)
    scene.motion.pace = 1
    scene.celebrate()
    painted = [card.rank for card, item in scene.cards.items() if item.shown is not Shown.NOTHING]
    assert painted == [KING] * 4
    seconds = 2.5  # The whole pack is in the ring.
    scene.motion._advance()
    for item in scene.cards.values():
        assert 0 < item.pixmap().width() < 0.7 * full
        assert round(item.pixmap().deviceIndependentSize().width()) == full
    seconds = 60
    assert table.picture() == before
