import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bakersdozen.engine.board import format_board
from bakersdozen.engine.moves import Pile
from bakersdozen.play.likely_moves import moves_of_card
from bakersdozen.ui.window.actions import SPECS, default_keys, keys_in_force
from tests.corpus import moves, winning_line


@pytest.mark.parametrize("layout", ["one-row", "two-rows"])
def test_a_whole_deal_is_won_by_keyboard(launch, layout):
    player = launch(1, layout=layout)
    for move in winning_line(1):
        destination = player.position.destination(move)
        player.steer(player.position.pile_of(move.card))
        player.press("Space")
        player.steer(destination)
        player.press("Enter")
    assert (player.figures.won, player.figures.unassisted) == (1, 1)


def test_tab_visits_the_held_card_s_places_and_b_banks(player):
    player.steer(Pile(6))
    second = moves_of_card(player.position, player.position.tops[6])[1]
    player.press("Space", "Tab", "Tab", "Space")
    assert player.last_move == second
    player.steer(Pile(6))
    player.press("B")
    assert str(player.last_move) == "AS>F"


@pytest.mark.parametrize(
    ("undo", "redo"), [("U", "R"), ("Z", "Ctrl+Shift+Z"), ("Ctrl+Z", "Ctrl+Y")]
)
def test_undo_and_redo(player, undo, redo):
    player.play("AC>F 2H>3D")
    player.press(undo, undo, undo)
    assert player.position == player.game.start
    player.press(redo)
    assert player.window.toolbar.moves.text() == "1 move"


def test_undo_has_no_limit_even_after_a_restart_of_the_program(launch):
    player = launch(1)
    player.play("AC>F 2H>3D")
    player.game.extend([(move,) for move in moves("2H>3S 2H>3D")] * 80)
    player.app.current.go_back_to(0)
    player = launch()
    player.press(*["R"] * 165)
    assert player.game.move_count == 162
    player = launch()
    player.press(*["U"] * 165)
    assert player.position == player.game.start


def test_the_keypad_works_with_num_lock(player):
    QTest.keyClick(player.view, Qt.Key.Key_Right, Qt.KeyboardModifier.KeypadModifier)
    QTest.keyClick(player.view, Qt.Key.Key_Enter, Qt.KeyboardModifier.KeypadModifier)
    assert str(player.selection.held) == "9D"


def test_one_undo_takes_back_a_whole_run_of_auto_finish(player):
    player.play("2H>3D")
    player.press("A")
    assert " ".join(str(move.card) for move in player.game.record().moves) == "2H AC AS AD"
    player.press("U")
    assert player.game.move_count == 1


def test_auto_finish_says_why_nothing_goes(player):
    player.press("A", "A")
    assert "No card can go up" in player.message
    player.play("2H>3D AS>F AD>F")
    player.press("A")
    assert player.message == "The 2♠ stays for now: the A♥ may need it."


def test_auto_finish_can_follow_every_move(launch):
    player = launch(1, auto_finish=True)
    player.drag("2H", Pile(2))
    assert " ".join(str(move.card) for move in player.game.record().moves) == "2H AC AS AD 2S"
    player.press("U")
    assert player.position == player.game.start


def test_escape_cancels_first_and_then_leaves_full_screen(player):
    player.press("F", "Space", "Esc")
    assert (player.selection.held, player.window.isFullScreen()) == (None, True)
    player.press("Esc")
    assert not player.window.isFullScreen()


def test_copy(player, qapp):
    player.press("Ctrl+C")
    assert qapp.clipboard().text() == format_board(player.position)


def test_the_menu_starts_as_the_game_describes(player, qapp):
    player.press("F10")
    menu = qapp.activePopupWidget()
    names = ["Redo", "Auto-finish", "Today's deal", "Keyboard shortcuts", "Rule set"]
    assert [action.text() for action in menu.actions()[:5]] == names
    menu.close()


def test_no_two_actions_share_a_key(qapp):
    assert keys_in_force({}) == {name: default_keys(name) for name in SPECS}
    edited = keys_in_force({"undo": ("h", "nonsense"), "redo": ("H",)})
    assert (edited["undo"], edited["redo"], edited["hint"]) == (("H",), (), ())


def test_a_key_is_rebound_a_clash_is_named_and_defaults_come_back(launch):
    player = launch(1)
    player.play("AC>F 2H>3D")
    player.choose("shortcuts")
    player.press("Down", "Return", "H")
    assert "H is already a key for “Hint”" in player.question
    player.press("Esc")
    assert player.store.settings.keys == {}
    player.press("Return", "H", "Return", "Esc")
    player = launch()
    player.press("U", "H")
    assert (player.game.move_count, player.game.assisted) == (1, False)
    player.choose("shortcuts")
    player.answer("Reset all")
    player.press("Return", "Esc", "U")
    assert (player.game.move_count, player.store.settings.keys) == (0, {})


def test_one_action_s_default_keys_come_back_alone(player):
    player.store.settings.keys = {"new_deal": ("G",), "undo": ("N",)}
    player.choose("shortcuts")
    player.dialog.menu.actions()[-1].trigger()
    assert "N is already a key for “Undo”" in player.question
    player.press("Return")
    assert player.store.settings.keys == {"undo": ()}


def test_f2_is_new_game(player):
    player.press("F2")
    assert player.question.startswith("Start a new game?")


def test_space_ends_a_pause(player):
    player.press("P", "Space")
    assert (player.table.face_down, player.selection.held) == (False, None)
