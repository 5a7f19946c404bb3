import random
from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF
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
from bakersdozen.ui.table.felt import FELTS
from bakersdozen.ui.table.items import Shown
from tests.corpus import moves
from tests.player import LEFT, wait_until
from tests.ui.table.bare_table import cards
from tests.ui.table.finger import Finger

NAME = QAccessible.Text.Name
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


def bright(table):
    return {*map(str, PACK)} - table.marked(Mark.DIMMED) - table.marked(Mark.HALF_DIMMED)


def kinds(table):
    return {mark for item in table.scene.cards.values() for mark in item.marks}


def arrow(table):
    """The move that is drawn, and what its arrow means."""
    overlay = table.scene.overlay
    is_drawn = not overlay.arrow.path().isEmpty()
    return (str(overlay.shown.moves[-1]), overlay.shown.mark) if is_drawn else None


def greys(image, rect):
    grey = image.copy(rect).convertToFormat(QImage.Format.Format_Grayscale8)
    return [grey.pixel(x, y) & 255 for x in range(grey.width()) for y in range(grey.height())]


@pytest.mark.parametrize("felt", FELTS)
def test_lit_cards_stay_bright_and_the_rest_take_the_felt_s_colour(table, felt):
    table.view.set_felt(felt)
    table.selection.set_marks(Marks(lit=cards("JH 9D AS"), dim=True))
    assert kinds(table) == {Mark.DIMMED}
    picture = table.picture()
    for card in PACK:
        strip = table.strip(card)
        paper = picture.pixelColor(strip.right() - 12, strip.center().y())
        if str(card) in ("JH", "9D", "AS"):
            assert paper.lightness() > 240
        else:
            assert 140 < paper.lightness() < 190
            assert paper.hsvSaturationF() > 0.15
            assert abs(paper.hue() - picture.pixelColor(1, 300).hue()) < 12


def test_a_card_in_hand_lifts_the_dimming_and_shows_its_places(table):
    table.selection.set_marks(VERDICTS._replace(lit=cards("JH"), dim=True))
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("2H"))
    assert not table.marked(Mark.DIMMED)
    assert bright(table) == {"JH", "2H", "3D", "3S", "3H"}
    assert table.marked(Mark.POINTED) == {"2H", "3D", "3S", "3H"}
    table.input.cancel()
    assert not table.marked(Mark.HALF_DIMMED)


def test_one_click_on_an_ace_shows_one_kind_of_highlight(table):
    table.selection.light_landings = True
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("AC"))
    assert kinds(table) == {Mark.POINTED}


def test_the_three_arrows_differ_in_shape(table):
    (move,) = moves("2H>3D")
    shapes = []
    for marks in Marks(arrow=move), Marks(mistake=move), Marks(question=move):
        table.selection.set_marks(marks)
        shapes.append(table.scene.overlay.arrow.path())
    assert all(one != other for one, other in combinations(shapes, 2))


def test_a_stuck_card_shows_its_padlock_even_when_covered(table):
    strip = table.strip("JH")
    corner = strip.adjusted(strip.width() * 3 // 4, 4, -4, -4)
    assert min(greys(table.picture(), corner)) > 200
    table.selection.set_marks(Marks(stuck=cards("JH"), dim=True))
    assert bright(table) == {"JH"}
    assert min(greys(table.picture(), corner)) < 60


def test_the_last_move_is_marked_until_there_is_more_to_look_at(table):
    (move,) = moves("2H>3D")
    table.scene.show(deal(1).play(move))
    table.selection.set_marks(Marks(last_move=move))
    assert table.marked(Mark.MOVED_LAST) == {"2H"}
    assert "Moved last: 2 of Hearts" in AccessibleTable(table.view).pile(Pile(2)).text(NAME)
    table.selection.pick_up(find_card("AS"))
    assert not table.marked(Mark.MOVED_LAST)


def test_a_pause_hides_the_marks(table):
    table.scene.turn_over(True)
    plain = table.picture()
    table.selection.set_marks(Marks(cards("JH"), dim=True, ghosts=moves("2H>3D")))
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
    table.selection.set_marks(Marks(dim=True, ghosts=moves("2H>3D AS>F")))
    assert bright(table) == {"2H", "3D", "AS", "AD"}


def test_a_mistake_is_drawn_only_where_it_can_be_played(table):
    (move,) = moves("2H>3D")
    table.selection.set_marks(Marks(mistake=move))
    assert arrow(table) == ("2H>3D", Mark.MISTAKE)
    for position in (deal(1).play(move), deal(2)):
        table.scene.show(position)
        assert arrow(table) is None


def test_there_is_one_arrow_and_only_advice_is_gold(table):
    advice, mistake, question = moves("2H>3D 9D>TC 3S>4C")
    table.selection.set_marks(Marks(question=question))
    assert (arrow(table), kinds(table)) == (("3S>4C", Mark.POINTED), {Mark.POINTED})
    table.selection.set_marks(Marks(arrow=advice, mistake=mistake, question=question))
    assert (arrow(table), table.marked(Mark.ADVISED)) == (("2H>3D", Mark.ADVISED), {"2H"})
    table.selection.pick_up(advice.card)
    assert arrow(table) == ("2H>3D", Mark.ADVISED)
    table.selection.pick_up(find_card("AC"))
    assert (arrow(table), kinds(table)) == (None, {Mark.POINTED})


def test_ghosts_lie_where_the_sequence_leaves_its_cards(table):
    scene, line, plain = table.scene, moves("2H>3D AS>F 2H>3S"), table.picture()
    table.selection.set_marks(Marks(ghosts=line))
    ghosts = {str(card): ghost.pose[:2] for card, ghost in scene.overlay.ghosts.items()}
    assert (table.marked(Mark.FADED), arrow(table)) == ({"2H", "AS"}, ("2H>3S", Mark.ADVISED))
    assert scene.cards[find_card("AD")].shown is Shown.WHOLE
    table.selection.set_marks(Marks())
    assert table.picture() == plain
    scene.show(deal(1).play_all(line))
    assert ghosts == {
        name: pytest.approx(scene.box(find_card(name))[:2], abs=1) for name in ("2H", "AS")
    }


def test_the_row_below_makes_room_for_ghosts(table):
    scene = table.scene
    columns = ("KS QS JS TS 9S 8S 7S", "6S", "5S", "KH", "QH", "JH", "TH", "KD")
    scene.show(Position.of(SPANISH, map(cards, columns)))
    table.selection.set_marks(Marks(ghosts=moves("6S>7S 5S>6S")))
    ghost = scene.overlay.ghosts[find_card("5S")]
    assert ghost.y() + scene.layout.card_height < scene.cards[find_card("KD")].y()


def test_only_the_ghost_of_an_added_move_glides(table):
    scene, line = table.scene, moves("2H>3D AS>F")
    scene.motion.pace = 1
    table.selection.set_marks(Marks(ghosts=line))
    assert not scene.motion.is_moving
    table.selection.set_marks(Marks(ghosts=line[:1]))
    assert not scene.motion.is_moving
    table.selection.set_marks(Marks(ghosts=line))
    assert scene.motion.flying == 1
    assert scene.overlay.ghosts[line[1].card].pose[:2] == scene.box(line[1].card)[:2]
    table.selection.set_marks(Marks())
    assert not scene.motion.is_moving


def test_ghosts_give_way_to_a_card_in_hand(table):
    table.selection.set_marks(Marks(ghosts=moves("2H>3D AS>F")))
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("2H"))
    assert not table.scene.overlay.ghosts
    assert (table.marked(Mark.FADED), arrow(table)) == (set(), ("2H>3D", Mark.ADVISED))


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
                ghosts=(step,),
                safe_moves=legal,
            )
        )
        table.scene.show(shown)
        drawn = table.selection.marks
        assert drawn.safe_moves == tuple(filter(shown.is_legal, legal))
        assert (drawn.arrow, drawn.question, bool(drawn.ghosts)) == (
            arrow if shown.is_legal(arrow) else None,
            question if shown.is_legal(question) else None,
            shown.is_legal(step),
        )


