"""A whole deal is won in the real window, by mouse and by keyboard."""

from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import format_moves
from bakersdozen.ui.window.actions import MENU, SPECS
from tests.corpus import winning_line
from tests.e2e.program import table_layout
from tests.player import arrow_keys

DEAL = 100


def assert_one_win(user):
    figures = user.statistics()
    assert [figures[name] for name in ("played", "won", "streak", "best_streak")] == [1, 1, 1, 1]
    assert figures["unassisted"] == 1
    assert figures["best_time"] == user.history()[0]["seconds"] > 0


def test_by_dragging(user):
    program = user.launch("--deal", DEAL)
    program.play(winning_line(DEAL))
    program.quit()
    assert_one_win(user)
    assert user.history()[0]["moves"] == format_moves(winning_line(DEAL))


def test_by_keyboard_alone_with_a_rebound_key(user):
    program = user.launch("--deal", DEAL)
    # Redo is disabled, so the menu's first Down lands on the entry after it.
    program.press("F10", *["Down"] * MENU.index("shortcuts"), "Return")
    assert user.desktop.title(program.await_dialog()) == "Keyboard shortcuts"
    program.press(*["Down"] * list(SPECS).index("press"), "Return")
    program.await_dialog(2)
    program.press("g")
    program.await_dialog(1)
    program.press("Escape")
    program.await_table()

    position, cursor = user.game().position, Pile(0)
    (area, _), preferences = program.table(), user.settings().preferences
    for move in winning_line(DEAL):
        source, target = position.pile_of(move.card), position.destination(move)
        layout = table_layout(area, position, preferences)  # The cursor skips empty columns.
        there, onward = arrow_keys(layout, cursor, source), arrow_keys(layout, source, target)
        program.press(*there, "g", *onward, "g")
        position, cursor = position.play(move), target
        program.await_position(position)
    program.quit()
    assert_one_win(user)
    assert user.settings().keys == {"press": ("G",)}
