"""Undo and redo."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.deal import deal
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests.corpus import moves, winning_line


def hold(player, key):
    """One press, and then the repeats of a key that stays down."""
    player.press(key)
    for _ in range(9):
        repeat = QKeyEvent(
            QEvent.Type.KeyPress, ord(key), Qt.KeyboardModifier.NoModifier, key, True
        )
        QApplication.sendEvent(player.view, repeat)
        QApplication.processEvents()


def test_a_held_key_stops_at_a_restart_and_a_fresh_press_goes_on(player):
    player.play(winning_line(1)[:3])
    player.choose("restart")
    player.play(winning_line(1)[:2])
    cursors = []
    for key in "UURR":
        hold(player, key)
        cursors.append(player.game.cursor)
    assert cursors == [4, 0, 3, 6]


def test_the_undo_stack_itself_updates_the_table_and_saves(player):
    line, stack = winning_line(1), player.app.current.stack
    player.play(line[:5])
    for call, cursor in ((stack.undo, 4), (lambda: stack.setIndex(1), 1), (stack.redo, 2)):
        call()
        player.store.wait()
        saved = Store(Folders.of_user())
        saved.load()
        assert (
            player.table.position == saved.games.shown.position == deal(1).play_all(line[:cursor])
        )
        assert player.window.commands["redo"].isEnabled()


def test_the_undo_stack_reaches_both_ends_of_a_game_longer_than_it_holds(player):
    player.play("2H>3D")
    current, there_and_back = player.app.current, ("2H>3S", "2H>3D")
    player.game.extend(moves(step) for step in there_and_back * 200)
    current.stack.rebuild(player.game, 401)
    current.changed.disconnect()  # Only the stack is under test.
    for go, cursor in ((current.stack.undo, 0), (current.stack.redo, 401)):
        for _ in range(401):
            go()
        assert player.game.cursor == cursor
    assert not current.stack.canRedo()