@pytest.mark.parametrize("size", [(1366, 535), (1280, 700), (1920, 980), (700, 900), (640, 390)])
def test_an_arrow_joins_its_cards_and_hides_the_rank_of_neither(table, size):
    chance, scene = random.Random(size[0]), table.scene
    table.view.resize(*size)
    for rules in RULE_SETS.values():
        for position in wander(chance, rules, 24)[::12]:
            scene.show(position)
            for move in list(position.legal_moves())[:8]:
                table.selection.set_marks(Marks(arrow=move))
                path, pile = scene.overlay.arrow.path(), position.destination(move)
                assert scene.sceneRect().contains(path.boundingRect())
                for box in scene.box(move.card), scene.layout.top(pile, len(position.cards(pile))):
                    assert path.intersects(QRectF(*box))
                    assert not path.intersects(QRectF(*scene.layout.index(box))), move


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
    assert not table.marked(Mark.POINTED)
    rest(table)
    assert table.marked(Mark.POINTED) == {"TC", "TD", "TH", "TS"}
    if by == "finger":
        finger.release(table.middle("9D"))
        table.input.cancel()
    table.selection.move_cursor(0, 1)
    assert not table.marked(Mark.POINTED)


def test_ways_out_can_show_at_once_and_brighten_on_a_dimmed_table(table):
    table.selection.light_landings = True
    table.selection.set_marks(Marks(dim=True))
    table.hover(table.point("JH"))
    assert bright(table) == {"JH", "QC", "QD", "QH", "QS"}


def test_a_card_in_hand_shows_only_its_places_wherever_the_mouse_goes(table):
    table.selection.light_landings = True
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("9D"))
    table.hover(table.point("JH"))
    assert table.marked(Mark.POINTED) == {"9D", "TC"}


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_pointing_at_a_foundation_lights_the_card_that_it_waits_for(table, by):
    table.scene.show(deal(1).play_all(moves("AC>F")))
    if by == "mouse":
        table.hover(table.middle("AC"))
    else:
        while table.selection.cursor != Pile(0, True):
            table.selection.move_cursor(1, 0)
    assert table.marked(Mark.POINTED) == {"2C"}
    assert table.marked(Mark.NEXT) == {"2C", "AD", "AH", "AS"}
    table.hover(table.point("JH"))
    assert not table.marked(Mark.NEXT)


def test_a_screen_reader_hears_the_ways_out(table):
    reader, description = AccessibleTable(table.view), QAccessible.Text.Description
    heard = reader.pile(Pile(1)).text(description)
    assert "10 of Clubs: Column 9, free. 10 of Diamonds: Column 1, under 1 card." in heard
    assert reader.pile(Pile(1)).child(3).text(description) == f"Column 2, free. {heard}"


def test_careful_marks_the_last_free_card_of_a_rank_and_tells_who_needs_it(table):
    told = []
    table.selection.careful_changed.connect(lambda needy: told.append({*map(str, needy)}))
    table.scene.show(deal(1).play_all(moves("AC>F")))
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("6C"))
    assert not table.marked(Mark.CAREFUL)
    table.selection.set_marks(Marks(careful=True))
    assert table.marked(Mark.CAREFUL) == {"7S"}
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
