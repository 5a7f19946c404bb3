"""Play by rank, and the gesture that sends up a suit, in the whole window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bakersdozen.engine.moves import Pile
from bakersdozen.state.model import Model
from bakersdozen.state.view import View
from bakersdozen.ui.table import accessible
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves, winning_line
from tests.ui.table.finger import Finger

KEYS = dict(enumerate("1234567890JQK", 1))
#: The 9, 10 and Jack of Spades can go up, and the Queen is covered.
SPADES = "QS 2H/KS TS 9S/JS/KH QH JH TH 9H 8H 7H 6H 5H 4H AH 3H"


def lit(player):
    return {str(card) for card, item in player.table.cards.items() if Mark.POINTED in item.marks}


def test_a_whole_deal_is_won_by_rank_keys_tab_and_enter(launch):
    player = launch(1, auto_finish=False)
    for move in winning_line(1):
        for _ in range(4):
            if player.selection.held != move.card:
                player.press(KEYS[move.card.rank])
        for _ in range(4):
            if player.selection.aim != move:
                player.press("Tab")
        player.press("Enter")
        assert player.last_move == move
    assert (player.figures.won, player.figures.unassisted) == (1, 1)


def test_a_rank_s_key_lights_its_cards_and_marks_one_move(player, monkeypatch):
    heard = []
    monkeypatch.setattr(accessible, "announce", lambda _, text: heard.append(text))
    player.press("9")
    aim = player.selection.aim
    assert lit(player) == {"9C", "9D", "9H", "9S", "TC"}
    assert player.table.overlay.shown.moves == (aim,)
    player.press("9")
    assert {str(aim), str(player.selection.aim)} == {"9D>TC", "9H>TC"}
    assert "Marked: 9♦ onto 10♣, Column 9." in heard
    player.press("9")
    assert player.selection.aim == aim
    player.press("Esc")
    assert (lit(player), player.selection.held) == (set(), None)


def test_a_rank_that_cannot_move_is_lit_and_enter_then_does_nothing(player):
    player.press("9", "K")
    assert (lit(player), player.message) == (
        {"KC", "KD", "KH", "KS"},
        "No card of that rank can move.",
    )
    player.press("Enter")
    assert (player.selection.held, player.game.move_count) == (None, 0)


def test_the_mouse_and_the_arrows_take_over_a_card_picked_up_by_rank(player):
    player.press("9", "Left")
    assert (player.selection.cursor, player.selection.aim) == (Pile(7), None)
    card = player.selection.held
    player.press("Esc", "9")
    player.click("TC")
    assert player.game.record().moves[0].card == card


def test_the_number_pad_works_and_the_table_takes_the_focus(player):
    player.window.toolbar.buttons["hint"].setFocus()
    QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_1, Qt.KeyboardModifier.KeypadModifier)
    player.press("Enter")
    assert str(player.game.record().moves[0]) == "AC>F"


def test_rank_keys_do_nothing_while_no_card_can_be_moved(player):
    player.press("P", "9")
    assert (player.selection.held, player.selection.rank) == (None, None)


def test_a_key_that_the_player_has_bound_keeps_its_meaning(player):
    player.app.profile.rebind({"pause": ("9",)})
    player.press("9")
    assert (player.table.face_down, player.selection.held) == (True, None)


def test_the_ranks_are_one_row_of_the_shortcuts_which_opens_to_rebind_them(player):
    player.choose("shortcuts")
    dialog = player.dialog
    assert (dialog.ranks.text(1), dialog.ranks.isExpanded()) == ("1–9 · 0 · J · Q · K", False)
    dialog.list.setCurrentItem(dialog.ranks)
    player.press("Return", "Down", "Return", "E")
    assert player.store.settings.keys == {"rank_1": ("E",)}
    player.press("Up")
    dialog.menu.actions()[-1].trigger()
    assert player.store.settings.keys == {}


@pytest.mark.parametrize("by", ["double-click", "double-tap", "one click", "Enter", "B"])
def test_one_gesture_sends_up_a_suit_as_one_step(launch, by):
    player, spades = launch(1, auto_finish=False, one_click=by == "one click"), Pile(3, True)
    player.paste(SPADES)
    if by == "double-click":
        player.double_click(spades)
    elif by == "double-tap":
        finger = Finger(player.view.viewport())
        finger.stroke(player.point(spades))
        finger.stroke(player.point(spades), after=0)
    elif by == "one click":
        player.click(spades)
    else:
        player.steer(spades)
        player.press(by)
    assert player.game.steps == [moves("9S>F TS>F JS>F")]


def test_a_suit_that_cannot_go_up_names_the_card_that_it_waits_for(player):
    player.double_click(Pile(3, True))
    assert player.message.startswith("The A♠ is covered")


def test_any_other_model_plays_a_suit_card_by_card_until_it_takes_no_more(player):
    class TwoMoves(Model):
        played = ()

        def view(self):
            return View(start.play_all(self.played), takes_moves=len(self.played) < 2)

        def play(self, move):
            self.played += (move,)

    player.paste(SPADES)
    start, model = player.position, TwoMoves()
    model.play_all(moves("9S>F TS>F JS>F"))
    assert model.played == moves("9S>F TS>F")


def test_an_old_error_clears_when_another_card_is_picked_up(player):
    player.drag("2H", Pile(0))
    assert "cannot go on" in player.message
    player.click("9D")
    assert "cannot go on" not in player.message
