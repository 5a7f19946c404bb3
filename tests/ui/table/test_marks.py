import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtTest import QTest

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import SPANISH
from bakersdozen.play.marks import Marks
from bakersdozen.ui.table.accessible import AccessibleTable
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves
from tests.player import LEFT
from tests.ui.table.bare_table import cards

VERDICTS = Marks(safe_moves=moves("2H>3D AC>F"), losing_moves=moves("2H>3S 9D>TC"))


def greys(image, rect):
    grey = image.copy(rect).convertToFormat(QImage.Format.Format_Grayscale8)
    return [grey.pixel(x, y) & 255 for x in range(grey.width()) for y in range(grey.height())]


def test_lit_cards_stay_bright_and_the_rest_dim(table):
    table.selection.set_marks(Marks(lit=cards("JH 9D AS"), dim=True))
    assert table.marked(Mark.LIT) == {"JH", "9D", "AS"}
    picture = table.picture()
    for card in PACK:
        paper = sorted(greys(picture, table.strip(card).adjusted(0, 0, 0, -8)))[-300]
        assert (paper > 200) == (str(card) in ("JH", "9D", "AS")), card


def test_a_pause_hides_the_marks(table):
    table.scene.turn_over(True)
    plain = table.picture()
    table.selection.set_marks(Marks(cards("JH"), dim=True, steps=moves("2H>3D")))
    assert table.picture() == plain


def test_a_card_in_hand_shows_the_verdict_on_each_destination(table):
    table.selection.set_marks(VERDICTS)
    assert not table.marked(Mark.SAFE) | table.marked(Mark.LOSES)
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("2H"))
    assert (table.marked(Mark.SAFE), table.marked(Mark.LOSES)) == ({"3D"}, {"3S"})


def test_a_verdict_on_one_empty_column_shows_on_all(table):
    table.scene.show(Position.of(SPANISH, [cards("QS KS")]))
    table.selection.set_marks(Marks(safe_moves=moves("KS>_")))
    table.selection.pick_up(find_card("KS"))
    assert sum(Mark.SAFE in slot.marks for slot in table.scene.slots.values()) == 12


def test_badges_show_a_tick_a_cross_or_both(table):
    table.selection.set_marks(VERDICTS._replace(badges=True))
    assert (table.marked(Mark.SAFE), table.marked(Mark.LOSES)) == ({"2H", "AC"}, {"2H", "9D"})


@pytest.mark.parametrize("locked", [False, True])
def test_pointing_is_reported_once_for_each_card(table, locked):
    table.view.lock(locked)
    for point in (table.point("JH"), table.point("JH") + QPoint(2, 0), QPoint(1, 1)):
        QTest.mouseMove(table.viewport, point)
    table.selection.move_cursor(1, 0)
    assert table.pointed == ["JH", None, "9D"]


def test_a_screen_reader_hears_which_cards_are_lit(table):
    reader, name = AccessibleTable(table.view), QAccessible.Text.Name
    table.selection.set_marks(Marks(lit=cards("JH")))
    assert reader.pile(Pile(1)).child(1).text(name) == "Jack of Hearts, highlighted"
    assert reader.pile(Pile(1)).text(name).endswith(". Highlighted: Jack of Hearts")
    assert "Highlighted" not in reader.pile(Pile(0)).text(name)
