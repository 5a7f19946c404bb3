import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.rules import RULE_SETS, SPANISH
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves, rows, winning_line
from tests.player import LEFT, RIGHT


def marked(player, mark):
    return {str(card) for card, item in player.table.cards.items() if mark in item.marks}


def test_a_whole_deal_is_won_by_dragging(player):
    player.play(winning_line(1))
    assert player.position.is_won
    assert player.panel.startswith(f"Your first win! {len(winning_line(1))} moves")
    player.assert_table_matches()


def test_a_drag_lifts_the_card_and_changes_nothing_before_the_drop(player):
    before = player.position
    player.lift("2H", Pile(2))
    assert player.position == before
    assert player.table.cards[find_card("2H")].scale() > 1
    assert marked(player, Mark.POINTED) == {"2H", "3D", "3S", "3H"}


def test_a_drop_lands_on_the_legal_pile_it_overlaps_most(player):
    three_of_spades, ace = player.point(Pile(3)), player.point(Pile(4))
    player.drag("2H", three_of_spades * 0.4 + ace * 0.6)
    assert str(player.last_move) == "2H>3S"
    player.drag("2S", player.point(Pile(2)) * 0.6 + three_of_spades * 0.4)
    assert str(player.last_move) == "2S>3D"


@pytest.mark.parametrize(
    ("card", "pile", "rule"),
    [
        ("2H", Pile(0), "one rank higher"),
        ("2H", Pile(2, True), "needs the A♥ next"),
        ("AC", Pile(1, True), "its own suit"),
    ],
)
def test_an_illegal_drop_glides_home_and_names_the_rule(launch, card, pile, rule):
    player = launch(1, animation="fast")
    player.drag(card, pile)
    assert rule in player.message
    assert not player.game.touched
    player.assert_table_matches()


def test_covered_and_banked_cards_stay(player):
    player.click("AS")
    assert "covered" in player.message
    player.play("AC>F")
    player.drag("AC", Pile(6))
    assert "only by undo" in player.message
    assert player.game.move_count == 1


def test_click_then_click(player):
    player.click("2H")
    assert marked(player, Mark.POINTED) == {"2H", "3D", "3S", "3H"}
    player.click("QC")  # Anywhere in the column will do.
    assert str(player.last_move) == "2H>3D"
    assert not marked(player, Mark.POINTED)


def test_clicking_the_card_again_or_escape_puts_it_back(player):
    player.click("2H")
    player.click("2H")
    assert player.selection.held is None
    end = player.lift("2H", Pile(2))
    player.press("Esc")
    QTest.mouseRelease(player.view.viewport(), LEFT, pos=end)
    assert not player.game.touched
    player.assert_table_matches()


def test_a_double_click_banks_or_else_finds_a_column(player):
    player.double_click("AC")
    assert str(player.last_move) == "AC>F"
    player.double_click("2H")
    assert player.last_move.target.rank == 3
    player.double_click("QD")
    assert player.message == "The Q♦ has nowhere to go."


def test_a_double_click_on_a_destination_does_not_move_the_card_on(player):
    player.click("2H")
    player.double_click(Pile(2))
    assert player.game.move_count == 1


def test_the_right_button_lifts_a_covered_card_while_held(player):
    item, point = player.table.cards[find_card("AD")], player.point("AD")
    QTest.mousePress(player.view.viewport(), RIGHT, pos=point)
    assert item.zValue() == max(each.zValue() for each in player.table.cards.values())
    QTest.mouseRelease(player.view.viewport(), RIGHT, pos=point)
    player.assert_table_matches()


def test_a_card_goes_to_the_empty_column_it_is_dropped_on_and_resumes_there(launch):
    player = launch(1, SPANISH)
    player.paste("KS QS KH")
    player.drag("KH", Pile(5))
    assert str(launch().position.columns[5][0]) == "KH"


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_legal_move_can_be_made_by_drag_by_click_and_by_keyboard(launch, rules):
    player, chance = launch(5, rules), random.Random(5)

    def by_keyboard(card, pile):
        player.steer(player.position.pile_of(card))
        player.press("Space")
        player.steer(pile)
        player.press("Return")

    def by_click(card, pile):
        player.click(card)
        player.click(pile)

    for opening in ("", "KS AH/QS/KH/4H JH QH/2H 3H 5H 6H 7H 8H 9H TH/JS"):
        if opening:
            player.paste(opening)
            player.press("Return")
        for _ in range(2 if opening else 1):
            before = player.position
            for move in before.legal_moves():
                for make in (player.drag, by_click, by_keyboard):
                    make(move.card, before.destination(move))
                    assert player.position == before.play(move), (move, make)
                    player.press("U")
            if legal := list(before.legal_moves()):
                player.play([chance.choice(legal)])


def test_a_storm_of_clicks_loses_no_card(launch):
    player, chance = launch(1, animation="fast"), random.Random(1)
    viewport = player.view.viewport()
    events = (QTest.mousePress, QTest.mouseRelease, QTest.mouseDClick, QTest.mouseClick)
    for _ in range(300):
        point = player.point(chance.choice(player.position.piles)) + QPoint(
            chance.randint(-40, 40), 0
        )
        for _ in range(chance.randint(1, 3)):
            chance.choice(events)(viewport, chance.choice([LEFT, LEFT, RIGHT]), pos=point)
        player.press(
            *chance.choices(["U", "R", "A", "Esc", "Space", "Left"], k=chance.randint(0, 1))
        )
    for button in (LEFT, RIGHT):
        QTest.mouseRelease(viewport, button, pos=QPoint(1, 1))
    assert player.game.touched
    player.assert_table_matches()
    player.choose("restart")
    player.play(winning_line(1)[:5])


def test_each_foundation_s_next_card_can_be_marked(launch):
    player = launch(1, mark_next=True)
    player.play("AC>F")
    assert marked(player, Mark.NEXT) == {"2C", "AD", "AH", "AS"}


def test_a_double_click_on_a_button_does_not_press_the_one_that_takes_its_place(player, qapp):
    player.play("AC>F")
    interval = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(60_000)  # However slow the machine.
    try:
        player.hint()
        player.answer("Show the plan")
        player.answer("Play it")
    finally:
        qapp.setDoubleClickInterval(interval)
    assert (bool(player.marks.ghosts), player.game.move_count) == (True, 1)


def test_the_careful_mark_comes_with_words_and_is_no_help(launch):
    _, board, text, _ = rows("losing-moves.tsv")[1]
    player, (move,) = launch(1), moves(text)
    player.paste(board)
    player.lift(move.card, player.position.destination(move))
    assert player.message.startswith("Careful: that uses up the last free 3.")
    player.press("Esc")
    assert ("Careful" in player.message, player.game.assisted) == (False, False)
    player.play([move])
    assert player.message == "That used up the last free 3. The 2♣ may still need one."
    player.push("undo")
    assert (player.game.move_count, "used up" in player.message) == (0, False)
