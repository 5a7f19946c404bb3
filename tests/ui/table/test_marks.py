import random
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtTest import QTest

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS, SPANISH
from bakersdozen.ui.table.accessible import AccessibleTable
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves
from tests.player import LEFT, wait_until
from tests.ui.table.bare_table import cards
from tests.ui.table.finger import Finger

VERDICTS = Marks(safe_moves=moves("2H>3D AC>F"), losing_moves=moves("2H>3S 9D>TC"))


def random_line(chance, position, length):
    line = []
    while len(line) < length and (legal := list(position.legal_moves())):
        line.append(chance.choice(legal))
        position = position.play(line[-1])
    return tuple(line)


def wander(chance, rules, length):
    start = deal(chance.randrange(1, 1000), rules)
    return start.trail(random_line(chance, start, length))


def middle(path):
    return path.boundingRect().center()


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


def test_a_lit_card_is_outlined_without_colour_and_its_index_stays_clear(table):
    strip = table.strip("JH")
    beside = QRect(strip.right() + 1, strip.top() + 4, 8, strip.height() - 8)
    before = greys(table.picture(), beside)
    table.selection.set_marks(Marks(lit=cards("JH")))
    after = greys(table.picture(), beside)
    assert max(after) - max(before) > 80
    assert min(after) < min(before)


def test_an_empty_pile_can_be_lit(table):
    table.selection.set_marks(Marks(lit_piles=(Pile(2, True), Pile(40))))
    assert [pile for pile, slot in table.scene.slots.items() if slot.marks] == [Pile(2, True)]


def test_the_cards_of_a_shown_move_stay_bright(table):
    table.selection.set_marks(
        Marks(dim=True, question=moves("9D>TC")[0], steps=moves("2H>3D AS>F"))
    )
    assert {*map(str, PACK)} - table.marked(Mark.DIMMED) == {"9D", "TC", "2H", "3D", "AS"}


def test_a_mistake_is_drawn_only_where_it_can_be_played(table):
    (move,) = moves("2H>3D")
    table.selection.set_marks(Marks(mistake=move))
    for position, drawn in ((deal(1), 1), (deal(1).play(move), 0), (deal(2), 0)):
        table.scene.show(position)
        assert len(table.scene.arrows.arrows) == drawn
        for arrow in table.scene.arrows.arrows:
            for pile in (Pile(6), Pile(2)):
                assert arrow.intersects(QRectF(*table.scene.extent(pile)))


def test_each_step_is_numbered_on_its_card_even_if_that_is_covered(table):
    steps = moves("2H>3D AS>F AC>F 2S>F")
    table.selection.set_marks(Marks(steps=steps))
    under = [table.scene.card_at(middle(disc)) for disc in table.scene.arrows.numbers]
    assert under == [move.card for move in steps]


def test_marks_of_other_positions_are_left_out_and_never_raise(table):
    chance = random.Random(1)
    positions = [each for rules in RULE_SETS.values() for each in wander(chance, rules, 12)]
    for _ in range(25):
        shown, meant = chance.sample(positions, 2)
        legal = tuple(meant.legal_moves()) or moves("KS>F")
        arrow, mistake, question, step = chance.choices(legal, k=4)
        table.selection.set_marks(
            Marks(
                lit_piles=(chance.choice(meant.piles),),
                dim=True,
                arrow=arrow,
                mistake=mistake,
                question=question,
                steps=(step,),
                safe_moves=legal,
                badges=True,
            )
        )
        table.scene.show(shown)
        drawn = table.selection.marks
        assert drawn.safe_moves == tuple(filter(shown.is_legal, legal))
        assert (drawn.arrow, drawn.question, bool(drawn.steps)) == (
            arrow if shown.is_legal(arrow) else None,
            question if shown.is_legal(question) else None,
            shown.is_legal(step),
        )


@pytest.mark.parametrize("size", [(1366, 535), (1280, 700), (1920, 980), (700, 900), (640, 390)])
def test_no_arrow_or_number_touches_an_index_or_another_number(table, size):
    chance, scene = random.Random(size[0]), table.scene
    table.view.resize(*size)
    for rules in RULE_SETS.values():
        position = wander(chance, rules, 25)[-1]
        for _ in range(3):
            scene.show(position)
            table.selection.set_marks(Marks(steps=random_line(chance, position, 4)))
            numbers, width = scene.arrows.numbers, scene.layout.card_width
            indexes = [QRectF(*scene.box(card)[:2], 0.55 * width, 0.27 * width) for card in PACK]
            for item in (*scene.arrows.arrows, *numbers):
                assert not any(map(item.intersects, indexes))
            assert all(
                QLineF(middle(a), middle(b)).length() > 14 for a, b in combinations(numbers, 2)
            )


