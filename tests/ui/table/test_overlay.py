import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtTest import QTest

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import SPANISH
from bakersdozen.ui.table.accessible import AccessibleTable
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.overlay import Overlay
from tests.corpus import moves
from tests.player import LEFT
from tests.ui.table.bare_table import cards

VERDICTS = Overlay(safe_moves=moves("2H>3D AC>F"), losing_moves=moves("2H>3S 9D>TC"))


def greys(image, rect):
    grey = image.copy(rect).convertToFormat(QImage.Format.Format_Grayscale8)
    return [grey.pixel(x, y) & 255 for x in range(grey.width()) for y in range(grey.height())]


def test_stuck_and_named_cards_stay_bright_and_the_rest_dim(table):
    table.selection.show_overlay(Overlay(stuck=cards("JH 9D"), named=cards("AS")))
    assert table.marked(Mark.STUCK) == {"JH", "9D"}
    assert table.marked(Mark.NAMED) == {"AS"}
    picture = table.picture()
    for card in PACK:
        paper = sorted(greys(picture, table.strip(card)))[-300]
        assert (paper > 200) == (str(card) in ("JH", "9D", "AS")), card


@pytest.mark.parametrize("field", ["stuck", "named"])
def test_the_mark_shows_on_a_covered_card_without_colour(table, field):
    strip = table.strip("JH")
    blank = strip.adjusted(strip.width() * 7 // 10, 6, -6, -6)
    assert min(greys(table.picture(), blank)) > 200
    table.selection.show_overlay(Overlay(**{field: cards("JH")}))
    assert sum(grey < 140 for grey in greys(table.picture(), blank)) > 100


def test_the_overlay_lasts_as_long_as_the_position(table):
    plain, overlay = table.picture(), Overlay(stuck=cards("JH"))
    table.selection.show_overlay(overlay)
    table.selection.put_back()
    table.view.lock(True)
    table.scene.show(deal(1))
    assert table.selection.overlay == overlay
    table.selection.show_overlay(Overlay())
    assert table.picture() == plain
    table.selection.show_overlay(overlay)
    table.scene.show(deal(2))
    assert table.selection.overlay == Overlay()
    assert not table.marked(Mark.DIMMED)


def test_a_pause_hides_the_overlay(table):
    table.scene.turn_over(True)
    plain = table.picture()
    table.selection.show_overlay(Overlay(cards("JH"), losing=(Pile(0), *moves("2H>3D"))))
    assert table.picture() == plain


def test_the_losing_move_is_a_dashed_arrow_from_its_source(table):
    (move,) = moves("2H>3D")
    table.scene.show(deal(1).play(move))
    table.selection.show_overlay(Overlay(losing=(Pile(6), move)))
    *dashes, head = table.scene.arrows.losing.path().toSubpathPolygons()
    assert table.scene.card_at(head.first()) == move.card
    assert len(dashes) > 5
    assert table.scene.pile_at(QPointF(dashes[-1].first())) == Pile(6)


def test_a_card_in_hand_shows_the_verdict_on_each_destination(table):
    table.selection.show_overlay(VERDICTS)
    assert not table.marked(Mark.SAFE) | table.marked(Mark.LOSES)
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("2H"))
    assert (table.marked(Mark.SAFE), table.marked(Mark.LOSES)) == ({"3D"}, {"3S"})


def test_a_verdict_on_one_empty_column_shows_on_all(table):
    table.scene.show(Position.of(SPANISH, [cards("QS KS")]))
    table.selection.show_overlay(Overlay(safe_moves=moves("KS>_")))
    table.selection.pick_up(find_card("KS"))
    assert sum(Mark.SAFE in slot.marks for slot in table.scene.slots.values()) == 12


def test_badges_show_a_tick_a_cross_or_both(table):
    table.selection.show_overlay(VERDICTS._replace(badges=True))
    assert (table.marked(Mark.SAFE), table.marked(Mark.LOSES)) == ({"2H", "AC"}, {"2H", "9D"})


@pytest.mark.parametrize("locked", [False, True])
def test_pointing_is_reported_once_for_each_card(table, locked):
    table.view.lock(locked)
    for point in (table.point("JH"), table.point("JH") + QPoint(2, 0), QPoint(1, 1)):
        QTest.mouseMove(table.viewport, point)
    table.selection.move_cursor(1, 0)
    assert table.pointed == ["JH", None, "9D"]


def test_the_keyboard_steps_through_cards_and_a_trembling_mouse_lets_it(table):
    table.view.lock(True)
    QTest.mouseMove(table.viewport, QPoint(1, 2))
    for step, card in ((1, "JH"), (1, "9D"), (1, "AS"), (1, "JH"), (-1, "AS")):
        table.selection.point_at_next(cards("JH 9D AS"), step)
        QTest.mouseMove(table.viewport, QPoint(1, len(table.pointed)))
        assert (table.pointed[-1], table.marked(Mark.CURSOR)) == (card, {card})
    QTest.mouseMove(table.viewport, table.point("JH"))
    assert (table.pointed[-1], table.marked(Mark.CURSOR)) == ("JH", set())


def test_a_screen_reader_hears_which_cards_are_stuck(table):
    reader, name = AccessibleTable(table.view), QAccessible.Text.Name
    table.selection.show_overlay(Overlay(stuck=cards("JH")))
    table.selection.point_at_next(cards("JH"), 1)
    assert reader.focusChild().text(name) == "Jack of Hearts, stuck"
    assert reader.pile(Pile(1)).text(name).endswith(". Stuck: Jack of Hearts")
    assert "Stuck" not in reader.pile(Pile(0)).text(name)