def test_an_arrow_that_numbers_shut_in_still_keeps_off_the_indexes(table):
    table.view.resize(700, 900)
    columns = ("KS", "7S 9H 6H 4D", "2S TD QD 8C", "5H", "7C", "TH", "8S")
    table.scene.show(Position.of(SPANISH, map(cards, columns)))
    table.selection.set_marks(Marks(steps=moves("4D>5H 6H>7C 9H>TH 7S>8S")))
    indexes = QRectF(*table.scene.layout.indexes(Pile(2), 4))
    assert [arrow.intersects(indexes) for arrow in table.scene.arrows.arrows] == [False] * 3


def ways(table):
    return table.marked(Mark.FREE_WAY), table.marked(Mark.COVERED_WAY)


def rest(table):
    table.selection.rest_timer.start(0)
    wait_until(lambda: not table.selection.rest_timer.isActive())
    table.selection.rest_timer.setInterval(600_000)


@pytest.mark.parametrize("by", ["mouse", "keyboard", "finger"])
def test_ways_out_show_after_a_rest(table, by):
    if by == "mouse":
        table.hover(table.middle("9D"))
    elif by == "keyboard":
        table.selection.move_cursor(1, 0)
    else:
        (finger := Finger(table.viewport)).press(table.middle("9D"))
    assert ways(table) == (set(), set())
    rest(table)
    assert ways(table) == ({"TC"}, {"TD", "TH", "TS"})
    if by == "finger":
        finger.release(table.middle("9D"))
        table.view.cancel()
    table.selection.move_cursor(0, 1)
    assert ways(table) == (set(), set())


def test_ways_out_can_show_at_once_but_never_on_a_dimmed_table(table):
    table.selection.light_landings = True
    table.hover(table.point("JH"))
    assert ways(table) == ({"QD"}, {"QC", "QH", "QS"})
    table.selection.set_marks(Marks(dim=True))
    assert ways(table) == (set(), set())


def test_the_card_in_hand_keeps_its_ways_out_wherever_the_mouse_goes(table):
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("9D"))
    rest(table)
    table.hover(table.point("JH"))
    assert (table.marked(Mark.DESTINATION), ways(table)[1]) == ({"TC"}, {"TD", "TH", "TS"})


def test_a_screen_reader_hears_the_ways_out(table):
    reader, description = AccessibleTable(table.view), QAccessible.Text.Description
    heard = reader.pile(Pile(1)).text(description)
    assert "10 of Clubs: Column 9, free. 10 of Diamonds: Column 1, under 1 card." in heard
    assert reader.pile(Pile(1)).child(3).text(description) == f"Column 2, free. {heard}"


def test_careful_marks_the_last_free_card_of_a_rank_and_those_that_need_it(table):
    told = []
    table.selection.careful_changed.connect(lambda needy: told.append({*map(str, needy)}))
    table.scene.show(deal(1).play_all(moves("AC>F")))
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("6C"))
    assert not table.marked(Mark.CAREFUL)
    table.selection.set_marks(Marks(careful=True))
    assert (table.marked(Mark.CAREFUL), table.marked(Mark.NEEDY)) == ({"7S"}, {"6S", "6H"})
    table.selection.set_marks(Marks(careful=True, safe_moves=moves("6C>7S")))
    assert not table.marked(Mark.CAREFUL)
    table.selection.set_marks(Marks(careful=True))
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("7S"))
    assert told == [{"6S", "6H"}, set()] * 2


def test_a_screen_reader_hears_which_cards_are_lit(table):
    reader, name = AccessibleTable(table.view), QAccessible.Text.Name
    table.selection.set_marks(Marks(lit=cards("JH")))
    assert reader.pile(Pile(1)).child(1).text(name) == "Jack of Hearts, highlighted"
    assert reader.pile(Pile(1)).text(name).endswith(". Highlighted: Jack of Hearts")
    assert "Highlighted" not in reader.pile(Pile(0)).text(name)
